package affinemath

import (
	"cmp"
	"math"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// sum is a polynomial. Its terms are in order of their factors, no two have the same, and no coefficient is zero.
type sum struct {
	terms    []term
	constant int64
}

// term is a coefficient times one or more factors, in order. A factor is an input or a division.
type term struct {
	coefficient int64
	factors     []Expr
}

func number(n int64) sum { return sum{constant: n} }

func factor(e Expr) sum {
	if n, ok := Number(e); ok {
		return number(n)
	}
	return sum{terms: []term{{1, []Expr{e}}}}
}

// monomial returns a term as a sum. It may have no factor.
func monomial(t term) sum {
	if len(t.factors) == 0 {
		return number(t.coefficient)
	}
	return sum{terms: []term{t}}
}

func (x sum) isNumber() bool { return len(x.terms) == 0 }

// only returns the factor that x is, or nil.
func (x sum) only() Expr {
	if x.constant != 0 || len(x.terms) != 1 || x.terms[0].coefficient != 1 || len(x.terms[0].factors) != 1 {
		return nil
	}
	return x.terms[0].factors[0]
}

// without returns x with term i left out.
func (x sum) without(i int) sum { return sum{slices.Concat(x.terms[:i], x.terms[i+1:]), x.constant} }

// partition splits the terms of x by a test. The constant goes with those that fail it.
func (x sum) partition(test func(term) bool) (passed, failed sum) {
	for _, t := range x.terms {
		if test(t) {
			passed.terms = append(passed.terms, t)
		} else {
			failed.terms = append(failed.terms, t)
		}
	}
	failed.constant = x.constant
	return passed, failed
}

// over divides each coefficient by n, which divides them all. It drops the constant.
func (x sum) over(n int64) (quotient sum) {
	for _, t := range x.terms {
		quotient.terms = append(quotient.terms, term{t.coefficient / n, t.factors})
	}
	return quotient
}

func (x sum) expr() Expr {
	total := Constant(0)
	for _, t := range x.terms {
		product := t.factors[0]
		for _, f := range t.factors[1:] {
			product = Mul(product, f)
		}
		total = Add(total, Mul(product, Constant(t.coefficient)))
	}
	return Add(total, Constant(x.constant))
}

// rank puts dimensions first, and then symbols.
var rank = [...]int{
	ir.AffineDim: 0, ir.AffineSymbol: 1, ir.AffineConstant: 2, ir.AffineAdd: 3, ir.AffineMul: 4,
	ir.AffineFloorDiv: 5, ir.AffineCeilDiv: 6, ir.AffineMod: 7,
}

// Compare is an order of expressions that depends only on how they are written.
func Compare(x, y Expr) int {
	if x == y {
		return 0
	}
	xLeft, xRight := x.Operands()
	yLeft, yRight := y.Operands()
	switch {
	case x.Kind() != y.Kind():
		return cmp.Compare(rank[x.Kind()], rank[y.Kind()])
	case xLeft == nil:
		return cmp.Compare(x.Value(), y.Value())
	case xLeft != yLeft:
		return Compare(xLeft, yLeft)
	}
	return Compare(xRight, yRight)
}

func compareTerms(a, b term) int { return slices.CompareFunc(a.factors, b.factors, Compare) }

// The least int64 counts as an overflow, so that every number can be negated.

func added(a, b int64) (int64, bool) {
	n := a + b
	return n, (n > a) == (b > 0) && n != math.MinInt64
}

func multiplied(a, b int64) (int64, bool) {
	n := a * b
	return n, a == 0 || n/a == b && n != math.MinInt64
}

// rounded returns n floordiv d or n ceildiv d, for a positive d.
func rounded(kind ir.AffineKind, n, d int64) int64 {
	switch {
	case kind == ir.AffineCeilDiv && n%d > 0:
		return n/d + 1
	case kind == ir.AffineFloorDiv && n%d < 0:
		return n/d - 1
	}
	return n / d
}

// GCD returns the greatest common divisor, which is not negative. Neither number may be the least int64.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// checked notes an overflow, after which nothing that s computes is used.
func (s *simplifier) checked(n int64, fits bool) int64 {
	if !fits {
		s.fuel = -1
		return 1
	}
	return n
}

// collected sorts the terms, and joins those that have the same factors.
func (s *simplifier) collected(terms []term, constant int64) sum {
	s.fuel -= len(terms) + 1
	slices.SortStableFunc(terms, compareTerms)
	joined := terms[:0]
	for _, t := range terms {
		if last := len(joined) - 1; last >= 0 && slices.Equal(joined[last].factors, t.factors) {
			joined[last].coefficient = s.checked(added(joined[last].coefficient, t.coefficient))
		} else {
			joined = append(joined, t)
		}
	}
	return sum{slices.DeleteFunc(joined, func(t term) bool { return t.coefficient == 0 }), constant}
}

func (s *simplifier) add(x, y sum) sum {
	return s.collected(slices.Concat(x.terms, y.terms), s.checked(added(x.constant, y.constant)))
}

func (s *simplifier) negated(x sum) sum { return s.mul(x, number(-1)) }

func (s *simplifier) sub(x, y sum) sum { return s.add(x, s.negated(y)) }

func (s *simplifier) mul(x, y sum) sum {
	if s.fuel < len(x.terms)*len(y.terms) {
		s.fuel = -1
		return sum{}
	}
	var terms []term
	for _, a := range x.terms {
		terms = append(terms, term{s.checked(multiplied(a.coefficient, y.constant)), a.factors})
		for _, b := range y.terms {
			factors := slices.Concat(a.factors, b.factors)
			slices.SortFunc(factors, Compare)
			terms = append(terms, term{s.checked(multiplied(a.coefficient, b.coefficient)), factors})
		}
	}
	for _, b := range y.terms {
		terms = append(terms, term{s.checked(multiplied(b.coefficient, x.constant)), b.factors})
	}
	return s.collected(terms, s.checked(multiplied(x.constant, y.constant)))
}

// divided returns t / by, if by's coefficient divides t's and t has all its factors.
func (t term) divided(by term) (quotient term, ok bool) {
	rest := slices.Clone(t.factors)
	for _, f := range by.factors {
		i := slices.Index(rest, f)
		if i < 0 {
			return term{}, false
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return term{t.coefficient / by.coefficient, rest}, t.coefficient%by.coefficient == 0
}

// asTerm returns x as one term, which has no factor if x is a number. It fails for zero.
func (x sum) asTerm() (term, bool) {
	if x.isNumber() {
		return term{coefficient: x.constant}, x.constant != 0
	}
	return x.terms[0], len(x.terms) == 1 && x.constant == 0
}
