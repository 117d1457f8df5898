// odsopt: "--compile-to-spirv=pack-arguments workgroup-size=16,4"

gpu.module @packed {
  gpu.func @main(%x: i32, %m: memref<?xi32>) kernel {
    %c0 = arith.constant 0 : index
    memref.store %x, %m[%c0] : memref<?xi32>
    gpu.return
  }
}
