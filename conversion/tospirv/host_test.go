package tospirv_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

const twoLaunches = `
func.func private @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @host(%n: index, %out: memref<4xi32>, %in: memref<4xi32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %seven = arith.constant 7 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1) module(@both) {
    memref.store %seven, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) module(@both) {
    %x = memref.load %in[%tx] : memref<4xi32>
    %y = func.call @twice(%x) : (i32) -> i32
    %z = arith.addi %y, %seven : i32
    memref.store %z, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return
}`

func TestCompileLaunch(t *testing.T) {
	root := parse(t, twoLaunches)
	before, launches := root.String(), slices.Collect(ir.All[gpu.LaunchOp](root))
	hostArgs := launches[0].Op.Block().Args()
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		module, arguments, err := tospirv.CompileLaunch(launches[1], target)
		require.NoError(t, err)
		assert.Equal(t, []*ir.Value{hostArgs[2], hostArgs[1]}, arguments)
		assert.Equal(t, before, root.String())
		data, err := binary.Write(module)
		require.NoError(t, err)
		out := make([]int32, 4)
		dev.Run(t, device.Launch{
			Module: data, Entry: "host_kernel", Threads: [3]int{4}, Arguments: []any{[]int32{1, 2, 3, 4}, out},
		})
		assert.Equal(t, []int32{9, 11, 13, 15}, out)
	})
	_, _, err := tospirv.CompileLaunch(launches[0], vulkan)
	assert.ErrorContains(t, err, "has a block size that is not constant")
}
