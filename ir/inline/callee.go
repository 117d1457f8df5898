package inline

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// callee is what is known of a function, wherever it is called from.
type callee struct {
	op   *ir.Op
	body *ir.Region
	// refusal says why it cannot be inlined anywhere.
	refusal string
	// size counts the ops in the body, and depth the levels of regions.
	size, depth int
	// isStraight is set if the body is, or is adapted to be, one block that ends in a return.
	isStraight bool
	returns    []*ir.Op
	// jump is the kind of op that takes the place of a return. It is nil if there is none, or if none is needed.
	jump *ir.OpInfo
	// usesStack is set if the body leaves something on the stack for the return to free. isStackFixed is set if each op
	// that does so may be moved out of loops.
	usesStack, isStackFixed bool
	// mentionsSymbols is found out only when it matters.
	mentionsSymbols ir.Option[bool]
}

const noInlineAttr = "no_inline"

func (r *round) calleeOf(op *ir.Op) *callee {
	c := r.callees[op]
	if c == nil {
		c = &callee{op: op, isStackFixed: true}
		c.refusal = r.examine(c)
		r.callees[op] = c
	}
	return c
}

// objection returns the reason that a Guard gives.
func objection(op *ir.Op) string {
	if op.PartlyUnread() {
		return fmt.Sprintf("'%s' has a type or an attribute that could not be read", op.Name())
	}
	if guard, ok := op.View().(Guard); ok {
		return guard.WhyNotInline()
	}
	return ""
}

func isMarked(op *ir.Op) bool {
	mark := op.Attr(noInlineAttr)
	return mark != nil && mark != ir.Attribute(ir.NewBool(false))
}

func (r *round) examine(c *callee) (refusal string) {
	c.body, _ = ir.CallableRegion(c.op)
	switch {
	case c.body == nil || c.op.IsErased():
		return "the callee has no body"
	case isMarked(c.op):
		return "the callee is marked " + noInlineAttr
	case c.body.Entry().Last() == nil || !c.body.Entry().Last().Has(ir.Terminator|ir.Unregistered):
		return "the callee has no terminator"
	}
	if refusal := cmp.Or(objection(c.op), r.examineOps(c, c.body, 1)); refusal != "" {
		return refusal
	}
	if _, adapts := c.op.View().(Adapter); adapts {
		c.isStraight = true
		c.depth++
		return ""
	}
	if c.op.Has(ir.FixedBlocks|ir.FixedBody) && c.body.Entry() != c.body.Last() {
		return "the callee's blocks have roles by their position"
	}
	for block := range c.body.Blocks() {
		end := block.Last()
		_, isGuard := end.View().(Guard)
		switch {
		case len(end.Successors()) > 0:
			c.jump = cmp.Or(c.jump, r.jumpOf(end.Info().DialectName()))
		case uses.IsReturn(end):
			c.returns = append(c.returns, end)
		case !isGuard:
			return fmt.Sprintf("'%s' is neither ReturnLike nor Pure, so it is not known where it leads", end.Name())
		}
	}
	c.isStraight = c.body.Entry() == c.body.Last() && len(c.returns) == 1
	c.eachStackOp(c.body, true, func(_ *ir.Op, isFixed bool) {
		c.usesStack = true
		c.isStackFixed = c.isStackFixed && isFixed
	})
	return c.examineExits()
}

// examineOps measures the ops of a region that lies so deep in the body, and asks each of them.
func (r *round) examineOps(c *callee, region *ir.Region, depth int) (refusal string) {
	c.depth = max(c.depth, depth)
	capturesNothing := c.op.Has(ir.IsolatedFromAbove) || c.op.NumResults() > 0 && !c.op.Has(ir.Symbol)
	for block := range region.Blocks() {
		for op := range block.Ops() {
			c.size++
			if op.Has(ir.Unregistered) && !r.TrustUnregistered {
				return fmt.Sprintf("the callee holds '%s', of which nothing is known", op.Name())
			}
			// What a callable value uses is at hand wherever that value is. That is not so of a symbol.
			if !capturesNothing && slices.ContainsFunc(op.Operands(), c.isOutside) {
				return "the callee uses a value from outside it"
			}
			refusal = objection(op)
			for _, inner := range op.Regions() {
				refusal = cmp.Or(refusal, r.examineOps(c, inner, depth+1))
			}
			if refusal != "" {
				return refusal
			}
		}
	}
	return ""
}

