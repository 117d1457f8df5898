// odsopt: --canonicalize=test-convergence

func.func @a_chain_becomes_one_op(%v: vector<2x3x4xf32>, %i: index) -> (vector<4xf32>, f32, vector<5x2x3x4xf32>) {
  %t = vector.transpose %v, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  %b = vector.broadcast %t : vector<3x2x4xf32> to vector<5x3x2x4xf32>
  %0 = vector.extract %b[4, %i, 1] : vector<4xf32> from vector<5x3x2x4xf32>
  %flat = vector.shape_cast %t : vector<3x2x4xf32> to vector<24xf32>
  %part = vector.extract_strided_slice %flat {offsets = [10], sizes = [5], strides = [1]} : vector<24xf32> to vector<5xf32>
  %1 = vector.extract %part[3] : f32 from vector<5xf32>
  %2 = vector.transpose %b, [0, 2, 1, 3] : vector<5x3x2x4xf32> to vector<5x2x3x4xf32>
  return %0, %1, %2 : vector<4xf32>, f32, vector<5x2x3x4xf32>
}

// Only the first transpose keeps the lanes in order. A scalable [1] has more than one lane.
func.func @transposes_of_shape_casts(%v: vector<6xi8>, %s: vector<[6]xi8>) -> (vector<2x3x1xi8>, vector<3x1x2xi8>, vector<6x[1]xi8>) {
  %a = vector.shape_cast %v : vector<6xi8> to vector<2x1x3xi8>
  %0 = vector.transpose %a, [0, 2, 1] : vector<2x1x3xi8> to vector<2x3x1xi8>
  %1 = vector.transpose %a, [2, 1, 0] : vector<2x1x3xi8> to vector<3x1x2xi8>
  %b = vector.shape_cast %s : vector<[6]xi8> to vector<[1]x6xi8>
  %2 = vector.transpose %b, [1, 0] : vector<[1]x6xi8> to vector<6x[1]xi8>
  return %0, %1, %2 : vector<2x3x1xi8>, vector<3x1x2xi8>, vector<6x[1]xi8>
}

// The source could be broadcast to the last type, but its lanes would repeat in another way.
func.func @a_shape_cast_of_a_stretch_stays(%v: vector<2x1xi8>) -> vector<2x2x1xi8> {
  %b = vector.broadcast %v : vector<2x1xi8> to vector<2x2xi8>
  %0 = vector.shape_cast %b : vector<2x2xi8> to vector<2x2x1xi8>
  return %0 : vector<2x2x1xi8>
}

// The box starts before the inserted lanes, and ends among them.
func.func @a_slice_that_meets_an_insert_stays(%v: vector<8xi8>, %a: vector<6xi8>, %b: vector<2xi8>) -> vector<3xi8> {
  %x = vector.insert_strided_slice %a, %v {offsets = [0], strides = [1]} : vector<6xi8> into vector<8xi8>
  %y = vector.insert_strided_slice %b, %x {offsets = [3], strides = [1]} : vector<2xi8> into vector<8xi8>
  %0 = vector.extract_strided_slice %y {offsets = [1], sizes = [3], strides = [1]} : vector<8xi8> to vector<3xi8>
  return %0 : vector<3xi8>
}

func.func @slice_before_broadcast(%v: vector<1x8xf32>) -> vector<2x2x3xf32> {
  %b = vector.broadcast %v : vector<1x8xf32> to vector<4x4x8xf32>
  %0 = vector.extract_strided_slice %b {offsets = [1, 1, 5], sizes = [2, 2, 3], strides = [1, 1, 1]} : vector<4x4x8xf32> to vector<2x2x3xf32>
  return %0 : vector<2x2x3xf32>
}

// A slice may not take a part of a scalable dimension.
func.func @a_fixed_part_of_a_scalable_vector(%v: vector<[4]x2xi8>, %w: vector<3x2xi8>) -> vector<1x2xi8> {
  %row = vector.extract %v[1] : vector<2xi8> from vector<[4]x2xi8>
  %x = vector.insert %row, %w [2] : vector<2xi8> into vector<3x2xi8>
  %0 = vector.extract_strided_slice %x {offsets = [2], sizes = [1], strides = [1]} : vector<3x2xi8> to vector<1x2xi8>
  return %0 : vector<1x2xi8>
}

// The first two inserts fill the vector, but they stay, since another insert follows.
func.func @a_filled_vector_that_is_written_again(%v: vector<2xi8>, %x: i8, %y: i8) -> (vector<2xi8>, vector<2xi8>) {
  %a = vector.insert %x, %v [0] : i8 into vector<2xi8>
  %0 = vector.insert %y, %a [1] : i8 into vector<2xi8>
  %1 = vector.insert %y, %0 [0] : i8 into vector<2xi8>
  return %0, %1 : vector<2xi8>, vector<2xi8>
}

