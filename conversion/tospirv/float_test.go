package tospirv_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/transform"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir/pass"
)

var samples = flag.Int("samples", 2000, "how many random operands each float op gets")

// floatCase computes %r from %x, %y and %z, all of the type $T. $I is an i1 for each of their elements.
type floatCase struct {
	text string
	want func(x, y, z float64) float64
	// ulps is the error allowed. With 0, the result must be correctly rounded.
	ulps float64
	// eitherZero is set if the sign of a zero result is left open.
	eitherZero bool
}

func unary(op string, ulps float64, f func(float64) float64) floatCase {
	return floatCase{text: "%r = " + op + " %x : $T", ulps: ulps, want: func(x, _, _ float64) float64 { return f(x) }}
}

func dyadic(op string, ulps float64, f func(x, y float64) float64) floatCase {
	want := func(x, y, _ float64) float64 { return f(x, y) }
	return floatCase{text: "%r = " + op + " %x, %y : $T", ulps: ulps, want: want}
}

func predicate(op string, f func(x, y float64) bool) floatCase {
	return floatCase{text: "%p = " + op + " : $T\n%r = arith.uitofp %p : $I to $T", want: func(x, y, _ float64) float64 {
		if f(x, y) {
			return 1
		}
		return 0
	}}
}

func (c floatCase) withEitherZero() floatCase {
	c.eitherZero = true
	return c
}

// exactCases are those that every target has for every type.
func exactCases(f floatType) []floatCase {
	return []floatCase{
		unary("arith.negf", 0, func(x float64) float64 { return -x }),
		dyadic("arith.addf", 0, func(x, y float64) float64 { return x + y }),
		dyadic("arith.subf", 0, func(x, y float64) float64 { return x - y }),
		dyadic("arith.mulf", 0, func(x, y float64) float64 { return x * y }),
		dyadic("arith.divf", 0, func(x, y float64) float64 { return x / y }),
		dyadic("arith.remf", 0, math.Mod),
		dyadic("arith.minimumf", 0, minimum),
		dyadic("arith.maximumf", 0, maximum),
		dyadic("arith.minnumf", 0, ignoringNaN(minimum)).withEitherZero(),
		dyadic("arith.maxnumf", 0, ignoringNaN(maximum)).withEitherZero(),
		unary("math.absf", 0, math.Abs),
		unary("math.ceil", 0, math.Ceil),
		unary("math.floor", 0, math.Floor),
		unary("math.trunc", 0, math.Trunc),
		unary("math.round", 0, math.Round),
		unary("math.roundeven", 0, math.RoundToEven),
		unary("math.sqrt", 1, math.Sqrt),
		unary("math.rsqrt", 2, func(x float64) float64 { return 1 / math.Sqrt(x) }),
		dyadic("math.copysign", 0, math.Copysign),
		{text: "%r = math.fma %x, %y, %z : $T", want: f.fma},
		{
			text: "%high = arith.maximumf %y, %z : $T\n%r = math.clampf %x to [%y, %high] : $T",
			want: func(x, y, z float64) float64 { return max(min(x, max(y, z)), y) },
		},
		{
			text: "%s = arith.addf %x, %y : $T\n%r = arith.subf %s, %y : $T",
			want: func(x, y, _ float64) float64 { return f.round(x+y) - y },
		},
		{
			text: "%p = arith.mulf %x, %y : $T\n%r = arith.addf %p, %z : $T",
			want: func(x, y, z float64) float64 { return f.round(x*y) + z },
		},
		{
			text: "%d = arith.subf %x, %x : $T\n%r = arith.mulf %d, %y : $T",
			want: func(x, y, _ float64) float64 { return math.Abs(x*0) * y },
		},
	}
}

