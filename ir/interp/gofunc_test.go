package interp_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/ir/interp"
)

const fillsAColumn = `
func.func private @fill(memref<?xi32, strided<[?], offset: ?>>, i32)
func.func @f(%x: i32) -> memref<2x2xi32> {
  %m = memref.alloc() : memref<2x2xi32>
  %row = memref.subview %m[0, 0] [1, 2] [1, 1] : memref<2x2xi32> to memref<2xi32, strided<[1]>>
  %column = memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x2xi32> to memref<2xi32, strided<[2], offset: 1>>
  %a = memref.cast %row : memref<2xi32, strided<[1]>> to memref<?xi32, strided<[?], offset: ?>>
  %b = memref.cast %column : memref<2xi32, strided<[2], offset: 1>> to memref<?xi32, strided<[?], offset: ?>>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  call @fill(%a, %x) : (memref<?xi32, strided<[?], offset: ?>>, i32) -> ()
  call @fill(%b, %x) : (memref<?xi32, strided<[?], offset: ?>>, i32) -> ()
  memref.store %x, %m[%c1, %c0] : memref<2x2xi32>
  return %m : memref<2x2xi32>
}`

func TestABoundFunctionWritesThroughAnyView(t *testing.T) {
	fill := interp.Bind("fill", func(out []int32, x int32) {
		for i := range out {
			out[i] = 10*out[i] + x + int32(i)
		}
	})
	results, err := machineFor(t, fillsAColumn, fill).Call(t.Context(), "f", 1)
	require.NoError(t, err)
	assert.Equal(t, []any{array([]int32{1, 21, 1, 2}, 2, 2)}, results)
}

func TestABoundFunctionThatGoesWrongEndsTheRunAtItsCall(t *testing.T) {
	full := errors.New("the disk is full")
	var machine *interp.Machine
	for _, c := range []struct {
		fn     any
		kind   interp.Kind
		reason string
	}{
		{func([]int32, int32) error { return full }, interp.Interrupted, "the disk is full"},
		{func([]int32, int32) { panic("oops") }, interp.Panicked, "panics while it is run: oops"},
		{func([]int32) {}, interp.Unsupported, "a func([]int32), does not fit"},
		{func([]float32, int32) {}, interp.Unsupported, "its Go type is []float32"},
		{func([]int32, int8) {}, interp.Unsupported, "300 is out of the range of int8"},
		{func(f *interp.Frame, _ ...interp.Value) { f.Fail(interp.Aborted, "gives up") }, interp.Aborted, "gives up"},
		{func([]int32, int32) error {
			_, err := machine.Call(t.Context(), "f", 1)
			return err
		}, interp.Interrupted, "its machine is running already"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			machine = machineFor(t, fillsAColumn, interp.Bind("fill", c.fn))
			_, err := machine.Call(t.Context(), "f", 300)
			assert.Equal(t, c.kind, kindOf(t, err))
			assert.ErrorContains(t, err, "in.mlir:11:3: error: 'func.call' op")
			assert.ErrorContains(t, err, c.reason)
			assert.Equal(t, c.reason == full.Error(), errors.Is(err, full))
		})
	}
}

func TestAnUnboundFunctionIsNamed(t *testing.T) {
	_, err := machineFor(t, fillsAColumn).Call(t.Context(), "f", 1)
	assert.Equal(t, interp.Unsupported, kindOf(t, err))
	assert.ErrorContains(t, err, "@fill")
}

func TestWhatIsNotAFunctionOfAnOpIsAMistakeOfTheProgrammer(t *testing.T) {
	assert.PanicsWithValue(t, "interp.Bind: int is not a function", func() { interp.Bind("f", 1) })
	assert.PanicsWithValue(t, "interp.Define: func(int) does not take an op", func() { interp.Define(func(int) {}) })
}

// text runs the function f, which has no arguments, and returns its one result as text.
func text(t *testing.T, body, typ string, meanings ...interp.Meaning) (result string, err error) {
	module, function := moduleOf(t, fmt.Sprintf("func.func @f() -> %s {\n%s\nreturn %%r : %[1]s\n}", typ, body))
	err = interp.New(module, library, meanings...).Do(t.Context(), func(f *interp.Frame) {
		result = f.Call(function.Op)[0].Text(function.Signature().Results()[0])
	})
	return result, err
}

func TestADefinedMeaningReplacesAnEarlierOne(t *testing.T) {
	digits := interp.Define(func(_ arith.AddIOp, a, b int) int { return 10*a + b })
	for _, c := range []struct{ typ, operands, want string }{
		{"i32", "%a = arith.constant 1 : i32 \n %b = arith.constant 2 : i32", "12"},
		{"i32", "%a = arith.constant 1 : i32 \n %b = ub.poison : i32", "poison"},
		{"vector<2xi8>", `
			%a = arith.constant dense<[1, 2]> : vector<2xi8>
			%p = ub.poison : i8
			%b = vector.insert %p, %a[0] : i8 into vector<2xi8>`, "[poison, 22]"},
	} {
		got, err := text(t, c.operands+"\n%r = arith.addi %a, %b : "+c.typ, c.typ, digits)
		require.NoError(t, err)
		assert.Equal(t, c.want, got)
	}
}

func TestADefinedMeaningTakesAnyNumberOfOperands(t *testing.T) {
	backwards := interp.Define(func(_ tensor.FromElementsOp, x ...float64) interp.Array[float64] {
		return array([]float64{x[1], x[0]}, 1, 2)
	})
	got, err := text(t, `
		%a = arith.constant 1.5 : f32
		%b = arith.constant 2.5 : f32
		%r = tensor.from_elements %a, %b : tensor<1x2xf32>`, "tensor<1x2xf32>", backwards)
	require.NoError(t, err)
	assert.Equal(t, "[[2.5, 1.5]]", got)
}

