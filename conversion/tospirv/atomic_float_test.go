package tospirv_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
)

// extremes has each workgroup fold its row of %in into its row of %out, once for each kind. In the first four columns
// that happens in the buffer, through a view, and in the others in workgroup memory.
func extremes(elem string) string {
	var updates strings.Builder
	for i, kind := range []string{"minimumf", "maximumf", "minnumf", "maxnumf"} {
		fmt.Fprintf(&updates, `%%k%[1]d = arith.constant %[1]d : index
			%%a%[1]d = memref.atomic_rmw %[2]s %%x, %%own[%%k%[1]d] : ($T, $Row) -> $T
			%%b%[1]d = memref.atomic_rmw %[2]s %%x, %%shared[%%k%[1]d] : ($T, memref<4x$T, 3>) -> $T
			`, i, kind)
	}
	text := `gpu.module @m {
	  gpu.func @run(%in: memref<?x4x$T>, %out: memref<?x8x$T>) workgroup(%shared: memref<4x$T, 3>) kernel
	      attributes {known_block_size = array<i32: 4, 1, 1>} {
	    %row = gpu.block_id x
	    %i = gpu.thread_id x
	    %c4 = arith.constant 4 : index
	    %j = arith.addi %i, %c4 : index
	    %x = memref.load %in[%row, %i] : memref<?x4x$T>
	    %own = memref.subview %out[%row, 0] [1, 8] [1, 1] : memref<?x8x$T> to $Row
	    %start = memref.load %own[%j] : $Row
	    memref.store %start, %shared[%i] : memref<4x$T, 3>
	    gpu.barrier
	    ` + updates.String() + `gpu.barrier
	    %end = memref.load %shared[%i] : memref<4x$T, 3>
	    memref.store %end, %own[%j] : $Row
	    gpu.return } }`
	text = strings.ReplaceAll(text, "$Row", "memref<8x$T, strided<[1], offset: ?>>")
	return strings.ReplaceAll(text, "$T", elem)
}

func checkExtremes[T float32 | float64](t *testing.T, target tospirv.Target, dev device.Device, elem string) {
	nan, minusNaN, minusZero := T(math.NaN()), T(math.Copysign(math.NaN(), -1)), T(math.Copysign(0, -1))
	rows := []struct {
		start T
		in    [4]T
		want  string
	}{
		{1, [4]T{-3, 2.5, -0.5, T(math.Inf(1))}, "-3 +Inf -3 +Inf"},
		{-1, [4]T{-3, nan, -2, -7}, "NaN NaN -7 -1"},
		{minusNaN, [4]T{4, 2, -2, 3}, "NaN NaN -2 4"},
		{nan, [4]T{nan, minusNaN, nan, nan}, "NaN NaN NaN NaN"},
		{0, [4]T{0, minusZero, 0, 0}, "-0 0"},
		{minusZero, [4]T{minusZero, minusZero, 0, minusZero}, "-0 0"},
	}
	var in, out []T
	for _, row := range rows {
		in = append(in, row.in[:]...)
		for range 8 {
			out = append(out, row.start)
		}
	}
	dev.Run(t, device.Launch{
		Module: compile(t, extremes(elem), target), Entry: "run",
		Groups: [3]int{len(rows)}, Threads: [3]int{4}, Arguments: []any{in, out},
	})
	for i, row := range rows {
		for _, at := range []int{8 * i, 8*i + 4} { // Of two zeros, minnumf and maxnumf may give either.
			got := out[at:][:len(strings.Fields(row.want))]
			assert.Equal(t, "["+row.want+"]", fmt.Sprint(got), "%s: %v and %v", elem, row.start, row.in)
		}
	}
}

func TestFloatAtomicsKeepNaNsAndSignedZeros(t *testing.T) {
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		checkExtremes[float32](t, target, dev, "f32")
		if target.Platform != tospirv.OpenCL { // The validator does not know OpenCL's extension for 64-bit atomics.
			checkExtremes[float64](t, target, dev, "f64")
		}
	})
}

func TestAShaderSwapsTheFloatsOfAGlobal(t *testing.T) {
	const text = `gpu.module @m {
	  memref.global "private" @product : memref<f32, 3> = uninitialized
	  gpu.func @run(%x: memref<4xf32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
	    %i = gpu.thread_id x
	    %own = memref.load %x[%i] : memref<4xf32>
	    %first = memref.get_global @product : memref<f32, 3>
	    %one = arith.constant 1.0 : f32
	    %0 = memref.atomic_rmw assign %one, %first[] : (f32, memref<f32, 3>) -> f32
	    gpu.barrier
	    %second = memref.get_global @product : memref<f32, 3>
	    %1 = memref.generic_atomic_rmw %second[] : memref<f32, 3> {
	    ^bb0(%old: f32):
	      %new = arith.mulf %old, %own : f32
	      memref.atomic_yield %new : f32
	    }
	    gpu.barrier
	    %2 = memref.atomic_rmw addf %one, %first[] : (f32, memref<f32, 3>) -> f32
	    gpu.barrier
	    %all = memref.load %first[] : memref<f32, 3>
	    memref.store %all, %x[%i] : memref<4xf32>
	    gpu.return } }`
	x := []float32{2, -3, 0.5, 8}
	deviceFor(t, vulkan).Run(t, device.Launch{Module: compile(t, text, vulkan), Entry: "run", Arguments: []any{x}})
	assert.Equal(t, []float32{-20, -20, -20, -20}, x)
}

func TestFloatAtomicsUseTheInstructionWhereItMeansTheSame(t *testing.T) {
	for _, c := range []struct {
		kind            string
		isFast, wantsIt bool
	}{{"maxnumf", false, true}, {"maximumf", false, false}, {"maximumf", true, true}, {"minnumf", false, true}} {
		source := first[gpu.GPUModuleOp](t, parse(t, `gpu.module @m { gpu.func @run(%m: memref<f32>, %x: f32) kernel {
			%0 = memref.atomic_rmw `+c.kind+` %x, %m[] : (f32, memref<f32>) -> f32
			gpu.return } }`))
		module, err := tospirv.Compile(source, tospirv.Target{
			Capabilities: []spirv.Capability{spirv.CapabilityAtomicFloat32MinMaxEXT}, FastMath: c.isFast,
		})
		require.NoError(t, err)
		assert.Equal(t, c.wantsIt, strings.Contains(module.Op.String(), "EXT.AtomicFM"+c.kind[1:3]), "%+v", c)
		data, err := binary.Write(module)
		require.NoError(t, err)
		device.Validate(t, data, "vulkan1.1")
	}
}
