// odsopt:

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast 'memref<8xi32>' to 'memref<8xui64>'}}
  %0 = memref.cast %m : memref<8xi32> to memref<8xui64>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<8xi32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<8xi32> to memref<8xi32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.memory_space_cast %m : memref<8xi32> to memref<?xi32, 1>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %i: index) {
  // expected-error @+1 {{has a dynamic offset where its result type promises 0}}
  %0 = memref.reinterpret_cast %m to offset: [%i], sizes: [2], strides: [1] : memref<8xi32> to memref<2xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %i: index) {
  // expected-error @+1 {{has a dynamic stride where its result type promises 1}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [%i] : memref<8xi32> to memref<2xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{has the size 3 where its result type promises 2}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [1] : memref<8xi32> to memref<2xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{reaches index 8 of dimension 0}}
  %0 = memref.subview %m[2] [3] [3] : memref<8xi32> to memref<3xi32, strided<[3], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<4x4xi32>) {
  // expected-error @+1 {{must give 'memref<4x1xi32, strided<[4, 1]>>'}}
  %0 = memref.subview %m[0, 0] [4, 1] [1, 1] : memref<4x4xi32> to memref<4xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xi32>) {
  // expected-error @+1 {{must give 'memref<4x4xi32, strided<[1, 4]>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<4x4xi32> to memref<4x4xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xi32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<4x4xi32> to memref<4x4xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xi32>) {
  // expected-error @+1 {{once and in order}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x4xi32> into memref<16xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xi32>) {
  // expected-error @+1 {{has an empty group}}
  %0 = memref.collapse_shape %m [[0, 1], []] : memref<4x4xi32> into memref<16x1xi32>
  return
}

// -----

func.func @f(%m: memref<2x2xi32, strided<[4, 1]>>) {
  // expected-error @+1 {{have gaps between them}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xi32, strided<[4, 1]>> into memref<4xi32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{has an output_shape that is not}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<2x4xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %s: memref<3xindex>) {
  // expected-error @+1 {{needs a shape of exactly 2 elements}}
  %0 = memref.reshape %m(%s) : (memref<8xi32>, memref<3xindex>) -> memref<?x?xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 0 dynamic sizes}}
  %0 = memref.alloc() : memref<?xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 0 symbols}}
  %0 = memref.alloca() : memref<2xi32, strided<[?]>>
  return
}

// -----

// expected-error @+1 {{must be inside an allocation scope}}
%0 = memref.alloca() : memref<2xi32>

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must keep the element type and memory space}}
  %0 = memref.realloc %m : memref<8xi32> to memref<9xi32, 1>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %i: index) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = memref.load %m[%i, %i] : memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %i: index, %x: i32) {
  // expected-error @+1 {{cannot apply maxnumf}}
  %0 = memref.atomic_rmw maxnumf %x, %m[%i] : (i32, memref<8xi32>) -> i32
  return
}

// -----

func.func @f(%m: memref<8xi32>, %i: index) {
  // expected-error @+1 {{takes nothing after its tag, or two indices}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<8xi32>, memref<8xi32>, memref<8xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{is not a memref.global}}
  %0 = memref.get_global @f : memref<i32>
  return
}

// -----

// expected-error @+1 {{needs a static shape}}
memref.global @g : memref<?xi32>

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<8xi32> to memref<8xi32, 1>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<8xi32> to memref<8xi32, strided<[1], offset: 2>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<8xi32> to memref<8xi32, affine_map<(i) -> (i floordiv 2)>>
  return
}

// -----

func.func @f(%s: memref<8xi32, affine_map<(i) -> (i floordiv 2)>>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %s : memref<8xi32, affine_map<(i) -> (i floordiv 2)>> to memref<8xi32, strided<[?], offset: ?>>
  return
}

// -----

func.func @f(%s: memref<8xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %s : memref<8xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.memory_space_cast %m : memref<8xi32> to memref<?xi32, 1>
  return
}

