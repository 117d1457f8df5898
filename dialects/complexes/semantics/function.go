package semantics

import (
	"math"

	"github.com/odsgen/odsgen/internal/rounded"
)

// These formulas work in f64, or in f128 for a wider type. They avoid overflow in a step whose result is in range, and
// treat zeros and infinities as C's Annex G does.

// sides returns the magnitudes of the parts, the larger first.
func (z number) sides() (long, short scalar) {
	long, short = z.re.abs(), z.im.abs()
	if long.isLess(short) {
		return short, long
	}
	return long, short
}

func (z number) abs() scalar {
	long, short := z.sides()
	switch square := long.squarePlus(short.mul(short)); {
	case square.isNormal(), z.isZero():
		return square.sqrt()
	case z.isInf():
		return long.constant(math.Inf(1))
	}
	return long.mul(short.div(long).squarePlus(long.constant(1)).sqrt())
}

func (z number) angle() scalar {
	return z.re.with(rounded.Atan2.Of2(z.re.float, z.im.value, z.re.value))
}

// inRange returns z, multiplied if need be by a power of 4 that makes its magnitude normal, and the root of that power.
func (z number) inRange() (scaled number, root float64) {
	switch size := z.abs().times(0.5); {
	case size.isNormal():
		return z, 1
	case size.isInf():
		return z.times(0.25), 0.5
	}
	return z.times(0x1p120), 0x1p60
}

func (z number) sign() number {
	if z.isZero() {
		return z
	}
	z, _ = z.inRange()
	return z.over(z.abs())
}

// sqrt finds the larger part of the root as √((|x| + |z|) / 2), in which nothing cancels, and the other from that.
func (z number) sqrt() number {
	switch {
	case z.isZero():
		return number{z.re.abs(), z.im}
	case z.im.isInf():
		return number{z.im.abs(), z.im}
	}
	z, root := z.inRange()
	long := z.re.abs().times(0.5).add(z.abs().times(0.5)).sqrt()
	short := z.im.abs().div(long.times(2))
	if z.re.isNegative() {
		long, short = short, long
	}
	return number{long, short.signedAs(z.im)}.times(1 / root)
}

func (z number) rsqrt() number {
	switch {
	case z.isZero():
		return z.constant(math.Inf(1), math.NaN())
	case z.isInf():
		return number{z.re.constant(0), z.re.constant(0).signedAs(z.im)}.conj()
	}
	root := z.sqrt()
	size := root.abs()
	return root.conj().over(size).over(size)
}

func (z number) exp() number {
	size := z.re.apply(rounded.Exp)
	switch {
	case z.im.isZero():
		return number{size, z.im}
	case z.re.isInf() && !z.im.isFinite():
		return number{size, size.times(0)}
	}
	cos, sin := z.im.apply(rounded.Cos), z.im.apply(rounded.Sin)
	if size.isInf() {
		root := z.re.times(0.5).apply(rounded.Exp)
		return number{root.mul(cos).mul(root), root.mul(sin).mul(root)}
	}
	return number{size.mul(cos), size.mul(sin)}
}

// expm1 has the real part (e^x - 1) cos y - 2 sin²(y/2) near zero.
func (z number) expm1() number {
	w := z.exp()
	if !z.re.isWithin(1) {
		return number{w.re.plus(-1), w.im}
	}
	sin := z.im.times(0.5).apply(rounded.Sin)
	return number{z.re.apply(rounded.Expm1).mul(z.im.apply(rounded.Cos)).sub(sin.mul(sin).times(2)), w.im}
}

func (z number) log() number {
	long, short := z.sides()
	if long.isWithin(2) && !long.isWithin(0.5) {
		// The logarithm may be small, so |z|² - 1 is found without rounding |z|.
		return number{short.squarePlus(long.squarePlus(long.constant(-1))).apply(rounded.Log1p).times(0.5), z.angle()}
	}
	scaled, root := z.inRange()
	return number{scaled.abs().apply(rounded.Log).sub(long.constant(root * root).apply(rounded.Log)), z.angle()}
}

// log1p has the real part log(1 + 2x + x² + y²) / 2 near zero.
func (z number) log1p() number {
	w := number{z.re.plus(1), z.im}
	if !z.re.isWithin(0.5) || !z.im.isWithin(0.5) {
		return w.log()
	}
	return number{z.im.squarePlus(z.re.squarePlus(z.re.times(2))).apply(rounded.Log1p).times(0.5), w.angle()}
}

