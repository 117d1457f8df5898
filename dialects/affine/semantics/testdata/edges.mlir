// The random programs of package semantics cover the usual cases. These are the edges.

func.func @a_sum_may_overflow_on_the_way() -> (index, index, index) {
  %most = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<(a, b, c) -> (a + b - c)>(%most, %most, %most)
  %1 = affine.apply affine_map<(a, b) -> (a + b)>(%most, %most)
  %2 = affine.apply affine_map<(a, b) -> ((a + b) floordiv 4)>(%most, %most)
  return %0, %1, %2 : index, index, index // gives: 9223372036854775807, poison, poison
}

func.func @division_by_zero_gives_poison() {
  %c0 = arith.constant 0 : index
  %n = affine.apply affine_map<(a)[b] -> (a mod b + 1)>(%c0)[%c0]
  affine.for %i = 0 to %n { // fails: which divides by zero
  }
  return
}

func.func @an_operand_that_is_not_used_may_be_poison() -> index {
  %c1 = arith.constant 1 : index
  %poison = ub.poison : index
  %0 = affine.max affine_map<(a, b) -> (a, 0)>(%c1, %poison)
  return %0 : index // gives: 1
}

func.func @a_counter_does_not_wrap() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.for %i = 9223372036854775800 to 9223372036854775807 step 5 iter_args(%last = %c0) -> index {
    affine.yield %i : index
  }
  return %0 : index // gives: 9223372036854775805
}

func.func @positions() -> (index, index, index, index, index, index) {
  %most = arith.constant 9223372036854775807 : index
  %least = arith.constant -9223372036854775807 : index
  %c4 = arith.constant 4 : index
  %back = arith.constant -5 : index
  %0 = affine.linearize_index [%most, %least] by (2) : index
  %1 = affine.linearize_index [%most, %c4] by (2) : index
  %2 = affine.linearize_index disjoint [%back, %c4] by (4) : index
  %3:2 = affine.delinearize_index %back into (4) : index, index
  %4:2 = affine.delinearize_index %c4 into (2, 2) : index, index
  return %0, %1, %2, %3#0, %3#1, %4#1 : index, index, index, index, index, index
  // gives: 9223372036854775807, poison, poison, -2, 3, poison
}

func.func @reductions() -> (f32, f32, i8, i8) {
  %0:4 = affine.parallel (%i, %j) = (1, 0) to (3, 4) step (1, 3) reduce ("addf", "maximumf", "muli", "mins") -> (f32, f32, i8, i8) {
    %sum = arith.addi %i, %j : index
    %n = arith.index_cast %sum : index to i8
    %x = arith.sitofp %n : i8 to f32
    affine.yield %x, %x, %n, %n : f32, f32, i8, i8
  }
  return %0#0, %0#1, %0#2, %0#3 : f32, f32, i8, i8 // gives: 12, 5, 40, 1
}

func.func @assign_needs_one_iteration() -> (index, index, index) {
  %none = affine.parallel (%i) = (5) to (5) reduce ("assign") -> index { affine.yield %i : index }
  %one = affine.parallel (%i) = (5) to (6) reduce ("assign") -> index { affine.yield %i : index }
  %two = affine.parallel (%i) = (5) to (7) reduce ("assign") -> index { affine.yield %i : index }
  return %none, %one, %two : index, index, index // gives: poison, 5, poison
}

func.func @a_subscript_out_of_bounds() {
  %m = memref.alloca() : memref<2x3xi8>
  affine.for %i = 0 to 2 {
    %x = affine.load %m[%i, %i * 2 + 1] : memref<2x3xi8> // fails: its indices are [1, 3], and the sizes are [2, 3]
  }
  return
}

func.func @vectors_run_on_into_the_next_row() {
  %m = memref.alloca() : memref<2x2xi8>
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  affine.vector_store %v, %m[0, 1] : memref<2x2xi8>, vector<3xi8>
  %all = affine.vector_load %m[0, 0] : memref<2x2xi8>, vector<2x2xi8>
  vector.print %all : vector<2x2xi8> // prints: ( ( poison, 1 ), ( 2, 3 ) )
  %past = affine.vector_load %m[1, 0] : memref<2x2xi8>, vector<3xi8> // fails: its indices are [1, 2]
  return
}

func.func @a_vector_of_too_many_dimensions() {
  %m = memref.alloca() : memref<4xi8>
  %v = affine.vector_load %m[0] : memref<4xi8>, vector<2x2xi8> // fails: more dimensions than its memref
  return
}

func.func @a_strided_transfer() -> vector<4xi8> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %slow = memref.alloca() : memref<6xi8>
  %fast = memref.alloca() : memref<4xi8, 1>
  %tag = memref.alloca() : memref<1xi32>
  %v = arith.constant dense<[0, 1, 2, 3, 4, 5]> : vector<6xi8>
  affine.vector_store %v, %slow[0] : memref<6xi8>, vector<6xi8>
  affine.dma_start %slow[%c2 - 1], %fast[0], %tag[0], %c4, %c3, %c2 : memref<6xi8>, memref<4xi8, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c4 : memref<1xi32>
  %moved = affine.vector_load %fast[0] : memref<4xi8, 1>, vector<4xi8>
  return %moved : vector<4xi8> // gives: [1, 2, 4, 5]
}

func.func @a_transfer_with_too_few_subscripts() {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2x2xi8>
  %tag = memref.alloca() : memref<1xi32>
  affine.dma_start %m[0], %m[1, 1], %tag[0], %c1 : memref<2x2xi8>, memref<2x2xi8>, memref<1xi32> // fails: one subscript for each dimension
  return
}

func.func @a_transfer_between_types() {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<1xi8>
  %tag = memref.alloca() : memref<1xi32>
  affine.dma_start %m[0], %tag[0], %tag[0], %c1 : memref<1xi8>, memref<1xi32>, memref<1xi32> // fails: elements of type 'i8' to ones of type 'i32'
  return
}

func.func @a_step_of_zero() {
  affine.parallel (%i) = (0) to (1) step (0) { // fails: has the step 0
  }
  return
}
