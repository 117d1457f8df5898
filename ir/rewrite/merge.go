package rewrite

import (
	"hash/maphash"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// mergeBlocks replaces each block by an earlier one that runs the same ops and has the same successors.
// Where the two use different values from outside, the earlier block gains an argument.
func mergeBlocks(b *ir.Builder, root *ir.Op) (changed bool) {
	seed := maphash.MakeSeed()
	eachBlock(root, func(entry *ir.Block) {
		if entry.Prev() != nil || entry.Parent().Has(ir.FixedBlocks) {
			return
		}
		alike := map[uint64][]*ir.Block{}
		for block := range entry.Region().Blocks() {
			if block == entry || !isSelfContained(block) {
				continue
			}
			key := outline(seed, block)
			if slices.ContainsFunc(alike[key], func(leader *ir.Block) bool { return merge(b, leader, block) }) {
				changed = true
			} else {
				alike[key] = append(alike[key], block)
			}
		}
	})
	return changed
}

// isSelfContained reports whether the block holds no regions, and no other block uses what it defines.
func isSelfContained(block *ir.Block) bool {
	escapes := func(v *ir.Value) bool {
		for use := range v.Uses() {
			if use.Op().Block() != block {
				return true
			}
		}
		return false
	}
	for op := range block.Ops() {
		if len(op.Regions()) > 0 || slices.ContainsFunc(op.Results(), escapes) {
			return false
		}
	}
	return !slices.ContainsFunc(block.Args(), escapes)
}

// outline is the same for two blocks that can be merged.
func outline(seed maphash.Seed, block *ir.Block) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	for op := range block.Ops() {
		maphash.WriteComparable(&h, op.Name())
		for _, a := range op.Attrs() {
			maphash.WriteComparable(&h, a)
		}
		for _, next := range op.Successors() {
			maphash.WriteComparable(&h, next)
		}
	}
	return h.Sum64()
}

// difference is an operand in which two blocks differ.
type difference struct {
	op           *ir.Op // In the leader.
	index        int
	ours, theirs *ir.Value
}

// compare fails unless the blocks differ only in values that come from outside them.
func compare(leader, block *ir.Block) (differences []difference, ok bool) {
	if !slices.Equal(ir.TypesOf(leader.Args()), ir.TypesOf(block.Args())) || !slices.Equal(leader.Successors(), block.Successors()) {
		return nil, false
	}
	var twins ir.Mapping
	for i, arg := range block.Args() {
		twins.Map(arg, leader.Arg(i))
	}
	x, y := leader.First(), block.First()
	for ; x != nil && y != nil && x.SameKind(y); x, y = x.Next(), y.Next() {
		for i, theirs := range y.Operands() {
			if ours := x.Operand(i); ours == twins.Value(theirs) {
				continue
			} else if ours.Block() == leader || theirs.Block() == block || ours.Type() != theirs.Type() {
				return nil, false
			}
			differences = append(differences, difference{x, i, x.Operand(i), theirs})
		}
		for i, result := range y.Results() {
			twins.Map(result, x.Result(i))
		}
	}
	return differences, x == nil && y == nil
}

func merge(b *ir.Builder, leader, block *ir.Block) bool {
	differences, ok := compare(leader, block)
	if !ok {
		return false
	}
	// A new argument needs a branch that can pass it, and a value that exists before that branch.
	cannotPass := func(op *ir.Op) bool { return !ir.Is[ir.Branch](op) || op.NumResults() > 0 }
	if len(differences) > 0 && slices.ContainsFunc(slices.Concat(leader.Branches(), block.Branches()), cannotPass) {
		return false
	}
	var ours, theirs []*ir.Value
	args := map[[2]*ir.Value]*ir.Value{}
	for _, d := range differences {
		pair := [2]*ir.Value{d.ours, d.theirs}
		if args[pair] == nil {
			args[pair], ours, theirs = leader.AddArg(d.ours.Type(), d.ours.Loc()), append(ours, d.ours), append(theirs, d.theirs)
		}
		d.op.SetOperand(d.index, args[pair])
	}
	if len(ours) > 0 {
		reroute(leader, leader, ours)
	}
	reroute(block, leader, theirs)
	b.EraseBlock(block)
	return true
}

// reroute turns each edge into one block towards another, and appends values to what it passes.
func reroute(from, to *ir.Block, extra []*ir.Value) {
	done := map[*ir.Op]bool{}
	for _, op := range slices.Clone(from.Branches()) {
		for i, next := range op.Successors() {
			if next != from || done[op] {
				continue
			}
			if branch, ok := ir.As[ir.Branch](op); ok {
				branch.SetSuccessorOperands(i, slices.Concat(branch.SuccessorOperands(i), extra))
			}
			op.SetSuccessor(i, to)
		}
		done[op] = true
	}
}

// forwardArguments replaces each block argument to which all branches pass one value.
func forwardArguments(b *ir.Builder, root *ir.Op) (changed bool) {
	eachBlock(root, func(block *ir.Block) {
		var same []*ir.Value
		for _, op := range block.Branches() {
			branch, ok := ir.As[ir.Branch](op)
			if !ok {
				return
			}
			for i, next := range op.Successors() {
				if next != block {
					continue
				} else if same == nil {
					same = branch.SuccessorOperands(i)
				}
				for j, v := range branch.SuccessorOperands(i) {
					if same[j] != v {
						same[j] = nil
					}
				}
			}
		}
		for j, v := range same {
			if v != nil && v.Block() != block && block.Arg(j).IsUsed() {
				b.ReplaceUses(block.Arg(j), v)
				changed = true
			}
		}
	})
	return changed
}
