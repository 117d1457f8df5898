package interp_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

func machineFor(t testing.TB, text string, more ...interp.Meaning) *interp.Machine {
	return interp.New(running.Parse(t, text), semantics.All(), more...)
}

func identity(t *testing.T, typ string) *interp.Machine {
	return machineFor(t, fmt.Sprintf("func.func @f(%%x: %s) -> %[1]s { return %%x : %[1]s }", typ))
}

func kindOf(t *testing.T, err error) interp.Kind {
	t.Helper()
	var failure *interp.Error
	require.ErrorAs(t, err, &failure)
	return failure.Kind
}

func array[T any](data []T, sizes ...int64) interp.Array[T] {
	return interp.Array[T]{Sizes: sizes, Data: data}
}

func TestValuesPassFromGoAndBack(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(-1), 100)
	for _, c := range []struct {
		typ     string
		in, out any
	}{
		{"i1", true, true},
		{"i8", 255, int8(-1)},
		{"ui8", 255, uint8(255)},
		{"i24", -5, int32(-5)},
		{"i64", uint64(1 << 63), int64(-1 << 63)},
		{"index", int8(-3), -3},
		{"i128", huge, huge},
		{"f16", 0.1, float32(0.099975586)},
		{"f32", 1<<24 + 1, float32(1 << 24)},
		{"f64", float32(0.5), 0.5},
		{"complex<f32>", 1 + 2i, complex64(1 + 2i)},
		{"vector<2xf64>", []int{1, 2}, []float64{1, 2}},
		{"vector<[1]xi1>", []bool{true, false}, []bool{true, false}},
		{"tensor<?x2xi16>", []int{1, 2, 3, 4}, array([]int16{1, 2, 3, 4}, 2, 2)},
		{"tensor<*xf32>", array([]float32{1, 2}, 2, 1), array([]float32{1, 2}, 2, 1)},
		{"memref<0xf32>", []float32(nil), []float32{}},
		{"memref<?x?xindex>", array([]int{1, 2}, 1, 2), array([]int{1, 2}, 1, 2)},
		{"memref<2xf16>", []uint16{0x3c00, 0xc000}, []float32{1, -2}},
		{"memref<2xi4>", []uint8{15, 1}, []int8{-1, 1}},
		{"memref<1xcomplex<f64>>", []complex128{1i}, []complex128{1i}},
		{"memref<2xi32, strided<[2], offset: 1>>", []int32{0, 1, 2, 3}, []int32{1, 3}},
		{"memref<2x2xi8, strided<[?, 2], offset: ?>>", []int8{0, 1, 2, 3, 4, 5, 6}, array([]int8{0, 2, 4, 6}, 2, 2)},
	} {
		t.Run(c.typ, func(t *testing.T) {
			results, err := identity(t, c.typ).Call(t.Context(), "f", c.in)
			require.NoError(t, err)
			assert.Equal(t, []any{c.out}, results)
		})
	}
}

func TestAnArgumentThatDoesNotFitIsRefused(t *testing.T) {
	for _, c := range []struct {
		typ    string
		in     any
		reason string
	}{
		{"i8", 256, "256 is out of range"},
		{"si8", 128, "128 is out of range"},
		{"ui8", -1, "-1 is out of range"},
		{"i32", 1.5, "its Go type is float64"},
		{"i32", nil, "it is nil"},
		{"i128", (*big.Int)(nil), "it is nil"},
		{"f32", "one", "its Go type is string"},
		{"() -> ()", 1, "its Go type is int"},
		{"memref<2xf32>", 1.5, "its Go type is float64"},
		{"memref<2xf32>", []float64{1, 2}, "its Go type is []float64, where []float32 would do"},
		{"memref<2xf16>", []float32{1, 2}, "where []uint16 would do"},
		{"memref<1xvector<2xf32>>", []float32{1, 2}, "where [][2]float32 would do"},
		{"memref<?x2xi8, strided<[4, 1]>>", make([]int8, 8), "in this layout: pass an interp.Array"},
		{"memref<2xf32>", []int32{1, 2}, "its Go type is []int32"},
		{"memref<2xi4>", []int8{1, 2}, "its Go type is []int8"},
		{"memref<2xf32>", []float32{1}, "its length is 1, and must be 2"},
		{"memref<2xf32>", []float32{1, 2, 3}, "its length is 3, and must be 2"},
		{"memref<?x2xf32>", []float32{1, 2, 3}, "not a multiple of 2"},
		{"memref<?x?xf32>", []float32{1}, "pass an interp.Array"},
		{"memref<?x2xf32>", array([]float32{1}, 1, 1), "its sizes are [1, 1]"},
		{"memref<?x?xf32>", array([]float32{1}, -1, -1), "its sizes are [-1, -1]"},
		{"memref<?x?xf32>", array([]float32{}, 1<<32, 1<<32), "its length is 0"},
		{"memref<2xf32, strided<[-1]>>", []float32{1, 2}, "below the start"},
		{"memref<2xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>", []float32{1, 2}, "not strided"},
		{"tensor<2xi8>", []int{1}, "its length is 1, and must be 2"},
		{"tensor<2xi8>", []int{1, 300}, "of its element 1, 300 is out of range"},
	} {
		t.Run(c.typ, func(t *testing.T) {
			machine := machineFor(t, fmt.Sprintf("func.func @f(%%x: %s) { return }", c.typ))
			_, err := machine.Call(t.Context(), "f", c.in)
			assert.Equal(t, interp.Unsupported, kindOf(t, err))
			assert.ErrorContains(t, err, "in.mlir:1:1: error: 'func.func' op cannot take its argument #0")
			assert.ErrorContains(t, err, c.reason)
		})
	}
}

