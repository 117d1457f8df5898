// Package chosen rewrites a function that chooses among memrefs as it runs, as one does that swaps two buffers on each
// trip of a loop. A shader cannot hold a pointer in a variable, and a bare pointer would lose a memref's sizes.
//
// Each memref is a view of some root: an argument or an allocation. What an arith.select, an scf op or a branch passes
// on becomes a descriptor, a vector of indices that holds the number of the root and then the view's dynamic offset,
// sizes and strides. Where the descriptor arrives, that view is taken of each root that it may name, and each access
// branches on the number:
//
//	%m = arith.select %p, %a, %b      ->  %d = arith.select %p, [0], [1]
//	memref.store %x, %m[%i]               scf.if %d[0] == 0 { memref.store %x, %a[%i] } else { memref.store %x, %b[%i] }
//
// A choice among views of one root needs no branch.
package chosen

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// MaxRoots is the most allocations among which one memref may be chosen. Each access is copied for each.
const MaxRoots = 16

// flow is an operand that is passed on to other values.
type flow struct {
	op    *ir.Op
	index int
}

// plan is what is known of a function's memrefs before it is changed.
type plan struct {
	// chosen lists the values at which flows arrive, and sources has what may arrive at each.
	chosen  []*ir.Value
	sources map[*ir.Value][]*ir.Value
	flows   map[flow]bool
	// roots has the roots that each chosen value may be a view of.
	roots map[*ir.Value][]*ir.Value
}

func isMemRef(v *ir.Value) bool {
	_, ok := v.Type().(ir.BaseMemRefType)
	return ok
}

// receivers returns the values that op may pass its operand i on to.
func receivers(op *ir.Op, i int) []*ir.Value {
	parent := op.Parent()
	switch op.View().(type) {
	case arith.SelectOp:
		return op.Results()
	case scf.ForOp:
		const bounds = 3
		return []*ir.Value{op.Region(0).Entry().Arg(1 + i - bounds), op.Result(i - bounds)}
	case scf.WhileOp:
		return []*ir.Value{op.Region(0).Entry().Arg(i)}
	case scf.ConditionOp:
		return []*ir.Value{parent.Region(1).Entry().Arg(i - 1), parent.Result(i - 1)}
	case scf.YieldOp:
		switch parent.View().(type) {
		case scf.ForOp:
			return []*ir.Value{op.Block().Arg(1 + i), parent.Result(i)}
		case scf.WhileOp:
			return []*ir.Value{parent.Region(0).Entry().Arg(i)}
		case scf.IfOp, scf.IndexSwitchOp, scf.ExecuteRegionOp:
			return []*ir.Value{parent.Result(i)}
		}
	}
	branch, ok := ir.As[ir.Branch](op)
	if !ok {
		return nil
	}
	var args []*ir.Value
	for s, successor := range op.Successors() {
		for k, passed := range branch.SuccessorOperands(s) {
			if passed == op.Operand(i) {
				args = append(args, successor.Arg(k))
			}
		}
	}
	return args
}

// isView reports whether op's first result is a view of the memory of its first operand, and it has no other such.
func isView(op *ir.Op) bool {
	if op == nil || op.NumOperands() == 0 || op.NumResults() == 0 || op.Info().DialectName() != "memref" {
		return false
	}
	from, isFrom := op.Operand(0).Type().(ir.BaseMemRefType)
	to, isTo := op.Result(0).Type().(ir.BaseMemRefType)
	return isFrom && isTo && from.Elem() == to.Elem() && from.Space() == to.Space() &&
		op.Name() != "memref.realloc" && !slices.ContainsFunc(op.Results()[1:], isMemRef)
}

// origin follows v back through its views, to a root or a chosen value.
func origin(v *ir.Value) *ir.Value {
	for isView(v.Def()) {
		v = v.Def().Operand(0)
	}
	return v
}

func (p *plan) isChosen(v *ir.Value) bool { return isMemRef(v) && p.sources[origin(v)] != nil }

func (p *plan) rootsOf(v *ir.Value) []*ir.Value {
	if p.isChosen(v) {
		return p.roots[origin(v)]
	}
	return []*ir.Value{origin(v)}
}

func planFor(function *ir.Op) *plan {
	p := &plan{sources: map[*ir.Value][]*ir.Value{}, flows: map[flow]bool{}, roots: map[*ir.Value][]*ir.Value{}}
	for op := range function.Walk() {
		for i, operand := range op.Operands() {
			if !isMemRef(operand) {
				continue
			}
			for _, v := range receivers(op, i) {
				if p.sources[v] == nil {
					p.chosen = append(p.chosen, v)
				}
				p.sources[v], p.flows[flow{op, i}] = append(p.sources[v], operand), true
			}
		}
	}
	return p
}

// isNeeded is false if memrefs only leave the bodies of inlined functions, each by one way.
func (p *plan) isNeeded() bool {
	return slices.ContainsFunc(p.chosen, func(v *ir.Value) bool {
		return !ir.Is[scf.ExecuteRegionOp](v.Def()) || len(p.sources[v]) > 1
	})
}

// findRoots reports false if some value has too many.
func (p *plan) findRoots() bool {
	dependents := map[*ir.Value][]*ir.Value{}
	for _, v := range p.chosen {
		for _, source := range p.sources[v] {
			dependents[origin(source)] = append(dependents[origin(source)], v)
		}
	}
	for pending := slices.Clone(p.chosen); len(pending) > 0; pending = pending[1:] {
		v := pending[0]
		before := len(p.roots[v])
		for _, source := range p.sources[v] {
			for _, root := range p.rootsOf(source) {
				if !slices.Contains(p.roots[v], root) {
					p.roots[v] = append(p.roots[v], root)
				}
			}
			if len(p.roots[v]) > MaxRoots {
				return false
			}
		}
		if len(p.roots[v]) > before {
			pending = append(pending, dependents[v]...)
		}
	}
	return true
}

// arrival returns the op before which v has its value.
func arrival(v *ir.Value) *ir.Op {
	if v.Def() != nil {
		return v.Def().Next()
	}
	return v.Block().First()
}

// isPossible reports whether each chosen memref has strides, has all its roots in scope, and is only viewed, passed on
// and accessed. An allocation that a loop carries into its next trip is not in scope there.
func (p *plan) isPossible(function *ir.Op) bool {
	var dominance ir.Dominance
	for _, v := range p.chosen {
		t, isRanked := v.Type().(*ir.MemRefType)
		if !isRanked || len(p.roots[v]) == 0 {
			return false
		}
		_, _, isStrided := t.Strides()
		isOutOfScope := func(root *ir.Value) bool { return !dominance.Dominates(root, arrival(v)) }
		if !isStrided || slices.ContainsFunc(p.roots[v], isOutOfScope) {
			return false
		}
	}
	for op := range function.Walk() {
		for i, operand := range op.Operands() {
			isAccess := !op.Has(ir.Terminator) && !slices.ContainsFunc(uses.DefinedBy(op), isMemRef)
			if p.isChosen(operand) && !p.flows[flow{op, i}] && !isAccess && (i != 0 || !isView(op)) {
				return false
			}
		}
	}
	return true
}
