package tensor

import (
	"cmp"
	"fmt"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// typeOf returns the type of a ranked tensor.
func typeOf(v *ir.Value) *ir.TensorType { return v.Type().(*ir.TensorType) }

// shapeOf returns the sizes that a tensor's type states, which are none if it is unranked.
func shapeOf(v *ir.Value) []int64 { return v.Type().(ir.ShapedType).Shape() }

func mayBeSameShape(from, to ir.Type) bool {
	return pred.Tensor(from) && pred.Tensor(to) && ir.CompatibleShapes(from, to)
}

func canCast(from, to ir.Type) bool {
	return mayBeSameShape(from, to) && ir.ElemOrSelf(from) == ir.ElemOrSelf(to)
}

func canBitcast(from, to ir.Type) bool {
	return mayBeSameShape(from, to) && ir.BitWidth(ir.ElemOrSelf(from)) == ir.BitWidth(ir.ElemOrSelf(to))
}

// CanCast implements ir.Cast.
func (CastOp) CanCast(from, to []ir.Type) bool { return canCast(ir.First(from), ir.First(to)) }

// CanCast implements ir.Cast.
func (BitcastOp) CanCast(from, to []ir.Type) bool { return canBitcast(ir.First(from), ir.First(to)) }

func (op ReshapeOp) verify(*ir.Verifier) error {
	source, result := op.SourceType(), op.ResultType()
	if rank := len(result.Shape()); result.HasRank() && op.ShapeType().Shape()[0] != int64(rank) {
		return fmt.Errorf("needs a shape of %d element(s) to give '%s', but has a '%s'", rank, result, op.ShapeType())
	}
	if !shapes.MayEqual(ir.NumElements(source), ir.NumElements(result)) {
		return fmt.Errorf("must keep the number of elements of '%s', but gives '%s'", source, result)
	}
	return verifySameElem(source, result)
}

// Groups returns, for each dimension of the source, the dimensions of the result that it becomes.
func (op ExpandShapeOp) Groups() [][]int { return shapes.GroupsOf(op.Reassociation()) }

// Sizes returns the size of each dimension of the result. A size that the type states overrules the output_shape.
func (op ExpandShapeOp) Sizes() []ir.Mixed {
	return withStatic(ir.JoinMixed(op.StaticOutputShape(), op.OutputShape()), op.ResultType().Shape())
}

func (op ExpandShapeOp) verify(*ir.Verifier) error {
	source, result, sizes := op.SrcType(), op.ResultType(), op.StaticOutputShape()
	if len(sizes) != result.Rank() {
		return fmt.Errorf("has an output_shape of %d size(s) for a result of rank %d", len(sizes), result.Rank())
	}
	if needed := shapes.CountDynamic(sizes); needed != len(op.OutputShape()) {
		return fmt.Errorf("needs %d dynamic size(s), but has %d", needed, len(op.OutputShape()))
	}
	return cmp.Or(shapes.GroupsOf(op.Reassociation()).Verify(source, result), verifySameElem(source, result))
}

// Groups returns, for each dimension of the result, the dimensions of the source that it merges.
func (op CollapseShapeOp) Groups() [][]int { return shapes.GroupsOf(op.Reassociation()) }

func (op CollapseShapeOp) verify(*ir.Verifier) error {
	source, result := op.SrcType(), op.ResultType()
	return cmp.Or(shapes.GroupsOf(op.Reassociation()).Verify(result, source), verifySameElem(source, result))
}
