package ir

import (
	"iter"
	"math"
	"slices"
)

// Block is a list of ops, with arguments in place of phi nodes.
type Block struct {
	region      *Region
	prev, next  *Block
	first, last *Op
	args        []*Value
	branches    []*Op // One entry for each edge into the block.
	unordered   bool  // Whether the ops' order numbers are out of date.
}

// NewBlock returns a detached block with arguments of these types.
func NewBlock(args ...Type) *Block {
	b := &Block{}
	for _, t := range args {
		b.AddArg(t, Location{})
	}
	return b
}

// Args returns the arguments, which the caller must not change.
func (b *Block) Args() []*Value { return b.args }

// Arg returns argument i.
func (b *Block) Arg(i int) *Value { return b.args[i] }

// AddArg appends an argument.
func (b *Block) AddArg(t Type, loc Location) *Value { return b.InsertArg(len(b.args), t, loc) }

// InsertArg adds an argument at position i.
func (b *Block) InsertArg(i int, t Type, loc Location) *Value {
	m := new(struct {
		Value
		argument
	})
	m.argument, m.Value = argument{b, loc}, Value{typ: t, arg: &m.argument}
	b.args = slices.Insert(b.args, i, &m.Value)
	b.renumberArgs(i)
	return &m.Value
}

// EraseArg removes argument i, which must be unused.
func (b *Block) EraseArg(i int) {
	b.args = slices.Concat(b.args[:i], b.args[i+1:])
	b.renumberArgs(i)
}

// EraseArgs removes the arguments for which drop is true. They must be unused.
func (b *Block) EraseArgs(drop func(arg *Value) bool) {
	b.args = slices.DeleteFunc(slices.Clone(b.args), drop)
	b.renumberArgs(0)
}

func (b *Block) renumberArgs(from int) {
	for i := from; i < len(b.args); i++ {
		b.args[i].index = int32(i)
	}
}

// Region returns the region that holds the block, or nil.
func (b *Block) Region() *Region { return b.region }

// Parent returns the op whose region holds the block, or nil.
func (b *Block) Parent() *Op {
	if b == nil || b.region == nil {
		return nil
	}
	return b.region.op
}

// Next returns the following block of the region, or nil.
func (b *Block) Next() *Block { return b.next }

// Prev returns the preceding block of the region, or nil.
func (b *Block) Prev() *Block { return b.prev }

// First returns the first op, or nil.
func (b *Block) First() *Op { return b.first }

// Last returns the last op, which is the terminator if the block has one, or nil.
func (b *Block) Last() *Op { return b.last }

// Ops yields the ops in order. The loop may move or erase the op that it is given.
func (b *Block) Ops() iter.Seq[*Op] {
	return func(yield func(*Op) bool) {
		for op := b.first; op != nil; {
			next := op.next
			if !yield(op) {
				return
			}
			op = next
		}
	}
}

// Successors returns the blocks to which the last op may branch.
func (b *Block) Successors() []*Block {
	if b.last == nil {
		return nil
	}
	return b.last.Successors()
}

// Branches returns the ops that branch here, once for each edge. The caller must not change them.
func (b *Block) Branches() []*Op { return b.branches }

func (b *Block) addBranch(op *Op) { b.branches = append(b.branches, op) }

func (b *Block) dropBranch(op *Op) {
	if i := slices.Index(b.branches, op); i >= 0 {
		last := len(b.branches) - 1
		b.branches[i], b.branches = b.branches[last], b.branches[:last]
	}
}

// orderGap leaves room between order numbers, so that most insertions need no renumbering.
const orderGap = 16

// Insert moves op to just before the op `before`, or to the end if that is nil.
func (b *Block) Insert(op, before *Op) {
	if op == before {
		return
	}
	op.Detach()
	op.block, op.next, op.prev = b, before, b.last
	if before != nil {
		op.prev, before.prev = before.prev, op
	} else {
		b.last = op
	}
	low, high := int32(0), int32(math.MaxInt32)
	if op.prev != nil {
		op.prev.next, low = op, op.prev.order
	} else {
		b.first = op
	}
	if before != nil {
		high = before.order
	}
	op.order = low + min(orderGap, (high-low)/2)
	b.unordered = b.unordered || op.order <= low
}

func (b *Block) unlink(op *Op) {
	if op.prev != nil {
		op.prev.next = op.next
	} else {
		b.first = op.next
	}
	if op.next != nil {
		op.next.prev = op.prev
	} else {
		b.last = op.prev
	}
	op.block, op.prev, op.next = nil, nil, nil
}

func (b *Block) number() {
	if !b.unordered {
		return
	}
	order := int32(0)
	for op := b.first; op != nil; op = op.next {
		order += orderGap
		op.order = order
	}
	b.unordered = false
}

// Split moves `from` and the ops after it to a new block, placed after b.
func (b *Block) Split(from *Op) *Block {
	rest := &Block{}
	b.region.Insert(rest, b.next)
	for from != nil {
		next := from.next
		rest.Insert(from, nil)
		from = next
	}
	return rest
}

// Detach takes the block out of its region.
func (b *Block) Detach() {
	r := b.region
	if r == nil {
		return
	}
	if b.prev != nil {
		b.prev.next = b.next
	} else {
		r.first = b.next
	}
	if b.next != nil {
		b.next.prev = b.prev
	} else {
		r.last = b.prev
	}
	b.region, b.prev, b.next = nil, nil, nil
}

// Region is a list of blocks that an op holds. The zero Region is empty and belongs to no op.
type Region struct {
	op          *Op
	first, last *Block
}

// NewRegion returns a region that holds the blocks and belongs to no op.
func NewRegion(blocks ...*Block) *Region {
	r := &Region{}
	for _, b := range blocks {
		r.Insert(b, nil)
	}
	return r
}

// Parent returns the op that holds the region, or nil.
func (r *Region) Parent() *Op { return r.op }

// Entry returns the first block, or nil if the region is empty.
func (r *Region) Entry() *Block { return r.first }

// Last returns the last block, or nil.
func (r *Region) Last() *Block { return r.last }

// NumBlocks counts the blocks.
func (r *Region) NumBlocks() (n int) {
	for b := r.first; b != nil; b = b.next {
		n++
	}
	return n
}

// Blocks yields the blocks in order. The loop may move or detach the block that it is given.
func (r *Region) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for b := r.first; b != nil; {
			next := b.next
			if !yield(b) {
				return
			}
			b = next
		}
	}
}

// AddBlock appends a new block with arguments of these types.
func (r *Region) AddBlock(args ...Type) *Block {
	b := NewBlock(args...)
	r.Insert(b, nil)
	return b
}

// Insert moves b to just before the block `before`, or to the end if that is nil.
func (r *Region) Insert(b, before *Block) {
	if b == before {
		return
	}
	b.Detach()
	b.region, b.next, b.prev = r, before, r.last
	if before != nil {
		b.prev, before.prev = before.prev, b
	} else {
		r.last = b
	}
	if b.prev != nil {
		b.prev.next = b
	} else {
		r.first = b
	}
}

// Take moves all blocks of other to the end of r.
func (r *Region) Take(other *Region) {
	for other.first != nil && other != r {
		r.Insert(other.first, nil)
	}
}

// Contains reports whether the block lies in r, at any depth.
func (r *Region) Contains(b *Block) bool {
	for b != nil && b.region != r {
		parent := b.Parent()
		if parent == nil {
			return false
		}
		b = parent.block
	}
	return b != nil
}
