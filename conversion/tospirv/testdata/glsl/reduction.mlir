// Each workgroup sums 256 numbers: first in each subgroup, and then over the subgroups.
gpu.module @reduction {
  gpu.func @main(%x: memref<?xf32> {llvm.noalias}, %sums: memref<?xf32> {llvm.noalias})
      workgroup(%partials: memref<256xf32, 3>) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0.0 : f32
    %i = gpu.global_id x
    %count = memref.dim %x, %c0 : memref<?xf32>
    %inside = arith.cmpi ult, %i, %count : index
    %value = scf.if %inside -> f32 {
      %0 = memref.load %x[%i] : memref<?xf32>
      scf.yield %0 : f32
    } else {
      scf.yield %zero : f32
    }
    %partial = gpu.subgroup_reduce add %value : (f32) -> f32
    %lane = gpu.lane_id
    %subgroup = gpu.subgroup_id : index
    %first_lane = arith.cmpi eq, %lane, %c0 : index
    scf.if %first_lane {
      memref.store %partial, %partials[%subgroup] : memref<256xf32, 3>
    }
    gpu.barrier
    %first_subgroup = arith.cmpi eq, %subgroup, %c0 : index
    scf.if %first_subgroup {
      %subgroups = gpu.num_subgroups : index
      %lanes = gpu.subgroup_size : index
      %own = scf.for %k = %lane to %subgroups step %lanes iter_args(%before = %zero) -> f32 {
        %0 = memref.load %partials[%k] : memref<256xf32, 3>
        %1 = arith.addf %before, %0 : f32
        scf.yield %1 : f32
      }
      %sum = gpu.subgroup_reduce add %own : (f32) -> f32
      scf.if %first_lane {
        %group = gpu.block_id x
        memref.store %sum, %sums[%group] : memref<?xf32>
      }
    }
    gpu.return
  }
}
