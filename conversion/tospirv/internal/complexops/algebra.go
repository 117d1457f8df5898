package complexops

import (
	stdmath "math"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

func (z number) add(w number) number  { return number{z.re.add(w.re), z.im.add(w.im)} }
func (z number) sub(w number) number  { return number{z.re.sub(w.re), z.im.sub(w.im)} }
func (z number) neg() number          { return number{z.re.neg(), z.im.neg()} }
func (z number) conj() number         { return number{z.re, z.im.neg()} }
func (z number) timesI() number       { return number{z.im.neg(), z.re} }
func (z number) overI() number        { return number{z.im, z.re.neg()} }
func (z number) times(x part) number  { return number{z.re.mul(x), z.im.mul(x)} }
func (z number) over(x part) number   { return number{z.re.div(x), z.im.div(x)} }
func (z number) equal(w number) truth { return z.re.equal(w.re).and(z.im.equal(w.im)) }

// norm is |z|², which overflows long before |z| does.
func (z number) norm() part { return z.re.squared().add(z.im.squared()) }

func (z number) mul(w number) number {
	return number{z.re.mul(w.re).sub(z.im.mul(w.im)), z.re.mul(w.im).add(z.im.mul(w.re))}
}

// sides returns the larger and the smaller of the parts' magnitudes.
func (z number) sides() (long, short part) {
	x, y := z.re.abs(), z.im.abs()
	isTall := x.less(y)
	return isTall.choose(y, x), isTall.choose(x, y)
}

// scaling is a power of two, by which a number is brought to where its square is neither infinite nor subnormal.
// An f32 above 2^50 is multiplied by 2^-80, and one below 2^-50 by 2^96.
type scaling struct {
	isHuge, isTiny truth
	down, up       int
}

func scalingFor(long part) scaling {
	n := long.e.exponents()
	edge := n * 25 / 64
	return scaling{long.above(twoTo(edge)), long.below(twoTo(-edge)), -n * 5 / 8, n * 3 / 4}
}

// of returns f of the scaling's exponent.
func (s scaling) of(f func(exponent int) float64) part {
	return s.isHuge.pick(f(s.down), f(0)).unless(s.isTiny, f(s.up))
}

// scaled returns z times a power of two, and a function that gives f of that power's exponent.
func (z number) scaled() (number, func(f func(exponent int) float64) part) {
	e := z.re.e
	if e.isRough() {
		return z, func(f func(int) float64) part { return e.constant(f(0)) }
	}
	long, _ := z.sides()
	s := scalingFor(long)
	return z.times(s.of(twoTo)), s.of
}

func (z number) abs() part {
	s, ofScale := z.scaled()
	return s.norm().sqrt().mul(ofScale(func(n int) float64 { return twoTo(-n) })).unless(z.isInf(), infinity)
}

func (z number) sign() number {
	s, _ := z.scaled()
	return s.over(s.norm().sqrt()).unless(z.isZero(), z)
}

// div is Smith's: it divides through by the divisor's larger part, so nothing is squared. Its sums could still
// overflow, and its products lose their bits, at the very ends of the range, so operands there are scaled first.
func (z number) div(w number) number {
	e := z.re.e
	if e.isRough() {
		return z.mul(w.conj()).over(w.norm())
	}
	scale := func(x number) (forth, back part) {
		long, _ := x.sides()
		lift := 2 * e.t.Precision()
		s := scaling{long.above(twoTo(e.exponents() - 3)), long.below(twoTo(lift - e.exponents())), -2, lift}
		return s.of(twoTo), s.of(func(n int) float64 { return twoTo(-n) })
	}
	upper, undoUpper := scale(z)
	lower, _ := scale(w)
	// To turn both by a right angle keeps the quotient, and makes the divisor's real part its larger one.
	isTall := w.re.abs().less(w.im.abs())
	a, b := z.times(upper), w.times(lower)
	a, b = a.unless(isTall, a.overI()), b.unless(isTall, b.overI())
	ratio := b.im.div(b.re)
	top := number{a.re.add(a.im.mul(ratio)), a.im.sub(a.re.mul(ratio))}
	quotient := top.over(b.re.add(b.im.mul(ratio))).times(lower.mul(undoUpper))
	if e.isFinite() {
		return quotient
	}
	return quotient.unless(quotient.re.isNaN().and(quotient.im.isNaN()), z.limitOver(w))
}

// limitOver is the quotient where the formula gives only NaNs: infinite if w is zero or only z is infinite, and zero
// if only w is infinite.
func (z number) limitOver(w number) number {
	e := z.re.e
	direction := func(x number) number {
		unit := func(p part) part { return p.isInf().pick(1, 0).withSignOf(p) }
		return x.unless(x.isInf(), number{unit(x.re), unit(x.im)})
	}
	isFinite := func(x number) truth { return x.re.isSpecial().or(x.im.isSpecial()).not() }
	// With a quarter of each, the sum of two finite products is finite too.
	product := direction(z).mul(direction(w).conj().times(w.isInf().pick(0.25, 1)))
	length := z.isInf().and(isFinite(w)).pick(infinity, stdmath.NaN()).unless(w.isInf().and(isFinite(z)), 0)
	return product.times(length).unless(w.isZero(), z.times(e.constant(infinity).withSignOf(w.re)))
}

// sqrt finds the larger part of the root from |z| + |x|, which cannot cancel, and the other by dividing.
func (z number) sqrt() number {
	s, ofScale := z.scaled()
	long := s.norm().sqrt().add(s.re.abs()).times(0.5).sqrt()
	long = long.mul(ofScale(func(n int) float64 { return twoTo(-n / 2) })).unless(z.isInf(), infinity)
	short := z.im.abs().div(long.times(2)).unless(z.isZero(), 0).unless(z.im.isInf(), infinity)
	isLeft := z.re.below(0)
	return number{isLeft.choose(short, long), isLeft.choose(long, short).withSignOf(z.im)}
}

// rsqrt z -> conj(sqrt z) / |z|
func (z number) rsqrt() number {
	e := z.re.e
	root := z.sqrt()
	length := root.abs()
	result := root.conj().over(length).over(length)
	if e.isFinite() {
		return result
	}
	zero := e.constant(0)
	return result.unless(z.isZero(), e.number(infinity, stdmath.NaN())).
		unless(z.isInf(), number{zero, zero.withSignOf(z.im.neg())})
}

// powi squares and multiplies. For a negative exponent it starts from 1/z, so that a tiny result is not found by way
// of an infinite one.
func (z number) powi(n *ir.Value) number {
	e := z.re.e
	b := e.Builder
	if ir.BitWidth(n.Type()) < 32 {
		n = arith.NewExtSIOp(b, ir.I32, n).Operation().Result(0)
	}
	integer := func(k int64) *ir.Value { return arith.NewConstantOp(b, ir.NewInt(n.Type(), k)).Operation().Result(0) }
	test := func(predicate arith.CmpIPredicate, x *ir.Value) truth {
		return truth{e, arith.NewCmpIOp(b, predicate, x, integer(0)).Result()}
	}
	one := e.number(1, 0)
	base := z
	if k, isConstant := n.Int(); !isConstant || k < 0 {
		base = z.unless(test(arith.CmpIPredicateSlt, n), one.div(z))
	}
	// The lowest bit is taken first, so that z¹ is z even where 1·z would have a NaN.
	isOdd := func(bits *ir.Value) truth {
		return test(arith.CmpIPredicateNe, arith.NewAndIOp(b, bits, integer(1)).Result())
	}
	half := func(bits *ir.Value) *ir.Value { return arith.NewShRUIOp(b, bits, integer(1)).Result() }
	bits := math.NewAbsIOp(b, n).Result()
	first := one.unless(isOdd(bits), base)
	initial := []*ir.Value{half(bits), base.re.v, base.im.v, first.re.v, first.im.v}
	at := func(state []*ir.Value, i int) number { return number{part{e, state[i]}, part{e, state[i+1]}} }
	loop := scf.While(b, initial, func(state []*ir.Value) (*ir.Value, []*ir.Value) {
		return test(arith.CmpIPredicateNe, state[0]).v, state
	}, func(state []*ir.Value) []*ir.Value {
		square, total := at(state, 1).mul(at(state, 1)), at(state, 3)
		total = total.unless(isOdd(state[0]), total.mul(square))
		return []*ir.Value{half(state[0]), square.re.v, square.im.v, total.re.v, total.im.v}
	})
	return at(loop.Operation().Results(), 3)
}
