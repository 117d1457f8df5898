memref.global "private" @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func @reads_run_on_into_the_next_row() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.load %m[%c0, %c2] : memref<3x4xi32>, vector<4xi32>
  vector.print %0 : vector<4xi32> // prints: ( 2, 3, 10, 11 )
  %1 = vector.transfer_read %m[%c0, %c2], %pad {in_bounds = [true]} : memref<3x4xi32>, vector<3xi32>
  vector.print %1 : vector<3xi32> // prints: ( 2, 3, 10 )
  %on = arith.constant dense<[true, true, false, true]> : vector<4xi1>
  %at = arith.constant dense<[-7, 1, 99, -1]> : vector<4xi8>
  %2 = vector.gather %m[%c2, %c0] [%at], %on, %0 : memref<3x4xi32>, vector<4xi8>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %2 : vector<4xi32> // prints: ( 1, 21, 10, 13 )
  return
}

func.func @store_runs_on_into_the_next_row() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %v = arith.constant dense<[7, 8]> : vector<2xi32>
  vector.store %v, %m[%c0, %c3] : memref<3x4xi32>, vector<2xi32>
  %x = memref.load %m[%c1, %c0] : memref<3x4xi32>
  vector.print %x : i32 // prints: 8
  return
}

func.func @transfer_write_does_not_run_on() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %v = arith.constant dense<7> : vector<2xi32>
  vector.transfer_write %v, %m[%c0, %c3] {in_bounds = [true]} : vector<2xi32>, memref<3x4xi32> // fails: its indices are [0, 4], and the sizes are [3, 4]
  return
}

func.func @a_read_must_start_in_bounds() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.load %m[%c0, %c4] : memref<3x4xi32>, vector<2xi32> // fails: its indices are [0, 4]
  return
}

func.func @a_read_does_not_run_into_a_gap() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %left = memref.subview %m[0, 0] [3, 2] [1, 1] : memref<3x4xi32> to memref<3x2xi32, strided<[4, 1]>>
  %0 = vector.load %left[%c0, %c0] : memref<3x2xi32, strided<[4, 1]>>, vector<3xi32>
  vector.print %0 : vector<3xi32> // prints: ( 0, 1, poison )
  %1 = vector.transfer_read %left[%c0, %c0], %pad {in_bounds = [true]} : memref<3x2xi32, strided<[4, 1]>>, vector<3xi32> // fails: its indices are [0, 2]
  return
}

func.func @load_past_the_allocation() {
  %c2 = arith.constant 2 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.load %m[%c2, %c2] : memref<3x4xi32>, vector<3xi32> // fails: element 12 of an allocation that has 12
  return
}

func.func @a_view_below_its_allocation() {
  %c0 = arith.constant 0 : index
  %back = arith.constant -1 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %below = memref.reinterpret_cast %m to offset: [%back], sizes: [2], strides: [1] : memref<3x4xi32> to memref<2xi32, strided<[1], offset: ?>>
  %v = arith.constant dense<7> : vector<2xi32>
  vector.store %v, %below[%c0] : memref<2xi32, strided<[1], offset: ?>>, vector<2xi32> // fails: element -1 of an allocation
  return
}

func.func @a_transfer_pads_before_the_start() -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %before = arith.constant -2 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.transfer_read %m[%c1, %before], %pad : memref<3x4xi32>, vector<4xi32>
  return %0 : vector<4xi32> // gives: [-1, -1, 10, 11]
}

func.func @a_mask_has_the_order_of_the_base() {
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %on = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
  %0 = vector.transfer_read %m[%c1, %c1], %pad, %on {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : memref<3x4xi32>, vector<3x2xi32>
  vector.print %0 : vector<3x2xi32> // prints: ( ( 11, 21 ), ( -1, 22 ), ( 13, -1 ) )
  return
}

func.func @passthru_serves_where_the_mask_is_off() -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %on = arith.constant dense<[false, true, true, false]> : vector<4xi1>
  %other = arith.constant dense<[5, 6, 7, 8]> : vector<4xi32>
  %0 = vector.mask %on, %other { vector.transfer_read %m[%c0, %c2], %pad : memref<3x4xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %0 : vector<4xi32> // gives: [5, 3, -1, 8]
}

func.func @expandload_follows_the_stride() -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %column = memref.subview %m[0, 1] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: 1>>
  %on = arith.constant dense<[true, false, true]> : vector<3xi1>
  %other = arith.constant dense<-1> : vector<3xi32>
  %0 = vector.expandload %column[%c0], %on, %other : memref<3xi32, strided<[4], offset: 1>>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  return %0 : vector<3xi32> // gives: [1, -1, 11]
}

func.func @poison_in_a_mask() {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %on = ub.poison : vector<2xi1>
  %v = arith.constant dense<7> : vector<2xi32>
  vector.maskedstore %m[%c0, %c0], %on, %v : memref<3x4xi32>, vector<2xi1>, vector<2xi32> // fails: has a lane in its mask that is poison
  return
}

func.func @a_broken_alignment() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.load %m[%c1, %c0] {alignment = 16} : memref<3x4xi32>, vector<2xi32>
  %1 = vector.load %m[%c1, %c1] {alignment = 16} : memref<3x4xi32>, vector<2xi32> // fails: starts 4 bytes past such an address
  return
}

