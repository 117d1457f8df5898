package tensor

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func verifyIndices(t *ir.TensorType, indices []*ir.Value) error {
	if len(indices) != t.Rank() {
		return fmt.Errorf("needs an index for each dimension of '%s', but has %d", t, len(indices))
	}
	return nil
}

func (op ExtractOp) verify(*ir.Verifier) error { return verifyIndices(op.TensorType(), op.Indices()) }

func (op InsertOp) verify(*ir.Verifier) error { return verifyIndices(op.DestType(), op.Indices()) }

// verifyGathered checks that part is what the positions in indices pick from whole, along dims.
func verifyGathered(part, whole, indices *ir.TensorType, dims []int64) error {
	if len(dims) == 0 {
		return errors.New("needs at least one dimension to index")
	}
	for i, dim := range dims {
		if dim < 0 || dim >= int64(whole.Rank()) {
			return fmt.Errorf("indexes dimension %d, which '%s' does not have", dim, whole)
		}
		if i > 0 && dim <= dims[i-1] {
			return errors.New("must list the dimensions to index once each, in increasing order")
		}
	}
	last := indices.Rank() - 1
	if last < 0 || indices.Shape()[last] != int64(len(dims)) {
		return fmt.Errorf("needs indices whose last dimension has size %d, but has '%s'", len(dims), indices)
	}
	full, reduced := slices.Clone(indices.Shape()[:last]), slices.Clone(indices.Shape()[:last])
	for dim, size := range whole.Shape() {
		if slices.Contains(dims, int64(dim)) {
			full = append(full, 1)
		} else {
			full = append(full, size)
			reduced = append(reduced, size)
		}
	}
	if a, b := shapes.WithShape(whole, full), shapes.WithShape(whole, reduced); a != part && b != part {
		return fmt.Errorf("has slices that make '%s' or '%s', not '%s'", a, b, part)
	}
	return nil
}

func (op GatherOp) verify(*ir.Verifier) error {
	return verifyGathered(op.ResultType(), op.SourceType(), op.IndicesType(), op.GatherDims())
}

func (op ScatterOp) verify(*ir.Verifier) error {
	if err := verifyGathered(op.SourceType(), op.DestType(), op.IndicesType(), op.ScatterDims()); err != nil {
		return err
	}
	if !op.Unique() {
		return errors.New("must be marked 'unique', since it has no meaning if a position repeats")
	}
	if !canCast(op.DestType(), op.ResultType()) {
		return fmt.Errorf("writes into '%s', but gives '%s'", op.DestType(), op.ResultType())
	}
	return nil
}
