package tospirv_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/internal/testkit/draw"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

// asFunctions turns kernels of one thread into functions that the interpreter can call.
var asFunctions = strings.NewReplacer(
	"gpu.module", "module", "gpu.func", "func.func", ") kernel {", ") {", "gpu.return", "return")

// takeScalars gives a function's memrefs of vectors the scalars in which Go holds them, and returns its new inputs.
func takeScalars(function funcs.FuncOp) []ir.Type {
	entry := function.Body().Entry()
	for _, arg := range entry.Args() {
		t := arg.Type().(*ir.MemRefType)
		if elem, ok := t.Elem().(*ir.VectorType); ok {
			cast := vector.NewTypeCastOp(ir.Before(entry.First()), t, arg)
			arg.ReplaceUses(cast.Result())
			arg.SetType(ir.MemRefOf(slices.Concat(t.Shape(), elem.Shape()), elem.Elem()))
			cast.SetMemref(arg)
		}
	}
	function.SetFunctionType(ir.FunctionOf(ir.TypesOf(entry.Args()), nil))
	return function.Signature().Inputs()
}

// seeded returns two copies of a buffer for a memref of f32, i32 or i8. Sums of the floats show any regrouping.
func seeded(r *rand.Rand, t *ir.MemRefType) (forDevice, forInterpreter any) {
	count := ir.NumElements(t)
	floats, words, bytes := make([]float32, count), make([]int32, count), make([]int8, (count+3)/4*4)
	for i := range count {
		floats[i], words[i], bytes[i] = float32(r.NormFloat64()*4), int32(r.Uint32()), int8(r.Uint32())
	}
	switch t.Elem() {
	case ir.F32:
		return floats, interp.Array[float32]{Sizes: t.Shape(), Data: slices.Clone(floats)}
	case ir.I8:
		return bytes, interp.Array[int8]{Sizes: t.Shape(), Data: slices.Clone(bytes[:count])}
	}
	if count == 4 {
		words = []int32{2, r.Int32N(6), r.Int32N(6), r.Int32N(6)}
	}
	return words, interp.Array[int32]{Sizes: t.Shape(), Data: slices.Clone(words)}
}

// checkAgainstInterpreter runs @run of each gpu.module, and compares all its buffers.
func checkAgainstInterpreter(t *testing.T, text string, target tospirv.Target, dev device.Device, only ...string) {
	functions := map[string]funcs.FuncOp{}
	for function := range ir.All[funcs.FuncOp](parse(t, asFunctions.Replace(text))) {
		if module, _ := function.Op.Parent().SymbolName(); function.SymName() == "run" {
			functions[module] = function
		}
	}
	for module := range ir.All[gpu.GPUModuleOp](parse(t, text)) {
		if only != nil && !slices.Contains(only, module.SymName()) {
			continue
		}
		t.Run(module.SymName(), func(t *testing.T) {
			function := functions[module.SymName()]
			r := rand.New(rand.NewPCG(*firstSeed, 19))
			var got, want []any
			for _, input := range takeScalars(function) {
				buffer, array := seeded(r, input.(*ir.MemRefType))
				got, want = append(got, buffer), append(want, array)
			}
			dev.Run(t, device.Launch{Module: binaryOf(t, module, target), Entry: "run", Arguments: got})
			_, err := interp.New(function.Op.Parent(), semantics.All()).Call(t.Context(), "run", want...)
			require.NoError(t, err)
			for i, array := range want {
				switch array := array.(type) {
				case interp.Array[float32]:
					assert.Equal(t, array.Data, got[i], "argument %d", i)
				case interp.Array[int32]:
					assert.Equal(t, array.Data, got[i], "argument %d", i)
				case interp.Array[int8]:
					assert.Equal(t, array.Data, got[i].([]int8)[:len(array.Data)], "argument %d", i)
				}
			}
		})
	}
}

func vectorKernels(t *testing.T) string {
	text, err := os.ReadFile("testdata/vectors.mlir")
	require.NoError(t, err)
	return string(text)
}

func TestVectorKernelsComputeWhatTheInterpreterDoes(t *testing.T) {
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		checkAgainstInterpreter(t, vectorKernels(t), target, dev)
	})
}

func TestIntegerDotProductsWrap(t *testing.T) {
	target := tospirv.Target{
		Platform:     tospirv.Vulkan1_3,
		Capabilities: []spirv.Capability{spirv.CapabilityDotProduct, spirv.CapabilityDotProductInput4x8Bit},
	}
	for module := range ir.All[gpu.GPUModuleOp](parse(t, vectorKernels(t))) {
		if module.SymName() == "dot_products" {
			compiled, err := tospirv.Compile(module, target)
			require.NoError(t, err)
			assert.Equal(t, 5, strings.Count(compiled.Operation().String(), "Dot %"))
		}
	}
	checkAgainstInterpreter(t, vectorKernels(t), target, deviceFor(t, target), "dot_products")
}

