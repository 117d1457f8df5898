package rewrite

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// anyEffect is what an op may do when nothing is known of it.
const anyEffect = ir.Allocates | ir.Frees | ir.Reads | ir.Writes

// Effects returns the kinds of effect that running op may have, its regions included.
// If nothing is known of an op, that is every kind.
func Effects(op *ir.Op) (kinds ir.EffectKind) {
	effects, known := op.Effects()
	if !known {
		return anyEffect
	}
	for _, e := range effects {
		kinds |= e.Kind
	}
	allInside(op, func(inner *ir.Op) bool {
		kinds |= Effects(inner)
		return kinds != anyEffect
	})
	return kinds
}

// allInside reports whether test holds for each op whose effects count as op's own.
func allInside(op *ir.Op, test func(*ir.Op) bool) bool {
	if !op.Has(ir.RecursiveEffects) {
		return true
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			// An effect tends to follow the ops that compute its operands, so it is found sooner from the end.
			for inner := block.Last(); inner != nil; inner = inner.Prev() {
				if !test(inner) {
					return false
				}
			}
		}
	}
	return true
}

// IsDead reports whether erasing op would change nothing.
func IsDead(op *ir.Op) bool { return !op.IsUsed() && IsRemovable(op) }

// IsRemovable reports whether op matters only through its results, so that it is dead once those are unused.
func IsRemovable(op *ir.Op) bool { return !op.Has(ir.Terminator|ir.Symbol) && leavesNoTrace(op) }

// leavesNoTrace reports whether op only reads, or touches what it allocates itself.
func leavesNoTrace(op *ir.Op) bool {
	effects, known := op.Effects()
	isOwn := func(v *ir.Value) bool {
		return v.Def() == op && slices.Contains(effects, ir.Effect{Kind: ir.Allocates, Value: v})
	}
	for _, e := range effects {
		if e.Kind != ir.Reads && !isOwn(e.Value) {
			return false
		}
	}
	return known && allInside(op, leavesNoTrace) && !slices.ContainsFunc(op.Regions(), branchesBack)
}

// branchesBack reports whether the blocks of a region may form a loop. Unlike a structured one, it is not taken to end.
func branchesBack(region *ir.Region) bool {
	if region.Entry() == region.Last() {
		return false
	}
	seen := map[*ir.Block]bool{}
	for block := range region.Blocks() {
		seen[block] = true
		if slices.ContainsFunc(block.Successors(), func(next *ir.Block) bool { return seen[next] }) {
			return true
		}
	}
	return false
}
