package numeric

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Float reads and makes the values of one float type.
//
// A type of up to 64 bits is read as a float64, which holds each of its values. But for f64 itself, such a type has at
// most 24 significant bits. A float64 has more than twice as many, so a sum, a product, a quotient or a square root
// that is rounded first to a float64 and then to the type is the same as if it were rounded once.
type Float struct {
	Type *ir.FloatType
	// fraction counts the bits after the point, and leastPower is the exponent of the least normal number.
	fraction, leastPower int
	// The rest is only for the types that Go lacks, of up to 32 bits. sign is 0 for a type that has no sign.
	sign, largest, minusZero uint64
	// offset turns the exponent of a float64 into that of the type, when both stand above the type's fraction.
	offset uint64
	// leastNormal is a number, and step is the distance between the subnormal numbers.
	leastNormal, step float64
	// overflow and nan are the encodings of a number that is too large and of NaN: first positive, then negative.
	overflow, nan [2]uint64
}

// The layout of a float64.
const (
	doubleFraction = 52
	doubleBias     = 1023
	doubleSign     = 1 << 63
)

// FloatOf returns the Float of t, or of its elements.
func FloatOf(t ir.Type) *Float {
	typ := ir.ElemOrSelf(t).(*ir.FloatType)
	f := &Float{Type: typ, fraction: typ.Precision() - 1}
	switch {
	case typ == ir.F32:
		f.leastPower = -126
	case typ == ir.F64:
		f.leastPower = -1022
	case f.IsWide():
		f.leastPower = -16382
	default:
		f.learnEncoding()
	}
	return f
}

// learnEncoding finds a narrow type's layout from how it encodes a few numbers.
func (f *Float) learnEncoding() {
	encode := func(x float64) uint64 { return ir.NewFloat(f.Type, x).Bits().Uint64() }
	bias := int(encode(1) >> f.fraction)
	f.leastPower = -bias
	if f.fraction > 0 {
		f.sign, f.leastPower = 1<<(f.Type.Width()-1), 1-bias
	}
	f.offset = uint64(doubleBias-bias) << f.fraction
	f.leastNormal, f.step = math.Ldexp(1, f.leastPower), math.Ldexp(1, f.leastPower-f.fraction)
	f.minusZero = encode(math.Copysign(0, -1))
	f.overflow = [2]uint64{encode(math.Inf(1)), encode(math.Inf(-1))}
	f.nan = [2]uint64{encode(math.NaN()), encode(math.Copysign(math.NaN(), -1))}
	f.largest = f.overflow[0]
	if past := interp.Bits(f.largest).Float(f.Type); math.IsNaN(past) || math.IsInf(past, 0) {
		f.largest--
	}
}

// IsWide reports whether the type is f80 or f128, whose values a float64 cannot hold.
func (f *Float) IsWide() bool { return f.Type.Width() > wordWidth }

// Decode returns the value of v, which is exact unless the type is wide.
func (f *Float) Decode(v interp.Value) float64 {
	bits := v.Bits()
	switch {
	case f.Type == ir.F32:
		return float64(math.Float32frombits(uint32(bits)))
	case f.Type == ir.F64:
		return math.Float64frombits(bits)
	case f.IsWide():
		return v.Float(f.Type)
	}
	magnitude := bits &^ f.sign
	var x float64
	switch {
	case magnitude > f.largest && magnitude == f.overflow[0] && magnitude != f.nan[0]:
		x = math.Inf(1)
	case magnitude > f.largest, bits == f.nan[0] && bits == f.sign:
		x = quietNaN
	case magnitude>>f.fraction == 0 && f.sign != 0:
		x = float64(magnitude) * f.step
	default:
		x = math.Float64frombits((magnitude + f.offset) << (doubleFraction - f.fraction))
	}
	if magnitude != bits {
		return -x
	}
	return x
}

// quietNaN has no payload, which [math.NaN] has.
var quietNaN = math.Float64frombits(0x7ff8 << 48)