// -----

func.func @f(%z: memref<i32>) {
  // expected-error @+1 {{needs a body that takes one 'i32'}}
  %0 = "memref.generic_atomic_rmw"(%z) ({}) : (memref<i32>) -> i32
  return
}

// -----

func.func @f(%n: i32, %z: memref<i32>) {
  // expected-error @+1 {{needs a body that takes one 'i32'}}
  %0 = "memref.generic_atomic_rmw"(%z) ({ memref.atomic_yield %n : i32 }) : (memref<i32>) -> i32
  return
}

// -----

func.func @f(%n: i32, %z: memref<i32>) {
  // expected-error @+1 {{needs a body that takes one 'i32'}}
  %0 = memref.generic_atomic_rmw %z[] : memref<i32> {
  ^bb0(%old: f32):
    memref.atomic_yield %n : i32
  }
  return
}

// -----

func.func @f(%z: memref<i32>) {
  %0 = memref.generic_atomic_rmw %z[] : memref<i32> {
  ^bb0(%old: i32):
    // expected-error @+1 {{may have an effect on memory}}
    %1 = memref.load %z[] : memref<i32>
    memref.atomic_yield %1 : i32
  }
  return
}

// -----

func.func @f(%z: memref<i32>) {
  %0 = memref.generic_atomic_rmw %z[] : memref<i32> {
  ^bb0(%old: i32):
    // expected-error @+1 {{may have an effect on memory}}
    func.call @f(%z) : (memref<i32>) -> ()
    memref.atomic_yield %old : i32
  }
  return
}

// -----

func.func @f(%x: f32, %z: memref<i32>) {
  %0 = memref.generic_atomic_rmw %z[] : memref<i32> {
  ^bb0(%old: i32):
    // expected-error @+1 {{yields 'f32' for an element of type 'i32'}}
    memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 0 symbols, but the layout of}}
  %0 = memref.alloc() : memref<8xi32, affine_map<(i)[s] -> (i floordiv 2 + s)>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{works only with the default layout}}
  %0 = memref.realloc %m : memref<8xi32> to memref<4xi32, strided<[2]>>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{passes (f32) from region #0 to its results, where (i32) is expected}}
  %0 = memref.alloca_scope -> i32 {
    memref.alloca_scope.return %x : f32
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs a ranked memref as its source}}
  "memref.dma_start"(%i) : (index) -> ()
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{needs a ranked memref as its source}}
  "memref.dma_start"(%m) : (memref<8xi32>) -> ()
  return
}

// -----

func.func @f(%n: i32, %m: memref<8xi32>, %z: memref<i32>) {
  // expected-error @+1 {{needs a ranked memref as its destination}}
  "memref.dma_start"(%z, %m, %n) : (memref<i32>, memref<8xi32>, i32) -> ()
  return
}

// -----

func.func @f(%z: memref<i32>) {
  // expected-error @+1 {{needs the number of elements}}
  "memref.dma_start"(%z, %z) : (memref<i32>, memref<i32>) -> ()
  return
}

// -----

func.func @f(%n: i32, %z: memref<i32>) {
  // expected-error @+1 {{needs the number of elements}}
  "memref.dma_start"(%z, %z, %n, %z) : (memref<i32>, memref<i32>, i32, memref<i32>) -> ()
  return
}

// -----

func.func @f(%i: index, %z: memref<i32>) {
  // expected-error @+1 {{needs a ranked memref as its tag}}
  "memref.dma_start"(%z, %z, %i) : (memref<i32>, memref<i32>, index) -> ()
  return
}

// -----

func.func @f(%i: index, %n: i32, %z: memref<i32>) {
  // expected-error @+1 {{takes nothing after its tag, or two indices}}
  "memref.dma_start"(%z, %z, %i, %z, %i, %n) : (memref<i32>, memref<i32>, index, memref<i32>, index, i32) -> ()
  return
}