func (z number) sin() number {
	sin, cos := z.re.apply(rounded.Sin), z.re.apply(rounded.Cos)
	if sin.isNaN() && z.im.isInf() {
		return number{sin, z.im}
	}
	return number{sin.scale(z.im.apply(rounded.Cosh)), z.im.apply(rounded.Sinh).scale(cos)}
}

func (z number) cos() number {
	sin, cos, sinh := z.re.apply(rounded.Sin), z.re.apply(rounded.Cos), z.im.apply(rounded.Sinh)
	switch {
	case sinh.isZero():
		return number{cos, sinh.scale(sin).neg()}
	case sin.isNaN() && z.im.isInf():
		return number{z.im.abs(), sin}
	}
	return number{cos.mul(z.im.apply(rounded.Cosh)), sin.scale(sinh).neg()}
}

func (z number) tan() number { return z.timesI().tanh().overI() }

// tanh is Kahan's: (b s √(1 + s²) + i t) / (1 + b s²), where s = sinh x, t = tan y and b = 1 + t².
func (z number) tanh() number {
	// From here on, the real part is ±1 even in f128.
	const flat = 45
	one, t := z.re.constant(1), z.im.apply(rounded.Tan)
	b := t.squarePlus(one)
	switch {
	case z.im.isZero():
		return number{z.re.apply(rounded.Tanh), z.im}
	case z.re.isInf() || !z.re.isWithin(flat) && z.isFinite():
		return number{one.signedAs(z.re), z.re.abs().times(-2).apply(rounded.Exp).scale(t.div(b).times(4))}
	}
	s := z.re.apply(rounded.Sinh)
	return number{b.mul(s).mul(s.squarePlus(one).sqrt()), t}.over(b.mul(s).mul(s).add(one))
}

// pow is exp(w log z). Anything to the power 0 is 1, as is any power of 1, and 0 to a positive power is 0.
// Any other power of 0 is NaN, as in MLIR.
func (z number) pow(w number) number {
	switch one := z.constant(1, 0); {
	case w.isZero(), z.equals(one):
		return one
	case w.equals(one):
		return z
	case z.isZero() && z.re.isLess(w.re):
		return z.constant(0, 0)
	case z.isZero():
		return z.constant(math.NaN(), math.NaN())
	}
	log := z.log()
	if w.im.isZero() {
		return number{w.re.mul(log.re), log.im.scale(w.re)}.exp()
	}
	return w.mul(log).exp()
}

// maxSquaredPower is the greatest power that is found by squaring, which keeps whole numbers exact.
const maxSquaredPower = 1024

// wholePower is pow, for a whole number n.
func (z number) wholePower(n scalar) number {
	if !n.isWithin(maxSquaredPower+1) || n.isZero() || z.isZero() || !z.isFinite() {
		return z.pow(number{n, n.constant(0)})
	}
	var power number
	square, isFirst := z, true
	for rest := int(n.float.Decode(n.abs().value)); rest > 0; rest /= 2 {
		switch {
		case rest%2 == 1 && isFirst:
			power, isFirst = square, false
		case rest%2 == 1:
			power = power.mul(square)
		}
		square = square.mul(square)
	}
	switch {
	case !power.abs().isNormal():
		return z.pow(number{n, n.constant(0)})
	case n.isNegative():
		return z.constant(1, 0).div(power)
	}
	return power
}

// atan2 is -i log((x + iy) / √(x² + y²)), where z is y. As x² + y² = (x + iy)(x - iy), the imaginary part is
// log(|x - iy| / |x + iy|) / 2, which is exactly zero where x and y are in a real ratio.
func (z number) atan2(x number) number {
	if z.im.isZero() && x.im.isZero() {
		return number{number{x.re, z.re}.angle(), x.re.constant(0)}
	}
	size := number{x.abs(), z.abs()}.abs()
	x, y := x.over(size), z.over(size)
	plus, minus := x.add(y.timesI()), x.sub(y.timesI())
	angle := plus.div(x.mul(x).add(y.mul(y)).sqrt()).angle()
	return number{angle, minus.abs().div(plus.abs()).apply(rounded.Log).times(0.5)}
}
