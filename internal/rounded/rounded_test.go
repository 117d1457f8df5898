package rounded

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/elementary"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
)

var draws = flag.Int("draws", 150, "how many arguments of each kind to draw for each function")

var functions = map[string]*Function{
	"exp": Exp, "exp2": Exp2, "expm1": Expm1, "log": Log, "log2": Log2, "log10": Log10, "log1p": Log1p, "cbrt": Cbrt,
	"pow": Pow, "sin": Sin, "cos": Cos, "tan": Tan, "asin": Asin, "acos": Acos, "atan": Atan, "atan2": Atan2,
	"sinh": Sinh, "cosh": Cosh, "tanh": Tanh, "asinh": Asinh, "acosh": Acosh, "atanh": Atanh, "erf": Erf, "erfc": Erfc,
}

// edges holds where a function or one of its formulas ends.
var edges = []float64{
	0, 5e-324, 0x1p-1022, tiny, 1e-45, 1e-20, 0.25, 0.5, 1, 2, erfSplit, 3, 10, 26.5, 27.2, flat, 88.72, 103.9, 1000,
	709.5, 709.78, 710.4, 745.1, 1023.5, 1024, 1074, 1075, math.Pi / 2, math.Pi, maxAngle, 1e22, math.MaxFloat32, 1e200,
	math.MaxFloat64, math.Inf(1), math.NaN(),
}

// arguments returns the edges, and numbers of any size, of ordinary size, near 1 and near multiples of π/2.
func arguments(random *rand.Rand, f *numeric.Float) (all []float64) {
	for _, x := range edges {
		all = append(all, x, -x)
	}
	for range *draws {
		anySize := math.Ldexp(random.NormFloat64(), random.IntN(2100)-1074)
		if f.Type != ir.F64 {
			anySize = math.Ldexp(random.NormFloat64(), random.IntN(280)-150)
		}
		all = append(all,
			anySize,
			math.Ldexp(random.NormFloat64(), random.IntN(14)-4),
			math.Copysign(1+math.Ldexp(random.NormFloat64(), -random.IntN(f.Type.Precision())), random.NormFloat64()),
			float64(random.Int64N(1<<random.IntN(31)))*math.Pi/2)
	}
	return all
}

// eachCase calls try for each function, on numbers of the type. A function of two gets each pair of edges too.
func eachCase(t *testing.T, f *numeric.Float, try func(t *testing.T, fn *Function, x, y float64)) {
	for name, fn := range functions {
		t.Run(f.Type.String()+"/"+name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			all := arguments(random, f)
			for i, x := range all {
				all[i] = f.Decode(f.Encode(x))
			}
			for i, x := range all {
				switch {
				case fn != Pow && fn != Atan2:
					try(t, fn, x, x)
				case i < 2*len(edges):
					for _, y := range all[:2*len(edges)] {
						try(t, fn, x, y)
					}
				default:
					try(t, fn, x, all[random.IntN(len(all))])
				}
			}
		})
	}
}

func TestResultsAreCorrectlyRounded(t *testing.T) {
	for _, typ := range []*ir.FloatType{ir.F64, ir.F32, ir.F16} {
		f := numeric.FloatOf(typ)
		eachCase(t, f, func(t *testing.T, fn *Function, x, y float64) {
			a, b := f.Encode(x), f.Encode(y)
			if want, got := fn.exactly(f, a, b), fn.Of2(f, a, b); want != got {
				require.Failf(t, "a wrong result", "of %g and %g: %g, not %g", x, y, f.Decode(got), f.Decode(want))
			}
		})
	}
}

// relativeError returns how far an estimate is from the function's value.
func relativeError(fn *Function, x, y float64, estimate pair) float64 {
	exact := fn.exact(elementary.For(53), big.NewFloat(x), big.NewFloat(y))
	miss := new(big.Float).Sub(exact, big.NewFloat(estimate.high))
	ratio, _ := miss.Sub(miss, big.NewFloat(estimate.low)).Quo(miss, exact).Float64()
	return math.Abs(ratio)
}

// A bound that is too tight would give a wrong result too rarely for the test above to see.
func TestEstimatesKeepWellWithinTheirBounds(t *testing.T) {
	isOrdinary := func(x float64) bool { return !isSpecial(x) && math.Abs(x) >= tiny }
	eachCase(t, numeric.FloatOf(ir.F32), func(t *testing.T, fn *Function, x, y float64) {
		estimate := fn.quick(x, y)
		isInRange := math.Abs(estimate) > 1e-46 && math.Abs(estimate) < 1e39
		if isOrdinary(x) && isOrdinary(y) && isInRange && (!fn.isPeriodic || math.Abs(x) < maxAngle) {
			require.Less(t, relativeError(fn, x, y, whole(estimate)), quickError/16, "of %g and %g", x, y)
		}
	})
	eachCase(t, numeric.FloatOf(ir.F64), func(t *testing.T, fn *Function, x, y float64) {
		if !isOrdinary(x) || !isOrdinary(y) || math.IsNaN(fn.quick(x, y)) {
			return
		}
		if estimate := fn.fine(x, y); isOrdinary(estimate.high) {
			require.Less(t, relativeError(fn, x, y, estimate), fineError/256, "of %g and %g", x, y)
		}
	})
}

func TestOrdinaryArgumentsNeedNoBigNumbers(t *testing.T) {
	for name, fn := range functions {
		for _, typ := range []*ir.FloatType{ir.F64, ir.F32, ir.BF16} {
			f := numeric.FloatOf(typ)
			assert.Zero(t, testing.AllocsPerRun(1, func() {
				for _, x := range []float64{0, -0.3, 0.7, 1.9, 12, -55} {
					fn.Of2(f, f.Encode(x), f.Encode(x))
				}
			}), "%s of %s", name, typ)
		}
	}
}

func BenchmarkExp(b *testing.B) {
	b.Run("Go", func(b *testing.B) {
		for x := 0.0; b.Loop(); x += 1e-7 {
			math.Exp(x)
		}
	})
	for _, typ := range []*ir.FloatType{ir.F32, ir.F64} {
		b.Run(typ.String(), func(b *testing.B) {
			f := numeric.FloatOf(typ)
			for x := 0.0; b.Loop(); x += 1e-7 {
				Exp.Of(f, f.Encode(x))
			}
		})
	}
}
