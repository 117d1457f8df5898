package tensor

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// Window is the offsets, sizes and strides of a slice.
type Window struct {
	Offsets, Sizes, Strides []ir.Mixed
}

// WindowOf returns the lists of an op, each with its static and dynamic entries merged.
func WindowOf(op ir.Sliced) Window { return Window(shapes.WindowOf(op)) }

// Extract builds the slice of source through w, which keeps the dimensions listed.
func (w Window) Extract(b *ir.Builder, source *ir.Value, kept []int) ExtractSliceOp {
	return w.extractAs(b, shapes.WithShape(typeOf(source), w.shape(kept)), source)
}

// shape returns the static sizes of some dimensions.
func (w Window) shape(kept []int) []int64 {
	shape, _ := ir.SplitMixed(shapes.Pick(w.Sizes, kept))
	return shape
}

func (w Window) extractAs(b *ir.Builder, t ir.Type, source *ir.Value) ExtractSliceOp {
	args := ExtractSliceOpArgs{Result: t, Source: source}
	args.StaticOffsets, args.Offsets = ir.SplitMixed(w.Offsets)
	args.StaticSizes, args.Sizes = ir.SplitMixed(w.Sizes)
	args.StaticStrides, args.Strides = ir.SplitMixed(w.Strides)
	return args.Build(b)
}

// Insert builds the tensor that is dest with source in the window.
func (w Window) Insert(b *ir.Builder, source, dest *ir.Value) InsertSliceOp {
	args := InsertSliceOpArgs{Source: source, Dest: dest}
	args.StaticOffsets, args.Offsets = ir.SplitMixed(w.Offsets)
	args.StaticSizes, args.Sizes = ir.SplitMixed(w.Sizes)
	args.StaticStrides, args.Strides = ir.SplitMixed(w.Strides)
	return args.Build(b)
}

// KeptDims returns, for each dimension of the result, the source's dimension that it walks.
func (op ExtractSliceOp) KeptDims() []int { return keptDims(op, op.Result()) }

// KeptDims returns, for each dimension of the source, the destination's dimension that it walks.
func (op InsertSliceOp) KeptDims() []int { return keptDims(op, op.Source()) }

func keptDims(op ir.Sliced, slice *ir.Value) []int {
	kept, _ := shapes.MatchDims(op.StaticSizes(), shapeOf(slice))
	return kept
}

// verifyWindow checks that the window of op lies in whole, and has the shape of part.
func verifyWindow(op ir.Sliced, part, whole *ir.TensorType) error {
	offsets, sizes := op.StaticOffsets(), op.StaticSizes()
	if len(offsets) != whole.Rank() || len(sizes) != whole.Rank() {
		return fmt.Errorf("has %d offsets and %d sizes for a tensor of rank %d", len(offsets), len(sizes), whole.Rank())
	}
	if _, ok := shapes.MatchDims(sizes, part.Shape()); !ok || part.Elem() != whole.Elem() {
		return fmt.Errorf("needs a slice of type '%s', or that less some dimensions of size 1, but has '%s'",
			shapes.WithShape(whole, sizes), part)
	}
	return shapes.VerifyBounds(whole.Shape(), offsets, sizes, op.StaticStrides())
}

func (op ExtractSliceOp) verify(*ir.Verifier) error {
	return verifyWindow(op, op.ResultType(), op.SourceType())
}

func (op InsertSliceOp) verify(*ir.Verifier) error {
	return verifyWindow(op, op.SourceType(), op.DestType())
}

// UpdatedOutput implements scf.Update.
func (op ParallelInsertSliceOp) UpdatedOutput() *ir.Value {
	if op.Op.NumOperands() < 2 {
		return nil
	}
	return op.Op.Operand(1)
}

func (op ParallelInsertSliceOp) verify(*ir.Verifier) error {
	if !ir.Is[scf.InParallelOp](op.Op.Parent()) {
		return errors.New("must be directly inside an 'scf.forall.in_parallel'")
	}
	return verifyWindow(op, op.SourceType(), op.DestType())
}
