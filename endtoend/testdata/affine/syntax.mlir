// odsopt: --allow-unregistered-dialect

#four = 4 : index
func.func @forms(%a: memref<?x?xf32>, %tag: memref<1xi32>, %i: index, %n: index, %x: f32) {
  affine.dma_start %a[%i + 1, symbol(%n)], %a[%i, 0], %tag[0], %n, %n, %i : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
  %0 = affine.min affine_map<(d0)[s0] -> (d0, s0)>(%i, %n) {note}
  affine.for %k = max affine_map<(d0) -> (d0)>(%i) to #four step #four {
    affine.yield {kept}
  } {note}
  affine.for %k = -3 to affine_map<(d0) -> (4)>(%i) {}
  affine.parallel () = () to () {}
  %1 = affine.parallel (%p, %q) = (0, max(%i, symbol(%n))) to (min(10, %n), %n + symbol(%n)) step (2, 1 + 2)
      reduce ("maxnumf") -> f32 {
    %2 = affine.load %a[%p * symbol(%n) - %q, -(%q + %p) ceildiv 3] : memref<?x?xf32>
    affine.yield %2 : f32
  }
  %d:2 = affine.delinearize_index %i into (%n) : index, index
  affine.store %x, %a[%d#1, %d#0 + %d#1] : memref<?x?xf32>
  %3 = affine.linearize_index [] by () : index
  return
}

// -----

// The custom forms of these would lose something, or read back otherwise.
func.func @generic(%m: memref<?xf32>, %n: index) {
  "affine.dma_wait"(%m, %n) {note, tag_map = affine_map<() -> (0)>} : (memref<?xf32>, index) -> ()
  %0 = "affine.load"(%m, %n, %n) <{map = affine_map<(d0)[s0] -> (d0 * s0)>}> : (memref<?xf32>, index, index) -> f32
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = -1 : index}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @symbols(%m: memref<?xf32>, %t: tensor<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %sum = arith.addi %n, %c0 : index
    %rest = arith.remsi %sum, %n : index
    %buffer = memref.alloc(%rest) : memref<?xf32>
    %cast = memref.cast %buffer : memref<?xf32> to memref<?xf32, strided<[?]>>
    %size = memref.dim %cast, %c0 : memref<?xf32, strided<[?]>>
    %length = tensor.dim %t, %c0 : tensor<?xf32>
    affine.for %j = %size to %length {
      // All that is around a scope is a symbol inside it.
      gpu.launch blocks(%bx, %by, %bz) in (%0 = %n, %1 = %n, %2 = %n) threads(%tx, %ty, %tz) in (%3 = %n, %4 = %n, %5 = %n) {
        %x = affine.load %m[symbol(%j) + symbol(%tx)] : memref<?xf32>
        gpu.terminator
      }
    }
  }
  return
}
