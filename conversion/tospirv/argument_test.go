package tospirv_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
	launcher "github.com/odsgen/odsgen/vulkan"
)

var packedVulkan = tospirv.Target{PackArguments: true}

func described(t *testing.T, text string, target tospirv.Target) []reflection.Kernel {
	t.Helper()
	kernels, err := reflection.Read(compile(t, text, target))
	require.NoError(t, err)
	return kernels
}

// call validates the shader for text, and runs one workgroup of it with the arguments of its source.
func call(t *testing.T, d *launcher.Device, text string, target tospirv.Target, arguments ...any) {
	t.Helper()
	module := compile(t, text, target)
	validate(t, module, target.Platform.String())
	kernel, err := d.Load(module, "run")
	require.NoError(t, err)
	defer kernel.Close()
	require.NoError(t, kernel.Run(t.Context(), launcher.Grid{1}, arguments...))
}

// drawnView is a view of some data, and a memref type that states a part of what is true of it.
type drawnView struct {
	launcher.View
	memref string
}

func drawView(random *rand.Rand, data []int32) drawnView {
	v := drawnView{View: launcher.View{Data: data}}
	someOf := func(numbers ...int) (texts []string) {
		for _, n := range numbers {
			texts = append(texts, []string{"?", fmt.Sprint(n)}[random.IntN(3)/2])
		}
		return texts
	}
	isStrided, product := random.IntN(3) > 0, 1
	for range 1 + random.IntN(3) {
		size, stride := 1+random.IntN(4), product
		product *= size
		if isStrided {
			stride = []int{-7, -1, 1, 2, 5, 11}[random.IntN(6)]
			v.Offset += max(0, -stride*(size-1)) + random.IntN(3)
		}
		v.Sizes, v.Strides = slices.Insert(v.Sizes, 0, size), slices.Insert(v.Strides, 0, stride)
	}
	v.memref = "memref<" + strings.Join(someOf(v.Sizes...), "x") + "xi32"
	if isStrided {
		v.memref += fmt.Sprintf(", strided<[%s], offset: %s>", strings.Join(someOf(v.Strides...), ", "), someOf(v.Offset)[0])
	}
	v.memref += ">"
	return v
}

// elements lists those from the dimension d on, in row-major order.
func (v drawnView) elements(at, d int) (all []int32) {
	if d == len(v.Sizes) {
		return []int32{v.Data.([]int32)[at]}
	}
	for i := range v.Sizes[d] {
		all = append(all, v.elements(at+i*v.Strides[d], d+1)...)
	}
	return all
}

// kernel copies the view's elements to %out, in a function that it calls.
func (v drawnView) kernel() string {
	var loops, indices []string
	for d := range v.Sizes {
		indices = append(indices, fmt.Sprint("%i", d))
		loops = append(loops, strings.ReplaceAll(`%dD = arith.constant D : index
			%nD = memref.dim %in, %dD : !in
			scf.for %iD = %c0 to %nD step %c1 {
			%rowD = arith.muli %atD, %nD : index
			%at`, "D", fmt.Sprint(d))+fmt.Sprintf("%d = arith.addi %%row%d, %%i%[2]d : index", d+1, d))
	}
	return fmt.Sprintf(`!in = %s
		gpu.module @m {
		func.func @flatten(%%in: !in, %%out: memref<?xi32>) {
			%%c0 = arith.constant 0 : index
			%%c1 = arith.constant 1 : index
			%%at0 = arith.constant 0 : index
			%s
			%%x = memref.load %%in[%s] : !in
			memref.store %%x, %%out[%%at%d] : memref<?xi32>
			%s
			return
		}
		gpu.func @run(%%in: !in, %%out: memref<?xi32>) kernel {
			func.call @flatten(%%in, %%out) : (!in, memref<?xi32>) -> ()
			gpu.return
		}}`, v.memref, strings.Join(loops, "\n"), strings.Join(indices, ", "), len(v.Sizes),
		strings.Repeat("}", len(v.Sizes)))
}

// parameters returns what an OpenCL host passes for the view and for out, as the reflection tells it.
func (v drawnView) parameters(k reflection.Kernel, out []int32) []any {
	all := make([]any, len(k.Parameters))
	pass := func(extents []reflection.Extent, numbers ...int) {
		for i, e := range extents {
			if e.Place != nil {
				all[e.Place.Index] = numbers[i]
			}
		}
	}
	in := k.Arguments[0].MemRef
	all[0], all[1] = v.Data, out
	pass([]reflection.Extent{in.Offset}, v.Offset)
	pass(in.Sizes, v.Sizes...)
	pass(in.Strides, v.Strides...)
	pass(k.Arguments[1].MemRef.Sizes, len(out))
	return all
}

