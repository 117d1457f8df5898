// odsopt:

func.func @transfers(%m: memref<?x?x?xf32>, %vectors: tensor<?xvector<2x3xf32>>, %cell: tensor<f32>, %i: index, %x: f32,
                     %pad: vector<2x3xf32>, %on: vector<[4]x2xi1>, %one: vector<1xi1>) {
  %0 = vector.transfer_read %m[%i, %i, %i], %x, %on {permutation_map = affine_map<(a, b, c) -> (c, 0, a)>, t.a}
      : memref<?x?x?xf32>, vector<2x7x[4]xf32>
  %1 = vector.transfer_read %vectors[%i], %pad {in_bounds = [true]} : tensor<?xvector<2x3xf32>>, vector<5x2x3xf32>
  %2 = vector.transfer_read %cell[], %x, %one : tensor<f32>, vector<f32>
  %3 = vector.transfer_write %2, %cell[] : vector<f32>, tensor<f32>
  vector.transfer_write %pad, %m[%i, %i, %i] {in_bounds = [false, false], permutation_map = affine_map<(a, b, c) -> (b, c)>}
      : vector<2x3xf32>, memref<?x?x?xf32>
  return
}

// The vector is one element, so its rank may exceed the memref's.
func.func @element(%m: memref<vector<4xf32>>, %gaps: memref<8xf32, strided<[2]>>, %i: index) {
  %0 = vector.load %m[] : memref<vector<4xf32>>, vector<4xf32>
  %1 = vector.load %gaps[%i] {nontemporal = true} : memref<8xf32, strided<[2]>>, vector<1xf32>
  return
}

func.func @products(%v: vector<4xf32>, %s: vector<[2]xf32>, %acc: vector<4x[2]xf32>, %x: f32) {
  %0 = vector.outerproduct %v, %s, %acc {t.a} : vector<4xf32>, vector<[2]xf32>
  %1 = vector.outerproduct %v, %x {t.a} : vector<4xf32>, f32
  %2 = vector.contract {
    indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = [#vector.iterator_type<reduction>], t.a
  } %v, %v, %x {kind = #vector.kind<maximumf>, t.b} : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @masks(%on: vector<4xi1>, %v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  vector.mask %on {} : vector<4xi1>
  vector.mask %on { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } {t.a} : vector<4xi1>
  %0:2 = vector.mask %on { vector.yield %v, %i : vector<4xf32>, index } : vector<4xi1> -> (vector<4xf32>, index)
  // The custom form has no place for the yield's attribute.
  %1 = vector.mask %on {
    %sum = vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield {t.a} %sum : f32
  } : vector<4xi1> -> f32
  return
}

// A bare print would take the next op's result for its operand.
func.func @prints(%x: f32) {
  vector.print punctuation <newline>
  %0 = arith.negf %x : f32
  vector.print punctuation <open>
  vector.print %0 : f32 punctuation <no_punctuation>
  vector.print
  return
}
