// odsopt: --fold-memref-alias-ops --allow-unregistered-dialect --mlir-print-local-scope

// Only the last vector has elements that are neighbours in the view's source.
func.func @vectors(%grid: memref<8x8xf32>, %cell: memref<f32>) {
  %column = memref.subview %grid[0, 1] [8, 1] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[8], offset: 1>>
  %0 = affine.vector_load %column[0] : memref<8xf32, strided<[8], offset: 1>>, vector<2xf32>
  %row = memref.subview %grid[1, 0] [1, 8] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[1], offset: 8>>
  %1 = affine.vector_load %row[0] : memref<8xf32, strided<[1], offset: 8>>, vector<1x2xf32>
  %one = memref.expand_shape %cell [] output_shape [1] : memref<f32> into memref<1xf32>
  %2 = affine.vector_load %one[0] : memref<1xf32>, vector<1xf32>
  %tall = "t.make"() : () -> memref<1x1xf32>
  %scalar = memref.collapse_shape %tall [] : memref<1x1xf32> into memref<f32>
  %3 = affine.vector_load %scalar[] : memref<f32>, vector<1xf32>
  %4 = affine.vector_load %row[2] : memref<8xf32, strided<[1], offset: 8>>, vector<2xf32>
  "t.use"(%0, %1, %2, %3, %4) : (vector<2xf32>, vector<1x2xf32>, vector<1xf32>, vector<1xf32>, vector<2xf32>) -> ()
  return
}

// The subscripts would multiply two counters, or use an offset or a size that is neither a dimension nor a symbol.
func.func @not_affine(%line: memref<?xf32>, %grid: memref<?x?xf32>, %x: f32) {
  affine.for %i = 1 to 4 {
    %spread = memref.subview %line[0] [4] [%i] : memref<?xf32> to memref<4xf32, strided<[?]>>
    affine.store %x, %spread[%i] : memref<4xf32, strided<[?]>>
    %offset = "t.index"() : () -> index
    %part = memref.subview %grid[%offset, %i] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1], offset: ?>>
    affine.store %x, %part[0, 1] : memref<2x2xf32, strided<[?, 1], offset: ?>>
    %made = "t.make"() : () -> memref<?x?xf32>
    %flat = memref.collapse_shape %made [[0, 1]] : memref<?x?xf32> into memref<?xf32>
    affine.store %x, %flat[%i] : memref<?xf32>
    %split = memref.expand_shape %grid [[0, 1], [2]] output_shape [2, %offset, %i] : memref<?x?xf32> into memref<2x?x?xf32>
    affine.store %x, %split[1, 0, %i] : memref<2x?x?xf32>
  }
  return
}
