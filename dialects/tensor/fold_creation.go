package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// op(constant) : tensor<?xT> -> cast(op() : tensor<NxT>), where op's operands are its dynamic sizes
func fixSizes(b *ir.Builder, op *ir.Op) bool {
	sizes := ir.JoinMixed(shapeOf(op.Result(0)), op.Operands())
	shape, rest := ir.SplitMixed(shapes.Constified(sizes, shapes.IsNotNegative))
	if len(rest) == op.NumOperands() {
		return b.Decline("no dynamic size is a constant")
	}
	op.SetOperands(rest...)
	return changedTo(b, op, shape)
}

func (op EmptyOp) canonicalize(b *ir.Builder) bool    { return fixSizes(b, op.Op) }
func (op GenerateOp) canonicalize(b *ir.Builder) bool { return fixSizes(b, op.Op) }

// concat(x) -> x
func (op ConcatOp) fold() ir.Mixed {
	if op.Op.NumOperands() > 1 || op.Op.Operand(0).Type() != op.Result().Type() {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: op.Op.Operand(0)}
}

// concat(x) -> cast(x); concat(x, y) -> cast(concat(cast(x), cast(y))), in which all state the sizes that they share
func (op ConcatOp) canonicalize(b *ir.Builder) bool {
	if op.Op.NumOperands() == 1 {
		return replaceWithCast(b, op.Op, op.Op.Operand(0))
	}
	joined, _ := op.joinedShape()
	shape, _ := merged(joined, op.ResultType().Shape())
	changed := !slices.Equal(shape, op.ResultType().Shape())
	for i, input := range op.Inputs() {
		joined[op.Dim()] = shapeOf(input)[op.Dim()]
		if !slices.Equal(joined, shapeOf(input)) {
			op.Op.SetOperand(i, castTo(b, shapes.WithShape(typeOf(input), joined), input))
			changed = true
		}
	}
	return changed && changedTo(b, op.Op, shape)
}