// -----

// expected-error @+1 {{needs elements or a unit as its initial value}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = 1 : i32}> : () -> ()

// -----

// expected-error @+1 {{cannot fill 'memref<2xi32>' from 'tensor<2xi8>'}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

// expected-error @+1 {{cannot fill 'memref<2xi32>' from 'tensor<3xi32>'}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<3xi32>}> : () -> ()

// -----

memref.global @g : memref<2xi32>
// expected-error @+1 {{gives 'memref<3xi32>', but @g is a 'memref<2xi32>'}}
%0 = memref.get_global @g : memref<3xi32>

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{needs a group for each dimension}}
  %0 = memref.collapse_shape %g [[0], [1]] : memref<4x4xi32> into memref<16xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{can pair rank 0 only with sizes of 1}}
  %0 = memref.collapse_shape %m [] : memref<8xi32> into memref<i32>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{has groups that make 'memref<16xi32>'}}
  %0 = memref.collapse_shape %g [[0, 1]] : memref<4x4xi32> into memref<15xi32>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{must give 'memref<16xi32>'}}
  %0 = memref.collapse_shape %g [[0, 1]] : memref<4x4xi32> into memref<16xi32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{has groups that make 'memref<9xi32>'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 3] : memref<8xi32> into memref<3x3xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must give 'memref<2x4xi32>'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xi32> into memref<2x4xi32, strided<[8, 2]>>
  return
}

// -----

func.func @f(%i: index, %m: memref<8xi32>) {
  // expected-error @+1 {{needs 0 dynamic sizes, but has 1}}
  %0 = "memref.expand_shape"(%m, %i) <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 4>}>
      : (memref<8xi32>, index) -> memref<2x4xi32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must keep the element type and memory space}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xi32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{has 1 sizes for a result of rank 2}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xi32> to memref<8x1xi32>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{has 1 offsets and 2 sizes for a source of rank 2}}
  %0 = memref.subview %g[0] [1, 1] [1, 1] : memref<4x4xi32> to memref<1x1xi32, strided<[4, 1]>>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{has 2 offsets and 1 sizes for a source of rank 2}}
  %0 = memref.subview %g[0, 0] [1] [1] : memref<4x4xi32> to memref<1xi32, strided<[4]>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must give 'memref<2xi32, strided<[1], offset: 3>>'}}
  %0 = memref.subview %m[3] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1], offset: 4>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must give 'memref<2xi32, strided<[1]>>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xi32> to memref<3xi32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<8xi32>) {
  // expected-error @+1 {{must give 'memref<2xi32, strided<[1]>>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<8xi32> to memref<i32>
  return
}

// -----

func.func @f(%i: index, %b: memref<8xi8>) {
  // expected-error @+1 {{works only with the default layout}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<2xi8, strided<[2]>>
  return
}

// -----

func.func @f(%i: index, %b: memref<8xi8>) {
  // expected-error @+1 {{must keep the memory space}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<2xi8, 1>
  return
}

// -----

func.func @f(%m: memref<8xi32>, %d: memref<?xi32>) {
  // expected-error @+1 {{must keep the element type}}
  %0 = memref.reshape %m(%d) : (memref<8xi32>, memref<?xi32>) -> memref<*xf32>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %g (i, j) -> (j, i, i) : memref<4x4xi32> to memref<4x4xi32, strided<[1, 4]>>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %g (i, j, k) -> (j, i) : memref<4x4xi32> to memref<4x4xi32, strided<[1, 4]>>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %g (i, j)[s] -> (j, i) : memref<4x4xi32> to memref<4x4xi32, strided<[1, 4]>>
  return
}

// -----

func.func @f(%g: memref<4x4xi32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %g (i, j) -> (1, i) : memref<4x4xi32> to memref<4x4xi32, strided<[1, 4]>>
  return
}
