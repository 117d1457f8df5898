package semantics

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. A constant needs none.
func All() []interp.Meaning {
	return numeric.Meanings(arith.Dialect(), integerOp, floatOp, castOp, selection)
}

// selection passes poison on only from the condition, and from the operand that it picks.
func selection(e numeric.Elementwise) interp.Step {
	op, ok := ir.As[arith.SelectOp](e.Op)
	if !ok {
		return nil
	}
	if op.Condition().Type() != ir.I1 {
		return e.Lazy(func(condition, a, b interp.Value) interp.Value {
			switch {
			case condition.IsPoison():
				return condition
			case condition.Bits() != 0:
				return a
			}
			return b
		})
	}
	c := e.Compiler
	condition, a, b, result := c.Slot(op.Condition()), c.Slot(op.TrueValue()), c.Slot(op.FalseValue()), c.Slot(op.Result())
	return func(f *interp.Frame) {
		switch v := f.Get(condition); {
		case !v.HasBits():
			f.Set(result, f.Fill(op.Result().Type(), v))
		case v.Bits() != 0:
			f.Set(result, f.Get(a))
		default:
			f.Set(result, f.Get(b))
		}
	}
}
