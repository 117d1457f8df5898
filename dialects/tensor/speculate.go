package tensor

// An op that reads or writes elements by their position becomes an access to memory, so it may run where it need not
// only if it is known to stay within bounds. An op that only describes a shape may, as a view of a memref may.

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
)

// CanSpeculate implements ir.Speculatable.
func (op DimOp) CanSpeculate() bool {
	_, ok := op.constantIndex()
	return ok
}

// CanSpeculate implements ir.Speculatable.
func (op ExtractOp) CanSpeculate() bool {
	_, ok := constantIndices(op.Indices(), op.TensorType().Shape())
	return ok
}

// CanSpeculate implements ir.Speculatable.
func (op InsertOp) CanSpeculate() bool {
	_, ok := constantIndices(op.Indices(), op.DestType().Shape())
	return ok
}

// CanSpeculate implements ir.Speculatable. The verifier has checked a static window against the end of a static shape.
func (op InsertSliceOp) CanSpeculate() bool {
	isStatic := shapes.IsStatic(slices.Concat(op.DestType().Shape(), op.StaticOffsets(), op.StaticSizes()))
	return isStatic && !slices.ContainsFunc(op.StaticStrides(), func(stride int64) bool { return stride <= 0 })
}
