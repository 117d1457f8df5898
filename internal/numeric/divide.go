package numeric

import (
	"math/big"

	"github.com/odsgen/odsgen/ir/interp"
)

// Division is what an op wants of a division of integers.
type Division uint8

// The quotient, rounded in each direction, or only if it needs no rounding; and the remainder of the first.
const (
	TowardZero Division = iota
	Up
	Down
	Exactly
	Remainder
)

// Divide returns the step of a division of integers. As in LLVM, that is undefined if the divisor is zero or poison,
// and if it is -1 where the dividend is the least signed integer or poison, even for a remainder.
func (e Elementwise) Divide(wanted Division, reading Reading) interp.Step {
	n := IntegerOf(e.result.Type())
	d := &divider{n, wanted, reading, e.Poison("is marked exact, but leaves a remainder")}
	divide := d.onWords
	if n.IsWide() {
		divide = d.onBig
	}
	return e.Guarded(e.Costing(e.ProductCost()).Binary(divide), d.check)
}

type divider struct {
	*Integer
	wanted  Division
	reading Reading
	inexact interp.Value
}

func (d *divider) check(f *interp.Frame, a, b interp.Value) {
	f.Require(b, "divides by a number")
	if d.IsZero(b) {
		f.Fail(interp.Undefined, "divides by zero")
	}
	if d.reading == Unsigned || !d.IsMinusOne(b) {
		return
	}
	f.Require(a, "may overflow: it divides by -1 a number")
	if d.isLeast(a) {
		f.Fail(interp.Undefined, "overflows: it divides the least '%s' by -1", d.Type)
	}
}

// correction returns what to add to a quotient that was rounded toward zero, and is not exact.
func (d *divider) correction(isNegative bool) int64 {
	switch {
	case d.wanted == Up && !isNegative:
		return 1
	case d.wanted == Down && isNegative:
		return -1
	}
	return 0
}

func (d *divider) onWords(a, b interp.Value) interp.Value {
	var quotient, remainder uint64
	isNegative := false
	if d.reading == Signed {
		x, y := d.Int(a), d.Int(b)
		quotient, remainder, isNegative = uint64(x/y), uint64(x%y), x^y < 0
	} else {
		quotient, remainder = a.Bits()/b.Bits(), a.Bits()%b.Bits()
	}
	switch {
	case d.wanted == Remainder:
		return d.Wrap(remainder)
	case remainder == 0:
		return d.Wrap(quotient)
	case d.wanted == Exactly:
		return d.inexact
	}
	return d.Wrap(quotient + uint64(d.correction(isNegative)))
}

func (d *divider) onBig(a, b interp.Value) interp.Value {
	x, y := d.Big(a, d.reading), d.Big(b, d.reading)
	quotient, remainder := new(big.Int).QuoRem(x, y, new(big.Int))
	switch {
	case d.wanted == Remainder:
		return d.FromBig(remainder)
	case remainder.Sign() == 0:
		return d.FromBig(quotient)
	case d.wanted == Exactly:
		return d.inexact
	}
	return d.FromBig(quotient.Add(quotient, big.NewInt(d.correction(x.Sign() != y.Sign()))))
}
