package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

func (IndexSwitchOp) patterns() []ir.Pattern {
	return slices.Insert(flow.Patterns(IndexSwitchOp{}.OpName()), 0, ir.NewPattern("constant-case", inlineTakenCase))
}

// index_switch(constant) -> the region of that case
func inlineTakenCase(b *ir.Builder, op IndexSwitchOp) bool {
	taken, known := op.ChooseRegion(op.Op, (*ir.Value).Constant)
	if !known {
		return b.Decline("the index is not a constant that takes one case, whether it has 32 bits or 64")
	}
	return b.Replace(op, inline(b, taken.Entry())...)
}

func (ExecuteRegionOp) patterns() []ir.Pattern {
	return slices.Insert(flow.Patterns(ExecuteRegionOp{}.OpName()), 0, ir.NewPattern("inline-region", inlineRegion))
}

// execute_region { A } -> A, with branches in the place of yields if A has several blocks
func inlineRegion(b *ir.Builder, op ExecuteRegionOp) bool {
	parent := op.Op.Parent()
	switch {
	case op.NoInline():
		return b.Decline("it is marked no_inline")
	case op.isStraight():
		return b.Replace(op, inline(b, op.Region().Entry())...)
	case !takesMoreBlocks(parent):
		return b.Decline("'%s' cannot take more blocks", parent.Name())
	case op.mayLeaveParent():
		return b.Decline("one of its terminators might leave another op once it is moved")
	}
	// Splitting a block moves the ops that follow, so the like ops among those go first.
	for later := op.Op.Block().Last(); later != op.Op; {
		other, ok := ir.As[ExecuteRegionOp](later)
		later = later.Prev()
		if ok && !other.NoInline() && !other.isStraight() && !other.mayLeaveParent() {
			other.splice(b)
		}
	}
	return op.splice(b)
}

func takesMoreBlocks(op *ir.Op) bool {
	return (ir.Is[ir.Function](op) || ir.Is[ExecuteRegionOp](op)) && !op.Has(ir.SingleBlock)
}

// isStraight reports whether the region is one block that ends in a yield.
func (op ExecuteRegionOp) isStraight() bool {
	return op.Region().Entry() == op.Region().Last() && ir.Is[YieldOp](op.Region().Entry().Last())
}

// mayLeaveParent reports whether a terminator other than scf.yield may return from whatever op holds it.
func (op ExecuteRegionOp) mayLeaveParent() bool {
	for block := range op.Region().Blocks() {
		end := block.Last()
		if !ir.Is[YieldOp](end) && len(end.Successors()) == 0 && end.Has(ir.ReturnLike|ir.Unregistered) {
			return true
		}
	}
	return false
}

// splice splits the op's block, and puts the op's own blocks between the halves. It returns true.
func (op ExecuteRegionOp) splice(b *ir.Builder) bool {
	b.Loc = op.Op.Loc()
	head, region := op.Op.Block(), op.Region()
	rest := head.Split(op.Op)
	for _, result := range op.Results() {
		rest.AddArg(result.Type(), result.Loc())
	}
	b.SetEnd(head)
	cf.NewBranchOp(b, nil, region.Entry())
	for block := range region.Blocks() {
		head.Region().Insert(block, rest)
		if yield, ok := ir.As[YieldOp](block.Last()); ok {
			b.SetEnd(block)
			cf.NewBranchOp(b, yield.Results(), rest)
			b.Erase(yield)
		}
	}
	return b.Replace(op, rest.Args()...)
}
