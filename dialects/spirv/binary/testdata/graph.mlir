spirv.module Logical Vulkan requires #spirv.vce<v1.3, [Shader, VulkanMemoryModel, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph, SPV_KHR_vulkan_memory_model]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<2x3xf32>, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<2x3xf32>, UniformConstant>
  spirv.GlobalVariable @weights bind(0, 2) : !spirv.ptr<!spirv.arm.tensor<4xf32>, UniformConstant>
  spirv.ARM.GraphEntryPoint @pass, @in, @out, @weights
  spirv.ARM.Graph @pass(%x: !spirv.arm.tensor<2x3xf32>) -> (!spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<4xf32>) attributes {entry_point = true} {
    %w = spirv.ARM.GraphConstant {graph_constant_id = 5 : i32} : !spirv.arm.tensor<4xf32>
    spirv.ARM.GraphOutputs %x, %w : !spirv.arm.tensor<2x3xf32>, !spirv.arm.tensor<4xf32>
  }
}
