// Package cformat writes the interpreter's numbers as C's library does, and so as a compiled program prints them.
package cformat

import (
	"math"

	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// double returns a float of type t as C's double. A NaN keeps its sign, which printf shows.
func double(v interp.Value, t *ir.FloatType) float64 {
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
			return x.Append(text, 'g', printf.DefaultPrecision)
		}
	}
	return append(text, printf.Plain('g').Float(double(v, t))...)
}
