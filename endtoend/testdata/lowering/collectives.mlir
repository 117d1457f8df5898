// odsopt: --convert-gpu-to-spirv=fast-math

// A kernel's reduction takes the instruction for a whole group if all of the group take part.
gpu.module @kernel [#spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Int8, Groups, GroupNonUniformArithmetic], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%x: f32, %n: i32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %0 = gpu.all_reduce add %x {} : (f32) -> f32
    %1 = gpu.subgroup_reduce maxui %n uniform : (i32) -> i32
    %2 = gpu.subgroup_reduce minnumf %x : (f32) -> f32
    %3 = gpu.num_subgroups : index
    gpu.printf "%d", %3 : index
    gpu.return
  }
}

// -----

// Without a capability for 16-bit storage, two elements share a word, and the stride counts words.
!c = !gpu.mma_matrix<16x16xf16, "COp">
gpu.module @shader [#spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, CooperativeMatrixKHR, GroupNonUniformBallot], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%m: memref<32x32xf16>, %x: f32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>} {
    %c16 = arith.constant 16 : index
    %0 = gpu.subgroup_mma_load_matrix %m[%c16, %c16] {leadDimension = 32 : index} : memref<32x32xf16> -> !c
    %1 = gpu.subgroup_broadcast %x, first_active_lane : f32
    gpu.return
  }
}

// -----

!c = !gpu.mma_matrix<16x16xf16, "COp">
gpu.module @refused [#spirv.target_env<#spirv.vce<v1.6, [Shader, Float16, CooperativeMatrixKHR], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%m: memref<32x33xf16>, %c: !c, %x: f32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>} {
    %c0 = arith.constant 0 : index
    %minus = arith.constant -1 : index
    // expected-error @+1 {{packs 2 elements into a word, and each row must start one}}
    gpu.subgroup_mma_store_matrix %c, %m[%c0, %c0] {leadDimension = 33 : index} : !c, memref<32x33xf16>
    // expected-error @+1 {{is not a stride that SPIR-V takes}}
    gpu.subgroup_mma_store_matrix %c, %m[%c0, %c0] {leadDimension = -2 : index} : !c, memref<32x33xf16>
    %own = memref.alloca() : memref<256xf16, 6>
    // expected-error @+1 {{a matrix lies in a buffer or in workgroup memory}}
    gpu.subgroup_mma_store_matrix %c, %own[%c0] {leadDimension = 16 : index} : !c, memref<256xf16, 6>
    // expected-error @+1 {{addi does not give}}
    %0 = gpu.subgroup_mma_elementwise addi %c, %c : (!c, !c) -> !c
    // expected-error @+1 {{have one index in SPIR-V}}
    %1 = gpu.subgroup_mma_extract_thread_local %c[%c0, %c0] : !c -> f16
    // expected-error @+1 {{no lane holds an element -1}}
    %2 = gpu.subgroup_mma_extract_thread_local %c[%minus] : !c -> f16
    // expected-error @+1 {{needs the capability GroupNonUniformArithmetic}}
    %3 = gpu.subgroup_reduce add %x : (f32) -> f32
    // expected-error @+1 {{its clusters span 256 lanes}}
    %4 = gpu.subgroup_reduce add %x cluster(size = 16, stride = 16) : (f32) -> f32
    // expected-error @+1 {{only --compile-to-spirv lowers it for a shader}}
    gpu.printf "hello"
    gpu.return
  }
}
