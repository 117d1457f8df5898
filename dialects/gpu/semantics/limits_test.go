package semantics_test

import (
	"context"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

func TestAFailedLaunchLeavesNothingBehind(t *testing.T) {
	const huge = 1 << 60
	small := interp.Limits{Steps: 1_000_000, Memory: 4 << 20}
	for name, c := range map[string]struct {
		kernelCase
		kind    interp.Kind
		message string
	}{
		"a huge grid":  {kernelCase{blocks: huge, threads: 2, body: barrier}, interp.PastLimit, "steps"},
		"a huge block": {kernelCase{blocks: 2, threads: huge, body: "\n"}, interp.PastLimit, "steps"},
		"a huge block that waits": {
			kernelCase{blocks: 1, threads: huge, body: barrier}, interp.PastLimit, "bytes of memory",
		},
		"a wait that never ends": {kernelCase{blocks: 1, threads: 2, body: `
			cf.br ^again
			^again:
			  %n = memref.atomic_rmw addi %i0, %flag[] : (i32, memref<i32>) -> i32
			  cf.br ^again
			^never:`}, interp.PastLimit, "steps"},
		"a cancellation": {kernelCase{blocks: huge, threads: 8, functions: "func.func private @cancel()", body: `
			func.call @cancel() : () -> ()` + barrier}, interp.Interrupted, "canceled"},
		"a panic": {kernelCase{blocks: 1, threads: 8, functions: "func.func private @panic()", body: barrier + `
			func.call @panic() : () -> ()`}, interp.Panicked, "limits_test.go"},
		"a launch in a launch": {kernelCase{blocks: 1, threads: 8, body: barrier + `
			func.call @main(%c1, %c1, %out, %flag) : (index, index, memref<?xi32>, memref<i32>) -> ()`,
		}, interp.Unsupported, "is itself run by one"},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			machine := c.machine(t, interp.Bind("cancel", cancel), interp.Bind("panic", func() { panic("no") }))
			machine.Limits = small
			before := runtime.NumGoroutine()
			_, err := machine.Call(ctx, "main", c.blocks, c.threads, []int32{}, []int32{0})
			require.ErrorContains(t, err, c.message)
			assert.Equal(t, c.kind, err.(*interp.Error).Kind)
			assert.LessOrEqual(t, runtime.NumGoroutine(), before)

			_, err = machine.Call(t.Context(), "main", 0, 1, []int32{}, []int32{0})
			assert.NoError(t, err)
		})
	}
}

func TestTheMemoryOfABlockEndsWithIt(t *testing.T) {
	machine := kernelCase{body: storeOwn + barrier}.machine(t)
	machine.Limits.Memory = 1 << 20
	_, err := machine.Call(t.Context(), "main", 5000, 2, []int32{}, []int32{0})
	assert.NoError(t, err)
}

func TestThreadsThatNeverWaitShareACoroutine(t *testing.T) {
	before, most := runtime.NumGoroutine(), 0
	k := kernelCase{functions: "func.func private @look()", body: "\nfunc.call @look() : () -> ()"}
	machine := k.machine(t, interp.Bind("look", func() { most = max(most, runtime.NumGoroutine()) }))
	_, err := machine.Call(t.Context(), "main", 10, 100, []int32{}, []int32{0})
	require.NoError(t, err)
	assert.LessOrEqual(t, most, before+1)
}

func TestAnErrorKeepsTheCallsOnBothSidesOfALaunch(t *testing.T) {
	module := running.Parse(t, `module attributes {gpu.container_module} {
gpu.module @kernels {
  func.func @divide(%n: index) {
    %q = arith.divui %n, %n : index
    return
  }
  gpu.func @k() kernel {
    %t = gpu.thread_id y
    %b = gpu.block_id z
    %n = arith.subi %t, %b : index
    %one = arith.constant 1 : index
    %m = arith.addi %n, %one : index
    func.call @divide(%m) : (index) -> ()
    gpu.return
  }
}
func.func @launch(%n: index) {
  gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
func.func @main(%n: index) {
  call @launch(%n) : (index) -> ()
  return
}}`)
	_, err := interp.New(module, semantics.All()).Call(t.Context(), "main", 2)
	require.Error(t, err)
	assert.Regexp(t, `^in.mlir:4:10: .*zero.*
.*its operands are 0, 0
in.mlir:13:5: .*called from here
in.mlir:18:3: .*this is in thread \(0, 0, 0\) of block \(0, 0, 1\), started from here
in.mlir:22:3: .*called from here$`, err.Error())
}

func BenchmarkThreads(b *testing.B) {
	const blocks, threads = 256, 256
	for name, body := range map[string]string{
		"store":   "\n%r = arith.addi %x, %x : i32",
		"barrier": barrier,
		"atomic":  "\n%old = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32",
	} {
		b.Run(name, func(b *testing.B) {
			machine, out := kernelCase{body: body}.machine(b), make([]int32, blocks*threads)
			for b.Loop() {
				_, err := machine.Call(b.Context(), "main", blocks, threads, out, []int32{0})
				require.NoError(b, err)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*blocks*threads), "ns/thread")
		})
	}
}
