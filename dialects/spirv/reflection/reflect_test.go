package reflection_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
)

var context = ir.NewContext(dialects.All()...)

// moduleOf parses an spirv.module, or compiles a gpu.module.
func moduleOf(t testing.TB, text string, target tospirv.Target) spirv.ModuleOp {
	t.Helper()
	op, err := context.ParseOp("in.mlir", text)
	require.NoError(t, err)
	module, isLowered := ir.As[spirv.ModuleOp](op)
	if !isLowered {
		source, _ := ir.As[gpu.GPUModuleOp](op)
		module, err = tospirv.Compile(source, target)
		require.NoError(t, err)
	}
	return module
}

func write(t testing.TB, module spirv.ModuleOp) []byte {
	t.Helper()
	data, err := binary.Write(module)
	require.NoError(t, err)
	return data
}

const twoKernels = `gpu.module @m {
  gpu.func @plain(%in: memref<?x4xf32, strided<[8, 1], offset: 2>>, %x: i8, %never: memref<3xi1>, %out: memref<f32>)
      kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %i = arith.index_cast %x : i8 to index
    %0 = memref.load %in[%i, %i] : memref<?x4xf32, strided<[8, 1], offset: 2>>
    %1 = arith.addf %0, %0 : f32
    memref.store %1, %out[] : memref<f32>
    gpu.return
  }
  gpu.func @"packed \"one\""(%x: f64, %m: memref<?x?xf64, strided<[?, 1], offset: ?>>, %z: complex<f32>)
      workgroup(%tile: memref<16xf64, 3>) kernel {
    %i = gpu.thread_id x
    memref.store %x, %tile[%i] : memref<16xf64, 3>
    memref.store %x, %m[%i, %i] : memref<?x?xf64, strided<[?, 1], offset: ?>>
    gpu.return
  }
}`

func pushed(offset, size uint32) *reflection.Place {
	return &reflection.Place{Kind: reflection.InPushConstants, Offset: offset, Size: size}
}

func TestEachCompiledKernelKnowsItsArguments(t *testing.T) {
	kernels, err := reflection.Of(moduleOf(t, twoKernels, tospirv.Target{}))
	require.NoError(t, err)
	require.Len(t, kernels, 2)
	plain, packed := kernels[0], kernels[1]

	assert.Equal(t, []string{
		"0.0 storageBuffer of f32 0+4n read", "0.1 storageBuffer of i32 4+0n read", "0.2 storageBuffer unused",
		"0.3 storageBuffer of f32 4+4n",
	}, brief(plain))
	assert.Equal(t, reflection.Argument{
		Type:  "memref<?x4xf32, strided<[8, 1], offset: 2>>",
		Elem:  reflection.Type{Kind: reflection.Float, Name: "f32", Size: 4},
		Place: reflection.Place{Kind: reflection.InBinding},
		MemRef: &reflection.MemRef{
			ElemBits: 32, Offset: reflection.Extent{Static: 2}, Sizes: []reflection.Extent{{Dynamic: true}, {Static: 4}},
			Strides: []reflection.Extent{{Static: 8}, {Static: 1}},
		},
	}, plain.Arguments[0])
	assert.Equal(t, reflection.Place{Kind: reflection.InBuffer, Binding: 1, Size: 4}, plain.Arguments[1].Place)
	assert.Equal(t, 8, plain.Arguments[2].MemRef.ElemBits)
	assert.Nil(t, plain.PushConstants)
	assert.Zero(t, plain.WorkgroupMemory)
	assert.Equal(t, []string{"shaderSignedZeroInfNanPreserveFloat32"}, plain.Needs.FloatControls)

	assert.Equal(t, `packed "one"`, packed.Name)
	assert.Equal(t, []string{"0.0 storageBuffer of f64 0+8n"}, brief(packed))
	assert.EqualValues(t, 128, packed.WorkgroupMemory)
	assert.Equal(t, *pushed(0, 8), packed.Arguments[0].Place)
	assert.Equal(t, &reflection.MemRef{
		ElemBits: 64, Offset: reflection.Extent{Dynamic: true, Place: pushed(8, 4)},
		Sizes:   []reflection.Extent{{Dynamic: true, Place: pushed(12, 4)}, {Dynamic: true, Place: pushed(16, 4)}},
		Strides: []reflection.Extent{{Dynamic: true, Place: pushed(20, 4)}, {Static: 1}},
	}, packed.Arguments[1].MemRef)
	assert.Equal(t, *pushed(24, 8), packed.Arguments[2].Place)
	assert.Equal(t, reflection.Complex, packed.Arguments[2].Elem.Kind)
	assert.EqualValues(t, 32, packed.PushConstants.Size)
}

