package inline

// What a callee puts on the stack is freed when it returns. Once it is inlined nothing frees it, so in a loop the
// stack would grow with each turn. That is so even in a loop that is an AutomaticAllocationScope, as scf.for is,
// because lowering such a loop to branches does not free anything.
//
// So where a call may repeat, the callee's allocations move out to the start of the scope around the call, and each
// turn uses the same memory again. If one of them cannot move, the call stays.

import "github.com/odsgen/odsgen/ir"

// freesStack reports whether op frees what is allocated inside it, each time that it ends.
func freesStack(op *ir.Op) bool {
	return op.Has(ir.AutomaticAllocationScope) && !op.Has(ir.LoopLike)
}

// mayRepeat reports whether a block may run more than once each time that the op around it does.
func mayRepeat(block *ir.Block) bool {
	if block.Prev() != nil && len(block.Successors()) > 0 {
		return true
	}
	parent := block.Parent()
	if _, isCallable := ir.CallableRegion(parent); isCallable || freesStack(parent) {
		return false
	}
	return parent.Has(ir.LoopLike|ir.ParallelRegion) || !ir.Is[ir.RegionBranch](parent)
}

// letsStackOut reports whether an allocation in a region of op may stand before op.
func letsStackOut(op *ir.Op) bool {
	return ir.Is[ir.RegionBranch](op) && !op.Has(ir.ParallelRegion|ir.IsolatedFromAbove)
}

// eachStackOp visits the ops in a region whose memory lasts until the callee returns. An op is fixed if its size is,
// and if one place can serve all the times that it runs. isFixed says whether the ops around the region allow that.
func (c *callee) eachStackOp(region *ir.Region, isFixed bool, visit func(op *ir.Op, isFixed bool)) {
	for block := range region.Blocks() {
		isInCycle := block.Prev() != nil && len(block.Successors()) > 0
		for op := range block.Ops() {
			if op.Has(ir.StackAllocation) {
				onlyAllocates := len(op.Info().Effects) == 1 && op.NumOperands()+len(op.Regions()) == 0
				visit(op, isFixed && !isInCycle && onlyAllocates)
			}
			if len(op.Regions()) == 0 || freesStack(op) {
				continue
			}
			for _, inner := range op.Regions() {
				keepsEach := op.Has(ir.LoopLike) && !op.Has(ir.AutomaticAllocationScope)
				c.eachStackOp(inner, isFixed && !isInCycle && letsStackOut(op) && !keepsEach, visit)
			}
		}
	}
}

// stackHome returns the block at whose start the callee's allocations go, or nil if they may stay where they land.
// ok is false if neither will do.
func (s *site) stackHome() (home *ir.Block, ok bool) {
	repeats, canMove := false, s.callee.isStackFixed
	for block := s.call.Operation().Block(); ; block = block.Parent().Block() {
		repeats = repeats || mayRepeat(block)
		if parent := block.Parent(); parent != s.caller.op && !freesStack(parent) {
			canMove = canMove && letsStackOut(parent)
			continue
		}
		if !repeats {
			return nil, true
		}
		return block.Region().Entry(), canMove
	}
}
