package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// mayCrop reports whether an amount is known to be negative. That has no meaning, so no rewrite relies on it.
func (op PadOp) mayCrop() bool {
	return slices.ContainsFunc(slices.Concat(op.Padding()), func(m ir.Mixed) bool {
		n, ok := m.Int()
		return ok && n < 0
	})
}

// pad(x) -> x, if it keeps a static type
func (op PadOp) fold() ir.Mixed {
	if op.Nofold() || op.SourceType() != op.ResultType() || !shapes.IsStatic(shapeOf(op.Source())) || op.mayCrop() {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: op.Source()}
}

func (PadOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("pad-by-nothing", padByNothing),
		ir.NewPattern("sharpen-pad", sharpenPad),
		ir.NewPattern("pad-of-pad", padOfPad),
		ir.NewPattern("pad-of-padded-slice", padOfPaddedSlice),
	}
}

// pad(x) by zeros -> cast(x)
func padByNothing(b *ir.Builder, op PadOp) bool {
	return !op.Nofold() && shapes.AllAre(slices.Concat(op.Padding()), 0) && replaceWithCast(b, op.Op, op.Source())
}

// pad(cast(x), constants) -> cast(pad(x) with static amounts)
func sharpenPad(b *ir.Builder, op PadOp) bool {
	low, high := op.Padding()
	low, high = shapes.Constified(low, shapes.IsNotNegative), shapes.Constified(high, shapes.IsNotNegative)
	source := Uncast(op.Source())
	if source == op.Source() && slices.Equal(slices.Concat(low, high), slices.Concat(op.Padding())) {
		return false
	}
	amounts, _ := ir.SplitMixed(slices.Concat(low, high))
	shape, ok := op.shapeWith(shapeOf(source), amounts)
	if !ok {
		return b.Decline("the sizes do not add up to those of '%s'", op.ResultType())
	}
	return op.change(b, source, low, high, shape)
}

// shapeWith returns the shape that the result would have with another source and amounts, if that is a valid one.
// The amounts are the low ones and then the high ones.
func (op PadOp) shapeWith(source, amounts []int64) ([]int64, bool) {
	low, high := amounts[:len(source)], amounts[len(source):]
	shape, ok := merged(paddedShape(source, low, high), op.ResultType().Shape())
	return shape, ok && !slices.ContainsFunc(shape, isNegative)
}

func (op PadOp) change(b *ir.Builder, source *ir.Value, low, high []ir.Mixed, shape []int64) bool {
	op.SetSource(source)
	static, dynamic := ir.SplitMixed(low)
	op.SetStaticLow(static)
	op.SetLow(dynamic)
	static, dynamic = ir.SplitMixed(high)
	op.SetStaticHigh(static)
	op.SetHigh(dynamic)
	return changedTo(b, op.Op, shape)
}

// canAbsorb reports whether op may add the elements that inner does, because both add one value throughout.
func (op PadOp) canAbsorb(inner PadOp) bool {
	if inner.Nofold() || op.mayCrop() || inner.mayCrop() || hasEffects(op.Op) || hasEffects(inner.Op) {
		return false
	}
	// A value that both yield is defined outside both.
	return sameValue(yielded(op.Region()), yielded(inner.Region()))
}

// absorb makes op pad another source, by its own amounts and those of inner. source builds it, with this shape.
func (op PadOp) absorb(b *ir.Builder, inner PadOp, shape []int64, source func() *ir.Value) bool {
	outerAmounts, innerAmounts := slices.Concat(op.Padding()), slices.Concat(inner.Padding())
	amounts, static := make([]ir.Mixed, len(outerAmounts)), make([]int64, len(outerAmounts))
	for i := range amounts {
		amounts[i], static[i] = sum(outerAmounts[i], innerAmounts[i]), ir.Dynamic
		if amounts[i].Attr != nil {
			static[i], _ = amounts[i].Int()
		}
	}
	padded, ok := op.shapeWith(shape, static)
	if !ok {
		return b.Decline("the sizes do not add up to those of '%s'", op.ResultType())
	}
	if slices.ContainsFunc(amounts, ir.Mixed.IsNone) && uses.IsDisplaced(b.Context, "affine") {
		return b.Decline("the sum would need the library's affine dialect, and this tool has its own")
	}
	for i, amount := range amounts {
		if amount.IsNone() {
			amounts[i].Value = buildSum(b, outerAmounts[i], innerAmounts[i])
		}
	}
	return op.change(b, source(), amounts[:len(shape)], amounts[len(shape):], padded)
}

