package spirv

// A shader's control flow must stay structured, so a return cannot simply become a branch to what follows the call.
// Instead the callee's blocks go into a switch that has only a default, and each return breaks out of that. A return
// inside a selection or a loop can only break out of that construct. So the construct gets more results, which say
// whether it was left by a return, and with what value. What follows it then breaks in turn:
//
//	selection {                           %done, %r = selection {
//	  BranchConditional %c, ^a, ^m          BranchConditional %c, ^a, ^m(false, undef)
//	^a:                                   ^a:
//	  ReturnValue %x               ->       Branch ^m(true, %x)
//	^m:                                   ^m(%d, %v):
//	  merge                                 merge %d, %v
//	}                                     }
//	...                                   BranchConditional %done, ^end(%r), ^rest
//	                                    ^rest:
//	                                      ...

import (
	"slices"

	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// straighten makes a copy of a function's body one block that ends in a return.
func straighten(body *ir.Region, results []ir.Type) {
	entry := body.Entry()
	loc := entry.Last().Loc()
	first := entry.Split(entry.First())
	inner := ir.NewRegion(ir.NewBlock())
	for entry.Next() != nil {
		inner.Insert(entry.Next(), nil)
	}
	end := ir.NewBlock(results...)
	leadExitsTo(inner, results, func() (*ir.Block, []*ir.Value) { return end, nil })
	inner.Insert(end, nil)
	b := ir.AtEnd(entry)
	b.Loc = loc
	zero := NewConstantOp(b, ir.I32, ir.NewInt(ir.I32, 0)).Constant()
	b.In(inner.Entry(), func() { NewSwitchOp(b, zero, nil, nil, first, nil) })
	b.In(end, func() { NewMergeOp(b, end.Args()...) })
	whole := SelectionOpArgs{Results: results, Body: inner}.Build(b)
	if len(results) == 0 {
		NewReturnOp(b)
	} else {
		NewReturnValueOp(b, whole.Op.Result(0))
	}
}

// leadExitsTo replaces each way in which a region leaves its function by a branch. target gives the block for that,
// and the values to pass before the function's results. It is called only if there is such a way.
func leadExitsTo(region *ir.Region, results []ir.Type, target func() (*ir.Block, []*ir.Value)) {
	for _, block := range slices.Collect(region.Blocks()) {
		for op := block.Last(); op != nil; {
			before, b := op.Prev(), ir.Before(op)
			if isExit(op) {
				given := op.Operands()
				if !slices.Equal(ir.TypesOf(given), results) {
					given = undefined(b, results)
				}
				to, leading := target()
				NewBranchOp(b, slices.Concat(leading, given), to)
				op.Erase()
			} else if done, given := reportExits(op, results); done != nil {
				rest := block.Split(done.Def().Next())
				to, leading := target()
				b.SetEnd(block)
				NewBranchConditionalOp(b, done, slices.Concat(leading, given), nil, to, rest)
			}
			op = before
		}
	}
}

func undefined(b *ir.Builder, types []ir.Type) (values []*ir.Value) {
	for _, t := range types {
		values = append(values, NewUndefOp(b, t).Result())
	}
	return values
}

// dominatesExits reports whether a value that a construct yields is at hand in each block that may leave it.
func dominatesExits(construct *ir.Op, v *ir.Value) bool {
	body := construct.Region(0)
	isInLoopHeader := ir.Is[LoopOp](construct) && v.Block() == body.Entry().Next()
	return v.Block().Region() != body || v.Block() == body.Entry() || isInLoopHeader
}

// reportExits replaces a construct that may leave its function by one that ends instead. That has more results: done,
// which says whether the function is to return, and the values that it is to give. For any other op, done is nil.
func reportExits(op *ir.Op, results []ir.Type) (done *ir.Value, given []*ir.Value) {
	if !isConstruct(op) || op.Region(0).Entry() == nil {
		return nil, nil
	}
	b, body := ir.Before(op), op.Region(0)
	var leading []*ir.Value
	leadExitsTo(body, results, func() (*ir.Block, []*ir.Value) {
		if leading == nil {
			leading = widenMerge(b, op, results)
		}
		return body.Last(), leading
	})
	if leading == nil {
		return nil, nil
	}
	d := b.Draft(op.Info())
	d.Results(body.Last().First().OperandTypes())
	for _, a := range op.Attrs() {
		d.Attr(a.Name, a.Value)
	}
	d.Regions(body)
	wider, n := b.Create(d).Results(), op.NumResults()
	b.Replace(op, wider[:n]...)
	return wider[n], wider[n+1:]
}

// widenMerge makes a construct's merge block take and yield a flag and the function's results. It returns what an exit
// passes to that block before those results.
func widenMerge(b *ir.Builder, op *ir.Op, results []ir.Type) (leading []*ir.Value) {
	merge := op.Region(0).Last()
	yield, old := merge.First(), slices.Clone(merge.Args())
	var passed []*ir.Value // What the merge yields, and an exit does not have.
	for i, v := range yield.Operands() {
		if !dominatesExits(op, v) {
			passed = append(passed, v)
			yield.SetOperand(i, merge.AddArg(v.Type(), v.Loc()))
		}
	}
	yielded := yield.Operands()
	for _, t := range slices.Concat([]ir.Type{ir.I1}, results) {
		yielded = append(yielded, merge.AddArg(t, op.Loc()))
	}
	yield.SetOperands(yielded...)
	flag := func(value bool) *ir.Value { return NewConstantOp(b, ir.I1, ir.NewBool(value)).Constant() }
	notDone := append([]*ir.Value{flag(false)}, undefined(b, results)...)
	isSeen := map[*ir.Op]bool{}
	for _, from := range slices.Clone(merge.Branches()) {
		if isSeen[from] {
			continue
		}
		isSeen[from] = true
		branch := from.View().(ir.Branch)
		lists := make([][]*ir.Value, len(from.Successors()))
		for i, to := range from.Successors() {
			lists[i] = branch.SuccessorOperands(i)
			if to != merge {
				continue
			}
			values := slices.Clone(passed)
			for j, v := range values {
				if v.Block() == merge {
					values[j] = lists[i][v.Index()]
				}
			}
			lists[i] = append(values, notDone...)
		}
		uses.SetSuccessorOperands(branch, lists)
	}
	merge.EraseArgs(func(arg *ir.Value) bool { return arg.Index() < len(old) })
	return append(undefined(b, ir.TypesOf(passed)), flag(true))
}
