package rounded

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/internal/elementary"
)

type precision = elementary.Precision

// The functions. Go's own Log2, Log10 and Pow are not accurate enough to be quick, nor is its Atan2 always right.
var (
	Exp   = unary(math.Exp, precision.Exp, func(x float64) pair { return exp(whole(x)) })
	Exp2  = unary(math.Exp2, precision.Exp2, func(x float64) pair { return exp(whole(x).mul(ln2)) })
	Expm1 = unary(math.Expm1, precision.Expm1, func(x float64) pair { return expm1(whole(x)) })
	Log   = unary(math.Log, precision.Log, func(x float64) pair { return log(whole(x)) })
	Log2  = unary(quickLog2, precision.Log2, func(x float64) pair { return log(whole(x)).mul(log2E) })
	Log10 = unary(quickLog10, precision.Log10, func(x float64) pair { return log(whole(x)).mul(log10E) })
	Log1p = unary(math.Log1p, precision.Log1p, func(x float64) pair { return log1p(whole(x)) })
	Cbrt  = unary(math.Cbrt, exactCbrt, cbrt)
	Pow   = &Function{quick: quickPow, exact: precision.Pow, fine: pow}

	Sin   = periodic(math.Sin, precision.Sin, func(x float64) pair { return sine(x, 0) })
	Cos   = periodic(math.Cos, precision.Cos, func(x float64) pair { return sine(x, 1) })
	Tan   = periodic(math.Tan, precision.Tan, func(x float64) pair { return sine(x, 0).div(sine(x, 1)) })
	Asin  = unary(math.Asin, precision.Asin, func(x float64) pair { return angle(whole(x), otherLeg(x)) })
	Acos  = unary(quickAcos, precision.Acos, func(x float64) pair { return angle(otherLeg(x), whole(x)) })
	Atan  = unary(math.Atan, precision.Atan, func(x float64) pair { return angle(whole(x), one) })
	Atan2 = &Function{quick: quickAtan2, exact: precision.Atan2, fine: atan2}

	Sinh  = unary(math.Sinh, precision.Sinh, sinh)
	Cosh  = unary(math.Cosh, precision.Cosh, cosh)
	Tanh  = unary(math.Tanh, precision.Tanh, tanh)
	Asinh = unary(math.Asinh, precision.Asinh, asinh)
	Acosh = unary(math.Acosh, precision.Acosh, acosh)
	Atanh = unary(math.Atanh, precision.Atanh, atanh)

	Erf  = unary(math.Erf, precision.Erf, erf)
	Erfc = unary(math.Erfc, precision.Erfc, erfc)
)

type exactUnary func(p precision, x *big.Float) *big.Float

//go:noinline
func unary(quick func(x float64) float64, exact exactUnary, fine func(x float64) pair) *Function {
	return &Function{
		quick: func(x, _ float64) float64 { return quick(x) },
		fine:  func(x, _ float64) pair { return fine(x) },
		exact: func(p precision, x, _ *big.Float) *big.Float {
			if x == nil {
				return nil
			}
			return exact(p, x)
		},
	}
}

func periodic(quick func(x float64) float64, exact exactUnary, fine func(x float64) pair) *Function {
	fn := unary(quick, exact, fine)
	fn.isPeriodic = true
	return fn
}

func quickLog2(x float64) float64 { return math.Log(x) * math.Log2E }

func quickLog10(x float64) float64 { return math.Log(x) * math.Log10E }

func quickAcos(x float64) float64 { return quickAtan2(math.Sqrt((1-x)*(1+x)), x) }

func quickAtan2(y, x float64) float64 { return math.Copysign(math.Atan2(y, x), y) }

func quickPow(x, y float64) float64 {
	if isSpecial(x) || isSpecial(y) || x < 0 && y != math.Trunc(y) {
		return math.Pow(x, y)
	}
	return math.Exp(y*math.Log(math.Abs(x))) * signOfPower(x, y)
}

// signOfPower returns -1 for an odd power of a negative number, and otherwise 1.
func signOfPower(x, y float64) float64 {
	if x < 0 && y/2 != math.Trunc(y/2) {
		return -1
	}
	return 1
}

func pow(x, y float64) pair {
	return exp(log(whole(math.Abs(x))).mul(whole(y))).signedBy(signOfPower(x, y))
}

func atan2(y, x float64) pair { return angle(whole(y), whole(x)) }

// cbrt takes one step of Newton's method.
func cbrt(x float64) pair {
	guess := math.Cbrt(x)
	square := product(guess, guess)
	return whole(guess).add(whole(x).sub(square.mul(whole(guess))).div(square.mul(whole(3))))
}

func exactCbrt(p precision, x *big.Float) *big.Float {
	third := new(big.Float).SetPrec(uint(p)).Quo(big.NewFloat(1), big.NewFloat(3))
	root := new(big.Float).Set(p.Pow(new(big.Float).Abs(x), third))
	if x.Signbit() {
		return root.Neg(root)
	}
	return root
}

// otherLeg returns √(1 - x²).
func otherLeg(x float64) pair { return sum(1, -x).mul(sum(1, x)).sqrt() }

// sinh returns (u + u / (u + 1)) / 2, where u = e^|x| - 1.
func sinh(x float64) pair {
	u := expm1(whole(math.Abs(x)))
	return u.add(u.div(u.add(one))).scaled(-1).signedBy(x)
}

func cosh(x float64) pair {
	u := exp(whole(math.Abs(x)))
	return u.add(one.div(u)).scaled(-1)
}

// From flat on, tanh and erf are nearer to 1 than a pair can tell.
const flat = 40

// tanh returns u / (u + 2), where u = e^2|x| - 1.
func tanh(x float64) pair {
	u := expm1(whole(2 * min(math.Abs(x), flat)))
	return u.div(u.add(two)).signedBy(x)
}

// asinh returns log(1 + |x| + x² / (1 + √(1 + x²))).
func asinh(x float64) pair {
	square := product(x, x)
	return log1p(whole(math.Abs(x)).add(square.div(one.add(one.add(square).sqrt())))).signedBy(x)
}

// acosh returns log(1 + u + √(u (u + 2))), where u = x - 1.
func acosh(x float64) pair {
	u := sum(x, -1)
	return log1p(u.add(u.mul(u.add(two)).sqrt()))
}

// atanh returns log(1 + 2|x| / (1 - |x|)) / 2.
func atanh(x float64) pair {
	size := math.Abs(x)
	return log1p(whole(2 * size).div(sum(1, -size))).scaled(-1).signedBy(x)
}

func erf(x float64) pair {
	if math.Abs(x) < erfSplit {
		return erfNear(x)
	}
	return one.sub(erfcFar(min(math.Abs(x), flat))).signedBy(x)
}

func erfc(x float64) pair {
	if x < erfSplit {
		return one.sub(erf(x))
	}
	return erfcFar(min(x, flat))
}
