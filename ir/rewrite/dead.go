package rewrite

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// eraseUnreachable erases the blocks inside parent that control cannot reach.
func eraseUnreachable(b *ir.Builder, parent *ir.Op) (changed bool) {
	for _, region := range parent.Regions() {
		var reached map[*ir.Block]bool
		if region.Entry() != region.Last() {
			reached = reachable(region.Entry())
		}
		for block := range region.Blocks() {
			if reached != nil && !reached[block] {
				b.EraseBlock(block)
				changed = true
				continue
			}
			for op := range block.Ops() {
				changed = eraseUnreachable(b, op) || changed
			}
		}
	}
	return changed
}

func reachable(entry *ir.Block) map[*ir.Block]bool {
	reached := map[*ir.Block]bool{entry: true}
	for queue := []*ir.Block{entry}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].Successors() {
			if !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return reached
}

// liveness finds the ops and block arguments on which some effect depends. Unlike counting uses,
// it sees through values that only feed each other around a loop.
type liveness struct {
	ops     map[*ir.Op]bool
	args    map[*ir.Value]bool
	sources map[*ir.Value][]*ir.Value // What branches pass to each argument.
	pending []*ir.Value
}

// eraseUnneeded erases the ops and block arguments inside parent on which no effect depends.
func eraseUnneeded(b *ir.Builder, parent *ir.Op) (changed bool) {
	cyclic := false
	var visit func(op *ir.Op)
	visit = func(op *ir.Op) {
		for _, region := range op.Regions() {
			cyclic = cyclic || region.Entry() != region.Last() || op.Has(ir.GraphRegions|ir.Unregistered)
			for block := range region.Blocks() {
				for inner := range block.Ops() {
					if inner.Has(ir.IsolatedFromAbove) {
						changed = eraseUnneeded(b, inner) || changed
					} else {
						visit(inner)
					}
				}
			}
		}
	}
	// In straight-line code the worklist has found every dead op already.
	if visit(parent); !cyclic {
		return changed
	}
	l := &liveness{ops: map[*ir.Op]bool{}, args: map[*ir.Value]bool{}, sources: map[*ir.Value][]*ir.Value{}}
	eachBlock(parent, l.addRoots)
	l.propagate()
	eachBlock(parent, func(block *ir.Block) { changed = l.eraseOps(b, block) || changed })
	eachBlock(parent, func(block *ir.Block) { changed = l.eraseArgs(block) || changed })
	return changed
}

// eachBlock visits the blocks inside parent, outer ones first, but not those of isolated ops.
func eachBlock(parent *ir.Op, visit func(*ir.Block)) {
	for _, region := range parent.Regions() {
		for block := range region.Blocks() {
			visit(block)
			for op := range block.Ops() {
				if !op.Has(ir.IsolatedFromAbove) {
					eachBlock(op, visit)
				}
			}
		}
	}
}

func (l *liveness) addRoots(block *ir.Block) {
	if block.Prev() == nil {
		l.pending = append(l.pending, block.Args()...)
	}
	for op := range block.Ops() {
		if branch, ok := ir.As[ir.Branch](op); ok {
			l.addBranch(branch)
		} else if !isRemovable(op) {
			l.markOp(op)
			for _, next := range op.Successors() {
				l.pending = append(l.pending, next.Args()...)
			}
		}
	}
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
		if passed[v]--; passed[v] < 0 {
			l.pending = append(l.pending, v)
		}
	}
}

func (l *liveness) markOp(op *ir.Op) {
	if !l.ops[op] {
		l.ops[op], l.pending = true, append(l.pending, op.Operands()...)
	}
}

func (l *liveness) propagate() {
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		if v.Def() != nil {
			l.markOp(v.Def())
		} else if !l.args[v] {
			l.args[v], l.pending = true, append(l.pending, l.sources[v]...)
		}
	}
}

func (l *liveness) eraseOps(b *ir.Builder, block *ir.Block) (changed bool) {
	if branch, ok := ir.As[ir.Branch](block.Last()); ok {
		for i, next := range block.Successors() {
			var kept []*ir.Value
			for j, v := range branch.SuccessorOperands(i) {
				if l.args[next.Arg(j)] {
					kept = append(kept, v)
				}
			}
			if len(kept) < len(next.Args()) {
				branch.SetSuccessorOperands(i, kept)
			}
		}
	}
	for op := range block.Ops() {
		if !l.ops[op] {
			changed = b.Erase(op)
		}
	}
	return changed
}

func (l *liveness) eraseArgs(block *ir.Block) (changed bool) {
	if changed = slices.ContainsFunc(block.Args(), func(arg *ir.Value) bool { return !l.args[arg] }); changed {
		block.EraseArgs(func(arg *ir.Value) bool { return !l.args[arg] })
	}
	return changed
}
