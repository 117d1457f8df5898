package vulkan_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/vulkan"
)

var layouts = []tospirv.Target{{}, packed}

func TestSlicesOfAnyLength(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		for _, target := range layouts {
			k := load(t, d, "scale", target)
			for _, n := range []int{1, 0, 65, 100_000, 3} {
				x, want := counting[float32](n+1), counting[float32](n+1)
				for i := range n {
					want[i] *= 2.5
				}
				require.NoError(t, k.Run(t.Context(), k.GridFor(n+64), x[:n], 2.5))
				require.Equal(t, want, x)
			}
		}
	})
}

func TestTheFirstSizeComesFromWhatIsBound(t *testing.T) {
	d := open(t)
	for _, target := range layouts {
		k := load(t, d, "rows", target)
		for want, rows := range []any{
			[]int32(nil), vulkan.Shaped(upload(t, d, counting[int32](99)...), 1, 3), make([][3]int32, 2),
			make([]uint32, 9), vulkan.Shaped(make([]int32, 99), 4, 3),
		} {
			got := int32(-1)
			require.NoError(t, k.Run(t.Context(), one, rows, &got))
			assert.EqualValues(t, want, got)
		}
		got := int32(-1)
		require.NoError(t, k.Run(t.Context(), one, upload[int32](t, d), &got))
		assert.Zero(t, got)
	}
}

func TestNumbersOfEachType(t *testing.T) {
	d := open(t)
	for _, target := range append(layouts, tospirv.Target{PackArguments: true, Index64: true}) {
		flags, bytes, longs, double, pairs := []bool{false}, []int8{1, 2, 3}, []int64{0, 0}, 0.0, []complex64{0}
		require.NoError(t, load(t, d, "numbers", target).Run(t.Context(), one,
			true, -5, uint64(1<<63), math.Pi, -7, [2]any{1, 0.1}, flags, bytes, longs, &double, pairs))
		assert.Equal(t, []any{[]bool{true}, []int8{1, -5, 3}, []int64{math.MinInt64, -7}, math.Pi, []complex64{1 + 0.1i}},
			[]any{flags, bytes, longs, double, pairs})
	}
}

func TestHalves(t *testing.T) {
	d := open(t)
	for _, target := range layouts {
		target.Capabilities = []spirv.Capability{spirv.CapabilityFloat16, spirv.CapabilityStorageBuffer16BitAccess}
		k, out := load(t, d, "half", target), []uint16{0, 9}
		require.NoError(t, k.Run(t.Context(), one, -1.5, out))
		assert.Equal(t, []uint16{0xbe00, 9}, out)
		assert.ErrorContains(t, k.Run(t.Context(), one, 1e5, out), "100000 is too large for f16")
	}
}

func TestViews(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k, numbers := load(t, d, "copy", tospirv.Target{}), counting[int32](12)
		for _, data := range []any{numbers, upload(t, d, numbers...)} {
			for _, tc := range []struct {
				offset  int
				strides []int
				want    []int32
			}{
				{0, nil, []int32{0, 1, 2, 3, 4, 5}},
				{5, []int{4, 1}, []int32{5, 6, 7, 9, 10, 11}},
				{0, []int{1, 4}, []int32{0, 4, 8, 1, 5, 9}},
				{11, []int{0, -2}, []int32{11, 9, 7, 11, 9, 7}},
			} {
				in, out := vulkan.View{Data: data, Offset: tc.offset, Sizes: []int{2, 3}, Strides: tc.strides}, make([]int32, 6)
				require.NoError(t, k.Run(t.Context(), vulkan.Grid{2, 3}, in, vulkan.Shaped(out, 2, 3)))
				assert.Equal(t, tc.want, out)
			}
		}
		require.NoError(t, load(t, d, "column", packed).Run(t.Context(), vulkan.Grid{2}, numbers[:5]))
		assert.Equal(t, []int32{0, 7, 2, 3, 7, 5}, numbers[:6])
	})
}

func TestOverlappingSlices(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		chain, add := load(t, d, "chain", packed), load(t, d, "add", packed)
		x := counting[int32](4)
		require.NoError(t, chain.Run(t.Context(), one, x, x))
		assert.Equal(t, []int32{2, 4, 6, 8}, x, "the kernel sees its own stores through the other argument")
		b := upload(t, d, counting[int32](4)...)
		require.NoError(t, chain.Run(t.Context(), one, b, b))
		assert.Equal(t, x, contents(t, b))

		x = counting[int32](200)
		require.NoError(t, add.Run(t.Context(), vulkan.Grid{2}, x[:100], x[128:], x[64:130]))
		assert.Equal(t, []int32{63, 128, 130, 66}, x[63:67])

		x, out := counting[int32](4), make([]int32, 3)
		require.NoError(t, add.Run(t.Context(), vulkan.Grid{3}, x[:3], x[1:], out), "what is only read may lie anywhere")
		assert.Equal(t, []int32{1, 3, 5}, out)
		require.NoError(t, add.Run(t.Context(), one, x[1:2], x[2:3], x[3:]), "neighbours do not overlap")
		require.NoError(t, add.Run(t.Context(), one, x[3:], x[2:3], x[:1]))
		assert.Equal(t, []int32{5, 1, 2, 3}, x)

		err := add.Run(t.Context(), one, x[1:], out, x[:3])
		assert.ErrorIs(t, err, vulkan.ErrUnsupported)
		assert.ErrorContains(t, err, "arguments 2 and 0 overlap and start 4 bytes apart")
	})
}

