// Counts numbers between 0 and 1 into 256 bins: first for each workgroup, and then for all.
gpu.module @histogram {
  gpu.func @main(%x: memref<?xf32> {llvm.noalias}, %bins: memref<256xi32> {llvm.noalias})
      workgroup(%own: memref<256xi32, 3>) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c256 = arith.constant 256 : index
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %last = arith.constant 255 : i32
    %scale = arith.constant 256.0 : f32
    %thread = gpu.thread_id x
    memref.store %zero, %own[%thread] : memref<256xi32, 3>
    gpu.barrier
    %first = gpu.global_id x
    %count = memref.dim %x, %c0 : memref<?xf32>
    %groups = gpu.grid_dim x
    %step = arith.muli %groups, %c256 : index
    scf.for %i = %first to %count step %step {
      %0 = memref.load %x[%i] : memref<?xf32>
      %1 = arith.mulf %0, %scale : f32
      %2 = arith.fptosi %1 : f32 to i32
      %3 = arith.maxsi %2, %zero : i32
      %4 = arith.minsi %3, %last : i32
      %bin = arith.index_cast %4 : i32 to index
      %5 = memref.atomic_rmw addi %one, %own[%bin] : (i32, memref<256xi32, 3>) -> i32
    }
    gpu.barrier
    %counted = memref.load %own[%thread] : memref<256xi32, 3>
    %6 = memref.atomic_rmw addi %counted, %bins[%thread] : (i32, memref<256xi32>) -> i32
    gpu.return
  }
}
