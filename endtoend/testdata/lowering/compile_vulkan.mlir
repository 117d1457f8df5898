// odsopt: --compile-to-spirv=target=vulkan1.1

// A function of scalars may stay a function. One that takes a memref is inlined, and one that nothing calls goes.
gpu.module @calls {
  func.func private @square(%x: f32 {llvm.noundef}) -> f32 attributes {no_inline, note = "dropped"} {
    %0 = arith.mulf %x, %x : f32
    return %0 : f32
  }
  func.func private @square_first(%m: memref<f32, strided<[], offset: ?>>) {
    %x = memref.load %m[] : memref<f32, strided<[], offset: ?>>
    %y = call @square(%x) : (f32) -> f32
    memref.store %y, %m[] : memref<f32, strided<[], offset: ?>>
    return
  }
  func.func private @unused(tensor<?xf32>)
  gpu.func @main(%m: memref<?xf32>) kernel {
    %i = gpu.global_id x
    %one = memref.subview %m[%i] [1] [1] : memref<?xf32> to memref<f32, strided<[], offset: ?>>
    func.call @square_first(%one) : (memref<f32, strided<[], offset: ?>>) -> ()
    gpu.return
  }
}

// -----

// A launched module stays, and the launch gives the workgroup its size.
module attributes {gpu.container_module} {
  gpu.module @launched {
    gpu.func @main(%out: memref<index>) kernel {
      %n = gpu.block_dim y
      memref.store %n, %out[] : memref<index>
      gpu.return
    }
  }
  func.func @host(%out: memref<index>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    gpu.launch_func @launched::@main blocks in (%c1, %c1, %c1) threads in (%c1, %c4, %c1) args(%out : memref<index>)
    return
  }
}
