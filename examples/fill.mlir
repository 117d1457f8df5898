gpu.module @kernels {
  gpu.func @fill(%out: memref<?xf32>, %x: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %i = gpu.global_id x
    memref.store %x, %out[%i] : memref<?xf32>
    gpu.return
  }
}