func TestAnOpenCLKernelTakesParameters(t *testing.T) {
	kernels, err := reflection.Of(moduleOf(t, twoKernels, tospirv.Target{Platform: tospirv.OpenCL}))
	require.NoError(t, err)
	plain, packed := kernels[0], kernels[1]
	assert.Zero(t, plain.Arguments[0].MemRef.Offset, "the pointer is that of the first element")
	assert.Equal(t, reflection.Place{Kind: reflection.InParameter, Index: 1, Size: 1}, plain.Arguments[1].Place)
	assert.Zero(t, packed.WorkgroupSize)
	assert.Len(t, packed.Parameters, 7)
	assert.Equal(t, &reflection.Place{Kind: reflection.InParameter, Index: 3, Size: 8},
		packed.Arguments[1].MemRef.Offset.Place)
	assert.Empty(t, packed.Needs.Features)
}

func TestABinaryTellsAllThatItsModuleDoes(t *testing.T) {
	for _, target := range []tospirv.Target{
		{}, {Platform: tospirv.Vulkan1_3, PackArguments: true}, {Platform: tospirv.OpenCL},
	} {
		module := moduleOf(t, twoKernels, target)
		want, err := reflection.Of(module)
		require.NoError(t, err)
		data := write(t, module)
		got, err := reflection.Read(data)
		require.NoError(t, err)
		assert.Equal(t, want, got)

		again, err := binary.Read(context, data)
		require.NoError(t, err)
		got, err = reflection.Read(write(t, moduleOf(t, again.Op.String(), target)))
		require.NoError(t, err)
		assert.Equal(t, want, got, "by way of text")

		text, err := json.Marshal(want)
		require.NoError(t, err)
		var decoded []reflection.Kernel
		require.NoError(t, json.Unmarshal(text, &decoded))
		for i, k := range decoded {
			assert.Equal(t, want[i].Arguments, k.Arguments, "by way of JSON")
			assert.Equal(t, want[i].Bindings, k.Bindings, "by way of JSON")
		}
	}
}

func TestArgumentsSurviveSPIRVOpt(t *testing.T) {
	data := write(t, moduleOf(t, twoKernels, tospirv.Target{PackArguments: true}))
	want, err := reflection.Read(data)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "in.spv")
	require.NoError(t, os.WriteFile(path, data, 0o666))
	optimized, err := exec.CommandContext(t.Context(), testtool.Path(t, "spirv-opt"), "-O", path, "-o", "-").Output()
	require.NoError(t, err)
	got, err := reflection.Read(optimized)
	require.NoError(t, err)
	for i, k := range got {
		assert.Equal(t, want[i].Arguments, k.Arguments)
		assert.Len(t, k.Bindings, len(want[i].Bindings))
		assert.Equal(t, want[i].PushConstants.Size, k.PushConstants.Size)
	}
}

// shader returns a module whose one kernel has the attributes and the body.
func shader(globals, attrs, body string) string {
	return fmt.Sprintf(`spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
		%s
		spirv.func @main() "None" attributes {%s} { %s
		  spirv.Return }
		spirv.EntryPoint "GLCompute" @main
		spirv.ExecutionMode @main "LocalSize", 1, 1, 1
	}`, globals, attrs, body)
}

