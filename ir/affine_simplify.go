package ir

import "math"

// NewAffineBinary applies a binary operator, and simplifies the result just as far as MLIR does,
// so that equal text gives equal maps in both.
func NewAffineBinary(kind AffineKind, left, right *AffineExpr) *AffineExpr {
	var simpler *AffineExpr
	switch kind {
	case AffineAdd:
		simpler = simplerSum(left, right)
	case AffineMul:
		simpler = simplerProduct(left, right)
	case AffineMod:
		simpler = simplerRemainder(left, right)
	default:
		simpler = simplerQuotient(kind, left, right)
	}
	if simpler != nil {
		return simpler
	}
	inputs := left.kind >= AffineDim && right.kind >= AffineDim
	if kind <= AffineMul && inputs && (left.kind > right.kind || left.kind == right.kind && left.value > right.value) {
		left, right = right, left
	}
	return Intern(AffineExpr{
		kind: kind, left: left, right: right, hasDims: left.hasDims || right.hasDims,
		depth: max(left.depth, right.depth) + 1, divisor: knownDivisor(kind, left, right),
	})
}

func affineConstant(n int64) *AffineExpr { return NewAffineLeaf(AffineConstant, n) }

func (e *AffineExpr) plus(other *AffineExpr) *AffineExpr { return NewAffineBinary(AffineAdd, e, other) }
func (e *AffineExpr) times(other *AffineExpr) *AffineExpr {
	return NewAffineBinary(AffineMul, e, other)
}
func (e *AffineExpr) mod(other *AffineExpr) *AffineExpr { return NewAffineBinary(AffineMod, e, other) }
func (e *AffineExpr) negated() *AffineExpr              { return e.times(affineConstant(-1)) }
func (e *AffineExpr) isConstant() bool                  { return e.kind == AffineConstant }
func (e *AffineExpr) is(n int64) bool                   { return e.isConstant() && e.value == n }

// byConstant reports whether e is the operator with a constant on its right.
func (e *AffineExpr) byConstant(kind AffineKind) bool { return e.kind == kind && e.right.isConstant() }

// scaled splits e into a term and its coefficient.
func (e *AffineExpr) scaled() (*AffineExpr, int64) {
	if e.byConstant(AffineMul) {
		return e.left, e.right.value
	}
	return e, 1
}

func sumFits(a, b int64) bool { return a+b > a == (b > 0) }

func productFits(a, b int64) bool { return a == 0 || a*b/a == b && (a != -1 || b != math.MinInt64) }

// knownDivisor returns a number that divides the operator's result, whatever the inputs.
func knownDivisor(kind AffineKind, left, right *AffineExpr) int64 {
	a, b := left.divisor, right.divisor
	switch {
	case kind == AffineAdd, kind == AffineMod:
		for b != 0 {
			a, b = b, a%b
		}
		return a
	case kind == AffineMul && productFits(a, b):
		return a * b
	case kind != AffineMul && right.isConstant() && b != 0 && a%b == 0:
		return a / b
	}
	return 1
}

func simplerSum(x, y *AffineExpr) *AffineExpr {
	xTerm, xScale := x.scaled()
	yTerm, yScale := y.scaled()
	switch {
	case x.isConstant() && y.isConstant():
		if sumFits(x.value, y.value) {
			return affineConstant(x.value + y.value)
		}
		return nil
	case x.isConstant(), !x.hasDims && y.hasDims: // Constants and symbols go to the right.
		return y.plus(x)
	case y.is(0):
		return x
	case x.byConstant(AffineAdd) && y.isConstant(): // (e + 1) + 2 -> e + 3
		if sumFits(x.right.value, y.value) {
			return x.left.plus(x.right.plus(y))
		}
		return nil
	case xTerm == yTerm && sumFits(xScale, yScale): // e * 2 + e * 3 -> e * 5
		return xTerm.times(affineConstant(xScale + yScale))
	case x.byConstant(AffineAdd): // (e + 1) + f -> (e + f) + 1
		return x.left.plus(y).plus(x.right)
	case y.kind != AffineMul:
		return nil
	}
	return sumAsRemainder(x, y)
}

// x - (x floordiv q) * q -> x mod q
func sumAsRemainder(x, product *AffineExpr) *AffineExpr {
	quotient := product.left
	if scaled := quotient; product.right.is(-1) && scaled.kind == AffineMul {
		if quotient = scaled.left; quotient.kind == AffineFloorDiv && quotient.left == x && quotient.right == scaled.right {
			return x.mod(quotient.right)
		}
		return nil
	}
	switch {
	case quotient.kind != AffineFloorDiv:
	case quotient.left == x && quotient.right.isConstant() && quotient.right.value > 0 && product.right.is(-quotient.right.value):
		return x.mod(quotient.right)
	case x.kind == AffineAdd:
		if last := simplerSum(x.right, product); last != nil {
			return x.left.plus(last)
		}
	}
	return nil
}

func simplerProduct(x, y *AffineExpr) *AffineExpr {
	switch {
	case x.isConstant() && y.isConstant():
		if productFits(x.value, y.value) {
			return affineConstant(x.value * y.value)
		}
	case x.hasDims && y.hasDims:
	case y.hasDims, x.isConstant(): // Constants and symbols go to the right.
		return y.times(x)
	case y.is(1):
		return x
	case y.is(0):
		return y
	case !x.byConstant(AffineMul):
	case !y.isConstant(): // (e * 2) * s -> (e * s) * 2
		return x.left.times(y).times(x.right)
	case productFits(x.right.value, y.value): // (e * 2) * 3 -> e * 6
		return x.left.times(x.right.times(y))
	}
	return nil
}

func simplerQuotient(kind AffineKind, x, y *AffineExpr) *AffineExpr {
	switch d := y.value; {
	case !y.isConstant(), d == 0, d == -1 && (x.is(math.MinInt64) || x.byConstant(AffineMul) && x.right.is(math.MinInt64)):
	case x.isConstant():
		quotient, rest := x.value/d, x.value%d
		if negative := rest < 0 != (d < 0); rest != 0 && negative && kind == AffineFloorDiv {
			quotient--
		} else if rest != 0 && !negative && kind == AffineCeilDiv {
			quotient++
		}
		return affineConstant(quotient)
	case d == 1:
		return x
	case x.byConstant(AffineMul) && x.right.value%d == 0: // (e * 6) / 2 -> e * 3
		return x.left.times(affineConstant(x.right.value / d))
	case kind == AffineFloorDiv && x.kind == AffineAdd && (x.left.divisor%d == 0 || x.right.divisor%d == 0):
		return NewAffineBinary(kind, x.left, y).plus(NewAffineBinary(kind, x.right, y))
	}
	return nil
}

func simplerRemainder(x, y *AffineExpr) *AffineExpr {
	switch d := y.value; {
	case !y.isConstant(), d < 1:
	case x.isConstant():
		rest := x.value % d
		if rest < 0 {
			rest += d
		}
		return affineConstant(rest)
	case x.divisor%d == 0:
		return affineConstant(0)
	case x.kind == AffineAdd && x.left.divisor%d == 0: // (e * 4 + f) mod 2 -> f mod 2
		return x.right.mod(y)
	case x.kind == AffineAdd && x.right.divisor%d == 0,
		x.byConstant(AffineMod) && x.right.value >= 1 && x.right.value%d == 0: // (e mod 4) mod 2 -> e mod 2
		return x.left.mod(y)
	}
	return nil
}
