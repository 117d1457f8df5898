// Untyped globals, and a stride that a constant instruction gives.
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, UntypedPointersKHR, DescriptorHeapEXT], [SPV_EXT_descriptor_heap, SPV_KHR_untyped_pointers]> {
  spirv.GlobalVariable @heap built_in("SamplerHeapEXT") : !spirv.untyped_ptr<UniformConstant>
  spirv.GlobalVariable @data bind(0, 0) {data_type = !spirv.struct<(f32 [0]), Block>} : !spirv.untyped_ptr<StorageBuffer>
  spirv.GlobalValue @stride : i32 {
    %size = spirv.EXT.ConstantSizeOf {descriptor = !spirv.sampler} : () -> i32
    spirv.mlir.yield %size : i32
  }
  spirv.func @pick(%i: i32) "None" {
    %heap = spirv.mlir.addressof @heap : !spirv.untyped_ptr<UniformConstant>
    %p = spirv.KHR.UntypedAccessChain %heap, %i {base_type = !spirv.rtarray<!spirv.sampler, ArrayStrideIdEXT=@stride>}
        : (!spirv.untyped_ptr<UniformConstant>, i32) -> !spirv.untyped_ptr<UniformConstant>
    spirv.Return
  }
}
