// odsopt:

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{needs the scalar 'f32' for one lane}}
  vector.extract %v[0] : vector<f32> from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has a position of length 2}}
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has the index 4 in dimension 0, which needs 0 to 3}}
  vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has the index -2}}
  vector.extract %v[-2] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4x2xf32>) {
  // expected-error @+1 {{gives 'vector<2xf32>' at this position}}
  vector.extract %v[0] : vector<3xf32> from vector<4x2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32, %i: index) {
  // expected-error @+1 {{has 0 dynamic entries in its position, but 1 operands}}
  "vector.insert"(%x, %v, %i) {static_position = array<i64: 0>} : (f32, vector<4xf32>, index) -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4x2xf32>, %x: f32) {
  // expected-error @+1 {{needs 'vector<2xf32>' at this position}}
  vector.insert %x, %v [0] : f32 into vector<4x2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{needs as many sizes and strides as offsets}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [], strides = [1]} : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has 2 offsets}}
  vector.extract_strided_slice %v {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<4xf32> to vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has the stride 2}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has the size 0}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [0], strides = [1]} : vector<4xf32> to vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{do not fit in its 4 lanes}}
  vector.extract_strided_slice %v {offsets = [9223372036854775807], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has the offset -1}}
  vector.extract_strided_slice %v {offsets = [-1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>) {
  // expected-error @+1 {{needs all [4] lanes}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{gives 'vector<2xf32>'}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: vector<1x2xf32>) {
  // expected-error @+1 {{has a lower rank}}
  vector.insert_strided_slice %x, %v {offsets = [0], strides = [1, 1]} : vector<1x2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: vector<2xf32>) {
  // expected-error @+1 {{needs an offset for each dimension}}
  vector.insert_strided_slice %x, %v {offsets = [], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: vector<2xf32>) {
  // expected-error @+1 {{needs a stride for each dimension}}
  vector.insert_strided_slice %x, %v {offsets = [0], strides = []} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: vector<2xf32>) {
  // expected-error @+1 {{do not fit in its 4 lanes}}
  vector.insert_strided_slice %x, %v {offsets = [3], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>, %x: vector<4xf32>) {
  // expected-error @+1 {{only one is scalable}}
  vector.insert_strided_slice %x, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<[8]xf32>) {
  // expected-error @+1 {{not a multiple of 2}}
  vector.scalable.extract %v[3] : vector<2xf32> from vector<[8]xf32>
  return
}

// -----

func.func @f(%v: vector<[8]xf32>, %x: vector<[4]xf32>) {
  // expected-error @+1 {{not a multiple of 4}}
  vector.scalable.insert %x, %v[2] : vector<[4]xf32> into vector<[8]xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{needs a scalar or a vector}}
  vector.broadcast %t : tensor<2xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<1x2xf32>) {
  // expected-error @+1 {{cannot lower the rank}}
  vector.broadcast %v : vector<1x2xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<[1]xf32>) {
  // expected-error @+1 {{cannot stretch dimension 0 of its source from [1] to [2]}}
  vector.broadcast %v : vector<[1]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<4294967296x4294967296xi8>) {
  // expected-error @+1 {{cannot change the number of lanes}}
  vector.shape_cast %v : vector<4294967296x4294967296xi8> to vector<4294967296x8589934592xi8>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>) {
  // expected-error @+1 {{cannot change the number of scalable dimensions}}
  vector.shape_cast %v : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<2x4xf32>) {
  // expected-error @+1 {{only the last may change}}
  vector.bitcast %v : vector<2x4xf32> to vector<4x2xi32>
  return
}

// -----

func.func @f(%v: vector<f32>) {
  // expected-error @+1 {{cannot change the number of bits in a row, from 32 to 16}}
  vector.bitcast %v : vector<f32> to vector<i16>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @+1 {{needs a permutation}}
  vector.transpose %v, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @+1 {{needs a permutation}}
  vector.transpose %v, [0] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @+1 {{gives 'vector<3x2xf32>'}}
  vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{needs at least one index}}
  vector.shuffle %v, %v [] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must be a fixed vector}}
  vector.shuffle %x, %x [0] : f32, f32
  return
}

// -----

func.func @f(%v: vector<f32>, %w: vector<1xf32>) {
  // expected-error @+1 {{may differ only in their first size}}
  vector.shuffle %v, %w [0] : vector<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<1x2xf32>, %w: vector<1x3xf32>) {
  // expected-error @+1 {{may differ only in their first size}}
  vector.shuffle %v, %w [0] : vector<1x2xf32>, vector<1x3xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{has 4 in its mask, which needs 0 to 3}}
  vector.shuffle %v, %v [0, 4] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{has -2 in its mask}}
  vector.shuffle %v, %v [-2] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<[2]xf32>) {
  // expected-error @+1 {{half of 'vector<4xf32>' is 'vector<2xf32>'}}
  vector.interleave %v, %v : vector<[2]xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{half of 'vector<4xi32>' is 'vector<2xi32>'}}
  vector.interleave %v, %v : vector<2xf32> -> vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<3xf32>) {
  // expected-error @+1 {{needs an even number of lanes}}
  vector.deinterleave %v : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs 2 operand(s)}}
  vector.create_mask %n : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 1 size(s)}}
  vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{which needs 0 to 4}}
  vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{which needs 0 or 4}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs 0 for every size}}
  vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}
