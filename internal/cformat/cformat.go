// Package cformat writes the interpreter's numbers as C's library does, and so as a compiled program prints them.
package cformat

import (
	"math"
	"strconv"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// DefaultPrecision is that of a conversion that states none.
const DefaultPrecision = 6

// AppendFloat appends what printf writes for x with a verb, which is 'e', 'f' or 'g', and a precision.
func AppendFloat(text []byte, x float64, verb byte, precision int) []byte {
	if !math.IsNaN(x) && !math.IsInf(x, 0) {
		return strconv.AppendFloat(text, x, verb, precision, 64)
	}
	if math.Signbit(x) {
		text = append(text, '-')
	}
	if math.IsNaN(x) {
		return append(text, "nan"...)
	}
	return append(text, "inf"...)
}

// Double returns a float of type t as C's double. A NaN keeps its sign, which printf shows.
func Double(v interp.Value, t *ir.FloatType) float64 {
	x := v.Float(t)
	if !math.IsNaN(x) {
		return x
	}
	// The sign is the top bit, in a type that has one.
	if v.BigBits().Bit(t.Width()-1) == 1 && interp.Float(t, -1).Float(t) < 0 {
		return math.Copysign(x, -1)
	}
	return math.Abs(x)
}

// AppendNumber appends an integer, an index or a float as vector.print does. A float is written with %g. An index, an
// unsigned integer and an integer of one bit have no sign. Poison is the word "poison".
func AppendNumber(text []byte, v interp.Value, t ir.Type) []byte {
	if v.IsPoison() {
		return append(text, "poison"...)
	}
	switch t := t.(type) {
	case *ir.FloatType:
		return appendAnyFloat(text, v, t)
	case *ir.IntegerType:
		if t.Signedness() != ir.Unsigned && ir.BitWidth(t) > 1 {
			return v.BigInt(t).Append(text, 10)
		}
	}
	return v.BigBits().Append(text, 10)
}

// appendAnyFloat also serves the types whose range is beyond that of a double.
func appendAnyFloat(text []byte, v interp.Value, t *ir.FloatType) []byte {
	if !v.HasBits() {
		if x := ir.NewFloatFromBits(t, v.BigBits()).Big(); x != nil && !x.IsInf() {
			return x.Append(text, 'g', DefaultPrecision)
		}
	}
	return AppendFloat(text, Double(v, t), 'g', DefaultPrecision)
}
