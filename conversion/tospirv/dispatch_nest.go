package tospirv

// One loop around all blocks would let a thread that leaves an inner loop early run on alone, to a barrier or to a
// reduction that should have had the others too. So where there are such ops, each loop of the blocks becomes a loop of
// its own, after which the threads meet again. The blocks are numbered so that each loop's are consecutive, and it goes
// round while next is one of them.

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// nesting is an order of blocks in which each loop is consecutive and starts with its head.
type nesting struct {
	order []*ir.Block
	// ends gives, for the head of a loop, the place after its last block.
	ends map[*ir.Block]int
}

// add appends blocks that are in reverse post-order. The first is a head if any of the rest leads back to it.
func (n *nesting) add(blocks []*ir.Block) {
	waiting := map[*ir.Block]bool{}
	for _, block := range blocks {
		waiting[block] = true
	}
	for i, head := range blocks {
		if !waiting[head] {
			continue
		}
		inLoop := leadingTo(head, waiting)
		n.order = append(n.order, head)
		delete(waiting, head)
		if len(inLoop) == 0 {
			continue
		}
		n.add(slices.DeleteFunc(slices.Clone(blocks[i+1:]), func(block *ir.Block) bool { return !inLoop[block] }))
		n.ends[head] = len(n.order)
		for block := range inLoop {
			delete(waiting, block)
		}
	}
}

// leadingTo returns the blocks from which some branches lead to head, through the given blocks alone.
func leadingTo(head *ir.Block, among map[*ir.Block]bool) map[*ir.Block]bool {
	found := map[*ir.Block]bool{}
	for pending := []*ir.Block{head}; len(pending) > 0; pending = pending[1:] {
		for _, branch := range pending[0].Branches() {
			if from := branch.Block(); among[from] && !found[from] {
				found[from] = true
				pending = append(pending, from)
			}
		}
	}
	return found
}

// checkLoops refuses to wait for the workgroup in a loop that has several ways in, or back to its head. Threads that
// take different ones could count its trips differently.
func (d *dispatcher) checkLoops() error {
	for head, end := range d.ends {
		start := int(d.numbers[head])
		isInside := func(branch *ir.Op) bool {
			n := int(d.numbers[branch.Block()])
			return n >= start && n < end
		}
		isOutside := func(branch *ir.Op) bool { return !isInside(branch) }
		isPlain := len(slices.DeleteFunc(slices.Clone(head.Branches()), isOutside)) == 1
		waits := false
		for _, block := range d.blocks[start:end] {
			isPlain = isPlain && (block == head || !slices.ContainsFunc(block.Branches(), isOutside))
			for op := range block.Ops() {
				waits = waits || contains(op, waitsForWorkgroup)
			}
		}
		if waits && !isPlain {
			return errors.New("a loop that waits for the workgroup needs one way in and one branch back to its start")
		}
	}
	return nil
}

func waitsForWorkgroup(op *ir.Op) bool { return ir.Is[gpu.BarrierOp](op) || ir.Is[gpu.AllReduceOp](op) }

// placeRange builds the blocks numbered from start up to end, and the loops that they make.
func (d *dispatcher) placeRange(start, end int) {
	for i := start; i < end; i++ {
		block := d.blocks[i]
		visit := func() { d.either(d.nextIs(spirv.IEqualOp{}, int64(i)), func() { d.place(block) }, nil) }
		loopEnd, isHead := d.ends[block]
		if !isHead {
			visit()
			continue
		}
		d.repeat(nil, func([]*ir.Value) *ir.Value {
			past := d.apply(spirv.ISubOp{}, d.read(d.next), d.integer(ir.I32, int64(i)))
			return d.test(spirv.ULessThanOp{}, past, d.integer(ir.I32, int64(loopEnd-i)))
		}, func([]*ir.Value) []*ir.Value {
			visit()
			d.placeRange(i+1, loopEnd)
			return nil
		})
		i = loopEnd - 1
	}
}
