package interp

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// unrealizedCast compiles the cast that a partial conversion leaves. It means something only if it changes no value.
func (c *Compiler) unrealizedCast(op *ir.Op) Step {
	if !slices.EqualFunc(op.OperandTypes(), op.ResultTypes(), areHeldAlike) {
		return Refuse("has no meaning for the type '%s': give it one with interp.Define",
			ir.FunctionOf(op.OperandTypes(), op.ResultTypes()))
	}
	to, from := c.Slots(op.Results()), c.Slots(op.Operands())
	return func(f *Frame) { f.Move(to, from) }
}

// areHeldAlike reports whether each value of one type is also a value of another.
func areHeldAlike(a, b ir.Type) bool {
	if holdsElements(a) && holdsElements(b) {
		one, other := a.(ir.ShapedType), b.(ir.ShapedType)
		isSameShape := one.HasRank() == other.HasRank() && slices.Equal(SizesOf(one), SizesOf(other))
		return isSameShape && areHeldAlike(one.Elem(), other.Elem())
	}
	return a == b || classOf(a) == integers && classOf(b) == integers && ir.BitWidth(a) == ir.BitWidth(b)
}
