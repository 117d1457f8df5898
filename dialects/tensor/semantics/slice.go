package semantics

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// window compiles the offsets, sizes and strides of a slice. It returns a function that gives the slice's box in a
// tensor, with only the dimensions that are kept, or an error if the slice does not lie within the tensor.
func window(c *interp.Compiler, op ir.Sliced, kept []int) func(f *interp.Frame, whole []int64) (strided.Box, error) {
	numbers := meaning.Window(c, op)
	return func(f *interp.Frame, whole []int64) (strided.Box, error) {
		offsets, sizes, strides := numbers(f)
		if err := checkSizes(nil, sizes); err != nil {
			return strided.Box{}, err
		}
		box, isEmpty := strided.Whole(whole).Part(offsets, sizes), slices.Contains(sizes, 0)
		for d, stride := range strides {
			if !isEmpty && !liesWithin(offsets[d], sizes[d], stride, whole[d]) {
				return strided.Box{}, fmt.Errorf(
					"is out of bounds: it has the offset %d, the size %d and the stride %d in a dimension of size %d",
					offsets[d], sizes[d], stride, whole[d])
			}
			box.Strides[d] *= stride
		}
		box.Sizes, box.Strides = shapes.Pick(box.Sizes, kept), shapes.Pick(box.Strides, kept)
		return box, nil
	}
}

// liesWithin reports whether a dimension has the first and the last of n indices, of which there is at least one.
func liesWithin(first, n, stride, size int64) bool {
	switch {
	case first < 0 || first >= size:
		return false
	case stride > 0:
		return n-1 <= (size-1-first)/stride
	case stride < 0:
		return n-1 <= -(first / stride)
	}
	return true
}

func extractSlice(c *interp.Compiler, op tensor.ExtractSliceOp) interp.Step {
	source, boxIn := c.Slot(op.Source()), window(c, op, op.KeptDims())
	return pure(c, op.Op, op.Op.Operands(), func(f *interp.Frame) (*interp.Shaped, error) {
		whole := f.Shaped(source)
		box, err := boxIn(f, whole.Sizes())
		if err != nil {
			return nil, err
		}
		slice := f.NewShaped(box.Sizes)
		strided.Read(box, slice.Elements(), whole.Elements())
		return slice, nil
	})
}

// insertion returns the function that gives a tensor with a slice in the window of op.
func insertion(c *interp.Compiler, op ir.Sliced, slice *ir.Value) func(*interp.Frame, *interp.Shaped) interp.Value {
	t := slice.Type().(*ir.TensorType)
	kept, _ := shapes.MatchDims(op.StaticSizes(), t.Shape())
	source, boxIn := c.Slot(slice), window(c, op, kept)
	return func(f *interp.Frame, dest *interp.Shaped) interp.Value {
		box, err := boxIn(f, dest.Sizes())
		undefinedIf(f, err)
		elements := written(f, source, box.Sizes, t.Elem())
		for d, size := range box.Sizes {
			if size > 1 && box.Strides[d] == 0 && len(elements) > 0 {
				f.Fail(interp.Undefined, "writes %d elements to one place, because a stride is 0", size)
			}
		}
		revised := f.Revise(dest, int64(len(elements)))
		for n, position := range box.Positions() {
			revised.Set(position, elements[n])
		}
		return interp.Object(revised)
	}
}

func insertSlice(c *interp.Compiler, op tensor.InsertSliceOp) interp.Step {
	return onTensor(c, op.Op, op.Dest(), insertion(c, op, op.Source()))
}

// parallelInsertSlice changes the loop's result, so that each thread still sees the output as it was before the loop.
func parallelInsertSlice(c *interp.Compiler, op tensor.ParallelInsertSliceOp) interp.Step {
	loop, _ := ir.As[scf.ForallOp](op.Op.Parent().Parent())
	which := op.Dest().Index() - len(loop.StaticStep())
	result, write := c.Slot(loop.Op.Result(which)), insertion(c, op, op.Source())
	return func(f *interp.Frame) {
		if !f.Get(result).IsPoison() {
			f.Set(result, write(f, f.Shaped(result)))
		}
	}
}
