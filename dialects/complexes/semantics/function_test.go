package semantics_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

type function = func(z, w complex128) complex128

// compile returns the function that applies an op to %z and %w, in a type.
func compile(t *testing.T, op, part string) function {
	text := fmt.Sprintf(`func.func @f(%%z: complex<PART>, %%w: complex<PART>) -> (f64, f64) {
	  %%r = complex.%s : complex<PART>
	  %%re = complex.re %%r : complex<PART>
	  %%im = complex.im %%r : complex<PART>
	  %%x = CAST %%re : PART to f64
	  %%y = CAST %%im : PART to f64
	  return %%x, %%y : f64, f64
	}`, op)
	cast := map[string]string{"f32": "arith.extf", "f64": "arith.bitcast", "f80": "arith.truncf"}[part]
	machine := interp.New(running.Parse(t, strings.NewReplacer("PART", part, "CAST", cast).Replace(text)), semantics.All())
	return func(z, w complex128) complex128 {
		parts, err := machine.Call(t.Context(), "f", z, w)
		require.NoError(t, err)
		return complex(parts[0].(float64), parts[1].(float64))
	}
}

func TestOrdinaryValuesAgreeWithGo(t *testing.T) {
	unary := func(f func(complex128) complex128) function { return func(z, _ complex128) complex128 { return f(z) } }
	for op, want := range map[string]function{
		"add %z, %w": func(z, w complex128) complex128 { return z + w },
		"sub %z, %w": func(z, w complex128) complex128 { return z - w },
		"mul %z, %w": func(z, w complex128) complex128 { return z * w },
		"div %z, %w": func(z, w complex128) complex128 { return z / w },
		"pow %z, %w": cmplx.Pow,
		"atan2 %z, %w": func(y, x complex128) complex128 {
			return -1i * cmplx.Log((x+1i*y)/cmplx.Sqrt(x*x+y*y))
		},
		"neg %z":   func(z, _ complex128) complex128 { return -z },
		"sign %z":  func(z, _ complex128) complex128 { return z / complex(cmplx.Abs(z), 0) },
		"rsqrt %z": func(z, _ complex128) complex128 { return 1 / cmplx.Sqrt(z) },
		"expm1 %z": func(z, _ complex128) complex128 { return cmplx.Exp(z) - 1 },
		"log1p %z": func(z, _ complex128) complex128 { return cmplx.Log(z + 1) },
		"conj %z":  unary(cmplx.Conj), "sqrt %z": unary(cmplx.Sqrt), "exp %z": unary(cmplx.Exp), "log %z": unary(cmplx.Log),
		"sin %z": unary(cmplx.Sin), "cos %z": unary(cmplx.Cos), "tan %z": unary(cmplx.Tan), "tanh %z": unary(cmplx.Tanh),
	} {
		for part, tolerance := range map[string]float64{"f32": 3e-7, "f64": 1e-13, "f80": 1e-13} {
			run, random := compile(t, op, part), rand.New(rand.NewPCG(1, 2))
			draw := func() complex128 { return complex128(complex64(complex(random.NormFloat64(), random.NormFloat64()))) }
			for range 50 {
				z, w := draw(), draw()
				require.Less(t, cmplx.Abs(run(z, w)/want(z, w)-1), tolerance, "%s of %v and %v in %s", op, z, w, part)
			}
		}
	}
}

func TestTheEndsOfTheRange(t *testing.T) {
	inf, nan, minusZero, most := math.Inf(1), math.NaN(), math.Copysign(0, -1), math.MaxFloat64
	for _, c := range []struct {
		op   string
		z, w complex128
		want string
	}{
		{op: "sqrt %z", z: complex(-4, minusZero), want: "(0-2i)"},
		{op: "sqrt %z", z: complex(minusZero, 0), want: "(0+0i)"},
		{op: "sqrt %z", z: complex(-inf, 1), want: "(0+Infi)"},
		{op: "sqrt %z", z: complex(nan, -inf), want: "(+Inf-Infi)"},
		{op: "sqrt %z", z: complex(most, most), want: "(1.47309e+154+6.10176e+153i)"},
		{op: "sqrt %z", z: complex(0, 0x1p-1073), want: "(2.22276e-162+2.22276e-162i)"},
		{op: "rsqrt %z", z: complex(inf, 1), want: "(0-0i)"},
		{op: "sign %z", z: complex(most, -most), want: "(0.707107-0.707107i)"},
		{op: "sign %z", z: 0, want: "(0+0i)"},
		{op: "exp %z", z: complex(inf, 0), want: "(+Inf+0i)"},
		{op: "exp %z", z: complex(-inf, nan), want: "(0+0i)"},
		{op: "exp %z", z: complex(710, 1.5), want: "(1.58027e+307+Infi)"},
		{op: "expm1 %z", z: complex(1e-20, 1e-20), want: "(1e-20+1e-20i)"},
		{op: "log %z", z: 0, want: "(-Inf+0i)"},
		{op: "log %z", z: complex(1, 1e-10), want: "(5e-21+1e-10i)"},
		{op: "log %z", z: complex(most, most), want: "(710.129+0.785398i)"},
		{op: "log %z", z: complex(-inf, nan), want: "(+Inf+NaNi)"},
		{op: "log1p %z", z: complex(1e-20, -1e-20), want: "(1e-20-1e-20i)"},
		{op: "sin %z", z: complex(0, 1000), want: "(0+Infi)"},
		{op: "cos %z", z: complex(0, 1000), want: "(+Inf-0i)"},
		{op: "sin %z", z: complex(nan, inf), want: "(NaN+Infi)"},
		{op: "cos %z", z: complex(inf, -inf), want: "(+Inf+NaNi)"},
		{op: "tanh %z", z: complex(-1000, 1), want: "(-1+0i)"},
		{op: "tanh %z", z: complex(inf, inf), want: "(1+0i)"},
		{op: "tan %z", z: complex(1, 50), want: "(6.76531e-44+1i)"},
		{op: "div %z, %w", z: complex(1e300, 1e300), w: complex(1e300, -1e300), want: "(0+1i)"},
		{op: "div %z, %w", z: complex(1, -1), w: 0, want: "(+Inf-Infi)"},
		{op: "div %z, %w", z: complex(inf, nan), w: complex(1, 1), want: "(+Inf-Infi)"},
		{op: "div %z, %w", z: complex(1, 2), w: complex(inf, inf), want: "(0+0i)"},
		{op: "pow %z, %w", z: complex(inf, 0), w: 2, want: "(+Inf+0i)"},
	} {
		assert.Equal(t, c.want, fmt.Sprintf("%.6g", compile(t, c.op, "f64")(c.z, c.w)), "%s of %v and %v", c.op, c.z, c.w)
	}
}