func TestACallThatDoesNotFitIsRefused(t *testing.T) {
	machine := identity(t, "i32")
	_, err := machine.Call(t.Context(), "g")
	assert.ErrorContains(t, err, "there is no function @g")
	_, err = machineFor(t, "func.func @scale() { return }").Call(t.Context(), "scal")
	assert.ErrorContains(t, err, "did you mean 'scale'?")
	_, err = machine.Call(t.Context(), "f", 1, 2)
	assert.ErrorContains(t, err, "takes 1 argument, but is given 2")
}

func TestAMemRefIsTheSliceItself(t *testing.T) {
	data := []float32{1, 2, 3}
	results, err := identity(t, "memref<?xf32>").Call(t.Context(), "f", data)
	require.NoError(t, err)
	assert.Same(t, &data[0], &results[0].([]float32)[0])
}

func TestSlicesThatOverlapAreOneAllocation(t *testing.T) {
	machine := machineFor(t, `
func.func @copy(%a: memref<2xi32>, %b: memref<2xi32>) {
  memref.copy %a, %b : memref<2xi32> to memref<2xi32>
  return
}
func.func @spoil(%a: memref<2xi32>, %b: memref<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p = ub.poison : i32
  memref.store %p, %a[%c0] : memref<2xi32>
  %x = memref.load %b[%c0] : memref<2xi32>
  memref.store %x, %b[%c1] : memref<2xi32>
  return %x : i32
}`)
	data := []int32{1, 2, 3, 4}
	_, err := machine.Call(t.Context(), "copy", data[:2], data[1:3])
	assert.ErrorContains(t, err, "copies between memrefs that overlap")

	results, err := machine.Call(t.Context(), "spoil", data[1:3], data[:2])
	require.NoError(t, err, "the poison is overwritten through the other slice")
	assert.Equal(t, []any{int32(1)}, results)

	_, err = machine.Call(t.Context(), "copy", data[:2], data[2:])
	require.NoError(t, err)
	assert.Equal(t, []int32{1, 1, 1, 1}, data)
}

func TestPoisonDoesNotReachGo(t *testing.T) {
	machine := machineFor(t, `
func.func @number() -> i32 {
  %p = ub.poison : i32
  return %p : i32
}
func.func @unwritten() -> memref<2xi32> {
  %m = memref.alloc() : memref<2xi32>
  return %m : memref<2xi32>
}
func.func @freed() -> memref<2xi32> {
  %m = memref.alloca() : memref<2xi32>
  return %m : memref<2xi32>
}
func.func @stored(%m: memref<i32>) {
  %p = ub.poison : i32
  memref.store %p, %m[] : memref<i32>
  return
}`)
	for name, reason := range map[string]string{
		"number":    "the poison comes from this 'ub.poison'",
		"unwritten": "never written",
		"freed":     "after it was freed",
	} {
		_, err := machine.Call(t.Context(), name)
		assert.Equal(t, interp.Undefined, kindOf(t, err))
		assert.ErrorContains(t, err, reason)
	}
	_, err := machine.Call(t.Context(), "stored", []int32{0})
	assert.ErrorContains(t, err, "cannot give its argument #0 of type 'memref<i32>' back to Go")
}

func TestGlobalsLastUntilReset(t *testing.T) {
	machine := machineFor(t, `
memref.global @count : memref<i32> = dense<0>
func.func @next() -> i32 {
  %one = arith.constant 1 : i32
  %m = memref.get_global @count : memref<i32>
  %old = memref.load %m[] : memref<i32>
  %new = arith.addi %old, %one : i32
  memref.store %new, %m[] : memref<i32>
  return %new : i32
}`)
	next := func() any {
		results, err := machine.Call(t.Context(), "next")
		require.NoError(t, err)
		return results[0]
	}
	assert.EqualValues(t, 1, next())
	assert.EqualValues(t, 2, next())
	machine.Reset()
	assert.EqualValues(t, 1, next())
}
