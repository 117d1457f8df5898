package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/parallel"
)

// An op is verified in three steps, so that each check can rely on those before it. First comes the op alone: its
// counts, its declared constraints, its traits and its verify hook. Then come the ops inside it. Last comes whatever
// needs those to be sound: isolation, symbols, inferred types and its verifyRegions hook.
//
// An isolated op, such as a function, is a unit of its own. It is set aside until its siblings have been checked, and
// then all such ops are verified in parallel, each finishing with its dominance. A unit stops at its first mistake.

// Verifier is what a verify hook or a constraint may ask while an op is checked.
type Verifier struct {
	*Symbols
	context *Context
	op      *Op
	// stub names the last stub that a constraint ran into. Stubs answer true, unless a trial says otherwise.
	stub  string
	trial *trial
	// unknownType is set when a constraint asks a stub for a type, until IfKnown takes note of it.
	unknownType bool
	// sawSymbolUse is set once an op that uses a symbol has been checked.
	sawSymbolUse bool
	text         *opaqueFinder
	remembered   *memory
}

// Verify checks root and all that it holds. It reports the first mistake in each isolated op,
// such as a function; Errors takes them apart.
func (c *Context) Verify(root *Op) error {
	return newVerifier(c).verifyIsolated(root)
}

func newVerifier(c *Context) *Verifier { return &Verifier{Symbols: &Symbols{}, context: c} }

// lenient returns a verifier for checks made where no context is at hand.
func lenient() *Verifier {
	return newVerifier(&Context{AllowUnregistered: true, AllowStubs: true})
}

// fork returns a verifier for another goroutine.
func (v *Verifier) fork() *Verifier { return &Verifier{Symbols: v.Symbols, context: v.context} }

// VerifyType checks the parameters of a type that was built in Go, as the parser does for one that it reads.
// It does not look inside parameters that are themselves types.
func (c *Context) VerifyType(t Type) error {
	if checked, ok := t.(interface{ Verify(*Verifier) error }); ok {
		return checked.Verify(newVerifier(c))
	}
	return nil
}

// Op returns the op being checked, or nil while a type or attribute is parsed.
func (v *Verifier) Op() *Op { return v.op }

// Strict reports whether to refuse what MLIR refuses and odsgen would accept.
func (v *Verifier) Strict() bool { return v.context.Strict }

// NotImplemented is the body of a stub for a verify hook: an error, unless stubs are allowed.
//
//go:noinline
func (v *Verifier) NotImplemented(hook string) error {
	if v.context.AllowStubs {
		return nil
	}
	return fmt.Errorf("cannot be verified: %s is not implemented (--allow-stubs skips it)", hook)
}

// Require returns an error unless holds is true. Generated code checks a type's parameters with it.
func (v *Verifier) Require(summary string, holds func() bool) error {
	constraint := &Constraint[struct{}]{Test: func(*Verifier, struct{}) bool { return holds() }}
	ok, err := check(v, constraint, struct{}{})
	if !ok {
		return errors.New(summary)
	}
	return err
}

// check reports whether x meets c. If that depends on a stub, x is given the benefit of the doubt, and the error names
// the stub, unless stubs are allowed.
func check[T any](v *Verifier, c *Constraint[T], x T) (bool, error) {
	if c == nil {
		return true, nil
	}
	v.stub = ""
	v.unknownType = false
	ok := c.Test(v, x)
	if !ok && cannotJudge(v, c, x) {
		return true, nil
	}
	if v.stub == "" {
		return ok, nil
	}
	return v.decide(ok, func() bool { return c.Test(v, x) })
}

// blame places a hook's error at the op, unless it has a place already.
func blame(op *Op, err error) error {
	if err == nil {
		return nil
	}
	if _, located := errors.AsType[*Error](err); located {
		return err
	}
	return op.Errorf("%v", err)
}

func (v *Verifier) runHook(op *Op, hook func(*Op, *Verifier) error) error {
	if hook == nil || v.partlyUnread(op) {
		return nil
	}
	v.op = op
	return blame(op, hook(op, v))
}

func (v *Verifier) verifyIsolated(root *Op) error {
	if err := v.verifyOp(root); err != nil {
		return err
	}
	return verifyDominance(root, &Dominance{})
}

func isIsolated(op *Op) bool { return op.Has(IsolatedFromAbove) && len(op.Regions()) > 0 }

// verifyOp checks the op, then the ops inside it, then what depends on those being sound.
func (v *Verifier) verifyOp(op *Op) error {
	v.op = op
	if err := v.verifyAlone(op); err != nil {
		return blameWithStubs(op, err, func() error { return v.verifyAlone(op) })
	}
	if op.info.VerifySymbolUses != nil {
		v.sawSymbolUse = true
	}
	var isolated []*isolatedOp
	for i, r := range op.Regions() {
		if r.first != nil && len(r.first.branches) > 0 {
			return op.Errorf("has a branch to the entry block of region #%d", i)
		}
		for b := range r.Blocks() {
			if err := v.verifyBlock(b, &isolated); err != nil {
				return err
			}
		}
	}
	if len(isolated) > 0 {
		if err := v.verifyEach(isolated); err != nil {
			return err
		}
	}
	v.op = op
	if err := v.verifyWithRegions(op, isolated); err != nil {
		return blameWithStubs(op, err, func() error { return v.verifyWithRegions(op, isolated) })
	}
	return nil
}

