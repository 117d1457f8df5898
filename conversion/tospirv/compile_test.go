package tospirv_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

var context = ir.NewContext(dialects.All()...)

func parse(t testing.TB, text string) *ir.Op {
	t.Helper()
	root, err := context.Parse("in.mlir", text)
	require.NoError(t, err)
	return root
}

func first[T ir.View](t testing.TB, root *ir.Op) (none T) {
	t.Helper()
	for op := range ir.All[T](root) {
		return op
	}
	t.Fatalf("there is no %s", none.OpName())
	return none
}

// compile returns the binary for the gpu.module in text.
func compile(t testing.TB, text string, target tospirv.Target) []byte {
	t.Helper()
	return binaryOf(t, first[gpu.GPUModuleOp](t, parse(t, text)), target)
}

func binaryOf(t testing.TB, source gpu.GPUModuleOp, target tospirv.Target) []byte {
	t.Helper()
	module, err := tospirv.Compile(source, target)
	require.NoError(t, err)
	require.NoError(t, context.Verify(module.Operation()))
	data, err := binary.Write(module)
	require.NoError(t, err)
	return data
}

func deviceFor(t *testing.T, target tospirv.Target) device.Device {
	t.Helper()
	if target.Platform == tospirv.OpenCL {
		return device.OpenCL(t)
	}
	return device.Vulkan(t, target.Platform.String())
}

const storesAnswer = `gpu.module @m {
  gpu.func @run(%out: memref<i32>) kernel {
    %0 = "other.answer"() : () -> i32
    memref.store %0, %out[] : memref<i32>
    gpu.return
  }
}`

func TestCompileTakesPatternsForOtherDialects(t *testing.T) {
	loose := ir.NewContext(dialects.All()...)
	loose.AllowUnregistered = true
	root, err := loose.Parse("in.mlir", storesAnswer)
	require.NoError(t, err)
	module, before := first[gpu.GPUModuleOp](t, root), root.String()

	_, err = tospirv.Compile(module, vulkan)
	assert.ErrorContains(t, err, "in.mlir:3:10: error: 'other.answer' op cannot be lowered: no pattern converts it")

	answer := conversion.Pattern{Root: "other.answer", Apply: func(r *conversion.Rewriter, op *ir.Op) error {
		return r.Replace(op, spirv.NewConstantOp(r.Builder, ir.I32, ir.NewInt(ir.I32, 42)).Constant())
	}}
	compiled, err := tospirv.Compile(module, vulkan, answer)
	require.NoError(t, err)
	assert.Contains(t, compiled.Operation().String(), "spirv.Constant 42")
	assert.Equal(t, before, root.String(), "the source must not change")
}

func TestEachVulkanVersionGetsValidModules(t *testing.T) {
	text, err := os.ReadFile("testdata/kernels.mlir")
	require.NoError(t, err)
	for module := range ir.All[gpu.GPUModuleOp](parse(t, string(text))) {
		if kernelRuns()[module.SymName()].only == &openCL {
			continue
		}
		for platform := tospirv.Vulkan1_2; platform <= tospirv.Vulkan1_4; platform++ {
			t.Run(fmt.Sprint(module.SymName(), " for ", platform), func(t *testing.T) {
				validate(t, binaryOf(t, module, tospirv.Target{Platform: platform}), platform.String())
			})
		}
	}
}

// The race detector sees any write to the shared input, even one that is undone.
func TestCompileOnlyReadsItsInput(t *testing.T) {
	text, err := os.ReadFile("testdata/kernels.mlir")
	require.NoError(t, err)
	floats := strings.Replace(floatKernel("f32", slices.Repeat(functionCases()[:3], 2), 1), "@m ", "@floats ", 1)
	root := parse(t, string(text)+floats)
	var compilers sync.WaitGroup
	for module := range ir.All[gpu.GPUModuleOp](root) {
		for _, target := range []tospirv.Target{vulkan, openCL, vulkan, openCL} {
			if only := kernelRuns()[module.SymName()].only; only != nil && only.Platform != target.Platform {
				continue
			}
			compilers.Go(func() {
				_, err := tospirv.Compile(module, target)
				assert.NoError(t, err)
			})
		}
	}
	compilers.Wait()
	require.NoError(t, context.Verify(root))
	assert.Equal(t, parse(t, string(text)+floats).String(), root.String())
}

