// odsopt: --compile-to-spirv=workgroup-size=16,4

gpu.module @packed {
  gpu.func @main(%x: i32, %m: memref<?x?xi32>) kernel {
    %i = gpu.thread_id x
    memref.store %x, %m[%i, %i] : memref<?x?xi32>
    gpu.return
  }
}
