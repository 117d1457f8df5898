package ir

import "slices"

// Dominance answers whether one place is reached only through another. The zero Dominance is ready
// to use. It does not see later changes to branches.
type Dominance struct {
	nodes   map[*Block]*domNode
	regions map[*Region]bool
}

type domNode struct {
	block    *Block
	idom     *domNode
	children []*domNode
	// In a walk of the tree, the blocks that this one dominates are the size that start at enter.
	enter, size int

	// These serve only to build the tree.
	parent         *domNode // In the depth-first search.
	semi           int      // The semidominator's number in that search.
	ancestor, best *domNode // In the forest, and the least semi on the way there.
	bucket         []*domNode
}

// node returns b's place in its region's tree, or nil if b is unreachable.
func (d *Dominance) node(b *Block) *domNode {
	if !d.regions[b.region] {
		if d.regions == nil {
			d.nodes, d.regions = map[*Block]*domNode{}, map[*Region]bool{}
		}
		d.regions[b.region] = true
		d.build(b.region.first)
	}
	return d.nodes[b]
}

// search returns the blocks that entry reaches, in depth-first order.
// Like the rest of this file it does not recurse, because a chain of blocks has no limit.
func (d *Dominance) search(entry *Block) (order []*domNode) {
	type visit struct {
		block *Block
		from  *domNode
	}
	for stack := []visit{{entry, nil}}; len(stack) > 0; {
		next := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; d.nodes[next.block] != nil {
			continue
		}
		n := &domNode{block: next.block, parent: next.from, semi: len(order), size: 1}
		n.best, d.nodes[n.block], order = n, n, append(order, n)
		for _, b := range slices.Backward(n.block.Successors()) {
			if b.region == entry.region {
				stack = append(stack, visit{b, n})
			}
		}
	}
	return order
}

// build follows Lengauer and Tarjan, "A Fast Algorithm for Finding Dominators in a Flowgraph".
// The iterative algorithms are quadratic when many blocks share one exit.
func (d *Dominance) build(entry *Block) {
	order := d.search(entry)
	rest := order[1:]
	for _, n := range slices.Backward(rest) {
		for _, branch := range n.block.branches {
			if from := d.nodes[branch.block]; from != nil && from.block.region == entry.region {
				n.semi = min(n.semi, from.least().semi)
			}
		}
		order[n.semi].bucket, n.ancestor = append(order[n.semi].bucket, n), n.parent
		for _, waiting := range n.parent.bucket {
			if waiting.idom = waiting.least(); waiting.idom.semi == waiting.semi {
				waiting.idom = n.parent
			}
		}
		n.parent.bucket = nil
	}
	for _, n := range rest {
		if n.idom != order[n.semi] {
			n.idom = n.idom.idom
		}
		n.idom.children = append(n.idom.children, n)
	}
	for _, n := range slices.Backward(rest) {
		n.idom.size += n.size
	}
	for _, n := range order {
		next := n.enter + 1
		for _, child := range n.children {
			child.enter, next = next, next+child.size
		}
	}
}

// least returns the node of least semi from n up to, but not including, its root in the forest.
func (n *domNode) least() *domNode {
	var path []*domNode
	for at := n; at.ancestor != nil && at.ancestor.ancestor != nil; at = at.ancestor {
		path = append(path, at)
	}
	for _, at := range slices.Backward(path) {
		if at.ancestor.best.semi < at.best.semi {
			at.best = at.ancestor.best
		}
		at.ancestor = at.ancestor.ancestor
	}
	return n.best
}

// Reachable reports whether control can get to b from its region's entry.
func (d *Dominance) Reachable(b *Block) bool { return b.prev == nil || d.node(b) != nil }

// Children returns the blocks that b immediately dominates.
func (d *Dominance) Children(b *Block) (blocks []*Block) {
	if b.prev == nil && b.next == nil {
		return nil
	}
	if n := d.node(b); n != nil {
		for _, child := range n.children {
			blocks = append(blocks, child.block)
		}
	}
	return blocks
}

// BlockDominates reports whether every path to b, a block of the same region, passes a.
func (d *Dominance) BlockDominates(a, b *Block) bool {
	if a == b || a.prev == nil {
		return true
	}
	above, below := d.node(a), d.node(b)
	return below == nil || above != nil && above.enter <= below.enter && below.enter < above.enter+above.size
}

// Dominates reports whether v may be an operand of user.
func (d *Dominance) Dominates(v *Value, user *Op) bool {
	home := v.Block()
	if home == nil {
		return false
	}
	for user != nil && user.block != nil && user.block != home && (home.region == nil || user.block.region != home.region) {
		user = user.Parent()
	}
	switch {
	case user == nil || user.block == nil:
		return false
	case user.block != home:
		return d.BlockDominates(home, user.block)
	}
	return v.op == nil || home.region.isGraph() || v.op != user && v.op.IsBefore(user)
}

// isGraph reports whether the order of the region's ops means nothing.
func (r *Region) isGraph() bool {
	return r != nil && r.op != nil && r.first == r.last && r.op.Has(GraphRegions|Unregistered)
}
