// odsopt: --canonicalize=test-convergence

// The number of lanes is 2^64 + 1, which is not one lane.
func.func @too_many_lanes(%v: vector<274177x67280421310721xi8>, %acc: i8) -> i8 {
  %0 = vector.multi_reduction <add>, %v, %acc [0, 1] : vector<274177x67280421310721xi8> to i8
  return %0 : i8
}

// The first slice may have no row, and the write checks only its columns. The second has one.
func.func @slice_of_no_rows(%v: vector<4xi8>, %t: tensor<1x4xi8>, %u: tensor<2x4xi8>, %n: index) -> tensor<2x4xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0, %c0] : vector<4xi8>, tensor<1x4xi8>
  %1 = tensor.extract_slice %0[0, 0] [%n, 4] [1, 1] : tensor<1x4xi8> to tensor<?x4xi8>
  %2 = tensor.insert_slice %1 into %u[0, 0] [%n, 4] [1, 1] : tensor<?x4xi8> into tensor<2x4xi8>
  %3 = vector.transfer_write %v, %t[%c0, %c0] : vector<4xi8>, tensor<1x4xi8>
  %4 = tensor.extract_slice %3[0, 0] [1, %n] [1, 1] : tensor<1x4xi8> to tensor<1x?xi8>
  %5 = tensor.insert_slice %4 into %2[1, 0] [1, %n] [1, 1] : tensor<1x?xi8> into tensor<2x4xi8>
  return %5 : tensor<2x4xi8>
}

// A lane keeps its bits: a signalling NaN stays one, and -0.0 is not 0.0.
func.func @float_bits(%t: tensor<?xf32>, %i: index) -> (vector<2xi32>, vector<2xf32>, vector<4xf32>, vector<2xf32>) {
  %nan = arith.constant 0x7F800001 : f32
  %minus = arith.constant -0.0 : f32
  %zeros = arith.constant dense<0.0> : vector<2xf32>
  %minuses = vector.broadcast %minus : f32 to vector<2xf32>
  %0 = vector.insert %nan, %minuses[1] : f32 into vector<2xf32>
  %1 = vector.bitcast %0 : vector<2xf32> to vector<2xi32>
  %2 = vector.insert %minus, %zeros[0] : f32 into vector<2xf32>
  %3 = vector.interleave %minuses, %zeros : vector<2xf32> -> vector<4xf32>
  %4 = vector.transfer_write %zeros, %t[%i] : vector<2xf32>, tensor<?xf32>
  %5 = vector.transfer_read %4[%i], %minus : tensor<?xf32>, vector<2xf32>
  return %1, %2, %3, %5 : vector<2xi32>, vector<2xf32>, vector<4xf32>, vector<2xf32>
}

// A memref has a byte for each i1, and a vector has a bit.
func.func @gaps(%bits: memref<?xi1>, %indices: memref<?xindex>, %i: index, %on: vector<4xi1>) {
  %step = vector.step : vector<4xindex>
  %0 = vector.gather %bits[%i] [%step], %on, %on : memref<?xi1>, vector<4xindex>, vector<4xi1>, vector<4xi1> into vector<4xi1>
  vector.scatter %bits[%i] [%step], %on, %0 : memref<?xi1>, vector<4xindex>, vector<4xi1>, vector<4xi1>
  vector.scatter %indices[%i] [%step], %on, %step : memref<?xindex>, vector<4xindex>, vector<4xi1>, vector<4xindex>
  return
}

// In a graph region, the value that would replace an op may be its own result.
module {
  %i, %x, %on, %at, %t, %m = builtin.unrealized_conversion_cast
      to index, i8, vector<2xi1>, vector<2xi32>, tensor<4xi8>, memref<4xi8>
  %off = arith.constant dense<false> : vector<2xi1>
  %0 = vector.maskedload %m[%i], %off, %0 : memref<4xi8>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  %1 = vector.gather %t[%i] [%at], %off, %1 : tensor<4xi8>, vector<2xi32>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  %2 = vector.scatter %2[%i] [%at], %off, %0 : tensor<4xi8>, vector<2xi32>, vector<2xi1>, vector<2xi8> -> tensor<4xi8>
  %3 = vector.mask %on { vector.yield %3 : vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  %4 = vector.mask %on {
    vector.gather %t[%i] [%at], %off, %4 : tensor<4xi8>, vector<2xi32>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  } : vector<2xi1> -> vector<2xi8>

  %5 = vector.transfer_read %6[%i], %x {in_bounds = [true]} : tensor<4xi8>, vector<2xi8>
  %6 = vector.transfer_write %5, %t[%i] : vector<2xi8>, tensor<4xi8>
  %7 = vector.transfer_read %8[%i], %x : tensor<4xi8>, vector<2xi8>
  %8 = vector.mask %on { vector.transfer_write %7, %8[%i] : vector<2xi8>, tensor<4xi8> } : vector<2xi1> -> tensor<4xi8>
  %9 = vector.transfer_write %0, %9[%i] : vector<2xi8>, tensor<4xi8>
  %10 = vector.transfer_write %1, %9[%i] : vector<2xi8>, tensor<4xi8>

  %kept = builtin.unrealized_conversion_cast %2, %3, %4, %5, %8, %10
      : tensor<4xi8>, vector<2xi8>, vector<2xi8>, vector<2xi8>, tensor<4xi8>, tensor<4xi8> to i1
  cf.assert %kept, "kept"
}
