// Multiplies each element by a number. The last workgroup may have threads to spare.
gpu.module @kernels {
  gpu.func @scale(%x: memref<?xf32>, %by: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %i = gpu.global_id x
    %c0 = arith.constant 0 : index
    %n = memref.dim %x, %c0 : memref<?xf32>
    %inside = arith.cmpi ult, %i, %n : index
    scf.if %inside {
      %old = memref.load %x[%i] : memref<?xf32>
      %new = arith.mulf %old, %by : f32
      memref.store %new, %x[%i] : memref<?xf32>
    }
    gpu.return
  }
}
