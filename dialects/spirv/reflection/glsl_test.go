package reflection_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

// glsl compiles a compute shader, which may use any of these extensions.
func glsl(t *testing.T, vulkan, source string) []byte {
	t.Helper()
	text := "#version 460\n"
	for _, name := range []string{
		"EXT_scalar_block_layout", "EXT_shader_explicit_arithmetic_types", "EXT_shader_atomic_float",
		"EXT_shader_atomic_int64", "EXT_nonuniform_qualifier", "EXT_null_initializer", "KHR_shader_subgroup_arithmetic",
		"EXT_shader_subgroup_extended_types_int64", "EXT_shader_realtime_clock", "EXT_shared_memory_block",
	} {
		text += "#extension GL_" + name + " : enable\n"
	}
	path := filepath.Join(t.TempDir(), "out.spv")
	cmd := exec.CommandContext(t.Context(), testtool.Path(t, "glslangValidator"),
		"--stdin", "-S", "comp", "--target-env", "vulkan"+vulkan, "-o", path)
	cmd.Stdin = strings.NewReader(text + source)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func only(t *testing.T, data []byte, values ...reflection.Specialization) reflection.Kernel {
	t.Helper()
	kernels, err := reflection.Read(data, values...)
	require.NoError(t, err)
	require.Len(t, kernels, 1)
	return kernels[0]
}

// brief gives a line for each binding.
func brief(k reflection.Kernel) (lines []string) {
	for _, b := range k.Bindings {
		line := fmt.Sprintf("%d.%d %s", b.Set, b.Binding, b.Kind)
		if b.Count != 1 {
			line += fmt.Sprintf("[%d]", b.Count)
		}
		if b.Elem != nil {
			line += " of " + b.Elem.Name
		}
		if b.Image != nil {
			line += " " + b.Image.Dim + " " + b.Image.Format
		}
		if b.MinSize != 0 || b.Stride != 0 {
			line += fmt.Sprintf(" %d+%dn", b.MinSize, b.Stride)
		}
		switch {
		case b.Unused:
			line += " unused"
		case b.ReadOnly:
			line += " read"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEachKindOfBinding(t *testing.T) {
	const source = `
		layout(local_size_x = 8, local_size_y = 4) in;
		struct Particle { vec3 at; float mass; vec2 speed; };
		layout(binding = 0) buffer A { uint count; Particle particles[]; };
		layout(binding = 1) readonly buffer B { double table[3]; };
		layout(binding = 2) buffer C { int onlyRead[]; };
		layout(binding = 3) uniform D { float gain; vec3 shift; };
		layout(binding = 4) buffer E { float never; };
		layout(binding = 5) buffer F { float one; } several[3];
		layout(binding = 2) buffer G { ivec4 wide[2]; };
		layout(set = 1, binding = 0, rgba8) writeonly uniform image2D target;
		layout(set = 1, binding = 1, r32i) readonly uniform iimage3D volume;
		layout(set = 1, binding = 2) uniform samplerCube sky;
		layout(set = 1, binding = 3) uniform texture2D textures[];
		layout(set = 1, binding = 4) uniform sampler nearest;
		layout(set = 1, binding = 5) uniform samplerBuffer texels;
		layout(set = 1, binding = 6, r32f) uniform imageBuffer cells;
		void deeper() { particles[count].mass = float(table[1]) + onlyRead[0] + wide[1].x + gain + several[1].one; }
		void helper() { deeper(); }
		void main() {
			helper();
			vec4 v = textureLod(sky, shift, 0) + imageLoad(volume, ivec3(0)) + texelFetch(texels, 0);
			imageStore(target, ivec2(0), v + textureLod(sampler2D(textures[nonuniformEXT(count)], nearest), vec2(0), 0));
			imageStore(cells, 0, v);
		}`
	// Vulkan 1.0 has a storage buffer as a BufferBlock, and 1.3 lists each variable in the entry point.
	for _, version := range []string{"1.0", "1.3"} {
		k := only(t, glsl(t, version, source))
		assert.Equal(t, [3]uint32{8, 4, 1}, k.WorkgroupSize)
		assert.Equal(t, []string{
			"0.0 storageBuffer of Particle 16+32n",
			"0.1 storageBuffer of f64 24+8n read",
			"0.2 storageBuffer of si32 32+4n read",
			"0.3 uniformBuffer 28+0n read",
			"0.4 storageBuffer of f32 4+0n unused",
			"0.5 storageBuffer[3] of f32 4+0n read",
			"1.0 storageImage of f32 2D Rgba8",
			"1.1 storageImage of si32 3D R32i read",
			"1.2 combinedImageSampler of f32 Cube Unknown read",
			"1.3 sampledImage[0] of f32 2D Unknown read",
			"1.4 sampler read",
			"1.5 uniformTexelBuffer of f32 Buffer Unknown read",
			"1.6 storageTexelBuffer of f32 Buffer R32f",
		}, brief(k), version)
		assert.Equal(t, version, k.Needs.Vulkan)
		assert.Empty(t, k.Needs.Unknown)
		assert.Empty(t, k.Arguments)
	}
}

func TestPushConstantsHaveOffsetsAndTypes(t *testing.T) {
	k := only(t, glsl(t, "1.1", `
		layout(push_constant) uniform P {
			layout(offset = 8) float gain; mat3x2 columns; layout(row_major) mat3x2 rows; vec3 last[2];
		};
		layout(binding = 0) buffer O { float o; };
		void main() { o = gain; }`))
	var fields []string
	for _, f := range k.PushConstants.Fields {
		fields = append(fields, fmt.Sprint(f.Name, " ", f.Type.Kind, " ", f.Offset, f.Type.Size, f.Type.Stride))
	}
	want := []string{"gain float 8 4 0", "columns matrix 16 24 8", "rows matrix 48 28 16", "last array 80 28 16"}
	assert.Equal(t, want, fields)
	assert.EqualValues(t, 108, k.PushConstants.Size)
}

func TestSizesFollowSpecializationConstants(t *testing.T) {
	const source = `
		layout(local_size_x_id = 3, local_size_x = 16, local_size_y = 2) in;
		layout(constant_id = 7) const int extra = -1;
		layout(constant_id = 1) const float gain = 0.5;
		shared float tile[gl_WorkGroupSize.x * 2 + (extra > 0 ? extra % 5 : 1)];
		shared vec3 points[2];
		shared float unused[100];
		layout(binding = 0) buffer O { float o; };
		void main() { o = tile[0] + points[0].x + gain; }`
	data := glsl(t, "1.1", source)
	k := only(t, data)
	assert.Equal(t, [3]uint32{16, 2, 1}, k.WorkgroupSize)
	assert.Equal(t, [3]*uint32{new(uint32(3))}, k.WorkgroupSizeIDs)
	assert.EqualValues(t, 144+32, k.WorkgroupMemory, "33 floats, padded for two vectors")
	var constants []string
	for _, c := range k.SpecConstants {
		constants = append(constants, fmt.Sprintf("%d %s %x", c.ID, c.Type.Name, c.Default))
	}
	assert.Equal(t, []string{"1 f32 3f000000", "3 i32 10", "7 si32 ffffffff"}, constants)

	k = only(t, data, reflection.Specialization{ID: 3, Value: 64}, reflection.Specialization{ID: 7, Value: 9})
	assert.Equal(t, [3]uint32{64, 2, 1}, k.WorkgroupSize)
	assert.EqualValues(t, 132*4+32, k.WorkgroupMemory)

	_, err := reflection.Read(data, reflection.Specialization{ID: 3})
	assert.ErrorContains(t, err, "has a workgroup size of 0")
	_, err = reflection.Read(data, reflection.Specialization{ID: 4})
	assert.ErrorContains(t, err, "no specialization constant with the ID 4")
}

func TestNeedsHaveVulkansNames(t *testing.T) {
	for _, c := range []struct{ vulkan, declarations, statement, want string }{
		{"1.1", "", "o = 1;", ""},
		{"1.1", "", "o = float(double(o) * o);", "shaderFloat64"},
		{"1.1", "", "o = subgroupAdd(o);", "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT VK_SUBGROUP_FEATURE_BASIC_BIT"},
		{
			"1.2", "", "o = float(subgroupAdd(int64_t(o)));",
			"shaderInt64 shaderSubgroupExtendedTypes VK_SUBGROUP_FEATURE_ARITHMETIC_BIT VK_SUBGROUP_FEATURE_BASIC_BIT",
		},
		{"1.1", "", "atomicAdd(o, 1);", "shaderBufferFloat32AtomicAdd VK_EXT_shader_atomic_float"},
		{"1.1", "", "atomicExchange(o, 1);", "shaderBufferFloat32Atomics VK_EXT_shader_atomic_float"},
		{"1.1", "shared float s;", "atomicAdd(s, 1);", "shaderSharedFloat32AtomicAdd VK_EXT_shader_atomic_float"},
		{
			"1.1", "shared uint64_t s;", "atomicAdd(s, 1ul);",
			"shaderInt64 shaderSharedInt64Atomics VK_KHR_shader_atomic_int64<1.2",
		},
		{"1.1", "", "o = clockRealtime2x32EXT().x;", "shaderDeviceClock VK_KHR_shader_clock"},
		{"1.3", "shared float s = {};", "o = s;", "maintenance4 shaderZeroInitializeWorkgroupMemory"},
		{
			"1.1", "layout(binding = 1) buffer B { uint8_t b[]; };", "o = b[0] + b[1];",
			"shaderInt8 storageBuffer8BitAccess VK_KHR_8bit_storage<1.2 VK_KHR_shader_float16_int8<1.2",
		},
		{"1.2", "layout(binding = 1, scalar) buffer B { vec3 b[]; };", "o = b[0].x;", "scalarBlockLayout"},
		{"1.2", "layout(binding = 1, scalar) buffer B { vec2 a; vec3 b; };", "o = b.x;", "scalarBlockLayout"},
		{"1.2", "layout(binding = 1, scalar) buffer B { float a; vec3 b; };", "o = b.x;", ""},
		{"1.2", "layout(binding = 1, std430) uniform B { float b[4]; };", "o = b[0];", "uniformBufferStandardLayout"},
		{"1.2", "layout(binding = 1, std140) uniform B { float b[4]; mat2 m; float c; };", "o = b[0];", ""},
	} {
		source := fmt.Sprintf("layout(binding = 0) buffer O { float o; }; %s void main() { %s }", c.declarations, c.statement)
		needs := only(t, glsl(t, c.vulkan, source)).Needs
		got := append(append(needs.Features, needs.SubgroupOperations...), needs.Unknown...)
		for _, e := range needs.Extensions {
			got = append(got, strings.TrimSuffix(e.Name+"<"+e.Core, "<"))
		}
		assert.Equal(t, c.want, strings.Join(got, " "), source)
	}
}

func TestWorkgroupBlocksShareTheirMemory(t *testing.T) {
	k := only(t, glsl(t, "1.2", `
		shared A { float a[10]; };
		shared B { vec4 b[4]; };
		void main() { a[0] = b[1].x; }`))
	assert.EqualValues(t, 64, k.WorkgroupMemory)
}
