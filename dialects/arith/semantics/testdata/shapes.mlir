func.func @poison_stays_in_its_lane() -> (vector<3xi8>, vector<3xi8>) {
  %a = arith.constant dense<[1, 100, -3]> : vector<3xi8>
  %sum = arith.addi %a, %a overflow<nsw> : vector<3xi8>
  %product = arith.muli %a, %sum : vector<3xi8>
  return %sum, %product : vector<3xi8>, vector<3xi8> // gives: [2, poison, -6], [2, poison, 18]
}

func.func @two_results() -> (vector<2xi8>, vector<2xi1>) {
  %a = arith.constant dense<[1, 200]> : vector<2xi8>
  %sum, %carry = arith.addui_extended %a, %a : vector<2xi8>, vector<2xi1>
  return %sum, %carry : vector<2xi8>, vector<2xi1> // gives: [2, -112], [false, true]
}

func.func @any_rank() -> (vector<f32>, vector<[1]xf32>, tensor<*xi1>) {
  %point = arith.constant dense<1.5> : vector<f32>
  %scalable = arith.constant dense<1.5> : vector<[1]xf32>
  %square = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %unranked = tensor.cast %square : tensor<2x2xi32> to tensor<*xi32>
  %a = arith.negf %point : vector<f32>
  %b = arith.mulf %scalable, %scalable : vector<[1]xf32>
  %c = arith.trunci %unranked : tensor<*xi32> to tensor<*xi1>
  // gives: -1.5, [2.25, 2.25], [[true, false], [true, false]]
  return %a, %b, %c : vector<f32>, vector<[1]xf32>, tensor<*xi1>
}

func.func @dynamic_tensors() -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %two = arith.constant dense<[1, 2]> : tensor<2xi8>
  %three = arith.constant dense<1> : tensor<3xi8>
  %x = tensor.cast %two : tensor<2xi8> to tensor<?xi8>
  %y = tensor.cast %three : tensor<3xi8> to tensor<?xi8>
  %poison = ub.poison : tensor<?xi8>
  %a = arith.addi %x, %x : tensor<?xi8>
  %b = arith.addi %x, %y : tensor<?xi8>
  %c = arith.addi %poison, %poison : tensor<?xi8>
  %d = arith.addi %x, %poison : tensor<?xi8>
  // gives: [2, 4], poison, poison, [poison, poison]
  return %a, %b, %c, %d : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

func.func @select_passes_only_what_it_picks() -> (vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  %poison = ub.poison : vector<2xi8>
  %yes = arith.constant true
  %unknown = ub.poison : i1
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %x = arith.select %yes, %a, %poison : vector<2xi8>
  %y = arith.select %unknown, %a, %a : vector<2xi8>
  %z = arith.select %mask, %a, %poison : vector<2xi1>, vector<2xi8>
  return %x, %y, %z : vector<2xi8>, vector<2xi8>, vector<2xi8> // gives: [1, 2], [poison, poison], [1, poison]
}

func.func @bitcast_of_a_view() -> i32 {
  %memory = memref.alloca() : memref<4xf32>
  %one = arith.constant 1.0 : f32
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  memref.store %one, %memory[%c3] : memref<4xf32>
  %view = memref.subview %memory[1] [2] [2] : memref<4xf32> to memref<2xf32, strided<[2], offset: 1>>
  %bits = arith.bitcast %view : memref<2xf32, strided<[2], offset: 1>> to memref<2xi32, strided<[2], offset: 1>>
  %x = memref.load %bits[%c1] : memref<2xi32, strided<[2], offset: 1>>
  return %x : i32 // gives: 1065353216
}

func.func @memory_cannot_change_its_width() {
  %memory = memref.alloca() : memref<4xi32>
  %wider = arith.index_cast %memory : memref<4xi32> to memref<4xindex> // fails: which has another width
  return
}
