package tospirv_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/testkit/device"
)

// complexCase is an op on %x and %y, and the same in Go.
type complexCase struct {
	name string
	want func(z, w complex128) complex128
	// ulps bounds the error, in those of the result's larger part.
	ulps float64
	// isAlgebraic is set if a shader computes it for an f64 too.
	isAlgebraic bool
}

func ofOne(f func(complex128) complex128) func(z, w complex128) complex128 {
	return func(z, _ complex128) complex128 { return f(z) }
}

func ofMeasure(f func(complex128) float64) func(z, w complex128) complex128 {
	return func(z, _ complex128) complex128 { return complex(f(z), 0) }
}

func ofTruth(holds bool) complex128 {
	if holds {
		return 1
	}
	return 0
}

func isSmall(z complex128) bool { return cmplx.Abs(z) < 1e-4 }

// tanh is cmplx.Tanh, which is inaccurate near a pole, and overflows far from the imaginary axis.
func tanh(z complex128) complex128 {
	switch {
	case cmplx.IsInf(z) || cmplx.IsNaN(z):
		return cmplx.Tanh(z)
	case math.Abs(real(z)) > 300:
		return complex(math.Copysign(1, real(z)), 0)
	}
	return cmplx.Sinh(z) / cmplx.Cosh(z)
}

var complexCases = []complexCase{
	{"add", func(z, w complex128) complex128 { return z + w }, 1, true},
	{"sub", func(z, w complex128) complex128 { return z - w }, 1, true},
	{"mul", func(z, w complex128) complex128 { return z * w }, 3, true},
	{"div", func(z, w complex128) complex128 { return z / w }, 6, true},
	{"neg", ofOne(func(z complex128) complex128 { return -z }), 0, true},
	{"conj", ofOne(cmplx.Conj), 0, true},
	{"eq", func(z, w complex128) complex128 { return ofTruth(z == w) }, 0, true},
	{"neq", func(z, w complex128) complex128 { return ofTruth(z != w) }, 0, true},
	{"abs", ofMeasure(cmplx.Abs), 5, true},
	{"sqrt", ofOne(cmplx.Sqrt), 6, true},
	{"rsqrt", ofOne(func(z complex128) complex128 { return 1 / cmplx.Sqrt(z) }), 12, true},
	{"sign", ofOne(func(z complex128) complex128 {
		if z == 0 {
			return z
		}
		z = complex(real(z)/2, imag(z)/2)
		return complex(real(z)/cmplx.Abs(z), imag(z)/cmplx.Abs(z))
	}), 6, true},
	{"angle", ofMeasure(cmplx.Phase), 6, false},
	{"exp", ofOne(cmplx.Exp), 8, false},
	{"expm1", ofOne(func(z complex128) complex128 {
		if isSmall(z) {
			return z + z*z/2 + z*z*z/6 + z*z*z*z/24
		}
		return cmplx.Exp(z) - 1
	}), 12, false},
	{"log", ofOne(cmplx.Log), 8, false},
	{"log1p", ofOne(func(z complex128) complex128 {
		if isSmall(z) {
			return z - z*z/2 + z*z*z/3 - z*z*z*z/4
		}
		return cmplx.Log(complex(real(z)+1, imag(z)))
	}), 8, false},
	{"sin", ofOne(cmplx.Sin), 10, false},
	{"cos", ofOne(cmplx.Cos), 10, false},
	{"tanh", ofOne(tanh), 16, false},
	{"tan", ofOne(func(z complex128) complex128 {
		w := tanh(complex(-imag(z), real(z)))
		return complex(imag(w), -real(w))
	}), 16, false},
}

// text gives the complex %r.
func (c complexCase) text(part, flags string) string {
	const zero = "%zero = arith.constant 0.0 : PART\n%r = complex.create %re, %zero : $T"
	text := "%r = complex.NAME %x FLAGS : $T"
	switch c.name {
	case "add", "sub", "mul", "div", "pow", "atan2":
		text = "%r = complex.NAME %x, %y FLAGS : $T"
	case "abs", "angle":
		text = "%re = complex.NAME %x FLAGS : $T\n" + zero
	case "eq", "neq":
		text = "%is = complex.NAME %x, %y : $T\n%re = arith.uitofp %is : i1 to PART\n" + zero
	}
	return strings.NewReplacer("NAME", c.name, "FLAGS", flags, "PART", part).Replace(text)
}

