package vulkan_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/vulkan"
)

func compileKernel(t *testing.T, threads int, arguments, body string) []byte {
	t.Helper()
	root, err := ir.NewContext(dialects.All()...).Parse("in.mlir", fmt.Sprintf(`gpu.module @m {
	  gpu.func @f(%s) kernel attributes {known_block_size = array<i32: %d, 1, 1>} { %s gpu.return } }`,
		arguments, threads, body))
	require.NoError(t, err)
	source, _ := ir.As[gpu.GPUModuleOp](new(ir.Symbols).In(root, "m"))
	module, err := tospirv.Compile(source, packed)
	require.NoError(t, err)
	spv, err := binary.Write(module)
	require.NoError(t, err)
	return spv
}

func TestAKernelThatNeedsMoreLanesThanASubgroupHasIsRefused(t *testing.T) {
	d := open(t)
	const constants = `%c3 = arith.constant 3 : i32  %c13 = arith.constant 13 : i32  %c256 = arith.constant 256 : i32
	  %size = gpu.block_dim x  %all = arith.index_cast %size : index to i32 `
	for _, tc := range []struct {
		op      string
		threads int
		want    uint32
	}{
		{"%y, %ok = gpu.shuffle down %x, %c3, %c256 : i32", 256, 256},
		{"%y, %ok = gpu.shuffle down %x, %c3, %c256 : i32", 4, 4},
		{"%y, %ok = gpu.shuffle xor %x, %c3, %c256 : i32", 256, 4},
		{"%y, %ok = gpu.shuffle xor %x, %c3, %c13 : i32", 256, 13},
		{"%y, %ok = gpu.shuffle xor %x, %x, %c256 : i32", 256, 256},
		{"%y, %ok = gpu.shuffle up %x, %c3, %all : i32", 200, 200},
		{"%y, %ok = gpu.shuffle up %x, %c3, %x : i32", 256, 0},
		{"%y, %ok = gpu.rotate %x, 1, 64 : i32", 256, 64},
		{"%y = gpu.subgroup_reduce add %x cluster(size = 8, stride = 4) : (i32) -> i32", 256, 32},
		{"%y = gpu.subgroup_reduce add %x : (i32) -> i32", 256, 0},
		{"%y = gpu.subgroup_broadcast %x, specific_lane %c13 : i32", 256, 14},
		{`%n = gpu.subgroup_size : index  %k = arith.index_cast %n : index to i32
		  %y, %ok = gpu.shuffle idx %k, %c3, %c256 : i32`, 256, 0},
	} {
		spv := compileKernel(t, tc.threads, "%m: memref<i32>, %x: i32",
			constants+tc.op+" memref.store %y, %m[] : memref<i32>")
		described, err := reflection.Read(spv)
		require.NoError(t, err)
		assert.Equal(t, tc.want, described[0].MinSubgroupSize, tc.op)
		_, err = d.Load(spv, "")
		if int(tc.want) <= d.Info().SubgroupSize {
			assert.NoError(t, err, tc.op)
			continue
		}
		assert.ErrorIs(t, err, vulkan.ErrUnsupported, tc.op)
		assert.ErrorContains(t, err, fmt.Sprint("it needs ", tc.want, " lanes in a subgroup"))
	}
}

func TestVectorsOfThreeNeedTheirPadding(t *testing.T) {
	d := open(t)
	own, err := d.Load(compileKernel(t, 1, "%m: memref<?xvector<3xf32>>", ""), "")
	require.NoError(t, err)
	foreign := loadGLSL(t, d, "layout(binding = 0) buffer B { vec3 v[]; }; void main() { v[0].x = 1; }")
	for _, k := range []*vulkan.Kernel{own, foreign} {
		for _, fits := range []any{make([][4]float32, 3), make([]float32, 12), make([][2][4]float32, 2)} {
			assert.NoError(t, k.Run(t.Context(), one, fits))
		}
		err := k.Run(t.Context(), one, make([][3]float32, 4))
		assert.ErrorIs(t, err, vulkan.ErrArgument)
		assert.ErrorContains(t, err, "[3]float32 takes 12 bytes, and one of the kernel's vector<3xf32> takes 16")
	}
	assert.NoError(t, foreign.Run(t.Context(), one, &[3]float32{}))
	assert.Error(t, foreign.Run(t.Context(), one, make([][3]float32, 4)), "one value does not vouch for several")
}

func TestNumbersMeanWhatTheyDoInASlice(t *testing.T) {
	k, err := open(t).Load(compileKernel(t, 1, "%m: memref<f16>, %n: memref<complex<f32>>, %h: f16, %z: complex<f32>",
		"memref.store %h, %m[] : memref<f16>  memref.store %z, %n[] : memref<complex<f32>>"), "")
	require.NoError(t, err)
	var half uint16
	var z complex64
	for _, unit := range []any{uint16(0x3c00), 1, 1.0} {
		require.NoError(t, k.Run(t.Context(), one, &half, &z, unit, 2))
		assert.EqualValues(t, 0x3c00, half)
		assert.Equal(t, complex64(2), z)
	}
}

func TestASpecializationMustFitItsConstant(t *testing.T) {
	d := open(t)
	spv := glsl(t, `layout(constant_id = 0) const int n = 1; layout(constant_id = 1) const float x = 1;
	  layout(constant_id = 2) const bool p = true;
	  layout(binding = 0) buffer B { float y; }; void main() { y = p ? x : n; }`)
	for v, fits := range map[reflection.Specialization]bool{
		{ID: 0, Value: math.MaxUint32}: true, {ID: 0, Value: math.MaxUint64}: true, {ID: 0, Value: 1 << 32}: false,
		{ID: 1, Value: uint64(math.Float32bits(-2))}: true, {ID: 1, Value: math.Float64bits(2)}: false,
		{ID: 2, Value: 1}: true, {ID: 2, Value: 2}: false,
	} {
		_, err := d.Load(spv, "", v)
		if fits {
			assert.NoError(t, err, v)
		} else {
			assert.ErrorIs(t, err, vulkan.ErrArgument, v)
		}
	}
}
