package transform

// Ops are flattened from the outside in. An op's blocks move into the region that holds it, and are then searched
// for more ops, so each block moves once however deep the nest is. Within a block the last op goes first, because
// splitting a block moves the ops that follow.

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (convertToCFPass) run(op *ir.Op, env *pass.Env) error {
	f := flattener{Builder: &ir.Builder{}, env: env}
	f.inside(op)
	return f.Err()
}

type flattener struct {
	*ir.Builder
	env *pass.Env
	// blocks lists those of the current region that are still to be searched.
	blocks []*ir.Block
}

func isStructured(op *ir.Op) bool {
	switch op.View().(type) {
	case scf.ExecuteRegionOp, scf.IfOp, scf.IndexSwitchOp, scf.ForOp, scf.WhileOp, scf.ParallelOp, scf.ForallOp:
		return true
	}
	return false
}

// inside flattens all that op holds.
func (f *flattener) inside(op *ir.Op) {
	for _, region := range op.Regions() {
		if region.Entry() == nil {
			continue
		}
		if uses.TakesMoreBlocks(f.Builder, region) {
			f.region(region)
		}
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if isStructured(inner) && !isStructured(op) {
					f.warnThatItStays(inner)
				}
				f.inside(inner)
			}
		}
	}
}

func (f *flattener) warnThatItStays(op *ir.Op) {
	if sharesTensors(op) {
		f.env.Warn(op.Errorf("stays, because its threads share tensors; give it memrefs first"))
	} else {
		f.env.Warn(op.Errorf("stays, because '%s' cannot take more blocks; lower that first", op.Parent().Name()))
	}
}

func sharesTensors(op *ir.Op) bool { return ir.Is[scf.ForallOp](op) && op.NumResults() > 0 }

func (f *flattener) region(region *ir.Region) {
	for block := range region.Blocks() {
		f.blocks = append(f.blocks, block)
	}
	for len(f.blocks) > 0 {
		block := f.blocks[len(f.blocks)-1]
		f.blocks = f.blocks[:len(f.blocks)-1]
		for op := block.Last(); op != nil; {
			before := op.Prev()
			if isStructured(op) && !sharesTensors(op) {
				f.flatten(op)
			}
			op = before
		}
	}
}

// flatten ends op's block where op stood, and leads control through op's own blocks to a new one that has the rest.
func (f *flattener) flatten(op *ir.Op) {
	f.Loc = op.Loc()
	head := op.Block()
	rest := head.Split(op)
	for _, result := range op.Results() {
		rest.AddArg(result.Type(), result.Loc())
	}
	if op.Has(ir.AutomaticAllocationScope) {
		hoistAllocas(op.Region(0).Entry(), head.Region().Entry())
	}
	f.SetEnd(head)
	switch op := op.View().(type) {
	case scf.ExecuteRegionOp:
		cf.NewBranchOp(f.Builder, nil, f.arm(op.Region(), rest))
	case scf.IfOp:
		then, otherwise := f.arm(op.ThenRegion(), rest), f.arm(op.ElseRegion(), rest)
		cf.NewCondBranchOp(f.Builder, op.Condition(), nil, nil, then, otherwise)
	case scf.IndexSwitchOp:
		f.indexSwitch(op, rest)
	case scf.WhileOp:
		f.whileLoop(op, rest)
	case scf.ForOp:
		f.forLoop(op, rest)
	case scf.ParallelOp:
		f.parallelLoop(op, rest)
	case scf.ForallOp:
		f.forallLoop(op, rest)
	}
	f.Replace(op, rest.Args()...)
}

// adopt moves a block in front of another, and notes that it is to be searched.
func (f *flattener) adopt(block, before *ir.Block) {
	before.Region().Insert(block, before)
	f.blocks = append(f.blocks, block)
}

// arm moves a region's blocks in front of rest, with a branch to rest for each yield. It returns where the arm starts.
func (f *flattener) arm(region *ir.Region, rest *ir.Block) *ir.Block {
	entry := region.Entry()
	if entry == nil {
		return rest
	}
	defer f.Save()()
	for block := range region.Blocks() {
		f.adopt(block, rest)
		if ir.Is[scf.YieldOp](block.Last()) {
			cf.NewBranchOp(f.Builder, f.reopen(block), rest)
		}
	}
	return entry
}

// reopen erases a block's terminator, and goes on building in its place. It returns the terminator's operands.
func (f *flattener) reopen(block *ir.Block) []*ir.Value {
	operands := block.Last().Operands()
	f.Erase(block.Last())
	f.SetEnd(block)
	return operands
}

// The cases are compared in 64 bits, so that none is cut short.
func (f *flattener) indexSwitch(op scf.IndexSwitchOp, rest *ir.Block) {
	if len(op.Cases()) == 0 {
		cf.NewBranchOp(f.Builder, nil, f.arm(op.DefaultRegion(), rest))
		return
	}
	args := cf.SwitchOpArgs{Flag: arith.NewIndexCastOp(f.Builder, ir.I64, op.Arg()).Out()}
	var cases []ir.Attribute
	for i, n := range op.Cases() {
		cases = append(cases, ir.NewInt(ir.I64, n))
		args.CaseDestinations = append(args.CaseDestinations, f.arm(op.Op.Region(i+1), rest))
	}
	args.DefaultDestination = f.arm(op.DefaultRegion(), rest)
	args.CaseValues = ir.NewDense(ir.VectorOf([]int64{int64(len(cases))}, ir.I64), cases...)
	args.CaseOperands = make([][]*ir.Value, len(cases))
	args.Build(f.Builder)
}