func predicateCases(f floatType) []floatCase {
	return []floatCase{
		predicate("arith.cmpf oeq, %x, %y", func(x, y float64) bool { return x == y }),
		predicate("arith.cmpf une, %x, %y", func(x, y float64) bool { return x != y }),
		predicate("arith.cmpf one, %x, %y", func(x, y float64) bool { return x < y || x > y }),
		predicate("arith.cmpf ueq, %x, %y", func(x, y float64) bool { return !(x < y) && !(x > y) }),
		predicate("arith.cmpf ole, %x, %y", func(x, y float64) bool { return x <= y }),
		predicate("arith.cmpf uge, %x, %y", func(x, y float64) bool { return !(x < y) }),
		predicate("math.isnan %x", func(x, _ float64) bool { return math.IsNaN(x) }),
		predicate("math.isinf %x", func(x, _ float64) bool { return math.IsInf(x, 0) }),
		predicate("math.isfinite %x", func(x, _ float64) bool { return math.Abs(x) < inf }),
		predicate("math.isnormal %x", func(x, _ float64) bool { return math.Abs(x) >= f.leastNormal() && math.Abs(x) < inf }),
	}
}

// functionCases hold the bounds that docs/lowering.md gives. Go's functions of float64 are the oracle.
func functionCases() []floatCase {
	return []floatCase{
		unary("math.cbrt", 1, math.Cbrt),
		unary("math.exp", 2, math.Exp),
		unary("math.exp2", 2, math.Exp2),
		unary("math.expm1", 2, math.Expm1),
		unary("math.log", 1, math.Log),
		unary("math.log2", 1, log2),
		unary("math.log10", 1, func(x float64) float64 { return math.Log(x) * math.Log10E }),
		unary("math.log1p", 2, math.Log1p),
		unary("math.sin", 2, math.Sin),
		unary("math.cos", 2, math.Cos),
		unary("math.tan", 4, math.Tan),
		unary("math.asin", 4, math.Asin),
		unary("math.acos", 4, math.Acos),
		unary("math.atan", 4, math.Atan),
		unary("math.sinh", 3, math.Sinh),
		unary("math.cosh", 3, math.Cosh),
		unary("math.tanh", 3, math.Tanh),
		unary("math.asinh", 3, math.Asinh),
		unary("math.acosh", 3, math.Acosh),
		unary("math.atanh", 3, math.Atanh),
		unary("math.erf", 3, math.Erf),
		unary("math.erfc", 5, math.Erfc),
		dyadic("math.atan2", 4, math.Atan2),
		dyadic("math.powf", 4, math.Pow),
		{text: "%r, %c = math.sincos %x : $T", ulps: 2, want: func(x, _, _ float64) float64 { return math.Sin(x) }},
		{text: "%s, %r = math.sincos %x : $T", ulps: 2, want: func(x, _, _ float64) float64 { return math.Cos(x) }},
	}
}

// operandsFor returns each edge value, all triples of the plainest ones, and random triples.
func operandsFor(f floatType, count int) (operands [][3]float64) {
	random := rand.New(rand.NewPCG(*firstSeed, 0))
	edges := f.edgeValues()
	for _, x := range edges {
		operands = append(operands, [3]float64{x, edges[random.IntN(len(edges))], edges[random.IntN(len(edges))]})
	}
	plain := []float64{0, minusZero, 0.5, 1, -1, 2, -3, f.greatest(), inf, -inf, nan}
	for _, x := range plain {
		for _, y := range plain {
			for _, z := range []float64{0, minusZero, -f.greatest(), -inf, nan} {
				operands = append(operands, [3]float64{x, y, z})
			}
		}
	}
	for i := range count {
		x, y, z := f.draw(random), f.draw(random), f.draw(random)
		switch i % 8 {
		case 0: // An fma cancels.
			z = f.round(-x * y)
		case 1: // An fma comes close to a tie.
			half, nearOne := math.Ldexp(1, f.lastBit(f.round(z+4))-1), math.Ldexp(1, -f.precision/2-1-random.IntN(3))
			x, y, z = f.round(half*(1+nearOne)), math.Copysign(1-nearOne, y), f.round(z+4)
		case 2: // A power comes close to the ends of the range.
			y = f.round(float64(f.bias) * (2*random.Float64() - 1) / log2(math.Abs(x)))
		}
		operands = append(operands, [3]float64{x, y, z})
	}
	return operands
}

