package tospirv_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/binary"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
)

// accesses spells the steps of a kernel with the buffers %a and %b.
var accesses = strings.NewReplacer(
	"read a;", "memref.load %a[] : !m\n", "read b;", "memref.load %b[] : !m\n",
	"write a;", "memref.store %x, %a[] : !m\n", "write b;", "memref.store %x, %b[] : !m\n",
	"count a;", "memref.atomic_rmw addi %x, %a[] : (i32, !m) -> i32\n",
	"poll a;", "%old = memref.atomic_rmw addi %x, %a[] : (i32, !m) -> i32\narith.addi %old, %old : i32\n",
	"wait;", "gpu.barrier\n",
	"loop {", "scf.for %i = %x to %x step %x : i32 {\n",
)

func sharingKernel(space, attrs, steps string) string {
	return fmt.Sprintf(`!m = memref<i32%s>
		gpu.module @m { gpu.func @run(%%a: !m %s, %%b: !m, %%x: i32) kernel { %s gpu.return } }`,
		space, attrs, accesses.Replace(steps))
}

func TestBuffersSayHowTheyAreShared(t *testing.T) {
	const apart = "{llvm.noalias}"
	for _, tc := range []struct{ attrs, steps, a, b string }{
		{"", "read a; read b;", "", ""},
		{"", "write a;", "", ""},
		{"", "read a; write b;", "aliased", "aliased"},
		{apart, "read a; write b;", "", ""},
		{"", "write a; wait; read a;", "coherent", ""},
		{"", "write a; wait; read b;", "aliased coherent", "aliased coherent"},
		{apart, "read a; write b; wait; read b;", "", "coherent"},
		{apart, "loop { read a; wait; } write b;", "", ""},
		{apart, "loop { read b; wait; write b; }", "", "coherent"},
		{apart, "count a; read b;", "", ""},
		{apart, "count a; wait; read a;", "coherent", ""},
		{apart, "write b; count a; read b;", "", ""},
		{apart, "write b; poll a; read b;", "coherent", "coherent"},
	} {
		module := lowered(t, sharingKernel("", tc.attrs, tc.steps), vulkan)
		var got []string
		for global := range ir.All[spirv.GlobalVariableOp](module.Operation()) {
			names := mapped(global.Operation().DiscardableAttrs(), func(a ir.NamedAttr) string { return a.Name })
			names = slices.DeleteFunc(names, func(name string) bool { return name == "non_writable" })
			got = append(got, strings.Join(names, " "))
		}
		assert.Equal(t, []string{tc.a, tc.b, ""}, got, "%s %s", tc.attrs, tc.steps)
	}
}

func TestMemoryAtADeviceAddressIsCoherentAcrossABarrier(t *testing.T) {
	withoutBarrier := sharingKernel(", 11", "", "write a; read b;")
	assert.NotContains(t, lowered(t, withoutBarrier, vulkan).Operation().String(), "Coherent")
	text := sharingKernel(", 11", "", "write a; wait; read b;")
	assert.Contains(t, lowered(t, text, vulkan).Operation().String(), "Coherent")
	validate(t, compile(t, text, vulkan), "vulkan1.1")
}

func TestAShadersAtomicsAreOrderedOnlyIfAThreadCanTell(t *testing.T) {
	semantics := func(steps string, target tospirv.Target) spirv.MemorySemantics {
		return first[spirv.AtomicIAddOp](t, lowered(t, sharingKernel("", "", steps), target).Operation()).Semantics()
	}
	assert.Zero(t, semantics("write b; count a;", vulkan))
	assert.Zero(t, semantics("%y = read b; memref.store %y, %b[] : !m count a;", vulkan))
	assert.NotZero(t, semantics("write b; count a; poll a;", vulkan)&spirv.MemorySemanticsAcquireRelease)
	assert.NotZero(t, semantics("write b; count a;", openCL)&spirv.MemorySemanticsAcquireRelease)
}

func TestAUsersOwnOpMayBeAnAtomic(t *testing.T) {
	loose := ir.NewContext(dialects.All()...)
	loose.AllowUnregistered = true
	root, err := loose.Parse("in.mlir", sharingKernel("", "", `write b; count a;
		%seen = "mine.poll"() : () -> i32
		memref.store %seen, %b[] : !m`))
	require.NoError(t, err)
	poll := conversion.Pattern{Root: "mine.poll", Apply: func(r *conversion.Rewriter, op *ir.Op) error {
		return r.Replace(op, spirv.NewUndefOp(r.Builder, ir.I32).Result())
	}}
	module, err := tospirv.Compile(first[gpu.GPUModuleOp](t, root), vulkan, poll)
	require.NoError(t, err)
	count := first[spirv.AtomicIAddOp](t, module.Operation())
	assert.NotZero(t, count.Semantics()&spirv.MemorySemanticsAcquireRelease)
}

