package semantics_test

import (
	"slices"
	"testing"
)

const (
	storeOwn = `
		memref.store %x, %shared[%t] : memref<8xi32, 3>`
	loadNeighbour = `
		%other = arith.xori %t, %c1 : index
		%r = memref.load %shared[%other] : memref<8xi32, 3>`
	barrier = `
		gpu.barrier`

	// Each thread stores 1, and then the first of each block takes a ticket. The last block adds up what all stored.
	storeOne = `
		memref.store %i1, %out[%g] : memref<?xi32>`
	lastBlockAdds = `
		scf.if %first {
		  %ticket = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32
		  memref.store %ticket, %shared[%c0] : memref<8xi32, 3>
		}
		gpu.barrier
		%ticket = memref.load %shared[%c0] : memref<8xi32, 3>
		%isLast = arith.cmpi eq, %ticket, %i2 : i32
		scf.if %isLast {
		  %n = arith.muli %gx, %sx : index
		  %sum = scf.for %i = %t to %n step %sx iter_args(%sum = %i0) -> i32 {
		    %v = memref.load %out[%i] : memref<?xi32>
		    %next = arith.addi %sum, %v : i32
		    scf.yield %next : i32
		  }
		  memref.store %sum, %out[%t] : memref<?xi32>
		}`
)

func TestRacesAreErrors(t *testing.T) {
	runCases(t, []kernelCase{
		{name: "two writes", blocks: 1, threads: 2, body: `
			memref.store %x, %flag[] : memref<i32>`,
			fails: []string{
				`data race: it writes memory that thread \(0, 0, 0\) of block \(0, 0, 0\) has written`,
				`this is in thread \(1, 0, 0\) of block \(0, 0, 0\)`,
			}},
		{name: "a missing barrier", blocks: 1, threads: 2, body: storeOwn + loadNeighbour,
			fails: []string{"^in.mlir:2:.*has read", "in.mlir:4:.*has read it here"}},
		{name: "a read of another's write", blocks: 1, threads: 2, body: `
			scf.if %first { memref.store %i1, %flag[] : memref<i32> }
			%r = memref.load %flag[] : memref<i32>`,
			fails: []string{"^in.mlir:3:.*it reads", "in.mlir:2:.*has written it here"}},
		{name: "a missing second barrier", blocks: 1, threads: 2, body: storeOwn + barrier + loadNeighbour + `
			memref.store %i4, %shared[%t] : memref<8xi32, 3>`,
			fails: []string{"data race"}},
		{name: "a write after reads by the writer and another", blocks: 1, threads: 3, body: `
			%v = memref.load %flag[] : memref<i32>
			%s = gpu.subgroup_reduce add %v : (i32) -> i32
			scf.if %first { memref.store %i1, %flag[] : memref<i32> }`,
			fails: []string{`thread \(2, 0, 0\) .* has read`}},
		{name: "a barrier does not order blocks", blocks: 2, threads: 1, body: barrier + `
			%v = arith.index_cast %b : index to i32
			memref.store %v, %flag[] : memref<i32>` + barrier,
			fails: []string{`this is in thread \(0, 0, 0\) of block \(1, 0, 0\)`}},
		{name: "an atomic access and a plain one", blocks: 1, threads: 2, body: `
			%old = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32
			%r = memref.load %flag[] : memref<i32>`,
			fails: []string{"it atomically updates memory .* has read"}},
		{name: "a write after its release", blocks: 1, threads: 2, body: `
			%old = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32
			memref.store %x, %out[%c0] : memref<?xi32>`,
			fails: []string{"data race"}},
		{name: "no barrier after a counter is cleared", blocks: 1, threads: 2, body: `
			scf.if %first { memref.store %i0, %shared[%c0] : memref<8xi32, 3> }
			%r = memref.atomic_rmw addi %i1, %shared[%c0] : (i32, memref<8xi32, 3>) -> i32`,
			fails: []string{"^in.mlir:3:.*it atomically updates", "in.mlir:2:.*has written it here"}},
		{name: "no barrier after a counter is read", blocks: 1, threads: 2, body: `
			scf.if %first { %v = memref.load %flag[] : memref<i32> }
			%r = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32`,
			fails: []string{"^in.mlir:3:.*it atomically updates", "in.mlir:2:.*has read it here"}},
		{name: "atomics that only count", blocks: 1, threads: 2, body: `
			%old = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32
			memref.store %x, %out[%c0] : memref<?xi32>
			%new = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32`,
			fails: []string{"^in.mlir:3:.*data race"}},
		{name: "atomics on different elements", blocks: 1, threads: 2, body: `
			%old = memref.atomic_rmw addi %i1, %out[%t] : (i32, memref<?xi32>) -> i32
			memref.store %x, %flag[] : memref<i32>
			%new = memref.atomic_rmw addi %i1, %out[%t] : (i32, memref<?xi32>) -> i32`,
			fails: []string{"data race"}},
		{name: "a ticket that is taken too soon", blocks: 3, threads: 2, body: storeOne + lastBlockAdds,
			fails: []string{`it reads memory that thread \(1, 0, 0\) of block \(0, 0, 0\) has written`}},
		{name: "one byte of a word", blocks: 1, threads: 2, body: `
			%bytes = memref.alloc() : memref<8xi8, 3>
			%words = memref.view %bytes[%c0][] : memref<8xi8, 3> to memref<2xi32, 3>
			scf.if %first { memref.store %x, %words[%c0] : memref<2xi32, 3> } else {
			  %free = memref.load %bytes[%c4] : memref<8xi8, 3>
			  %taken = memref.load %bytes[%c3] : memref<8xi8, 3>
			}`,
			fails: []string{"^in.mlir:6:.*data race"}},
		{name: "the same value, and then another", blocks: 1, threads: 2, body: `
			memref.store %i1, %flag[] : memref<i32>
			%s = gpu.subgroup_reduce add %x : (i32) -> i32
			scf.if %first { memref.store %i2, %flag[] : memref<i32> }`,
			fails: []string{`thread \(1, 0, 0\) .* has written`}},
		{name: "a read of what only others store", blocks: 1, threads: 3, body: `
			%early = arith.cmpi ult, %t, %c2 : index
			scf.if %early { memref.store %i1, %flag[] : memref<i32> }
			%r = memref.load %flag[] : memref<i32>`,
			fails: []string{`this is in thread \(2, 0, 0\)`}},
		{name: "a free", blocks: 1, threads: 2, body: `
			%own = memref.alloc() : memref<i32>
			%m = gpu.subgroup_broadcast %own, first_active_lane : memref<i32>
			scf.if %first { memref.store %x, %m[] : memref<i32> } else { memref.dealloc %m : memref<i32> }`,
			fails: []string{"it frees memory"}},
	})
}

