// odsopt: --canonicalize=test-convergence

// Each function is close to what a rewrite looks for, and must not get it.

func.func @lanes_of_two_vectors(%v: vector<2xi8>, %w: vector<2xi8>) -> vector<2xi8> {
  %a = vector.extract %v[0] : i8 from vector<2xi8>
  %b = vector.extract %w[1] : i8 from vector<2xi8>
  %0 = vector.from_elements %a, %b : vector<2xi8>
  return %0 : vector<2xi8>
}

func.func @constants_that_are_no_splat() -> (vector<2xi8>, vector<4xi8>) {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  %0 = vector.from_elements %a, %b : vector<2xi8>
  %1 = vector.interleave %0, %0 : vector<2xi8> -> vector<4xi8>
  return %0, %1 : vector<2xi8>, vector<4xi8>
}

func.func @step_and_unknowns(%limit: vector<4xindex>, %i: index) -> (vector<4xi1>, index) {
  %step = vector.step : vector<4xindex>
  %0 = arith.cmpi ult, %step, %limit : vector<4xindex>
  %1 = vector.extract %step[%i] : index from vector<4xindex>
  return %0, %1 : vector<4xi1>, index
}

// The lanes change their order.
func.func @scalable_stride(%v: vector<[4]xi8>) -> vector<2x[2]xi8> {
  %0 = vector.shape_cast %v : vector<[4]xi8> to vector<[2]x2xi8>
  %1 = vector.transpose %0, [1, 0] : vector<[2]x2xi8> to vector<2x[2]xi8>
  return %1 : vector<2x[2]xi8>
}

func.func @too_many_bits() -> vector<4096xi512> {
  %zeros = arith.constant dense<0> : vector<4096xi512>
  %one = arith.constant 1 : i512
  %0 = vector.insert %one, %zeros[1] : i512 into vector<4096xi512>
  return %0 : vector<4096xi512>
}

// The read takes four bytes, so it reaches the one that is written.
func.func @words_of_bytes(%t: tensor<8xi8>, %v: vector<1xi8>, %x: i8) -> vector<1xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_write %v, %t[%c2] : vector<1xi8>, tensor<8xi8>
  %1 = vector.transfer_read %0[%c0], %x : tensor<8xi8>, vector<1xi32>
  %2 = vector.transfer_read %0[%c2], %x : tensor<8xi8>, vector<1xi32>
  %3 = arith.addi %1, %2 : vector<1xi32>
  return %3 : vector<1xi32>
}

func.func @dim_of_no_alloc(%m: memref<?xi8>) -> index {
  %c0 = arith.constant 0 : index
  gpu.barrier
  %0 = memref.dim %m, %c0 : memref<?xi8>
  return %0 : index
}
