package semantics

import (
	"math/big"
	"math/bits"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir/interp"
)

const signed, unsigned = numeric.Signed, numeric.Unsigned

func integerOp(e numeric.Elementwise) interp.Step {
	switch op := e.Op.View().(type) {
	case arith.AddIOp:
		return wrapping(e, numeric.Add, op.OverflowFlags())
	case arith.SubIOp:
		return wrapping(e, numeric.Sub, op.OverflowFlags())
	case arith.MulIOp:
		return wrapping(e, numeric.Mul, op.OverflowFlags())
	case arith.AndIOp:
		return e.Combine(numeric.And)
	case arith.OrIOp:
		return e.Combine(numeric.Or)
	case arith.XOrIOp:
		return e.Combine(numeric.Xor)
	case arith.MinSIOp:
		return e.Combine(numeric.MinSigned)
	case arith.MaxSIOp:
		return e.Combine(numeric.MaxSigned)
	case arith.MinUIOp:
		return e.Combine(numeric.MinUnsigned)
	case arith.MaxUIOp:
		return e.Combine(numeric.MaxUnsigned)
	case arith.CmpIOp:
		return e.CompareIntegers(int(op.Predicate()))

	case arith.ShLIOp:
		return shiftLeft(e, op.OverflowFlags())
	case arith.ShRSIOp:
		return shiftRight(e, signed, op.IsExact())
	case arith.ShRUIOp:
		return shiftRight(e, unsigned, op.IsExact())

	case arith.DivSIOp:
		return e.Divide(quotient(op.IsExact()), signed)
	case arith.DivUIOp:
		return e.Divide(quotient(op.IsExact()), unsigned)
	case arith.CeilDivSIOp:
		return e.Divide(numeric.Up, signed)
	case arith.CeilDivUIOp:
		return e.Divide(numeric.Up, unsigned)
	case arith.FloorDivSIOp:
		return e.Divide(numeric.Down, signed)
	case arith.RemSIOp:
		return e.Divide(numeric.Remainder, signed)
	case arith.RemUIOp:
		return e.Divide(numeric.Remainder, unsigned)

	case arith.AddUIExtendedOp:
		return numeric.Both(e.Combine(numeric.Add), carry(e.Second()))
	case arith.MulSIExtendedOp:
		return numeric.Both(e.Combine(numeric.Mul), highProduct(e.Second(), signed))
	case arith.MulUIExtendedOp:
		return numeric.Both(e.Combine(numeric.Mul), highProduct(e.Second(), unsigned))
	}
	return nil
}

func quotient(isExact bool) numeric.Division {
	if isExact {
		return numeric.Exactly
	}
	return numeric.TowardZero
}

func integerIn(e numeric.Elementwise) *numeric.Integer {
	return numeric.IntegerOf(e.Op.Operand(0).Type())
}

// promise is an op's flag that its result, in one reading, has not wrapped around.
type promise struct {
	reading numeric.Reading
	broken  interp.Value
}

func promisesOf(e numeric.Elementwise, flags arith.IntegerOverflowFlags) (promises []promise) {
	if flags&arith.IntegerOverflowFlagsNsw != 0 {
		promises = append(promises, promise{signed, e.Poison("is marked nsw, but overflows as a signed integer")})
	}
	if flags&arith.IntegerOverflowFlagsNuw != 0 {
		promises = append(promises, promise{unsigned, e.Poison("is marked nuw, but overflows as an unsigned integer")})
	}
	return promises
}

func wrapping(e numeric.Elementwise, kind numeric.Kind, flags arith.IntegerOverflowFlags) interp.Step {
	if flags == arith.IntegerOverflowFlagsNone {
		return e.Combine(kind)
	}
	if kind == numeric.Mul {
		e = e.Costing(3 * e.ProductCost())
	}
	n, promises := integerIn(e), promisesOf(e, flags)
	combine := kind.On(n.Type)
	return e.Binary(func(a, b interp.Value) interp.Value {
		result := combine(a, b)
		for _, p := range promises {
			if overflows(n, kind, a, b, result, p.reading) {
				return p.broken
			}
		}
		return result
	})
}

// overflows reports whether the result of a sum, a difference or a product has wrapped around.
func overflows(n *numeric.Integer, kind numeric.Kind, a, b, result interp.Value, reading numeric.Reading) bool {
	isNegative := func(v interp.Value) bool { return reading == signed && n.IsNegative(v) }
	switch kind {
	case numeric.Add:
		return (n.Compare(result, a, reading) == numeric.Less) != isNegative(b)
	case numeric.Sub:
		return (n.Compare(result, a, reading) == numeric.Greater) != isNegative(b)
	}
	// The high half of a product that fits only repeats the sign of the low half.
	high := highHalf(n, a, b, reading)
	if isNegative(result) {
		return !n.IsMinusOne(high)
	}
	return !n.IsZero(high)
}

func highHalf(n *numeric.Integer, a, b interp.Value, reading numeric.Reading) interp.Value {
	if n.IsWide() {
		product := new(big.Int).Mul(n.Big(a, reading), n.Big(b, reading))
		return n.FromBig(product.Rsh(product, uint(n.Width)))
	}
	high, low := bits.Mul64(a.Bits(), b.Bits())
	high = high<<(64-n.Width) | low>>n.Width
	// Read as unsigned, a negative factor is too large by 2^width, which adds the other factor to the high half.
	if reading == signed && n.IsNegative(a) {
		high -= b.Bits()
	}
	if reading == signed && n.IsNegative(b) {
		high -= a.Bits()
	}
	return n.Wrap(high)
}

func highProduct(e numeric.Elementwise, reading numeric.Reading) interp.Step {
	n := integerIn(e)
	return e.Costing(e.ProductCost()).Binary(func(a, b interp.Value) interp.Value { return highHalf(n, a, b, reading) })
}

func carry(e numeric.Elementwise) interp.Step {
	n := integerIn(e)
	add := numeric.Add.On(n.Type)
	return e.Binary(func(a, b interp.Value) interp.Value {
		return interp.Bool(overflows(n, numeric.Add, a, b, add(a, b), unsigned))
	})
}

func shiftLeft(e numeric.Elementwise, flags arith.IntegerOverflowFlags) interp.Step {
	n, promises := integerIn(e), promisesOf(e, flags)
	return e.Shift(func(a interp.Value, by uint) interp.Value {
		result := n.ShiftLeft(a, by)
		for _, p := range promises {
			if n.Compare(n.ShiftRight(result, by, p.reading), a, unsigned) != numeric.Equal {
				return p.broken
			}
		}
		return result
	})
}

func shiftRight(e numeric.Elementwise, reading numeric.Reading, isExact bool) interp.Step {
	n, inexact := integerIn(e), e.Poison("is marked exact, but shifts out a bit that is set")
	return e.Shift(func(a interp.Value, by uint) interp.Value {
		result := n.ShiftRight(a, by, reading)
		if isExact && n.Compare(n.ShiftLeft(result, by), a, unsigned) != numeric.Equal {
			return inexact
		}
		return result
	})
}
