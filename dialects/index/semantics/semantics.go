package semantics

import (
	"github.com/odsgen/odsgen/dialects/index"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops, for an index of 64 bits. A constant needs none.
func All() []interp.Meaning { return numeric.Meanings(index.Dialect(), compile) }

const signed, unsigned = numeric.Signed, numeric.Unsigned

func compile(e numeric.Elementwise) interp.Step {
	n := numeric.IntegerOf(ir.Index)
	switch op := e.Op.View().(type) {
	case index.AddOp:
		return e.Combine(numeric.Add)
	case index.SubOp:
		return e.Combine(numeric.Sub)
	case index.MulOp:
		return e.Combine(numeric.Mul)
	case index.AndOp:
		return e.Combine(numeric.And)
	case index.OrOp:
		return e.Combine(numeric.Or)
	case index.XOrOp:
		return e.Combine(numeric.Xor)
	case index.MinSOp:
		return e.Combine(numeric.MinSigned)
	case index.MaxSOp:
		return e.Combine(numeric.MaxSigned)
	case index.MinUOp:
		return e.Combine(numeric.MinUnsigned)
	case index.MaxUOp:
		return e.Combine(numeric.MaxUnsigned)
	case index.CmpOp:
		return e.CompareIntegers(int(op.Pred()))

	case index.DivSOp:
		return e.Divide(numeric.TowardZero, signed)
	case index.DivUOp:
		return e.Divide(numeric.TowardZero, unsigned)
	case index.CeilDivSOp:
		return e.Divide(numeric.Up, signed)
	case index.CeilDivUOp:
		return e.Divide(numeric.Up, unsigned)
	case index.FloorDivSOp:
		return e.Divide(numeric.Down, signed)
	case index.RemSOp:
		return e.Divide(numeric.Remainder, signed)
	case index.RemUOp:
		return e.Divide(numeric.Remainder, unsigned)

	case index.ShlOp:
		return e.Shift(n.ShiftLeft)
	case index.ShrSOp:
		return e.Shift(func(a interp.Value, by uint) interp.Value { return n.ShiftRight(a, by, signed) })
	case index.ShrUOp:
		return e.Shift(func(a interp.Value, by uint) interp.Value { return n.ShiftRight(a, by, unsigned) })

	case index.CastSOp:
		return e.Unary(numeric.Convert(op.Input().Type(), op.Output().Type(), signed))
	case index.CastUOp:
		return e.Unary(numeric.Convert(op.Input().Type(), op.Output().Type(), unsigned))
	case index.SizeOfOp:
		result := e.Compiler.Slot(op.Result())
		return func(f *interp.Frame) { f.Set(result, interp.Bits(uint64(n.Width))) }
	}
	return nil
}
