package rewrite

import (
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// eraseUnreachable erases the blocks inside parent that control cannot reach.
func eraseUnreachable(b *ir.Builder, parent *ir.Op) (changed bool) {
	eachBranchingRegion(parent, func(region *ir.Region) { changed = uses.EraseUnreachable(b, region) || changed })
	return changed
}

// liveness finds the ops and block arguments on which some effect depends. Unlike counting uses, it sees through
// values that only feed each other around a loop.
//
// It starts from the ops that cannot be removed. A live op makes its operands live, and a live value makes its
// definition live: an op, or for a block argument the values that branches pass to it. A branch is live itself,
// but what it passes on is live only if the argument that receives it is.
type liveness struct {
	ops     map[*ir.Op]bool
	args    map[*ir.Value]bool
	sources map[*ir.Value][]*ir.Value // What branches pass to each argument.
	pending []*ir.Value               // Live values whose definitions are yet to be marked.
	kinds   uses.BranchKinds
}

// eraseUnneeded erases the ops and block arguments inside parent on which no effect depends.
func eraseUnneeded(b *ir.Builder, parent *ir.Op) (changed bool) {
	cyclic := false
	eachBlock(parent, func(block *ir.Block) {
		cyclic = cyclic || block.Prev() != nil || block.Parent().Has(ir.GraphRegions|ir.Unregistered)
	})
	if !cyclic {
		return false // In straight-line code the worklist has found every dead op already.
	}
	l := &liveness{ops: map[*ir.Op]bool{}, args: map[*ir.Value]bool{}, sources: map[*ir.Value][]*ir.Value{}}
	eachBlock(parent, l.addRoots)
	l.propagate()
	eachBlock(parent, func(block *ir.Block) { changed = l.eraseOps(b, block) || changed })
	eachBlock(parent, func(block *ir.Block) { changed = l.eraseArgs(block) || changed })
	return changed
}

// eachBlock visits the blocks inside parent, outer ones first, but not those of isolated ops or fixed bodies.
// visit may erase blocks that follow the one that it is given.
func eachBlock(parent *ir.Op, visit func(*ir.Block)) {
	for _, region := range parent.Regions() {
		for block := region.Entry(); block != nil; block = block.Next() {
			visit(block)
			for op := range block.Ops() {
				if len(op.Regions()) > 0 && !op.Has(ir.IsolatedFromAbove|ir.FixedBody) {
					eachBlock(op, visit)
				}
			}
		}
	}
}

// eachBranchingRegion visits the regions inside parent that have several blocks, which rewrites may erase.
func eachBranchingRegion(parent *ir.Op, visit func(*ir.Region)) {
	eachBlock(parent, func(block *ir.Block) {
		if block.Prev() == nil && block.Next() != nil && !block.Parent().Has(ir.FixedBlocks) {
			visit(block.Region())
		}
	})
}

func (l *liveness) addRoots(block *ir.Block) {
	if block.Prev() == nil {
		l.pending = append(l.pending, block.Args()...)
	}
	for op := range block.Ops() {
		if branch, ok := ir.As[ir.Branch](op); ok && l.canTrim(op) {
			l.addBranch(branch)
		} else if !IsRemovable(op) {
			l.markOp(op)
			for _, next := range op.Successors() {
				l.pending = append(l.pending, next.Args()...)
			}
		}
	}
}

func (l *liveness) canTrim(branch *ir.Op) bool {
	takesValues := func(next *ir.Block) bool { return len(next.Args()) > 0 }
	return !slices.ContainsFunc(branch.Successors(), takesValues) || l.kinds.CanChange(branch)
}

// addBranch marks the operands that the branch reads itself, and notes those that it only passes on.
func (l *liveness) addBranch(branch ir.Branch) {
	op, passed := branch.Operation(), map[*ir.Value]int{}
	l.ops[op] = true
	for i, next := range op.Successors() {
		for j, v := range branch.SuccessorOperands(i) {
			l.sources[next.Arg(j)] = append(l.sources[next.Arg(j)], v)
			passed[v]++
		}
	}
	for _, v := range op.Operands() {
		passed[v]--
		if passed[v] < 0 {
			l.pending = append(l.pending, v)
		}
	}
}

func (l *liveness) markOp(op *ir.Op) {
	if l.ops[op] {
		return
	}
	l.ops[op] = true
	l.pending = append(l.pending, op.Operands()...)
	if op.Has(ir.FixedBody) {
		for inner := range op.Walk() {
			l.pending = append(l.pending, inner.Operands()...)
		}
	}
}

func (l *liveness) propagate() {
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		if v.Def() != nil {
			l.markOp(v.Def())
		} else if !l.args[v] {
			l.args[v] = true
			l.pending = append(l.pending, l.sources[v]...)
		}
	}
}

func (l *liveness) eraseOps(b *ir.Builder, block *ir.Block) (changed bool) {
	if branch, ok := ir.As[ir.Branch](block.Last()); ok {
		l.trimBranch(branch)
	}
	for op := range block.Ops() {
		if !l.ops[op] {
			b.Erase(op)
			changed = true
		}
	}
	return changed
}

// trimBranch drops what the branch passes to dead arguments.
func (l *liveness) trimBranch(branch ir.Branch) {
	successors := branch.Operation().Successors()
	lists, trimmed := make([][]*ir.Value, len(successors)), false
	for i, next := range successors {
		for j, v := range branch.SuccessorOperands(i) {
			if l.args[next.Arg(j)] {
				lists[i] = append(lists[i], v)
			} else {
				trimmed = true
			}
		}
	}
	if trimmed {
		uses.SetSuccessorOperands(branch, lists)
	}
}

func (l *liveness) eraseArgs(block *ir.Block) (changed bool) {
	isDead := func(arg *ir.Value) bool { return !l.args[arg] }
	if !slices.ContainsFunc(block.Args(), isDead) {
		return false
	}
	block.EraseArgs(isDead)
	return true
}
