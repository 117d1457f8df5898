package ir

import "slices"

// Dominance answers whether one place is reached only through another. The zero Dominance is ready
// to use. It does not see later changes to branches.
type Dominance struct {
	nodes   map[*Block]*domNode
	regions map[*Region]bool
}

type domNode struct {
	block       *Block
	parent      *domNode
	children    []*domNode
	order       int // In postorder of the control flow.
	enter, exit int // In a walk of the tree: a dominator's interval holds those of the blocks below it.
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

// build follows Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".
func (d *Dominance) build(entry *Block) {
	var postorder []*domNode
	var visit func(b *Block)
	visit = func(b *Block) {
		n := &domNode{block: b}
		d.nodes[b] = n
		for _, next := range b.Successors() {
			if d.nodes[next] == nil && next.region == b.region {
				visit(next)
			}
		}
		n.order, postorder = len(postorder), append(postorder, n)
	}
	visit(entry)
	root, rest := d.nodes[entry], postorder[:len(postorder)-1]
	root.parent = root
	for changed := true; changed; {
		changed = false
		for _, n := range slices.Backward(rest) {
			var parent *domNode
			for _, branch := range n.block.branches {
				if from := d.nodes[branch.block]; from != nil && from.parent != nil && from.block.region == entry.region {
					parent = meet(parent, from)
				}
			}
			changed, n.parent = changed || n.parent != parent, parent
		}
	}
	for _, n := range slices.Backward(rest) {
		n.parent.children = append(n.parent.children, n)
	}
	root.stamp(0)
}

func meet(a, b *domNode) *domNode {
	for a != nil && a != b {
		if a.order < b.order {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return b
}

func (n *domNode) stamp(clock int) int {
	n.enter = clock
	for _, child := range n.children {
		clock = child.stamp(clock + 1)
	}
	n.exit = clock
	return clock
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
	return below == nil || above != nil && above.enter <= below.enter && below.exit <= above.exit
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