// backEnd is a way to compile a kernel, with the device that runs it.
type backEnd struct {
	compile func(t *testing.T, text string) []byte
	device  device.Device
	// slack is added to the error that an inexact case is allowed.
	slack float64
}

func compiledFor(t *testing.T, target tospirv.Target) backEnd {
	return backEnd{
		compile: func(t *testing.T, text string) []byte { return compile(t, text, target) },
		device:  deviceFor(t, target),
	}
}

const (
	shaderEnv = "v1.3, [Shader, Float16, Float64, StorageBuffer16BitAccess, SignedZeroInfNanPreserve], " +
		"[SPV_KHR_float_controls]"
	kernelEnv = "v1.0, [Kernel, Addresses, Int64, Float16, Float64], []"
)

// converting returns the same device with the separate passes before it.
func (b backEnd) converting(env string) backEnd {
	b.compile = func(t *testing.T, text string) []byte {
		data, err := binary.Write(convert(t, text, env, fmt.Sprint("use-64bit-index=", env == kernelEnv)))
		require.NoError(t, err)
		return data
	}
	return b
}

func inEnvironment(env, text string) string {
	attr := fmt.Sprintf("#spirv.target_env<#spirv.vce<%s>, #spirv.resource_limits<>>", env)
	return fmt.Sprintf("module attributes {spirv.target_env = %s} {\n%s}", attr, text)
}

// convert lowers and finishes a gpu.module with the separate passes.
func convert(t *testing.T, text, env, options string) spirv.ModuleOp {
	t.Helper()
	root := parse(t, inEnvironment(env, text))
	const lowerABI = "spirv.module(spirv-lower-abi-attrs)"
	pipeline, err := pass.Parse(
		fmt.Sprintf("builtin.module(convert-gpu-to-spirv{%s}, %s, gpu.module(%[2]s))", options, lowerABI), tospirv.Passes())
	require.NoError(t, err)
	require.NoError(t, pass.Runner{Context: context}.Run(pipeline, root))
	module := first[spirv.ModuleOp](t, root)
	require.NoError(t, transform.UpdateVCE(module))
	return module
}

// floatKernel returns a kernel in which each thread runs the cases on one element.
func floatKernel(t string, cases []floatCase, threads int) string {
	bools := "i1"
	if shape, _, isVector := strings.Cut(t, "x"); isVector {
		bools = shape + "xi1>"
	}
	in, out := "memref<?x$T>", fmt.Sprintf("memref<?x%dx$T>", len(cases))
	var body strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&body, `scf.execute_region {
			%s
			%%at = arith.constant %d : index
			memref.store %%r, %%out[%%i, %%at] : %s
			scf.yield
		}
		`, c.text, i, out)
	}
	text := fmt.Sprintf(`gpu.module @m {
		gpu.func @run(%%xs: %s, %%ys: %[1]s, %%zs: %[1]s, %%out: %[2]s) kernel
				attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [%[3]d, 1, 1]>} {
			%%i = gpu.global_id x
			%%x = memref.load %%xs[%%i] : %[1]s
			%%y = memref.load %%ys[%%i] : %[1]s
			%%z = memref.load %%zs[%%i] : %[1]s
			%[4]s gpu.return } }`, in, out, threads, &body)
	return strings.NewReplacer("$T", t, "$I", bools).Replace(text)
}

