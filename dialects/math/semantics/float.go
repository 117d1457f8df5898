package semantics

import (
	gomath "math"
	"math/big"

	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/rounded"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func floatOp(e numeric.Elementwise) interp.Step {
	f := numeric.FloatOf(e.Op.Operand(0).Type())
	switch op := e.Op.View().(type) {
	case math.AbsFOp:
		return e.Unary(func(a interp.Value) interp.Value { return f.WithSign(a, false) })
	case math.CopySignOp:
		return e.Binary(func(a, b interp.Value) interp.Value { return f.WithSign(a, f.IsNegative(b)) })
	case math.SqrtOp:
		return e.Unary(f.Sqrt)
	case math.RsqrtOp:
		one := f.Encode(1)
		return e.Unary(func(a interp.Value) interp.Value { return f.Div(one, f.Sqrt(a)) })
	case math.FmaOp:
		return e.Ternary(f.FMA)
	case math.FPowIOp:
		return e.Costing(rounded.Steps(f)).Binary(wholePower(f, numeric.IntegerOf(op.Rhs().Type())))
	case math.ClampFOp:
		atMost, atLeast := numeric.Minimum.On(f.Type), numeric.Maximum.On(f.Type)
		return e.Ternary(func(a, low, high interp.Value) interp.Value { return atLeast(atMost(a, high), low) })

	case math.CeilOp:
		return e.Unary(toWhole(f, gomath.Ceil))
	case math.FloorOp:
		return e.Unary(toWhole(f, gomath.Floor))
	case math.TruncOp:
		return e.Unary(toWhole(f, gomath.Trunc))
	case math.RoundOp:
		return e.Unary(toWhole(f, gomath.Round))
	case math.RoundEvenOp:
		return e.Unary(toWhole(f, gomath.RoundToEven))

	case math.IsNaNOp:
		return e.Unary(func(a interp.Value) interp.Value { return interp.Bool(gomath.IsNaN(f.Sketch(a))) })
	case math.IsInfOp:
		return e.Unary(func(a interp.Value) interp.Value { return interp.Bool(gomath.IsInf(f.Sketch(a), 0)) })
	case math.IsFiniteOp:
		return e.Unary(func(a interp.Value) interp.Value { return interp.Bool(gomath.Abs(f.Sketch(a)) < gomath.Inf(1)) })
	case math.IsNormalOp:
		return e.Unary(func(a interp.Value) interp.Value { return interp.Bool(f.IsNormal(a)) })
	}
	return nil
}

// toWhole returns the function that rounds a float to a whole number, as round does a float64.
func toWhole(f *numeric.Float, round func(float64) float64) numeric.Unary {
	if !f.IsWide() {
		return func(a interp.Value) interp.Value { return f.Encode(round(f.Decode(a))) }
	}
	return func(a interp.Value) interp.Value {
		x := f.Big(a)
		if x == nil || x.IsInf() || x.IsInt() {
			return a
		}
		// x is an even number and a rest below 2. Of the rest, only its halves count, and whether there is more.
		halves, accuracy := new(big.Float).SetMantExp(x, 1).Int(nil)
		even, rest := new(big.Int).QuoRem(halves, big.NewInt(4), new(big.Int))
		more := -0.25 * float64(accuracy)
		even.Lsh(even, 1).Add(even, big.NewInt(int64(round(float64(rest.Int64())/2+more))))
		return f.WithSign(f.FromBig(new(big.Float).SetInt(even)), x.Signbit())
	}
}

// wholePower returns the function that raises a float to an integer power. A narrow type works in f64, which holds
// more exponents.
func wholePower(f *numeric.Float, n *numeric.Integer) numeric.Binary {
	work := numeric.FloatOf(ir.F64)
	if f.IsWide() {
		work = f
	}
	widen, narrow := f.ToFloat(work, big.ToNearestEven), work.ToFloat(f, big.ToNearestEven)
	asFloat := n.ToFloat(work, numeric.Signed)
	return func(a, b interp.Value) interp.Value {
		// A large exponent loses its last bit as a float, so the sign is found apart.
		magnitude := narrow(rounded.Pow.Of2(work, work.WithSign(widen(a), false), asFloat(b)))
		return f.WithSign(magnitude, f.IsNegative(a) && n.Bit(b, 0))
	}
}