// isolatedOp is an op that is checked on its own. If it uses no symbol, its symbol table need not walk it again.
type isolatedOp struct {
	op          *Op
	usesSymbols bool
}

func (v *Verifier) verifyEach(isolated []*isolatedOp) error {
	err := parallel.Each(isolated, func(inner *isolatedOp) error {
		own := v.fork()
		err := own.verifyIsolated(inner.op)
		inner.usesSymbols = own.sawSymbolUse
		return err
	})
	if slices.ContainsFunc(isolated, func(inner *isolatedOp) bool { return inner.usesSymbols }) {
		v.sawSymbolUse = true
	}
	return err
}

// verifyBlock checks the block's ops, except the isolated ones, which it appends to a list.
func (v *Verifier) verifyBlock(b *Block, isolated *[]*isolatedOp) error {
	parent := b.region.op
	isOnlyBlock := b.region.first == b.region.last
	needsTerminator := !isOnlyBlock || !parent.Has(NoTerminator|Unregistered)
	if b.first == nil && needsTerminator {
		return parent.Errorf("has an empty block, which needs at least a terminator")
	}
	for op := b.first; op != b.last; op = op.next {
		if len(op.Successors()) > 0 {
			return op.Errorf("has successors, so it must be the last op of its block")
		}
	}
	for op := range b.Ops() {
		if isIsolated(op) {
			*isolated = append(*isolated, &isolatedOp{op: op})
		} else if err := v.verifyOp(op); err != nil {
			return err
		}
	}
	for _, next := range b.Successors() {
		if next.region != b.region {
			return b.last.Errorf("branches to a block of another region")
		}
	}
	if needsTerminator && !b.last.Has(Terminator|Unregistered) {
		return b.last.Errorf("ends its block, but is not a terminator")
	}
	return nil
}

func (v *Verifier) verifyAlone(op *Op) error {
	for i := range op.operands {
		value := op.Operand(i)
		if value == nil {
			return fmt.Errorf("has no value for operand #%d", i)
		}
		if value.op != nil && value.op.IsErased() {
			return op.Errorf("uses a result of an erased '%s' as operand #%d", value.op.Name(), i).
				Notef(value.op.loc, "it was defined here")
		}
	}
	for _, a := range op.DiscardableAttrs() {
		if d := v.dialectOf(a); d != nil && d.VerifyOpAttr != nil {
			if err := d.VerifyOpAttr(v, op, a); err != nil {
				return err
			}
		}
	}
	if op.Has(Unregistered) {
		return nil
	}
	if op.Has(BeyondMLIR) && v.Strict() {
		return errors.New("does not exist in MLIR")
	}
	for _, step := range [...]func(*Verifier, *Op) error{
		(*Verifier).verifyStructure,
		(*Verifier).verifyDeclared,
		(*Verifier).verifyTraits,
	} {
		if err := step(v, op); err != nil {
			return err
		}
	}
	if v.partlyUnread(op) {
		return nil
	}
	if err := v.verifyInterfaces(op); err != nil {
		return err
	}
	if err := v.verifyNamedTraits(op, false); err != nil {
		return err
	}
	return v.runHook(op, op.info.Verify)
}

// dialectOf returns the loaded dialect that an attribute's name starts with, or nil.
func (v *Verifier) dialectOf(a NamedAttr) *Dialect {
	if name, _, ok := strings.Cut(a.Name, "."); ok {
		return v.context.Dialect(name)
	}
	return nil
}

func (v *Verifier) verifyWithRegions(op *Op, isolated []*isolatedOp) error {
	if name := op.info.ImplicitTerminator; name != "" {
		for _, r := range op.Regions() {
			if r.first != nil && r.first.last != nil && r.first.last.Name() != name {
				return fmt.Errorf("needs each of its regions to end with '%s', not '%s'", name, r.first.last.Name())
			}
		}
	}
	if isIsolated(op) {
		if err := verifyIsolation(op, op); err != nil {
			return err
		}
	}
	if op.Has(SymbolTable) {
		if err := v.verifySymbolTable(op, isolated); err != nil {
			return err
		}
	}
	if v.partlyUnread(op) {
		return nil
	}
	if err := verifyInferred(op); err != nil {
		return err
	}
	if err := v.verifyNamedTraits(op, true); err != nil {
		return err
	}
	if err := v.runHook(op, op.info.VerifyRegions); err != nil {
		return err
	}
	return verifyRegionEdges(op)
}