// The last two elements are neighbours, but in different rows.
func.func @runs_of_elements(%v: vector<2x2xi8>) -> (vector<2x1xi8>, vector<2xi8>) {
  %a = vector.extract %v[0, 1] : i8 from vector<2x2xi8>
  %b = vector.extract %v[1, 0] : i8 from vector<2x2xi8>
  %c = vector.extract %v[1, 1] : i8 from vector<2x2xi8>
  %0 = vector.from_elements %b, %c : vector<2x1xi8>
  %1 = vector.from_elements %a, %b : vector<2xi8>
  return %0, %1 : vector<2x1xi8>, vector<2xi8>
}

func.func @a_vast_shuffle_of_constants_stays() -> vector<2x1000000000000xi8> {
  %zeros = arith.constant dense<0> : vector<1x1000000000000xi8>
  %ones = arith.constant dense<1> : vector<1x1000000000000xi8>
  %0 = vector.shuffle %zeros, %ones [1, 0] : vector<1x1000000000000xi8>, vector<1x1000000000000xi8>
  return %0 : vector<2x1000000000000xi8>
}

// With 32 bits, the last two indices are 1 and -1.
func.func @constant_indices(%v: vector<4x4xi8>, %x: i8) -> (i8, vector<4x4xi8>, i8, vector<4xi1>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %wide = arith.constant 4294967297 : index
  %high = arith.constant 4294967295 : index
  %0 = vector.extract %v[%c2, %c4] : i8 from vector<4x4xi8>
  %1 = vector.insert %x, %v [%c2, %c2] : i8 into vector<4x4xi8>
  %2 = vector.extract %v[0, %wide] : i8 from vector<4x4xi8>
  %3 = vector.create_mask %high : vector<4xi1>
  return %0, %1, %2, %3 : i8, vector<4x4xi8>, i8, vector<4xi1>
}

