// odsopt: --canonicalize --cse

// What the random programs do not have: floats, signs, attributes, elements that are not lanes, and dead ops.

func.func @floats(%v: vector<1xf32>, %w: vector<2x1xf32>, %acc: vector<2xf32>, %x: f32)
    -> (f32, f32, f32, f32, f32, vector<2xf32>) {
  %0 = vector.reduction <add>, %v, %x fastmath<nnan> : vector<1xf32> into f32
  %1 = vector.reduction <mul>, %v, %x : vector<1xf32> into f32
  %2 = vector.reduction <minnumf>, %v, %x : vector<1xf32> into f32
  %3 = vector.reduction <maxnumf>, %v, %x : vector<1xf32> into f32
  %4 = vector.reduction <minimumf>, %v, %x : vector<1xf32> into f32
  %5 = vector.multi_reduction <maximumf>, %w, %acc [1] : vector<2x1xf32> to vector<2xf32>
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, vector<2xf32>
}

func.func @no_arith_op(%v: vector<1xui8>, %n: ui8, %w: vector<1xf32>, %x: f32) -> (ui8, f32) {
  %0 = vector.reduction <add>, %v, %n : vector<1xui8> into ui8
  %1 = vector.multi_reduction <xor>, %w, %x [0] : vector<1xf32> to f32
  return %0, %1 : ui8, f32
}

#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}

// The second contraction has another user, and is not computed twice.
func.func @sum_of_contraction(%v: vector<4xf32>, %w: vector<4xf32>, %x: f32) -> (f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract #dot %v, %v, %zero {t.a} : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %x, %0 : f32
  %2 = vector.contract #dot %w, %w, %zero : vector<4xf32>, vector<4xf32> into f32
  %3 = arith.addf %2, %x : f32
  return %1, %2, %3 : f32, f32, f32
}

func.func @alignment(%m: memref<?xf32>, %n: memref<?xf32>, %i: index, %v: vector<4xf32>) {
  %on = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.maskedload %m[%i], %on, %v {alignment = 16} : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %n[%i], %on, %0 {alignment = 8} : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// Two words cover eight bytes: the read is not known to be in bounds, and the second write reaches the first.
func.func @words(%t: tensor<12xi8>, %v: vector<2xi32>, %w: vector<2xi32>, %pad: i8) -> (vector<2xi32>, vector<2xi32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %0 = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<12xi8>
  %1 = vector.transfer_write %w, %0[%c4] {in_bounds = [true]} : vector<2xi32>, tensor<12xi8>
  %2 = vector.transfer_read %1[%c0], %pad {in_bounds = [true]} : tensor<12xi8>, vector<2xi32>
  %3 = vector.transfer_read %t[%c8], %pad : tensor<12xi8>, vector<2xi32>
  return %2, %3 : vector<2xi32>, vector<2xi32>
}

func.func @vectors_as_elements(%t: tensor<4x4xvector<5xf32>>, %v: vector<2x3x5xf32>, %pad: vector<5xf32>) -> vector<3x2x5xf32> {
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %v, %t[%c1, %c1] : vector<2x3x5xf32>, tensor<4x4xvector<5xf32>>
  %1 = vector.transfer_read %0[%c1, %c1], %pad {permutation_map = affine_map<(a, b) -> (b, a)>}
      : tensor<4x4xvector<5xf32>>, vector<3x2x5xf32>
  return %1 : vector<3x2x5xf32>
}

// What only makes a tensor is dead. A read of a memref is not reused across a masked write, but that of a tensor is.
func.func @effects(%t: tensor<?xf32>, %m: memref<?xf32>, %i: index, %at: vector<4xi32>, %on: vector<4xi1>, %v: vector<4xf32>)
    -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %dead = vector.scatter %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  %also = vector.mask %on { vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  %0 = vector.gather %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.gather %m[%i] [%at], %on, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.mask %on { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  %2 = vector.gather %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %3 = vector.gather %m[%i] [%at], %on, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0, %1, %2, %3 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>
}

// Only the first write makes a copy of %t.
func.func @copies(%t: tensor<2x2xf32>, %u: tensor<2x2xf32>, %x: f32) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = vector.transfer_read %t[%c0, %c0], %x : tensor<2x2xf32>, vector<2x2xf32>
  %0 = vector.transfer_write %v, %u[%c0, %c0] : vector<2x2xf32>, tensor<2x2xf32>
  %1 = vector.transfer_write %v, %u[%c0, %c1] : vector<2x2xf32>, tensor<2x2xf32>
  %2 = vector.transfer_write %v, %u[%c0, %c0] {permutation_map = affine_map<(a, b) -> (b, a)>} : vector<2x2xf32>, tensor<2x2xf32>
  return %0, %1, %2 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}

// No select has this shape.
func.func @passthru(%on: vector<4xi1>, %x: f32, %y: f32) -> f32 {
  %0 = vector.mask %on, %y { vector.yield %x : f32 } : vector<4xi1> -> f32
  return %0 : f32
}

// In a graph region, writes may form a cycle.
module {
  %i = arith.constant 0 : index
  %v = arith.constant dense<1.0> : vector<4xf32>
  %0 = vector.transfer_write %v, %1[%i] : vector<4xf32>, tensor<?xf32>
  %1 = vector.transfer_write %v, %0[%i] : vector<4xf32>, tensor<?xf32>
  %x = arith.constant 0.0 : f32
  %2 = vector.transfer_read %1[%i], %x : tensor<?xf32>, vector<4xf32>
  vector.print %2 : vector<4xf32>
}
