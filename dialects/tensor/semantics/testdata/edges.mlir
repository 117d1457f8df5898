// The random programs of package semantics cover the usual cases. These are the edges.

func.func @empty_is_poison() -> (tensor<?xi8>, index) {
  %c0 = arith.constant 0 : index
  %n = arith.constant 2 : index
  %t = tensor.empty(%n) : tensor<?xi8>
  %size = tensor.dim %t, %c0 : tensor<?xi8>
  return %t, %size : tensor<?xi8>, index // gives: [poison, poison], 2
}

func.func @a_tensor_without_sizes_stays_poison() -> (index, index, i8, tensor<?xi8>, tensor<2xi8>, tensor<3xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant -1 : index
  %t = tensor.empty(%n) : tensor<?xi8>
  %size = tensor.dim %t, %c0 : tensor<?xi8>
  %rank = tensor.rank %t : tensor<?xi8>
  %x = tensor.extract %t[%c0] : tensor<?xi8>
  %inserted = tensor.insert %x into %t[%c0] : tensor<?xi8>
  %sized = tensor.cast %t : tensor<?xi8> to tensor<2xi8>
  %whole = arith.constant dense<1> : tensor<3xi8>
  %holed = tensor.insert_slice %t into %whole[1] [%c1] [1] : tensor<?xi8> into tensor<3xi8>
  return %size, %rank, %x, %inserted, %sized, %holed : index, index, i8, tensor<?xi8>, tensor<2xi8>, tensor<3xi8>
  // gives: poison, poison, poison, poison, poison, [1, poison, 1]
}

func.func @a_wrong_cast_is_named_where_it_matters() {
  %c0 = arith.constant 0 : index
  %t = arith.constant dense<true> : tensor<2xi1>
  %unranked = tensor.cast %t : tensor<2xi1> to tensor<*xi1>
  %wrong = tensor.cast %unranked : tensor<*xi1> to tensor<3xi1>
  %x = tensor.extract %wrong[%c0] : tensor<3xi1>
  scf.if %x { // fails: which gives a tensor of sizes [2], which is not a 'tensor<3xi1>'
  }
  return
}

func.func @what_goes_wrong_in_a_pure_op_gives_poison() -> (tensor<2xi8>, tensor<?xi8>, tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi8>) {
  %c2 = arith.constant 2 : index
  %less = arith.constant -1 : index
  %x = arith.constant 0 : i8
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %0 = tensor.extract_slice %t[%c2] [2] [1] : tensor<3xi8> to tensor<2xi8>
  %1 = tensor.pad %t low[%less] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<3xi8> to tensor<?xi8>
  %shape = tensor.from_elements %c2, %c2 : tensor<2xindex>
  %2 = tensor.reshape %t(%shape) : (tensor<3xi8>, tensor<2xindex>) -> tensor<?x?xi8>
  %any = tensor.cast %t : tensor<3xi8> to tensor<?xi8>
  %3 = tensor.expand_shape %any [[0, 1]] output_shape [%c2, %c2] : tensor<?xi8> into tensor<?x?xi8>
  %a = tensor.splat %x[%c2] : tensor<1x?xi8>
  %b = tensor.splat %x : tensor<1x3xi8>
  %4 = tensor.concat dim(0) %a, %b : (tensor<1x?xi8>, tensor<1x3xi8>) -> tensor<?x?xi8>
  return %0, %1, %2, %3, %4 : tensor<2xi8>, tensor<?xi8>, tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi8>
  // gives: poison, poison, poison, poison, poison
}

func.func @sizes_that_overflow() -> (tensor<?xi8>, tensor<0x?xi8>) {
  %most = arith.constant 9223372036854775807 : index
  %x = arith.constant 0 : i8
  %t = arith.constant dense<1> : tensor<3xi8>
  %0 = tensor.pad %t low[%most] high[%most] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<3xi8> to tensor<?xi8>
  %long = tensor.empty(%most) : tensor<0x?xi8>
  %1 = tensor.concat dim(1) %long, %long, %long : (tensor<0x?xi8>, tensor<0x?xi8>, tensor<0x?xi8>) -> tensor<0x?xi8>
  return %0, %1 : tensor<?xi8>, tensor<0x?xi8> // gives: poison, poison
}

func.func @slices_that_go_backwards_or_stand_still() -> (tensor<3xi8>, tensor<2xi8>, tensor<2xi8>) {
  %back = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %0 = tensor.extract_slice %t[2] [3] [%back] : tensor<3xi8> to tensor<3xi8>
  %1 = tensor.extract_slice %t[1] [2] [%c0] : tensor<3xi8> to tensor<2xi8>
  %2 = tensor.extract_slice %t[0] [2] [%back] : tensor<3xi8> to tensor<2xi8>
  return %0, %1, %2 : tensor<3xi8>, tensor<2xi8>, tensor<2xi8> // gives: [3, 2, 1], [2, 2], poison
}