func TestDynamicViewsReachAKernelAndItsCallees(t *testing.T) {
	data := make([]int32, 256)
	for i := range data {
		data[i] = int32(1000 + i)
	}
	t.Run("vulkan", func(t *testing.T) {
		d := device.Open(t)
		for seed := range uint64(24) {
			v := drawView(rand.New(rand.NewPCG(seed, 0)), data)
			want := v.elements(v.Offset, 0)
			out := make([]int32, len(want))
			call(t, d, v.kernel(), tospirv.Target{PackArguments: seed%2 == 0, Index64: seed%3 == 0}, v.View, out)
			assert.Equal(t, want, out, "%s, seed %d", v.memref, seed)
		}
	})
	t.Run("opencl", func(t *testing.T) {
		d, target := device.OpenCL(t), tospirv.Target{Platform: tospirv.OpenCL, PackArguments: true}
		for seed := range uint64(8) {
			v := drawView(rand.New(rand.NewPCG(seed, 0)), data)
			want := v.elements(v.Offset, 0)
			out := make([]int32, len(want))
			arguments := v.parameters(described(t, v.kernel(), target)[0], out)
			d.Run(t, device.Launch{Module: compile(t, v.kernel(), target), Entry: "run", Arguments: arguments})
			assert.Equal(t, want, out, "%s, seed %d", v.memref, seed)
		}
	})
}

// storesEach is a kernel that takes a number of each type, and then a buffer for each, in which it stores the number.
func storesEach(types []string) string {
	var numbers, buffers []string
	var body string
	for i, t := range types {
		numbers = append(numbers, fmt.Sprintf("%%x%d: %s", i, t))
		buffers = append(buffers, fmt.Sprintf("%%m%d: memref<%s>", i, t))
		body += fmt.Sprintf("memref.store %%x%d, %%m%[1]d[] : memref<%s>\n", i, t)
	}
	return fmt.Sprintf("gpu.module @m { gpu.func @run(%s) kernel { %s gpu.return } }",
		strings.Join(append(numbers, buffers...), ", "), body)
}

func TestNumbersOfEachTypeArePushed(t *testing.T) {
	const half = 0xc100 // -2.5
	text := storesEach([]string{
		"i1", "f64", "i8", "vector<3xf32>", "f16", "i64", "vector<2xf16>", "complex<f64>", "vector<4xi16>", "index",
	})
	stored := []any{
		[]bool{false}, []float64{0}, []int8{0}, make([]float32, 4), []uint16{0}, []int64{0}, make([]uint16, 2),
		[]complex128{0}, make([]int16, 4), []int32{0},
	}
	numbers := []any{
		true, math.Pi, -3, []float32{1, 2, 3}, -2.5, math.MinInt64 + 1, []float32{1, -2.5}, 1 - 2i, []int16{-1, 2, -3, 4}, -9,
	}
	call(t, device.Open(t), text, packedVulkan, append(numbers, stored...)...)
	assert.Equal(t, []any{
		[]bool{true}, []float64{math.Pi}, []int8{-3}, []float32{1, 2, 3, 0}, []uint16{half}, []int64{math.MinInt64 + 1},
		[]uint16{0x3c00, half}, []complex128{1 - 2i}, []int16{-1, 2, -3, 4}, []int32{-9},
	}, stored)
	validate(t, compile(t, text, tospirv.Target{Platform: tospirv.Vulkan1_3, PackArguments: true}), "vulkan1.3")
	k := described(t, text, packedVulkan)[0]
	assert.Len(t, k.Bindings, len(stored))
	assert.NotContains(t, k.Needs.Features, "storagePushConstant16")
}

