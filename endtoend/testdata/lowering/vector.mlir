// odsopt: --convert-vector-to-spirv --convert-tensor-to-spirv --reconcile-unrealized-casts

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.6, [Shader, Int8, DotProduct, DotProductInput4x8Bit], []>, #spirv.resource_limits<>>} {
  func.func @moves(%a: vector<4xf32>, %b: vector<2xf32>, %x: f32, %i: index) -> vector<3xf32> {
    %0 = vector.insert_strided_slice %b, %a {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
    %1 = vector.insert %x, %0[3] : f32 into vector<4xf32>
    %2 = vector.extract %1[%i] : f32 from vector<4xf32>
    %3 = vector.broadcast %2 : f32 to vector<1xf32>
    %4 = vector.shuffle %3, %b [2, 0, 1] : vector<1xf32>, vector<2xf32>
    %5 = vector.insert %x, %4[%i] : f32 into vector<3xf32>
    return %5 : vector<3xf32>
  }

  // Only flags allow a Dot, which adds in any order.
  func.func @dots(%a: vector<2xf32>, %b: vector<2xf32>, %x: f32) -> f32 {
    %0 = arith.mulf %a, %b fastmath<contract> : vector<2xf32>
    %1 = vector.reduction <add>, %0, %x : vector<2xf32> into f32
    %2 = vector.reduction <add>, %0, %1 fastmath<reassoc, contract> : vector<2xf32> into f32
    %3 = arith.mulf %a, %a : vector<2xf32>
    %4 = vector.reduction <add>, %3, %2 fastmath<fast> : vector<2xf32> into f32
    return %4 : f32
  }

  // The accumulator wraps, so it is added apart.
  func.func @integer_dot(%a: vector<4xi8>, %b: vector<4xi8>, %start: i32) -> i32 {
    %0 = arith.extui %a : vector<4xi8> to vector<4xi32>
    %1 = arith.extsi %b : vector<4xi8> to vector<4xi32>
    %2 = arith.muli %0, %1 : vector<4xi32>
    %3 = vector.reduction <add>, %2, %start : vector<4xi32> into i32
    return %3 : i32
  }

  func.func @table(%i: index, %j: index) -> i32 {
    %table = arith.constant dense<[[2, 3, 5], [7, 11, 13]]> : tensor<2x3xi32>
    %0 = tensor.extract %table[%i, %j] : tensor<2x3xi32>
    %1 = tensor.extract %table[%j, %i] : tensor<2x3xi32>
    %2 = arith.addi %0, %1 : i32
    return %2 : i32
  }

  // The target has no such vector, and holds an f16 in other bits.
  func.func @stays(%a: vector<2x4xf32>, %b: vector<2xf16>) -> (vector<4xf32>, vector<1xf32>) {
    %0 = vector.extract %a[1] : vector<4xf32> from vector<2x4xf32>
    %1 = vector.bitcast %b : vector<2xf16> to vector<1xf32>
    return %0, %1 : vector<4xf32>, vector<1xf32>
  }
}
