package vulkan_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/vulkan"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

func loadGLSL(t *testing.T, d *vulkan.Device, source string, values ...reflection.Specialization) *vulkan.Kernel {
	t.Helper()
	k, err := d.Load(glsl(t, source), "main", values...)
	require.NoError(t, err)
	return k
}

const particles = `
struct Particle { vec3 at; int hits; vec2 speed; };
layout(set = 2, binding = 1) buffer All { Particle all[]; };
layout(set = 0, binding = 5) uniform Settings {
  float step; vec3 wind; mat2 turn; layout(row_major) mat3x2 lean; float more[2];
};
layout(set = 0, binding = 7) buffer Unused { float unused[9]; };
layout(push_constant) uniform Pushed { bool counts; ivec2 by; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  all[i].at += step * wind;
  all[i].speed = turn * all[i].speed + lean[2] + more[1];
  if (counts) all[i].hits += by.y;
}`

type particle struct {
	at    [3]float32
	hits  int32
	speed complex64
	_     [2]float32
}

type settings struct {
	step float64
	_    int
	wind [3]int
	turn [2][2]float32
	lean [3][2]float32
	more []float32
}

func TestShadersOfAnotherCompiler(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k := loadGLSL(t, d, particles)
		all := []particle{{at: [3]float32{1, 1, 1}, hits: 1, speed: 1}, {speed: 1i}}
		given := settings{
			step: 0.5, wind: [3]int{2, 4, 6}, turn: [2][2]float32{{0, 1}, {-1, 0}}, lean: [3][2]float32{2: {10, 20}},
			more: []float32{7, 100},
		}
		require.NoError(t, k.Run(t.Context(), vulkan.Grid{2}, given, []byte{}, all, true, []int{0, -3}))
		assert.Equal(t, []particle{
			{at: [3]float32{2, 3, 4}, hits: -2, speed: 110 + 121i}, {at: [3]float32{1, 2, 3}, hits: -3, speed: 109 + 120i},
		}, all)
	})
}

func TestWrongArgumentsForAnotherCompiler(t *testing.T) {
	k := loadGLSL(t, open(t), particles)
	type unpadded struct {
		_ [3]float32
		_ int32
		_ complex64
	}
	for want, tc := range map[string]struct {
		at    int
		wrong any
	}{
		"argument 0 (set 0, binding 5): int is not a struct of 5 members": {0, 1},
		"member 4: []float32 is not an array of 2":                        {0, settings{}},
		"it has 8 bytes, and":                                             {0, []float32{1, 2}},
		"elements of float32 do not match the kernel's struct Particle":   {2, []float32{1}},
		"elements of vulkan_test.unpadded do not match":                   {2, []unpadded{{}}},
		"the kernel may write it":                                         {2, particle{}},
		"argument 4 (push constant by): int is not an array of 2":         {4, 1},
	} {
		arguments := []any{settings{more: []float32{0, 0}}, []byte{}, []particle{{}}, true, [2]int{}}
		arguments[tc.at] = tc.wrong
		err := k.Run(t.Context(), one, arguments...)
		assert.ErrorIs(t, err, vulkan.ErrArgument)
		assert.ErrorContains(t, err, want)
	}
}

func TestABufferWithAHeader(t *testing.T) {
	k := loadGLSL(t, open(t), `
layout(binding = 0) readonly buffer In { int at; vec4 all[]; };
layout(binding = 1) buffer Out { float picked; };
layout(binding = 2) buffer Unused { float unused; };
void main() { picked = all[at].y; }`)
	type table struct {
		at  int32
		_   [3]int32
		all [2][4]float32
	}
	var in table
	in.at, in.all[1][1] = 1, 5
	picked := float32(0)
	require.NoError(t, k.Run(t.Context(), one, &in, &picked, nil))
	assert.EqualValues(t, 5, picked)
	assert.ErrorContains(t, k.Run(t.Context(), one, []table{in, in}, &picked, nil), "do not match")
	assert.ErrorContains(t, k.Run(t.Context(), one, in, &picked, nil), "it ends in an array of any length")
	assert.ErrorContains(t, k.Run(t.Context(), one, make([]int32, 12), &picked, nil), "do not match")
}

func TestSpecializationConstants(t *testing.T) {
	const source = `
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const float x = 1;
layout(constant_id = 2) const bool doubles = false;
layout(constant_id = 3) const int more = 100;
layout(binding = 0) buffer Out { float results[]; };
void main() { results[gl_LocalInvocationID.x] = (doubles ? 2 * x : x) + more; }`
	d := open(t)
	k := loadGLSL(t, d, source, reflection.Specialization{ID: 0, Value: 3}, reflection.Specialization{ID: 2, Value: 1},
		reflection.Specialization{ID: 1, Value: uint64(math.Float32bits(2.5))})
	out := make([]float32, 4)
	require.NoError(t, k.Run(t.Context(), k.GridFor(3), out))
	assert.Equal(t, []float32{105, 105, 105, 0}, out)
	_, err := d.Load(glsl(t, source), "", reflection.Specialization{ID: 0, Value: 1 << 20})
	assert.ErrorIs(t, err, vulkan.ErrUnsupported)
}

