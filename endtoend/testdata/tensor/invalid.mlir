// odsopt: --strict-mlir --allow-unregistered-dialect

func.func @f(%i: index) {
  // expected-error @+1 {{needs 0 dynamic size(s)}}
  %0 = tensor.empty(%i) : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs 1 dynamic size(s)}}
  %0 = tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot fill}}
  %0 = "tensor.from_elements"() : () -> tensor<3000000xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs 1 dynamic size(s)}}
  %0 = tensor.generate {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{one for each dimension}}
  %0 = tensor.generate {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{yields a 'f32'}}
  %0 = tensor.generate {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<2xi32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{2 low and 1 high amounts}}
  %0 = tensor.pad %t low[1, 1] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) {
  // expected-error @+1 {{an operand for each dynamic amount}}
  %0 = "tensor.pad"(%t, %i) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_low = array<i64: 0>, static_high = array<i64: 0>}> ({
  ^bb0(%j: index):
    tensor.yield %x : f32
  }) : (tensor<4xf32>, index) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{takes more from dimension 0}}
  %0 = tensor.pad %t low[-5] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{must give 'tensor<5xf32>'}}
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{must keep the element type}}
  %0 = tensor.pad %t low[1] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{joins along dimension -1}}
  %0 = tensor.concat dim(-1) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %m: tensor<4x6xf32>) {
  // expected-error @+1 {{the rank and element type}}
  %0 = tensor.concat dim(0) %t, %m : (tensor<4xf32>, tensor<4x6xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>) {
  %e = tensor.empty() : tensor<5x6xf32>
  // expected-error @+1 {{sizes 4 and 5 in dimension 0}}
  %0 = tensor.concat dim(1) %m, %e : (tensor<4x6xf32>, tensor<5x6xf32>) -> tensor<?x12xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{make 'tensor<8xf32>'}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>, %i: index) {
  // expected-error @+1 {{an index for each dimension}}
  %0 = tensor.extract %m[%i] : tensor<4x6xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{an index for each dimension}}
  %0 = tensor.insert %x into %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  // expected-error @+1 {{at least one dimension}}
  %0 = tensor.gather %t[%at] gather_dims([]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  // expected-error @+1 {{indexes dimension 1}}
  %0 = tensor.gather %t[%at] gather_dims([1]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>, %at: tensor<2x1xindex>) {
  // expected-error @+1 {{in increasing order}}
  %0 = tensor.gather %m[%at] gather_dims([1, 0]) : (tensor<4x6xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>, %at: tensor<2x1xindex>) {
  // expected-error @+1 {{last dimension has size 2}}
  %0 = tensor.gather %m[%at] gather_dims([0, 1]) : (tensor<4x6xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>, %at: tensor<2x1xindex>) {
  // expected-error @+1 {{make 'tensor<2x1x6xf32>' or 'tensor<2x6xf32>'}}
  %0 = tensor.gather %m[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<2x1xindex>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  %e = tensor.empty() : tensor<2xf32>
  // expected-error @+1 {{marked 'unique'}}
  %0 = tensor.scatter %e into %t[%at] scatter_dims([0]) : (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  %e = tensor.empty() : tensor<2xf32>
  // expected-error @+1 {{writes into 'tensor<4xf32>'}}
  %0 = tensor.scatter %e into %t[%at] scatter_dims([0]) unique : (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %s = tensor.empty() : tensor<1xi8>
  // expected-error @+1 {{a shape of 2 element(s)}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi8>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>) {
  %s = tensor.empty() : tensor<1xi8>
  // expected-error @+1 {{keep the number of elements}}
  %0 = tensor.reshape %m(%s) : (tensor<4x6xf32>, tensor<1xi8>) -> tensor<25xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{an output_shape of 1 size(s)}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2] : tensor<4xf32> into tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{needs 0 dynamic size(s)}}
  %0 = "tensor.expand_shape"(%t, %i) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 2>}> : (tensor<4xf32>, index) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{make 'tensor<?xf32>'}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, %i] : tensor<4xf32> into tensor<2x?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{only with sizes of 1}}
  %0 = tensor.collapse_shape %t [] : tensor<4xf32> into tensor<f32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>) {
  // expected-error @+1 {{must keep the element type}}
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<4x6xf32> into tensor<24xi32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>) {
  // expected-error @+1 {{for a tensor of rank 2}}
  %0 = tensor.extract_slice %m[0] [1] [1] : tensor<4x6xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%m: tensor<4x6xf32>) {
  // expected-error @+1 {{a slice of type 'tensor<2x3xf32>'}}
  %0 = tensor.extract_slice %m[0, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %m: tensor<4x6xf32>) {
  // expected-error @+1 {{reaches index 6 of dimension 1}}
  %0 = tensor.insert_slice %t into %m[0, 0] [1, 4] [1, 2] : tensor<4xf32> into tensor<4x6xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{must be directly inside}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (2) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{only a shared output}}
      tensor.parallel_insert_slice %out into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (2) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{only a shared output}}
      "tensor.parallel_insert_slice"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (2) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{reaches index 4}}
      tensor.parallel_insert_slice %t into %out[1] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%j) in (2) shared_outs(%out = %t) -> tensor<4xf32> {
    // expected-error @+1 {{only ops that update a shared output}}
    scf.forall.in_parallel {
      "t.update"(%out) : (tensor<4xf32>) -> ()
    }
  }
  return
}
