package shapes

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Window is the offsets, sizes and strides of a slice.
type Window struct {
	Offsets, Sizes, Strides []ir.Mixed
}

// WindowOf returns the lists of an op, each with its static and dynamic entries merged.
func WindowOf(op ir.Sliced) Window {
	return Window{
		ir.JoinMixed(op.StaticOffsets(), op.Offsets()),
		ir.JoinMixed(op.StaticSizes(), op.Sizes()),
		ir.JoinMixed(op.StaticStrides(), op.Strides()),
	}
}

// ConstantWindow returns the window of op with attributes in place of its constant values, if it has any.
// What would make the op invalid stays a value.
func ConstantWindow(op ir.Sliced) (Window, bool) {
	hasConstant := false
	for i := range op.Operation().NumOperands() {
		hasConstant = hasConstant || op.Operation().Operand(i).Constant() != nil
	}
	if !hasConstant {
		return Window{}, false
	}
	w := WindowOf(op)
	c := Window{
		Constified(w.Offsets, IsNotNegative), Constified(w.Sizes, IsNotNegative),
		Constified(w.Strides, func(n int64) bool { return n != 0 }),
	}
	return c, !slices.Equal(c.Entries(), w.Entries())
}

// Entries returns the offsets, the sizes and then the strides.
func (w Window) Entries() []ir.Mixed { return slices.Concat(w.Offsets, w.Sizes, w.Strides) }

// FitsIn reports whether w lies within this shape, as far as its attributes tell.
func (w Window) FitsIn(shape []int64) bool {
	offsets, _ := ir.SplitMixed(w.Offsets)
	sizes, _ := ir.SplitMixed(w.Sizes)
	strides, _ := ir.SplitMixed(w.Strides)
	isNegative := func(n int64) bool { return n < 0 && n != ir.Dynamic }
	if slices.ContainsFunc(slices.Concat(offsets, sizes), isNegative) {
		return false
	}
	return VerifyBounds(shape, offsets, sizes, strides) == nil
}

// VerifyBounds returns an error if a window is known to reach past the end of a shape.
func VerifyBounds(shape, offsets, sizes, strides []int64) error {
	for i, limit := range shape {
		if limit == ir.Dynamic || offsets[i] == ir.Dynamic {
			continue
		}
		reach := offsets[i]
		if sizes[i] != ir.Dynamic && strides[i] != ir.Dynamic {
			reach = max(reach, Plus(offsets[i], Times(sizes[i]-1, strides[i])))
		}
		if reach >= limit {
			return fmt.Errorf("reaches index %d of dimension %d, whose size is %d", reach, i, limit)
		}
	}
	return nil
}

// MatchDims finds the sizes of reduced among those of full, and reports whether all are found and the rest are 1.
// Where two dimensions of size 1 would do, it keeps the later one.
func MatchDims(full, reduced []int64) (kept []int, ok bool) {
	kept = make([]int, len(reduced))
	missing := len(reduced)
	for dim, size := range slices.Backward(full) {
		if missing > 0 && reduced[missing-1] == size {
			missing--
			kept[missing] = dim
		} else if size != 1 {
			return nil, false
		}
	}
	return kept, missing == 0
}
