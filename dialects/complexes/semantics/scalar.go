package semantics

import (
	"math"

	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/rounded"
	"github.com/odsgen/odsgen/ir/interp"
)

// scalar is a float that knows its type, so that one formula serves every type.
type scalar struct {
	float *numeric.Float
	value interp.Value
}

func (x scalar) with(v interp.Value) scalar { return scalar{x.float, v} }

// constant returns c in the type of x.
func (x scalar) constant(c float64) scalar { return x.with(x.float.Encode(c)) }

func (x scalar) add(y scalar) scalar { return x.with(x.float.Add(x.value, y.value)) }
func (x scalar) sub(y scalar) scalar { return x.with(x.float.Sub(x.value, y.value)) }
func (x scalar) mul(y scalar) scalar { return x.with(x.float.Mul(x.value, y.value)) }
func (x scalar) div(y scalar) scalar { return x.with(x.float.Div(x.value, y.value)) }

func (x scalar) plus(c float64) scalar  { return x.add(x.constant(c)) }
func (x scalar) times(c float64) scalar { return x.mul(x.constant(c)) }

// squarePlus returns x² + y, rounded once.
func (x scalar) squarePlus(y scalar) scalar { return x.with(x.float.FMA(x.value, x.value, y.value)) }

// scale is mul, but keeps a zero x even if y is infinite or NaN.
func (x scalar) scale(y scalar) scalar {
	if x.isZero() && !y.isFinite() {
		return x.mul(x.constant(1).signedAs(y))
	}
	return x.mul(y)
}

func (x scalar) neg() scalar  { return x.with(x.float.Negate(x.value)) }
func (x scalar) abs() scalar  { return x.with(x.float.WithSign(x.value, false)) }
func (x scalar) sqrt() scalar { return x.with(x.float.Sqrt(x.value)) }

func (x scalar) signedAs(y scalar) scalar { return x.with(x.float.WithSign(x.value, y.isNegative())) }

func (x scalar) apply(fn *rounded.Function) scalar { return x.with(fn.Of(x.float, x.value)) }

func (x scalar) isLess(y scalar) bool { return x.float.Compare(x.value, y.value) == numeric.Less }

// isWithin reports whether |x| < bound.
func (x scalar) isWithin(bound float64) bool { return x.abs().isLess(x.constant(bound)) }

func (x scalar) isZero() bool     { return x.float.Sketch(x.value) == 0 }
func (x scalar) isNaN() bool      { return math.IsNaN(x.float.Sketch(x.value)) }
func (x scalar) isInf() bool      { return math.IsInf(x.float.Sketch(x.value), 0) }
func (x scalar) isFinite() bool   { return !x.isNaN() && !x.isInf() }
func (x scalar) isNormal() bool   { return x.float.IsNormal(x.value) }
func (x scalar) isNegative() bool { return x.float.IsNegative(x.value) }