// Encode rounds x to the nearest value of the type, ties to even. In a type that lacks infinity, a number that is too
// large becomes NaN, and in one that lacks that too, the largest number.
func (f *Float) Encode(x float64) interp.Value {
	switch {
	case f.Type == ir.F32:
		return interp.Bits(uint64(math.Float32bits(float32(x))))
	case f.Type == ir.F64:
		return interp.Bits(math.Float64bits(x))
	case f.IsWide() || f.sign == 0:
		return interp.Float(f.Type, x)
	}
	bits := math.Float64bits(x)
	negative := bits >> 63
	var magnitude uint64
	switch size := math.Abs(x); {
	case size >= f.leastNormal:
		// Add just under half of what is dropped, and one more if what is kept is odd. A carry goes into the exponent.
		dropped := doubleFraction - f.fraction
		bits &^= doubleSign
		magnitude = (bits+(1<<(dropped-1)-1)+bits>>dropped&1)>>dropped - f.offset
	case math.IsNaN(x):
		return interp.Bits(f.nan[negative])
	default:
		magnitude = uint64(math.RoundToEven(size / f.step))
	}
	switch {
	case magnitude > f.largest:
		return interp.Bits(f.overflow[negative])
	case magnitude == 0:
		return interp.Bits(negative * f.minusZero)
	}
	return interp.Bits(negative*f.sign | magnitude)
}

// Big returns the exact value of v, or nil for a NaN.
func (f *Float) Big(v interp.Value) *big.Float {
	if f.IsWide() {
		return ir.NewFloatFromBits(f.Type, v.BigBits()).Big()
	}
	x := f.Decode(v)
	if math.IsNaN(x) {
		return nil
	}
	return big.NewFloat(x)
}

// FromBig is [Float.Encode] for what [Float.Big] returns.
func (f *Float) FromBig(x *big.Float) interp.Value {
	if x == nil {
		return f.Encode(quietNaN)
	}
	return interp.BigInt(f.Type, ir.NewBigFloat(f.Type, x).Bits())
}

// Sketch returns a float64 that is like v in all that IEEE 754's special cases ask: its sign, whether it is NaN, zero
// or infinite, and on which side of 1 it is. It is v itself unless the type is wide.
func (f *Float) Sketch(v interp.Value) float64 {
	if !f.IsWide() {
		return f.Decode(v)
	}
	x := f.Big(v)
	if x == nil {
		return quietNaN
	}
	if x.IsInf() || x.Sign() == 0 {
		exact, _ := x.Float64()
		return exact
	}
	return math.Ldexp(float64(x.Sign()), new(big.Float).Abs(x).Cmp(big.NewFloat(1)))
}

// IsNormal reports whether v is finite, and is neither zero nor subnormal.
func (f *Float) IsNormal(v interp.Value) bool {
	if f.IsWide() {
		x := f.Big(v)
		return x != nil && !x.IsInf() && x.Sign() != 0 && x.MantExp(nil) > f.leastPower
	}
	x := math.Abs(f.Decode(v))
	return x >= math.Ldexp(1, f.leastPower) && x <= math.MaxFloat64
}

// IsNegative reports whether v has its sign set, even if it is zero or NaN.
func (f *Float) IsNegative(v interp.Value) bool {
	switch {
	case f.IsWide():
		return v.BigBits().Bit(f.Type.Width()-1) == 1
	case f.fraction == 0:
		return false
	}
	return v.Bits()>>(f.Type.Width()-1) == 1
}

// WithSign returns v with its sign set or cleared. A NaN keeps its other bits.
func (f *Float) WithSign(v interp.Value, negative bool) interp.Value {
	top := f.Type.Width() - 1
	switch {
	case f.IsNegative(v) == negative:
		return v
	case f.IsWide():
		bits := v.BigBits()
		return interp.BigInt(f.Type, new(big.Int).SetBit(bits, top, bits.Bit(top)^1))
	case f.fraction == 0:
		return interp.Bits(f.nan[0])
	case f.sign != 0 && f.minusZero == 0 && v.Bits()&^f.sign == 0:
		return v // The type has one zero and one NaN, which differ only in this bit.
	}
	return interp.Bits(v.Bits() ^ 1<<top)
}

// Negate flips the sign of v.
func (f *Float) Negate(v interp.Value) interp.Value { return f.WithSign(v, !f.IsNegative(v)) }
