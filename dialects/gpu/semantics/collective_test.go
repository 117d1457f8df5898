package semantics_test

import "testing"

const isOdd = `
	%odd = arith.trunci %x : i32 to i1`

func TestCollectives(t *testing.T) {
	runCases(t, []kernelCase{
		{name: "a subgroup may be short", blocks: 2, threads: 6, body: `
			%r = gpu.subgroup_reduce add %x uniform : (i32) -> i32`,
			gives: []int32{6, 6, 6, 6, 9, 9, 6, 6, 6, 6, 9, 9}},
		{name: "clusters", blocks: 1, threads: 8, body: `
			%r = gpu.subgroup_reduce add %x cluster(size = 2) : (i32) -> i32`,
			gives: []int32{1, 1, 5, 5, 9, 9, 13, 13}},
		{name: "clusters with a stride", blocks: 1, threads: 7, body: `
			%r = gpu.subgroup_reduce maxui %x cluster(size = 2, stride = 2) : (i32) -> i32`,
			gives: []int32{2, 3, 2, 3, 6, 5, 6}},
		{name: "vectors", blocks: 1, threads: 3, body: `
			%v = vector.from_elements %i2, %x : vector<2xi32>
			%w = gpu.subgroup_reduce mul %v : (vector<2xi32>) -> vector<2xi32>
			%r = vector.reduction <add>, %w : vector<2xi32> into i32`,
			gives: []int32{8, 8, 8}},
		{name: "a block's reduction with a body", blocks: 1, threads: 6, body: `
			%r = gpu.all_reduce %x uniform {
			^bb0(%p: i32, %q: i32):
			  %one = arith.constant 1 : i32
			  %s = arith.addi %p, %q : i32
			  %u = arith.addi %s, %one : i32
			  gpu.yield %u : i32
			} : (i32) -> i32`,
			gives: []int32{20, 20, 20, 20, 20, 20}},
		{name: "each shuffle", blocks: 1, threads: 8, body: `
			%a, %v1 = gpu.shuffle xor %x, %i1, %i4 : i32
			%d, %v2 = gpu.shuffle down %a, %i1, %i4 : i32
			%e = arith.select %v2, %d, %a : i32
			%u, %v3 = gpu.shuffle up %e, %i2, %i4 : i32
			%s, %v4 = gpu.shuffle idx %x, %i3, %i4 : i32
			%r = arith.select %v3, %u, %s : i32`,
			gives: []int32{3, 3, 0, 3, 7, 7, 4, 7}},
		{name: "a rotation of fewer lanes", blocks: 1, threads: 4, body: `
			%s, %valid = gpu.rotate %x, 1, 2 : i32
			%r = arith.select %valid, %s, %i4 : i32`,
			gives: []int32{1, 0, 4, 4}},
		{name: "a shuffle from an absent lane is poison", blocks: 1, threads: 3, body: `
			%s, %valid = gpu.shuffle xor %x, %i1, %i4 : i32
			%bit = arith.trunci %s : i32 to i1
			scf.if %bit {}`,
			fails: []string{"reads from lane 3, which is not active", `thread \(2, 0, 0\)`}},
		{name: "a width must be uniform", blocks: 1, threads: 2, body: `
			%s, %valid = gpu.shuffle xor %x, %i1, %x : i32
			scf.if %valid {}`,
			fails: []string{"has a width that differs between lanes"}},
		{name: "broadcasts", blocks: 1, threads: 8, body: isOdd + `
			%r = scf.if %odd -> i32 {
			  %a = gpu.subgroup_broadcast %x, first_active_lane : i32
			  scf.yield %a : i32
			} else {
			  %a = gpu.subgroup_broadcast %x, specific_lane %i2 : i32
			  scf.yield %a : i32
			}`,
			gives: []int32{2, 1, 2, 1, 6, 5, 6, 5}},
		{name: "a warp gathers and scatters", blocks: 1, threads: 4, body: `
			%part = vector.broadcast %x : i32 to vector<1x2xi32>
			%v, %sum = gpu.warp_execute_on_lane_0(%t)[4] args(%part : vector<1x2xi32>) -> (vector<2x1xi32>, i32) {
			^bb0(%whole: vector<2x4xi32>):
			  %row = vector.extract %whole[1] : vector<4xi32> from vector<2x4xi32>
			  %s = vector.reduction <add>, %row : vector<4xi32> into i32
			  memref.store %s, %flag[] : memref<i32>
			  gpu.yield %whole, %s : vector<2x4xi32>, i32
			}
			%top = vector.extract %v[0, 0] : i32 from vector<2x1xi32>
			%stored = memref.load %flag[] : memref<i32>
			%both = arith.muli %sum, %stored : i32
			%r = arith.addi %both, %top : i32`,
			gives: []int32{100, 100, 101, 101}},
	})
}

const count = `
	func.func @count() -> i32 {
	  %one = arith.constant 1 : i32
	  %n = gpu.subgroup_reduce add %one : (i32) -> i32
	  return %n : i32
	}`

