package inline

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// site is one call, and how its callee would be put there.
type site struct {
	caller *caller
	call   ir.Call
	callee *callee
	// encloser is set if the callee's blocks cannot stand in the call's region.
	encloser Encloser
	// home is where the callee's allocations on the stack move to, if they do.
	home *ir.Block
}

// survey fills in the site, or says why the callee cannot go there. It does not look through the callee.
func (r *round) survey(s *site) (reason string) {
	op, c := s.call.Operation(), s.callee
	parent := op.Parent()
	_, isCaster := op.View().(Caster)
	_, isGuard := op.View().(Guard)
	switch {
	case isMarked(op):
		return "it is marked " + noInlineAttr
	case op.Has(ir.Terminator) || len(op.Regions()) > 0:
		return "it does more than call"
	case !isGuard && hasOtherOperands(s.call):
		return "it has operands besides its callee and arguments, and lacks the method WhyNotInline of inline.Guard"
	case parent.Has(ir.Unregistered) && !r.TrustUnregistered:
		return fmt.Sprintf("it is in '%s', of which nothing is known", parent.Name())
	case parent.Has(ir.GraphRegions) != c.op.Has(ir.GraphRegions):
		return "only one of the call and the callee's ops is in a graph region"
	case slices.ContainsFunc(s.call.CallArguments(), func(v *ir.Value) bool { return v.Def() == op }):
		return "it takes its own result"
	case !s.typesAgree(true):
		return "its arguments or results are not the callee's"
	case !isCaster && !s.typesAgree(false):
		return "its types are not the callee's, and it lacks the method CastInlined of inline.Caster"
	}
	if reason := objection(op); reason != "" {
		return reason
	}
	if reason := s.askAround(); reason != "" {
		return reason
	}
	if uses.SymbolTableAt(op) != uses.SymbolTableAt(c.op.Parent()) && c.mentionsAnySymbol() {
		return "the callee mentions symbols, and is in another symbol table"
	}
	if c.usesStack && !r.FixedFrames {
		var ok bool
		s.home, ok = s.stackHome()
		if !ok {
			return "what the callee puts on the stack would pile up in a loop"
		}
	}
	if c.isStraight {
		return ""
	}
	if (c.jump != nil || len(c.returns) == 0) && uses.TakesMoreBlocks(new(ir.Builder), op.Block().Region()) {
		return ""
	}
	s.encloser = r.encloserFor(c.op.Info().DialectName())
	if s.encloser == nil {
		return "the callee has several blocks, and no loaded op can hold them there, as an inline.Encloser would"
	}
	return ""
}

// hasOtherOperands reports whether inlining would drop an operand, such as the device on which the callee is to run.
func hasOtherOperands(call ir.Call) bool {
	return call.Operation().NumOperands() > len(call.CallArguments())+len(ir.Maybe(call.CallTarget().Value))
}

// askAround puts the call to each op around it.
func (s *site) askAround() (reason string) {
	op, depth := s.call.Operation(), s.callee.depth
	for around := op.Parent(); ; around = around.Parent() {
		depth++
		if around.Has(ir.FixedBody) || around != s.caller.op && around.Has(ir.IsolatedFromAbove) && !s.isCalleeIsolated() {
			return fmt.Sprintf("it is in '%s', which cannot take the callee's ops", around.Name())
		}
		if host, ok := around.View().(Host); ok && !around.PartlyUnread() {
			if reason := host.WhyNotHost(op, s.callee.op); reason != "" {
				return reason
			}
		}
		if depth > maxNesting {
			return fmt.Sprintf("regions would nest more than %d deep", maxNesting)
		}
		if around == s.caller.op {
			return ""
		}
	}
}

func (s *site) isCalleeIsolated() bool { return s.callee.op.Has(ir.IsolatedFromAbove | ir.Symbol) }

func (s *site) typesAgree(casts bool) bool {
	op := s.call.Operation()
	agree := func(a, b *ir.Value) bool { return casts || a.Type() == b.Type() }
	if !slices.EqualFunc(s.call.CallArguments(), s.callee.body.Entry().Args(), agree) {
		return false
	}
	results := op.Results()
	if f, ok := ir.As[ir.Function](s.callee.op); ok && s.callee.isStraight && s.callee.returns == nil {
		return f.Signature() != nil && slices.Equal(f.Signature().Results(), op.ResultTypes()) // It is an Adapter.
	}
	for _, end := range s.callee.returns {
		if !slices.EqualFunc(end.Operands(), results, agree) {
			return false
		}
	}
	return true
}
