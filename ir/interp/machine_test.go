package interp_test

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

var library = semantics.All()

// moduleOf returns a module, and its first function.
func moduleOf(t *testing.T, text string) (*ir.Op, funcs.FuncOp) {
	module := running.Parse(t, text)
	function, ok := ir.As[funcs.FuncOp](module.Region(0).Entry().First())
	require.True(t, ok)
	return module, function
}

func TestAnErrorShowsTheValuesAndTheCalls(t *testing.T) {
	machine := machineFor(t, `func.func @main(%m: memref<?xi32>, %n: index) {
  call @descend(%m, %n) : (memref<?xi32>, index) -> ()
  return
}
func.func @descend(%m: memref<?xi32>, %i: index) {
  %x = memref.load %m[%i] : memref<?xi32>
  %one = arith.constant 1 : index
  %next = arith.subi %i, %one : index
  call @descend(%m, %next) : (memref<?xi32>, index) -> ()
  return
}`)
	_, err := machine.Call(t.Context(), "main", make([]int32, 3), 2)
	assert.Equal(t, interp.Undefined, kindOf(t, err))
	assert.EqualError(t, err, `in.mlir:6:8: error: 'memref.load' op is out of bounds: `+
		`its indices are [-1], and the sizes are [3]
in.mlir:6:8: note: its operands are a memref of sizes [3], -1
in.mlir:9:3: note: called from here, 3 times over
in.mlir:2:3: note: called from here`)
	assert.Len(t, ir.Errors(err)[0].Notes, 3)
}

const greedy = `
func.func @recurse() {
  call @again() : () -> ()
  return
}
func.func @again() {
  scf.execute_region { func.call @recurse() : () -> () scf.yield }
  return
}
func.func @spin() {
  cf.br ^loop
^loop:
  cf.br ^loop
}
func.func @talk() {
  cf.br ^loop
^loop:
  vector.print str "again"
  cf.br ^loop
}
func.func @keep(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %list = memref.alloc(%n) : memref<?xmemref<1000xi8>>
  scf.for %i = %c0 to %n step %c1 {
    %m = memref.alloc() : memref<1000xi8>
    memref.store %m, %list[%i] : memref<?xmemref<1000xi8>>
  }
  return
}
func.func @forget(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %m = memref.alloc() : memref<1000xi8>
    %t = tensor.splat %i : tensor<100xindex>
  }
  return
}
func.func @hoard(%n: index) {
  %t = tensor.splat %n : tensor<1000xindex>
  call @hoard(%n) : (index) -> ()
  return
}
func.func @copy() {
  %m = memref.alloc() : memref<1xi8>
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [1000000000], strides: [0]
    : memref<1xi8> to memref<1000000000xi8, strided<[0]>>
  memref.copy %v, %v : memref<1000000000xi8, strided<[0]>> to memref<1000000000xi8, strided<[0]>>
  return
}
func.func @memrefRank(%n: index) {
  %m = memref.alloc() : memref<i8>
  %shape = memref.alloc(%n) : memref<?xindex>
  %r = memref.reshape %m(%shape) : (memref<i8>, memref<?xindex>) -> memref<*xi8>
  return
}
func.func @tensorRank(%n: index) {
  %t = tensor.empty() : tensor<i8>
  %shape = tensor.empty(%n) : tensor<?xindex>
  %r = tensor.reshape %t(%shape) : (tensor<i8>, tensor<?xindex>) -> tensor<*xi8>
  return
}
func.func @constant() {
  %t = arith.constant dense<1> : tensor<1073741824x1073741824xi8>
  return
}`

func TestEachLimitEndsARun(t *testing.T) {
	for _, c := range []struct {
		function string
		args     []any
		limits   interp.Limits
		reason   string
	}{
		{"recurse", nil, interp.Limits{}, "the limit of 10000 nested calls"},
		{"recurse", nil, interp.Limits{Depth: 5}, "the limit of 5 nested calls"},
		{"recurse", nil, interp.Limits{Depth: math.MaxInt}, "nested calls and regions"},
		{"spin", nil, interp.Limits{Steps: 100_000}, "the limit of 100000 steps"},
		{"keep", []any{1000}, interp.Limits{Memory: 1 << 20}, "the limit of 1048576 bytes"},
		{"hoard", []any{1}, interp.Limits{Memory: 1 << 20}, "the limit of 1048576 bytes"},
		{"copy", nil, interp.Limits{Steps: 1_000_000}, "the limit of 2147483648 bytes"},
		{"memrefRank", []any{1025}, interp.Limits{}, "the limit of 1024 dimensions"},
		{"tensorRank", []any{1025}, interp.Limits{}, "the limit of 1024 dimensions"},
		{"constant", nil, interp.Limits{}, "the limit of 2147483648 bytes"},
	} {
		t.Run(c.function, func(t *testing.T) {
			machine := machineFor(t, greedy)
			machine.Limits = c.limits
			_, err := machine.Call(t.Context(), c.function, c.args...)
			assert.Equal(t, interp.PastLimit, kindOf(t, err))
			assert.ErrorContains(t, err, c.reason)
			assert.Less(t, strings.Count(err.Error(), "\n"), 20)

			_, err = machine.Call(t.Context(), "forget", 1)
			assert.NoError(t, err, "the machine can be used again")
		})
	}
}

