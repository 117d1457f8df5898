// Each workgroup takes the softmax of one row.
gpu.module @softmax {
  gpu.func @main(%x: memref<?x?xf32> {llvm.noalias}, %y: memref<?x?xf32> {llvm.noalias})
      kernel attributes {known_block_size = array<i32: 128, 1, 1>} {
    %c1 = arith.constant 1 : index
    %c128 = arith.constant 128 : index
    %zero = arith.constant 0.0 : f32
    %lowest = arith.constant -3.0e38 : f32
    %first = gpu.thread_id x
    %row = gpu.block_id x
    %columns = memref.dim %x, %c1 : memref<?x?xf32>
    %own_top = scf.for %j = %first to %columns step %c128 iter_args(%before = %lowest) -> f32 {
      %0 = memref.load %x[%row, %j] : memref<?x?xf32>
      %1 = arith.maxnumf %before, %0 : f32
      scf.yield %1 : f32
    }
    %top = gpu.all_reduce maxnumf %own_top {} : (f32) -> f32
    %own_sum = scf.for %j = %first to %columns step %c128 iter_args(%before = %zero) -> f32 {
      %0 = memref.load %x[%row, %j] : memref<?x?xf32>
      %1 = arith.subf %0, %top : f32
      %2 = math.exp %1 : f32
      %3 = arith.addf %before, %2 : f32
      scf.yield %3 : f32
    }
    %sum = gpu.all_reduce add %own_sum {} : (f32) -> f32
    scf.for %j = %first to %columns step %c128 {
      %0 = memref.load %x[%row, %j] : memref<?x?xf32>
      %1 = arith.subf %0, %top : f32
      %2 = math.exp %1 : f32
      %3 = arith.divf %2, %sum : f32
      memref.store %3, %y[%row, %j] : memref<?x?xf32>
    }
    gpu.return
  }
}
