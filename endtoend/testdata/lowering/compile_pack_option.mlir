// odsopt: --compile-to-spirv=pack-arguments

gpu.module @packed {
  gpu.func @main(%x: i32, %m: memref<i32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    memref.store %x, %m[] : memref<i32>
    gpu.return
  }
}