func TestRandomFloatVectorsComputeWhatTheInterpreterDoes(t *testing.T) {
	var text strings.Builder
	for seed := *firstSeed; seed < *firstSeed+*programs/2; seed++ {
		arguments, body := draw.FloatVectors(seed)
		fmt.Fprintf(&text, "gpu.module @seed%d { gpu.func @run(%s) kernel {\n%sgpu.return } }\n", seed, arguments, body)
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		checkAgainstInterpreter(t, text.String(), target, dev)
	})
}

func TestVectorsArePrinted(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%m: memref<2x3xi32>) kernel {
		%v = affine.vector_load %m[0, 0] : memref<2x3xi32>, vector<2x3xi32>
		vector.print %v : vector<2x3xi32>
		%on = vector.constant_mask [1] : vector<2xi1>
		vector.print %on : vector<2xi1> punctuation <comma>
		%half = arith.constant dense<0.5> : vector<f64>
		vector.print %half : vector<f64> punctuation <no_punctuation>
		vector.print str " 100%d\n"
		gpu.return } }`
	const want = "( ( 1, -2, 3 ), ( 4, 5, 6 ) )\n( 1, 0 ), ( 0.5 ) 100%d\n"
	numbers := []int32{1, -2, 3, 4, 5, 6}
	var output strings.Builder
	device.OpenCL(t).Run(t, device.Launch{
		Module: compile(t, text, openCL), Entry: "run", Arguments: []any{numbers}, Output: &output,
	})
	assert.Equal(t, want, output.String())
	device.Validate(t, compile(t, text, vulkan), "vulkan1.1")
}

func TestEachPieceOfAVectorIsShuffled(t *testing.T) {
	const text = `gpu.module @m {
		gpu.func @run(%m: memref<2xvector<5xi32>>) kernel attributes {known_block_size = array<i32: 2, 1, 1>} {
			%i = gpu.thread_id x
			%one = arith.constant 1 : i32
			%two = arith.constant 2 : i32
			%own = memref.load %m[%i] : memref<2xvector<5xi32>>
			%other, %valid = gpu.shuffle xor %own, %one, %two : vector<5xi32>
			%sum = gpu.subgroup_reduce add %own : (vector<5xi32>) -> vector<5xi32>
			%both = arith.addi %sum, %other : vector<5xi32>
			%result = arith.select %valid, %both, %own : vector<5xi32>
			memref.store %result, %m[%i] : memref<2xvector<5xi32>>
			gpu.return } }`
	numbers := []int32{1, 2, 3, 4, 5, 100, 200, 300, 400, 500}
	deviceFor(t, vulkan).Run(t, device.Launch{Module: compile(t, text, vulkan), Entry: "run", Arguments: []any{numbers}})
	assert.Equal(t, []int32{201, 402, 603, 804, 1005, 102, 204, 306, 408, 510}, numbers)
}

func TestUnrollingHasLimits(t *testing.T) {
	for want, step := range map[string]string{
		"over 262144 ops":           "%%v%d = arith.addi %%v%d, %%v0 : vector<64x64xi32>\n",
		"over 4194304 lanes in all": "%%v%d = vector.transpose %%v%d, [1, 0] : vector<64x64xi32> to vector<64x64xi32>\n",
	} {
		const steps = 1100
		var body strings.Builder
		for i := range steps {
			fmt.Fprintf(&body, step, i+1, i)
		}
		text := fmt.Sprintf(`gpu.module @m { gpu.func @run(%%m: memref<64x64xi32>) kernel {
			%%v0 = affine.vector_load %%m[0, 0] : memref<64x64xi32>, vector<64x64xi32>
			%s affine.vector_store %%v%d, %%m[0, 0] : memref<64x64xi32>, vector<64x64xi32>
			gpu.return } }`, &body, steps)
		_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, text)), vulkan)
		require.ErrorContains(t, err, want)
		assert.Len(t, ir.Errors(err), 1)
	}
}

func TestTheSeparatePassesLowerVectorsInKernels(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%m: memref<12xf32>) kernel
		attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
		%c0 = arith.constant 0 : index
		%c5 = arith.constant 5 : index
		%c9 = arith.constant 9 : index
		%v = vector.load %m[%c0] : memref<12xf32>, vector<4xf32>
		%reversed = vector.shuffle %v, %v [3, 2, 5, 4] : vector<4xf32>, vector<4xf32>
		%fused = vector.fma %v, %reversed, %v : vector<4xf32>
		vector.store %fused, %m[%c5] : memref<12xf32>, vector<4xf32>
		%sum = vector.reduction <add>, %fused : vector<4xf32> into f32
		%one = vector.broadcast %sum : f32 to vector<1xf32>
		vector.store %one, %m[%c9] : memref<12xf32>, vector<1xf32>
		gpu.return } }`
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		env := shaderEnv
		if target.Platform == tospirv.OpenCL {
			env = kernelEnv
		}
		numbers := []float32{1, 2, 3, 4, 11: 0}
		dev.Run(t, device.Launch{Module: backEnd{}.converting(env).compile(t, text), Entry: "run", Arguments: []any{numbers}})
		assert.Equal(t, []float32{1, 2, 3, 4, 0, 5, 8, 9, 8, 30, 0, 0}, numbers)
	})
}
