package numeric

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Convert returns the function that turns an element of one type into one of another, and passes poison on. An integer
// is extended as its reading says, or cut, and a float result is rounded to the nearest. It returns nil from a float to
// an integer, which can fail: see [Float.ToInteger].
func Convert(from, to ir.Type, reading Reading) Unary {
	from, to = ir.ElemOrSelf(from), ir.ElemOrSelf(to)
	switch {
	case from == to:
		return func(a interp.Value) interp.Value { return a }
	case isInteger(from) && isInteger(to):
		return IntegerOf(from).ToInteger(IntegerOf(to), reading).PassingPoison()
	case isInteger(from) && isFloat(to):
		return IntegerOf(from).ToFloat(FloatOf(to), reading).PassingPoison()
	case isFloat(from) && isFloat(to):
		return FloatOf(from).ToFloat(FloatOf(to), big.ToNearestEven).PassingPoison()
	}
	return nil
}

func isFloat(t ir.Type) bool {
	_, is := t.(*ir.FloatType)
	return is
}

func isInteger(t ir.Type) bool {
	_, is := t.(*ir.IntegerType)
	return is || t == ir.Index
}

// ToInteger returns the function that extends or cuts an integer.
func (n *Integer) ToInteger(to *Integer, reading Reading) Unary {
	switch {
	case n.IsWide() || to.IsWide():
		return func(a interp.Value) interp.Value { return to.FromBig(n.Big(a, reading)) }
	case reading == Signed:
		return func(a interp.Value) interp.Value { return to.Wrap(uint64(n.Int(a))) }
	}
	return func(a interp.Value) interp.Value { return to.Wrap(a.Bits()) }
}

// ToFloat returns the function that gives the float nearest to an integer.
func (n *Integer) ToFloat(to *Float, reading Reading) Unary {
	if n.IsWide() || to.IsWide() {
		return func(a interp.Value) interp.Value { return to.FromBig(new(big.Float).SetInt(n.Big(a, reading))) }
	}
	return func(a interp.Value) interp.Value {
		magnitude, sign := a.Bits(), 1.0
		if reading == Signed && n.Int(a) < 0 {
			magnitude, sign = uint64(-n.Int(a)), -1
		}
		// For a narrower type, round to odd what a float64 cannot hold: see toOdd.
		if extra := bits.Len64(magnitude) - (doubleFraction + 1); extra > 0 && to.Type != ir.F64 {
			below := uint64(1)<<extra - 1
			magnitude = (magnitude | (magnitude&below + below)) &^ below
		}
		return to.Encode(sign * float64(magnitude))
	}
}

// ToInteger returns the function that rounds a float toward zero. Where that is out of range, it gives outOfRange.
func (f *Float) ToInteger(to *Integer, reading Reading, outOfRange interp.Value) Unary {
	if f.IsWide() || to.IsWide() || to.Width == 0 {
		return func(a interp.Value) interp.Value {
			x := f.Big(a)
			if x == nil || x.IsInf() {
				return outOfRange
			}
			whole, _ := x.Int(nil)
			if !to.Holds(whole, reading) {
				return outOfRange
			}
			return to.FromBig(whole)
		}
	}
	least, end := 0.0, math.Ldexp(1, to.Width)
	if reading == Signed {
		least, end = -end/2, end/2
	}
	return func(a interp.Value) interp.Value {
		switch x := math.Trunc(f.Decode(a)); {
		case x >= 0 && x < end:
			return interp.Bits(uint64(x))
		case x < 0 && x >= least:
			return to.Wrap(uint64(int64(x)))
		}
		return outOfRange
	}
}

// ToFloat returns the function that rounds a float to another type.
func (f *Float) ToFloat(to *Float, mode big.RoundingMode) Unary {
	if !f.IsWide() && mode == big.ToNearestEven {
		return func(a interp.Value) interp.Value { return to.Encode(f.Decode(a)) }
	}
	return func(a interp.Value) interp.Value {
		x := f.Big(a)
		if x == nil {
			return to.WithSign(to.Encode(quietNaN), f.IsNegative(a))
		}
		return to.Round(x, mode)
	}
}

// Round rounds x, which is not NaN, in a direction. A finite number that is rounded toward zero stays finite.
func (f *Float) Round(x *big.Float, mode big.RoundingMode) interp.Value {
	if mode == big.ToNearestEven || x.IsInf() || x.Sign() == 0 {
		return f.FromBig(x)
	}
	shrinks := mode == big.ToZero || mode == big.ToNegativeInf && x.Sign() > 0 || mode == big.ToPositiveInf && x.Sign() < 0
	rounded := f.roundMagnitude(new(big.Float).Abs(x), shrinks, mode == big.ToNearestAway)
	if largest := f.largestNumber(); shrinks && rounded.Cmp(largest) > 0 {
		rounded = largest
	}
	if x.Signbit() {
		rounded.Neg(rounded)
	}
	return f.FromBig(rounded)
}

// roundMagnitude rounds the positive x to the type's precision: down, to the nearest with ties up, or else up.
func (f *Float) roundMagnitude(x *big.Float, down, nearest bool) *big.Float {
	unit := max(x.MantExp(nil)-1, f.leastPower) - f.fraction
	// This counts halves of the unit.
	halves, accuracy := x.SetMantExp(x, 1-unit).Int(nil)
	goesUp := halves.Bit(0) == 1 || !nearest && accuracy != big.Exact
	units := halves.Rsh(halves, 1)
	if goesUp && !down {
		units.Add(units, big.NewInt(1))
	}
	rounded := new(big.Float).SetInt(units)
	return rounded.SetMantExp(rounded, unit)
}

func (f *Float) largestNumber() *big.Float {
	if f.largest != 0 {
		return f.Big(interp.Bits(f.largest))
	}
	end := new(big.Int).Lsh(big.NewInt(1), uint(f.Type.Precision()))
	ones := new(big.Float).SetInt(end.Sub(end, big.NewInt(1)))
	return ones.SetMantExp(ones, 1-f.leastPower-f.fraction)
}