// complexFormat is f32 or f64.
type complexFormat struct {
	name           string
	ulp, max, tiny float64
}

var (
	singles = complexFormat{"f32", 0x1p-23, math.MaxFloat32, 0x1p-126}
	doubles = complexFormat{"f64", 0x1p-52, math.MaxFloat64, 0x1p-1022}
)

func (f complexFormat) round(z complex128) complex128 {
	if f == singles {
		return complex128(complex64(z))
	}
	return z
}

// run returns the results by pair, and then by text.
func (f complexFormat) run(
	t *testing.T, target tospirv.Target, dev device.Device, texts []string, pairs [][2]complex128,
) [][]complex128 {
	if f == doubles {
		formulas := mapped(texts, func(text string) formula[complex128] { return formula[complex128]{text: text} })
		return evaluate(t, target, dev, "complex<f64>", formulas, pairs)
	}
	formulas := mapped(texts, func(text string) formula[complex64] { return formula[complex64]{text: text} })
	narrow := mapped(pairs, func(p [2]complex128) [2]complex64 { return [2]complex64{complex64(p[0]), complex64(p[1])} })
	return mapped(evaluate(t, target, dev, "complex<f32>", formulas, narrow), func(row []complex64) []complex128 {
		return mapped(row, func(z complex64) complex128 { return complex128(z) })
	})
}

// isClose allows a device to flush a subnormal part to zero.
func (f complexFormat) isClose(got, want complex128, ulps float64) bool {
	size := 0.0
	for _, part := range []float64{real(want), imag(want)} {
		if !math.IsNaN(part) {
			size = max(size, min(math.Abs(part), f.max))
		}
	}
	want = f.round(want)
	same := func(x, y float64) bool {
		return x == y || math.IsNaN(x) && math.IsNaN(y) || math.Abs(x-y) <= ulps*f.ulp*size+2*f.tiny
	}
	return same(real(got), real(want)) && same(imag(got), imag(want))
}

// draw returns pairs whose parts have magnitudes between 2^low and 2^high.
func (f complexFormat) draw(count int, low, high float64) (pairs [][2]complex128) {
	random := rand.New(rand.NewPCG(uint64(count), uint64(high)))
	number := func() complex128 {
		// Both parts are mostly of a size, since otherwise one of them hardly counts.
		centre := low + random.Float64()*(high-low)
		part := func() float64 {
			return math.Copysign(math.Exp2(min(max(centre+2*random.NormFloat64(), low), high)), random.NormFloat64())
		}
		return f.round(complex(part(), part()))
	}
	for range count {
		pairs = append(pairs, [2]complex128{number(), number()})
	}
	return pairs
}

// check runs the cases that the target has, and compares each result for which counts is true.
func (f complexFormat) check(
	t *testing.T, target tospirv.Target, dev device.Device, cases []complexCase, flags string, pairs [][2]complex128,
	counts func(c complexCase, z, w complex128) bool,
) {
	var kept []complexCase
	for _, c := range cases {
		if c.isAlgebraic || f == singles || target.Platform == tospirv.OpenCL {
			kept = append(kept, c)
		}
	}
	texts := mapped(kept, func(c complexCase) string { return c.text(f.name, flags) })
	failures := map[string]int{}
	for p, row := range f.run(t, target, dev, texts, pairs) {
		z, w := pairs[p][0], pairs[p][1]
		for i, c := range kept {
			if counts(c, z, w) && !f.isClose(row[i], c.want(z, w), c.ulps) && failures[c.name] < 4 {
				failures[c.name]++
				t.Errorf("%s of %s %v, %v is %v, not %v", c.name, f.name, z, w, row[i], c.want(z, w))
			}
		}
	}
}

func always(complexCase, complex128, complex128) bool { return true }

