package tospirv_test

import (
	"errors"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
	launcher "github.com/odsgen/odsgen/vulkan"
)

func matrixModules(t *testing.T) map[string]gpu.GPUModuleOp {
	text, err := os.ReadFile("testdata/matrices.mlir")
	require.NoError(t, err)
	modules := map[string]gpu.GPUModuleOp{}
	for module := range ir.All[gpu.GPUModuleOp](parse(t, string(text))) {
		modules[module.SymName()] = module
	}
	return modules
}

func TestMatricesAreValid(t *testing.T) {
	for _, module := range matrixModules(t) {
		device.Validate(t, binaryOf(t, module, vulkan), "vulkan1.1")
		device.Validate(t, binaryOf(t, module, tospirv.Target{Platform: tospirv.Vulkan1_3}), "vulkan1.3")
		device.Validate(t, binaryOf(t, module, openCL), "spv1.3")
	}
}

// No validator misses what makes one thread's writes visible to another.
func TestVulkansMemoryModelIsToldWhatIsShared(t *testing.T) {
	for name, wanted := range map[string][]string{
		"floats": {`spirv.Load "Workgroup" %\w+ \["NonPrivatePointer"\]`, `MatrixStore .*<NonPrivatePointer>`,
			`ControlBarrier .*MakeAvailable\|MakeVisible`},
		"bytes": {`AtomicIAdd <QueueFamily> .*MakeAvailable\|MakeVisible`, `<ASigned\|BSigned\|CSigned\|ResultSigned>`},
	} {
		module, err := tospirv.Compile(matrixModules(t)[name], vulkan)
		require.NoError(t, err)
		for _, pattern := range wanted {
			assert.Regexp(t, pattern, module.Op.String())
		}
	}
}

func TestMatricesAreMultiplied(t *testing.T) {
	var bytes [2][16][32]int8
	var halves [2][16][32]uint16
	for i := range 2 * 16 * 32 {
		n := i*i%13 - 6
		bits := math.Float32bits(float32(n))
		bytes[i/512][i/32%16][i%32] = int8(n)
		if n != 0 { // The exponent of an f16 has a bias that is 112 less.
			halves[i/512][i/32%16][i%32] = uint16(bits>>16&0x8000 | bits&math.MaxInt32>>13 - 112<<10)
		}
	}
	var products, integers [256]int32
	var want, floats [256]float32
	for i := range products {
		for k := range 32 {
			products[i] += int32(bytes[0][i/16][k]) * int32(bytes[1][i%16][k])
		}
		want[i] = max(-(2*float32(products[i]+1)-3)/4, 0) + 1
	}
	run := func(t *testing.T, name string, arguments ...any) {
		kernel, err := device.Open(t).Load(binaryOf(t, matrixModules(t)[name], vulkan), "run")
		if errors.Is(err, launcher.ErrUnsupported) {
			t.Skip(err) // Lavapipe 22 has no matrices.
		}
		require.NoError(t, err)
		require.NoError(t, kernel.Run(t.Context(), launcher.Grid{1}, arguments...))
	}
	t.Run("floats", func(t *testing.T) {
		run(t, "floats", flatten(halves[0]), flatten(halves[1]), floats[:])
		assert.Equal(t, want, floats)
	})
	t.Run("bytes", func(t *testing.T) {
		count := make([]int32, 2)
		run(t, "bytes", flatten(bytes[0]), flatten(bytes[1]), integers[:], count)
		assert.Equal(t, products, integers)
		assert.Equal(t, []int32{64, 63}, count)
	})
}

func flatten[T any](rows [16][32]T) (all []T) {
	for _, row := range rows {
		all = append(all, row[:]...)
	}
	return all
}
