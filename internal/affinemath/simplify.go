package affinemath

import (
	"math"

	"github.com/odsgen/odsgen/ir"
)

// An expression is simplified by multiplying it out into a sum of terms, so that like terms meet and cancel. A division
// cannot be multiplied out. What its divisor divides exactly is taken out of it, and the rest stays as one factor:
//
//	(d0 * 8 + d1 + 9) floordiv 4  ->  d0 * 2 + (d1 + 1) floordiv 4 + 2
//
// Divisions are related by identities, such as x mod 4 = x - (x floordiv 4) * 4. Neither side is always the better, so
// each is tried in each direction, and is kept if the whole sum gets shorter. The result as a whole replaces the
// expression only if it is shorter too, so simplifying again and again comes to an end.

type simplifier struct {
	facts Facts
	sums  map[Expr]sum
	// fuel bounds the work, since a product of sums can have very many terms. An overflow also takes it all.
	fuel int
}

func newSimplifier(facts Facts) *simplifier { return &simplifier{facts: facts, fuel: 64 * MaxSize} }

func (s *simplifier) gaveUp() bool { return s.fuel < 0 }

// Simplify returns the shortest expression that it can find for e, given the facts.
func Simplify(e Expr, facts Facts) Expr {
	if left, _ := e.Operands(); left == nil || !IsSmall(e) {
		return e
	}
	s := newSimplifier(facts)
	x := s.shortened(s.flattened(e))
	if s.gaveUp() {
		return e
	}
	if simpler := x.expr(); Cost(simpler) < Cost(e) {
		return simpler
	}
	return e
}

// Cost is the measure by which one expression is shorter than another.
func Cost(e Expr) int {
	left, right := e.Operands()
	switch {
	case isInput(e):
		return 3
	case left == nil:
		return 0
	case isDivision(e):
		return 4 + Cost(left) + Cost(right)
	}
	return 1 + Cost(left) + Cost(right)
}

func (s *simplifier) flattened(e Expr) sum {
	left, right := e.Operands()
	switch n, isNumber := Number(e); {
	case isNumber:
		return number(s.checked(n, n != math.MinInt64))
	case left == nil || s.gaveUp():
		return factor(e)
	case e.Kind() == ir.AffineAdd:
		return s.add(s.flattened(left), s.flattened(right))
	case e.Kind() == ir.AffineMul:
		return s.mul(s.flattened(left), s.flattened(right))
	}
	if known, ok := s.sums[e]; ok {
		return known
	}
	if s.sums == nil {
		s.sums = map[Expr]sum{}
	}
	s.sums[e] = factor(e)
	s.sums[e] = s.divide(e.Kind(), s.shortened(s.flattened(left)), s.shortened(s.flattened(right)))
	return s.sums[e]
}

// divide returns x floordiv y, x ceildiv y or x mod y.
func (s *simplifier) divide(kind ir.AffineKind, x, y sum) sum {
	s.fuel--
	switch d := y.constant; {
	case s.gaveUp():
		return sum{}
	case !y.isNumber() || d == 0:
		return s.bySymbols(kind, x, y)
	case d < 0 && kind == ir.AffineMod:
		return s.negated(s.divide(kind, s.negated(x), number(-d)))
	case d < 0:
		return s.divide(kind, s.negated(x), number(-d))
	case kind == ir.AffineMod:
		return s.remainder(x, d)
	default:
		return s.quotient(kind, x, d)
	}
}

// kept returns a division that is simplified no further.
func kept(kind ir.AffineKind, x, y sum) sum {
	return factor(ir.NewAffineBinary(kind, x.expr(), y.expr()))
}

// bySymbols divides by what may have either sign: (a * y + b) floordiv y -> a + b floordiv y, and so on.
func (s *simplifier) bySymbols(kind ir.AffineKind, x, y sum) sum {
	var whole sum
	if by, ok := y.asTerm(); ok {
		_, x = x.partition(func(t term) bool {
			quotient, divides := t.divided(by)
			if divides {
				whole = s.add(whole, monomial(quotient))
			}
			return divides
		})
	} else if !y.isNumber() && x.expr() == y.expr() {
		whole, x = number(1), sum{}
	}
	rest := kept(kind, x, y)
	if x.isNumber() && x.constant == 0 && !y.isNumber() {
		rest = sum{}
	}
	if kind != ir.AffineMod {
		return s.add(whole, rest)
	}
	if inner := x.only(); inner != nil && inner.Kind() == ir.AffineMod {
		if _, modulus := inner.Operands(); modulus == y.expr() {
			return x
		}
	}
	return rest
}

