package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/ir"
)

func (IndexSwitchOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{ir.NewPattern("constant-case", inlineTakenCase)}, flowPatterns[IndexSwitchOp]()...)
}

// index_switch(constant) -> the region of that case
func inlineTakenCase(b *ir.Builder, op IndexSwitchOp) bool {
	n, ok := ir.Mixed{Value: op.Arg()}.Int()
	if !ok {
		return b.Decline("the index is no constant")
	}
	taken := op.Op.Region(slices.Index(op.Cases(), n) + 1) // The default is region 0.
	return b.Replace(op.Op, inline(b, taken.Entry())...)
}

func (ExecuteRegionOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{ir.NewPattern("inline-region", inlineRegion)}, flowPatterns[ExecuteRegionOp]()...)
}

// execute_region { A } -> A, with branches in the place of yields if A has several blocks
func inlineRegion(b *ir.Builder, op ExecuteRegionOp) bool {
	region, parent := op.Region(), op.Op.Parent()
	switch {
	case op.NoInline():
		return b.Decline("it is marked no_inline")
	case region.Entry() == region.Last() && ir.Is[YieldOp](region.Entry().Last()):
		return b.Replace(op.Op, inline(b, region.Entry())...)
	case !ir.Is[ir.Function](parent) && !ir.Is[ExecuteRegionOp](parent) || parent.Has(ir.SingleBlock):
		return b.Decline("'%s' cannot take more blocks", parent.Name())
	}
	for block := range region.Blocks() {
		if end := block.Last(); !ir.Is[YieldOp](end) && len(end.Successors()) == 0 && end.Has(ir.ReturnLike|ir.Unregistered) {
			return b.Decline("'%s' might leave another op once it is moved", end.Name())
		}
	}
	head := op.Op.Block()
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
			b.Erase(yield.Op)
		}
	}
	return b.Replace(op.Op, rest.Args()...)
}