func TestOrderedAccessesAreNoRace(t *testing.T) {
	runCases(t, []kernelCase{
		{name: "a barrier", blocks: 2, threads: 2, body: storeOwn + barrier + loadNeighbour, gives: []int32{1, 0, 1, 0}},
		{name: "the same value", blocks: 2, threads: 2, body: `
			memref.store %i3, %flag[] : memref<i32>
			%s = gpu.subgroup_reduce add %x : (i32) -> i32
			%r = memref.load %flag[] : memref<i32>`,
			gives: []int32{3, 3, 3, 3}},
		{name: "the same value from each block", blocks: 2, threads: 2, body: `
			scf.if %first { memref.store %i3, %flag[] : memref<i32> }` + barrier + `
			%r = memref.load %flag[] : memref<i32>`,
			gives: []int32{3, 3, 3, 3}},
		{name: "atomics", blocks: 2, threads: 2, body: `
			%r = memref.generic_atomic_rmw %flag[] : memref<i32> {
			^bb0(%old: i32):
			  %new = arith.addi %old, %i2 : i32
			  memref.atomic_yield %new : i32
			}`,
			gives: []int32{0, 2, 4, 6}},
		{name: "the last block", blocks: 3, threads: 2, body: storeOne + barrier + lastBlockAdds,
			gives: []int32{3, 3, 1, 1, 1, 1}},
		{name: "a lock", blocks: 2, threads: 2, body: `
			scf.while : () -> () {
			  %held = memref.atomic_rmw assign %i1, %flag[] : (i32, memref<i32>) -> i32
			  %again = arith.trunci %held : i32 to i1
			  scf.condition(%again)
			} do { scf.yield }
			%v = memref.load %out[%c0] : memref<?xi32>
			%w = arith.addi %v, %i1 : i32
			memref.store %w, %out[%c0] : memref<?xi32>
			%was = memref.atomic_rmw assign %i0, %flag[] : (i32, memref<i32>) -> i32`,
			gives: []int32{4, 0, 0, 0}},
		{name: "a wait for later blocks", blocks: 4, threads: 3, body: `
			%mine = arith.index_cast %b : index to i32
			memref.store %mine, %out[%g] : memref<?xi32>
			func.call @allBlocks(%first, %flag, %i4) : (i1, memref<i32>, i32) -> ()
			%last = arith.constant 11 : index
			%mirror = arith.subi %last, %g : index
			%r = memref.load %out[%mirror] : memref<?xi32>
			%i8 = arith.constant 8 : i32
			func.call @allBlocks(%first, %flag, %i8) : (i1, memref<i32>, i32) -> ()`,
			functions: `
			func.func @allBlocks(%first: i1, %count: memref<i32>, %goal: i32) {
			  %zero = arith.constant 0 : i32
			  %one = arith.constant 1 : i32
			  gpu.barrier
			  scf.if %first {
			    %before = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
			    scf.while : () -> () {
			      %n = memref.atomic_rmw addi %zero, %count[] : (i32, memref<i32>) -> i32
			      %again = arith.cmpi ult, %n, %goal : i32
			      scf.condition(%again)
			    } do { scf.yield }
			  }
			  gpu.barrier
			  return
			}`,
			gives: []int32{3, 3, 3, 2, 2, 2, 1, 1, 1, 0, 0, 0}},
		// A search through all earlier threads, for each, would pass the limit of steps.
		{name: "many readers of one result", blocks: 20_000, threads: 1, body: `
			%isWriter = arith.cmpi eq, %g, %c0 : index
			%data = memref.get_global @data : memref<i32>
			scf.if %isWriter { memref.store %i3, %data[] : memref<i32> }
			%old = memref.atomic_rmw addi %i1, %flag[] : (i32, memref<i32>) -> i32
			%used = arith.addi %old, %old : i32
			%r = memref.load %data[] : memref<i32>`,
			functions: `memref.global @data : memref<i32> = uninitialized`,
			gives:     slices.Repeat([]int32{3}, 20_000)},
		{name: "a global that a kernel is first to use", blocks: 1, threads: 2, body: `
			%data = memref.get_global @data : memref<i32>
			%r = memref.load %data[] : memref<i32>`,
			functions: `memref.global @data : memref<i32> = dense<7>`,
			gives:     []int32{7, 7}},
	})
}
