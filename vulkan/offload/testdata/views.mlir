// Reads a transposed window, and writes another window of the same allocation.
// PRINTS: 0 1 2 3 4 5 6 7 8 9 100 104 12 13 101 105
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %hundred = arith.constant 100 : i32
  %flat = memref.alloc() : memref<16xi32>
  scf.for %i = %c0 to %c16 step %c1 {
    %x = arith.index_cast %i : index to i32
    memref.store %x, %flat[%i] : memref<16xi32>
  }
  %from = memref.reinterpret_cast %flat to offset: [0], sizes: [%c2, 2], strides: [1, 4]
    : memref<16xi32> to memref<?x2xi32, strided<[1, 4]>>
  %square = memref.expand_shape %flat [[0, 1]] output_shape [4, 4] : memref<16xi32> into memref<4x4xi32>
  %to = memref.subview %square[%c2, 2] [2, 2] [%c1, 1] : memref<4x4xi32> to memref<2x2xi32, strided<[?, 1], offset: ?>>
  gpu.launch blocks(%i, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1) threads(%tx, %j, %tz) in (%sx = %c1, %sy = %c2, %sz = %c1) {
    %x = memref.load %from[%i, %j] : memref<?x2xi32, strided<[1, 4]>>
    %y = arith.addi %x, %hundred : i32
    memref.store %y, %to[%i, %j] : memref<2x2xi32, strided<[?, 1], offset: ?>>
    gpu.terminator
  }
  scf.for %i = %c0 to %c16 step %c1 {
    %x = memref.load %flat[%i] : memref<16xi32>
    vector.print %x : i32
  }
  return
}
