package rounded

import "math"

// These are the functions, in pairs, from which all the others are made.

var (
	ln2           = pair{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56}
	log2E         = one.div(ln2)
	log10E        = one.div(log(whole(10)))
	inverseRootPi = one.div(pair{2 * halfPi[0], 2 * halfPi[1]}.sqrt())
	// The sum of these has 160 bits of π/2.
	halfPi = [...]float64{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110}
)

// inverseFactorials holds 1/n! at n.
var inverseFactorials = func() (table [28]pair) {
	table[0] = one
	for n := 1; n < len(table); n++ {
		table[n] = table[n-1].div(whole(float64(n)))
	}
	return table
}()

// taylor returns 1/first! + x/(first + stride)! + x²/(first + 2 stride)! + ..., up to the term over last!.
func taylor(x pair, first, stride, last int) pair {
	total := inverseFactorials[last]
	for n := last - stride; n >= first; n -= stride {
		total = total.mul(x).add(inverseFactorials[n])
	}
	return total
}

// expm1Near returns e^x - 1 for |x| <= 1/2. It takes an eighth of x, and then doubles that thrice.
func expm1Near(x pair) pair {
	x = pair{x.high / 8, x.low / 8}
	u := x.mul(taylor(x, 1, 1, 14))
	for range 3 {
		u = u.mul(u.add(two))
	}
	return u
}

// exp returns e^x, as 2^k * e^r where x = k ln 2 + r.
func exp(x pair) pair {
	switch {
	case x.high > 710:
		return whole(math.Inf(1))
	case x.high < -746:
		return whole(0)
	case x.high > 709 || x.high < -700 || math.IsNaN(x.high):
		return unknown
	}
	k := math.RoundToEven(x.high * math.Log2E)
	return expm1Near(x.sub(ln2.mul(whole(k)))).add(one).scaled(int(k))
}

func expm1(x pair) pair {
	if math.Abs(x.high) <= 0.5 {
		return expm1Near(x)
	}
	return exp(x).sub(one)
}

// log1pNear returns log(1 + x) for x between -1/4 and 1/2, by one step of Newton's method.
func log1pNear(x pair) pair {
	guess := whole(math.Log1p(x.high))
	u := expm1Near(guess)
	return guess.add(x.sub(u).div(u.add(one)))
}

// log returns k ln 2 + log(m), where x = 2^k * m and m is near 1.
func log(x pair) pair {
	m, k := math.Frexp(x.high)
	if m < 0.75 {
		k--
	}
	return ln2.mul(whole(float64(k))).add(log1pNear(x.scaled(-k).sub(one)))
}

func log1p(x pair) pair {
	if math.Abs(x.high) < 0.25 {
		return log1pNear(x)
	}
	return log(x.add(one))
}

// maxAngle is where the reduction of an angle, here and in Go's math package, starts to lose too many bits.
const maxAngle = 1 << 28

// sine returns sin(x + quarterTurns * π/2).
func sine(x float64, quarterTurns int) pair {
	if math.Abs(x) >= maxAngle {
		return unknown
	}
	count, rest := math.RoundToEven(x*(2/math.Pi)), whole(x)
	for _, part := range halfPi {
		rest = rest.sub(product(count, part))
	}
	// Of a rest that is small beside the count, the bits that π lacks would show.
	if math.Abs(rest.high) < math.Abs(count)*0x1p-72 {
		return unknown
	}
	quarterTurns += int(count)
	var y pair
	if minusSquare := rest.mul(rest).neg(); quarterTurns&1 == 0 {
		y = rest.mul(taylor(minusSquare, 1, 2, 25))
	} else {
		y = taylor(minusSquare, 0, 2, 26)
	}
	if quarterTurns&2 != 0 {
		return y.neg()
	}
	return y
}

// angle returns that of the point (x, y). Turned back by a close guess, the point has a slope that is what is missing.
func angle(y, x pair) pair {
	guess := quickAtan2(y.high, x.high)
	sin, cos := sine(guess, 0), sine(guess, 1)
	return whole(guess).add(y.mul(cos).sub(x.mul(sin)).div(x.mul(cos).add(y.mul(sin))))
}

// Below erfSplit, erf has a short series. From there on, erfc has a short continued fraction.
const erfSplit = 2.5

// bell returns e^-x² / √π.
func bell(x float64) pair { return exp(product(x, x).neg()).mul(inverseRootPi) }

// erfNear returns 2 bell(x) (x + 2x³/3 + 4x⁵/(3·5) + ...).
func erfNear(x float64) pair {
	total, term, ratio := whole(x), whole(x), product(x, 2*x)
	for n := 3.0; math.Abs(term.high) > math.Abs(total.high)*0x1p-100; n += 2 {
		term = term.mul(ratio).div(whole(n))
		total = total.add(term)
	}
	return total.mul(bell(x)).mul(two)
}

// erfcFar returns bell(x) / (x + (1/2) / (x + (2/2) / (x + (3/2) / ...))).
func erfcFar(x float64) pair {
	fraction := whole(x)
	for n := math.Floor(600/(x*x)) + 24; n > 0; n-- {
		fraction = whole(x).add(whole(n / 2).div(fraction))
	}
	return bell(x).div(fraction)
}