func TestEachThreadDrawsATicketOfItsOwn(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%next: memref<i32>, %tickets: memref<40xi32>) kernel
			attributes {known_block_size = array<i32: 64, 1, 1>} {
		%c40 = arith.constant 40 : index
		%one = arith.constant 1 : i32
		%thread = gpu.thread_id x
		%draws = arith.cmpi ult, %thread, %c40 : index
		scf.if %draws {
			%ticket = memref.generic_atomic_rmw %next[] : memref<i32> {
			^bb0(%old: i32):
				%new = arith.addi %old, %one : i32
				memref.atomic_yield %new : i32
			}
			memref.store %ticket, %tickets[%thread] : memref<40xi32>
		}
		gpu.return } }`
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		tickets := make([]int32, 40)
		dev.Run(t, device.Launch{
			Module: compile(t, text, target), Entry: "run", Threads: [3]int{64}, Arguments: []any{[]int32{0}, tickets},
		})
		slices.Sort(tickets)
		for i, ticket := range tickets {
			require.EqualValues(t, i, ticket)
		}
	})
}

func TestOverlappingArgumentsSeeEachOther(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%out: memref<2xi32>, %a: memref<2xi32, 11>, %b: memref<2xi32, 11>) kernel {
		%c0 = arith.constant 0 : index
		%c1 = arith.constant 1 : index
		%old = memref.load %b[%c0] : memref<2xi32, 11>
		%twice = arith.addi %old, %old : i32
		memref.store %twice, %a[%c0] : memref<2xi32, 11>
		%new = memref.load %b[%c0] : memref<2xi32, 11>
		memref.store %new, %out[%c1] : memref<2xi32>
		gpu.return } }`
	buffer := []int32{21, 0}
	arguments := []any{buffer, device.AddressOf(0), device.AddressOf(0)}
	deviceFor(t, vulkan).Run(t, device.Launch{Module: compile(t, text, vulkan), Entry: "run", Arguments: arguments})
	assert.Equal(t, []int32{42, 42}, buffer)
}

func TestNoUpdateOfACompareAndSwapIsLost(t *testing.T) {
	const text = `gpu.module @m { gpu.func @run(%words: memref<3xi32>) kernel
			attributes {known_block_size = array<i32: 64, 1, 1>} {
		%c0 = arith.constant 0 : index
		%c1 = arith.constant 1 : index
		%c2 = arith.constant 2 : index
		%one = arith.constant 1 : i32
		%three = arith.constant 3 : i32
		%thread = gpu.thread_id x
		memref.generic_atomic_rmw %words[%c0] : memref<3xi32> {
		^bb0(%old: i32):
			%new = arith.addi %old, %one : i32
			memref.atomic_yield %new : i32
		}
		memref.atomic_rmw muli %three, %words[%c1] : (i32, memref<3xi32>) -> i32
		scf.for %i = %c0 to %thread step %c1 {
			memref.atomic_rmw addi %one, %words[%c2] : (i32, memref<3xi32>) -> i32
			memref.generic_atomic_rmw %words[%c2] : memref<3xi32> {
			^bb0(%old: i32):
				%new = arith.addi %old, %one : i32
				memref.atomic_yield %new : i32
			}
		}
		gpu.return } }`
	power := uint32(1)
	for range 3 * 64 {
		power *= 3
	}
	onBoth(t, func(t *testing.T, target tospirv.Target, dev device.Device) {
		words := []uint32{0, 1, 0}
		dev.Run(t, device.Launch{
			Module: compile(t, text, target), Entry: "run", Groups: [3]int{3}, Threads: [3]int{64}, Arguments: []any{words},
		})
		assert.Equal(t, []uint32{3 * 64, power, 3 * 64 * 63}, words)
	})
}

func TestAKernelKeepsEachAlignment(t *testing.T) {
	const text = `gpu.module @m {
		memref.global constant @table : memref<4xi8> = dense<[1, 2, 3, 4]> {alignment = 64}
		gpu.func @run() kernel {
			%0 = memref.alloca() {alignment = 16} : memref<16xi8>
			%1 = memref.alloc() {alignment = 32} : memref<16xi8, 3>
			%2 = memref.get_global @table : memref<4xi8>
			gpu.return
		} }`
	kernel := lowered(t, text, openCL).Operation().String()
	for _, alignment := range []int{16, 32, 64} {
		assert.Contains(t, kernel, fmt.Sprintf("alignment = %d", alignment))
	}
	for environment, target := range map[string]tospirv.Target{"opencl2.1": openCL, "vulkan1.1": vulkan} {
		data, err := binary.Write(lowered(t, text, target))
		require.NoError(t, err)
		validate(t, data, environment)
	}
}

func TestAConstantTooLongToSerializeIsRefused(t *testing.T) {
	table := func(t, value string) string {
		return fmt.Sprintf(`gpu.module @m {
			memref.global constant @table : memref<%s> = dense<%s>
			gpu.func @run() kernel { %%0 = memref.get_global @table : memref<%[1]s>
			gpu.return } }`, t, value)
	}
	tensor := func(t, value string) string {
		return fmt.Sprintf(`gpu.module @m { gpu.func @run() kernel { %%0 = arith.constant dense<%s> : tensor<%s>
			gpu.return } }`, value, t)
	}
	for _, text := range []string{
		table("65533xi32", "1"), table("262129xi8", "1"), table("25000000xf32", "-0.0"), tensor("5000x5000xi32", "1"),
		table("65533xi32", `"0x01`+strings.Repeat("00", 4*65533-1)+`"`),
	} {
		_, err := tospirv.CompileAsWritten(first[gpu.GPUModuleOp](t, parse(t, text)), vulkan)
		require.ErrorContains(t, err, "SPIR-V holds at most 65532")
	}
	for _, text := range []string{
		table("65532xi32", "1"), table("262128xi8", "1"), table("25000000xf32", "0.0"), tensor("5000x5000xi32", "0"),
	} {
		_, err := binary.Write(lowered(t, text, vulkan))
		assert.NoError(t, err)
	}
}