func TestNumbersThatDoNotFitShareABuffer(t *testing.T) {
	// Fifteen f64 and an i32 leave 4 bytes: too few for the next f64, and enough for the i32 after that.
	types := slices.Concat(slices.Repeat([]string{"f64"}, 15), []string{"i32", "f64", "i32", "i32", "vector<4xf64>"})
	var numbers, stored, want []any
	for i, name := range types {
		switch name {
		case "f64":
			x := float64(i)
			numbers, stored, want = append(numbers, x), append(stored, []float64{-1}), append(want, []float64{x})
		case "i32":
			numbers, stored, want = append(numbers, i), append(stored, []int32{-1}), append(want, []int32{int32(i)})
		default:
			lanes := []float64{1, 2, 3, 4}
			numbers, stored, want = append(numbers, lanes), append(stored, make([]float64, 4)), append(want, lanes)
		}
	}
	k := described(t, storesEach(types), packedVulkan)[0]
	assert.EqualValues(t, 128, k.PushConstants.Size)
	spare := uint32(len(types))
	assert.Equal(t, []reflection.Place{
		{Kind: reflection.InBuffer, Binding: spare, Size: 8},
		{Kind: reflection.InPushConstants, Offset: 124, Size: 4},
		{Kind: reflection.InBuffer, Binding: spare, Offset: 8, Size: 4},
		{Kind: reflection.InBuffer, Binding: spare, Offset: 32, Size: 32},
	}, mapped(k.Arguments[16:20], func(a reflection.Argument) reflection.Place { return a.Place }))

	// A device need not bind that many buffers, so the run stores only the last four numbers.
	text := storesEach(types)
	for i := range 16 {
		text = strings.Replace(text, fmt.Sprintf("memref.store %%x%d,", i), "//", 1)
		text = strings.Replace(text, fmt.Sprintf("%%m%d: memref<%s>, ", i, types[i]), "", 1)
	}
	call(t, device.Open(t), text, packedVulkan, append(numbers, stored[16:]...)...)
	assert.Equal(t, want[16:], stored[16:])
}

func TestOnlyAKernelThatNeedsItIsPacked(t *testing.T) {
	kernel := func(name, memref, body string) string {
		return strings.ReplaceAll(fmt.Sprintf(`gpu.func @%s(%%i: index, %%m: !m) kernel {
			%%c0 = arith.constant 0 : index
			%s
			gpu.return }
		`, name, body), "!m", memref)
	}
	const store = "memref.store %i, %m[%i, %i] : !m"
	const storeSize = "%n = memref.dim %m, %c0 : !m\nmemref.store %n, %m[%i, %i] : !m"
	text := "gpu.module @m {" +
		kernel("unused", "memref<?x?xindex>", "") +
		kernel("rows", "memref<?x4xindex>", store) +
		kernel("stride", "memref<4x?xindex>", store) +
		kernel("offset", "memref<4x4xindex, strided<[4, 1], offset: ?>>", store) +
		kernel("measured", "memref<?x4xindex>", storeSize) +
		kernel("size", "memref<?x4xindex, strided<[8, 1]>>", storeSize) + "}"
	packed := func(target tospirv.Target) (names []string) {
		for _, k := range described(t, text, target) {
			if k.PushConstants != nil || len(k.Parameters) > 2 {
				names = append(names, k.Name)
			}
		}
		return names
	}
	assert.Equal(t, []string{"stride", "offset", "size"}, packed(vulkan))
	assert.Equal(t, []string{"stride", "measured", "size"}, packed(openCL))
	assert.Len(t, packed(packedVulkan), 6)
}

func TestStatedBindingsStayWhenArgumentsArePacked(t *testing.T) {
	const text = `gpu.module @m {
	  gpu.func @run(%x: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 5), StorageBuffer>},
	      %m: memref<?x?xi32> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2)>}) kernel {
	    %c1 = arith.constant 1 : index
	    memref.store %x, %m[%c1, %c1] : memref<?x?xi32>
	    gpu.return
	  }}`
	k := described(t, text, vulkan)[0]
	assert.Equal(t, reflection.Place{Kind: reflection.InBuffer, Binding: 5, Size: 4}, k.Arguments[0].Place)
	assert.Equal(t, reflection.Place{Kind: reflection.InBinding, Set: 1, Binding: 2}, k.Arguments[1].Place)
	out := make([]int32, 6)
	call(t, device.Open(t), text, vulkan, 7, launcher.Shaped(out, 2, 3))
	assert.Equal(t, []int32{4: 7, 5: 0}, out)
}

