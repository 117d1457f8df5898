package memref

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// Window is the offsets, sizes and strides of a subview or a reinterpret_cast.
type Window struct {
	Offsets, Sizes, Strides []ir.Mixed
}

// WindowOf returns the lists of an op, each with its static and dynamic entries merged.
func WindowOf(op ir.Sliced) Window { return Window(shapes.WindowOf(op)) }

// SubView builds the subview of source through w, which keeps the dimensions listed.
func (w Window) SubView(b *ir.Builder, source *ir.Value, kept []int) SubViewOp {
	return w.subViewArgs(source, kept).Build(b)
}

func (w Window) subViewArgs(source *ir.Value, kept []int) SubViewOpArgs {
	args := SubViewOpArgs{Source: source}
	args.StaticOffsets, args.Offsets = ir.SplitMixed(w.Offsets)
	args.StaticSizes, args.Sizes = ir.SplitMixed(w.Sizes)
	args.StaticStrides, args.Strides = ir.SplitMixed(w.Strides)
	full := subViewType(source.Type().(*ir.MemRefType), args.StaticOffsets, args.StaticSizes, args.StaticStrides)
	args.Result = withDims(full, kept)
	return args
}

// FitsIn reports whether w lies within a memref of this shape, as far as its attributes tell.
func (w Window) FitsIn(shape []int64) bool { return shapes.Window(w).FitsIn(shape) }

// subViewType returns the type of a subview that drops no dimension.
func subViewType(source *ir.MemRefType, offsets, sizes, steps []int64) *ir.MemRefType {
	sourceStrides, offset, _ := source.Strides()
	strides := make([]int64, len(sizes))
	for i, stride := range sourceStrides {
		offset = shapes.Plus(offset, shapes.Times(offsets[i], stride))
		strides[i] = shapes.Times(steps[i], stride)
	}
	return stridedLike(source, sizes, strides, offset)
}

// withDims returns the strided type that has these dimensions of t, in this order.
func withDims(t *ir.MemRefType, dims []int) *ir.MemRefType {
	strides, offset, _ := t.Strides()
	return stridedLike(t, shapes.Pick(t.Shape(), dims), shapes.Pick(strides, dims), offset)
}

// ViewSource implements ir.ViewLike.
func (op SubViewOp) ViewSource() *ir.Value { return op.Source() }

func (op SubViewOp) fullType() *ir.MemRefType {
	return subViewType(op.SourceType(), op.StaticOffsets(), op.StaticSizes(), op.StaticStrides())
}

// KeptDims returns, for each dimension of the result, the source's dimension that it walks.
func (op SubViewOp) KeptDims() []int {
	kept, _ := matchDims(op.fullType(), op.ResultType())
	return kept
}

// DroppedDims reports, for each dimension of the source, whether the result leaves it out.
func (op SubViewOp) DroppedDims() []bool {
	dropped := slices.Repeat([]bool{true}, op.SourceType().Rank())
	for _, dim := range op.KeptDims() {
		dropped[dim] = false
	}
	return dropped
}

// matchDims finds the dimensions of reduced among those of full, by size and stride, and reports
// whether all are found and the rest have size 1. Where two would do, both have size 1 and the
// choice does not matter.
func matchDims(full, reduced *ir.MemRefType) (kept []int, ok bool) {
	fullStrides, _, _ := full.Strides()
	strides, _, _ := reduced.Strides()
	for i, size := range full.Shape() {
		next := len(kept)
		if next < reduced.Rank() && reduced.Shape()[next] == size && strides[next] == fullStrides[i] {
			kept = append(kept, i)
		} else if size != 1 {
			return nil, false
		}
	}
	return kept, len(kept) == reduced.Rank()
}

func (op SubViewOp) verify(*ir.Verifier) error {
	source := op.SourceType()
	offsets, sizes := len(op.StaticOffsets()), len(op.StaticSizes())
	if offsets != source.Rank() || sizes != source.Rank() {
		return fmt.Errorf("has %d offsets and %d sizes for a source of rank %d", offsets, sizes, source.Rank())
	}
	full := op.fullType()
	if kept, ok := matchDims(full, op.ResultType()); !ok || !equivalent(withDims(full, kept), op.ResultType()) {
		return fmt.Errorf("must give '%s', or that less some dimensions of size 1, but gives '%s'", full, op.ResultType())
	}
	return shapes.VerifyBounds(source.Shape(), op.StaticOffsets(), op.StaticSizes(), op.StaticStrides())
}
