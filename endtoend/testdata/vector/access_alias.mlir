// odsopt: --fold-memref-alias-ops

func.func @rank_reduced(%m: memref<8x8x8xf32>, %i: index, %j: index, %on: vector<4xi1>, %v: vector<4xf32>) {
  %view = memref.subview %m[%i, 2, %j] [4, 4, 1] [2, 1, 1] : memref<8x8x8xf32> to memref<4x4xf32, strided<[128, 8], offset: ?>>
  vector.mask %on {
    vector.transfer_write %v, %view[%i, %j] {in_bounds = [true]} : vector<4xf32>, memref<4x4xf32, strided<[128, 8], offset: ?>>
  } : vector<4xi1>
  return
}

func.func @vectors_as_elements(%m: memref<4x8xvector<4xf32>>, %i: index) -> vector<4xf32> {
  %view = memref.collapse_shape %m [[0, 1]] : memref<4x8xvector<4xf32>> into memref<32xvector<4xf32>>
  %0 = vector.load %view[%i] {nontemporal = true} : memref<32xvector<4xf32>>, vector<4xf32>
  return %0 : vector<4xf32>
}

// Only the second load is known to stay in one row. A product by 3 may have wrapped.
func.func @rows(%m: memref<4x12xf32>, %i: index) -> (vector<4xf32>, vector<4xf32>, vector<3xf32>) {
  %c12 = arith.constant 12 : index
  %view = memref.collapse_shape %m [[0, 1]] : memref<4x12xf32> into memref<48xf32>
  %j = arith.muli %i, %c12 : index
  %0 = vector.load %view[%i] : memref<48xf32>, vector<4xf32>
  %1 = vector.load %view[%j] : memref<48xf32>, vector<4xf32>
  %2 = vector.load %view[%j] : memref<48xf32>, vector<3xf32>
  return %0, %1, %2 : vector<4xf32>, vector<4xf32>, vector<3xf32>
}

// With the lane off the memref may be empty, and finding the row would divide by zero.
func.func @maybe_empty(%m: memref<4x?xf32>, %i: index, %on: vector<1xi1>, %v: vector<1xf32>) {
  %view = memref.collapse_shape %m [[0, 1]] : memref<4x?xf32> into memref<?xf32>
  vector.maskedstore %view[%i], %on, %v : memref<?xf32>, vector<1xi1>, vector<1xf32>
  vector.transfer_write %v, %view[%i], %on {in_bounds = [true]} : vector<1xf32>, memref<?xf32>
  vector.mask %on { vector.transfer_write %v, %view[%i] {in_bounds = [true]} : vector<1xf32>, memref<?xf32> } : vector<1xi1>
  return
}

func.func @lanes_beyond_the_view(%m: memref<8xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>) {
  %view = memref.subview %m[%i] [1] [1] : memref<8xf32> to memref<f32, strided<[], offset: ?>>
  vector.maskedstore %view[], %on, %v : memref<f32, strided<[], offset: ?>>, vector<4xi1>, vector<4xf32>
  return
}

// Only the first loop keeps each store within a row.
func.func @loops(%m: memref<4x8xf32>, %n: index, %v: vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %view = memref.collapse_shape %m [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  scf.for %i = %c0 to %n step %c4 {
    vector.store %v, %view[%i] : memref<32xf32>, vector<4xf32>
  }
  scf.for %i = %c2 to %n step %c4 {
    vector.store %v, %view[%i] : memref<32xf32>, vector<4xf32>
  }
  scf.for %i = %c0 to %n step %c2 {
    vector.store %v, %view[%i] : memref<32xf32>, vector<4xf32>
  }
  return
}
