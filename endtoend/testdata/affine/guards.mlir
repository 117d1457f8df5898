// odsopt: --canonicalize=test-convergence --allow-unregistered-dialect --mlir-print-local-scope

// Each case nearly matches a rewrite, which would change its meaning or make it invalid.

memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]>
memref.global "private" constant @blank : memref<2xi32> = uninitialized
memref.global "private" constant @pairs : memref<2xcomplex<i8>> = dense<(1, 2)>

func.func @globals(%i: index) -> (i32, i32, i32, complex<i8>) {
  %table = memref.get_global @table : memref<2xi32>
  %blank = memref.get_global @blank : memref<2xi32>
  %pairs = memref.get_global @pairs : memref<2xcomplex<i8>>
  %0 = affine.load %table[-1] : memref<2xi32>
  %1 = affine.load %table[symbol(%i)] : memref<2xi32>
  %2 = affine.load %blank[0] : memref<2xi32>
  %3 = affine.load %pairs[0] : memref<2xcomplex<i8>>
  return %0, %1, %2, %3 : i32, i32, i32, complex<i8>
}

// -----

// Only the first loop is known to swap its values once. The last gives %a whether it runs or not.
func.func @loops_that_only_yield(%a: f32, %b: f32, %n: index) -> (f32, f32, f32, f32) {
  %0:2 = affine.for %i = 0 to 1 iter_args(%x = %a, %y = %b) -> (f32, f32) { affine.yield %y, %x : f32, f32 }
  %1:2 = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 1)>()[%n] iter_args(%x = %a, %y = %b) -> (f32, f32) {
    affine.yield %y, %x : f32, f32
  }
  %2:2 = affine.for %i = 0 to affine_map<()[s0] -> (s0 mod 2 + 1)>()[%n] iter_args(%x = %a, %y = %b) -> (f32, f32) {
    affine.yield %y, %x : f32, f32
  }
  %3 = affine.for %i = 0 to %n iter_args(%x = %a) -> f32 { affine.yield %a : f32 }
  return %0#0, %1#0, %2#0, %3 : f32, f32, f32, f32
}

// -----

func.func @sizes_that_are_not_positive(%x: index, %y: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %0:2 = affine.delinearize_index %c7 into (%c0) : index, index
  %position = affine.linearize_index disjoint [%x, %y] by (8) : index
  %1:3 = affine.delinearize_index %position into (%c0, 4) : index, index, index
  %2:3 = affine.delinearize_index %x into (%c0, 4) : index, index, index
  %3 = affine.linearize_index [%y, %2#1, %2#2] by (%c0, 4) : index
  return %0#1, %1#1, %3 : index, index, index
}

// -----

// The first pair is not neighbours. The second is, so its sizes are multiplied where both ops can use the product.
func.func @runs(%x: index, %y: index, %n: index) -> (index, index, index) {
  %0:4 = affine.delinearize_index %x into (4, 4, 4, 4) : index, index, index, index
  %1 = affine.linearize_index [%0#1, %0#3] by (4, 4) : index
  %2:3 = affine.delinearize_index %y into (%n, 4) : index, index, index
  %3 = affine.linearize_index [%x, %2#1, %2#2] by (%n, 4) : index
  return %1, %2#1, %3 : index, index, index
}

// -----

// Only the linearize_index has %size, which is not defined at the delinearize_index.
func.func @unshared_size(%x: index, %y: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (8, 4, 3) : index, index, index
  %size = "t.size"() : () -> index
  %1 = affine.linearize_index disjoint [%y, %0#0, %0#1] by (%size, 4) : index
  return %0#2, %1 : index, index
}

// -----

// The counter need not start at 0, so it may reach 9.
func.func @last_counter(%n: index) {
  affine.for %i = max affine_map<()[s0] -> (s0, 0)>()[%n] to 10 step 4 {
    %0 = affine.min affine_map<(d0) -> (d0, 8)>(%i)
    "t.use"(%0) : (index) -> ()
  }
  return
}

// -----

// No op may be replaced by its own result, which a graph region lets it yield.
%0 = affine.for %i = 0 to 2 iter_args(%a = %0) -> index { affine.yield %0 : index }
%1 = affine.if affine_set<() : (0 == 0)>() -> index { affine.yield %1 : index } else { affine.yield %1 : index }
"t.use"(%0, %1) : (index, index) -> ()
