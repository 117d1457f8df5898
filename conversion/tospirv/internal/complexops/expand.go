// Package complexops rewrites the arithmetic of the complex dialect into that of arith and math. Only the ops that make
// a number and take it apart remain.
//
// A result is accurate as a whole: its error is a few ulps of its larger part. No intermediate value overflows or
// underflows unless the result does, and infinities, NaNs and zeros follow Annex G of C99, as Go's math/cmplx does.
// A product is the plain one, as in Go and MLIR. An op's fastmath flags give up what they name, and afn and ninf
// together give up the care about overflow.
package complexops

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/ir"
)

// formula computes an op of one or two complex operands. Exactly one of its functions is set.
type formula struct {
	unary   func(z number) number
	binary  func(z, w number) number
	measure func(z number) part
	// isExact is set if the op only copies or rounds once, so that a narrow float need not be widened.
	isExact bool
	// isElementary is set if it needs an exponential, a logarithm or a trigonometric function.
	isElementary bool
}

func formulaOf(op *ir.Op) (f formula, ok bool) {
	switch op.View().(type) {
	case complexes.AddOp:
		f = formula{binary: number.add, isExact: true}
	case complexes.SubOp:
		f = formula{binary: number.sub, isExact: true}
	case complexes.NegOp:
		f = formula{unary: number.neg, isExact: true}
	case complexes.ConjOp:
		f = formula{unary: number.conj, isExact: true}
	case complexes.EqualOp, complexes.NotEqualOp, complexes.PowiOp: // Expand has these.
	case complexes.MulOp:
		f = formula{binary: number.mul}
	case complexes.DivOp:
		f = formula{binary: number.div}
	case complexes.AbsOp:
		f = formula{measure: number.abs}
	case complexes.SignOp:
		f = formula{unary: number.sign}
	case complexes.SqrtOp:
		f = formula{unary: number.sqrt}
	case complexes.RsqrtOp:
		f = formula{unary: number.rsqrt}
	case complexes.AngleOp:
		f = formula{measure: number.angle, isElementary: true}
	case complexes.ExpOp:
		f = formula{unary: number.exp, isElementary: true}
	case complexes.Expm1Op:
		f = formula{unary: number.expm1, isElementary: true}
	case complexes.LogOp:
		f = formula{unary: number.log, isElementary: true}
	case complexes.Log1pOp:
		f = formula{unary: number.log1p, isElementary: true}
	case complexes.SinOp:
		f = formula{unary: number.sin, isElementary: true}
	case complexes.CosOp:
		f = formula{unary: number.cos, isElementary: true}
	case complexes.TanOp:
		f = formula{unary: number.tan, isElementary: true}
	case complexes.TanhOp:
		f = formula{unary: number.tanh, isElementary: true}
	case complexes.PowOp:
		f = formula{binary: number.pow, isElementary: true}
	case complexes.Atan2Op:
		f = formula{binary: number.atan2, isElementary: true}
	default:
		return f, false
	}
	return f, true
}

// Computes reports whether [Expand] takes op, and whether it then builds an exponential, a logarithm or a
// trigonometric function.
func Computes(op *ir.Op) (computes, isElementary bool) {
	f, ok := formulaOf(op)
	return ok && ir.BitWidth(op.Operand(0).Type().(*ir.ComplexType).Elem()) <= 64, f.isElementary
}

// Expand replaces an op that [Computes] by others before it. They take flags in place of its own.
func Expand(op *ir.Op, flags arith.FastMathFlags) error {
	f, _ := formulaOf(op)
	elem := op.Operand(0).Type().(*ir.ComplexType).Elem().(*ir.FloatType)
	e := &expansion{Builder: ir.Before(op), flags: flags, t: elem}
	e.Loc = op.Loc()
	if elem.Width() < 32 && (!f.isExact || elem != ir.F16) {
		e.t = ir.F32
	}
	// To regroup would undo the scaling that keeps a formula from overflowing.
	if !e.isRough() && !f.isExact && !ir.Is[complexes.MulOp](op) {
		e.flags &^= arith.FastMathFlagsReassoc
	}
	older := op.Prev()
	z := e.operand(op.Operand(0))
	var result *ir.Value
	switch {
	case f.unary != nil:
		result = f.unary(z).value(elem)
	case f.binary != nil:
		result = f.binary(z, e.operand(op.Operand(1))).value(elem)
	case f.measure != nil:
		result = f.measure(z).as(elem)
	case ir.Is[complexes.PowiOp](op):
		result = z.powi(op.Operand(1)).value(elem)
	case ir.Is[complexes.EqualOp](op):
		result = z.equal(e.operand(op.Operand(1))).v
	default:
		result = z.equal(e.operand(op.Operand(1))).not().v
	}
	if err := e.Err(); err != nil {
		return err
	}
	op.Result(0).ReplaceUses(result)
	last := op.Prev()
	op.Erase()
	// What only served a case that the flags rule out is unused.
	for last != older {
		built := last
		last = last.Prev()
		if !built.IsUsed() {
			built.Erase()
		}
	}
	return nil
}

func (e *expansion) operand(z *ir.Value) number {
	var re, im *ir.Value
	if made, ok := ir.As[complexes.CreateOp](z.Def()); ok {
		re, im = made.Real(), made.Imaginary()
	} else {
		re, im = e.flagged(complexes.NewReOp(e.Builder, z)).v, e.flagged(complexes.NewImOp(e.Builder, z)).v
	}
	if re.Type() == ir.Type(e.t) {
		return number{part{e, re}, part{e, im}}
	}
	return number{e.flagged(arith.NewExtFOp(e.Builder, e.t, re)), e.flagged(arith.NewExtFOp(e.Builder, e.t, im))}
}

// as rounds x to the type of the op's parts.
func (x part) as(elem *ir.FloatType) *ir.Value {
	if elem == x.e.t {
		return x.v
	}
	return x.e.flagged(arith.NewTruncFOp(x.e.Builder, elem, x.v)).v
}

func (z number) value(elem *ir.FloatType) *ir.Value {
	return complexes.NewCreateOp(z.re.e.Builder, ir.ComplexOf(elem), z.re.as(elem), z.im.as(elem)).Complex()
}