func TestComplexOpsAgreeWithGo(t *testing.T) {
	inf, nan, minusZero := math.Inf(1), math.NaN(), math.Copysign(0, -1)
	edges := []float64{0, minusZero, 1, -2, inf, -inf, nan}
	var pairs [][2]complex128
	for i := range len(edges) * len(edges) * len(edges) * len(edges) {
		at := func(k int) float64 { return edges[i/int(math.Pow(7, float64(k)))%7] }
		pairs = append(pairs, [2]complex128{complex(at(0), at(1)), complex(at(2), at(3))})
	}
	pairs = append(pairs, singles.draw(600, -6, 7)...)
	pairs = append(pairs, singles.draw(300, -127+24, 127.99)...)
	pairs = append(pairs, singles.draw(100, 124, 127.99)...)
	pairs = append(pairs, singles.draw(100, -126, -120)...)
	for _, z := range []complex128{89 + 0.8i, 0.8 + 89.6i, 0.6 + 0.8001i, -1e-6 + 1e-3i, -1 + 1e-30i, 1e-20 + 1.5707964i} {
		pairs = append(pairs, [2]complex128{singles.round(z), 1})
	}
	counts := func(c complexCase, z, w complex128) bool {
		isSpecial := cmplx.IsInf(z) || cmplx.IsNaN(z)
		size := cmplx.Abs(z) * cmplx.Abs(w)
		switch c.name {
		case "mul": // Only a product may overflow on its way.
			return size < singles.max || isSpecial || cmplx.IsInf(w)
		case "rsqrt", "sign": // Go has neither, and the formulas above do not serve at the edges.
			return !isSpecial && z != 0
		case "sqrt": // For a NaN plus 0i, Go has 0i where C has NaN.
			return imag(z) != 0 || !math.IsNaN(real(z))
		}
		return true
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		singles.check(t, target, dev, complexCases, "", pairs, counts)
	})
}

// Go computes in f64 as well, so it is only trusted at the ends of the range after the numbers are scaled.
func TestComplexDoublesNeitherOverflowNorUnderflow(t *testing.T) {
	scale := func(z complex128, n int) complex128 { return complex(math.Ldexp(real(z), n), math.Ldexp(imag(z), n)) }
	exponent := func(z complex128) int { return math.Ilogb(max(math.Abs(real(z)), math.Abs(imag(z)))) / 2 * 2 }
	unit := func(z complex128) complex128 { return scale(z, -exponent(z)) }
	extreme := []complexCase{
		{"div", func(z, w complex128) complex128 { return scale(unit(z)/unit(w), exponent(z)-exponent(w)) }, 8, true},
		{"abs", ofMeasure(cmplx.Abs), 6, true},
		{"sqrt", ofOne(func(z complex128) complex128 { return scale(cmplx.Sqrt(unit(z)), exponent(z)/2) }), 8, true},
	}
	pairs := append(doubles.draw(100, 1020, 1023.99), doubles.draw(100, -1022, -1016)...)
	pairs = append(pairs, doubles.draw(100, -1022, 1023)...)
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		if target.Platform != tospirv.OpenCL && !device.IsLavapipe() {
			t.Skip("Vulkan promises no accuracy for the quotients and roots of an f64")
		}
		doubles.check(t, target, dev, extreme, "", pairs, always)
		loose := mapped(complexCases, func(c complexCase) complexCase {
			c.ulps *= 8 // Go's own errors count here.
			return c
		})
		doubles.check(t, target, dev, loose, "", doubles.draw(100, -2, 3), always)
	})
}

func TestComplexPowersAndAnglesAgreeWithGo(t *testing.T) {
	// An error of the exponent is multiplied by its size.
	cases := []complexCase{
		{"pow", cmplx.Pow, 64, false},
		{"atan2", func(y, x complex128) complex128 { return -1i * cmplx.Log((x+1i*y)/cmplx.Sqrt(x*x+y*y)) }, 128, false},
	}
	pairs := append(singles.draw(200, -1, 1.5), [][2]complex128{{0, 2}, {3i, 0}, {-2, 1}, {1, -1}, {-4, 0.5}}...)
	pairs = append(pairs, [2]complex128{0x1p100 + 0x1p99i, 0x1p100}, [2]complex128{0x1p-100i, 0x1p-99})
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		singles.check(t, target, dev, cases, "", pairs, func(c complexCase, z, w complex128) bool {
			return c.name == "pow" && cmplx.Abs(w) < 8 && cmplx.Abs(w) > 0.1 || c.name == "atan2" && z != 0
		})
		var texts []string
		powers := []int{0, 1, 2, 7, -1, -6, -128}
		for _, n := range powers {
			texts = append(texts, fmt.Sprintf("%%n = arith.constant %d : i8\n%%r = complex.powi %%x, %%n : $T, i8", n))
		}
		bases := [][2]complex128{{1 + 1i}, {0.5 - 1.25i}, {-1}}
		for p, row := range singles.run(t, target, dev, texts, bases) {
			for i, n := range powers {
				want := cmplx.Pow(bases[p][0], complex(float64(n), 0))
				assert.True(t, singles.isClose(row[i], want, 4*math.Abs(float64(n))), "%v to %d is %v", bases[p][0], n, row[i])
			}
		}
	})
}