func noted(note string) string { return shader("", fmt.Sprintf("odsgen.arguments = [%q]", note), "") }

// using returns a shader that uses a variable of each type, all at one binding.
func using(binding string, types ...string) string {
	var globals, body string
	for i, t := range types {
		globals += fmt.Sprintf("spirv.GlobalVariable @v%d %s : %s\n", i, binding, t)
		body += fmt.Sprintf("%%%d = spirv.mlir.addressof @v%[1]d : %s\n", i, t)
	}
	return shader(globals, "", body)
}

func refusals() map[string]string {
	const block = "!spirv.ptr<!spirv.struct<(f32 [0])>, "
	const storage, uniform = block + "StorageBuffer>", block + "Uniform>"
	doubling := "!t0 = f32\n"
	for i := range 20 {
		doubling += fmt.Sprintf("!t%d = !spirv.array<65536 x !t%d>\n", i+1, i)
	}
	return map[string]string{
		"has no entry point":                    "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {}",
		"--spirv-update-vce finds them":         "spirv.module Logical GLSL450 {}",
		"is for the stage Fragment":             strings.Replace(shader("", "", ""), "GLCompute", "Fragment", 1),
		"has no workgroup size":                 strings.Replace(shader("", "", ""), `spirv.ExecutionMode`, "//", 1),
		"has a workgroup size of -1":            strings.Replace(shader("", "", ""), `1, 1, 1`, "1, -1, 1", 1),
		"is a buffer that has no binding":       using("", storage),
		"where the same kernel has the":         using("bind(0, 0)", storage, uniform),
		"no kind of descriptor holds":           using("bind(0, 0)", "!spirv.ptr<f32, UniformConstant>"),
		"an array whose elements take":          doubling + using("", "!spirv.ptr<!t20, Workgroup>"),
		"must be an array of strings":           shader("", "odsgen.arguments = [1]", ""),
		"argument 0: it has no type":            noted("value=push(0,4)"),
		"its type cannot be read":               noted("value=push(0,4) bits=32 : f33"),
		`"value=push(0)" is not the place`:      noted("value=push(0) bits=32 : f32"),
		"it has no place":                       noted("bits=32 : f32"),
		"4 bytes cannot hold its f64":           noted("value=push(0,4) bits=64 : f64"),
		"a host cannot pass tensor<2xf32>":      noted("value=push(0,8) bits=64 : tensor<2xf32>"),
		"it passes a size that memref<4xf32>":   noted("data=binding(0,0) size0=push(0,4) bits=32 : memref<4xf32>"),
		"it passes a stride that memref<?xf32>": noted("data=binding(0,0) stride1=push(0,4) bits=32 : memref<?xf32>"),
		"it passes a data that f32":             noted("data=binding(0,0) bits=32 : f32"),
		"puts its argument 0 in a place":        noted("value=push(4000000000,4) bits=32 : f32"),
		"in a place that the kernel lacks":      noted("value=parameter(0,4) bits=32 : f32"),
	}
}

func TestRefusals(t *testing.T) {
	for want, text := range refusals() {
		_, err := reflection.Of(moduleOf(t, text, tospirv.Target{}))
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "in.mlir:", "an error has a position")
	}
	_, err := reflection.Read(write(t, moduleOf(t, noted("bits=32 : f32"), tospirv.Target{})))
	assert.Regexp(t, `^word \d+: 'spirv.func' op has a damaged note`, err)
}