func TestAddresses(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		for _, target := range layouts {
			target.Capabilities = []spirv.Capability{spirv.CapabilityPhysicalStorageBufferAddresses}
			k, x, b := load(t, d, "address", target), []int32{1, 2}, upload[int32](t, d, 3, 4)
			require.NoError(t, k.Run(t.Context(), vulkan.Grid{2}, x))
			require.NoError(t, k.Run(t.Context(), vulkan.Grid{2}, b))
			assert.Equal(t, []int32{2, 4, 6, 8}, append(x, contents(t, b)...))
		}
	})
}

func TestKernelsThatUseNothing(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		for _, target := range layouts {
			for name, arguments := range map[string][]any{"nothing": nil, "ignore": {make([]float32, 4), 1}} {
				k, err := d.Load(compile(t, "nothing", target), name)
				require.NoError(t, err)
				assert.NoError(t, k.Run(t.Context(), one, arguments...))
			}
		}
	})
}

func TestAnEmptyGridRunsNothing(t *testing.T) {
	k, x := load(t, open(t), "scale", packed), []float32{1}
	for _, grid := range []vulkan.Grid{k.GridFor(0), {1, 0}, {1, 1, 0}} {
		require.NoError(t, k.Run(t.Context(), grid, x, 2))
	}
	assert.Equal(t, []float32{1}, x)
	assert.Equal(t, vulkan.Grid{2, 3}, k.GridFor(65, 3))
	assert.Equal(t, one, k.GridFor(64))
}

func TestBuffersStayBetweenLaunches(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k, a := load(t, d, "add", packed), upload[int32](t, d, 1, 2)
		b, err := vulkan.NewBuffer[int32](t.Context(), d, 2)
		require.NoError(t, err)
		for range 10 {
			require.NoError(t, k.Run(t.Context(), vulkan.Grid{2}, a, b, b))
			a, b = b, a
		}
		assert.Equal(t, []int32{89, 178}, contents(t, a))
		require.NoError(t, a.Write(t.Context(), 1, []int32{1000}))
		out := make([]int32, 2)
		require.NoError(t, k.Run(t.Context(), vulkan.Grid{2}, a, b, out))
		assert.Equal(t, []int32{144, 1110}, out)
	})
}

func TestBuffersAreReadAndWrittenInParts(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		want := counting[int32](5 << 20) // This takes two chunks.
		large := upload(t, d, want...)
		assert.True(t, slices.Equal(want, contents(t, large)))
		large.Close()

		zeros, err := vulkan.NewBuffer[byte](t.Context(), d, 7)
		require.NoError(t, err)
		require.NoError(t, zeros.Write(t.Context(), 3, []byte{1, 2, 3}))
		require.NoError(t, zeros.Write(t.Context(), 7, nil))
		part := make([]byte, 5)
		require.NoError(t, zeros.Read(t.Context(), 1, part))
		assert.Equal(t, []byte{0, 0, 1, 2, 3}, part)
		for _, start := range []int{-1, 3, math.MaxInt} {
			assert.ErrorIs(t, zeros.Read(t.Context(), start, part), vulkan.ErrArgument)
			assert.ErrorIs(t, zeros.Write(t.Context(), start, part), vulkan.ErrArgument)
		}
	})
}

func TestGoroutinesShareAKernel(t *testing.T) {
	inEachMemory(t, func(t *testing.T, d *vulkan.Device) {
		k, spv := load(t, d, "scale", packed), compile(t, "scale", packed)
		var all sync.WaitGroup
		for g := range 8 {
			all.Go(func() {
				own, err := d.Load(spv, "")
				if !assert.NoError(t, err) {
					return
				}
				defer own.Close()
				x := slices.Repeat([]float32{float32(g)}, 10_000*g+1)
				for range 5 {
					assert.NoError(t, k.Run(t.Context(), k.GridFor(len(x)), x, 4))
					assert.NoError(t, own.Run(t.Context(), k.GridFor(len(x)), x, 0.5))
				}
				assert.Equal(t, []float32{float32(32 * g)}, slices.Compact(x))
			})
		}
		all.Wait()
	})
}

