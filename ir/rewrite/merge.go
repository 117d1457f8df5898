package rewrite

// Blocks that run the same ops and go on to the same places are merged into the first of them. Where they use
// different values from outside, the block that stays gains an argument, and each edge passes the value that its
// old destination used:
//
//	cond_br %c, ^a, ^b                    cond_br %c, ^a(%x), ^a(%y)
//	^a: store %x, %m; br ^end      ->     ^a(%v): store %v, %m; br ^end
//	^b: store %y, %m; br ^end
//
// Such a value dominates the block that used it, and so it also dominates each branch to that block.
//
// The blocks of a region are first sorted into groups, and each group is merged as a whole. The new operands of
// the branches are collected and set at the end, so that a switch with many cases is rebuilt only once.

import (
	"hash/maphash"
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// mergeBlocks merges the like blocks of each region inside root.
func mergeBlocks(b *ir.Builder, root *ir.Op) (changed bool) {
	eachBranchingRegion(root, func(region *ir.Region) {
		m := merger{b: b, seed: maphash.MakeSeed(), extras: map[*ir.Op][][]*ir.Value{}}
		changed = m.mergeIn(region) || changed
	})
	return changed
}

type merger struct {
	b    *ir.Builder
	seed maphash.Seed
	// extras holds what each branch has yet to append to the operands for each of its successors.
	extras   map[*ir.Op][][]*ir.Value
	branches []*ir.Op // The keys of extras, in a fixed order.
	kinds    uses.BranchKinds
}

func (m *merger) mergeIn(region *ir.Region) (changed bool) {
	var all []outline
	for block := range region.Blocks() {
		if block != region.Entry() && isSelfContained(block) && !mustStayApart(block) {
			all = append(all, outlineOf(block))
		}
	}
	for _, alike := range groupBy(all, m.hashOutline, outline.matches) {
		// Blocks that use the same values need no new argument, so any kind of terminator may lead to them.
		var distinct []outline
		for _, twins := range groupBy(alike, m.hashInputs, outline.hasInputsOf) {
			changed = m.merge(twins) || changed
			if m.canGainArguments(twins[0].block) {
				distinct = append(distinct, twins[0])
			}
		}
		changed = m.merge(distinct) || changed
	}
	m.passExtras()
	return changed
}

// groupBy sorts items into groups of equal ones. The groups and their members keep the order of items.
func groupBy[T any](items []T, hash func(T) uint64, equal func(a, b T) bool) (groups [][]T) {
	byHash := map[uint64][]int{}
	for _, item := range items {
		key := hash(item)
		at := slices.IndexFunc(byHash[key], func(g int) bool { return equal(groups[g][0], item) })
		if at < 0 {
			byHash[key] = append(byHash[key], len(groups))
			groups = append(groups, []T{item})
		} else {
			g := byHash[key][at]
			groups[g] = append(groups[g], item)
		}
	}
	return groups
}

// isSelfContained reports whether the block holds no regions, and no other block uses what it defines.
func isSelfContained(block *ir.Block) bool {
	for op := range block.Ops() {
		if len(op.Regions()) > 0 || slices.ContainsFunc(op.Results(), uses.Escapes) {
			return false
		}
	}
	return !slices.ContainsFunc(block.Args(), uses.Escapes)
}

func mustStayApart(block *ir.Block) bool {
	for op := range block.Ops() {
		if op.Has(ir.KeepsBlockApart) {
			return true
		}
	}
	return false
}

// canGainArguments reports whether each op that leads to the block can pass it one more value. An op with results
// cannot, as the value may be one of them.
func (m *merger) canGainArguments(block *ir.Block) bool {
	return !slices.ContainsFunc(block.Branches(), func(op *ir.Op) bool {
		return op.NumResults() > 0 || !m.kinds.CanChange(op)
	})
}

// outline describes how a block's ops are connected, apart from which values they use from outside.
type outline struct {
	block  *ir.Block
	ops    []*ir.Op
	wires  []wire      // One for each operand of each op.
	inputs []*ir.Value // The operands that come from outside, in order.
}

// wire is where an operand comes from: the value of that number in the block, counted from 1, or with 0 outside it.
type wire struct {
	local int
	typ   ir.Type
}

func outlineOf(block *ir.Block) outline {
	o := outline{block: block, ops: slices.Collect(block.Ops())}
	numbers := map[*ir.Value]int{}
	define := func(values []*ir.Value) {
		for _, v := range values {
			numbers[v] = len(numbers) + 1
		}
	}
	define(block.Args())
	for _, op := range o.ops {
		for _, v := range op.Operands() {
			o.wires = append(o.wires, wire{numbers[v], v.Type()})
			if numbers[v] == 0 {
				o.inputs = append(o.inputs, v)
			}
		}
		define(op.Results())
	}
	return o
}

func (o outline) matches(other outline) bool {
	return slices.Equal(o.wires, other.wires) &&
		slices.EqualFunc(o.ops, other.ops, (*ir.Op).SameKind) &&
		slices.Equal(ir.TypesOf(o.block.Args()), ir.TypesOf(other.block.Args())) &&
		slices.Equal(o.block.Successors(), other.block.Successors())
}

func (o outline) hasInputsOf(other outline) bool { return slices.Equal(o.inputs, other.inputs) }

func (m *merger) hashOutline(o outline) uint64 {
	h := hashAll(m.seed, o.wires) + hashAll(m.seed, ir.TypesOf(o.block.Args())) + hashAll(m.seed, o.block.Successors())
	for _, op := range o.ops {
		h = h*31 + maphash.String(m.seed, op.Name()) + hashAll(m.seed, op.Attrs()) + hashAll(m.seed, op.ResultTypes())
	}
	return h
}

func (m *merger) hashInputs(o outline) uint64 { return hashAll(m.seed, o.inputs) }

func hashAll[T comparable](seed maphash.Seed, items []T) (h uint64) {
	for _, item := range items {
		h = h*31 + maphash.Comparable(seed, item)
	}
	return h
}

// column is one input of a group of blocks: the value that each block uses there.
type column struct {
	use    *ir.Op // In the first block.
	index  int
	values []*ir.Value
}

// differences returns the inputs in which the blocks of a group do not all agree.
func differences(group []outline) (columns []column) {
	first, input := group[0], 0
	for _, op := range first.ops {
		for i, ours := range op.Operands() {
			if ours.Block() == first.block {
				continue
			}
			c := column{use: op, index: i}
			for _, o := range group {
				c.values = append(c.values, o.inputs[input])
			}
			input++
			if slices.ContainsFunc(c.values, func(v *ir.Value) bool { return v != ours }) {
				columns = append(columns, c)
			}
		}
	}
	return columns
}

// merge replaces the blocks of a group by the first, and reports whether there were others.
func (m *merger) merge(group []outline) bool {
	if len(group) < 2 {
		return false
	}
	leader := group[0].block
	passed := make([][]*ir.Value, len(group))
	hash := func(c column) uint64 { return hashAll(m.seed, c.values) }
	equal := func(a, b column) bool { return slices.Equal(a.values, b.values) }
	for _, same := range groupBy(differences(group), hash, equal) {
		values := same[0].values
		arg := leader.AddArg(values[0].Type(), values[0].Loc())
		for _, c := range same {
			c.use.SetOperand(c.index, arg)
		}
		for i, v := range values {
			passed[i] = append(passed[i], v)
		}
	}
	for i, o := range group {
		for op, successor := range o.block.Edges() {
			m.addExtras(op, successor, passed[i])
			if o.block != leader {
				op.SetSuccessor(successor, leader)
			}
		}
	}
	for _, o := range group[1:] {
		m.b.EraseBlock(o.block)
	}
	return true
}

func (m *merger) addExtras(op *ir.Op, successor int, values []*ir.Value) {
	if len(values) == 0 {
		return
	}
	if m.extras[op] == nil {
		m.extras[op] = make([][]*ir.Value, len(op.Successors()))
		m.branches = append(m.branches, op)
	}
	m.extras[op][successor] = values
}

func (m *merger) passExtras() {
	for _, op := range m.branches {
		if op.IsErased() {
			continue
		}
		branch, lists := op.View().(ir.Branch), m.extras[op]
		for i, extra := range lists {
			lists[i] = slices.Concat(branch.SuccessorOperands(i), extra)
		}
		uses.SetSuccessorOperands(branch, lists)
	}
}

// forwardArguments replaces each block argument to which all branches pass one value.
func forwardArguments(b *ir.Builder, root *ir.Op) (changed bool) {
	eachBlock(root, func(block *ir.Block) {
		for i, v := range agreedOperands(block) {
			// Only in an unreachable cycle can the block define the value itself.
			if v != nil && v.Block() != block && block.Arg(i).IsUsed() {
				b.ReplaceUses(block.Arg(i), v)
				changed = true
			}
		}
	})
	return changed
}

// agreedOperands returns, for each argument of the block, the value that all edges pass to it, or nil.
func agreedOperands(block *ir.Block) (agreed []*ir.Value) {
	for op, successor := range block.Edges() {
		branch, ok := ir.As[ir.Branch](op)
		if !ok {
			return nil
		}
		passed := branch.SuccessorOperands(successor)
		if agreed == nil {
			agreed = slices.Clone(passed)
		}
		for i, v := range passed {
			if agreed[i] != v {
				agreed[i] = nil
			}
		}
	}
	return agreed
}