func TestADeviceAddressIsPushed(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%x: i32, %m: memref<?x?xi32, 11>) kernel {
	    %c1 = arith.constant 1 : index
	    memref.store %x, %m[%c1, %c1] : memref<?x?xi32, 11>
	    gpu.return
	  }}`
	assert.Empty(t, described(t, text, vulkan)[0].Bindings)
	out := make([]int32, 6)
	call(t, device.Open(t), text, vulkan, 7, launcher.Shaped(out, 2, 3))
	assert.Equal(t, []int32{4: 7, 5: 0}, out)
}

func TestOpenCLTakesABooleanAsAByte(t *testing.T) {
	module := compile(t, storesEach([]string{"i1", "i1"}), openCL)
	yes, no := []uint8{9}, []uint8{9}
	device.OpenCL(t).Run(t, device.Launch{Module: module, Entry: "run", Arguments: []any{1, 0, yes, no}})
	assert.Equal(t, []uint8{1, 0}, append(yes, no...))
}

func TestABufferThatIsOnlyReadIsMarked(t *testing.T) {
	for _, c := range []struct {
		attrs, steps string
		packs        bool
		marked       []string
	}{
		{"", "read a; read b;", false, []string{"run_arg_0", "run_arg_1", "run_arg_2"}},
		{"{llvm.noalias}", "read a; write b;", false, []string{"run_arg_0", "run_arg_2"}},
		{"", "write b; read a;", false, []string{"run_arg_2"}}, // They may be one buffer.
		{"", "write b; read a;", true, []string{"run_arg_0"}},
		{"{llvm.noalias}", "count a; write b;", false, []string{"run_arg_2"}},
	} {
		target := vulkan
		target.PackArguments = c.packs
		module := lowered(t, sharingKernel("", c.attrs, c.steps), target)
		var marked []string
		for global := range ir.All[spirv.GlobalVariableOp](module.Op) {
			if global.Op.Attr("non_writable") != nil {
				marked = append(marked, global.SymName())
			}
		}
		assert.Equal(t, c.marked, marked, c.steps)
		kernels, err := reflection.Of(module)
		require.NoError(t, err)
		assert.Equal(t, strings.Contains(c.steps, "read a"), kernels[0].Bindings[0].ReadOnly, c.steps)
	}
}

func TestAWorkgroupOfOneThreadIsAChoiceOrAWarning(t *testing.T) {
	const text = `gpu.module @m {
	  gpu.func @sized() kernel attributes {known_block_size = array<i32: 1, 1, 1>} { gpu.return }
	  gpu.func @run(%m: memref<?x?xindex>) kernel {
	    %x = gpu.block_dim x
	    %i = gpu.thread_id x
	    %j = gpu.thread_id y
	    memref.store %x, %m[%j, %i] : memref<?x?xindex>
	    gpu.return
	  }}`
	warningsFor := func(target tospirv.Target) (warnings []string) {
		target.Warn = func(warning *ir.Error) { warnings = append(warnings, warning.Message) }
		_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, text)), target)
		require.NoError(t, err)
		return warnings
	}
	sized := tospirv.Target{WorkgroupSize: [3]int32{3, 2}}
	assert.Equal(t, []string{"'gpu.func' op has no known_block_size, so each workgroup of @run has one thread"},
		warningsFor(vulkan))
	assert.Empty(t, warningsFor(openCL))
	assert.Empty(t, warningsFor(sized))
	assert.Equal(t, [3]uint32{1, 1, 1}, described(t, text, sized)[0].WorkgroupSize)
	out := make([]int32, 8)
	call(t, device.Open(t), text, sized, launcher.Shaped(out, 2, 4))
	assert.Equal(t, []int32{3, 3, 3, 0, 3, 3, 3, 0}, out)
}

func TestAVectorThatSPIRVLacksIsPassedByItsScalars(t *testing.T) {
	text := storesEach([]string{"vector<5xi8>", "vector<2x3xf32>", "vector<40xi32>"})
	long := make([]int32, 40)
	for i := range long {
		long[i] = int32(i * i)
	}
	numbers := []any{[]int8{1, -2, 3, -4, 5}, []float32{1, 2, 3, 4, 5, 6}, long}
	stored := []any{make([]int8, 5), make([]float32, 6), make([]int32, 40)}
	call(t, device.Open(t), text, vulkan, append(numbers, stored...)...)
	assert.Equal(t, numbers, stored)
	_, err := tospirv.Compile(first[gpu.GPUModuleOp](t, parse(t, text)), openCL)
	assert.ErrorContains(t, err, "OpenCL has no parameter for its argument 0, of type vector<5xi8>")
}
