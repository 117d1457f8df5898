// Package rounded has the functions of C's math library for the interpreter: fast, correctly rounded in every float
// type, and so the same on every host.
//
// A result is first estimated with some bits to spare: by Go's math package for a type of up to 32 bits, and in pairs
// of float64 for f64. If every number within the estimate's error rounds alike, that is the answer. Otherwise package
// elementary computes it, far more slowly. That is rare, except for f80 and f128, which always go there.
package rounded

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/internal/elementary"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Function is a function of one or two floats, computed in three ways. One of one argument ignores y.
type Function struct {
	// quick is exact where an argument is zero or infinite, and knows where the result is NaN. On the values of a
	// narrow type, its relative error is below quickError.
	quick func(x, y float64) float64
	// fine takes the other arguments. Its relative error is below fineError, or else it returns unknown.
	fine  func(x, y float64) pair
	exact func(p elementary.Precision, x, y *big.Float) *big.Float
	// isPeriodic is set if quick loses its accuracy from maxAngle on.
	isPeriodic bool
}

const (
	quickError = 0x1p-38
	fineError  = 0x1p-72
	// Below tiny, the low half of a pair may underflow.
	tiny = 0x1p-900
)

// Steps is about how many of the interpreter's steps a function takes on a type.
func Steps(f *numeric.Float) int64 {
	switch {
	case f.IsWide():
		return 10_000
	case f.Type == ir.F64:
		return 50
	}
	return 0
}

// Of returns the function's value for one argument.
func (fn *Function) Of(f *numeric.Float, a interp.Value) interp.Value { return fn.Of2(f, a, a) }

// Of2 returns the function's value for two arguments. A NaN that it gives is an argument, if one is NaN, and otherwise
// is positive.
func (fn *Function) Of2(f *numeric.Float, a, b interp.Value) interp.Value {
	if f.IsWide() {
		return fn.exactly(f, a, b)
	}
	x, y := f.Decode(a), f.Decode(b)
	estimate := fn.quick(x, y)
	switch {
	case math.IsNaN(estimate):
		return f.NaNFrom(a, b)
	case f.Type != ir.F64:
		low, high := f.Encode(estimate*(1-quickError)), f.Encode(estimate*(1+quickError))
		if low.Bits() == high.Bits() && (!fn.isPeriodic || math.Abs(x) < maxAngle) {
			return low
		}
	case isSpecial(x) || isSpecial(y):
		return f.Encode(estimate)
	case math.Abs(x) >= tiny && math.Abs(y) >= tiny:
		p := fn.fine(x, y)
		if isSpecial(p.high) && p.high == estimate {
			return f.Encode(estimate)
		}
		slack := float64(p.high * fineError)
		if math.Abs(p.high) >= tiny && p.high+(p.low-slack) == p.high+(p.low+slack) {
			return f.Encode(p.high + p.low)
		}
	}
	return fn.exactly(f, a, b)
}

func isSpecial(x float64) bool { return x == 0 || math.IsInf(x, 0) || math.IsNaN(x) }

func (fn *Function) exactly(f *numeric.Float, a, b interp.Value) interp.Value {
	p := elementary.For(f.Type.Precision())
	result := fn.exact(p, f.Big(a), f.Big(b))
	if result == nil {
		return f.NaNFrom(a, b)
	}
	return f.FromBig(p.Settle(result))
}
