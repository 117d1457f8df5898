// odsopt: --canonicalize=test-convergence --allow-unregistered-dialect --mlir-print-local-scope

func.func @tiles(%m: memref<?x32xf32>, %n: index) {
  %c32 = arith.constant 32 : index
  affine.for %tile = 0 to affine_map<(d0, d1) -> (d0 * 1)>(%n, %c32) step 32 {
    affine.for %i = 0 to min affine_map<()[s0] -> (s0, 40, s0 + 1)>()[%c32] {
      %at = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%tile, %i)
      affine.if affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 >= 1, s0 - d0 >= 1)>(%at)[%n] {
        %x = affine.load %m[%at floordiv 32, %at mod 32] : memref<?x32xf32>
        "t.use"(%x) : (f32) -> ()
      } else {
      }
    }
  }
  return
}

// -----

func.func @signs(%x: index) -> (index, index, index, index, index) {
  %c7 = arith.constant 7 : index
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (s0 floordiv -2)>()[%c7]
  %1 = affine.apply affine_map<()[s0] -> (s0 mod -2)>()[%c7]
  %2 = affine.apply affine_map<()[s0, s1] -> (s0 ceildiv s1)>()[%x, %c0]
  // The outer division may be by a negative number, so the two do not commute.
  %3 = affine.apply affine_map<()[s0] -> (((s0 * 5) floordiv 4) floordiv s0)>()[%x]
  %4 = affine.apply affine_map<()[s0] -> (s0 * 9223372036854775807)>()[%c7]
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// -----

// The first index of a disjoint op may be negative, though its size is 1.
func.func @first_index(%i: index, %j: index, %k: index) -> index {
  %0 = affine.linearize_index disjoint [%i, %j, %k] by (1, 1, 4) : index
  return %0 : index
}

// -----

// A product of two counters is not affine. Nor may a constant size of 0 become an attribute.
func.func @not_affine(%x: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 1 to 4 {
    %hidden = arith.addi %i, %c0 : index
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%hidden]
    %1:3 = affine.delinearize_index %x into (%i, %i) : index, index, index
    %2 = affine.linearize_index [%x, %1#1, %1#2] by (%i, %i) : index
    %3:2 = affine.delinearize_index %x into (%c0) : index, index
    "t.use"(%0, %2, %3#0) : (index, index, index) -> ()
  }
  return
}

// -----

memref.global "private" @variable : memref<2xi32> = dense<1>
memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]>
memref.global constant @external : memref<2xi32>

func.func @globals() -> (i32, i32, i32, i32) {
  %variable = memref.get_global @variable : memref<2xi32>
  %table = memref.get_global @table : memref<2xi32>
  %external = memref.get_global @external : memref<2xi32>
  %0 = affine.load %variable[0] : memref<2xi32>
  %1 = affine.load %table[1] : memref<2xi32>
  %2 = affine.load %table[2] : memref<2xi32>
  %3 = affine.load %external[0] : memref<2xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// -----

func.func @stored_cast(%m: memref<4xi8>, %holder: memref<memref<?xi8>>) {
  %0 = memref.cast %m : memref<4xi8> to memref<?xi8>
  affine.store %0, %holder[] : memref<memref<?xi8>>
  return
}

// -----

// A size stays a symbol when another dialect's pattern computes it.
func.func @sizes(%m: memref<?xf32>, %t: tensor<?xf32>, %list: memref<1xi32>, %shape: tensor<1xi32>, %x: f32) {
  %view = memref.reshape %m(%list) : (memref<?xf32>, memref<1xi32>) -> memref<?xf32>
  %other = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  affine.for %i = 0 to 1 {
    %c0 = arith.constant 0 : index
    %0 = memref.dim %view, %c0 : memref<?xf32>
    %1 = tensor.dim %other, %c0 : tensor<?xf32>
    %2 = tensor.dim %other, %i : tensor<?xf32>
    affine.store %x, %m[%0 + %1 + %2] : memref<?xf32>
  }
  return
}

// -----

// The ops of a module may use each other in a cycle.
%0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%1)
%1 = affine.apply affine_map<(d0) -> (d0 * 2)>(%0)
%2 = affine.min affine_map<(d0) -> (d0, 3)>(%3)
%3 = affine.min affine_map<(d0) -> (d0, 4)>(%2)
%4 = affine.apply affine_map<(d0) -> (d0)>(%4)
%5:2 = affine.delinearize_index %6 into (4) : index, index
%6 = affine.linearize_index disjoint [%5#0, %5#1] by (4) : index
%7 = affine.linearize_index [%7] by (4) : index
%8:2 = affine.delinearize_index %8#1 into (1, 4) : index, index
%9 = affine.for %i = 0 to 0 iter_args(%a = %9) -> index { affine.yield %i : index }
"t.use"(%1, %3, %4, %6, %7, %8#1, %9) : (index, index, index, index, index, index, index) -> ()