// %n - 2 could wrap around, so the last slice stays.
func.func @masks(%n: index) -> (vector<4x[8]xi1>, vector<[8]x4xi1>, vector<1x2xi1>, vector<2xi1>) {
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %scale = vector.vscale
  %all = arith.muli %c8, %scale : index
  %0 = vector.create_mask %c3, %all : vector<4x[8]xi1>
  %m = vector.create_mask %n, %c8 : vector<4x[8]xi1>
  %1 = vector.transpose %m, [1, 0] : vector<4x[8]xi1> to vector<[8]x4xi1>
  %square = vector.create_mask %n, %c3 : vector<4x4xi1>
  %2 = vector.extract_strided_slice %square {offsets = [0, 2], sizes = [1, 2], strides = [1, 1]} : vector<4x4xi1> to vector<1x2xi1>
  %row = vector.create_mask %n : vector<4xi1>
  %3 = vector.extract_strided_slice %row {offsets = [2], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  return %0, %1, %2, %3 : vector<4x[8]xi1>, vector<[8]x4xi1>, vector<1x2xi1>, vector<2xi1>
}

// The last three depend on the order of bytes, or on the width of an index.
func.func @bitcasts() -> (vector<1xf32>, vector<[8]xi8>, vector<2xi32>, vector<4xi8>, vector<1xi32>, vector<2xi64>) {
  %ones = arith.constant dense<1.0> : vector<2xf16>
  %0 = vector.bitcast %ones : vector<2xf16> to vector<1xf32>
  %even = arith.constant dense<0x07070707> : vector<[2]xi32>
  %1 = vector.bitcast %even : vector<[2]xi32> to vector<[8]xi8>
  %floats = arith.constant dense<[1.0, -0.0]> : vector<2xf32>
  %2 = vector.bitcast %floats : vector<2xf32> to vector<2xi32>
  %uneven = arith.constant dense<1> : vector<1xi32>
  %3 = vector.bitcast %uneven : vector<1xi32> to vector<4xi8>
  %halves = arith.constant dense<[1, 2]> : vector<2xi16>
  %4 = vector.bitcast %halves : vector<2xi16> to vector<1xi32>
  %indices = arith.constant dense<-1> : vector<2xindex>
  %5 = vector.bitcast %indices : vector<2xindex> to vector<2xi64>
  return %0, %1, %2, %3, %4, %5 : vector<1xf32>, vector<[8]xi8>, vector<2xi32>, vector<4xi8>, vector<1xi32>, vector<2xi64>
}

func.func @only_a_fixed_step_has_a_last_lane() -> (vector<4xi1>, vector<[4]xi1>) {
  %fixed = vector.step : vector<4xindex>
  %four = arith.constant dense<4> : vector<4xindex>
  %0 = arith.cmpi slt, %fixed, %four : vector<4xindex>
  %scalable = vector.step : vector<[4]xindex>
  %fours = arith.constant dense<4> : vector<[4]xindex>
  %1 = arith.cmpi ult, %scalable, %fours : vector<[4]xindex>
  return %0, %1 : vector<4xi1>, vector<[4]xi1>
}

// If %i is out of range, the dest is poison and the result is not.
func.func @a_dest_that_may_be_poison(%v: vector<4xi8>, %x: i8, %i: index) -> (vector<4xi8>, i8) {
  %d = vector.insert %x, %v [%i] : i8 into vector<4xi8>
  %y = vector.extract %d[%i] : i8 from vector<4xi8>
  %0 = vector.insert %y, %d [0] : i8 into vector<4xi8>
  return %0, %y : vector<4xi8>, i8
}

func.func @vast_vectors_are_not_unfolded(%x: i8, %v: vector<4294967296x4294967296xi8>)
    -> (vector<1000000000000xi8>, i8, vector<1000000000000x2xi8>, i8, vector<2x1000000000000xi8>) {
  %one = arith.constant 1 : i8
  %zeros = arith.constant dense<0> : vector<1000000000000xi8>
  %0 = vector.insert %one, %zeros [7] : i8 into vector<1000000000000xi8>
  %1 = vector.extract %0[999999999999] : i8 from vector<1000000000000xi8>
  %pair = arith.constant dense<[1, 2]> : vector<2xi8>
  %2 = vector.broadcast %pair : vector<2xi8> to vector<1000000000000x2xi8>
  %t = vector.transpose %v, [1, 0] : vector<4294967296x4294967296xi8> to vector<4294967296x4294967296xi8>
  %3 = vector.extract %t[1, 2] : i8 from vector<4294967296x4294967296xi8>
  %p = ub.poison : vector<2x1000000000000xi8>
  %q = vector.insert %0, %p [0] : vector<1000000000000xi8> into vector<2x1000000000000xi8>
  %4 = vector.insert %zeros, %q [1] : vector<1000000000000xi8> into vector<2x1000000000000xi8>
  return %0, %1, %2, %3, %4 : vector<1000000000000xi8>, i8, vector<1000000000000x2xi8>, i8, vector<2x1000000000000xi8>
}

// MLIR accepts these ops. Only the first has a meaning.
func.func @loose_types(%v: vector<2x3xi8>, %pair: vector<2xi8>, %s: vector<[2]x3xi8>, %x: i8)
    -> (vector<1xi8>, i8, i8, vector<1xi8>) {
  %b = vector.broadcast %x : i8 to vector<4xi8>
  %0 = vector.extract %b[2] : vector<1xi8> from vector<4xi8>
  %short = vector.insert %pair, %v [0] : vector<2xi8> into vector<2x3xi8>
  %1 = vector.extract %short[0, 2] : i8 from vector<2x3xi8>
  %t = vector.transpose %s, [1, 0] : vector<[2]x3xi8> to vector<[3]x2xi8>
  %2 = vector.extract %t[0, 1] : i8 from vector<[3]x2xi8>
  %scalable = vector.broadcast %x : i8 to vector<[2]xi8>
  %3:2 = vector.to_elements %scalable : vector<[2]xi8>
  %4 = vector.broadcast %3#1 : i8 to vector<1xi8>
  return %0, %1, %2, %4 : vector<1xi8>, i8, i8, vector<1xi8>
}

// -----

// A module is a graph region, where ops may form cycles.
%a = vector.transpose %b, [1, 0] : vector<2x2xi8> to vector<2x2xi8>
%b = vector.shuffle %a, %a [1, 0] : vector<2x2xi8>, vector<2x2xi8>
%c = vector.extract %a[0, 1] : i8 from vector<2x2xi8>
%d = vector.insert %c, %d [0] : i8 into vector<3xi8>
%e = vector.extract %d[1] : i8 from vector<3xi8>
%f = vector.bitcast %g : vector<3xi8> to vector<3xf8E5M2>
%g = vector.bitcast %f : vector<3xf8E5M2> to vector<3xi8>
%h = vector.broadcast %i : i8 to vector<1xi8>
%i = vector.to_elements %h : vector<1xi8>
%j = vector.insert %c, %k [0] : i8 into vector<3xi8>
%k = vector.insert %e, %j [1] : i8 into vector<3xi8>
%l = vector.from_elements %e, %i : vector<2xi8>
%kept:3 = builtin.unrealized_conversion_cast %g, %k, %l : vector<3xi8>, vector<3xi8>, vector<2xi8> to i1, i1, i1
cf.assert %kept#0, "kept"
