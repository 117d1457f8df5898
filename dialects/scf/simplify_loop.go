package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

func (ForOp) patterns() []ir.Pattern {
	return slices.Insert(flow.Patterns(ForOp{}.OpName()), 0, ir.NewPattern("trivial-loop", removeTrivialLoop))
}

// a loop that never runs -> its initial values; one that runs once, or only yields outside values -> its body
func removeTrivialLoop(b *ir.Builder, op ForOp) bool {
	switch op.dimension().trips() {
	case unknownTrips:
		return b.Decline("the distance between the bounds is not known")
	case noTrip:
		return b.Replace(op, op.InitArgs()...)
	case oneTrip:
		if isOnlyScope(op.Op) {
			return b.Decline(onlyScope)
		}
		args := slices.Insert(op.InitArgs(), 0, op.LowerBound())
		return b.Replace(op, inline(b, op.Body(), args...)...)
	case someTrips:
	}
	values := yielded(op.Region())
	if !isTrivial(op.Region()) || slices.ContainsFunc(values, func(v *ir.Value) bool { return isInside(v, op.Op) }) {
		return b.Decline("it may run more than once")
	}
	return b.Replace(op, values...)
}

const onlyScope = "it allocates, and no other allocation scope lies around it"

// isOnlyScope reports whether a loop may hold a stack allocation that would have no scope without the loop.
func isOnlyScope(loop *ir.Op) bool {
	for outer := loop.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Has(ir.AutomaticAllocationScope) {
			return false
		}
	}
	for op := range loop.Walk() {
		effects, _ := op.Effects()
		if slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind == ir.Allocates }) {
			return true
		}
	}
	return false
}

// dropSingleTrips removes the counters that take one value only, and returns the other dimensions.
func dropSingleTrips(b *ir.Builder, body *ir.Block, dims []dimension) (rest []dimension) {
	dropped := map[*ir.Value]bool{}
	for _, d := range dims {
		if d.once() {
			dropped[d.counter] = true
			b.ReplaceUses(d.counter, arith.IndexValue(b, d.from))
		} else {
			rest = append(rest, d)
		}
	}
	body.EraseArgs(func(arg *ir.Value) bool { return dropped[arg] })
	return rest
}

// allOnce reports whether each counter takes one value only.
func allOnce(dims []dimension) bool {
	return !slices.ContainsFunc(dims, func(d dimension) bool { return !d.once() })
}
