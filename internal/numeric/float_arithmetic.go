package numeric

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Go may fuse a product with a sum, unless the product is first converted. Each function here rounds through
// [Float.Encode] or a conversion, so none is fused.

// Add returns the sum of a and b, correctly rounded, as are the results of Sub, Mul, Div and FMA.
func (f *Float) Add(a, b interp.Value) interp.Value {
	if f.IsWide() {
		return f.wide(a, b, f.Sketch(a)+f.Sketch(b), (*big.Float).Add)
	}
	return f.Encode(f.Decode(a) + f.Decode(b))
}

// Sub returns a - b.
func (f *Float) Sub(a, b interp.Value) interp.Value {
	if f.IsWide() {
		return f.wide(a, b, f.Sketch(a)-f.Sketch(b), (*big.Float).Sub)
	}
	return f.Encode(f.Decode(a) - f.Decode(b))
}

// Mul returns a * b.
func (f *Float) Mul(a, b interp.Value) interp.Value {
	if f.IsWide() {
		return f.wide(a, b, f.Sketch(a)*f.Sketch(b), (*big.Float).Mul)
	}
	return f.Encode(f.Decode(a) * f.Decode(b))
}

// Div returns a / b.
func (f *Float) Div(a, b interp.Value) interp.Value {
	if f.IsWide() {
		return f.wide(a, b, f.Sketch(a)/f.Sketch(b), (*big.Float).Quo)
	}
	return f.Encode(f.Decode(a) / f.Decode(b))
}

// wide applies an operation of math/big, which panics where the result is NaN. sketch is the result on sketches.
func (f *Float) wide(a, b interp.Value, sketch float64, operation func(z, x, y *big.Float) *big.Float) interp.Value {
	if math.IsNaN(sketch) {
		return f.Encode(quietNaN)
	}
	return f.FromBig(operation(new(big.Float).SetPrec(2*uint(f.Type.Precision())+2), f.Big(a), f.Big(b)))
}

// Rem returns what is left of a after taking b from it a whole number of times. That is exact, and has the sign of a.
func (f *Float) Rem(a, b interp.Value) interp.Value {
	x, y := f.Sketch(a), f.Sketch(b)
	switch {
	case math.IsNaN(x) || math.IsNaN(y) || math.IsInf(x, 0) || y == 0:
		return f.Encode(quietNaN)
	case math.IsInf(y, 0):
		return a
	case !f.IsWide():
		return f.Encode(math.Mod(x, y))
	}
	dividend, divisor := f.Big(a), f.Big(b)
	unit := min(dividend.MantExp(nil), divisor.MantExp(nil)) - f.Type.Precision()
	m, _ := dividend.SetMantExp(dividend, -unit).Int(nil)
	n, _ := divisor.SetMantExp(divisor, -unit).Int(nil)
	rest := new(big.Float).SetInt(m.Rem(m, n))
	return f.WithSign(f.FromBig(rest.SetMantExp(rest, unit)), math.Signbit(x))
}

// FMA returns a*b + c, rounded once.
func (f *Float) FMA(a, b, c interp.Value) interp.Value {
	x, y, z := f.Sketch(a), f.Sketch(b), f.Sketch(c)
	sum := math.FMA(x, y, z)
	switch {
	case f.Type == ir.F64 || math.IsNaN(sum) || math.IsInf(sum, 0):
		return f.Encode(sum)
	case f.IsWide():
		product := new(big.Float).SetPrec(2*uint(f.Type.Precision())).Mul(f.Big(a), f.Big(b))
		// The sum is exact: its terms have no bits outside this range.
		precision := 4*uint(f.Type.Precision()) + 3*uint(f.fraction-f.leastPower)
		return f.FromBig(new(big.Float).SetPrec(precision).Add(product, f.Big(c)))
	}
	// The product is exact, and Knuth's two-sum finds what the sum lost.
	product := float64(x * y)
	share := sum - product
	return f.Encode(toOdd(sum, (product-(sum-share))+(z-share)))
}

// toOdd returns x if lost is zero, and otherwise whichever of the two floats around x + lost is odd. That lies on the
// same side as x + lost of each value and each midpoint of a narrower type, so rounding it again does no harm.
func toOdd(x, lost float64) float64 {
	if lost == 0 || math.Float64bits(x)&1 == 1 {
		return x
	}
	return math.Nextafter(x, math.Copysign(math.Inf(1), lost))
}

// Order is how one number compares with another, or a set of such answers.
type Order uint8

// The ways to compare. Only a NaN is unordered.
const (
	Equal Order = 1 << iota
	Greater
	Less
	Unordered
)

// OrderOf compares x with y.
func OrderOf[T int | int64 | uint64 | float32 | float64](x, y T) Order {
	switch {
	case x < y:
		return Less
	case x > y:
		return Greater
	case x == y:
		return Equal
	}
	return Unordered
}

// Compare compares a with b. The two zeros are equal.
func (f *Float) Compare(a, b interp.Value) Order {
	if !f.IsWide() {
		return OrderOf(f.Decode(a), f.Decode(b))
	}
	x, y := f.Big(a), f.Big(b)
	if x == nil || y == nil {
		return Unordered
	}
	return OrderOf(x.Cmp(y), 0)
}

// pick returns the function that chooses the Less or the Greater of two floats, with -0 below +0. If one is NaN, it
// chooses that one if nanWins, and otherwise the other.
func (f *Float) pick(wanted Order, nanWins bool) Binary {
	return func(a, b interp.Value) interp.Value {
		order := f.Compare(a, b)
		switch {
		case order == wanted,
			order == Equal && f.IsNegative(a) == (wanted == Less),
			order == Unordered && math.IsNaN(f.Sketch(a)) == nanWins:
			return a
		}
		return b
	}
}

// NaNFrom returns the result of a function that has no value: an argument that is NaN, or else a positive NaN.
func (f *Float) NaNFrom(a, b interp.Value) interp.Value {
	switch {
	case math.IsNaN(f.Sketch(a)):
		return a
	case math.IsNaN(f.Sketch(b)):
		return b
	}
	return f.Encode(quietNaN)
}

// Sqrt returns the square root of a, correctly rounded.
func (f *Float) Sqrt(a interp.Value) interp.Value {
	switch x := f.Sketch(a); {
	case x < 0 || math.IsNaN(x):
		return f.NaNFrom(a, a)
	case f.IsWide():
		return f.FromBig(new(big.Float).SetPrec(3 * uint(f.Type.Precision())).Sqrt(f.Big(a)))
	default:
		return f.Encode(math.Sqrt(x))
	}
}
