// odsopt:

func.func @f(%gaps: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{needs a last stride of 1}}
  vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index) {
  // expected-error @+1 {{cannot move}}
  vector.load %m[%i, %i] : memref<4x8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%v8: vector<8xf32>, %mv: memref<4xvector<4xf32>>, %i: index) {
  // expected-error @+1 {{cannot move}}
  vector.store %v8, %mv[%i] : memref<4xvector<4xf32>>, vector<8xf32>
  return
}

// -----

func.func @f(%cube: vector<2x2x2xf32>, %m: memref<4x8xf32>, %i: index) {
  // expected-error @+1 {{has more dimensions than}}
  vector.store %cube, %m[%i, %i] : memref<4x8xf32>, vector<2x2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index) {
  // expected-error @+1 {{needs one index for each dimension}}
  vector.load %m[%i] : memref<4x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %on8: vector<8xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{to have the shape of}}
  vector.maskedload %m[%i, %i], %on8, %v : memref<4x8xf32>, vector<8xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %on: vector<4xi1>, %ints: vector<4xi32>) {
  // expected-error @+1 {{cannot move}}
  vector.maskedstore %m[%i, %i], %on, %ints : memref<4x8xf32>, vector<4xi1>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs one index for each dimension}}
  vector.expandload %m[%i], %on, %v : memref<4x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %on: vector<4xi1>, %v8: vector<8xf32>) {
  // expected-error @+1 {{to have the shape of}}
  vector.compressstore %m[%i, %i], %on, %v8 : memref<4x8xf32>, vector<4xi1>, vector<8xf32>
  return
}

// -----

func.func @f(%any: tensor<*xf32>, %ints: vector<4xi32>, %on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs a base of known rank}}
  vector.gather %any[] [%ints], %on, %v : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %ints: vector<4xi32>, %on8: vector<8xi1>, %v8: vector<8xf32>) {
  // expected-error @+1 {{to have the shape of}}
  vector.gather %t[%i] [%ints], %on8, %v8 : tensor<8xf32>, vector<4xi32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %ints: vector<4xi32>, %on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs a result of type}}
  vector.scatter %t[%i] [%ints], %on, %v : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %ints: vector<4xi32>, %on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{has no result when it writes to a memref}}
  vector.scatter %m[%i, %i] [%ints], %on, %v : memref<4x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  return
}

// -----

func.func @f(%gaps: memref<8xf32, strided<[2]>>) {
  // expected-error @+1 {{needs a contiguous memref}}
  vector.type_cast %gaps : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>) {
  // expected-error @+1 {{gives a contiguous memref}}
  vector.type_cast %m : memref<4x8xf32> to memref<4xvector<8xf32>, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>) {
  // expected-error @+1 {{cannot change the memory space}}
  vector.type_cast %m : memref<4x8xf32> to memref<4xvector<8xf32>, 1>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>) {
  // expected-error @+1 {{the same scalars in the same shape}}
  vector.type_cast %m : memref<4x8xf32> to memref<8xvector<4xf32>>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{a transfer has two types}}
  vector.transfer_read %t[%i], %x : tensor<8xf32>
  return
}

// -----

func.func @f(%any: tensor<*xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{needs a ranked memref or tensor}}
  vector.transfer_read %any[%i], %x : tensor<*xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{moves a vector}}
  vector.transfer_read %t[%i], %x : tensor<8xf32>, f32
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{so a permutation_map is needed}}
  vector.transfer_read %t[%i], %x : tensor<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{must be an affine map}}
  vector.transfer_read %t[%i], %x {permutation_map = 1} : tensor<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%mv: memref<4xvector<4xf32>>, %i: index, %v: vector<4xf32>, %on: vector<4xi1>) {
  // expected-error @+1 {{cannot have a mask}}
  vector.transfer_read %mv[%i], %v, %on : memref<4xvector<4xf32>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32, %on: vector<4xi1>) {
  // expected-error @+1 {{distinct dimensions or 0}}
  vector.transfer_read %t[%i], %x, %on {permutation_map = affine_map<(d) -> (d + 1)>} : tensor<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{distinct dimensions or 0}}
  vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(d, e) -> (d, d)>} : memref<4x8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{of 2 dimension(s) and 1 result(s)}}
  vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(d) -> (d)>} : memref<4x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%mv: memref<4xvector<4xf32>>, %i: index, %v: vector<4xf32>) {
  // expected-error @+1 {{has fewer dimensions than one element}}
  vector.transfer_read %mv[%i], %v : memref<4xvector<4xf32>>, vector<f32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{needs an entry of in_bounds}}
  vector.transfer_read %t[%i], %x {in_bounds = [true, true]} : tensor<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{has the attribute 'masked'}}
  vector.transfer_read %t[%i], %x {masked = [true]} : tensor<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%z: memref<4xcomplex<f32>>, %i: index, %c: complex<f32>) {
  // expected-error @+1 {{cannot read lanes from}}
  vector.transfer_read %z[%i], %c : memref<4xcomplex<f32>>, vector<4xf32>
  return
}

