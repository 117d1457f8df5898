// odsopt: --compile-to-spirv

gpu.module @ops {
  gpu.func @main(%m: memref<4xf32>, %d: f64, %x: f32, %n: index, %p: i1) kernel {
    // expected-error @+1 {{a device has no heap}}
    %0 = memref.alloc() : memref<4xf32>
    // expected-error @+1 {{needs a static size above zero}}
    %1 = memref.alloca(%n) : memref<?xf32>
    // expected-error @+1 {{only for floats of 16 and 32 bits}}
    %2 = math.exp %d : f64
    // expected-error @+1 {{only for floats of 16 and 32 bits}}
    %3 = math.powf %d, %d : f64
    // expected-error @+1 {{the target lacks i128}}
    %4 = arith.index_cast %n : index to i128
    // expected-error @+1 {{has over 4096 lanes}}
    %5 = memref.alloca() : memref<2xvector<8192xf32>>
    // expected-error @+1 {{can store f8E5M2, but not compute with it}}
    %8 = arith.truncf %x : f32 to f8E5M2
    // expected-error @+1 {{cannot stop with a message}}
    cf.assert %p, "no"
    // expected-error @+1 {{it is mapped to threads}}
    scf.forall (%i) in (4) {
    } {mapping = [#gpu.thread<x>]}
    gpu.return
  }
}

// -----

gpu.module @chosen {
  gpu.func @main(%p: i1) kernel {
    // expected-error @+1 {{each of which is allocated before the choice}}
    %0 = scf.if %p -> memref<4xf32, 3> {
      %1 = memref.alloc() : memref<4xf32, 3>
      scf.yield %1 : memref<4xf32, 3>
    } else {
      %1 = memref.alloc() : memref<4xf32, 3>
      scf.yield %1 : memref<4xf32, 3>
    }
    gpu.return
  }
}

// -----

// The mistake is reported once, though its function is inlined twice.
gpu.module @inlined {
  func.func @free(%m: memref<4xf32>) {
    // expected-error @+1 {{a device has no heap}}
    memref.dealloc %m : memref<4xf32>
    return
  }
  gpu.func @main(%a: memref<4xf32>, %b: memref<4xf32>) kernel {
    func.call @free(%a) : (memref<4xf32>) -> ()
    func.call @free(%b) : (memref<4xf32>) -> ()
    gpu.return
  }
}

// -----

gpu.module @recursion {
  func.func @ping() {
    call @pong() : () -> ()
    return
  }
  func.func @pong() {
    // expected-error @+1 {{it calls @ping again, and a device has no recursion}}
    call @ping() : () -> ()
    return
  }
  gpu.func @main() kernel {
    func.call @ping() : () -> ()
    gpu.return
  }
}

// -----

gpu.module @import {
  // expected-error @+1 {{a shader cannot link}}
  func.func private @outside()
  gpu.func @main() kernel {
    func.call @outside() : () -> ()
    gpu.return
  }
}

// -----

gpu.module @barrier_in_branches {
  // expected-error @+1 {{a loop that waits for the workgroup needs one way in and one branch back to its start}}
  gpu.func @main(%p: i1) kernel {
    cf.br ^again
  ^again:
    cf.cond_br %p, ^again, ^wait
  ^wait:
    gpu.barrier
    cf.cond_br %p, ^again, ^end
  ^end:
    gpu.return
  }
}

// -----

// expected-error @+1 {{no function that is marked kernel}}
gpu.module @empty {
}

// -----

module attributes {gpu.container_module} {
  gpu.module @sizes {
    gpu.func @main() kernel {
      gpu.return
    }
  }
  func.func @host() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch_func @sizes::@main blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1)
    // expected-error @+1 {{has the block size [2 1 1], but a shader has only one}}
    gpu.launch_func @sizes::@main blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1)
    return
  }
}