func TestLanesMeetInTheSameTripAndCall(t *testing.T) {
	runCases(t, []kernelCase{
		{name: "after a branch", blocks: 1, threads: 4, functions: count, body: `
			%a = scf.if %first -> i32 {
			  %n = func.call @count() : () -> i32
			  scf.yield %n : i32
			} else {
			  %n = func.call @count() : () -> i32
			  scf.yield %n : i32
			}
			%all = func.call @count() : () -> i32
			%r = arith.muli %a, %all : i32`,
			gives: []int32{4, 12, 12, 12}},
		{name: "in loops of different lengths", blocks: 1, threads: 4, functions: count, body: `
			%r = scf.for %i = %c0 to %t step %c1 iter_args(%sum = %i0) -> i32 {
			  %n = func.call @count() : () -> i32
			  %next = arith.addi %sum, %n : i32
			  scf.yield %next : i32
			}`,
			gives: []int32{0, 3, 5, 6}},
		{name: "each in a trip of its own", blocks: 1, threads: 4, functions: count, body: `
			%r = affine.for %i = 0 to 4 iter_args(%kept = %i0) -> i32 {
			  %mine = arith.cmpi eq, %i, %t : index
			  %next = scf.if %mine -> i32 {
			    %n = func.call @count() : () -> i32
			    scf.yield %n : i32
			  } else {
			    scf.yield %kept : i32
			  }
			  affine.yield %next : i32
			}`,
			gives: []int32{1, 1, 1, 1}},
		// Even lanes count in the first trip, and odd ones in the second. The blocks are listed out of order.
		{name: "in a loop of blocks", blocks: 1, threads: 4, functions: count, body: isOdd + `
			%no = arith.constant false
			%yes = arith.constant true
			cf.br ^head(%no, %i0 : i1, i32)
			^latch(%counted: i32):
			  %all = func.call @count() : () -> i32
			  %total = arith.addi %counted, %all : i32
			  cf.cond_br %trip, ^done, ^head(%yes, %total : i1, i32)
			^some:
			  %n = func.call @count() : () -> i32
			  %more = arith.addi %sum, %n : i32
			  cf.br ^latch(%more : i32)
			^head(%trip: i1, %sum: i32):
			  %mine = arith.cmpi eq, %trip, %odd : i1
			  cf.cond_br %mine, ^some, ^latch(%sum : i32)
			^done:
			  %r = arith.addi %total, %i0 : i32`,
			gives: []int32{10, 10, 10, 10}},
		// The inner loop takes lane t round t+1 times, twice over, and its lanes are 4, 3, 2 and 1.
		{name: "in nested loops of blocks", blocks: 1, threads: 4, functions: count, body: `
			cf.br ^outer(%c0, %i0 : index, i32)
			^outer(%i: index, %start: i32):
			  cf.br ^inner(%c0, %start : index, i32)
			^inner(%j: index, %sum: i32):
			  %n = func.call @count() : () -> i32
			  %r = arith.addi %sum, %n : i32
			  %nextJ = arith.addi %j, %c1 : index
			  %again = arith.cmpi ult, %j, %t : index
			  cf.cond_br %again, ^inner(%nextJ, %r : index, i32), ^latch
			^latch:
			  %once = arith.cmpi eq, %i, %c0 : index
			  cf.cond_br %once, ^outer(%c1, %r : index, i32), ^done
			^done:`,
			gives: []int32{8, 14, 18, 20}},
		{name: "before a barrier that others wait at", blocks: 1, threads: 6, functions: count, body: isOdd + `
			scf.if %odd {
			  %n = func.call @count() : () -> i32
			  memref.store %n, %out[%t] : memref<?xi32>
			}
			gpu.barrier`,
			gives: []int32{0, 2, 0, 2, 0, 1}},
		{name: "a reduction of part of a block", blocks: 1, threads: 6, functions: count, body: isOdd + `
			%a = scf.if %odd -> i32 {
			  %s = gpu.all_reduce add %x {} : (i32) -> i32
			  scf.yield %s : i32
			} else {
			  scf.yield %i1 : i32
			}
			%n = func.call @count() : () -> i32
			%r = arith.muli %a, %n : i32`,
			gives: []int32{4, 36, 4, 36, 2, 18}},
	})
}

func TestAllThreadsMustReachABarrier(t *testing.T) {
	runCases(t, []kernelCase{
		{name: "one has ended", blocks: 1, threads: 3, body: `
			scf.if %first { gpu.barrier }`,
			fails: []string{"^in.mlir:2:.*only 1 of the 3 threads", `thread \(1, 0, 0\) of block \(0, 0, 0\) has ended`}},
		{name: "different barriers", blocks: 1, threads: 2, body: `
			scf.if %first {
			  gpu.barrier
			} else {
			  gpu.barrier
			}`,
			fails: []string{"^in.mlir:3:", "in.mlir:5:.*has gone on to here"}},
		{name: "different trips", blocks: 1, threads: 2, body: `
			scf.for %i = %c0 to %c2 step %c1 {
			  %mine = arith.cmpi eq, %i, %t : index
			  scf.if %mine { gpu.barrier }
			}`,
			fails: []string{"only in a later trip"}},
		{name: "a uniform reduction", blocks: 1, threads: 8, body: isOdd + `
			scf.if %odd { %s = gpu.subgroup_reduce add %x uniform : (i32) -> i32 }`,
			fails: []string{"only 2 of the 4 threads"}},
	})
}
