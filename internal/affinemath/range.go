package affinemath

import (
	"math"

	"github.com/odsgen/odsgen/ir"
)

// Range is what is known of an integer: Least <= n <= Greatest, and Divisor divides n. The least and the greatest
// int64 stand for no bound.
type Range struct{ Least, Greatest, Divisor int64 }

// Anything is the range of an integer of which nothing is known.
func Anything() Range { return Range{math.MinInt64, math.MaxInt64, 1} }

// Facts gives the range of a dimension or a symbol. A nil Facts knows nothing.
type Facts func(leaf Expr) Range

// RangeOf returns a range that holds each value of e.
func RangeOf(e Expr, facts Facts) Range { return RangeOfDifference(e, Constant(0), facts) }

// RangeOfDifference returns a range that holds each value of x - y.
func RangeOfDifference(x, y Expr, facts Facts) Range {
	if !IsSmall(x) || !IsSmall(y) {
		return Anything()
	}
	s := newSimplifier(facts)
	r := s.rangeOf(s.shortened(s.sub(s.flattened(x), s.flattened(y))))
	if s.gaveUp() {
		return Anything()
	}
	return r
}

func isBound(n int64) bool { return n != math.MinInt64 && n != math.MaxInt64 }

// combined applies an operator to two ends of ranges. It gives otherwise if one is no bound, or on an overflow.
func combined(operator func(a, b int64) (int64, bool), a, b, otherwise int64) int64 {
	if n, fits := operator(a, b); fits && isBound(a) && isBound(b) && isBound(n) {
		return n
	}
	return otherwise
}

func exactly(n int64) Range {
	if !isBound(n) {
		return Anything()
	}
	return Range{n, n, max(n, -n)}
}

func (r Range) plus(other Range) Range {
	return Range{
		combined(added, r.Least, other.Least, math.MinInt64),
		combined(added, r.Greatest, other.Greatest, math.MaxInt64),
		GCD(r.Divisor, other.Divisor),
	}
}

// scaled returns the range of n times a number in r.
func (r Range) scaled(n int64) Range {
	least, greatest := r.Least, r.Greatest
	if n < 0 {
		least, greatest = greatest, least
	}
	return Range{
		combined(multiplied, least, n, math.MinInt64),
		combined(multiplied, greatest, n, math.MaxInt64),
		combined(multiplied, r.Divisor, max(n, -n), 1),
	}
}

// bucket returns the quotient by a positive d, if it is the same for all of r.
func (r Range) bucket(kind ir.AffineKind, d int64) (int64, bool) {
	quotient := rounded(kind, r.Least, d)
	return quotient, isBound(r.Least) && isBound(r.Greatest) && quotient == rounded(kind, r.Greatest, d)
}

func (s *simplifier) rangeOf(x sum) Range {
	r := exactly(x.constant)
	for _, t := range x.terms {
		r = r.plus(s.rangeOfTerm(t))
	}
	return r
}

func (s *simplifier) rangeOfTerm(t term) Range {
	r := Anything()
	if len(t.factors) == 1 {
		r = s.rangeOfFactor(t.factors[0])
	}
	return r.scaled(t.coefficient)
}

func (s *simplifier) rangeOfFactor(e Expr) Range {
	s.fuel--
	if isInput(e) && s.facts != nil {
		return s.facts(e)
	}
	x, d, ok := byPositive(e)
	if !ok || s.gaveUp() {
		return Anything()
	}
	r := s.rangeOf(s.flattened(x))
	if e.Kind() == ir.AffineMod {
		divisor := GCD(r.Divisor, d)
		return Range{0, d - divisor, divisor}
	}
	quotients := Anything()
	if isBound(r.Least) {
		quotients.Least = rounded(e.Kind(), r.Least, d)
	}
	if isBound(r.Greatest) {
		quotients.Greatest = rounded(e.Kind(), r.Greatest, d)
	}
	return quotients
}

// byPositive takes apart a division by a positive constant.
func byPositive(e Expr) (x Expr, d int64, ok bool) {
	if !isDivision(e) {
		return nil, 0, false
	}
	x, divisor := e.Operands()
	d, ok = Number(divisor)
	return x, d, ok && d > 0
}
