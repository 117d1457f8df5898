package ir

import (
	"math"
	"math/big"
)

// FloatType is a binary floating-point format.
type FloatType struct {
	isBuiltin
	name     string
	width    int
	fraction int // Stored bits after the point.
	exponent int
	bias     int
	specials specials
}

// specials says how a format spends its encodings on infinities and NaNs.
type specials uint8

const (
	ieee         specials = iota
	ieeeExplicit          // As ieee, with the leading 1 stored.
	nanAllOnes            // No infinity; all ones is NaN.
	nanMinusZero          // No infinity; the pattern of -0 is NaN.
	finiteOnly
	scaleOnly // No sign, zero or infinity; all ones is NaN.
)

func floatOf(name string, width, exponent, fraction, bias int, s specials) *FloatType {
	return &FloatType{name: name, width: width, fraction: fraction, exponent: exponent, bias: bias, specials: s}
}

// The common float types. FloatNamed gives the others.
var (
	F16  = floatOf("f16", 16, 5, 10, 15, ieee)
	BF16 = floatOf("bf16", 16, 8, 7, 127, ieee)
	F32  = floatOf("f32", 32, 8, 23, 127, ieee)
	F64  = floatOf("f64", 64, 11, 52, 1023, ieee)
)

var floatTypes = []*FloatType{
	F32, F64, F16, BF16,
	floatOf("tf32", 19, 8, 10, 127, ieee),
	floatOf("f80", 80, 15, 63, 16383, ieeeExplicit),
	floatOf("f128", 128, 15, 112, 16383, ieee),
	floatOf("f8E5M2", 8, 5, 2, 15, ieee),
	floatOf("f8E4M3", 8, 4, 3, 7, ieee),
	floatOf("f8E3M4", 8, 3, 4, 3, ieee),
	floatOf("f8E4M3FN", 8, 4, 3, 7, nanAllOnes),
	floatOf("f8E5M2FNUZ", 8, 5, 2, 16, nanMinusZero),
	floatOf("f8E4M3FNUZ", 8, 4, 3, 8, nanMinusZero),
	floatOf("f8E4M3B11FNUZ", 8, 4, 3, 11, nanMinusZero),
	floatOf("f8E8M0FNU", 8, 8, 0, 127, scaleOnly),
	floatOf("f6E2M3FN", 6, 2, 3, 1, finiteOnly),
	floatOf("f6E3M2FN", 6, 3, 2, 3, finiteOnly),
	floatOf("f4E2M1FN", 4, 2, 1, 1, finiteOnly),
}

// FloatNamed returns the float type that prints as name, such as "f8E5M2", or nil.
func FloatNamed(name string) *FloatType {
	for _, t := range floatTypes {
		if t.name == name {
			return t
		}
	}
	return nil
}

// Width returns the number of bits.
func (t *FloatType) Width() int { return t.width }

// Precision returns the number of significant bits, the leading one included.
func (t *FloatType) Precision() int { return t.fraction + 1 }

// stored is the width of the field below the exponent.
func (t *FloatType) stored() uint {
	if t.specials == ieeeExplicit {
		return uint(t.fraction + 1)
	}
	return uint(t.fraction)
}

func lowBits(n uint) *big.Int {
	one := big.NewInt(1)
	return one.Sub(new(big.Int).Lsh(one, n), one)
}

func (t *FloatType) pack(negative bool, exponent int, significand *big.Int) *big.Int {
	bits := big.NewInt(int64(exponent))
	bits.Lsh(bits, t.stored()).Or(bits, new(big.Int).And(significand, lowBits(t.stored())))
	if negative {
		bits.SetBit(bits, t.width-1, 1)
	}
	return bits
}

// decode returns the number that bits encode, or nil for a NaN.
func (t *FloatType) decode(bits *big.Int) *big.Float {
	negative := t.specials != scaleOnly && bits.Bit(t.width-1) == 1
	top := 1<<t.exponent - 1
	exponent := int(new(big.Int).Rsh(bits, t.stored()).Int64()) & top
	significand := new(big.Int).And(bits, lowBits(uint(t.fraction)))
	switch {
	case t.specials <= ieeeExplicit && exponent == top && significand.Sign() == 0:
		return new(big.Float).SetInf(negative)
	case t.specials != finiteOnly && bits.Cmp(t.nan(negative)) == 0, t.specials <= ieeeExplicit && exponent == top:
		return nil
	case exponent == 0 && t.specials != scaleOnly:
		exponent = 1
	default:
		significand.SetBit(significand, t.fraction, 1)
	}
	x := new(big.Float).SetInt(significand)
	if x.SetMantExp(x, exponent-t.bias-t.fraction); negative {
		x.Neg(x)
	}
	return x
}

