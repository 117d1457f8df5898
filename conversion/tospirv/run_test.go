package tospirv_test

import (
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

var (
	vulkan = tospirv.Target{}
	openCL = tospirv.Target{Platform: tospirv.OpenCL}
)

// onBoth runs f for Vulkan and for OpenCL, side by side.
func onBoth(t *testing.T, f func(t *testing.T, target tospirv.Target, dev device.Device)) {
	for _, target := range []tospirv.Target{vulkan, openCL} {
		t.Run(target.Platform.String(), func(t *testing.T) {
			t.Parallel()
			f(t, target, deviceFor(t, target))
		})
	}
}

// kernelRun is a run of one module of testdata/kernels.mlir.
type kernelRun struct {
	groups    int
	arguments []any
	// packed follow the arguments for OpenCL, where the kernel is passed its dynamic sizes.
	packed []any
	// want gives some of the arguments afterwards, by their number.
	want map[int]any
	// only is set if the other platform refuses the kernel.
	only *tospirv.Target
}

func kernelRuns() map[string]kernelRun {
	return map[string]kernelRun{
		"row_sums": {
			groups:    2,
			arguments: []any{[]int32{1, 2, 3, 4, 5, 6, 7, 8, -1, 10, 100, 0, 0, 0, 0, 1000}, make([]int32, 2)},
			want:      map[int]any{1: []int32{36, 1109}},
		},
		"narrow": {
			arguments: []any{
				[]int8{0, 1, -1, 63, 64, 127, -128, -65},
				slices.Repeat([]int8{-1}, 8),
				slices.Repeat([]int16{77}, 8),
				[]uint8{1, 1, 0, 1, 0, 1, 1, 0},
			},
			want: map[int]any{
				1: []int8{0, 2, -2, 126, -128, -2, 0, 126},
				2: []int16{0, 2, -2, 126, -128, -2, 0, 126},
				3: []uint8{0, 0, 1, 0, 1, 1, 0, 0},
			},
		},
		"atomics": {
			groups:    2,
			arguments: []any{[]int32{1, 2, 3, -4, 5, 6, 7, -1}, []int32{100, 1, 0, 0, 0, 0}},
			want:      map[int]any{1: []int32{119, 5040, -4, -1, 1 ^ 2 ^ 3 ^ -4 ^ 5 ^ 6 ^ 7 ^ -1, 141}},
		},
		"byte_atomics": {
			only:      &vulkan,
			groups:    2,
			arguments: []any{[]uint8{0x71, 0x73, 0x75, 0xf1, 0x31, 0x31, 0x31, 0x91}, []uint8{0, 0, 0xff, 0}},
			want:      map[int]any{1: []uint8{0x6e, 0x91, 0x11, 0xf7}},
		},
		"float_atomics": {
			groups:    4,
			arguments: []any{[]float32{1, 2.5, -8, 0.25}, []float32{100}, []float32{0}},
			want:      map[int]any{1: []float32{95.75}, 2: []float32{2.5}},
		},
		"branches": {
			groups:    2,
			arguments: []any{[]int32{1, 2, 3, 0, 27, 6, 5, 5}, 6},
			want:      map[int]any{0: []int32{0, 1, 7, -1, 111, 8, 5, 5}},
		},
		"views": {
			arguments: []any{
				[]int32{0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15, 20, 21, 22, 23, 24, 25},
				slices.Repeat([]int32{-1}, 8),
				1,
				2,
			},
			want: map[int]any{1: []int32{-1, -1, 1, 11, 21, 3, 13, 23}},
		},
		"bound_size": {
			arguments: []any{[]float32{1, 2, 3, 4, 5, 6}, make([]float32, 6), []int32{0, 0}},
			packed:    []any{3, 3},
			want:      map[int]any{1: []float32{1, 2, 3, 4, 5, 6}, 2: []int32{3, 0}},
		},
		"bytes_as_words": {
			only:      &openCL,
			arguments: []any{make([]uint8, 12), 4},
			want:      map[int]any{0: []uint8{8: 1, 2, 3, 4}},
		},
		"tables": {
			groups:    5,
			arguments: []any{make([]float32, 5)},
			want:      map[int]any{0: []float32{10, -20, 30, -40, 50}},
		},
		"parallel_loops": {
			arguments: []any{make([]int32, 6), []int32{0}},
			want:      map[int]any{0: []int32{0, 1, 2, 3, 4, 5}, 1: []int32{110}},
		},
		"precisions": {
			arguments: []any{[]uint16{0x6800}, []float64{0x1p-40}},
			want:      map[int]any{0: []uint16{0x6400}, 1: []float64{2048 + 0x1p-40}},
		},
		"vectors": {
			groups:    2,
			arguments: []any{[]float32{-1, 1, -1, 1, 1, 1, -1, -1}, []uint8{10, 20, 30, 40, 50, 60, 254, 200}},
			want: map[int]any{
				0: []float32{11, 20, 33, 40, 50, 60, 1, 204},
				1: []uint8{11, 20, 33, 40, 50, 60, 1, 204},
			},
		},
		"matrix_product": {
			groups: 4,
			arguments: []any{
				[]float32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16},
				[]float32{1, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, -1, 1, 0, 3, 0},
				make([]float32, 16),
			},
			want: map[int]any{2: []float32{5, 4, 12, -2, 13, 12, 24, -2, 21, 20, 36, -2, 29, 28, 48, -2}},
		},
		"through_a_local": {groups: 2, arguments: []any{make([]int32, 2)}, want: map[int]any{0: []int32{42, 42}}},
		"addresses": {
			only:      &vulkan,
			arguments: []any{[]int32{0, 11, 22, 33}, device.AddressOf(0), device.AddressOf(0)},
			want:      map[int]any{0: []int32{22, 11, 22, 33}},
		},
	}
}