// quotient returns x floordiv d or x ceildiv d, for a positive d.
func (s *simplifier) quotient(kind ir.AffineKind, x sum, d int64) sum {
	if n, ok := s.rangeOf(x).bucket(kind, d); ok {
		return number(n)
	}
	// (a * d + b) / d -> a + b / d
	exact, rest := x.partition(func(t term) bool { return t.coefficient%d == 0 })
	if !exact.isNumber() || x.constant/d != 0 {
		whole := exact.over(d)
		whole.constant, rest.constant = x.constant/d, x.constant%d
		return s.add(whole, s.divide(kind, rest, number(d)))
	}
	// (a * 2 + 1) floordiv 4 -> a floordiv 2
	common := d
	for _, t := range x.terms {
		common = GCD(common, t.coefficient)
	}
	if common > 1 {
		reduced := x.over(common)
		reduced.constant = rounded(kind, x.constant, common)
		return s.divide(kind, reduced, number(d/common))
	}
	if coarse, ok := s.withoutDetail(kind, x, d); ok {
		return s.divide(kind, coarse, number(d))
	}
	// (a / 2) / 3 -> a / 6, unless an index of 32 bits could not hold the new divisor
	if inner := x.only(); inner != nil && inner.Kind() == kind {
		if a, first, ok := byPositive(inner); ok && first <= math.MaxInt32/d {
			return s.divide(kind, s.flattened(a), number(first*d))
		}
	}
	return kept(kind, x, number(d))
}

// withoutDetail drops the terms of x that are too small to change its quotient by d. If g divides both d and a, and b
// is always between the same two multiples of g, then b may be rounded to one of them in a + b.
func (s *simplifier) withoutDetail(kind ir.AffineKind, x sum, d int64) (sum, bool) {
	for _, t := range x.terms {
		g := GCD(d, s.rangeOfTerm(t).Divisor)
		if g == 1 || s.gaveUp() {
			continue
		}
		a, b := x.partition(func(t term) bool { return s.rangeOfTerm(t).Divisor%g == 0 })
		if n, ok := s.rangeOf(b).bucket(kind, g); ok && (!b.isNumber() || b.constant%g != 0) {
			a.constant = s.checked(multiplied(n, g))
			return a, true
		}
	}
	return x, false
}

// remainder returns x mod d, for a positive d.
func (s *simplifier) remainder(x sum, d int64) sum {
	// (a * d + b) mod d -> b mod d
	_, rest := x.partition(func(t term) bool { return s.rangeOfTerm(t).Divisor%d == 0 })
	rest.constant %= d
	for _, y := range [...]sum{rest, x} {
		if n, ok := s.rangeOf(y).bucket(ir.AffineFloorDiv, d); ok {
			return s.sub(y, s.mul(number(n), number(d)))
		}
	}
	// (a mod 8 + b) mod 4 -> (a + b) mod 4
	for i, t := range rest.terms {
		a, modulus, ok := byPositive(t.factors[0])
		if ok && len(t.factors) == 1 && t.factors[0].Kind() == ir.AffineMod && modulus%(d/GCD(d, t.coefficient)) == 0 {
			return s.divide(ir.AffineMod, s.add(rest.without(i), s.mul(s.flattened(a), number(t.coefficient))), number(d))
		}
	}
	return kept(ir.AffineMod, rest, number(d))
}

// shortened spells the divisions of x in other ways, for as long as that makes it shorter.
func (s *simplifier) shortened(x sum) sum {
	for i := 0; i < len(x.terms) && len(x.terms) > 1 && !s.gaveUp(); i++ {
		for _, other := range s.respellings(x.terms[i]) {
			if y := s.add(x.without(i), other); !s.gaveUp() && Cost(y.expr()) < Cost(x.expr()) {
				x, i = y, -1
				break
			}
		}
	}
	return x
}

// respellings returns sums that are equal to t.
func (s *simplifier) respellings(t term) (others []sum) {
	for _, f := range t.factors {
		if !isDivision(f) {
			continue
		}
		left, right := f.Operands()
		x, y := s.flattened(left), s.flattened(right)
		rest, _ := t.divided(term{1, []Expr{f}})
		switch by, isTerm := y.asTerm(); {
		case f.Kind() == ir.AffineMod: // x mod y -> x - (x floordiv y) * y
			others = append(others, s.mul(monomial(rest), s.sub(x, s.mul(y, s.divide(ir.AffineFloorDiv, x, y)))))
		case f.Kind() == ir.AffineCeilDiv && y.isNumber() && y.constant > 0: // x ceildiv d -> (x + d - 1) floordiv d
			raised := s.add(x, number(y.constant-1))
			others = append(others, s.mul(monomial(rest), s.divide(ir.AffineFloorDiv, raised, y)))
		case f.Kind() == ir.AffineFloorDiv && isTerm: // (x floordiv y) * y -> x - x mod y
			if scale, ok := rest.divided(by); ok {
				others = append(others, s.mul(monomial(scale), s.sub(x, s.divide(ir.AffineMod, x, y))))
			}
		}
	}
	return others
}
