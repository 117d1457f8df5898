memref.global "private" constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @reinterpret_cast_counts_from_the_allocation() -> i32 {
  %c1 = arith.constant 1 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %row = memref.subview %m[2, 0] [1, 4] [1, 1] : memref<3x4xi32> to memref<4xi32, strided<[1], offset: 8>>
  %r = memref.reinterpret_cast %row to offset: [1], sizes: [2], strides: [5]
    : memref<4xi32, strided<[1], offset: 8>> to memref<2xi32, strided<[5], offset: 1>>
  %x = memref.load %r[%c1] : memref<2xi32, strided<[5], offset: 1>>
  return %x : i32 // gives: 6
}

func.func @past_the_allocation() {
  %c1 = arith.constant 1 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [12] : memref<3x4xi32> to memref<2xi32, strided<[12]>>
  %x = memref.load %r[%c1] : memref<2xi32, strided<[12]>> // fails: reaches element 12 of an allocation that has 12
  return
}

func.func @past_the_row() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %x = memref.load %m[%c0, %c4] : memref<3x4xi32> // fails: its indices are [0, 4], and the sizes are [3, 4]
  return
}

func.func @metadata_of_a_chain() -> (index, index, index, index, index) {
  %m = memref.get_global @table : memref<3x4xi32>
  %s = memref.subview %m[1, 3] [2, 2] [1, -2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, -2], offset: 7>>
  %t = memref.transpose %s (i, j) -> (j, i)
    : memref<2x2xi32, strided<[4, -2], offset: 7>> to memref<2x2xi32, strided<[-2, 4], offset: 7>>
  %d = memref.cast %t : memref<2x2xi32, strided<[-2, 4], offset: 7>> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %d
    : memref<?x?xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
  return %offset, %sizes#0, %sizes#1, %strides#0, %strides#1 : index, index, index, index, index // gives: 7, 2, 2, -2, 4
}

func.func @reshapes() -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<3x4xi32> into memref<12xi32>
  %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 2, 3] : memref<12xi32> into memref<2x2x3xi32>
  %x = memref.load %cube[%c1, %c0, %c2] : memref<2x2x3xi32>
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c2, %shape[%c0] : memref<2xindex>
  memref.store %c6, %shape[%c1] : memref<2xindex>
  %wide = memref.reshape %m(%shape) : (memref<3x4xi32>, memref<2xindex>) -> memref<?x?xi32>
  %y = memref.load %wide[%c1, %c1] : memref<?x?xi32>
  return %x, %y : i32, i32 // gives: 8, 7
}

func.func private @rows(%first: index) -> memref<2x4xi32, strided<[4, 1], offset: ?>> {
  %m = memref.get_global @table : memref<3x4xi32>
  %s = memref.subview %m[%first, 0] [2, 4] [1, 1] : memref<3x4xi32> to memref<2x4xi32, strided<[4, 1], offset: ?>>
  return %s : memref<2x4xi32, strided<[4, 1], offset: ?>>
}

func.func @a_wrong_view_is_harmless_until_it_is_used() -> index {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %s = call @rows(%c2) : (index) -> memref<2x4xi32, strided<[4, 1], offset: ?>>
  %n = memref.dim %s, %c0 : memref<2x4xi32, strided<[4, 1], offset: ?>>
  return %n : index // gives: poison
}

func.func @a_subview_outside_its_source() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %s = call @rows(%c2) : (index) -> memref<2x4xi32, strided<[4, 1], offset: ?>>
  %x = memref.load %s[%c0, %c0] : memref<2x4xi32, strided<[4, 1], offset: ?>> // fails: takes the indices 2 to 3 of a dimension of size 3
  return
}

func.func @a_cast_to_the_wrong_offset() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = call @rows(%c1) : (index) -> memref<2x4xi32, strided<[4, 1], offset: ?>>
  %m = memref.cast %s : memref<2x4xi32, strided<[4, 1], offset: ?>> to memref<2x4xi32>
  %x = memref.load %m[%c0, %c0] : memref<2x4xi32> // fails: offset 4, which is not a 'memref<2x4xi32>'
  return
}

func.func @a_cast_to_the_wrong_rank() {
  %m = memref.get_global @table : memref<3x4xi32>
  %u = memref.cast %m : memref<3x4xi32> to memref<*xi32>
  %r = memref.cast %u : memref<*xi32> to memref<i32>
  %x = memref.load %r[] : memref<i32> // fails: which is not a 'memref<i32>'
  return
}

func.func @collapse_over_a_gap() {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %s = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 1]>>
  %d = memref.cast %s : memref<2x2xi32, strided<[4, 1]>> to memref<2x2xi32, strided<[?, 1]>>
  %flat = memref.collapse_shape %d [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
  %x = memref.load %flat[%c0] : memref<4xi32, strided<[1]>> // fails: not contiguous
  return
}

func.func @expand_into_too_many() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi32>
  %e = memref.expand_shape %m [[0, 1]] output_shape [%c3, 2] : memref<?xi32> into memref<?x2xi32>
  %x = memref.load %e[%c0, %c0] : memref<?x2xi32> // fails: splits a dimension of size 3
  return
}

func.func @bytes_as_two_types() -> (i32, i32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1.0 : f32
  %bytes = memref.alloca() : memref<8xi8>
  %floats = memref.view %bytes[%c4][] : memref<8xi8> to memref<f32>
  %words = memref.view %bytes[%c0][] : memref<8xi8> to memref<2xi32>
  memref.store %one, %floats[] : memref<f32>
  %first = memref.load %words[%c0] : memref<2xi32>
  %second = memref.load %words[%c1] : memref<2xi32>
  %a = memref.extract_aligned_pointer_as_index %floats : memref<f32> -> index
  %b = memref.extract_aligned_pointer_as_index %words : memref<2xi32> -> index
  %distance = arith.subi %a, %b : index
  return %first, %second, %distance : i32, i32, index // gives: poison, 1065353216, 4
}

func.func @too_few_bytes() {
  %c5 = arith.constant 5 : index
  %bytes = memref.alloca() : memref<8xi8>
  %floats = memref.view %bytes[%c5][] : memref<8xi8> to memref<f32>
  %x = memref.load %floats[] : memref<f32> // fails: takes 4 bytes after the first 5 of 8
  return
}

func.func @layouts_with_symbols() -> (index, index, index, index) {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %a = memref.alloca()[%c3, %c5] : memref<2xi8, strided<[?], offset: ?>>
  %b = memref.alloca()[%c3, %c5] : memref<2xi8, affine_map<(i)[s, o] -> (i * s + o)>>
  %x:4 = memref.extract_strided_metadata %a : memref<2xi8, strided<[?], offset: ?>> -> memref<i8>, index, index, index
  %y:4 = memref.extract_strided_metadata %b : memref<2xi8, affine_map<(i)[s, o] -> (i * s + o)>> -> memref<i8>, index, index, index
  return %x#1, %x#3, %y#1, %y#3 : index, index, index, index // gives: 3, 5, 5, 3
}

func.func @a_tiled_layout() -> index {
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xindex, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  memref.store %c3, %m[%c3] : memref<4xindex, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  %x = memref.load %m[%c3] : memref<4xindex, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  return %x : index // gives: 3
}

func.func @no_such_dimension() {
  %c2 = arith.constant 2 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %u = memref.cast %m : memref<3x4xi32> to memref<*xi32>
  %n = memref.dim %u, %c2 : memref<*xi32> // fails: dimension 2 of a memref of rank 2
  return
}