// sum returns x + y, if it takes no op to compute.
func sum(x, y ir.Mixed) ir.Mixed {
	m, isM := x.Int()
	n, isN := y.Int()
	switch {
	case x.Is(0):
		return y
	case y.Is(0):
		return x
	case isM && isN && shapes.Plus(m, n) != ir.Dynamic:
		return ir.Static(m + n)
	}
	return ir.Mixed{}
}

func buildSum(b *ir.Builder, x, y ir.Mixed) *ir.Value {
	var operands []*ir.Value
	term := func(m ir.Mixed) *ir.AffineExpr {
		if n, ok := m.Int(); ok {
			return ir.NewAffineLeaf(ir.AffineConstant, n)
		}
		operands = append(operands, m.Value)
		return ir.NewAffineLeaf(ir.AffineSymbol, int64(len(operands)-1))
	}
	total := ir.NewAffineBinary(ir.AffineAdd, term(x), term(y))
	return affine.NewApplyOp(b, ir.NewAffineMap(0, len(operands), total), operands...).Result()
}

// pad(pad(x)) -> pad(x), if both add the same value
func padOfPad(b *ir.Builder, op PadOp) bool {
	inner, ok := ir.As[PadOp](op.Source().Def())
	if !ok || inner.Source() == inner.Result() || op.Nofold() || !op.canAbsorb(inner) {
		return false
	}
	return op.absorb(b, inner, shapeOf(inner.Source()), inner.Source)
}

// pad(extract_slice(pad(extract_slice(x)))) -> pad(extract_slice(x)), as tiling one dimension and then another leaves
//
// The second slice must take all of each dimension that the first pad lengthens. In the other dimensions that pad
// changes nothing, so the second slice can come before it, where it joins the first.
func padOfPaddedSlice(b *ir.Builder, op PadOp) bool {
	second, ok := ir.As[ExtractSliceOp](op.Source().Def())
	if !ok {
		return false
	}
	inner, ok := ir.As[PadOp](second.Source().Def())
	if !ok || !op.canAbsorb(inner) {
		return false
	}
	first, ok := ir.As[ExtractSliceOp](inner.Source().Def())
	if !ok || !first.isBlock() || !second.isBlock() {
		return b.Decline("it needs two slices that have strides of 1 and keep their rank")
	}
	w, cut := WindowOf(first), WindowOf(second)
	low, high := inner.Padding()
	for dim := range low {
		if low[dim].Is(0) && high[dim].Is(0) {
			w.Offsets[dim], w.Sizes[dim] = sum(w.Offsets[dim], cut.Offsets[dim]), cut.Sizes[dim]
		} else if !cut.Offsets[dim].Is(0) || !isSizeOf(cut.Sizes[dim], inner.Result(), dim) {
			return b.Decline("the slice may cut the padding of dimension %d", dim)
		}
	}
	if slices.ContainsFunc(w.Offsets, ir.Mixed.IsNone) || !w.fitsIn(first.Source()) {
		return b.Decline("the two slices do not make one")
	}
	all := shapes.AllDims(len(low))
	return op.absorb(b, inner, w.shape(all), func() *ir.Value { return w.Extract(b, first.Source(), all).Result() })
}

// isBlock reports whether the slice has strides of 1, and all the dimensions of its source.
func (op ExtractSliceOp) isBlock() bool {
	return op.ResultType().Rank() == op.SourceType().Rank() && shapes.AllAre(WindowOf(op).Strides, 1)
}
