!a = !gpu.mma_matrix<16x16xf16, "AOp">
!b = !gpu.mma_matrix<16x16xf16, "BOp">
!c = !gpu.mma_matrix<16x16xf32, "COp">

// out = max(-(2 * (A * transpose(B) + 1) - 3) / 4, 0) + 1, by way of workgroup memory. A and B are 16 by 32.
gpu.module @floats {
  gpu.func @run(%A: memref<16x32xf16>, %B: memref<16x32xf16>, %out: memref<16x16xf32>)
      workgroup(%tile: memref<16x16xf32, 3>) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %f0 = arith.constant 0.0 : f32
    %f1 = arith.constant 1.0 : f32
    %f2 = arith.constant 2.0 : f32
    %f3 = arith.constant 3.0 : f32
    %f4 = arith.constant 4.0 : f32
    %zero = gpu.subgroup_mma_constant_matrix %f0 : !c
    %one = gpu.subgroup_mma_constant_matrix %f1 : !c
    %two = gpu.subgroup_mma_constant_matrix %f2 : !c
    %three = gpu.subgroup_mma_constant_matrix %f3 : !c
    %four = gpu.subgroup_mma_constant_matrix %f4 : !c
    %subgroup = gpu.subgroup_id : index
    %first = arith.cmpi eq, %subgroup, %c0 : index
    scf.if %first {
      %sum = scf.for %k = %c0 to %c32 step %c16 iter_args(%c = %one) -> !c {
        %a = gpu.subgroup_mma_load_matrix %A[%c0, %k] {leadDimension = 32 : index} : memref<16x32xf16> -> !a
        %b = gpu.subgroup_mma_load_matrix %B[%c0, %k] {leadDimension = 32 : index, transpose} : memref<16x32xf16> -> !b
        %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
        scf.yield %d : !c
      }
      %0 = gpu.subgroup_mma_elementwise mulf %two, %sum : (!c, !c) -> !c
      %1 = gpu.subgroup_mma_elementwise subf %0, %three : (!c, !c) -> !c
      %2 = gpu.subgroup_mma_elementwise negatef %1 : (!c) -> !c
      %3 = gpu.subgroup_mma_elementwise divf %2, %four : (!c, !c) -> !c
      %4 = gpu.subgroup_mma_elementwise maxf %3, %zero : (!c, !c) -> !c
      // These put back what they take, at a constant place and at a computed one.
      %x = gpu.subgroup_mma_extract_thread_local %4[%c0] : !c -> f32
      %5 = gpu.subgroup_mma_insert_thread_local %x, %4[%c0] : f32, !c -> !c
      %y = gpu.subgroup_mma_extract_thread_local %5[%subgroup] : !c -> f32
      %6 = gpu.subgroup_mma_insert_thread_local %y, %5[%subgroup] : f32, !c -> !c
      %7 = arith.select %first, %6, %zero : !c
      gpu.subgroup_mma_store_matrix %7, %tile[%c0, %c0] {leadDimension = 16 : index} : !c, memref<16x16xf32, 3>
    }
    gpu.barrier
    %i = gpu.thread_id x
    %row = arith.cmpi ult, %i, %c16 : index
    scf.if %row {
      %c1 = arith.constant 1 : index
      scf.for %j = %c0 to %c16 step %c1 {
        %x = memref.load %tile[%i, %j] : memref<16x16xf32, 3>
        %y = arith.addf %x, %f1 : f32
        memref.store %y, %out[%i, %j] : memref<16x16xf32>
      }
    }
    gpu.return
  }
}

!sa = !gpu.mma_matrix<16x32xsi8, "AOp">
!sb = !gpu.mma_matrix<32x16xsi8, "BOp">
!i = !gpu.mma_matrix<16x16xi32, "COp">

// out = A * transpose(B), and then an atomic that is ordered counts the threads.
gpu.module @bytes {
  gpu.func @run(%A: memref<16x32xi8>, %B: memref<16x32xi8>, %out: memref<16x16xi32>, %count: memref<2xi32>)
      kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %n = arith.constant 1 : i32
    %subgroup = gpu.subgroup_id : index
    %first = arith.cmpi eq, %subgroup, %c0 : index
    scf.if %first {
      %one = gpu.subgroup_mma_constant_matrix %n : !i
      %a = gpu.subgroup_mma_load_matrix %A[%c0, %c0] {leadDimension = 32 : index} : memref<16x32xi8> -> !sa
      %b = gpu.subgroup_mma_load_matrix %B[%c0, %c0] {leadDimension = 32 : index, transpose} : memref<16x32xi8> -> !sb
      %0 = gpu.subgroup_mma_compute %a, %b, %one : !sa, !sb -> !i
      %1 = gpu.subgroup_mma_elementwise subi %0, %one : (!i, !i) -> !i
      %2 = gpu.subgroup_mma_elementwise divs %1, %one : (!i, !i) -> !i
      gpu.subgroup_mma_store_matrix %2, %out[%c0, %c0] {leadDimension = 16 : index} : !i, memref<16x16xi32>
    }
    %before = memref.atomic_rmw addi %n, %count[%c0] : (i32, memref<2xi32>) -> i32
    %3 = memref.atomic_rmw maxs %before, %count[%c1] : (i32, memref<2xi32>) -> i32
    gpu.return
  }
}
