package memref

import (
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// Origin returns the memref that v is a reinterpret_cast of, a cast of with the same element type,
// or a subview of at offset zero. Otherwise it returns nil. To a reinterpret_cast, the two are alike.
func Origin(v *ir.Value) *ir.Value {
	switch op := v.Def().View().(type) {
	case ReinterpretCastOp:
		return op.Source()
	case CastOp:
		if op.SourceType().Elem() == op.DestType().Elem() {
			return op.Source()
		}
	case SubViewOp:
		if shapes.AllAre(WindowOf(op).Offsets, 0) {
			return op.Source()
		}
	}
	return nil
}

// reinterpret_cast(view of x) -> reinterpret_cast(x); reinterpret_cast(x) -> x, if its type states the same view
func (op ReinterpretCastOp) fold() ir.Mixed {
	if origin := Origin(op.Source()); origin != nil {
		op.SetSource(origin)
		return uses.InPlace(op.Op, true)
	}
	if op.Source().Type() == op.Result().Type() && shapes.IsStatic(factsOf(op.ResultType())) {
		return ir.Mixed{Value: op.Source()}
	}
	return ir.Mixed{}
}

func (ReinterpretCastOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("reinterpret-cast-of-constants", reinterpretOfConstants)}
}

// reassembles reports whether view, a reinterpret_cast of the base buffer that an extract_strided_metadata gives,
// has the offset, sizes and strides of the memref that was taken apart.
func reassembles(base, view *ir.Value) bool {
	parts, _ := ir.As[ExtractStridedMetadataOp](base.Def())
	cast, _ := ir.As[ReinterpretCastOp](view.Def())
	given, numbers := shapes.WindowOf(cast).Entries(), parts.numbers()
	if len(given) != len(numbers) || !canCast(parts.SourceType(), view.Type()) {
		return false
	}
	for i, n := range given {
		if !shapes.Same(n, numbers[i]) && n.Value != parts.Op.Result(i+1) {
			return false
		}
	}
	return true
}

// reinterpret_cast(x, constants) -> cast(reinterpret_cast(x) with them in its type)
func reinterpretOfConstants(b *ir.Builder, op ReinterpretCastOp) bool {
	w, changed := shapes.ConstantWindow(op)
	if !changed {
		return false
	}
	args := ReinterpretCastOpArgs{Source: op.Source()}
	args.StaticOffsets, args.Offsets = ir.SplitMixed(w.Offsets)
	args.StaticSizes, args.Sizes = ir.SplitMixed(w.Sizes)
	args.StaticStrides, args.Strides = ir.SplitMixed(w.Strides)
	args.Result = stridedLike(op.ResultType(), args.StaticSizes, args.StaticStrides, args.StaticOffsets[0])
	return replaceIfCastable(b, op.Op, args.Result, func() *ir.Value { return args.Build(b).Result() })
}

func (SubViewOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("subview-of-everything", subViewOfEverything),
		ir.NewPattern("subview-of-constants", subViewOfConstants),
		ir.NewPattern("subview-of-cast", subViewOfCast),
	}
}

// subview(x) -> cast(x), if it covers all of x
func subViewOfEverything(b *ir.Builder, op SubViewOp) bool {
	w := WindowOf(op)
	if op.ResultType().Rank() != len(w.Sizes) || !shapes.AllAre(w.Offsets, 0) || !shapes.AllAre(w.Strides, 1) {
		return false
	}
	for dim, size := range w.Sizes {
		if !shapes.Same(size, SizeOf(op.Source(), dim)) {
			return false
		}
	}
	return replaceIfCastable(b, op.Op, op.SourceType(), op.Source)
}

// subview(x, constants) -> cast(subview(x) with them in its type)
func subViewOfConstants(b *ir.Builder, op SubViewOp) bool {
	w, changed := shapes.ConstantWindow(op)
	if !changed {
		return false
	}
	return rebuildSubView(b, op, op.Source(), Window(w))
}

// subview(cast(x)) -> cast(subview(x)), if the cast only forgets
func subViewOfCast(b *ir.Builder, op SubViewOp) bool {
	source := sharper(op.Source())
	return source != nil && rebuildSubView(b, op, source, WindowOf(op))
}

func rebuildSubView(b *ir.Builder, op SubViewOp, source *ir.Value, w Window) bool {
	if !w.FitsIn(shapeOf(source)) {
		return b.Decline("the window would be out of the bounds of '%s'", source.Type())
	}
	args := w.subViewArgs(source, op.KeptDims())
	return replaceIfCastable(b, op.Op, args.Result, func() *ir.Value { return args.Build(b).Result() })
}

// transpose(x) -> x, if it moves nothing; transpose(transpose(x)) -> transpose(x)
func (op TransposeOp) fold() ir.Mixed {
	if op.Permutation().IsIdentity() && op.InType() == op.ResultType() {
		return ir.Mixed{Value: op.In()}
	}
	inner, ok := ir.As[TransposeOp](op.In().Def())
	if ok {
		order := shapes.Pick(inner.Permutation().Results(), op.Order())
		op.SetPermutation(ir.NewAffineMap(op.InType().Rank(), 0, order...))
		op.SetIn(inner.In())
	}
	return uses.InPlace(op.Op, ok)
}

// view(x, 0) -> x, if it has x's static type; view(cast(x)) -> view(x)
func (op ViewOp) fold() ir.Mixed {
	shift := ir.Mixed{Value: op.ByteShift()}
	if op.SourceType() == op.ResultType() && len(op.Sizes()) == 0 && shift.Is(0) {
		return ir.Mixed{Value: op.Source()}
	}
	if !isRowMajor(Uncast(op.Source()).Type().(*ir.MemRefType)) {
		return ir.Mixed{}
	}
	return uses.InPlace(op.Op, foldCasts(op.Op, 0))
}

// view(x, constant sizes) -> cast(view(x) with them in its type)
func (op ViewOp) canonicalize(b *ir.Builder) bool { return fixSizes(b, op.Op, 2, op.Sizes()) }
