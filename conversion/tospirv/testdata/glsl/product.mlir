// c = a * b, through tiles of 16 by 16. Each size is a multiple of 16.
gpu.module @product {
  gpu.func @main(%a: memref<?x?xf32> {llvm.noalias}, %b: memref<?x?xf32> {llvm.noalias}, %c: memref<?x?xf32> {llvm.noalias})
      workgroup(%left: memref<16x16xf32, 3>, %right: memref<16x16xf32, 3>)
      kernel attributes {known_block_size = array<i32: 16, 16, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c16 = arith.constant 16 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %column = gpu.global_id x
    %row = gpu.global_id y
    %depth = memref.dim %a, %c1 : memref<?x?xf32>
    %sum = scf.for %start = %c0 to %depth step %c16 iter_args(%before = %zero) -> f32 {
      %across = arith.addi %start, %x : index
      %down = arith.addi %start, %y : index
      %0 = memref.load %a[%row, %across] : memref<?x?xf32>
      memref.store %0, %left[%y, %x] : memref<16x16xf32, 3>
      %1 = memref.load %b[%down, %column] : memref<?x?xf32>
      memref.store %1, %right[%y, %x] : memref<16x16xf32, 3>
      gpu.barrier
      %after = scf.for %k = %c0 to %c16 step %c1 iter_args(%partial = %before) -> f32 {
        %2 = memref.load %left[%y, %k] : memref<16x16xf32, 3>
        %3 = memref.load %right[%k, %x] : memref<16x16xf32, 3>
        %4 = arith.mulf %2, %3 : f32
        %5 = arith.addf %partial, %4 : f32
        scf.yield %5 : f32
      }
      gpu.barrier
      scf.yield %after : f32
    }
    memref.store %sum, %c[%row, %column] : memref<?x?xf32>
    gpu.return
  }
}
