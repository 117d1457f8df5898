package promote

import (
	"math"

	"github.com/odsgen/odsgen/ir"
)

// frontier finds where the paths from some blocks of a region meet other paths.
//
// The dominance frontier of x is the blocks that are not strictly dominated by x, but have a predecessor that x
// dominates. As Sreedhar and Gao show, these are the ends of the edges that start in x's subtree of the dominator
// tree, and end no deeper than x. With the edges listed in the preorder of their starts, a subtree's edges are one
// range. A tournament tree over that list, which keeps the least depth in each part, finds just those that are
// wanted. So neither a long chain of blocks nor a large frontier is paid for by a slot that does not need it.
type frontier struct {
	subtrees map[*ir.Block]subtree // Of the reachable blocks.
	ends     []*ir.Block
	// least[len(ends)+i] is the depth of ends[i], or taken. least[i] is the lesser of least[2i] and least[2i+1].
	least []int
}

// subtree is a block's depth in the dominator tree, and the range of the edges from the blocks that it dominates.
type subtree struct{ depth, start, end int }

const taken = math.MaxInt

func newFrontier(region *ir.Region, dominance *ir.Dominance) *frontier {
	f := &frontier{subtrees: map[*ir.Block]subtree{}}
	depth := 0
	descend(region.Entry(), dominance, func(block *ir.Block) (leave func()) {
		start := len(f.ends)
		f.ends = append(f.ends, block.Successors()...)
		depth++
		return func() {
			depth--
			f.subtrees[block] = subtree{depth, start, len(f.ends)}
		}
	})
	f.least = make([]int, 2*len(f.ends))
	for i, end := range f.ends {
		f.set(i, f.subtrees[end].depth)
	}
	return f
}

func (f *frontier) set(edge, depth int) {
	at := len(f.ends) + edge
	f.least[at] = depth
	for at /= 2; at > 0; at /= 2 {
		f.least[at] = min(f.least[2*at], f.least[2*at+1])
	}
}

// iterate returns the frontier of the blocks, then the frontier of that, and so on, as far as top strictly dominates.
func (f *frontier) iterate(blocks []*ir.Block, top *ir.Block) (found []*ir.Block) {
	var edges []int
	isFound := map[*ir.Block]bool{}
	for ; len(blocks) > 0; blocks = blocks[1:] {
		from := f.subtrees[blocks[0]]
		if blocks[0] == top {
			continue
		}
		old := len(edges)
		edges = f.appendEdges(edges, from)
		for _, edge := range edges[old:] {
			f.set(edge, taken)
			if end := f.ends[edge]; !isFound[end] && f.subtrees[end].depth > f.subtrees[top].depth {
				isFound[end] = true
				found = append(found, end)
				blocks = append(blocks, end)
			}
		}
	}
	for _, edge := range edges {
		f.set(edge, f.subtrees[f.ends[edge]].depth)
	}
	return found
}

// appendEdges appends the edges from a subtree that end no deeper than its root, and are not taken.
func (f *frontier) appendEdges(edges []int, from subtree) []int {
	var parts []int
	for low, high := len(f.ends)+from.start, len(f.ends)+from.end; low < high; low, high = (low+1)/2, high/2 {
		if low%2 == 1 {
			parts = append(parts, low)
		}
		if high%2 == 1 {
			parts = append(parts, high-1)
		}
	}
	for ; len(parts) > 0; parts = parts[1:] {
		switch at := parts[0]; {
		case f.least[at] > from.depth:
		case at >= len(f.ends):
			edges = append(edges, at-len(f.ends))
		default:
			parts = append(parts, 2*at, 2*at+1)
		}
	}
	return edges
}

// descend enters each block that top dominates, and leaves it after all that it dominates in turn.
// A chain of blocks has no limit, so this does not recurse.
func descend(top *ir.Block, dominance *ir.Dominance, enter func(*ir.Block) (leave func())) {
	type step struct {
		block *ir.Block
		leave func()
	}
	for steps := []step{{block: top}}; len(steps) > 0; {
		last := len(steps) - 1
		if leave := steps[last].leave; leave != nil {
			leave()
			steps = steps[:last]
			continue
		}
		block := steps[last].block
		steps[last].leave = enter(block)
		for _, child := range dominance.Children(block) {
			steps = append(steps, step{block: child})
		}
	}
}
