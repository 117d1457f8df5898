// Package affinemath computes with affine expressions: it substitutes, bounds and simplifies them.
//
// An expression is over the integers, where x mod y is x - (x floordiv y) * y. It has no value where a divisor is zero.
// A simpler expression has the same value wherever the first has one.
package affinemath

import "github.com/odsgen/odsgen/ir"

// Expr is an affine expression.
type Expr = *ir.AffineExpr

// Constant returns n as an expression.
func Constant(n int64) Expr { return ir.NewAffineLeaf(ir.AffineConstant, n) }

// Add returns x + y.
func Add(x, y Expr) Expr { return ir.NewAffineBinary(ir.AffineAdd, x, y) }

// Sub returns x - y.
func Sub(x, y Expr) Expr { return Add(x, Mul(y, Constant(-1))) }

// Mul returns x * y.
func Mul(x, y Expr) Expr { return ir.NewAffineBinary(ir.AffineMul, x, y) }

// FloorDiv returns x floordiv y.
func FloorDiv(x, y Expr) Expr { return ir.NewAffineBinary(ir.AffineFloorDiv, x, y) }

// Mod returns x mod y.
func Mod(x, y Expr) Expr { return ir.NewAffineBinary(ir.AffineMod, x, y) }

// Number returns the value of e, if it is a constant.
func Number(e Expr) (int64, bool) { return e.Value(), e.Kind() == ir.AffineConstant }

func isInput(e Expr) bool { return e.Kind() == ir.AffineDim || e.Kind() == ir.AffineSymbol }

// Substitute returns e with replace(leaf) in the place of each dimension and symbol.
func Substitute(e Expr, replace func(leaf Expr) Expr) Expr {
	left, right := e.Operands()
	switch {
	case isInput(e):
		return replace(e)
	case left == nil:
		return e
	}
	newLeft, newRight := Substitute(left, replace), Substitute(right, replace)
	if newLeft == left && newRight == right {
		return e
	}
	return ir.NewAffineBinary(e.Kind(), newLeft, newRight)
}

// Contains reports whether test holds for e or for any part of it. It tries the parts from left to right.
func Contains(e Expr, test func(part Expr) bool) bool {
	left, right := e.Operands()
	return test(e) || left != nil && (Contains(left, test) || Contains(right, test))
}

// IsSemiAffine reports whether e multiplies or divides by what is not a constant.
func IsSemiAffine(e Expr) bool {
	return Contains(e, func(part Expr) bool {
		_, right := part.Operands()
		return right != nil && part.Kind() != ir.AffineAdd && right.Kind() != ir.AffineConstant
	})
}

// IsWellFormed reports whether a map may hold e: no divisor depends on a dimension, nor do both sides of a product.
func IsWellFormed(e Expr) bool {
	_, ok := wellFormed(e)
	return ok
}

func wellFormed(e Expr) (hasDims, ok bool) {
	left, right := e.Operands()
	if left == nil {
		return e.Kind() == ir.AffineDim, true
	}
	leftDims, leftOK := wellFormed(left)
	rightDims, rightOK := wellFormed(right)
	allowed := !rightDims || e.Kind() == ir.AffineAdd || e.Kind() == ir.AffineMul && !leftDims
	return leftDims || rightDims, leftOK && rightOK && allowed
}

// DividesByZero reports whether e has no value anywhere, because a divisor is the constant 0.
func DividesByZero(e Expr) bool {
	return Contains(e, func(part Expr) bool {
		_, right := part.Operands()
		return isDivision(part) && right.Kind() == ir.AffineConstant && right.Value() == 0
	})
}

func isDivision(e Expr) bool {
	return e.Kind() == ir.AffineFloorDiv || e.Kind() == ir.AffineCeilDiv || e.Kind() == ir.AffineMod
}

// MaxSize bounds the leaves and operators of an expression that is simplified, or that composition makes. An
// expression that names an input twice doubles with each composition.
const MaxSize = 256

// IsSmall reports whether e has at most MaxSize leaves and operators. It counts no further.
func IsSmall(e Expr) bool {
	size := 0
	return !Contains(e, func(Expr) bool {
		size++
		return size > MaxSize
	})
}
