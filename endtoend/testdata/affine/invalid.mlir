// odsopt: --allow-unregistered-dialect --strict-mlir

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{expected 1 dimension(s) in}}
  %0 = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 0 operand(s) for the 1 input(s) of its map}}
  %0 = "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs a map with one result, not 2}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-note @+1 {{defined here}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{as a symbol: it is a dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs a map with at least one result}}
  %0 = affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 1 operand(s) for the 2 input(s)}}
  %0 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%n)
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 1 size(s) for 3 indices}}
  %0 = affine.linearize_index [%n, %n, %n] by (4) : index
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 2 size(s) for 1 indices}}
  %0 = affine.delinearize_index %n into (4, 4) : index
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has the size 0, which is not positive}}
  %0:2 = affine.delinearize_index %n into (0) : index, index
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 0 dynamic size(s), but 1 operand(s)}}
  %0 = "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs one subscript for each dimension}}
  %0 = affine.load %m[%n, %n] : memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs one subscript for each dimension}}
  affine.prefetch %m[], read, locality<0>, data : memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 2 operand(s) for the 1 input(s)}}
  "affine.store"(%x, %m, %n, %n) <{map = affine_map<(d0) -> (d0)>}> : (f32, memref<?xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has the element type of}}
  %0 = "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<?xf32>) -> i32
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{have the same element type}}
  %0 = affine.vector_load %m[0] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{both sides of '*' depend on a dimension}}
  %0 = affine.load %m[%n * %n] : memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{expected a value}}
  %0 = affine.load %m[d0] : memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{defined here}}
    %v = "t.any"() : () -> index
    // expected-error @+1 {{operand #1 as a dimension}}
    %0 = affine.load %m[%v] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-note @+1 {{defined here}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{operand #2 as a symbol}}
    affine.store %x, %m[symbol(%i)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{defined here}}
    %v = arith.addi %i, %n : index
    // expected-error @+1 {{as a dimension}}
    affine.prefetch %m[%v], read, locality<0>, data : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{defined here}}
    %v = arith.divsi %n, %n : index
    // expected-error @+1 {{as a symbol}}
    %0 = affine.load %m[symbol(%v)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %v = arith.index_cast %w : i32 to index
    // expected-note @+1 {{defined here}}
    %u = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%i, %v)
    // expected-error @+1 {{as a dimension}}
    %0 = affine.load %m[%u] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %a = memref.alloc(%i) : memref<?xf32>
    // expected-note @+1 {{defined here}}
    %size = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-note @+1 {{defined here}}
  %0 = affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    // expected-error @+1 {{as a dimension}}
    affine.if affine_set<(d0) : (d0 >= 0)>(%a) {}
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-note @+1 {{defined here}}
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{as a dimension}}
    affine.parallel (%j) = (0) to (%i) {}
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{defined here}}
    %v = "t.any"() : () -> index
    // expected-error @+1 {{as a dimension}}
    affine.dma_wait %m[%v], %n : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{both or neither of a stride}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<?xf32>, memref<?xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{expected the types of 3 memref(s), found 2}}
  affine.dma_start %m[0], %m[0], %m[0], %n : memref<?xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs a ranked memref for 'tag_map'}}
  affine.dma_wait %x[0], %n : f32
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs the number of elements, as an index}}
  affine.dma_wait %m[0], %n, %n : memref<?xf32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs an affine map as its attribute 'tag_map'}}
  "affine.dma_wait"(%m, %n) : (memref<?xf32>, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{so it needs 'min' before it}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{bound must be an integer, a value or an affine map}}
  affine.for %i = 0 to "n" {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{cannot be negative}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{carries 1 value(s), but names 2 type(s)}}
  %0:2 = affine.for %i = 0 to 4 iter_args(%a = %x) -> (f32, f32) {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{yields values of types [index], but the op around it has results of types [f32]}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{first argument is a counter}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 0 initial value(s), but 1 iter_args}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{at least one result in the map of each bound}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> ()>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{1 input(s) of its lower bound}}
  "affine.for"() <{lowerBoundMap = affine_map<(d0) -> (d0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{needs an else region}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 { affine.yield %x : f32 }
  return
}

// -----

// expected-note @+1 {{defined here}}
func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{it has type 'f32', not 'index'}}
  "affine.if"(%x) <{condition = affine_set<(d0) : (d0 == 0)>}> ({ affine.yield }, {}) : (f32) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 2 counter(s), but 1 lower bound(s)}}
  affine.parallel (%i, %j) = (0) to (4, 4) {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{must be a constant}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{at least one expression in each upper bound}}
  affine.parallel (%i) = (0) to (min()) {}
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 2 lower bound(s) in its groups, but 1 in its map}}
  "affine.parallel"() <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1],
      upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{arguments are of type 'index'}}
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1],
      upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 1 operand(s) for the 0 input(s) of its upper bounds}}
  "affine.parallel"(%n) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1],
      upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{there is no reduction "sum"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("sum") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{has 1 result(s), but 0 reduction(s)}}
  %0 = affine.parallel (%i) = (0) to (4) -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{cannot apply addi to 'f32'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<?xf32>) {
  // expected-error @+1 {{cannot apply maxs to 'i32'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 { affine.yield %w : i32 }
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-note @+1 {{it first appears here}}
  %0 = affine.load %m[%i] : memref<?xf32>
  // expected-error @+1 {{'%i' is used before the region that defines it}}
  affine.for %i = 0 to 4 {}
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = memref.alloc(%n) : memref<?xf32>
    %dim = arith.constant 1 : index
    // expected-note @+1 {{defined here}}
    %size = memref.dim %a, %dim : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = memref.alloc(%n) : memref<?xf32>
    %dim = arith.constant -1 : index
    // expected-note @+1 {{defined here}}
    %size = memref.dim %a, %dim : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = memref.alloc(%n) : memref<?xf32>
    %dim = "t.index"() : () -> index
    // expected-note @+1 {{defined here}}
    %size = memref.dim %a, %dim : memref<?xf32>
    // expected-error @+1 {{as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = "t.make"() : () -> memref<4xf32>
    %dim = arith.constant 0 : index
    // expected-note @+1 {{defined here}}
    %size = memref.dim %a, %dim : memref<4xf32>
    // expected-error @+1 {{as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}