func TestManyKernelsCannotMultiplyALargeType(t *testing.T) {
	members := strings.TrimSuffix(strings.Repeat("f32,", 2000), ",")
	text := using("", "!spirv.ptr<!spirv.struct<("+members+")>, Workgroup>")
	var entries string
	for i := range 1000 {
		entries += fmt.Sprintf("spirv.EntryPoint \"GLCompute\" @main as \"k%d\"\n", i)
	}
	text = strings.Replace(text, "spirv.EntryPoint", entries+"spirv.EntryPoint", 1)
	_, err := reflection.Of(moduleOf(t, text, tospirv.Target{}))
	assert.ErrorContains(t, err, "more than 1048576 parts")
}

func TestMatrixProductsAreListed(t *testing.T) {
	const a, b, c = "!spirv.coopmatrix<16x32xi8, Subgroup, MatrixA>", "!spirv.coopmatrix<32x8xi8, Subgroup, MatrixB>",
		"!spirv.coopmatrix<16x8xi32, Subgroup, MatrixAcc>"
	body := fmt.Sprintf(`%%a = spirv.Undef : %s
		%%b = spirv.Undef : %s
		%%c = spirv.Undef : %s
		%%d = spirv.KHR.CooperativeMatrixMulAdd %%a, %%b, %%c, <ASigned|AccSat> : %[1]s, %[2]s -> %[3]s`, a, b, c)
	kernels, err := reflection.Of(moduleOf(t, shader("", "", body), tospirv.Target{}))
	require.NoError(t, err)
	assert.Equal(t, []reflection.MatrixProduct{
		{M: 16, N: 8, K: 32, A: "si8", B: "i8", C: "i32", Result: "i32", Saturating: true, Scope: "Subgroup"},
	}, kernels[0].Needs.Matrices)
}

const specialized = `
	spirv.SpecConstant @n spec_id(0) = -7 : i32
	spirv.SpecConstant @d spec_id(1) = 2 : i32
	spirv.GlobalSpecConstantOp @size = "spirv.%s" [@n, @d] : i32
	spirv.ExecutionModeId @main <LocalSizeId> [@size, @d, @d]`

func TestConstantsAreComputedAsSPIRVDoes(t *testing.T) {
	for name, want := range map[string]uint32{
		"SMod": 1, "UMod": 1, "UDiv": 0x7ffffffc, "ShiftRightLogical": 0x3ffffffe, "BitwiseAnd": 0, "SRem": 0, "SDiv": 0,
	} {
		text := strings.Replace(shader("", "", ""), `spirv.ExecutionMode @main "LocalSize", 1, 1, 1`,
			fmt.Sprintf(specialized, name), 1)
		module := moduleOf(t, text, tospirv.Target{})
		kernels, err := reflection.Of(module)
		if want == 0 {
			assert.Regexp(t, "has a workgroup size of (0|-1|-3)$", err, name)
			continue
		}
		require.NoError(t, err, name)
		assert.Equal(t, [3]uint32{want, 2, 2}, kernels[0].WorkgroupSize, name)
		assert.Contains(t, kernels[0].Needs.Features, "maintenance4")
		if name == "UDiv" {
			_, err = reflection.Of(module, reflection.Specialization{ID: 1})
			assert.ErrorContains(t, err, "divides by zero")
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, target := range []tospirv.Target{{}, {Platform: tospirv.OpenCL}} {
		f.Add(write(f, moduleOf(f, twoKernels, target)))
	}
	for _, text := range refusals() {
		if data, err := binary.Write(moduleOf(f, text, tospirv.Target{})); err == nil {
			f.Add(data)
		}
	}
	f.Add(write(f, moduleOf(f, strings.Replace(shader("", "", ""), `spirv.ExecutionMode @main "LocalSize", 1, 1, 1`,
		fmt.Sprintf(specialized, "SMod"), 1), tospirv.Target{})))
	f.Fuzz(func(t *testing.T, data []byte) {
		kernels, err := reflection.Read(data)
		if err != nil {
			require.ErrorAs(t, err, new(*binary.Error))
			return
		}
		_, err = json.Marshal(kernels)
		require.NoError(t, err)
	})
}