func.func @a_broken_promise_on_a_tensor() -> (vector<2xi8>, tensor<3xi8>) {
  %c2 = arith.constant 2 : index
  %pad = arith.constant 0 : i8
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %v = arith.constant dense<7> : vector<2xi8>
  %0 = vector.transfer_read %t[%c2], %pad {in_bounds = [true]} : tensor<3xi8>, vector<2xi8>
  %1 = vector.transfer_write %v, %t[%c2] {in_bounds = [true]} : vector<2xi8>, tensor<3xi8>
  return %0, %1 : vector<2xi8>, tensor<3xi8> // gives: [poison, poison], [poison, poison, poison]
}

func.func @transfers_on_a_tensor_without_sizes() -> (vector<2xi8>, tensor<?xi8>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %t = ub.poison : tensor<?xi8>
  %0 = vector.transfer_read %t[%c0], %pad : tensor<?xi8>, vector<2xi8>
  %1 = vector.transfer_write %0, %t[%c0] : vector<2xi8>, tensor<?xi8>
  return %0, %1 : vector<2xi8>, tensor<?xi8> // gives: [poison, poison], poison
}

func.func @memrefs_of_vectors() -> (vector<2x4xi32>, vector<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %rows = vector.type_cast %m : memref<3x4xi32> to memref<3xvector<4xi32>>
  %pad = arith.constant dense<[-1, -2, -3, -4]> : vector<4xi32>
  %0 = vector.transfer_read %rows[%c2], %pad : memref<3xvector<4xi32>>, vector<2x4xi32>
  vector.transfer_write %0, %rows[%c0] : vector<2x4xi32>, memref<3xvector<4xi32>>
  %1 = vector.load %rows[%c0] : memref<3xvector<4xi32>>, vector<4xi32>
  %2 = memref.load %m[%c1, %c2] : memref<3x4xi32>
  return %0, %1, %2 : vector<2x4xi32>, vector<4xi32>, i32
  // gives: [[20, 21, 22, 23], [-1, -2, -3, -4]], [20, 21, 22, 23], -3
}

func.func @a_transfer_of_another_type() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %m = memref.get_global @table : memref<3x4xi32>
  %0 = vector.transfer_read %m[%c0, %c0], %pad : memref<3x4xi32>, vector<2xf32> // fails: is not made of 'i32'
  return
}

func.func @more_rows_than_the_memref_has_dimensions() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xi8>
  %on = vector.constant_mask [2, 2] : vector<2x2xi1>
  %v = arith.constant dense<7> : vector<2x2xi8>
  vector.maskedstore %m[%c0], %on, %v : memref<4xi8>, vector<2x2xi1>, vector<2x2xi8> // fails: more dimensions than its memref
  return
}

func.func @a_mask_that_is_not_scalable() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xi8>
  %on = vector.constant_mask [2] : vector<2xi1>
  %v = arith.constant dense<7> : vector<[2]xi8>
  vector.maskedstore %m[%c0], %on, %v : memref<4xi8>, vector<2xi1>, vector<[2]xi8> // fails: which dimensions are scalable
  return
}

func.func @scatter_to_rank_0() {
  %m = memref.alloca() : memref<i8>
  %on = vector.constant_mask [1] : vector<1xi1>
  %v = arith.constant dense<0> : vector<1xi8>
  vector.scatter %m[] [%v], %on, %v : memref<i8>, vector<1xi8>, vector<1xi1>, vector<1xi8> // fails: no dimension for the offsets
  return
}

func.func @masked_rows() -> (vector<2x2xi32>, vector<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %first = vector.constant_mask [2, 1] : vector<2x2xi1>
  %v = arith.constant dense<[[5, 6], [7, 8]]> : vector<2x2xi32>
  %0 = vector.maskedload %m[%c1, %c3], %first, %v : memref<3x4xi32>, vector<2x2xi1>, vector<2x2xi32> into vector<2x2xi32>
  %on = arith.constant dense<[[false, true], [true, true]]> : vector<2x2xi1>
  vector.compressstore %m[%c0, %c1], %on, %v : memref<3x4xi32>, vector<2x2xi1>, vector<2x2xi32>
  %1 = vector.load %m[%c0, %c0] : memref<3x4xi32>, vector<3x4xi32>
  return %0, %1 : vector<2x2xi32>, vector<3x4xi32>
  // gives: [[13, 6], [23, 8]], [[0, 6, 2, 3], [10, 7, 8, 13], [20, 21, 22, 23]]
}

func.func @a_gather_obeys_both_its_masks() -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @table : memref<3x4xi32>
  %outer = arith.constant dense<[true, false, true]> : vector<3xi1>
  %inner = arith.constant dense<[true, true, false]> : vector<3xi1>
  %at = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  %other = arith.constant dense<-1> : vector<3xi32>
  %0 = vector.mask %outer {
    vector.gather %m[%c0, %c0] [%at], %inner, %other : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  } : vector<3xi1> -> vector<3xi32>
  return %0 : vector<3xi32> // gives: [1, -1, -1]
}

func.func @poison_in_the_mask_of_a_tensor() -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %t = arith.constant dense<1> : tensor<2xi8>
  %bound = ub.poison : index
  %on = vector.create_mask %bound : vector<2xi1>
  %0 = vector.transfer_read %t[%c0], %pad, %on : tensor<2xi8>, vector<2xi8>
  return %0 : vector<2xi8> // gives: [poison, poison]
}

func.func @type_cast_that_adds_scalability() {
  %m = memref.alloca() : memref<4xi8>
  %0 = vector.type_cast %m : memref<4xi8> to memref<vector<[4]xi8>> // fails: which dimensions are scalable
  return
}
