// odsopt: --canonicalize=test-convergence --allow-unregistered-dialect

// How far each rewrite goes. Random programs show only that it does no harm.

func.func @casts(%t: tensor<?x?xf32>) -> (tensor<2x3xf32>, tensor<?x3xf32>, tensor<*xf32>) {
  %rows = tensor.cast %t : tensor<?x?xf32> to tensor<2x?xf32>
  %both = tensor.cast %rows : tensor<2x?xf32> to tensor<2x3xf32>
  %asserted = tensor.cast %rows : tensor<2x?xf32> to tensor<?x3xf32>
  %unranked = tensor.cast %t : tensor<?x?xf32> to tensor<*xf32>
  return %both, %asserted, %unranked : tensor<2x3xf32>, tensor<?x3xf32>, tensor<*xf32>
}

func.func @elements(%x: f32, %y: f32, %t: tensor<4xf32>, %i: index) -> (f32, f32, f32, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %list = tensor.from_elements %x, %x, %y, %x : tensor<2x2xf32>
  %listed = tensor.extract %list[%c1, %c0] : tensor<2x2xf32>
  %with = tensor.insert %y into %t[%c1] : tensor<4xf32>
  %inserted = tensor.extract %with[%c1] : tensor<4xf32>
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %old = tensor.extract %any[%i] : tensor<?xf32>
  %same = tensor.insert %old into %t[%i] : tensor<4xf32>
  return %listed, %inserted, %old, %same : f32, f32, f32, tensor<4xf32>
}

func.func @dims(%x: f32, %n: index, %i: index, %t: tensor<?xf32>) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = tensor.empty(%n) : tensor<?xf32>
  %0:2 = scf.for %j = %c0 to %n step %c1 iter_args(%a = %empty, %b = %t) -> (tensor<?xf32>, tensor<?xf32>) {
    %size = tensor.dim %a, %c0 : tensor<?xf32>
    "t.use"(%size) : (index) -> ()
    %next = tensor.insert %x into %a[%j] : tensor<?xf32>
    %other = tensor.insert %x into %b[%j] : tensor<?xf32>
    scf.yield %next, %other : tensor<?xf32>, tensor<?xf32>
  }
  %made = tensor.dim %0#0, %c0 : tensor<?xf32>
  %given = tensor.dim %0#1, %i : tensor<?xf32>
  return %made, %given : index, index
}

func.func @concat(%a: tensor<2x?xf32>, %b: tensor<3x5xf32>) -> (tensor<?x?xf32>, tensor<2x7xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<3x5xf32>) -> tensor<?x?xf32>
  %1 = tensor.concat dim(1) %a : (tensor<2x?xf32>) -> tensor<2x7xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<2x7xf32>
}

func.func @reshapes(%t: tensor<2x3xf32>, %shape: tensor<2xi32>, %v: tensor<?xf32>, %n: index)
    -> (tensor<2x3xf32>, tensor<?x?x3xf32>, tensor<2x?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.reshape %t(%shape) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %any = tensor.cast %t : tensor<2x3xf32> to tensor<?x3xf32>
  %1 = tensor.expand_shape %any [[0, 1], [2]] output_shape [%c2, %c1, 3] : tensor<?x3xf32> into tensor<?x?x3xf32>
  %fine = tensor.expand_shape %v [[0, 1, 2]] output_shape [2, %n, 5] : tensor<?xf32> into tensor<2x?x5xf32>
  %2 = tensor.collapse_shape %fine [[0], [1, 2]] : tensor<2x?x5xf32> into tensor<2x?xf32>
  return %0, %1, %2 : tensor<2x3xf32>, tensor<?x?x3xf32>, tensor<2x?xf32>
}

func.func @slices(%t: tensor<8xf32>, %v: tensor<?xf32>, %n: index) -> (tensor<2xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %any = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = tensor.extract_slice %any[%n] [2] [1] : tensor<?xf32> to tensor<2xf32>
  %size = tensor.dim %v, %c0 : tensor<?xf32>
  %all = tensor.extract_slice %v[0] [%size] [1] : tensor<?xf32> to tensor<?xf32>
  %first = tensor.extract_slice %v[0] [%size] [0] : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %v into %t[%c2] [%c2] [1] : tensor<?xf32> into tensor<8xf32>
  return %0, %all, %first, %1 : tensor<2xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>
}

func.func @pads(%t: tensor<?x4xf32>, %x: f32, %n: index) -> tensor<?x9xf32> {
  %0 = tensor.pad %t low[%n, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x4xf32> to tensor<?x6xf32>
  %1 = tensor.pad %0 low[0, 3] high[%n, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x6xf32> to tensor<?x9xf32>
  return %1 : tensor<?x9xf32>
}

// Only the first pair joins. The second has a stride, and the offsets of the third would need adding.
func.func @tiles(%t: tensor<9x9xf32>, %x: f32, %n: index) -> (tensor<4x3xf32>, tensor<4x3xf32>, tensor<4x3xf32>) {
  %rows = tensor.extract_slice %t[1, 1] [3, 8] [1, 1] : tensor<9x9xf32> to tensor<3x8xf32>
  %tall = tensor.pad %rows low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x8xf32> to tensor<4x8xf32>
  %a = tensor.extract_slice %tall[0, 2] [4, 2] [1, 1] : tensor<4x8xf32> to tensor<4x2xf32>
  %0 = tensor.pad %a low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<4x3xf32>
  %b = tensor.extract_slice %tall[0, 2] [4, 2] [1, 2] : tensor<4x8xf32> to tensor<4x2xf32>
  %1 = tensor.pad %b low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<4x3xf32>
  %c = tensor.extract_slice %tall[0, %n] [4, 2] [1, 1] : tensor<4x8xf32> to tensor<4x2xf32>
  %2 = tensor.pad %c low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<4x3xf32>
  return %0, %1, %2 : tensor<4x3xf32>, tensor<4x3xf32>, tensor<4x3xf32>
}

// The first loop takes the cast, and keeps each write with its own output. The second has a write that may not accept it.
func.func @threads(%t: tensor<4xf32>, %v: tensor<?xf32>, %a: tensor<f32>, %n: index) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0:3 = scf.forall (%i) in (%n) shared_outs(%p = %any, %q = %v, %unused = %v) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %unused[%i] [1] [1] : tensor<f32> into tensor<?xf32>
      tensor.parallel_insert_slice %unused into %q[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %a into %p[%i] [1] [1] : tensor<f32> into tensor<?xf32>
    }
  }
  %1 = scf.forall (%i) in (1) shared_outs(%p = %any) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %p[%i] [1] [1] : tensor<f32> into tensor<?xf32>
      "t.update"(%p) : (tensor<?xf32>) -> ()
    }
  }
  return %0#0, %0#1, %1 : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>
}