// evaluateFloats returns the result of each case for each triple of operands.
func (b backEnd) evaluateFloats(
	t *testing.T, f floatType, lanes int, cases []floatCase, operands [][3]float64,
) [][]float64 {
	const threads = 8
	name := f.name
	if lanes > 1 {
		name = fmt.Sprintf("vector<%dx%s>", lanes, f.name)
	}
	groups := (len(operands) + threads*lanes - 1) / (threads * lanes)
	var arguments []any
	for k := range 3 {
		column := make([]float64, groups*threads*lanes)
		for i, triple := range operands {
			column[i] = triple[k]
		}
		arguments = append(arguments, f.encode(column))
	}
	out := f.encode(make([]float64, groups*threads*lanes*len(cases)))
	b.device.Run(t, device.Launch{
		Module: b.compile(t, floatKernel(name, cases, threads)), Entry: "run",
		Groups: [3]int{groups}, Threads: [3]int{threads}, Arguments: append(arguments, out),
	})
	flat, results := decode(out), make([][]float64, len(cases))
	for c := range cases {
		for i := range operands {
			results[c] = append(results[c], flat[(i/lanes*len(cases)+c)*lanes+i%lanes])
		}
	}
	return results
}

// checkFloats reports the worst result of each case.
func (b backEnd) checkFloats(t *testing.T, f floatType, lanes int, cases []floatCase, operands [][3]float64) {
	for c, results := range b.evaluateFloats(t, f, lanes, cases, operands) {
		tc, worst, report := cases[c], 0.0, ""
		if f == f16 {
			tc.ulps = min(tc.ulps, 1) // It is computed as an f32.
		}
		for i, got := range results {
			x := operands[i]
			want := tc.want(x[0], x[1], x[2])
			if tc.eitherZero && got == 0 && want == 0 || isFlushed(want) || slices.ContainsFunc(x[:], isFlushed) {
				continue
			}
			off := f.errorIn(got, want)
			if math.Abs(want) < f.leastNormal() && off <= 1 && strings.Contains(tc.text, "fma") {
				continue // A subnormal result is rounded twice.
			}
			if off > worst {
				worst, report = off, fmt.Sprintf("%v gives %v, not %v", x, got, want)
			}
		}
		t.Logf("%.2f ulps: %q", worst, tc.text)
		if worst > tc.ulps && (tc.ulps == 0 || worst > tc.ulps+b.slack) {
			t.Errorf("%q is off by %.2f ulps: %s", tc.text, worst, report)
		}
	}
}

// isFlushed reports whether a real GPU may take x for 0. Lavapipe keeps subnormal numbers.
func isFlushed(x float64) bool {
	return !device.IsLavapipe() && x != 0 && math.Abs(x) <= f32.leastNormal()
}

func (b backEnd) checkAllFloats(t *testing.T, name string, f floatType, lanes int, functions []floatCase) {
	t.Run(fmt.Sprintf("%s/%dx%s", name, lanes, f.name), func(t *testing.T) {
		t.Parallel()
		b.checkFloats(t, f, lanes, slices.Concat(exactCases(f), predicateCases(f), functions), operandsFor(f, *samples))
	})
}

func TestFloatOpsAreRightInAShader(t *testing.T) {
	shader := compiledFor(t, vulkan)
	shader.checkAllFloats(t, "compiled", f16, 1, functionCases())
	shader.checkAllFloats(t, "compiled", f32, 1, functionCases())
	shader.checkAllFloats(t, "compiled", f64, 1, nil)
	shader.checkAllFloats(t, "compiled", f16, 2, nil)
	shader.checkAllFloats(t, "compiled", f64, 2, nil)
	shader.converting(shaderEnv).checkAllFloats(t, "converted", f32, 2, functionCases())
}

func TestFloatOpsAreRightInAKernel(t *testing.T) {
	compiled := compiledFor(t, openCL)
	converted := compiled.converting(kernelEnv)
	// The C library that stands in for OpenCL is a little looser, and the separate passes join several functions.
	compiled.slack, converted.slack = 1, 2
	withoutErfc := slices.DeleteFunc(functionCases(), func(c floatCase) bool { return strings.Contains(c.text, "erfc") })
	compiled.checkAllFloats(t, "compiled", f32, 1, functionCases())
	converted.checkAllFloats(t, "converted", f32, 1, withoutErfc)
}

