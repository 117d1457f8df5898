package dataflow

// Each value is followed on its own, from each use back along the branches to its definition. So the work is the size
// of the answer, and no set is ever merged with another. A use inside an op's regions counts, further out, as a use by
// that op.

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Liveness tells where values may still be used. It does not see later changes to the IR.
type Liveness struct {
	root   *ir.Op
	in     map[*ir.Block][]*ir.Value
	out    map[*ir.Block][]*ir.Value
	stays  map[visit]stay
	usedIn map[capture]bool
}

// visit is a value in a block.
type visit struct {
	value *ir.Value
	block *ir.Block
}

// stay is how long a value lives in a block.
type stay struct {
	in, out bool
	lastUse *ir.Op
}

// capture is a value in a region that lies inside the one that defines it.
type capture struct {
	value  *ir.Value
	region *ir.Region
}

// FindLiveness looks at the blocks inside root.
func FindLiveness(root *ir.Op) *Liveness {
	l := &Liveness{
		root: root, in: map[*ir.Block][]*ir.Value{}, out: map[*ir.Block][]*ir.Value{},
		stays: map[visit]stay{}, usedIn: map[capture]bool{},
	}
	for op := range root.Walk() {
		if op == root {
			break
		}
		for i := range op.NumOperands() {
			l.addUse(op.Operand(i), op)
		}
	}
	return l
}

func (l *Liveness) addUse(v *ir.Value, user *ir.Op) {
	for ; user != l.root; user = user.Parent() {
		block := user.Block()
		s := l.stays[visit{v, block}]
		s.lastUse = user // The ops of one block are added in order.
		l.stays[visit{v, block}] = s
		l.spread(v, block)
		if block.Region() == v.Block().Region() || l.usedIn[capture{v, block.Region()}] {
			return
		}
		l.usedIn[capture{v, block.Region()}] = true
	}
}

// spread makes v live on each path from its definition to the start of a block.
func (l *Liveness) spread(v *ir.Value, block *ir.Block) {
	for pending := []*ir.Block{block}; len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		s := l.stays[visit{v, block}]
		if s.in || block == v.Block() {
			continue
		}
		s.in = true
		l.stays[visit{v, block}] = s
		l.in[block] = append(l.in[block], v)
		for _, branch := range block.Branches() {
			before := branch.Block()
			if s := l.stays[visit{v, before}]; !s.out {
				s.out = true
				l.stays[visit{v, before}] = s
				l.out[before] = append(l.out[before], v)
				pending = append(pending, before)
			}
		}
	}
}

// In returns the values from before the block that it uses, or that a block after it in its region may.
// They are in the order of their first uses in the text.
func (l *Liveness) In(block *ir.Block) []*ir.Value { return slices.Clone(l.in[block]) }

// Out returns the values that the block's successors need: those that are In any of them.
func (l *Liveness) Out(block *ir.Block) []*ir.Value { return slices.Clone(l.out[block]) }

// IsLiveAfter reports whether v may be used after op has run, and before v is defined again. Unlike In and Out, it
// looks beyond op's region: to what follows the ops around it, and to the next trip of a loop. v must be in scope.
func (l *Liveness) IsLiveAfter(v *ir.Value, op *ir.Op) bool {
	for ; op != l.root; op = op.Parent() {
		block := op.Block()
		s := l.stays[visit{v, block}]
		isUnordered := block.Parent().Has(ir.GraphRegions)
		if s.out || s.lastUse != nil && (isUnordered || op.IsBefore(s.lastUse)) {
			return true
		}
		if block.Region() == v.Block().Region() {
			return false
		}
		if slices.ContainsFunc(regionsAfter(block.Region()), func(r *ir.Region) bool { return l.usedIn[capture{v, r}] }) {
			return true
		}
	}
	return true // What follows root is not known.
}

// regionsAfter returns the regions of the same op that may run after start, which may be among them.
func regionsAfter(start *ir.Region) (found []*ir.Region) {
	branch, ok := ir.As[ir.RegionBranch](start.Parent())
	if !ok {
		return start.Parent().Regions()
	}
	seen := map[*ir.Region]bool{nil: true}
	for pending := []*ir.Region{start}; len(pending) > 0; pending = pending[1:] {
		for block := range pending[0].Blocks() {
			exit := block.Last()
			if exit == nil || !exit.Has(ir.Terminator) {
				return start.Parent().Regions()
			}
			if len(exit.Successors()) > 0 {
				continue
			}
			for _, edge := range branch.RegionEdges(exit) {
				if !seen[edge.To] {
					seen[edge.To] = true
					found = append(found, edge.To)
					pending = append(pending, edge.To)
				}
			}
		}
	}
	return found
}
