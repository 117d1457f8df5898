package complexops

import (
	stdmath "math"

	"github.com/odsgen/odsgen/dialects/math"
)

func (z number) angle() part {
	return z.re.e.flagged(math.NewAtan2Op(z.re.e.Builder, z.im.v, z.re.v))
}

// halvedIfLarge returns x, or x/2 if e^x is near to overflowing. A product of e^x and a sine may still be finite.
func (x part) halvedIfLarge(magnitude part) (part, truth) {
	if x.e.isRough() {
		return x, x.e.never()
	}
	isLarge := magnitude.above(float64(x.e.exponents()-2) * stdmath.Ln2)
	return isLarge.choose(x.times(0.5), x), isLarge
}

// exp z -> e^x·(cos y + i·sin y)
func (z number) exp() number {
	e := z.re.e
	x, isHalved := z.re.halvedIfLarge(z.re)
	length := x.exp()
	result := number{z.im.cos(), z.im.sin()}.times(length).times(isHalved.choose(length, e.constant(1)))
	if e.isFinite() {
		return result
	}
	result.im = z.im.is(0).choose(z.im, result.im)
	limit := e.number(infinity, stdmath.NaN()).unless(z.re.below(0), number{e.constant(0), e.constant(0).withSignOf(z.im)})
	return result.unless(z.re.isInf().and(z.im.isSpecial()), limit)
}

// expm1 z -> expm1 x·cos y - 2·sin²(y/2) + i·e^x·sin y, which cancels less than exp z - 1 unless x is large.
func (z number) expm1() number {
	whole := z.exp()
	near := z.re.expm1().mul(z.im.cos()).sub(z.im.times(0.5).sin().squared().times(2))
	return number{z.re.abs().below(1).choose(near, whole.re.plus(-1)), whole.im}
}

// logAbs returns log |z|. Where isNear holds, that is close to 0, and is taken from excess, which is |z|² - 1.
func (z number) logAbs(isNear truth, excess part) part {
	s, ofScale := z.scaled()
	far := s.norm().log().times(0.5).sub(ofScale(func(n int) float64 { return float64(n) * stdmath.Ln2 }))
	return isNear.choose(excess.log1p().times(0.5), far).unless(z.isInf(), infinity)
}

func (z number) log() number {
	long, short := z.sides()
	excess := long.plus(-1).mul(long.plus(1)).add(short.squared())
	return number{z.logAbs(long.above(0.7).and(long.below(1.25)), excess), z.angle()}
}

func (z number) log1p() number {
	long, _ := z.sides()
	moved := number{z.re.plus(1), z.im}
	excess := z.re.mul(z.re.plus(2)).add(z.im.squared())
	return number{moved.logAbs(long.below(0.5), excess), moved.angle()}
}

// pow z, w -> exp(w·log z), with exact results where either is 0 or 1. As in MLIR, 0 has no other power
// unless the real part of w is positive.
func (z number) pow(w number) number {
	e := z.re.e
	one, log := e.number(1, 0), z.log()
	exponent := w.mul(log)
	ofZero := e.number(0, 0)
	if !e.isFinite() {
		// A real power of an infinity is not to become NaN by way of 0·∞.
		exponent.im = w.im.is(0).choose(log.im.is(0).choose(log.im, w.re.mul(log.im)), exponent.im)
		ofZero = e.number(stdmath.NaN(), stdmath.NaN()).unless(w.re.above(0), ofZero)
	}
	result := exponent.exp().unless(z.isZero(), ofZero).unless(w.equal(one), z)
	return result.unless(w.isZero().or(z.equal(one)), one)
}

// hyperbolic returns a·cosh y + i·b·sinh y, where a and b are the sine and the cosine of z's real part in some order.
// For a large y, each function of y is 2·cosh(y/2) times the same of y/2.
func (z number) hyperbolic(a, b part) number {
	e := z.re.e
	y, isHalved := z.im.halvedIfLarge(z.im.abs())
	cosh, sinh := y.cosh(), y.sinh()
	rest := isHalved.choose(cosh.times(2), e.constant(1))
	product := func(p, q part) part {
		plain := p.mul(q).mul(rest)
		if e.isFinite() {
			return plain
		}
		// A zero stays one, though the other factor is infinite or NaN.
		return plain.unless(plain.isNaN().and(p.is(0).or(q.is(0))), 0)
	}
	return number{product(a, cosh), product(b, sinh)}
}

// sin z -> sin x·cosh y + i·cos x·sinh y
func (z number) sin() number {
	result := z.hyperbolic(z.re.sin(), z.re.cos())
	result.im = z.re.isSpecial().and(z.im.isInf()).choose(z.im, result.im)
	return result
}

// cos z -> cos x·cosh y - i·sin x·sinh y
func (z number) cos() number {
	result := z.hyperbolic(z.re.cos(), z.re.sin().neg())
	result.re = result.re.unless(z.re.isSpecial().and(z.im.isInf()), infinity)
	return result
}

// tanh is Kahan's, from "Branch Cuts for Complex Elementary Functions". With t = tan y, s = sinh x and β = 1 + t², it
// is (β·s·√(1 + s²) + i·t) / (1 + β·s²), in which nothing cancels. Where s² dwarfs 1, that is ±1 + 4i·t/β·e^(-2|x|).
func (z number) tanh() number {
	e := z.re.e
	isFar := z.re.abs().above(float64(e.t.Precision()) * 0.45)
	t, s := z.im.tan(), z.re.unless(isFar, 0).sinh()
	beta := t.squared().plus(1)
	near := number{beta.mul(s).mul(s.squared().plus(1).sqrt()), t}.over(beta.mul(s.squared()).plus(1))
	far := number{e.constant(1).withSignOf(z.re), t.div(beta).times(4).mul(z.re.abs().times(-2).exp())}
	if e.isFinite() {
		return near.unless(isFar, far)
	}
	isLost := z.im.isSpecial()
	far.re = far.re.unless(isLost.and(z.re.isInf().not()), stdmath.NaN())
	far.im = isLost.and(z.re.isInf()).choose(e.constant(0).withSignOf(z.im), far.im)
	result := near.unless(isFar, far)
	result.im = z.im.is(0).choose(z.im, result.im)
	return result
}

// tan z -> -i·tanh(i·z)
func (z number) tan() number { return z.timesI().tanh().overI() }

// atan2 y, x -> -i·log((x + i·y) / sqrt(x² + y²)). That keeps its value when both are scaled alike.
// For two real numbers it is the real function, which also knows zeros and infinities.
func (z number) atan2(x number) number {
	y, e := z, z.re.e
	areReal, ofReals := y.im.is(0).and(x.im.is(0)), number{number{x.re, y.re}.angle(), e.constant(0)}
	if !e.isRough() {
		longY, _ := y.sides()
		longX, _ := x.sides()
		factor := scalingFor(longX.less(longY).choose(longY, longX)).of(twoTo)
		y, x = y.times(factor), x.times(factor)
	}
	return x.add(y.timesI()).div(x.mul(x).add(y.mul(y)).sqrt()).log().overI().unless(areReal, ofReals)
}
