package tospirv_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// lowered returns the finished module for the gpu.module in text.
func lowered(t *testing.T, text string, target tospirv.Target) spirv.ModuleOp {
	t.Helper()
	module, err := tospirv.CompileAsWritten(first[gpu.GPUModuleOp](t, parse(t, text)), target)
	require.NoError(t, err)
	require.NoError(t, context.Verify(module.Operation()))
	return module
}

var plumbing = regexp.MustCompile(
	`^spirv\.([a-z].*|GlobalVariable|Constant|AccessChain|Load|Store|Return|E.*(Point|Mode))$`)

// arithmeticOf returns the instructions that a float op becomes. A ! marks NoContraction.
func arithmeticOf(t *testing.T, op string, target tospirv.Target) string {
	module := lowered(t, fmt.Sprintf(`gpu.module @m { gpu.func @run(%%m: memref<f32>, %%x: f32, %%y: f32) kernel {
		%%r = %s : f32
		memref.store %%r, %%m[] : memref<f32>
		gpu.return } }`, op), target)
	var names []string
	for op := range module.Operation().Walk() {
		name := strings.TrimPrefix(op.Name(), "spirv.")
		if op.Attr("no_contraction") != nil {
			name += "!"
		}
		if !plumbing.MatchString(op.Name()) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func TestEachFlagGivesUpOnlyWhatItPermits(t *testing.T) {
	for op, want := range map[string]string{
		"arith.addf %x, %y":                                  "FAdd!",
		"arith.addf %x, %y fastmath<contract>":               "FAdd!",
		"arith.subf %x, %y fastmath<reassoc>":                "FSub!",
		"arith.mulf %x, %y fastmath<nnan,ninf,nsz,arcp,afn>": "FMul!",
		"arith.mulf %x, %y fastmath<reassoc,contract>":       "FMul",
		"arith.divf %x, %y":                                  "GL.FAbs FOrdLessThan Select FMul! FMul! FDiv!",
		"arith.divf %x, %y fastmath<arcp>":                   "FDiv!",
		"arith.minimumf %x, %y fastmath<nnan,nsz>":           "GL.FMin",
		"arith.minimumf %x, %y fastmath<nsz>":                "GL.FMin IsNan IsNan Select Select",
		"arith.minimumf %x, %y fastmath<nnan>":               "GL.FMin Bitcast SLessThan FOrdEqual Select Select",
		"arith.maxnumf %x, %y fastmath<nnan>":                "GL.FMax",
		"math.fma %x, %y, %x fastmath<contract>":             "GL.Fma",
		"math.exp %x fastmath<afn,nnan,ninf>":                "GL.Exp",
		"math.exp %x fastmath<afn,ninf>":                     "GL.Exp IsNan Select",
		"math.exp %x fastmath<afn,nnan>":                     "GL.Exp FOrdEqual Select FOrdEqual Select",
		"math.sin %x fastmath<afn,nnan,ninf>":                "GL.Sin FOrdEqual Select",
		"math.sqrt %x fastmath<nnan,ninf,nsz>":               "GL.Sqrt",
		"math.clampf %x to [%y, %y] fastmath<nnan,nsz>":      "GL.FClamp",
		"arith.remf %x, %y fastmath<afn,nnan,ninf,nsz>":      "FRem",
		"math.atan2 %x, %y fastmath<afn,nnan,ninf,nsz>":      "GL.Atan2",
	} {
		assert.Equal(t, want, arithmeticOf(t, op, vulkan), op)
	}
	assert.NotContains(t, arithmeticOf(t, "math.exp %x fastmath<nnan,ninf,nsz>", vulkan), "GL.Exp")
	assert.NotContains(t, arithmeticOf(t, "arith.remf %x, %y fastmath<nnan,ninf,nsz>", vulkan), "FRem")
}

func TestFastMathGivesTheBareInstruction(t *testing.T) {
	for op, want := range map[string]string{
		"arith.addf %x, %y": "FAdd", "arith.divf %x, %y": "FDiv", "arith.remf %x, %y": "FRem",
		"arith.maximumf %x, %y": "GL.FMax", "math.fma %x, %y, %x": "GL.Fma", "math.atan2 %x, %y": "GL.Atan2",
		"math.sqrt %x": "GL.Sqrt", "math.rsqrt %x": "GL.InverseSqrt", "math.log %x": "GL.Log", "math.tanh %x": "GL.Tanh",
		"math.sin %x": "GL.Sin", "math.atan %x": "GL.Atan", "math.expm1 %x": "GL.Exp FSub", "math.log1p %x": "FAdd GL.Log",
	} {
		assert.Equal(t, want, arithmeticOf(t, op, tospirv.Target{FastMath: true}), op)
		assert.Equal(t, want, arithmeticOf(t, op+" fastmath<fast>", vulkan), op)
	}
}

func TestADeviceWithAFusedInstructionUsesIt(t *testing.T) {
	target := tospirv.Target{Capabilities: []spirv.Capability{spirv.CapabilityFMAKHR}}
	assert.Equal(t, "KHR.Fma", arithmeticOf(t, "math.fma %x, %y, %x", target))
}

func TestFlagsLeaveTheOtherResultsClose(t *testing.T) {
	var operands [][3]float64
	for _, x := range []float64{0, 0.25, -0.75, 1, -1, 2, -3, inf, -inf, nan} {
		for _, y := range []float64{0, 0.5, 2, 3, -3, inf, nan} {
			operands = append(operands, [3]float64{x, y})
		}
	}
	shader := compiledFor(t, vulkan)
	for _, flags := range []string{"afn", "nnan,ninf,nsz", "fast"} {
		cases := append(functionCases(), unary("math.sqrt", 0, math.Sqrt))
		for i := range cases {
			cases[i].text = strings.Replace(cases[i].text, " : ", " fastmath<"+flags+"> : ", 1)
		}
		for c, results := range shader.evaluateFloats(t, f32, 1, cases, operands) {
			for i, got := range results {
				x, y := operands[i][0], operands[i][1]
				want := cases[c].want(x, y, 0)
				isSpecial := func(v float64) bool { return !(math.Abs(v) < inf) }
				isOrigin := x == 0 && y == 0 && strings.Contains(cases[c].text, "atan2")
				switch {
				case flags != "afn" && (slices.ContainsFunc([]float64{x, y, want}, isSpecial) || isOrigin):
				case isSpecial(want):
					assert.Equal(t, fmt.Sprint(want), fmt.Sprint(got), "%s of %v, %v", cases[c].text, x, y)
				default:
					assert.InDelta(t, want, got, 1e-3*max(1, math.Abs(want)), "%s of %v, %v", cases[c].text, x, y)
				}
			}
		}
	}
}

// floatModes returns the execution modes of a module, but for its workgroup size.
func floatModes(module spirv.ModuleOp) string {
	var modes []string
	for mode := range ir.All[spirv.ExecutionModeOp](module.Operation()) {
		if mode.ExecutionMode() == spirv.ExecutionModeLocalSize {
			continue
		}
		text := mode.ExecutionMode().String()
		for _, value := range mode.Values().Items() {
			text += fmt.Sprint(" ", value.(*ir.IntegerAttr).Int())
		}
		modes = append(modes, text)
	}
	return strings.Join(modes, ", ")
}

func TestEntryPointsDeclareWhatTheirFloatsNeed(t *testing.T) {
	const preserve = "SignedZeroInfNanPreserve"
	strict := tospirv.Target{
		Capabilities: []spirv.Capability{spirv.CapabilityRoundingModeRTE, spirv.CapabilityDenormPreserve},
	}
	for _, tc := range []struct {
		op     string
		target tospirv.Target
		want   string
	}{
		{"arith.constant 1.0 : f32", vulkan, ""},
		{"arith.addf %s, %s : f32", vulkan, preserve + " 32"},
		{"arith.cmpf olt, %d, %d : f64", vulkan, preserve + " 64"},
		{"math.exp %h : f16", vulkan, preserve + " 16, " + preserve + " 32"},
		{"arith.truncf %d : f64 to f32", vulkan, preserve + " 32, " + preserve + " 64"},
		{"arith.addf %s, %s fastmath<nnan,ninf> : f32", vulkan, preserve + " 32"},
		{"arith.addf %s, %s fastmath<nnan,ninf,nsz> : f32", vulkan, ""},
		{"arith.addf %s, %s : f32", tospirv.Target{FastMath: true}, ""},
		{"arith.addf %s, %s : f32", strict, preserve + " 32, RoundingModeRTE 32, DenormPreserve 32"},
		{"arith.constant 1.0 : f32", openCL, ""},
		{"arith.mulf %s, %s : f32", openCL, "ContractionOff"},
		{"arith.mulf %s, %s fastmath<contract> : f32", openCL, ""},
		{"arith.mulf %s, %s : f32", tospirv.Target{Platform: tospirv.OpenCL, FastMath: true}, ""},
	} {
		text := "gpu.module @m { gpu.func @run(%h: f16, %s: f32, %d: f64) kernel { %r = " + tc.op + "\ngpu.return } }"
		assert.Equal(t, tc.want, floatModes(lowered(t, text, tc.target)), "%s for %v", tc.op, tc.target)
	}
}

func TestTheSeparatePassesDeclareEachModeOnce(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%x: f32) kernel attributes {
		spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1], target_width = 32>} {
		%r = arith.addf %x, %x : f32
		gpu.return } }`
	assert.Equal(t, "SignedZeroInfNanPreserve 32", floatModes(convert(t, text, shaderEnv, "")))
	assert.Equal(t, "ContractionOff", floatModes(convert(t, text, kernelEnv, "")))
	assert.Empty(t, floatModes(convert(t, text, kernelEnv, "fast-math=true")))
}

func TestAKernelTruncatesWithARoundingMode(t *testing.T) {
	module := lowered(t, `gpu.module @m { gpu.func @run(%x: f32) kernel {
		%r = arith.truncf %x upward : f32 to f16
		gpu.return } }`, openCL)
	assert.Contains(t, module.Operation().String(), "fp_rounding_mode = #spirv.fp_rounding_mode<RTP>")
}

func TestALongFormulaIsWrittenOnce(t *testing.T) {
	module := lowered(t, `gpu.module @m {
		func.func @__math_sin_f32(%x: f32) -> f32 attributes {no_inline} {
			%0 = math.sin %x : f32
			return %0 : f32
		}
		gpu.func @run(%x: f32) kernel {
			%0 = func.call @__math_sin_f32(%x) : (f32) -> f32
			%1 = math.sin %0 : f32
			%2 = math.sin %1 fastmath<fast> : f32
			%3 = math.sin %2 fastmath<fast> : f32
			%4 = math.exp %3 : f32
			gpu.return
		} }`, vulkan)
	var callees []string
	for call := range ir.All[spirv.FunctionCallOp](module.Operation()) {
		callees = append(callees, call.Callee())
	}
	assert.Equal(t, []string{"__math_sin_f32_", "__math_sin_f32", "__math_sin_f32_"}, callees)

	cases := []floatCase{
		unary("math.sin", 2, math.Sin), dyadic("arith.remf", 0, math.Mod), dyadic("math.powf", 4, math.Pow),
	}
	compiledFor(t, vulkan).checkFloats(t, f32, 2, slices.Repeat(cases, 2), operandsFor(f32, 100))
}
