package array

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

// The hooks in this file check shapes and work them out. What array.td declares holds when they run,
// and an error that they return is placed at the op.

// TypeOf returns the type of the arrays of a shape.
func TypeOf(shape ...int64) *ir.TensorType { return ir.TensorOf(shape, ir.F32) }

func (op ReshapeOp) verify(*ir.Verifier) error {
	if from, to := ir.NumElements(op.InputType()), ir.NumElements(op.ResultType()); from != to {
		return fmt.Errorf("cannot make %d elements of %d", to, from)
	}
	return nil
}

func (op SliceOp) inferResultTypes() ([]ir.Type, error) {
	whole, starts, ends := op.InputType().Shape(), op.Starts(), op.Ends()
	if len(starts) != len(whole) || len(ends) != len(whole) {
		return nil, fmt.Errorf("needs a range for each of %d dimensions", len(whole))
	}
	shape := make([]int64, len(whole))
	for d, size := range whole {
		if starts[d] < 0 || starts[d] >= ends[d] || ends[d] > size {
			return nil, fmt.Errorf("cannot take %d:%d of a dimension of size %d", starts[d], ends[d], size)
		}
		shape[d] = ends[d] - starts[d]
	}
	return []ir.Type{TypeOf(shape...)}, nil
}

func (op SumOp) inferResultTypes() ([]ir.Type, error) {
	shape := op.InputType().Shape()
	if len(shape) == 0 {
		return nil, errors.New("needs a dimension to add along")
	}
	return []ir.Type{TypeOf(shape[:len(shape)-1]...)}, nil
}
