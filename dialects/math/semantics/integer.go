package semantics

import (
	"math/bits"

	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir/interp"
)

func integerOp(e numeric.Elementwise) interp.Step {
	n := numeric.IntegerOf(e.Op.Operand(0).Type())
	switch e.Op.View().(type) {
	case math.AbsIOp:
		zero, subtract := interp.Int(n.Type, 0), numeric.Sub.On(n.Type)
		return e.Unary(func(a interp.Value) interp.Value {
			if n.IsNegative(a) {
				return subtract(zero, a)
			}
			return a
		})
	case math.CountLeadingZerosOp:
		return counting(e, n, leadingZeros)
	case math.CountTrailingZerosOp:
		return counting(e, n, trailingZeros)
	case math.CtPopOp:
		return counting(e, n, ones)
	case math.IPowIOp:
		return power(e, n)
	}
	return nil
}

func counting(e numeric.Elementwise, n *numeric.Integer, count func(*numeric.Integer, interp.Value) int) interp.Step {
	return e.Unary(func(a interp.Value) interp.Value { return interp.Int(n.Type, int64(count(n, a))) })
}

func leadingZeros(n *numeric.Integer, a interp.Value) int {
	if n.IsWide() {
		return n.Width - a.BigBits().BitLen()
	}
	return n.Width - bits.Len64(a.Bits())
}

func trailingZeros(n *numeric.Integer, a interp.Value) int {
	switch {
	case n.IsZero(a):
		return n.Width
	case n.IsWide():
		return int(a.BigBits().TrailingZeroBits())
	}
	return bits.TrailingZeros64(a.Bits())
}

func ones(n *numeric.Integer, a interp.Value) (count int) {
	if !n.IsWide() {
		return bits.OnesCount64(a.Bits())
	}
	for _, word := range a.BigBits().Bits() {
		count += bits.OnesCount(uint(word))
	}
	return count
}

// power wraps around. A negative power is 1 over the positive one, rounded toward zero, so that of 0 is undefined.
func power(e numeric.Elementwise, n *numeric.Integer) interp.Step {
	zero, one, multiply := interp.Int(n.Type, 0), interp.Int(n.Type, 1), numeric.Mul.On(n.Type)
	step := e.Binary(func(base, exponent interp.Value) interp.Value {
		length := n.Width - leadingZeros(n, exponent)
		if n.IsNegative(exponent) {
			if !n.IsMinusOne(base) && n.Compare(base, one, numeric.Unsigned) != numeric.Equal {
				return zero
			}
			length = 1 // Of a power of 1 or -1, only the last bit counts.
		}
		result := one
		for i := length - 1; i >= 0; i-- {
			result = multiply(result, result)
			if n.Bit(exponent, i) {
				result = multiply(result, base)
			}
		}
		return result
	})
	cost := 2 * e.ProductCost()
	return e.Guarded(step, func(f *interp.Frame, base, exponent interp.Value) {
		switch {
		case base.IsPoison() || exponent.IsPoison():
		case !n.IsNegative(exponent):
			f.Spend(cost * int64(n.Width-leadingZeros(n, exponent)))
		case n.IsZero(base):
			f.Fail(interp.Undefined, "divides by zero: it raises 0 to a negative power")
		}
	})
}