func TestADefinedMeaningMustGiveWhatItsOpStates(t *testing.T) {
	tooLong := interp.Define(func(tensor.EmptyOp) []float64 { return make([]float64, 3) })
	_, err := text(t, "%r = tensor.empty() : tensor<2xf32>", "tensor<2xf32>", tooLong)
	assert.ErrorContains(t, err, "cannot take its result #0 from Go as 'tensor<2xf32>': its length is 3")
}

func TestAnOpMayBeDefinedForEachOfItsTypes(t *testing.T) {
	meanings := []interp.Meaning{
		interp.Define(func(_ arith.SelectOp, _ bool, _, _ int32) int32 { return 32 }),
		interp.Define(func(_ arith.SelectOp, _ bool, _, _ int64) int64 { return 64 }),
		interp.Define(func(_ arith.SelectOp, _ bool, _, _ float64) float64 { return 0.5 }),
		interp.Define(func(_ arith.SelectOp, _ bool, _, _ []float32) []float32 { return []float32{1, 2} }),
	}
	for _, c := range []struct{ typ, operand, want string }{
		{"i32", "0", "32"},
		{"i64", "0", "64"},
		{"i16", "0", "64"},
		{"f32", "0.0", "0.5"},
		{"vector<2xi32>", "dense<0>", "[32, 32]"},
		{"vector<2xf32>", "dense<0.0>", "[1, 2]"},
	} {
		got, err := text(t, fmt.Sprintf(`
			%%c = arith.constant true
			%%x = arith.constant %s : %s
			%%r = arith.select %%c, %%x, %%x : %[2]s`, c.operand, c.typ), c.typ, meanings...)
		require.NoError(t, err, c.typ)
		assert.Equal(t, c.want, got, c.typ)
	}
}

func TestAVariadicGroupIsASlice(t *testing.T) {
	const body = `
		%a = arith.constant 2 : index
		%b = arith.constant 3 : index
		%t = arith.constant dense<0> : tensor<9x9xindex>
		%s = tensor.extract_slice %t[%a, %b] [1, 1] [%b, 1] : tensor<9x9xindex> to tensor<1x1xindex>
		%m = memref.alloca() : memref<4x5xf32>
		%base, %offset, %size:2, %stride:2 = memref.extract_strided_metadata %m
			: memref<4x5xf32> -> memref<f32>, index, index, index, index, index
		%x = tensor.extract %s[%offset, %offset] : tensor<1x1xindex>
		%r = tensor.from_elements %x, %size#1, %stride#0 : tensor<3xindex>`
	slice := interp.Define(func(_ tensor.ExtractSliceOp, _, offsets, sizes []int, strides ...int) []int {
		return []int{1000*offsets[0] + 100*offsets[1] + 10*len(sizes) + strides[0]}
	})
	metadata := func(strides ...int) interp.Meaning {
		return interp.Define(func(memref.ExtractStridedMetadataOp, *interp.MemRef) ([]float32, int, []int, []int) {
			return []float32{0}, 0, []int{6, 7}, strides
		})
	}
	got, err := text(t, body, "tensor<3xindex>", slice, metadata(8, 9))
	require.NoError(t, err)
	assert.Equal(t, "[2303, 7, 8]", got)

	_, err = text(t, body, "tensor<3xindex>", slice, metadata(8))
	assert.ErrorContains(t, err, "has 2 of its results in 'strides', but its Go function gives 1")
}

func TestASliceOfNumbersIsStillTheOnlyTensorOfAGroup(t *testing.T) {
	reversed := interp.Define(func(_ funcs.CallOp, x []int) []int { return []int{x[1], x[0]} })
	machine := machineFor(t, `
func.func @f(%x: tensor<2xi8>) -> tensor<2xi8> {
  %r = call @f(%x) : (tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}`, reversed)
	results, err := machine.Call(t.Context(), "f", []int{1, 2})
	require.NoError(t, err)
	assert.Equal(t, []any{[]int8{2, 1}}, results)
}

func TestATensorThatIsAllPoisonPassesThroughADefinedMeaning(t *testing.T) {
	add := interp.Define(func(_ arith.AddIOp, a, b int) int { return a + b })
	got, err := text(t, "%p = ub.poison : tensor<?xi8>\n%r = arith.addi %p, %p : tensor<?xi8>", "tensor<?xi8>", add)
	require.NoError(t, err)
	assert.Equal(t, "poison", got)
}

func TestALongOpCanBeCancelled(t *testing.T) {
	const size = 100_000
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	machine := machineFor(t, fmt.Sprintf(`func.func @f(%%x: tensor<%dxi8>) {
  %%r = arith.addi %%x, %%x : tensor<%[1]dxi8>
  return
}`, size), interp.Define(func(_ arith.AddIOp, a, _ int) int {
		cancel()
		calls++
		return a
	}))
	_, err := machine.Call(ctx, "f", make([]int, size))
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, calls, size/4)
}

func TestASliceThatGoIsLentCausesNoRace(t *testing.T) {
	machine := machineFor(t, `
func.func private @get(memref<2xi32>, index) -> i32
func.func @f(%m: memref<2xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%t, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {
    %x = func.call @get(%m, %t) : (memref<2xi32>, index) -> i32
    memref.store %x, %m[%t] : memref<2xi32>
    gpu.terminator
  }
  return
}`, interp.Bind("get", func(m []int32, i int) int32 { return m[i] + 1 }))
	data := []int32{1, 2}
	_, err := machine.Call(t.Context(), "f", data)
	require.NoError(t, err)
	assert.Equal(t, []int32{2, 3}, data)
}
