// odsopt: --expand-strided-metadata

func.func @static_chain(%m: memref<8x6xf32>) -> memref<12xf32, strided<[1], offset: 12>> {
  %0 = memref.subview %m[2, 0] [2, 6] [1, 1] : memref<8x6xf32> to memref<2x6xf32, strided<[6, 1], offset: 12>>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x6xf32, strided<[6, 1], offset: 12>> into memref<12xf32, strided<[1], offset: 12>>
  return %1 : memref<12xf32, strided<[1], offset: 12>>
}

!any = memref<?xf32, strided<[?], offset: ?>>
!any2 = memref<?x?xf32, strided<[?, ?], offset: ?>>

func.func @row(%m: !any2, %i: index, %n: index) -> !any {
  %0 = memref.subview %m[%i, 0] [1, %n] [1, 2] : !any2 to !any
  return %0 : !any
}

func.func @expand(%m: !any, %a: index, %b: index) -> !any2 {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : !any into !any2
  return %0 : !any2
}

// If the last size is 1 at run time, its stride says nothing.
func.func @collapse(%m: !any2) -> !any {
  %0 = memref.collapse_shape %m [[0, 1]] : !any2 into !any
  return %0 : !any
}

func.func @metadata_behind_casts(%n: index) -> (memref<f32, 1>, index, index, index) {
  %0 = memref.alloc(%n) : memref<4x?xf32>
  %1 = memref.memory_space_cast %0 : memref<4x?xf32> to memref<4x?xf32, 1>
  %2 = memref.cast %1 : memref<4x?xf32, 1> to memref<?x?xf32, 1>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %2 : memref<?x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  return %base, %offset, %sizes#0, %strides#0 : memref<f32, 1>, index, index, index
}

// A memref.view moves the pointer, and a subview does not.
func.func @pointers(%m: memref<64xi8>, %n: index) -> index {
  %0 = memref.view %m[%n][] : memref<64xi8> to memref<4xf32>
  %1 = memref.subview %0[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %2 = memref.extract_aligned_pointer_as_index %1 : memref<2xf32, strided<[1], offset: 1>> -> index
  return %2 : index
}