// nan returns the format's quiet NaN, or its largest number if it has none.
func (t *FloatType) nan(negative bool) *big.Int {
	top := 1<<t.exponent - 1
	switch t.specials {
	case ieee, ieeeExplicit:
		return t.pack(negative, top, new(big.Int).Lsh(big.NewInt(3), uint(t.fraction-1)))
	case nanMinusZero:
		return t.pack(true, 0, new(big.Int))
	}
	return t.pack(negative && t.specials != scaleOnly, top, lowBits(t.stored()))
}

// encode rounds x to the nearest number of the format, ties to even.
func (t *FloatType) encode(x *big.Float) *big.Int {
	negative, top := x.Signbit(), 1<<t.exponent-1
	if t.specials == scaleOnly && negative {
		return t.nan(false)
	}
	exponent, significand := top+1, new(big.Int)
	if !x.IsInf() {
		exponent, significand = t.round(x)
	}
	switch {
	case t.specials <= ieeeExplicit && exponent >= top:
		return t.pack(negative, top, new(big.Int).Lsh(big.NewInt(1), uint(t.fraction)))
	case exponent > top:
		return t.nan(negative)
	case t.specials == nanMinusZero && significand.Sign() == 0:
		negative = false
	}
	return t.pack(negative, exponent, significand)
}

// round returns the biased exponent and the significand nearest to the finite x.
func (t *FloatType) round(x *big.Float) (int, *big.Int) {
	least := 1
	if t.specials == scaleOnly {
		least = 0
	}
	exponent := max(x.MantExp(nil)-1+t.bias, least)
	scaled := new(big.Float).SetMantExp(new(big.Float).Abs(x), t.fraction+t.bias-exponent)
	significand, _ := scaled.Int(nil)
	rest := scaled.Sub(scaled, new(big.Float).SetInt(significand)).Cmp(big.NewFloat(0.5))
	if rest > 0 || rest == 0 && significand.Bit(0) == 1 {
		significand.Add(significand, big.NewInt(1))
	}
	switch {
	case significand.BitLen() > t.Precision():
		return exponent + 1, significand.Rsh(significand, 1)
	case significand.BitLen() < t.Precision():
		return 0, significand
	}
	return exponent, significand
}

// FloatAttr is a floating-point constant. It keeps its bits, so NaNs and -0 survive.
type FloatAttr struct {
	isBuiltin
	typ       *FloatType
	low, high uint64
}

// NewFloat returns x rounded to the type t.
func NewFloat(t *FloatType, x float64) *FloatAttr {
	switch {
	case math.IsNaN(x):
		return NewFloatFromBits(t, t.nan(math.Signbit(x)))
	case t == F64:
		return Intern(FloatAttr{typ: t, low: math.Float64bits(x)})
	case t == F32:
		return Intern(FloatAttr{typ: t, low: uint64(math.Float32bits(float32(x)))})
	}
	return NewBigFloat(t, big.NewFloat(x))
}

// NewBigFloat returns x rounded to the type t.
func NewBigFloat(t *FloatType, x *big.Float) *FloatAttr { return NewFloatFromBits(t, t.encode(x)) }

// NewFloatFromBits returns the constant that bits encode.
func NewFloatFromBits(t *FloatType, bits *big.Int) *FloatAttr {
	bits = new(big.Int).And(bits, lowBits(uint(t.width)))
	low := new(big.Int).And(bits, lowBits(64)).Uint64()
	return Intern(FloatAttr{typ: t, low: low, high: bits.Rsh(bits, 64).Uint64()})
}

// Type returns the float type.
func (a *FloatAttr) Type() Type { return a.typ }

// Bits returns the encoding.
func (a *FloatAttr) Bits() *big.Int {
	bits := new(big.Int).SetUint64(a.high)
	return bits.Lsh(bits, 64).Or(bits, new(big.Int).SetUint64(a.low))
}

// Big returns the exact value, or nil for a NaN.
func (a *FloatAttr) Big() *big.Float { return a.typ.decode(a.Bits()) }

// Float returns the value, which is exact for types of up to 64 bits.
func (a *FloatAttr) Float() float64 {
	switch a.typ {
	case F64:
		return math.Float64frombits(a.low)
	case F32:
		return float64(math.Float32frombits(uint32(a.low)))
	}
	exact := a.Big()
	if exact == nil {
		return math.NaN()
	}
	x, _ := exact.Float64()
	return x
}
