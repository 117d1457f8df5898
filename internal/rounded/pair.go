package rounded

import "math"

// pair is the number high + low, where low is at most half a unit in the last place of high. Its arithmetic keeps about
// 104 bits. What overflows becomes unknown.
type pair struct{ high, low float64 }

var (
	unknown = pair{math.NaN(), math.NaN()}
	one     = whole(1)
	two     = whole(2)
)

func whole(x float64) pair { return pair{high: x} }

// sum returns a + b exactly, by Knuth's two-sum.
func sum(a, b float64) pair {
	high := a + b
	share := high - a
	return pair{high, (a - (high - share)) + (b - share)}
}

// tidy is sum, where a is the larger.
func tidy(a, b float64) pair {
	high := a + b
	return pair{high, b - (high - a)}
}

// product returns a * b exactly. The conversion keeps Go from fusing the product into a later sum.
func product(a, b float64) pair {
	high := float64(a * b)
	return pair{high, math.FMA(a, b, -high)}
}

func (p pair) neg() pair { return pair{-p.high, -p.low} }

// signedBy returns p, negated if x is negative.
func (p pair) signedBy(x float64) pair {
	if x < 0 {
		return p.neg()
	}
	return p
}

// scaled returns p * 2^n.
func (p pair) scaled(n int) pair { return pair{math.Ldexp(p.high, n), math.Ldexp(p.low, n)} }

func (p pair) add(q pair) pair {
	high, low := sum(p.high, q.high), sum(p.low, q.low)
	high = tidy(high.high, high.low+low.high)
	return tidy(high.high, high.low+low.low)
}

func (p pair) sub(q pair) pair { return p.add(q.neg()) }

func (p pair) mul(q pair) pair {
	r := product(p.high, q.high)
	return tidy(r.high, r.low+(p.high*q.low+p.low*q.high))
}

func (p pair) div(q pair) pair {
	guess := p.high / q.high
	return tidy(guess, p.sub(q.mul(whole(guess))).high/q.high)
}

func (p pair) sqrt() pair {
	if p.high == 0 {
		return p
	}
	guess := math.Sqrt(p.high)
	return tidy(guess, p.sub(product(guess, guess)).high/(2*guess))
}