func TestKernelsRun(t *testing.T) {
	text, err := os.ReadFile("testdata/kernels.mlir")
	require.NoError(t, err)
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		for module := range ir.All[gpu.GPUModuleOp](parse(t, string(text))) {
			t.Run(module.SymName(), func(t *testing.T) {
				run, ok := kernelRuns()[module.SymName()]
				require.True(t, ok)
				if run.only != nil && run.only.Platform != target.Platform {
					_, err := tospirv.Compile(module, target)
					require.Error(t, err)
					return
				}
				if target.Platform == tospirv.OpenCL {
					run.arguments = append(run.arguments, run.packed...)
				}
				launch := device.Launch{
					Module: binaryOf(t, module, target), Entry: "run",
					Groups: [3]int{run.groups}, Arguments: run.arguments,
				}
				if size, known := first[gpu.GPUFuncOp](t, module.Operation()).KnownBlockSize(); known {
					launch.Threads = [3]int{int(size[0]), int(size[1]), int(size[2])}
				}
				dev.Run(t, launch)
				for i, want := range run.want {
					assert.Equal(t, want, run.arguments[i], "argument %d", i)
				}
			})
		}
	})
}

// formula is an op on %x and %y, and the same in Go.
type formula[T any] struct {
	text string
	want func(x, y T) T
}

// evaluate runs each formula on each pair, in elements of one type, and returns the results by pair.
func evaluate[T any](
	t *testing.T, target tospirv.Target, dev device.Device, elem string, formulas []formula[T], pairs [][2]T,
) [][]T {
	in, out := "memref<?x2x"+elem+">", fmt.Sprintf("memref<?x%dx%s>", len(formulas), elem)
	var body strings.Builder
	for i, f := range formulas {
		fmt.Fprintf(&body, `scf.execute_region {
			%s
			%%at = arith.constant %d : index
			memref.store %%r, %%out[%%i, %%at] : %s
			scf.yield
		}
		`, strings.ReplaceAll(f.text, "$T", elem), i, out)
	}
	text := fmt.Sprintf(`gpu.module @m { gpu.func @run(%%in: %s, %%out: %s) kernel {
		%%i = gpu.global_id x
		%%c0 = arith.constant 0 : index
		%%c1 = arith.constant 1 : index
		%%x = memref.load %%in[%%i, %%c0] : %[1]s
		%%y = memref.load %%in[%%i, %%c1] : %[1]s
		%[3]s gpu.return } }`, in, out, &body)
	results := make([]T, len(pairs)*len(formulas))
	dev.Run(t, device.Launch{
		Module: compile(t, text, target), Entry: "run", Groups: [3]int{len(pairs)}, Arguments: []any{pairs, results},
	})
	return slices.Collect(slices.Chunk(results, len(formulas)))
}

func checkBitOps[T int8 | int32 | int64](t *testing.T, width int) {
	unsigned := func(x T) uint64 { return uint64(x) << (64 - width) >> (64 - width) }
	formulas := []formula[T]{
		{"%r = math.ctpop %x : $T", func(x, _ T) T { return T(bits.OnesCount64(unsigned(x))) }},
		{"%r = math.ctlz %x : $T", func(x, _ T) T { return T(width - bits.Len64(unsigned(x))) }},
		{"%r = math.cttz %x : $T", func(x, _ T) T { return T(min(width, bits.TrailingZeros64(unsigned(x)))) }},
		{"%r = math.absi %x : $T", func(x, _ T) T { return max(x, -x) }},
		{"%r = math.ipowi %x, %y : $T", func(x, y T) T {
			if y < 0 && x != 1 && x != -1 {
				return 0
			}
			power := T(1)
			for range int(max(y, -y)) {
				power *= x
			}
			return power
		}},
	}
	pairs := [][2]T{{0, 0}, {0, 3}, {1, -4}, {-1, -3}, {-3, 5}, {7, 41}, {96, -1}, {T(1) << (width - 2), 1}}
	t.Run(fmt.Sprint("i", width), func(t *testing.T) {
		onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
			for p, row := range evaluate(t, target, dev, fmt.Sprint("i", width), formulas, pairs) {
				for i, got := range row {
					assert.Equal(t, formulas[i].want(pairs[p][0], pairs[p][1]), got, "%s of %v", formulas[i].text, pairs[p])
				}
			}
		})
	})
}

func TestBitOpsAgreeWithGo(t *testing.T) {
	checkBitOps[int8](t, 8)
	checkBitOps[int32](t, 32)
	checkBitOps[int64](t, 64)
}
