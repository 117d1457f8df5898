package tospirv_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/device"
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
func compile(t *testing.T, text string, target tospirv.Target) []byte {
	t.Helper()
	return binaryOf(t, first[gpu.GPUModuleOp](t, parse(t, text)), target)
}

func binaryOf(t *testing.T, source gpu.GPUModuleOp, target tospirv.Target) []byte {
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
