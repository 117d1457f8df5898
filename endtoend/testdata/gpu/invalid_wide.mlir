// odsopt: --strict-mlir

func.func @f(%n: index) {
  // expected-error @+1 {{three positions and three sizes}}
  gpu.launch blocks(%bx, %by) in (%gx = %n, %gy = %n, %gz = %n) {
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{three positions and three sizes}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n) {
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{three cluster sizes, or none}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{three cluster sizes, or none}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{takes 12 indices and 1 workgroup buffers, but it takes 12}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) {workgroup_attributions = 1} : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{takes 12 indices and -1 workgroup}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) {workgroup_attributions = -1} : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{takes 18 indices}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs an index as argument #11}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: i32):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has a workgroup buffer in the address space private}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%w: memref<f32, #gpu.address_space<private>>) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs a ranked memref as a private buffer}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) private(%p: f32) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-note @+1 {{the launch is here}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-error @+1 {{which only 'gpu.terminator' may do}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{or a body, and not both}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{or a body, and not both}}
  %0 = gpu.all_reduce add %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot combine values of type 'f32' with or}}
  %0 = gpu.all_reduce or %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{two arguments of type 'f32'}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f16):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{to yield one 'f32'}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %a, %b : f32, f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs a 'gpu.yield'}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    ub.unreachable
  } : (f32) -> f32
  return
}

// -----

func.func @f(%v: vector<2xi8>) {
  // expected-error @+1 {{with minimumf}}
  %0 = gpu.subgroup_reduce minimumf %v : (vector<2xi8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cluster size 6, which}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cluster stride -2, which}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 2, stride = -2) : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{but no cluster size}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%v: vector<[2]xi8>, %i: i32) {
  // expected-error @+1 {{fixed vector}}
  %0:2 = gpu.shuffle up %v, %i, %i : vector<[2]xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{offset 8, which is not less than its width}}
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'width'}}
  %0:2 = gpu.rotate %x, 1, 12 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'offset'}}
  %0:2 = gpu.rotate %x, -1, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{takes a lane with specific_lane}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{takes a lane with specific_lane}}
  %0 = gpu.subgroup_broadcast %i, first_active_lane %i : i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 1 result(s), but its body has 0}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (f32) {
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{cannot spread result #0}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (f16) {
    gpu.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<2xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<2xf32>) {
  ^bb0(%w: vector<32xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<1xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<1xf32>) {
  ^bb0(%w: vector<64xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<2xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<2xf32>) {
  ^bb0(%w: vector<65xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<1xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<1xf32>) {
  ^bb0(%w: vector<32xi32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<1xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<1xf32>) {
  ^bb0(%w: vector<32x1xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: f32) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : f32) {
  ^bb0(%w: vector<32xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<[1]xf32>) {
  // expected-error @+1 {{cannot spread argument #0}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%v : vector<[1]xf32>) {
  ^bb0(%w: vector<32xf32>):
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{and not a 'memref<?xi8, 3>'}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{and not a 'memref<8xi8}}
  %0 = gpu.dynamic_shared_memory : memref<8xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%m: memref<4x4xf16, strided<[8, 2]>>, %n: index) {
  // expected-error @+1 {{last stride is 1}}
  %0 = gpu.subgroup_mma_load_matrix %m[%n, %n] {leadDimension = 4 : index} : memref<4x4xf16, strided<[8, 2]>> -> !gpu.mma_matrix<4x4xf16, "AOp">
  return
}

// -----

func.func @f(%m: memref<4xf16, affine_map<(i) -> (i mod 2)>>, %c: !gpu.mma_matrix<4x4xf16, "COp">, %n: index) {
  // expected-error @+1 {{last stride is 1}}
  gpu.subgroup_mma_store_matrix %c, %m[%n] {leadDimension = 0 : index} : !gpu.mma_matrix<4x4xf16, "COp">, memref<4xf16, affine_map<(i) -> (i mod 2)>>
  return
}

// -----

func.func @f(%m: memref<4xf16>, %c: !gpu.mma_matrix<4x4xf16, "BOp">, %n: index) {
  // expected-error @+1 {{only a COp can be stored}}
  gpu.subgroup_mma_store_matrix %c, %m[%n] {leadDimension = 0 : index} : !gpu.mma_matrix<4x4xf16, "BOp">, memref<4xf16>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "BOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{needs the roles}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x4xf16, "BOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "AOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{needs the roles}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x4xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "AOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "AOp">) {
  // expected-error @+1 {{needs the roles}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x4xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "AOp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x2xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{cannot multiply}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x2xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<2x4xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{cannot multiply}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "AOp">, %b: !gpu.mma_matrix<4x2xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{cannot multiply}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xi32, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">, %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @+1 {{'opA'}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x4xi32, "AOp">, !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%c: !gpu.mma_matrix<4x4xf16, "COp">, %n: index) {
  // expected-error @+1 {{has the element type of 'matrix'}}
  %0 = gpu.subgroup_mma_extract_thread_local %c[%n] : !gpu.mma_matrix<4x4xf16, "COp"> -> f32
  return
}

// -----

// expected-error @+1 {{two dimensions, and not 3}}
module attributes {t.a = !gpu.mma_matrix<2x2x2xf16, "AOp">} {}

// -----

// expected-error @+1 {{must be static}}
module attributes {t.a = !gpu.mma_matrix<?x2xf16, "AOp">} {}

// -----

// expected-error @+1 {{must be static}}
module attributes {t.a = !gpu.mma_matrix<2x?xf16, "AOp">} {}

// -----

// expected-error @+1 {{and not 'i8'}}
module attributes {t.a = !gpu.mma_matrix<2x2xi8, "AOp">} {}

// -----

// expected-error @+1 {{the role of a matrix}}
module attributes {t.a = !gpu.mma_matrix<2x2xf16, "DOp">} {}

// -----

// expected-error @+1 {{a kernel needs a name}}
module attributes {t.a = #gpu.kernel_metadata<"", () -> ()>} {}

// -----

// expected-error @+1 {{are a dictionary}}
module attributes {t.a = #gpu.kernel_metadata<"k", () -> (), arg_attrs = [1]>} {}

// -----

// expected-error @+1 {{two kernels named "k"}}
module attributes {t.a = #gpu.kernel_table<[<"k", () -> ()>, <"l", () -> ()>, <"k", (i1) -> ()>]>} {}

// -----

// expected-error @+1 {{needs the target}}
module attributes {t.a = #gpu.object<1, "">} {}

// -----

// expected-error @+1 {{needs the target}}
module attributes {t.a = #gpu.object<#gpu.thread<x>, "">} {}

// -----

// expected-error @+1 {{exe}}
module attributes {t.a = #gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, exe = "">} {}

// -----

// expected-error @+1 {{among its targets}}
gpu.module @m [#gpu.thread<x>] {}

// -----

// expected-error @+1 {{as its offloading handler}}
gpu.module @m <#gpu.thread<x>> {}

// -----

// expected-error @+1 {{as its offloading handler}}
gpu.binary @m <#gpu.thread<x>> [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, "">]

// -----

// expected-error @+1 {{'objects'}}
gpu.binary @m []

// -----

func.func @f(%n: index, %t: !gpu.async.token) {
  // expected-error @+1 {{only an async launch may list tokens}}
  gpu.launch [%t] blocks(%bx, %by, %bz)
}

// -----

// expected-error @+1 {{which names no processor}}
scf.forall (%a) in (4) {} {mapping = [#gpu.address_space<global>]}