func TestImpossibleTargetsAreRefused(t *testing.T) {
	module := first[gpu.GPUModuleOp](t, parse(t, "gpu.module @m {}"))
	for want, target := range map[string]tospirv.Target{
		"Platform(9) is not a platform":         {Platform: 9},
		"implies Kernel, which vulkan1.1 lacks": {Capabilities: []spirv.Capability{spirv.CapabilityVector16}},
	} {
		_, err := tospirv.Compile(module, target)
		assert.ErrorContains(t, err, want)
	}
}

func TestInliningThatDoublesAtEachLevelIsRefused(t *testing.T) {
	text := "gpu.module @m {\nfunc.func @f0(%m: memref<i32>) { return }\n"
	for i := range 40 {
		call := fmt.Sprintf("func.call @f%d(%%m) : (memref<i32>) -> ()\n", i)
		text += fmt.Sprintf("func.func @f%d(%%m: memref<i32>) {\n%s%[2]s return }\n", i+1, call)
	}
	text += "gpu.func @run(%m: memref<i32>) kernel {\nfunc.call @f40(%m) : (memref<i32>) -> ()\ngpu.return }\n}"
	_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, text)), vulkan)
	assert.ErrorContains(t, err, "over 1048576 ops")
}

func TestAReinterpretCastSaysWhyItStays(t *testing.T) {
	for want, tc := range map[string]struct{ capabilities, space string }{
		"its source is not a pointer":      {"Kernel, Addresses, Int64", "0"},
		"the pointer types differ":         {"Shader, Int64", "#spirv.storage_class<StorageBuffer>"},
		"index, which cannot be converted": {"Kernel, Addresses", "#spirv.storage_class<CrossWorkgroup>"},
	} {
		root := parse(t, fmt.Sprintf(`!whole = memref<?xf32, %s>
			!part = memref<4xf32, strided<[1], offset: 2>, %[1]s>
			module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [%s], []>, #spirv.resource_limits<>>} {
			  func.func @f(%%m: !whole) -> !part {
			    %%0 = memref.reinterpret_cast %%m to offset: [2], sizes: [4], strides: [1] : !whole to !part
			    return %%0 : !part
			  }
			}`, tc.space, tc.capabilities))
		c := tospirv.NewConverter(spirv.LookupTargetEnv(root), tospirv.Options{Index64: true})
		reasons := map[string]error{}
		c.Declined = func(op *ir.Op, reason error) { reasons[op.Name()] = reason }
		require.NoError(t, c.Apply(root))
		require.NoError(t, context.Verify(root))
		assert.ErrorContains(t, reasons["memref.reinterpret_cast"], want)
	}
}

func TestASwitchWithOneDestinationIsRetypedOnce(t *testing.T) {
	allocations := func(cases int) float64 {
		var edges strings.Builder
		for i := range cases {
			fmt.Fprintf(&edges, ", %d: ^end(%%i : index)", i)
		}
		source := first[gpu.GPUModuleOp](t, parse(t, `gpu.module @m { gpu.func @run(%x: i32, %i: index) kernel {
			cf.switch %x : i32, [default: ^end(%i : index)`+edges.String()+`]
			^end(%unused: index): gpu.return } }`))
		return testing.AllocsPerRun(1, func() {
			_, err := tospirv.Compile(source, openCL)
			require.NoError(t, err)
		})
	}
	assert.Less(t, allocations(400), 7*allocations(100))
}