func TestPointers(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k := loadGLSL(t, d, `#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Number { int value; };
layout(push_constant) uniform Pushed { Number from; Number to; };
void main() { to.value = from.value + 1; }`)
		b, out := upload[int32](t, d, 41), int32(0)
		require.NoError(t, k.Run(t.Context(), one, b.Address(), &out))
		assert.EqualValues(t, 42, out)
	})
}

func TestABinaryInTheOtherByteOrder(t *testing.T) {
	spv := compile(t, "scale", packed)
	for word := range slices.Chunk(spv, 4) {
		slices.Reverse(word)
	}
	k, err := open(t).Load(spv, "scale")
	require.NoError(t, err)
	x := []float32{2}
	require.NoError(t, k.Run(t.Context(), one, x, 3))
	assert.Equal(t, []float32{6}, x)
}

// The first release wrote no notes on arguments, and kept narrow integers in words.
func TestABinaryWithNoNotes(t *testing.T) {
	spv := bytes.ReplaceAll(compile(t, "numbers", layouts[0]), []byte("odsgen.arguments"), []byte("some.other.words"))
	k, err := open(t).Load(spv, "")
	require.NoError(t, err)
	flags, small, double := []bool{false}, []int8{1, 2, 3}, 0.0
	require.NoError(t, k.Run(t.Context(), one, true, -5, 1, []float64{2.5}, 1, 1i,
		flags, small, make([]int64, 2), &double, make([]float32, 2)))
	assert.Equal(t, []any{[]bool{true}, []int8{1, -5, 3}, 2.5}, []any{flags, small, double})
}

func TestShadersThatCannotRun(t *testing.T) {
	d := open(t)
	d.API().Version = vk.APIVersion1_1
	delete(d.API().Has, "VK_SUBGROUP_FEATURE_VOTE_BIT")
	const out = "layout(binding = 9) buffer Out { float x; };\n"
	for want, source := range map[string]string{
		"a storageImage at set 0, binding 0": out +
			"layout(binding = 0, r32f) uniform image2D i; void main() { x = imageLoad(i, ivec2(0)).x; }",
		"an array of descriptors": "layout(binding = 0) buffer B { int x; } b[2]; void main() { b[1].x = 1; }",
		"bytes of workgroup memory": out +
			"shared float all[1 << 20]; void main() { all[int(x)] = 1; x = all[5]; }",
		"63 descriptor sets": "layout(set = 62, binding = 0) buffer B { int x; }; void main() { x = 1; }",
		"VK_SUBGROUP_FEATURE_VOTE_BIT, which the device lacks": "#extension GL_KHR_shader_subgroup_vote : require\n" + out +
			"void main() { x = float(subgroupAll(x > 0)); }",
		"which this launcher cannot enable": "#extension GL_NV_shader_sm_builtins : require\n" + out +
			"void main() { x = gl_SMIDNV; }",
	} {
		_, err := d.Load(glsl(t, source), "")
		assert.ErrorIs(t, err, vulkan.ErrUnsupported, want)
		assert.ErrorContains(t, err, want)
	}
	newer := compile(t, "add", packed)
	newer[5] = 6 // This is SPIR-V's minor version.
	_, err := d.Load(newer, "")
	assert.ErrorContains(t, err, "it needs Vulkan 1.3, and the device has 1.1")
}

func TestPrinting(t *testing.T) {
	var printed strings.Builder
	d := open(t, vulkan.Printing(&printed))
	k := loadGLSL(t, d, `#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int special = 9;
layout(binding = 0) buffer In { int n; };
void more(float x) { debugPrintfEXT("%.1f %v2g %lu %ld", x, vec2(x, 1e6), uint64_t(n) << 40, -int64_t(n)); }
void main() {
  debugPrintfEXT("%d%% %d %d %d %d %f %f ", n, 1, special, n > 0, int8_t(-n), float16_t(n), double(n));
  more(n / 2.0);
  debugPrintfEXT(" %d\n");
}`)
	for range 2 {
		printed.Reset()
		require.NoError(t, k.Run(t.Context(), one, []int32{7}))
		assert.Equal(t, "7% 1 9 1 -7 7.000000 7.000000 3.5 3.5, 1e+06 7696581394432 -7 %d\n", printed.String())
	}
}

func TestPrintingTooMuch(t *testing.T) {
	var printed strings.Builder
	d := open(t, vulkan.Printing(&printed))
	for _, platform := range []tospirv.Platform{tospirv.Vulkan1_1, tospirv.Vulkan1_2} {
		printed.Reset()
		spv := compile(t, "prints", tospirv.Target{Platform: platform})
		k, err := d.Load(spv, "quiet")
		require.NoError(t, err)
		require.NoError(t, k.Run(t.Context(), one))
		k, err = d.Load(spv, "loud")
		require.NoError(t, err)
		require.NoError(t, k.Run(t.Context(), vulkan.Grid{2000}, 5))
		assert.Equal(t, "\n[The rest is lost: a launch prints at most 262144 words.]\n",
			strings.TrimPrefix(printed.String(), strings.Repeat("55,", 262144/3)))
	}
}
