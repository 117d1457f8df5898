// odsopt: --inline --mem2reg --sccp --loop-invariant-code-motion --fold-memref-alias-ops

func.func private @sum(%m: memref<?xf32>, %n: index) -> f32 {
  %zero = arith.constant 0.0 : f32
  %total = memref.alloca() : memref<f32>
  affine.store %zero, %total[] : memref<f32>
  affine.for %i = 0 to %n {
    affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) {
      %old = affine.load %total[] : memref<f32>
      %x = affine.load %m[%i] : memref<?xf32>
      %new = arith.addf %old, %x : f32
      affine.store %new, %total[] : memref<f32>
    }
  }
  %0 = affine.load %total[] : memref<f32>
  return %0 : f32
}

// The second call stays, since the counter is not a symbol.
func.func @f(%m: memref<?xf32>, %grid: memref<8x8xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %0 = func.call @sum(%m, %n) : (memref<?xf32>, index) -> f32
    %1 = func.call @sum(%m, %i) : (memref<?xf32>, index) -> f32
    %half = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%n]
    %row = memref.subview %grid[%i, %half] [1, 2] [1, 2] : memref<8x8xf32> to memref<2xf32, strided<[2], offset: ?>>
    affine.store %0, %row[0] : memref<2xf32, strided<[2], offset: ?>>
    affine.store %1, %row[1] : memref<2xf32, strided<[2], offset: ?>>
  }
  return
}
