// 8-bit floats, long vectors, and a matrix that a specialization constant sizes.
!matrix = !spirv.coopmatrix<?x16xf32, Subgroup, MatrixAcc, [@rows, 16 : i32]>
spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, Linkage, VulkanMemoryModel, CooperativeMatrixKHR, Float8EXT, LongVectorEXT],
    [SPV_KHR_cooperative_matrix, SPV_EXT_float8, SPV_EXT_long_vector]> {
  spirv.SpecConstant @rows spec_id(0) = 8 : i32
  spirv.GlobalVariable @row : !spirv.ptr<!spirv.long_vector<f32, @rows>, Private>
  spirv.func @f(%v: vector<6xf32>) "None" {
    %square = spirv.FMul %v, %v : vector<6xf32>
    %last = spirv.CompositeExtract %square[5 : i32] : vector<6xf32>
    %narrow = spirv.FConvert %last : f32 to f8E5M2
    %ones = spirv.Constant [1.0 : f32] : !matrix
    %twos = spirv.FAdd %ones, %ones : !matrix
    spirv.Return
  }
}
