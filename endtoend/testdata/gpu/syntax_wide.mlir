// odsopt: --allow-unregistered-dialect

!a = !gpu.mma_matrix<16x8xsi8, "AOp">
!b = !gpu.mma_matrix<8 x 16 x ui8, "BOp">
!c = !gpu.mma_matrix<16x16xi32, "COp">
#target = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>
#table = #gpu.kernel_table<[
  #gpu.kernel_metadata<"z", (i32) -> (), metadata = {n = 1}, arg_attrs = [{t.a}]>, <"a", () -> ()>,
  #gpu.kernel_metadata<"m", () -> (), metadata = {}>]>

module attributes {gpu.container_module} {
  gpu.binary @plain [#gpu.object<#target, "a">, #gpu.object<#target, fatbin = "b">]
  gpu.binary @full <#gpu.select_object<#target>> {t.a} [
    #gpu.object<#target, properties = {O = 3 : i32}, kernels = #table, assembly = "a">,
    #gpu.object<#target, kernels = <>, offload = "\00">, #gpu.object<#target, kernels = <[<"k", () -> ()>]>, bin = "">]
  gpu.binary @default <#gpu.select_object> [#gpu.object<#target, "">]

  func.func private @attributes() attributes {t.all = [
    #table, #gpu.kernel_table<>, #gpu<shuffle_mode up>, #gpu<all_reduce_op minui>, #gpu<broadcast specific_lane>,
    #gpu<mma_element_wise extf>, #gpu<mat_transpose_mode TRANSPOSE>, #gpu<prune_2to4_spmat_flag NONE>,
    #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>]}

  func.func @launches(%n: index, %m: index, %bytes: i32, %t: !gpu.async.token) {
    gpu.launch_func @plain::@anything blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    %0 = gpu.launch async [%t, %t] clusters(%cx, %cy, %cz) in (%csx = %m, %csy = %n, %csz = %n)
        blocks(%bx, %by, %bz) in (%gx = %n, %gy = %m, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %m)
        dynamic_shared_memory_size %bytes module(@"a b") function(@f)
        workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>>, %w2: memref<f32, 3>) private(%p: memref<f32>) {
      "t.use"(%cx, %csy, %bz, %gx, %ty, %sz, %w2, %p) : (index, index, index, index, index, index, memref<f32, 3>, memref<f32>) -> ()
      cf.br ^end
    ^end:
      gpu.terminator {t.a}
    } {t.b}
    %1 = gpu.launch async [] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
        threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup() private(%p: memref<f32>) {
      gpu.terminator
    }
    return
  }

  func.func @groups(%x: f32, %v: vector<3xi8>, %n: i32, %lane: index, %part: vector<2x2xf32>, %m: memref<4xf32>) {
    %0 = gpu.all_reduce maximumf %x {} {t.a} : (f32) -> f32
    %1 = gpu.all_reduce %x uniform {
    ^bb0(%a: f32, %b: f32):
      cf.br ^end
    ^end:
      gpu.yield %a : f32
    } : (f32) -> f32
    %2 = gpu.subgroup_reduce xor %v uniform cluster(size = 4) {t.a} : (vector<3xi8>) -> vector<3xi8>
    %3 = gpu.subgroup_reduce mul %x cluster(size = 4, stride = 1) : (f32) -> f32
    %4 = gpu.subgroup_reduce mul %x {cluster_size = 2 : i32, cluster_stride = 8 : i32} : (f32) -> f32
    %5:2 = gpu.shuffle idx %v, %n, %n {t.a} : vector<3xi8>
    %6:2 = gpu.rotate %v, 0, 1 : vector<3xi8>
    %7 = gpu.subgroup_broadcast %m, first_active_lane {t.a} : memref<4xf32>
    gpu.warp_execute_on_lane_0(%lane)[64] {
    } {t.a}
    %8:2 = gpu.warp_execute_on_lane_0(%lane)[32] args(%part, %x : vector<2x2xf32>, f32) -> (vector<1x16xf32>, f32) {
    ^bb0(%whole: vector<8x16xf32>, %y: f32):
      %wide = "t.op"() : () -> vector<32x16xf32>
      gpu.yield %wide, %y : vector<32x16xf32>, f32
    }
    gpu.printf "\"none\"\n" {t.a}
    gpu.printf "%d", %lane : index
    %9 = gpu.lane_id {t.a}
    return
  }

  func.func @matrices(%m: memref<8x8xvector<4xi8>>, %out: memref<?x?xi32, strided<[?, 1], offset: ?>>, %i: index, %x: i32) {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index, transpose} : memref<8x8xvector<4xi8>> -> !a
    %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 0 : index} : memref<8x8xvector<4xi8>> -> !b
    %c = gpu.subgroup_mma_constant_matrix %x : !c
    %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !a, !b -> !c
    %e = gpu.subgroup_mma_elementwise divs %c, %d : (!c, !c) -> !c
    gpu.subgroup_mma_store_matrix %e, %out[%i, %i] {leadDimension = 8 : index, transpose} : !c, memref<?x?xi32, strided<[?, 1], offset: ?>>
    return
  }

  func.func @sparse(%t: !gpu.async.token, %n: index, %m: memref<?xf64>, %s: !gpu.sparse.spmat_handle) {
    %d = gpu.create_dn_tensor [%t] %m, %n : index into memref<?xf64>
    %a, %t1 = gpu.create_2to4_spmat async [%t] {PRUNE_AND_CHECK} %n, %n, %m : memref<?xf64>
    %size:3, %t2 = gpu.spmm_buffer_size async [%t1] %a{CONJUGATE_TRANSPOSE}, %d{NON_TRANSPOSE}, %d : index, index, index into f64
    %t3 = gpu.spmm async %a, %d{TRANSPOSE}, %d, %m, %m : memref<?xf64>, memref<?xf64> into f64
    %p, %t4 = gpu.spgemm_create_descr async
    %need, %t5 = gpu.spgemm_work_estimation_or_compute async [%t3, %t4] {WORK_ESTIMATION} %s{TRANSPOSE}, %s, %s, %p, %n, %m
        : f64 into memref<?xf64>
    %t6 = gpu.spgemm_copy async [%t5] %s, %s{TRANSPOSE}, %s, %p {t.a} : f64
    return
  }
}
