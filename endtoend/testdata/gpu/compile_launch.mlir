// odsopt: --compile-to-spirv

// The constant and the block size end up inside the kernel.
func.func @f(%n: index, %out: memref<?xindex>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %0 = arith.addi %sx, %c1 : index
    memref.store %0, %out[%tx] : memref<?xindex>
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has a block size that is not constant}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

gpu.module @m {
  gpu.func @k(%x: f32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{a device cannot print f32 with %d}}
    gpu.printf "%d", %x : f32
    // expected-error @+1 {{a device cannot print f32 with %*f}}
    gpu.printf "%*f", %x : f32
    // expected-error @+1 {{it has no argument for %5g}}
    gpu.printf "%f%% %5g", %x : f32
    gpu.return
  }
}