func (c *callee) isOutside(v *ir.Value) bool { return !c.body.Contains(v.Block()) }

// examineExits looks for a return inside an op of the body, which would come to leave the caller.
func (c *callee) examineExits() (refusal string) {
	returnKinds := map[*ir.OpDef]bool{}
	for _, end := range c.returns {
		returnKinds[end.Info().OpDef] = true
	}
	for end := range c.op.Walk() {
		if !end.Has(ir.Terminator) || len(end.Successors()) > 0 || end.Parent() == c.op || end == c.op {
			continue
		}
		parent := end.Parent()
		if _, isCallable := ir.CallableRegion(parent); isCallable || parent.Info().ImplicitTerminator == end.Name() {
			continue
		}
		// If the op around it does not say where it leads, it is taken to end that op, unless it looks like a return.
		isOwnDialect := end.Info().DialectName() == c.op.Info().DialectName()
		mayReturn := returnKinds[end.Info().OpDef] || len(c.returns) == 0 && isOwnDialect && uses.IsReturn(end)
		if branch, ok := ir.As[ir.RegionBranch](parent); ok {
			mayReturn = (mayReturn || end.Has(ir.ReturnLike)) && len(branch.RegionEdges(end)) == 0
		}
		if mayReturn {
			return fmt.Sprintf("the callee may return from inside '%s'", parent.Name())
		}
	}
	return ""
}

// jumpOf returns the op of a dialect that only goes to a block, or nil.
func (in *inliner) jumpOf(dialect string) *ir.OpInfo {
	jump, known := in.jumps[dialect]
	if d := in.Context.Dialect(dialect); !known && d != nil {
		if i := slices.IndexFunc(d.Ops, isJump); i >= 0 {
			jump = d.Ops[i]
		}
		in.jumps[dialect] = jump
	}
	return jump
}

func isJump(info *ir.OpInfo) bool {
	if !slices.Equal(info.Successors, []ir.Arity{ir.Single}) || len(info.Operands) != 1 {
		return false
	}
	_, isBranch := info.View(nil).(ir.Branch)
	needsAttr := false
	for i := range info.Attrs {
		needsAttr = needsAttr || !info.Attrs[i].Optional && info.Attrs[i].Default == nil
	}
	hasMore := needsAttr || len(info.Results)+len(info.Regions)+len(info.Effects) > 0
	return isBranch && info.Operands[0].Arity == ir.Variadic && info.Traits&ir.KnownEffects != 0 && !hasMore
}

// encloserFor returns the Encloser for the callees of a dialect, or nil.
func (in *inliner) encloserFor(dialect string) Encloser {
	found, known := in.enclosers[dialect]
	if known {
		return found
	}
	for d := range in.Context.Dialects() {
		for _, info := range d.Ops {
			if len(info.Regions) == 0 || info.View == nil {
				continue
			}
			if encloser, ok := info.View(nil).(Encloser); ok && (found == nil || d.Name == dialect) {
				found = encloser
			}
		}
	}
	in.enclosers[dialect] = found
	return found
}

func (c *callee) mentionsAnySymbol() bool {
	if !c.mentionsSymbols.Present {
		c.mentionsSymbols = ir.Some(false)
		mentions := ir.FindSymbolUses(c.op)
		for op := range c.op.Walk() {
			for range mentions.By(op) {
				c.mentionsSymbols.Value = true
			}
		}
	}
	return c.mentionsSymbols.Value
}
