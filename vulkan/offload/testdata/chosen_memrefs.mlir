// Memrefs are swapped by loops, and chosen by a select, an if and a branch. Some are views of one buffer.
// PRINTS: ( 1, 3, 6, 10 ) ( 0, 1, 3, 6 ) ( ( 7, 0, 0, 9 ), ( 5, 7, 8, 8 ) )
!row = memref<?xi32, strided<[?], offset: ?>>
!local = memref<4xi32, #gpu.address_space<workgroup>>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %a = memref.alloc(%c4) : memref<?xi32>
  %b = memref.alloc(%c4) : memref<?xi32>
  %m = memref.alloc(%c2, %c4) : memref<?x?xi32>
  %zeros = arith.constant dense<0> : vector<2x4xi32>
  vector.transfer_write %zeros, %m[%c0, %c0] : vector<2x4xi32>, memref<?x?xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c4, %sy = %c1, %sz = %c1)
      workgroup(%ping: !local, %pong: !local) {
    %own = arith.index_cast %x : index to i32
    memref.store %own, %ping[%x] : !local
    %sums:2 = scf.for %k = %c0 to %c2 step %c1 iter_args(%from = %ping, %to = %pong) -> (!local, !local) {
      gpu.barrier
      %step = arith.shli %c1, %k : index
      %has = arith.cmpi uge, %x, %step : index
      %here = memref.load %from[%x] : !local
      %left = scf.if %has -> i32 {
        %i = arith.subi %x, %step : index
        %v = memref.load %from[%i] : !local
        scf.yield %v : i32
      } else {
        scf.yield %zero : i32
      }
      %sum = arith.addi %here, %left : i32
      memref.store %sum, %to[%x] : !local
      scf.yield %to, %from : !local, !local
    }
    %sum = memref.load %sums#0[%x] : !local
    memref.store %sum, %b[%x] : memref<?xi32>
    %last:3 = scf.while (%from = %b, %to = %a, %n = %c0) : (memref<?xi32>, memref<?xi32>, index) -> (index, memref<?xi32>, memref<?xi32>) {
      %more = arith.cmpi ult, %n, %c1 : index
      scf.condition(%more) %n, %from, %to : index, memref<?xi32>, memref<?xi32>
    } do {
    ^body(%n: index, %from: memref<?xi32>, %to: memref<?xi32>):
      %source = memref.subview %from[%x] [1] [1] : memref<?xi32> to memref<i32, strided<[], offset: ?>>
      %target = memref.subview %to[%x] [1] [1] : memref<?xi32> to memref<i32, strided<[], offset: ?>>
      memref.copy %source, %target : memref<i32, strided<[], offset: ?>> to memref<i32, strided<[], offset: ?>>
      %next = arith.addi %n, %c1 : index
      scf.yield %to, %from, %next : memref<?xi32>, memref<?xi32>, index
    }
    %after = arith.addi %x, %c1 : index
    %more = arith.index_cast %after : index to i32
    %old = memref.atomic_rmw addi %more, %last#1[%x] : (i32, memref<?xi32>) -> i32

    %first = arith.cmpi eq, %x, %c0 : index
    cf.cond_br %first, ^views, ^end
  ^views:
    %column = memref.subview %m[%c0, 0] [%c2, 1] [%c1, 1] : memref<?x?xi32> to !row
    %lower = memref.subview %m[%c1, 0] [1, %c4] [1, %c1] : memref<?x?xi32> to !row
    %upper = memref.subview %m[%c0, 0] [1, %c4] [1, %c1] : memref<?x?xi32> to !row
    %selected = arith.select %first, %column, %lower : !row
    %values = arith.constant dense<[7, 5, 8, 8]> : vector<4xi32>
    vector.transfer_write %values, %selected[%c0] : vector<4xi32>, !row
    %whole = memref.cast %a : memref<?xi32> to !row
    %taken = scf.if %first -> !row {
      scf.yield %lower : !row
    } else {
      scf.yield %whole : !row
    }
    %others = arith.constant dense<[0, 7, 8, 8]> : vector<4xi32>
    %mask = arith.constant dense<[false, true, true, true]> : vector<4xi1>
    vector.mask %mask { vector.transfer_write %others, %taken[%c0] : vector<4xi32>, !row } : vector<4xi1>
    cf.cond_br %first, ^finish(%upper : !row), ^finish(%whole : !row)
  ^finish(%passed: !row):
    %length = memref.dim %passed, %c0 : !row
    %end = arith.subi %length, %c1 : index
    %nine = arith.constant 9 : i32
    memref.store %nine, %passed[%end] : !row
    cf.br ^end
  ^end:
    gpu.terminator
  }
  %ra = vector.load %a[%c0] : memref<?xi32>, vector<4xi32>
  %rb = vector.load %b[%c0] : memref<?xi32>, vector<4xi32>
  %rm = vector.transfer_read %m[%c0, %c0], %zero : memref<?x?xi32>, vector<2x4xi32>
  vector.print %ra : vector<4xi32>
  vector.print %rb : vector<4xi32>
  vector.print %rm : vector<2x4xi32>
  return
}
