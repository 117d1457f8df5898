package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/parallel"
)

// Verifier is what a verify hook or a constraint may ask while an op is checked.
type Verifier struct {
	*Symbols
	context *Context
	op      *Op
	// stub names the last stub that a constraint ran into, and stubsFail is what stubs answer.
	stub      string
	stubsFail bool
	// unknownType is set when a constraint asks a stub for a type.
	unknownType bool
	// sawSymbolUse is set once an op that uses a symbol has been checked.
	sawSymbolUse bool
}

// Verify checks root and all that it holds. It reports the first mistake in each isolated op,
// such as a function; Errors takes them apart.
func (c *Context) Verify(root *Op) error {
	return (&Verifier{Symbols: &Symbols{}, context: c}).verifyIsolated(root)
}

// lenient returns a verifier for checks made where no context is at hand.
func lenient() *Verifier {
	return &Verifier{Symbols: &Symbols{}, context: &Context{AllowUnregistered: true, AllowStubs: true}}
}

// fork returns a verifier for another goroutine.
func (v *Verifier) fork() *Verifier { return &Verifier{Symbols: v.Symbols, context: v.context} }

// VerifyType checks the parameters of a type that was built and not parsed. It does not look into the types among them.
func (c *Context) VerifyType(t Type) error {
	if checked, ok := t.(interface{ Verify(*Verifier) error }); ok {
		return checked.Verify(&Verifier{Symbols: &Symbols{}, context: c})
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

// Undecided is the body of a stub for a predicate. A constraint that depends on it fails as
// not implemented, unless stubs are allowed.
func (v *Verifier) Undecided(hook string) bool {
	v.stub = hook
	return !v.stubsFail
}

// UndecidedType is the body of a stub that computes a type. It gives nil. v may be nil.
func (v *Verifier) UndecidedType(hook string) Type {
	if v != nil {
		v.stub, v.unknownType = hook, true
	}
	return nil
}

// Require returns an error unless holds is true. Generated code checks a type's parameters with it.
func (v *Verifier) Require(summary string, holds func() bool) error {
	ok, err := check(v, &Constraint[struct{}]{Test: func(*Verifier, struct{}) bool { return holds() }}, struct{}{})
	if !ok {
		return errors.New(summary)
	}
	return err
}

// check reports whether x meets c. If a stub decides that, the error says so.
func check[T any](v *Verifier, c *Constraint[T], x T) (bool, error) {
	if c == nil {
		return true, nil
	}
	v.stub, v.unknownType = "", false
	ok := c.Test(v, x)
	if v.stub == "" {
		return ok, nil
	}
	v.stubsFail = true
	otherwise := c.Test(v, x)
	v.stubsFail = false
	if ok == otherwise && !v.unknownType {
		return ok, nil
	}
	return true, v.NotImplemented(v.stub)
}

// blame places a hook's error at the op, unless it has a place already.
func blame(op *Op, err error) error {
	if _, located := errors.AsType[*Error](err); err == nil || located {
		return err
	}
	return op.Errorf("%v", err)
}

func (v *Verifier) runHook(op *Op, hook func(*Op, *Verifier) error) error {
	if hook == nil {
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
	if err := blame(op, v.verifyAlone(op)); err != nil {
		return err
	}
	v.sawSymbolUse = v.sawSymbolUse || op.info.VerifySymbolUses != nil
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
	return blame(op, v.verifyWithRegions(op, isolated))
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
	v.sawSymbolUse = v.sawSymbolUse || slices.ContainsFunc(isolated, func(inner *isolatedOp) bool { return inner.usesSymbols })
	return err
}

// verifyBlock checks the block's ops, but only lists the isolated ones.
func (v *Verifier) verifyBlock(b *Block, isolated *[]*isolatedOp) error {
	parent := b.region.op
	open := b.region.first == b.region.last && parent.Has(NoTerminator|Unregistered)
	if b.first == nil && !open {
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
	if !open && !b.last.Has(Terminator|Unregistered) {
		return b.last.Errorf("ends its block, but is no terminator")
	}
	return nil
}

func (v *Verifier) verifyAlone(op *Op) error {
	for i := range op.operands {
		if value := op.Operand(i); value == nil {
			return fmt.Errorf("has no value for operand #%d", i)
		} else if value.op != nil && value.op.IsErased() {
			return op.Errorf("uses a result of an erased '%s' as operand #%d", value.op.Name(), i).Notef(value.op.loc, "it was defined here")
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
		(*Verifier).verifyStructure, (*Verifier).verifyDeclared, (*Verifier).verifyTraits, (*Verifier).verifyInterfaces,
	} {
		if err := step(v, op); err != nil {
			return err
		}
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
	if err := verifyInferred(op); err != nil {
		return err
	}
	return v.runHook(op, op.info.VerifyRegions)
}

// verifyIsolation checks that the ops inside parent use nothing from outside root.
func verifyIsolation(root, parent *Op) error {
	for _, r := range parent.Regions() {
		for b := range r.Blocks() {
			for op := range b.Ops() {
				for i := range op.operands {
					if home := op.Operand(i).Block(); home != b && !root.Contains(home.Parent()) {
						return op.Errorf("uses a value from outside '%s', which is isolated from above", root.Name())
					}
				}
				if op.rare != nil && !op.Has(IsolatedFromAbove) {
					if err := verifyIsolation(root, op); err != nil {
						return err
					}
				}
			}
		}
	}
	return nil
}

func verifyDominance(parent *Op, dominance *Dominance) error {
	for _, r := range parent.Regions() {
		for b := range r.Blocks() {
			reachable := dominance.Reachable(b)
			for op := range b.Ops() {
				for i := range op.operands {
					if value := op.Operand(i); reachable && !dominance.Dominates(value, op) {
						return op.Errorf("uses operand #%d where its definition does not dominate it", i).Notef(value.Loc(), "defined here")
					}
				}
				if op.rare != nil && !op.Has(IsolatedFromAbove) {
					if err := verifyDominance(op, dominance); err != nil {
						return err
					}
				}
			}
		}
	}
	return nil
}
