package affine

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// Identity returns the formula whose results are these numbers and values.
func Identity(values ...ir.Mixed) Formula {
	var in inputs
	results := make([]*ir.AffineExpr, len(values))
	for i, v := range values {
		results[i] = in.term(v, ir.AffineDim)
	}
	return in.formula(results...)
}

// At is Identity for values alone, such as the counters of a nest.
func At(indices ...*ir.Value) Formula {
	return Identity(ir.JoinMixed(slices.Repeat([]int64{ir.Dynamic}, len(indices)), indices)...)
}

// Apply returns the value of each result of f. It takes in the affine.apply ops that define the operands, and builds
// an op only for a result that is not one of them. So do the other builders here.
func Apply(b *ir.Builder, f Formula) []*ir.Value {
	f = simplified(b.Block(), f)
	values := make([]*ir.Value, len(f.Results))
	for i, e := range f.Results {
		values[i] = arith.IndexValue(b, applied(b, f.with(e).trimmed()))
	}
	return values
}

// applied returns the value of a formula that has one result.
func applied(b *ir.Builder, f Formula) ir.Mixed {
	if plain := f.plain(); !plain.IsNone() {
		return plain
	}
	return ir.Mixed{Value: NewApplyOp(b, f.Map(), f.Operands()...).Result()}
}

// Load builds an op that reads an element.
func Load(b *ir.Builder, memref *ir.Value, at Formula) *ir.Value {
	at = simplified(b.Block(), at)
	return NewLoadOp(b, memref, at.Operands(), at.Map()).Result()
}

// Store builds an op that writes an element.
func Store(b *ir.Builder, value, memref *ir.Value, at Formula) StoreOp {
	at = simplified(b.Block(), at)
	return NewStoreOp(b, value, memref, at.Operands(), at.Map())
}

// For builds a loop from the greatest result of from to the least of to. body runs with b inside the loop, and returns
// the values to carry on.
func For(
	b *ir.Builder, from, to Formula, step int64, inits []*ir.Value,
	body func(i *ir.Value, carried []*ir.Value) []*ir.Value,
) ForOp {
	from, to = simplifiedExtreme(b.Block(), from, greatest), simplifiedExtreme(b.Block(), to, least)
	types := ir.TypesOf(inits)
	block := ir.NewBlock(slices.Concat([]ir.Type{ir.Index}, types)...)
	op := ForOpArgs{
		Results: types, Inits: inits, Step: step, Region: ir.NewRegion(block),
		LowerBoundMap: from.Map(), LowerBoundOperands: from.Operands(),
		UpperBoundMap: to.Map(), UpperBoundOperands: to.Operands(),
	}.Build(b)
	b.In(block, func() { NewYieldOp(b, body(op.InductionVar(), slices.Clone(op.IterArgs()))...) })
	return op
}

// Nest builds a loop from 0 to each size, the first outermost. body runs with b inside the innermost.
func Nest(b *ir.Builder, sizes []ir.Mixed, body func(counters []*ir.Value)) {
	nest(b, sizes, nil, body)
}

func nest(b *ir.Builder, sizes []ir.Mixed, counters []*ir.Value, body func(counters []*ir.Value)) {
	if len(sizes) == 0 {
		body(counters)
		return
	}
	For(b, Identity(ir.Static(0)), Identity(sizes[0]), 1, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		nest(b, sizes[1:], append(counters, i), body)
		return nil
	})
}

// If builds a conditional on whether the operands, dimensions first, are in a set. Each function runs with b inside its
// region, and returns the values to yield. otherwise may be nil if there are no results.
func If(
	b *ir.Builder, set *ir.IntegerSetAttr, operands []*ir.Value, results []ir.Type, then, otherwise func() []*ir.Value,
) IfOp {
	op := NewIfOp(b, results, operands, set)
	b.In(op.ThenRegion().AddBlock(), func() { NewYieldOp(b, then()...) })
	if otherwise != nil {
		b.In(op.ElseRegion().AddBlock(), func() { NewYieldOp(b, otherwise()...) })
	}
	return op
}
