package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func (w Window) fitsIn(v *ir.Value) bool { return shapes.Window(w).FitsIn(shapeOf(v)) }

// withShape returns w with the static sizes of a slice that keeps these dimensions, unless w has others.
func (w Window) withShape(kept []int, shape []int64) (Window, bool) {
	w.Sizes = slices.Clone(w.Sizes)
	for i, dim := range kept {
		if shape[i] == ir.Dynamic {
			continue
		}
		if n, ok := w.Sizes[dim].Int(); ok && n != shape[i] {
			return w, false
		}
		w.Sizes[dim] = ir.Static(shape[i])
	}
	return w, true
}

// isAllOf reports whether w is known to hold each element of v, in order.
func (w Window) isAllOf(v *ir.Value) bool {
	if !shapes.AllAre(w.Offsets, 0) || !shapes.AllAre(w.Strides, 1) {
		return false
	}
	for dim, size := range w.Sizes {
		if !isSizeOf(size, v, dim) {
			return false
		}
	}
	return true
}

func sameWindow(a, b ir.Sliced) bool {
	return slices.EqualFunc(shapes.WindowOf(a).Entries(), shapes.WindowOf(b).Entries(), shapes.Same)
}

// slicing is an op whose window can change.
type slicing interface {
	ir.Sliced
	SetOffsets([]*ir.Value)
	SetSizes([]*ir.Value)
	SetStrides([]*ir.Value)
	SetStaticOffsets([]int64)
	SetStaticSizes([]int64)
	SetStaticStrides([]int64)
}

func setWindow(op slicing, w Window) {
	static, dynamic := ir.SplitMixed(w.Offsets)
	op.SetStaticOffsets(static)
	op.SetOffsets(dynamic)
	static, dynamic = ir.SplitMixed(w.Sizes)
	op.SetStaticSizes(static)
	op.SetSizes(dynamic)
	static, dynamic = ir.SplitMixed(w.Strides)
	op.SetStaticStrides(static)
	op.SetStrides(dynamic)
}

// sharpest returns op's window with its constants made static, and whole without a cast that forgets. Either stays as
// it is if the window would then be out of bounds, which is an error where it was only undefined.
func sharpest(op ir.Sliced, whole *ir.Value) (Window, *ir.Value) {
	w := WindowOf(op)
	if constant, changed := shapes.ConstantWindow(op); changed && constant.FitsIn(shapeOf(whole)) {
		w = Window(constant)
	}
	if w.fitsIn(Uncast(whole)) {
		whole = Uncast(whole)
	}
	return w, whole
}

// extract_slice(x) -> x, if it takes all; extract_slice(insert_slice(y, x)) -> y, if the window is the same;
// extract_slice(constant with one value) -> constant
func (op ExtractSliceOp) fold() ir.Mixed {
	if op.SourceType() == op.ResultType() && WindowOf(op).isAllOf(op.Source()) {
		return ir.Mixed{Value: op.Source()}
	}
	insert, ok := ir.As[InsertSliceOp](op.Source().Def())
	if ok && insert.SourceType() == op.ResultType() && sameWindow(op, insert) {
		return ir.Mixed{Value: insert.Source()}
	}
	return filled(op.ResultType(), splatOf(op.Source()))
}

// extract_slice(cast(x), constants) -> cast(extract_slice(x) with a static window)
func (op ExtractSliceOp) canonicalize(b *ir.Builder) bool {
	w, source := sharpest(op, op.Source())
	if source == op.Source() && w.is(WindowOf(op)) {
		return false
	}
	shape := w.shape(op.KeptDims())
	op.SetSource(source)
	setWindow(op, w)
	return changedTo(b, op.Op, shape)
}

func (w Window) is(other Window) bool {
	return slices.Equal(shapes.Window(w).Entries(), shapes.Window(other).Entries())
}

// insert_slice(y, x) -> x, if y is empty or came from that window of x; -> y, if the window is all of x;
// insert_slice(z, insert_slice(y, x)) -> insert_slice(z, x), if the window is the same
func (op InsertSliceOp) fold() ir.Mixed {
	w := WindowOf(op)
	slice, isSlice := ir.As[ExtractSliceOp](op.Source().Def())
	earlier, isInsert := ir.As[InsertSliceOp](op.Dest().Def())
	switch {
	case op.SourceType() == op.DestType() && w.isAllOf(op.Dest()):
		return ir.Mixed{Value: op.Source()}
	case slices.ContainsFunc(w.Sizes, func(size ir.Mixed) bool { return size.Is(0) }):
		return ir.Mixed{Value: op.Dest()}
	case isSlice && slice.Source() == op.Dest() && sameWindow(op, slice):
		return ir.Mixed{Value: op.Dest()}
	case isInsert && sameWindow(op, earlier):
		return foldOperand(op.Op, 1, earlier.Dest())
	}
	return ir.Mixed{}
}

// insert_slice(cast(y), cast(x), constants) -> cast(insert_slice(y, x) with a static window)
func (op InsertSliceOp) canonicalize(b *ir.Builder) bool {
	return sharpenInsertion(b, op) && changedTo(b, op.Op, shapeOf(op.Dest()))
}

// sharpenInsertion changes the operands and the window of either op that inserts a slice, and reports whether it did.
// The window and the source each get the static sizes of the other.
func sharpenInsertion(b *ir.Builder, op slicing) bool {
	insert := op.Operation()
	source := insert.Operand(0)
	kept := keptDims(op, source)
	w, dest := sharpest(op, insert.Operand(1))
	if sized, ok := w.withShape(kept, shapeOf(Uncast(source))); ok && sized.fitsIn(dest) {
		w, source = sized, Uncast(source)
	}
	if source == insert.Operand(0) && dest == insert.Operand(1) && w.is(WindowOf(op)) {
		return false
	}
	insert.SetOperand(0, castTo(b, shapes.WithShape(typeOf(source), w.shape(kept)), source))
	insert.SetOperand(1, dest)
	setWindow(op, w)
	return true
}