func TestTruncationRoundsAsItsModeSays(t *testing.T) {
	shader := compiledFor(t, vulkan)
	for _, types := range [][2]floatType{{f32, f16}, {f64, f32}, {f64, f16}} {
		from, to := types[0], types[1]
		var cases []floatCase
		for mode, toWhole := range map[string]func(float64) float64{
			"to_nearest_even": math.RoundToEven, "to_nearest_away": math.Round,
			"upward": math.Ceil, "downward": math.Floor, "toward_zero": math.Trunc,
		} {
			cases = append(cases, floatCase{
				text: fmt.Sprintf("%%n = arith.truncf %%x %s : $T to %s\n%%r = arith.extf %%n : %[2]s to $T", mode, to.name),
				want: func(x, _, _ float64) float64 {
					if stops := toWhole(math.Copysign(0.75, x)) == 0; stops && math.Abs(x) > to.greatest() && math.Abs(x) < inf {
						return math.Copysign(to.greatest(), x)
					}
					return to.round(to.roundBy(toWhole, x))
				},
			})
		}
		operands := operandsFor(from, *samples)
		for _, x := range to.edgeValues() {
			tie := x + math.Ldexp(1, to.lastBit(x)-1)
			operands = append(operands, [3]float64{x}, [3]float64{from.round(tie)})
		}
		t.Run(from.name+" to "+to.name, func(t *testing.T) { shader.checkFloats(t, from, 1, cases, operands) })
	}
}

func TestFloatsMeetIntegers(t *testing.T) {
	shader := compiledFor(t, vulkan)
	through := func(to, integer, back string, f func(float64) float64) floatCase {
		text := fmt.Sprintf("%%n = arith.%s %%x : $T to %s\n%%r = arith.%s %%n : %[2]s to $T", to, integer, back)
		return floatCase{text: text, want: func(x, _, _ float64) float64 { return f(x) }}
	}
	whole := func(x float64) float64 { return float64(int64(x)) }
	for _, f := range []floatType{f16, f32, f64} {
		bits := fmt.Sprint("i", f.name[1:])
		cases := []floatCase{
			through("fptosi", "i8", "sitofp", whole),
			through("fptosi", "i64", "sitofp", whole),
			through("fptosi", "i8", "uitofp", func(x float64) float64 { return float64(uint8(int8(x))) }),
			{
				text: "%a = math.absf %x : $T\n%n = arith.fptoui %a : $T to i7\n%r = arith.uitofp %n : i7 to $T",
				want: func(x, _, _ float64) float64 { return whole(math.Abs(x)) },
			},
			{
				text: strings.ReplaceAll(`%n = arith.bitcast %x : $T to $N
					%one = arith.constant 1 : $N
					%doubled = arith.shli %n, %one : $N
					%size = arith.shrui %doubled, %one : $N
					%r = arith.bitcast %size : $N to $T`, "$N", bits),
				want: func(x, _, _ float64) float64 { return math.Abs(x) },
			},
			{
				text: "%n = arith.fptosi %y : $T to i8\n%r = math.fpowi %x, %n : $T, i8", ulps: 4,
				want: func(x, y, _ float64) float64 { return math.Pow(x, y) },
			},
		}
		var operands [][3]float64
		for _, x := range []float64{0, minusZero, 0.75, -0.75, 1, -1, 2, -2.5, 17.25, 127.5, -127.5} {
			for _, y := range []float64{0, 1, 2, 5, -1, -2, -3} {
				operands = append(operands, [3]float64{x, y})
			}
		}
		t.Run(f.name, func(t *testing.T) { shader.checkFloats(t, f, 1, cases, operands) })
	}
}
