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
