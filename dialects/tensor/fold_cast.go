package tensor

// Rewrites that learn a size keep the type that the users see. They give the op a sharper result type, and cast that
// back. Each user that can then takes the cast's source instead, and does the same.

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// Uncast returns the source of the tensor.cast that defines v, if that cast only forgets sizes. Otherwise it returns v.
func Uncast(v *ir.Value) *ir.Value {
	if cast, ok := ir.As[CastOp](v.Def()); ok && isSharper(cast.SourceType(), cast.DestType()) {
		return cast.Source()
	}
	return v
}

// isSharper reports whether two types are ranked tensors that differ at most in sizes that only the first states.
func isSharper(a, b ir.Type) bool {
	x, isRankedX := a.(*ir.TensorType)
	y, isRankedY := b.(*ir.TensorType)
	return isRankedX && isRankedY && x.Encoding() == y.Encoding() && saysAllOf(x.Shape(), y.Shape())
}

// merged returns the shape that has the static sizes of two of the same rank, unless they disagree.
func merged(a, b []int64) ([]int64, bool) {
	both := slices.Clone(a)
	for dim, size := range b {
		if !shapes.MayEqual(a[dim], size) {
			return nil, false
		}
		if size != ir.Dynamic {
			both[dim] = size
		}
	}
	return both, true
}

func castTo(b *ir.Builder, t ir.Type, v *ir.Value) *ir.Value {
	if v.Type() == t {
		return v
	}
	return NewCastOp(b, t, v).Dest()
}

// replaceWithCast replaces op by v, cast to the type of op's result if it has another.
func replaceWithCast(b *ir.Builder, op *ir.Op, v *ir.Value) bool {
	if v.Def() == op { // A graph region allows cycles.
		return false
	}
	if !canCast(v.Type(), op.Result(0).Type()) {
		return b.Decline("'%s' cannot be cast to '%s'", v.Type(), op.Result(0).Type())
	}
	return b.Replace(op, castTo(b, op.Result(0).Type(), v))
}

// retype gives v another shape. Its users get a cast of it to the old one, which is built at b's insertion point.
func retype(b *ir.Builder, v *ir.Value, shape []int64) {
	old, uses := typeOf(v), slices.Collect(v.Uses())
	v.SetType(shapes.WithShape(old, shape))
	if v.Type() == old || len(uses) == 0 {
		return
	}
	cast := castTo(b, old, v)
	for _, use := range uses {
		use.Set(cast)
		b.Changed(use.Op())
	}
}

// changedTo ends a pattern that has changed op in place, so that its result now has this shape. It returns true.
func changedTo(b *ir.Builder, op *ir.Op, shape []int64) bool {
	b.SetAfter(op)
	retype(b, op.Result(0), shape)
	b.Changed(op)
	return true
}

// foldOperand is the fold that makes v operand i of op. In a graph region, v may be no step forward.
func foldOperand(op *ir.Op, i int, v *ir.Value) ir.Mixed {
	if v == op.Operand(i) || v.Def() == op {
		return ir.Mixed{}
	}
	op.SetOperand(i, v)
	return ir.Mixed{Value: op.Result(0)}
}

// skipConversion is the fold of op(inner(x)) to x or op(x), where both may cast. It keeps what inner alone asserts.
func skipConversion(op, inner *ir.Op) ir.Mixed {
	source, middle, result := inner.Operand(0), op.Operand(0), op.Result(0)
	if !ir.CompatibleShapes(source.Type(), result.Type()) {
		return ir.Mixed{}
	}
	if source.Type() == result.Type() {
		return ir.Mixed{Value: source}
	}
	hasRank := func(v *ir.Value) bool { return v.Type().(ir.ShapedType).HasRank() }
	for dim, size := range shapeOf(middle) {
		states := func(v *ir.Value) bool { return hasRank(v) && shapeOf(v)[dim] == size }
		if size != ir.Dynamic && !states(source) && !states(result) {
			return ir.Mixed{}
		}
	}
	return foldOperand(op, 0, source)
}

// cast(cast(x)) -> x, or cast(x)
func (op CastOp) fold() ir.Mixed {
	if inner := op.Source().Def(); ir.Is[CastOp](inner) {
		return skipConversion(op.Op, inner)
	}
	return ir.Mixed{}
}

// bitcast(bitcast(x)) -> x, or bitcast(x)
func (op BitcastOp) fold() ir.Mixed {
	inner, ok := ir.As[BitcastOp](op.Source().Def())
	if !ok || !canBitcast(inner.SourceType(), op.DestType()) {
		return ir.Mixed{}
	}
	return foldOperand(op.Op, 0, inner.Source())
}

func (CastOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("cast-of-empty", castOfEmpty),
		ir.NewPattern("cast-of-slice", castOfSlice),
		ir.NewPattern("cast-of-pad", castOfPad),
		ir.NewPattern("cast-into-for", castIntoFor),
		ir.NewPattern("cast-into-forall", castIntoForall),
	}
}

// assertsSizes reports whether the cast does nothing but make sizes static.
func (op CastOp) assertsSizes() bool {
	return op.DestType() != op.SourceType() && isSharper(op.DestType(), op.SourceType())
}

// withStatic returns sizes with the static sizes of a shape in their places.
func withStatic(sizes []ir.Mixed, shape []int64) []ir.Mixed {
	sizes = slices.Clone(sizes)
	for dim, size := range shape {
		if size != ir.Dynamic {
			sizes[dim] = ir.Static(size)
		}
	}
	return sizes
}

// cast(empty(sizes)) -> empty(the sizes that stay dynamic)
func castOfEmpty(b *ir.Builder, op CastOp) bool {
	empty, ok := ir.As[EmptyOp](op.Source().Def())
	if !ok || !op.assertsSizes() {
		return false
	}
	sizes := ir.JoinMixed(empty.ResultType().Shape(), empty.DynamicSizes())
	_, dynamic := ir.SplitMixed(withStatic(sizes, op.DestType().Shape()))
	return b.Replace(op, NewEmptyOp(b, op.DestType(), dynamic...).Result())
}

// cast(extract_slice(x)) -> extract_slice(x) with the sizes that the cast asserts
func castOfSlice(b *ir.Builder, op CastOp) bool {
	slice, ok := ir.As[ExtractSliceOp](op.Source().Def())
	if !ok || !op.assertsSizes() {
		return false
	}
	w, ok := WindowOf(slice).withShape(slice.KeptDims(), op.DestType().Shape())
	if !ok || !w.fitsIn(slice.Source()) {
		return b.Decline("the slice cannot have the sizes of '%s'", op.DestType())
	}
	return b.Replace(op, w.extractAs(b, op.DestType(), slice.Source()).Result())
}

// cast(pad(x)) -> pad(x) with the sizes that the cast asserts
func castOfPad(b *ir.Builder, op CastOp) bool {
	pad, ok := ir.As[PadOp](op.Source().Def())
	if !ok || !op.assertsSizes() {
		return false
	}
	if !pad.Result().HasOneUse() || pad.Op.Block() != op.Op.Block() || hasEffects(pad.Op) {
		return b.Decline("the pad cannot move to where its sizes are asserted")
	}
	b.Insert(pad.Op)
	pad.Result().SetType(op.DestType())
	return b.Replace(op, pad.Result())
}

// hasEffects reports whether op or an op inside it may touch memory.
func hasEffects(op *ir.Op) bool {
	for inner := range op.Walk() {
		if effects, known := inner.Effects(); !known || len(effects) > 0 {
			return true
		}
	}
	return false
}
