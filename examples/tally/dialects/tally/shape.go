package tally

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// The limits of an array.
const (
	MaxRank     = 8
	MaxElements = 1_000_000
)

// CheckSize returns an error if an array of this shape is past the limits.
func CheckSize(shape []int64) error {
	n := ir.NumElements(ir.TensorOf(shape, ir.I64))
	if len(shape) > MaxRank || n == ir.Dynamic || n > MaxElements {
		return fmt.Errorf("needs the shape %v, but an array has at most %d dimensions and %d elements",
			shape, MaxRank, MaxElements)
	}
	return nil
}

// Agree returns the longer of two shapes, and an error unless that starts with the other.
func Agree(a, b []int64) ([]int64, error) {
	common := min(len(a), len(b))
	longer := slices.Concat(a, b[common:])
	if !slices.Equal(a[:common], b[:common]) {
		return longer, fmt.Errorf("cannot pair the shapes %v and %v", a, b)
	}
	return longer, nil
}

// Row returns the shape of one row. A single number is its own only row.
func Row(shape []int64) []int64 { return shape[min(1, len(shape)):] }

// Reversed returns a list backwards.
func Reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}

// shapeOf returns nil for an array that has no shape yet.
func shapeOf(array *ir.Value) []int64 { return pred.Shape(array.Type()) }

// InferShape implements Shaper.
func (op LiteralOp) InferShape() []int64 { return op.Value().ShapedType().Shape() }

// InferShape implements Shaper.
func (op UpToOp) InferShape() []int64 { return []int64{op.Last()} }

// InferShape implements Shaper.
func (op RepeatOp) InferShape() []int64 { return append([]int64{op.Times()}, shapeOf(op.Input())...) }

// InferShape implements Shaper.
func (op TurnOp) InferShape() []int64 { return shapeOf(op.Input()) }

// InferShape implements Shaper.
func (op FlipOp) InferShape() []int64 { return Reversed(shapeOf(op.Input())) }

// InferShape implements Shaper.
func (op SumOp) InferShape() []int64 { return Row(shapeOf(op.Input())) }

// InferShape implements Shaper. It leaves shapes that do not agree to the verifier.
func (op CombineOp) InferShape() []int64 {
	shape, _ := Agree(shapeOf(op.Lhs()), shapeOf(op.Rhs()))
	return shape
}

func (op CombineOp) verify(*ir.Verifier) error {
	_, err := Agree(shapeOf(op.Lhs()), shapeOf(op.Rhs()))
	return err
}
