// odsopt: --lower-affine

func.func @indices(%i: index, %n: index) -> (index, index, index) {
  %0 = affine.max affine_map<(d0)[s0] -> (d0 mod 8, d0 floordiv 4, d0 mod 3 - s0, d0 ceildiv s0, d0 mod 0)>(%i)[%n]
  %1:2 = affine.delinearize_index %i into (%n) : index, index
  return %0, %1#0, %1#1 : index, index, index
}

// -----

// No division may be by 0 or -1, nor a shift by more than an index of 32 bits holds.
func.func @divisors(%i: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %0 = affine.max affine_map<(d0) -> (d0 floordiv -1, d0 floordiv 4294967296)>(%i)
  %1:2 = affine.delinearize_index %i into (%c0) : index, index
  %2 = affine.linearize_index [] by () : index
  return %0, %1#0, %2 : index, index, index
}

// -----

func.func @attributes(%m: memref<8xf32>, %tag: memref<i32>, %n: index) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %m[%i] {nontemporal = true} : memref<8xf32>
    affine.dma_start %m[%i], %m[0], %tag[], %n, %i, %n : memref<8xf32>, memref<8xf32>, memref<i32>
  } {unroll}
  return
}

// -----

func.func @floats(%x: f32, %y: f8E4M3FN, %z: f4E2M1FN) {
  %0:8 = affine.parallel () = () to ()
      reduce ("addf", "mulf", "maximumf", "minimumf", "maxnumf", "minnumf", "maximumf", "minnumf")
      -> (f32, f32, f32, f32, f32, f32, f8E4M3FN, f4E2M1FN) {
    affine.yield %x, %x, %x, %x, %x, %x, %y, %z : f32, f32, f32, f32, f32, f32, f8E4M3FN, f4E2M1FN
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot be lowered: the step 0 is not positive}}
  affine.for %i = 0 to 8 step 0 {}
  return
}

// -----

func.func @f(%x: si32) {
  // expected-error @+1 {{arith cannot compute with 'si32'; use 'i32'}}
  %0 = affine.parallel (%i) = (0) to (8) reduce ("maxs") -> si32 { affine.yield %x : si32 }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'assign' has no neutral value}}
  %0 = affine.parallel (%i) = (0) to (1) reduce ("assign") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f(%tag: memref<i32>, %n: index) {
  // expected-error @+1 {{it has 1 subscript(s) for 'memref<i32>'}}
  affine.dma_wait %tag[0], %n : memref<i32>
  return
}

// -----

// expected-error @+1 {{it is defined as its own result}}
%0 = affine.apply affine_map<(d0) -> (d0)>(%0)
