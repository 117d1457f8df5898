package interp

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/ir"
)

// Value is what an [ir.Value] holds while a program runs. It does not know its type, so the methods that read a number
// take one. The zero Value is the number 0 of any type of up to 64 bits.
type Value struct {
	// bits is an integer or a float of up to 64 bits, and is zero above its type's width.
	bits uint64
	// object is nil for such a number. A wider one is a *big.Int, which holds its bits and is never negative.
	object any
}

// wordWidth is the width of the widest number that needs no object, and also that of an index.
const wordWidth = 64

// poison is the object of a value that is not defined.
type poison struct {
	origin *ir.Op
	reason string
}

// parts is the object of a complex number.
type parts struct{ real, imaginary Value }

// Poison returns a value that may be passed on, but on which nothing may depend. An error about it says that origin
// made it, and why, as in "overflows".
func Poison(origin *ir.Op, reason string) Value { return Value{object: &poison{origin, reason}} }

// IsPoison reports whether all of v is poison. A vector or a tensor has poison in each element separately.
func (v Value) IsPoison() bool {
	_, is := v.object.(*poison)
	return is
}

// Bits returns the number of up to 64 bits that has this encoding. The bits above its type's width must be zero.
func Bits(bits uint64) Value { return Value{bits: bits} }

// HasBits reports whether v is a number of up to 64 bits, and is not poison.
func (v Value) HasBits() bool { return v.object == nil }

// Bits returns the encoding of a number of up to 64 bits. For an integer, that is its unsigned value.
func (v Value) Bits() uint64 { return v.bits }

// Bool returns b as an i1.
func Bool(b bool) Value {
	if b {
		return Value{bits: 1}
	}
	return Value{}
}

// Int returns n wrapped to t, which is an integer type or index.
func Int(t ir.Type, n int64) Value {
	width := ir.BitWidth(t)
	if width > wordWidth {
		return BigInt(t, big.NewInt(n))
	}
	return Value{bits: uint64(n) & lowBits(width)}
}

// Int returns the signed value of an integer of type t. Of a wide one, it returns the low 64 bits.
func (v Value) Int(t ir.Type) int64 {
	if v.object != nil {
		return int64(wrap(v.BigBits(), wordWidth).Uint64())
	}
	spare := wordWidth - min(ir.BitWidth(t), wordWidth)
	return int64(v.bits<<spare) >> spare
}

// BigInt returns the number of type t whose encoding is the low bits of n. t may be a float type.
func BigInt(t ir.Type, n *big.Int) Value {
	width := ir.BitWidth(t)
	if width > wordWidth {
		return Value{object: wrap(n, width)}
	}
	return Value{bits: wrap(n, width).Uint64()}
}

// BigBits is [Value.Bits] for a number of any width. The result must not be changed.
func (v Value) BigBits() *big.Int {
	if wide, ok := v.object.(*big.Int); ok {
		return wide
	}
	return new(big.Int).SetUint64(v.bits)
}

// BigInt returns the signed value of an integer of type t. The result must not be changed.
func (v Value) BigInt(t ir.Type) *big.Int {
	bits, width := v.BigBits(), ir.BitWidth(t)
	if width == 0 || bits.Bit(width-1) == 0 {
		return bits
	}
	return new(big.Int).Sub(bits, powerOfTwo(width))
}

func lowBits(width int) uint64 { return 1<<width - 1 }

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

func wrap(n *big.Int, width int) *big.Int {
	mask := powerOfTwo(width)
	return mask.And(n, mask.Sub(mask, big.NewInt(1)))
}

// Float returns x rounded to t, which is a float type.
func Float(t ir.Type, x float64) Value {
	switch t {
	case ir.F32:
		return Value{bits: uint64(math.Float32bits(float32(x)))}
	case ir.F64:
		return Value{bits: math.Float64bits(x)}
	}
	return BigInt(t, ir.NewFloat(t.(*ir.FloatType), x).Bits())
}

// Float returns the value of a float of type t. That is exact for types of up to 64 bits.
func (v Value) Float(t ir.Type) float64 {
	switch t {
	case ir.F32:
		return float64(math.Float32frombits(uint32(v.bits)))
	case ir.F64:
		return math.Float64frombits(v.bits)
	}
	return ir.NewFloatFromBits(t.(*ir.FloatType), v.BigBits()).Float()
}

// Complex returns the complex number that has these parts. It is poison if either is.
func Complex(re, im Value) Value {
	switch {
	case re.IsPoison():
		return re
	case im.IsPoison():
		return im
	}
	return Value{object: &parts{re, im}}
}

// Parts returns the parts of a complex number. Those of poison are poison.
func (v Value) Parts() (re, im Value) {
	if z, ok := v.object.(*parts); ok {
		return z.real, z.imaginary
	}
	return v, v
}

// Object returns the value that holds x: a *[Shaped], a *[MemRef], the *[ir.Op] of a function, or whatever a dialect
// chooses for a type of its own. If that keeps other values, it should be a pointer with a method "Holds() []Value",
// so that they count toward the limit on memory.
func Object(x any) Value { return Value{object: x} }

// Object returns what was given to [Object].
func (v Value) Object() any { return v.object }
