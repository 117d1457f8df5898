package semantics

import (
	"math/big"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func castOp(e numeric.Elementwise) interp.Step {
	from, to := e.Op.Operand(0).Type(), e.Op.Result(0).Type()
	if _, isCast := ir.As[ir.Cast](e.Op); isCast && isMemRef(from) {
		return castMemRef(e, ir.ElemOrSelf(from), ir.ElemOrSelf(to))
	}
	switch op := e.Op.View().(type) {
	case arith.ExtSIOp, arith.IndexCastOp:
		return e.Unary(numeric.IntegerOf(from).ToInteger(numeric.IntegerOf(to), signed))
	case arith.ExtUIOp, arith.IndexCastUIOp:
		return e.Unary(numeric.IntegerOf(from).ToInteger(numeric.IntegerOf(to), unsigned))
	case arith.TruncIOp:
		return truncation(e, numeric.IntegerOf(from), numeric.IntegerOf(to), op.OverflowFlags())
	case arith.SIToFPOp:
		return e.Unary(numeric.IntegerOf(from).ToFloat(numeric.FloatOf(to), signed))
	case arith.UIToFPOp:
		return e.Unary(numeric.IntegerOf(from).ToFloat(numeric.FloatOf(to), unsigned))
	case arith.FPToSIOp:
		return e.Unary(numeric.FloatOf(from).ToInteger(numeric.IntegerOf(to), signed, e.Poison(outOfRange)))
	case arith.FPToUIOp:
		return e.Unary(numeric.FloatOf(from).ToInteger(numeric.IntegerOf(to), unsigned, e.Poison(outOfRange)))
	case arith.ExtFOp:
		return e.Unary(rounding(from, to, arith.RoundingModeToNearestEven))
	case arith.TruncFOp:
		mode, _ := op.Roundingmode()
		return e.Unary(rounding(from, to, mode))
	case arith.BitcastOp:
		return e.Unary(func(a interp.Value) interp.Value { return a })
	case arith.ScalingExtFOp:
		widen, scale := rounding(from, to, arith.RoundingModeToNearestEven), scaleAs(op.Scale().Type(), to)
		wide := numeric.FloatOf(to)
		return e.Binary(func(a, b interp.Value) interp.Value { return wide.Mul(widen(a), scale(b)) })
	case arith.ScalingTruncFOp:
		mode, _ := op.Roundingmode()
		narrow, scale := rounding(from, to, mode), scaleAs(op.Scale().Type(), from)
		wide := numeric.FloatOf(from)
		return e.Binary(func(a, b interp.Value) interp.Value { return narrow(wide.Div(a, scale(b))) })
	}
	return nil
}

const outOfRange = "converts a float that its result cannot hold"

func truncation(e numeric.Elementwise, from, to *numeric.Integer, flags arith.IntegerOverflowFlags) interp.Step {
	cut, promises := from.ToInteger(to, unsigned), promisesOf(e, flags)
	if len(promises) == 0 {
		return e.Unary(cut)
	}
	extensions := make([]numeric.Unary, len(promises))
	for i, p := range promises {
		extensions[i] = to.ToInteger(from, p.reading)
	}
	return e.Unary(func(a interp.Value) interp.Value {
		result := cut(a)
		for i, extend := range extensions {
			if from.Compare(extend(result), a, unsigned) != numeric.Equal {
				return promises[i].broken
			}
		}
		return result
	})
}

var roundingModes = [...]big.RoundingMode{
	arith.RoundingModeToNearestEven: big.ToNearestEven,
	arith.RoundingModeDownward:      big.ToNegativeInf,
	arith.RoundingModeUpward:        big.ToPositiveInf,
	arith.RoundingModeTowardZero:    big.ToZero,
	arith.RoundingModeToNearestAway: big.ToNearestAway,
}

func rounding(from, to ir.Type, mode arith.RoundingMode) numeric.Unary {
	return numeric.FloatOf(from).ToFloat(numeric.FloatOf(to), roundingModes[mode])
}

// scaleAs returns the function that turns a scale into a factor of the type to. A scale is a power of two. Of a float
// that could be another number, only the exponent counts, as when MLIR expands the op.
func scaleAs(t, to ir.Type) numeric.Unary {
	power := ir.FloatNamed("f8E8M0FNU")
	float := numeric.FloatOf(t)
	exponent := rounding(t, power, arith.RoundingModeTowardZero)
	widen := rounding(power, to, arith.RoundingModeToNearestEven)
	if float.Type == power {
		return widen
	}
	return func(scale interp.Value) interp.Value { return widen(exponent(float.WithSign(scale, false))) }
}

func isMemRef(t ir.Type) bool {
	_, is := t.(ir.BaseMemRefType)
	return is
}

// castMemRef views the same memory with elements of another type, which only makes sense if they have the same width.
func castMemRef(e numeric.Elementwise, from, to ir.Type) interp.Step {
	if ir.BitWidth(from) != ir.BitWidth(to) {
		return interp.Refuse("cannot view memory that holds '%s' as '%s', which has another width", from, to)
	}
	source, result := e.Compiler.Slot(e.Op.Operand(0)), e.Compiler.Slot(e.Op.Result(0))
	return func(f *interp.Frame) {
		v := f.Get(source)
		if m, ok := v.Object().(*interp.MemRef); ok {
			v = interp.Object(f.Reinterpret(m, 0, to, m.Sizes).View(m.Offset, m.Sizes, m.Strides))
		}
		f.Set(result, v)
	}
}