// -----

func.func @f(%bytes: vector<3xi8>, %words: memref<4xi32>, %i: index) {
  // expected-error @+1 {{the bits of a whole number}}
  vector.transfer_write %bytes, %words[%i] : vector<3xi8>, memref<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: tensor<8xf32>, %i: index) {
  // expected-error @+1 {{may not have a 0}}
  vector.transfer_write %v, %t[%i] {permutation_map = affine_map<(d) -> (0)>} : vector<4xf32>, tensor<8xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %i: index, %n: i32) {
  // expected-error @+1 {{needs padding of type}}
  "vector.transfer_read"(%t, %i, %n) {in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d) -> (d)>} : (tensor<8xf32>, index, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %t: tensor<8xf32>, %i: index, %on8: vector<8xi1>) {
  // expected-error @+1 {{needs a mask of type}}
  "vector.transfer_write"(%v, %t, %i, %on8) {in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(d) -> (d)>} : (vector<4xf32>, tensor<8xf32>, index, vector<8xi1>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error @+1 {{needs a vector of rank 0 or 1}}
  vector.reduction <add>, %w : vector<2x4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{cannot apply xor}}
  vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%ints: vector<4xi32>) {
  // expected-error @+1 {{cannot apply maxnumf}}
  vector.reduction <maxnumf>, %ints : vector<4xi32> into i32
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs to reduce distinct dimensions}}
  vector.multi_reduction <add>, %w, %v [0, 2] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{to 'vector<2xf32>', not to}}
  vector.multi_reduction <add>, %w, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{has no dimension 2}}
  vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %ints: vector<4xi32>) {
  // expected-error @+1 {{needs an initial value of type}}
  vector.scan <add>, %w, %ints {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%ints: vector<4xi32>, %zero: vector<i32>) {
  // expected-error @+1 {{cannot apply minimumf}}
  vector.scan <minimumf>, %ints, %zero {inclusive = true, reduction_dim = 0} : vector<4xi32>, vector<i32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has two operands}}
  vector.outerproduct %v : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @+1 {{rank 1 on the left}}
  vector.outerproduct %x, %v : f32, vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{rank 1 on the left}}
  vector.outerproduct %w, %v : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %ints: vector<4xi32>) {
  // expected-error @+1 {{on the right}}
  vector.outerproduct %v, %ints : vector<4xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs a scalable vector on the right}}
  vector.outerproduct %s, %v : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{gives 'vector<4x4xf32>'}}
  "vector.outerproduct"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32, %v8: vector<8xf32>) {
  // expected-error @+1 {{needs an accumulator of type}}
  "vector.outerproduct"(%v, %x, %v8) : (vector<4xf32>, f32, vector<8xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has three operands}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{needs a list of iterator_types}}
  vector.contract {} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{an iterator type is}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["window"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{is given twice}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %x {iterator_types = []} : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %ints: vector<4xi32>, %x: f32) {
  // expected-error @+1 {{cannot multiply}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %ints, %x : vector<4xf32>, vector<4xi32> into f32
  return
}

// -----

func.func @f(%signed: vector<4xsi32>, %n: i32) {
  // expected-error @+1 {{needs signless integers}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %signed, %signed, %n : vector<4xsi32>, vector<4xsi32> into i32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{for each of its 3 operands}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{needs the map of 'acc' to pick 0}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %v8: vector<8xf32>, %x: f32) {
  // expected-error @+1 {{of size 4, but of size 8 in 'rhs'}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v8, %x : vector<4xf32>, vector<8xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{indexes neither}}
  vector.contract {indexing_maps = [affine_map<(k, j) -> (k)>, affine_map<(k, j) -> (k)>, affine_map<(k, j) -> (j)>], iterator_types = ["reduction", "parallel"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{needs a reduction loop}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["parallel"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{gives a scalar if}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{cannot apply or}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<or>} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{can mask only one op}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{cannot mask 'arith.negf'}}
  vector.mask %on { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{must yield the results of the masked op}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 vector.yield %x : f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{the types that its body yields}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> i32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %x: f32, %v: vector<4xf32>) {
  // expected-error @+1 {{cannot have a passthru value}}
  vector.mask %on, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{with a passthru value needs a result}}
  vector.mask %on, %v {} : vector<4xi1>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs one result}}
  vector.mask %on, %v { vector.yield %v, %v : vector<4xf32>, vector<4xf32> } : vector<4xi1> -> (vector<4xf32>, vector<4xf32>)
  return
}

// -----

func.func @f(%on8: vector<8xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{needs a mask of type 'vector<4xi1>'}}
  vector.mask %on8 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<8xi1> -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{together with a string}}
  vector.print %x : f32 str "x"
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{together with a string}}
  vector.print str "x" punctuation <comma>
  return
}