func TestWrongArguments(t *testing.T) {
	d := open(t)
	floats, ints := make([]float32, 4), make([]int32, 6)
	out := vulkan.Shaped(ints, 2, 3)
	view := func(offset int, sizes []int, strides ...int) vulkan.View {
		return vulkan.View{Data: ints, Offset: offset, Sizes: sizes, Strides: strides}
	}
	numbers := func(at int, wrong any) []any {
		all := []any{true, 1, 1, 1, 1, []int{1, 2}, []bool{true}, []int8{1, 2, 3}, []int64{1, 2}, new(1.0), floats[:2]}
		all[at] = wrong
		return all
	}
	for kernel, cases := range map[string]map[string][]any{
		"scale": {
			"kernel scale: it takes 2 arguments (memref<?xf32>; f32), and got 1":            {floats},
			"argument 0 (memref<?xf32>): elements of float64 do not match the kernel's f32": {[]float64{1}, 1},

			"elements of int32 do not match":      {upload[int32](t, d, 1), 1},
			"elements of uint8 do not match":      {[]byte{0, 0, 0, 0}, 1},
			"a device cannot hold []float32":      {[][]float32{floats}, 1},
			"a device cannot hold struct {}":      {[]struct{}{{}}, 1},
			"a Buffer or a View, and not float64": {1.0, 1},
			"a Buffer or a View, and not <nil>":   {nil, 1},
			"and not *float32":                    {(*float32)(nil), 1},
			"[]float32 is not a number":           {floats, floats},
			"nil is not a number":                 {floats, nil},
			"1e+39 is too large for f32":          {floats, 1e39},
			"belongs to another Device":           {upload[float32](t, open(t), 1), 1},
			"did not come from NewBuffer":         {new(vulkan.Buffer[float32]), 1},
			"NewBuffer or Upload":                 {(*vulkan.Buffer[float32])(nil), 1},
		},
		"chain": {
			"it has 6 elements, and 4 are needed":           {ints, ints[:4]},
			"it has 3 elements, and 4 are needed":           {ints[:4], ints[:3]},
			"the view's size 0 is 3, and the memref's is 4": {view(0, []int{3}), ints[:4]},
			"the view's offset is 1, and the memref's is 0": {view(1, []int{4}), ints[:4]},
		},
		"rows":   {"it has 4 elements, which is not a multiple of 3": {ints[:4], ints[:1]}},
		"column": {"it reaches from element 1 to 4, and its data has 4": {ints[:4]}},
		"copy": {
			"pass vulkan.Shaped":                              {ints, out},
			"the view has 1 sizes, and the memref has 2":      {view(0, []int{6}), out},
			"negative size":                                   {view(0, []int{-1, 1}), out},
			"2 sizes and 1 strides":                           {view(0, []int{1, 1}, 1), out},
			"from element 1 to 6, and its data has 6":         {view(1, []int{2, 3}), out},
			"from element -1 to 0":                            {view(0, []int{1, 2}, 1, -1), out},
			"from element 0 to":                               {view(0, []int{math.MaxInt, 3}, math.MaxInt, 1), out},
			"does not fit in the kernel's index of 32 bits":   {view(0, []int{1 << 31, 1}, 0, 0), out},
			"the view's stride 0 is 1, and the memref's is 3": {out, view(0, []int{2, 3}, 1, 2)},
		},
		"numbers": {
			"2 does not fit in 1 bits":                numbers(0, 2),
			"256 does not fit in 8 bits":              numbers(1, 256),
			"-129 does not fit in 8 bits":             numbers(1, -129),
			"float64 is not an integer":               numbers(2, 1.0),
			"4294967296 does not fit in 32 bits":      numbers(4, uint64(1<<32)),
			"[3]int is not an array of 2":             numbers(5, [3]int{}),
			"element 1: string is not a number":       numbers(5, []any{1, "2"}),
			"it has 12 bytes, and an element takes 8": numbers(10, floats[:3]),
		},
	} {
		k := load(t, d, kernel, packed)
		for want, arguments := range cases {
			err := k.Run(t.Context(), one, arguments...)
			assert.ErrorIs(t, err, vulkan.ErrArgument, want)
			assert.ErrorContains(t, err, want)
		}
	}
	k := load(t, d, "scale", packed)
	for _, grid := range []vulkan.Grid{nil, {1, 1, 1, 1}, {1, -1}, k.GridFor(-1)} {
		assert.ErrorIs(t, k.Run(t.Context(), grid, floats, 1), vulkan.ErrArgument)
	}
	_, err := vulkan.NewBuffer[*int](t.Context(), d, 1)
	assert.ErrorIs(t, err, vulkan.ErrArgument)
	_, err = vulkan.NewBuffer[int](t.Context(), d, -1)
	assert.ErrorIs(t, err, vulkan.ErrArgument)
	_, err = d.Load(compile(t, "nothing", packed), "")
	assert.ErrorContains(t, err, `the module has no kernel "", only "nothing", "ignore"`)
	for _, damaged := range [][]byte{nil, []byte("text"), compile(t, "scale", packed)[:200]} {
		_, err = d.Load(damaged, "")
		assert.Error(t, err)
	}
}

// BenchmarkLaunch measures the fixed cost of a launch.
func BenchmarkLaunch(b *testing.B) {
	d := device.Open(b)
	k := load(b, d, "scale", packed)
	for name, x := range map[string]any{"slice": make([]float32, 64), "buffer": upload(b, d, make([]float32, 64)...)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := k.Run(b.Context(), one, x, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
