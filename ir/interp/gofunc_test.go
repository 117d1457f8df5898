package interp_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/arith"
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