func.func @elements_that_are_not_integers() -> (tensor<2xvector<2xf32>>, tensor<1xcomplex<f32>>, tensor<1xi32>) {
  %c1 = arith.constant 1 : index
  %v = arith.constant dense<[1.5, 2.5]> : vector<2xf32>
  %empty = tensor.empty() : tensor<2xvector<2xf32>>
  %0 = tensor.insert %v into %empty[%c1] : tensor<2xvector<2xf32>>
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = tensor.splat %z : tensor<1xcomplex<f32>>
  %one = arith.constant dense<1.0> : tensor<1xf32>
  %2 = tensor.bitcast %one : tensor<1xf32> to tensor<1xi32>
  return %0, %1, %2 : tensor<2xvector<2xf32>>, tensor<1xcomplex<f32>>, tensor<1xi32>
  // gives: [[poison, poison], [1.5, 2.5]], [(1, 2)], [1065353216]
}

func.func @extract_out_of_bounds() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %t = arith.constant dense<1> : tensor<2x2xi8>
  %x = tensor.extract %t[%c0, %c2] : tensor<2x2xi8> // fails: its indices are [0, 2], and the sizes are [2, 2]
  return
}

func.func @dim_that_is_not_there() {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<1> : tensor<2xi8>
  %n = tensor.dim %t, %c1 : tensor<2xi8> // fails: dimension 1 of a tensor of rank 1
  return
}

func.func @insert_slice_out_of_bounds() {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<1> : tensor<2xi8>
  %0 = tensor.insert_slice %t into %t[%c1] [2] [1] : tensor<2xi8> into tensor<2xi8> // fails: the offset 1, the size 2 and the stride 1 in a dimension of size 2
  return
}

func.func @insert_slice_to_one_place() {
  %c0 = arith.constant 0 : index
  %t = arith.constant dense<1> : tensor<2xi8>
  %0 = tensor.insert_slice %t into %t[0] [2] [%c0] : tensor<2xi8> into tensor<2xi8> // fails: because a stride is 0
  return
}

func.func @insert_slice_of_other_sizes() {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<1> : tensor<2xi8>
  %any = tensor.cast %t : tensor<2xi8> to tensor<?xi8>
  %0 = tensor.insert_slice %any into %t[0] [%c1] [1] : tensor<?xi8> into tensor<2xi8> // fails: a source of sizes [1], not [2]
  return
}

func.func @gather_out_of_bounds() {
  %t = arith.constant dense<1> : tensor<2xi8>
  %at = arith.constant dense<-1> : tensor<1x1xi32>
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<2xi8>, tensor<1x1xi32>) -> tensor<1xi8> // fails: its indices are [-1]
  return
}

func.func @scatter_to_one_place() {
  %t = arith.constant dense<1> : tensor<2xi8>
  %at = arith.constant dense<1> : tensor<2x1xindex>
  %0 = tensor.scatter %t into %t[%at] scatter_dims([0]) unique : (tensor<2xi8>, tensor<2xi8>, tensor<2x1xindex>) -> tensor<2xi8> // fails: has the position [1] twice
  return
}

func.func @each_thread_sees_the_output_as_it_was() -> tensor<4xi8> {
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi8> {
    %mirror = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %x = tensor.extract_slice %out[%mirror] [1] [1] : tensor<4xi8> to tensor<i8>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [1] [1] : tensor<i8> into tensor<4xi8>
    }
  }
  return %0 : tensor<4xi8> // gives: [4, 3, 2, 1]
}

func.func @older_versions_keep_their_elements() -> (tensor<8xi8>, tensor<2x4xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %zeros = arith.constant dense<0> : tensor<8xi8>
  %first = tensor.insert %one into %zeros[%c0] : tensor<8xi8>
  %square = tensor.expand_shape %first [[0, 1]] output_shape [2, 4] : tensor<8xi8> into tensor<2x4xi8>
  %second = tensor.insert %two into %first[%c0] : tensor<8xi8>
  %third = tensor.insert %one into %second[%c1] : tensor<8xi8>
  %branch = tensor.insert %two into %first[%c1] : tensor<8xi8>
  return %zeros, %square, %second, %third, %branch : tensor<8xi8>, tensor<2x4xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>
  // gives: [0, 0, 0, 0, 0, 0, 0, 0], [[1, 0, 0, 0], [0, 0, 0, 0]], [2, 0, 0, 0, 0, 0, 0, 0], [2, 1, 0, 0, 0, 0, 0, 0], [1, 2, 0, 0, 0, 0, 0, 0]
}
