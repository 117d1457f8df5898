package complexops

// This file has the notation of the formulas. A method builds an op and returns its result. A formula has no
// branches: it computes each case and then chooses, so it may pass through values that mean nothing.

import (
	"cmp"
	stdmath "math"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/ir"
)

// expansion is where the ops for one complex op are built.
type expansion struct {
	*ir.Builder
	flags arith.FastMathFlags
	// t is the type in which it computes.
	t *ir.FloatType
}

func (e *expansion) allows(flags arith.FastMathFlags) bool { return e.flags&flags == flags }

// isRough reports whether the textbook's formula will do, whose intermediate values may overflow.
func (e *expansion) isRough() bool { return e.allows(arith.FastMathFlagsAfn | arith.FastMathFlagsNinf) }

// isFinite reports whether neither an operand nor the result is infinite or NaN.
func (e *expansion) isFinite() bool {
	return e.allows(arith.FastMathFlagsNnan | arith.FastMathFlagsNinf)
}

// exponents returns n such that 2^n is just too large for the type.
func (e *expansion) exponents() int {
	if e.t.Width() == 64 {
		return 1024
	}
	return 128
}

func (e *expansion) flagged(built ir.OpLike) part {
	op := built.Operation()
	if e.flags != 0 {
		op.SetAttr("fastmath", arith.NewFastMathFlagsAttr(e.flags))
	}
	return part{e, op.Result(0)}
}

// part is a float.
type part struct {
	e *expansion
	v *ir.Value
}

// truth is a boolean.
type truth struct {
	e *expansion
	v *ir.Value
}

var infinity = stdmath.Inf(1)

func twoTo(n int) float64 { return stdmath.Ldexp(1, n) }

func (e *expansion) constant(k float64) part {
	return part{e, arith.NewConstantOp(e.Builder, ir.NewFloat(e.t, k)).Operation().Result(0)}
}

func (x part) add(y part) part { return x.e.flagged(arith.NewAddFOp(x.e.Builder, x.v, y.v)) }
func (x part) sub(y part) part { return x.e.flagged(arith.NewSubFOp(x.e.Builder, x.v, y.v)) }
func (x part) div(y part) part { return x.e.flagged(arith.NewDivFOp(x.e.Builder, x.v, y.v)) }
func (x part) neg() part       { return x.e.flagged(arith.NewNegFOp(x.e.Builder, x.v)) }

// mul leaves out a factor of 1, which is what remains of a scaling that the flags make needless.
func (x part) mul(y part) part {
	if k, isConstant := y.v.Float(); isConstant && k == 1 {
		return x
	}
	return x.e.flagged(arith.NewMulFOp(x.e.Builder, x.v, y.v))
}

func (x part) plus(k float64) part  { return x.add(x.e.constant(k)) }
func (x part) times(k float64) part { return x.mul(x.e.constant(k)) }
func (x part) squared() part        { return x.mul(x) }

func (x part) abs() part   { return x.e.flagged(math.NewAbsFOp(x.e.Builder, x.v)) }
func (x part) sqrt() part  { return x.e.flagged(math.NewSqrtOp(x.e.Builder, x.v)) }
func (x part) exp() part   { return x.e.flagged(math.NewExpOp(x.e.Builder, x.v)) }
func (x part) expm1() part { return x.e.flagged(math.NewExpM1Op(x.e.Builder, x.v)) }
func (x part) log() part   { return x.e.flagged(math.NewLogOp(x.e.Builder, x.v)) }
func (x part) log1p() part { return x.e.flagged(math.NewLog1pOp(x.e.Builder, x.v)) }
func (x part) sin() part   { return x.e.flagged(math.NewSinOp(x.e.Builder, x.v)) }
func (x part) cos() part   { return x.e.flagged(math.NewCosOp(x.e.Builder, x.v)) }
func (x part) tan() part   { return x.e.flagged(math.NewTanOp(x.e.Builder, x.v)) }
func (x part) sinh() part  { return x.e.flagged(math.NewSinhOp(x.e.Builder, x.v)) }
func (x part) cosh() part  { return x.e.flagged(math.NewCoshOp(x.e.Builder, x.v)) }

func (x part) withSignOf(y part) part { return x.e.flagged(math.NewCopySignOp(x.e.Builder, x.v, y.v)) }

func (x part) compare(predicate arith.CmpFPredicate, y part) truth {
	return truth(x.e.flagged(arith.NewCmpFOp(x.e.Builder, predicate, x.v, y.v)))
}

// Each of these is false for a NaN.
func (x part) less(y part) truth     { return x.compare(arith.CmpFPredicateOLT, y) }
func (x part) equal(y part) truth    { return x.compare(arith.CmpFPredicateOEQ, y) }
func (x part) below(k float64) truth { return x.less(x.e.constant(k)) }
func (x part) above(k float64) truth { return x.e.constant(k).less(x) }
func (x part) is(k float64) truth    { return x.equal(x.e.constant(k)) }

func (x part) isNaN() truth {
	if x.e.allows(arith.FastMathFlagsNnan) {
		return x.e.never()
	}
	return truth(x.e.flagged(math.NewIsNaNOp(x.e.Builder, x.v)))
}

func (x part) isInf() truth {
	if x.e.allows(arith.FastMathFlagsNinf) {
		return x.e.never()
	}
	return truth(x.e.flagged(math.NewIsInfOp(x.e.Builder, x.v)))
}

func (x part) isSpecial() truth { return x.isNaN().or(x.isInf()) }

// never is a condition that the flags rule out. Nothing is built for it.
func (e *expansion) never() truth { return truth{e: e} }

func (p truth) isNever() bool { return p.v == nil }

func (p truth) and(q truth) truth {
	if p.isNever() || q.isNever() {
		return p.e.never()
	}
	return truth{p.e, arith.NewAndIOp(p.e.Builder, p.v, q.v).Result()}
}

func (p truth) or(q truth) truth {
	if p.isNever() || q.isNever() {
		return truth{p.e, cmp.Or(p.v, q.v)}
	}
	return truth{p.e, arith.NewOrIOp(p.e.Builder, p.v, q.v).Result()}
}

func (p truth) not() truth {
	always := arith.NewConstantOp(p.e.Builder, ir.NewBool(true)).Operation().Result(0)
	if p.isNever() {
		return truth{p.e, always}
	}
	return truth{p.e, arith.NewXOrIOp(p.e.Builder, p.v, always).Result()}
}

func (p truth) choose(yes, no part) part {
	if p.isNever() {
		return no
	}
	return part{p.e, arith.NewSelectOp(p.e.Builder, p.v, yes.v, no.v).Result()}
}

// pick is choose for two constants.
func (p truth) pick(yes, no float64) part { return p.choose(p.e.constant(yes), p.e.constant(no)) }

// unless returns x, or the constant k where the condition holds.
func (x part) unless(condition truth, k float64) part { return condition.choose(x.e.constant(k), x) }

// number is a complex number.
type number struct{ re, im part }

func (e *expansion) number(re, im float64) number { return number{e.constant(re), e.constant(im)} }

// unless returns z, or other where the condition holds.
func (z number) unless(condition truth, other number) number {
	return number{condition.choose(other.re, z.re), condition.choose(other.im, z.im)}
}

func (z number) isZero() truth { return z.re.is(0).and(z.im.is(0)) }
func (z number) isInf() truth  { return z.re.isInf().or(z.im.isInf()) }