func TestMemoryThatCannotBeReachedDoesNotCount(t *testing.T) {
	machine := machineFor(t, greedy)
	machine.Limits.Memory = 1 << 16
	_, err := machine.Call(t.Context(), "forget", 10_000)
	assert.NoError(t, err)
}

type writerFunc func() error

func (w writerFunc) Write(text []byte) (int, error) { return len(text), w() }

func TestAContextEndsARun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	machine := machineFor(t, greedy)
	machine.Stdout = writerFunc(func() error {
		cancel()
		return nil
	})
	_, err := machine.Call(ctx, "talk")
	assert.Equal(t, interp.Interrupted, kindOf(t, err))
	assert.ErrorIs(t, err, context.Canceled)
}

// impatient is a context that is cancelled once it has been asked some times.
type impatient struct {
	context.Context
	questions int
}

func (c *impatient) Err() error {
	c.questions--
	if c.questions < 0 {
		return context.Canceled
	}
	return nil
}

func TestAContextEndsARunInsideACostlyOp(t *testing.T) {
	machine := machineFor(t, `func.func @f() {
  %x = arith.constant dense<0.5> : tensor<100xf128>
  %y = math.exp %x : tensor<100xf128>
  return
}`)
	_, err := machine.Call(&impatient{context.Background(), 5}, "f")
	assert.ErrorContains(t, err, "'math.exp' op is stopped")
}

func TestOutputThatCannotBeWrittenEndsARun(t *testing.T) {
	machine := machineFor(t, greedy)
	machine.Stdout = writerFunc(func() error { return io.ErrClosedPipe })
	_, err := machine.Call(t.Context(), "talk")
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func TestAnOpWithNoMeaningFailsOnlyWhenItIsReached(t *testing.T) {
	loose := ir.NewContext(dialects.All()...)
	loose.AllowUnregistered = true
	module, err := loose.Parse("in.mlir", `func.func @f(%which: index, %x: i32) {
  scf.index_switch %which
  case 1 { "other.op"() : () -> () scf.yield }
  case 2 { %y = spirv.IAdd %x, %x : i32 scf.yield }
  default { scf.yield }
  return
}`)
	require.NoError(t, err)
	machine := interp.New(module, library)
	_, err = machine.Call(t.Context(), "f", 0, 0)
	assert.NoError(t, err)
	_, err = machine.Call(t.Context(), "f", 1, 0)
	assert.ErrorContains(t, err, "'other.op' op is not registered")
	_, err = machine.Call(t.Context(), "f", 2, 0)
	assert.ErrorContains(t, err, "'spirv.IAdd' op has no meaning")
}

func TestAnUnrealizedCastRunsIfItChangesNoValue(t *testing.T) {
	const cast = "%x = arith.constant dense<-1> : vector<2xindex>\n" +
		"%r = builtin.unrealized_conversion_cast %x : vector<2xindex> to "
	got, err := text(t, cast+"vector<2xsi64>", "vector<2xsi64>")
	require.NoError(t, err)
	assert.Equal(t, "[-1, -1]", got)
	for _, other := range []string{"vector<2xi32>", "vector<2xf64>", "vector<[2]xi64>", "i64", "memref<2xindex>"} {
		_, err := text(t, cast+other, other)
		assert.ErrorContains(t, err, "has no meaning for the type")
	}
}

func TestACallOfTheWrongTypeIsRefused(t *testing.T) {
	module, function := moduleOf(t, `
func.func @f() -> i32 {
  %r = call @g() : () -> i32
  return %r : i32
}
func.func private @g() -> i32`)
	for call := range ir.All[funcs.CallOp](function.Op) {
		call.Op.Result(0).SetType(ir.F32) // As a call op that has no verifier allows.
	}
	_, err := interp.New(module, library).Call(t.Context(), "f")
	assert.ErrorContains(t, err, "calls @g as '() -> f32', but its type is '() -> i32'")
}

func TestAKindPrintsAsItsName(t *testing.T) {
	assert.Equal(t, "PastLimit", interp.PastLimit.String())
	assert.Equal(t, "Kind(0)", interp.Kind(0).String())
}

func TestMachinesMayShareAModule(t *testing.T) {
	module := running.Parse(t, greedy)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			_, err := interp.New(module, library).Call(t.Context(), "keep", 10)
			assert.NoError(t, err)
		})
	}
	group.Wait()
}

// FuzzRun runs each function of a valid module that takes only integers. It may fail, but not by a panic.
func FuzzRun(f *testing.F) {
	f.Add(greedy, int64(3))
	for _, text := range running.Examples(f) {
		f.Add(text, int64(1))
	}
	known := ir.NewContext(dialects.All()...)
	f.Fuzz(func(t *testing.T, text string, n int64) {
		module, err := known.Parse("in.mlir", text)
		if err != nil {
			return
		}
		machine := interp.New(module, library)
		machine.Limits, machine.Stdout = interp.Limits{Steps: 20_000, Memory: 1 << 22}, io.Discard
		for function := range ir.All[funcs.FuncOp](module) {
			var args []any
			for range function.Signature().Inputs() {
				args = append(args, n)
			}
			_, err := machine.Call(t.Context(), function.SymName(), args...)
			if failure, ok := errors.AsType[*interp.Error](err); ok {
				require.NotEqual(t, interp.Panicked, failure.Kind, "%v", err)
			}
		}
	})
}
