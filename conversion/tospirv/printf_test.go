package tospirv_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/device"
	launcher "github.com/odsgen/odsgen/vulkan"
)

const prints = `gpu.module @m {
  gpu.func @run(%in: memref<i32>) kernel {
    %n = memref.load %in[] : memref<i32>
    %byte = arith.trunci %n : i32 to i8
    %bit = arith.trunci %n : i32 to i1
    %long = arith.extui %n : i32 to i64
    %i = gpu.thread_id x
    %x = arith.sitofp %n : i32 to $F
    gpu.printf "%d %d %hhu %d %llu %d %ld %.2f\n", %n, %byte, %n, %bit, %long, %long, %i, %x
        : i32, i8, i32, i1, i64, i64, index, $F
    gpu.printf "%x, %5ld: 100%%\n", %byte, %byte : i8, i8
    gpu.return
  }
}`

const printed = "-3 -3 253 1 4294967293 -3 0 -3.00\nfd,    -3: 100%\n"

func TestAShaderPrints(t *testing.T) {
	module := compile(t, strings.ReplaceAll(prints, "$F", "f32"), vulkan)
	var output strings.Builder
	kernel, err := device.Open(t, launcher.Printing(&output)).Load(module, "run")
	require.NoError(t, err)
	require.NoError(t, kernel.Run(t.Context(), launcher.Grid{1}, []int32{-3}))
	assert.Equal(t, printed, output.String())
	device.Validate(t, module, "vulkan1.1")
}

// The stand-in for OpenCL calls C's printf, which takes no f32.
func TestAKernelPrints(t *testing.T) {
	var output strings.Builder
	device.OpenCL(t).Run(t, device.Launch{
		Module: compile(t, strings.ReplaceAll(prints, "$F", "f64"), openCL), Entry: "run",
		Arguments: []any{[]int32{-3}}, Output: &output,
	})
	assert.Equal(t, printed, output.String())
}
