package transform

import (
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/counting"
	"github.com/odsgen/odsgen/ir"
)

// narrowestIndex is the fewest bits that a target may give an index.
const narrowestIndex = 32

func (f *flattener) whileLoop(op scf.WhileOp, rest *ir.Block) {
	before, after := op.Before().Entry(), op.After().Entry()
	f.adopt(before, rest)
	f.adopt(after, rest)
	cf.NewBranchOp(f.Builder, op.Inits(), before)
	passed := f.reopen(before)
	cf.NewCondBranchOp(f.Builder, passed[0], passed[1:], passed[1:], after, rest)
	keepAnnotations(op.Op, cf.NewBranchOp(f.Builder, f.reopen(after), before).Op)
}

// forLoop keeps the loop's block as its header, which tests the counter, and moves the ops to a block after it.
func (f *flattener) forLoop(op scf.ForOp, rest *ir.Block) {
	header, counter, carried := op.Body(), op.InductionVar(), op.IterArgs()
	rest.Region().Insert(header, rest)
	body := header.Split(header.First())
	f.blocks = append(f.blocks, body)
	cf.NewBranchOp(f.Builder, slices.Insert(op.InitArgs(), 0, op.LowerBound()), header)

	below := arith.CmpIPredicateSlt
	if op.UnsignedCmp() {
		below = arith.CmpIPredicateUlt
	}
	f.SetEnd(header)
	inRange := arith.NewCmpIOp(f.Builder, below, counter, op.UpperBound()).Result()
	cf.NewCondBranchOp(f.Builder, inRange, nil, carried, body, rest)

	yielded := f.reopen(body)
	next := slices.Concat([]*ir.Value{arith.NewAddIOp(f.Builder, counter, op.Step()).Result()}, yielded)
	width := ir.BitWidth(counter.Type())
	if counter.Type() == ir.Index {
		width = narrowestIndex
	}
	if !counting.MayWrap(ir.Mixed{Value: op.UpperBound()}, ir.Mixed{Value: op.Step()}, width) {
		keepAnnotations(op.Op, cf.NewBranchOp(f.Builder, next, header).Op)
		return
	}
	// The distance to the bound always fits, as an unsigned number.
	left := arith.NewSubIOp(f.Builder, op.UpperBound(), counter).Result()
	hasRoom := arith.NewCmpIOp(f.Builder, arith.CmpIPredicateUlt, op.Step(), left).Result()
	keepAnnotations(op.Op, cf.NewCondBranchOp(f.Builder, hasRoom, next, yielded, header, rest).Op)
}

// keepAnnotations gives the branch that closes a loop the attributes by which LLVM is told how to optimize it.
func keepAnnotations(loop, branch *ir.Op) {
	for _, a := range loop.DiscardableAttrs() {
		if strings.HasPrefix(a.Value.String(), "#llvm.") {
			branch.SetAttr(a.Name, a.Value)
		}
	}
}

// grid is a nest of loops that share one body.
type grid struct{ from, to, step []*ir.Value }

// nest builds an scf.for for each dimension, in a new block that leads to rest. They are flattened in their turn.
func (f *flattener) nest(g grid, inits []*ir.Value, rest *ir.Block, body func(at, carried []*ir.Value) []*ir.Value) {
	block := ir.NewBlock()
	f.adopt(block, rest)
	cf.NewBranchOp(f.Builder, nil, block)
	f.SetEnd(block)
	var build func(at, carried []*ir.Value) []*ir.Value
	build = func(at, carried []*ir.Value) []*ir.Value {
		d := len(at)
		if d == len(g.step) {
			return body(at, carried)
		}
		return scf.For(f.Builder, g.from[d], g.to[d], g.step[d], carried, func(i *ir.Value, in []*ir.Value) []*ir.Value {
			return build(append(at, i), in)
		}).Results()
	}
	cf.NewBranchOp(f.Builder, build(nil, inits), rest)
}

func (f *flattener) parallelLoop(op scf.ParallelOp, rest *ir.Block) {
	g := grid{op.LowerBound(), op.UpperBound(), op.Step()}
	f.nest(g, op.InitVals(), rest, func(at, sums []*ir.Value) []*ir.Value {
		reduce := op.Body().Last()
		f.Inline(op.Body(), at...)
		for i, combiner := range reduce.Regions() {
			end := combiner.Entry().Last()
			f.Inline(combiner.Entry(), sums[i], reduce.Operand(i))
			sums[i] = end.Operand(0)
			f.Erase(end)
		}
		f.Erase(reduce)
		return sums
	})
}

func (f *flattener) forallLoop(op scf.ForallOp, rest *ir.Block) {
	values := func(list []ir.Mixed) (values []*ir.Value) {
		for _, m := range list {
			values = append(values, arith.IndexValue(f.Builder, m))
		}
		return values
	}
	from, to, step := op.Bounds()
	f.nest(grid{values(from), values(to), values(step)}, nil, rest, func(at, _ []*ir.Value) []*ir.Value {
		f.Erase(op.Body().Last())
		f.Inline(op.Body(), at...)
		return nil
	})
}

// hoistAllocas moves to the start of entry each alloca of static size that runs at most once when block does.
// A loop frees its allocas after each iteration, but blocks do not, so all iterations must share one.
func hoistAllocas(block, entry *ir.Block) {
	for op := range block.Ops() {
		switch op.View().(type) {
		case memref.AllocaOp:
			if op.NumOperands() == 0 {
				entry.Insert(op, entry.First())
			}
		case scf.IfOp, scf.IndexSwitchOp, scf.ExecuteRegionOp:
			for _, region := range op.Regions() {
				if region.Entry() != nil {
					hoistAllocas(region.Entry(), entry)
				}
			}
		}
	}
}