func TestFastMathShortensComplexOps(t *testing.T) {
	size := func(c complexCase, flags string) int {
		text := "gpu.module @m { gpu.func @run(%x: $T, %y: $T, %out: memref<$T>) kernel {\n" + c.text("f32", flags) +
			"\nmemref.store %r, %out[] : memref<$T>\ngpu.return } }"
		return len(compile(t, strings.ReplaceAll(text, "$T", "complex<f32>"), vulkan))
	}
	for _, c := range complexCases {
		if c.name == "div" || c.name == "abs" || c.name == "sqrt" {
			assert.Less(t, size(c, "fastmath<fast>"), size(c, "fastmath<nnan,ninf,nsz>"), c.name)
			assert.Less(t, size(c, "fastmath<nnan,ninf,nsz>"), size(c, ""), c.name)
		}
	}
	rough := mapped(complexCases, func(c complexCase) complexCase {
		c.ulps = 1 << 17
		return c
	})
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		singles.check(t, target, dev, rough, "fastmath<fast>", singles.draw(100, -1, 0), always)
	})
}

func TestComplexNumbersMoveThroughTablesLoopsAndCalls(t *testing.T) {
	const text = `!z = complex<f32>
	gpu.module @m {
	  memref.global constant @roots : memref<3x!z> = dense<[(1.0, 0.0), (0.0, 1.0), (2.0, -3.0)]>
	  func.func @twice(%z: !z) -> !z attributes {no_inline} {
	    %0 = complex.add %z, %z : !z
	    return %0 : !z
	  }
	  gpu.func @run(%out: memref<4x!z>, %bits: memref<i64>, %half: memref<complex<f16>>) kernel {
	    %c0 = arith.constant 0 : index
	    %c1 = arith.constant 1 : index
	    %c2 = arith.constant 2 : index
	    %c3 = arith.constant 3 : index
	    %roots = memref.get_global @roots : memref<3x!z>
	    %start = complex.constant [0.5 : f32, 0.25 : f32] : !z
	    %sum = scf.for %i = %c0 to %c3 step %c1 iter_args(%total = %start) -> !z {
	      %z = memref.load %roots[%i] : memref<3x!z>
	      %next = complex.add %total, %z : !z
	      scf.yield %next : !z
	    }
	    %double = func.call @twice(%sum) : (!z) -> !z
	    %differ = complex.neq %sum, %double : !z
	    %chosen = arith.select %differ, %double, %start : !z
	    memref.store %chosen, %out[%c0] : memref<4x!z>
	    %word = memref.load %bits[] : memref<i64>
	    %read = complex.bitcast %word : i64 to !z
	    memref.store %read, %out[%c1] : memref<4x!z>
	    %written = complex.bitcast %sum : !z to i64
	    memref.store %written, %bits[] : memref<i64>
	    %tensor = arith.constant dense<[(7.0, 8.0), (9.0, 10.0)]> : tensor<2x!z>
	    %id = gpu.global_id x
	    %element = tensor.extract %tensor[%id] : tensor<2x!z>
	    memref.store %element, %out[%c2] : memref<4x!z>
	    %h = memref.load %half[] : memref<complex<f16>>
	    %one = complex.div %h, %h : complex<f16>
	    memref.store %one, %half[] : memref<complex<f16>>
	    gpu.return
	  }
	}`
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		out, bits, half := make([]complex64, 4), []float32{5, -6}, []uint16{0x7bff, 0x7bff}
		dev.Run(t, device.Launch{Module: compile(t, text, target), Entry: "run", Arguments: []any{out, bits, half}})
		assert.Equal(t, []complex64{7 - 3.5i, 5 - 6i, 7 + 8i, 0}, out)
		assert.Equal(t, []float32{3.5, -1.75}, bits)
		assert.Equal(t, []uint16{0x3c00, 0}, half)
	})
}

func TestAShaderRefusesElementaryFunctionsOfComplexDoubles(t *testing.T) {
	root := parse(t, `gpu.module @m { gpu.func @run(%z: complex<f64>, %out: memref<complex<f64>>) kernel {
		%0 = complex.exp %z : complex<f64>
		memref.store %0, %out[] : memref<complex<f64>>
		gpu.return } }`)
	_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, root), vulkan)
	require.ErrorContains(t, err, "'complex.exp' op cannot be lowered: a shader computes it only for floats of 16")
}
