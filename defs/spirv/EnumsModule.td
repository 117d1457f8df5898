// The enums of modules, entry points, functions and control flow.

#ifndef ODSGEN_SPIRV_ENUMSMODULE_TD
#define ODSGEN_SPIRV_ENUMSMODULE_TD

include "odsgen/spirv/Enums.td"

def SPIRV_SourceLanguageAttr : SPIRV_I32EnumAttr<"SourceLanguage", "SPIR-V source language", "source_language", [
  SPIRV_Case<"Unknown", 0>,
  SPIRV_Case<"ESSL", 1>,
  SPIRV_Case<"GLSL", 2>,
  SPIRV_Case<"OpenCL_C", 3>,
  SPIRV_Case<"OpenCL_CPP", 4>,
  SPIRV_Case<"HLSL", 5>,
  SPIRV_Case<"CPP_for_OpenCL", 6>,
  SPIRV_Case<"SYCL", 7>,
  SPIRV_Case<"HERO_C", 8>,
  SPIRV_Case<"NZSL", 9>,
  SPIRV_Case<"WGSL", 10>,
  SPIRV_Case<"Slang", 11>,
  SPIRV_Case<"Zig", 12>,
  SPIRV_Case<"Rust", 13>
], ours = 1>;

def SPIRV_AddressingModelAttr : SPIRV_I32EnumAttr<"AddressingModel", "SPIR-V addressing model", "addressing_model", [
  SPIRV_Case<"Logical", 0>,
  SPIRV_Case<"Physical32", 1, caps = ["Addresses"]>,
  SPIRV_Case<"Physical64", 2, caps = ["Addresses"]>,
  SPIRV_Case<"PhysicalStorageBuffer64", 5348, since = "1.5", caps = ["PhysicalStorageBufferAddresses"], exts = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"], also = ["PhysicalStorageBuffer64EXT"]>
]>;

def SPIRV_MemoryModelAttr : SPIRV_I32EnumAttr<"MemoryModel", "SPIR-V memory model", "memory_model", [
  SPIRV_Case<"Simple", 0, caps = ["Shader"]>,
  SPIRV_Case<"GLSL450", 1, caps = ["Shader"]>,
  SPIRV_Case<"OpenCL", 2, caps = ["Kernel"]>,
  SPIRV_Case<"Vulkan", 3, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["VulkanKHR"]>
]>;

def SPIRV_ExecutionModelAttr : SPIRV_I32EnumAttr<"ExecutionModel", "SPIR-V execution model", "execution_model", [
  SPIRV_Case<"Vertex", 0, caps = ["Shader"]>,
  SPIRV_Case<"TessellationControl", 1, caps = ["Tessellation"]>,
  SPIRV_Case<"TessellationEvaluation", 2, caps = ["Tessellation"]>,
  SPIRV_Case<"Geometry", 3, caps = ["Geometry"]>,
  SPIRV_Case<"Fragment", 4, caps = ["Shader"]>,
  SPIRV_Case<"GLCompute", 5, caps = ["Shader"]>,
  SPIRV_Case<"Kernel", 6, caps = ["Kernel"]>,
  SPIRV_Case<"TaskNV", 5267, since = "", caps = ["MeshShadingNV"], ours = 1>,
  SPIRV_Case<"MeshNV", 5268, since = "", caps = ["MeshShadingNV"], ours = 1>,
  SPIRV_Case<"RayGenerationKHR", 5313, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["RayGenerationNV"]>,
  SPIRV_Case<"IntersectionKHR", 5314, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["IntersectionNV"]>,
  SPIRV_Case<"AnyHitKHR", 5315, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["AnyHitNV"]>,
  SPIRV_Case<"ClosestHitKHR", 5316, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["ClosestHitNV"]>,
  SPIRV_Case<"MissKHR", 5317, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["MissNV"]>,
  SPIRV_Case<"CallableKHR", 5318, since = "", caps = ["RayTracingNV", "RayTracingKHR"], also = ["CallableNV"]>,
  SPIRV_Case<"TaskEXT", 5364, since = "", caps = ["MeshShadingEXT"]>,
  SPIRV_Case<"MeshEXT", 5365, since = "", caps = ["MeshShadingEXT"]>
]>;

def SPIRV_ExecutionModeAttr : SPIRV_I32EnumAttr<"ExecutionMode", "SPIR-V execution mode", "execution_mode", [
  SPIRV_Case<"Invocations", 0, caps = ["Geometry"], params = ["LiteralInteger"]>,
  SPIRV_Case<"SpacingEqual", 1, caps = ["Tessellation"]>,
  SPIRV_Case<"SpacingFractionalEven", 2, caps = ["Tessellation"]>,
  SPIRV_Case<"SpacingFractionalOdd", 3, caps = ["Tessellation"]>,
  SPIRV_Case<"VertexOrderCw", 4, caps = ["Tessellation"]>,
  SPIRV_Case<"VertexOrderCcw", 5, caps = ["Tessellation"]>,
  SPIRV_Case<"PixelCenterInteger", 6, caps = ["Shader"]>,
  SPIRV_Case<"OriginUpperLeft", 7, caps = ["Shader"]>,
  SPIRV_Case<"OriginLowerLeft", 8, caps = ["Shader"]>,
  SPIRV_Case<"EarlyFragmentTests", 9, caps = ["Shader"]>,
  SPIRV_Case<"PointMode", 10, caps = ["Tessellation"]>,
  SPIRV_Case<"Xfb", 11, caps = ["TransformFeedback"]>,
  SPIRV_Case<"DepthReplacing", 12, caps = ["Shader"]>,
  SPIRV_Case<"DepthGreater", 14, caps = ["Shader"]>,
  SPIRV_Case<"DepthLess", 15, caps = ["Shader"]>,
  SPIRV_Case<"DepthUnchanged", 16, caps = ["Shader"]>,
  SPIRV_Case<"LocalSize", 17, params = ["LiteralInteger", "LiteralInteger", "LiteralInteger"]>,
  SPIRV_Case<"LocalSizeHint", 18, caps = ["Kernel"], params = ["LiteralInteger", "LiteralInteger", "LiteralInteger"]>,
  SPIRV_Case<"InputPoints", 19, caps = ["Geometry"]>,
  SPIRV_Case<"InputLines", 20, caps = ["Geometry"]>,
  SPIRV_Case<"InputLinesAdjacency", 21, caps = ["Geometry"]>,
  SPIRV_Case<"Triangles", 22, caps = ["Geometry", "Tessellation"]>,
  SPIRV_Case<"InputTrianglesAdjacency", 23, caps = ["Geometry"]>,
  SPIRV_Case<"Quads", 24, caps = ["Tessellation"]>,
  SPIRV_Case<"Isolines", 25, caps = ["Tessellation"]>,
  SPIRV_Case<"OutputVertices", 26, caps = ["Geometry", "Tessellation", "MeshShadingNV", "MeshShadingEXT"], params = ["LiteralInteger"]>,
  SPIRV_Case<"OutputPoints", 27, caps = ["Geometry", "MeshShadingNV", "MeshShadingEXT"]>,
  SPIRV_Case<"OutputLineStrip", 28, caps = ["Geometry"]>,
  SPIRV_Case<"OutputTriangleStrip", 29, caps = ["Geometry"]>,
  SPIRV_Case<"VecTypeHint", 30, caps = ["Kernel"], params = ["LiteralInteger"]>,
  SPIRV_Case<"ContractionOff", 31, caps = ["Kernel"]>,
  SPIRV_Case<"Initializer", 33, since = "1.1", caps = ["Kernel"]>,
  SPIRV_Case<"Finalizer", 34, since = "1.1", caps = ["Kernel"]>,
  SPIRV_Case<"SubgroupSize", 35, since = "1.1", caps = ["SubgroupDispatch"], params = ["LiteralInteger"]>,
  SPIRV_Case<"SubgroupsPerWorkgroup", 36, since = "1.1", caps = ["SubgroupDispatch"], params = ["LiteralInteger"]>,
  SPIRV_Case<"SubgroupsPerWorkgroupId", 37, since = "1.2", caps = ["SubgroupDispatch"], params = ["IdRef"]>,
  SPIRV_Case<"LocalSizeId", 38, since = "1.2", params = ["IdRef", "IdRef", "IdRef"]>,
  SPIRV_Case<"LocalSizeHintId", 39, since = "1.2", caps = ["Kernel"], params = ["IdRef", "IdRef", "IdRef"]>,
  SPIRV_Case<"NonCoherentColorAttachmentReadEXT", 4169, since = "", caps = ["TileImageColorReadAccessEXT"], ours = 1>,
  SPIRV_Case<"NonCoherentDepthAttachmentReadEXT", 4170, since = "", caps = ["TileImageDepthReadAccessEXT"], ours = 1>,
  SPIRV_Case<"NonCoherentStencilAttachmentReadEXT", 4171, since = "", caps = ["TileImageStencilReadAccessEXT"], ours = 1>,
  SPIRV_Case<"SubgroupUniformControlFlowKHR", 4421, since = "", caps = ["Shader"], exts = ["SPV_KHR_subgroup_uniform_control_flow"]>,
  SPIRV_Case<"PostDepthCoverage", 4446, since = "", caps = ["SampleMaskPostDepthCoverage"], exts = ["SPV_KHR_post_depth_coverage"]>,
  SPIRV_Case<"DenormPreserve", 4459, since = "1.4", caps = ["DenormPreserve"], exts = ["SPV_KHR_float_controls"], params = ["LiteralInteger"]>,
  SPIRV_Case<"DenormFlushToZero", 4460, since = "1.4", caps = ["DenormFlushToZero"], exts = ["SPV_KHR_float_controls"], params = ["LiteralInteger"]>,
  SPIRV_Case<"SignedZeroInfNanPreserve", 4461, since = "1.4", caps = ["SignedZeroInfNanPreserve"], exts = ["SPV_KHR_float_controls"], params = ["LiteralInteger"]>,
  SPIRV_Case<"RoundingModeRTE", 4462, since = "1.4", caps = ["RoundingModeRTE"], exts = ["SPV_KHR_float_controls"], params = ["LiteralInteger"]>,
  SPIRV_Case<"RoundingModeRTZ", 4463, since = "1.4", caps = ["RoundingModeRTZ"], exts = ["SPV_KHR_float_controls"], params = ["LiteralInteger"]>,
  SPIRV_Case<"NonCoherentTileAttachmentReadQCOM", 4489, since = "", caps = ["TileShadingQCOM"], ours = 1>,
  SPIRV_Case<"TileShadingRateQCOM", 4490, since = "", caps = ["TileShadingQCOM"], params = ["LiteralInteger", "LiteralInteger", "LiteralInteger"], ours = 1>,
  SPIRV_Case<"EarlyAndLateFragmentTestsAMD", 5017, since = "", caps = ["Shader"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests"]>,
  SPIRV_Case<"StencilRefReplacingEXT", 5027, since = "", caps = ["StencilExportEXT"], exts = ["SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"CoalescingAMDX", 5069, since = "", caps = ["ShaderEnqueueAMDX"], ours = 1>,
  SPIRV_Case<"IsApiEntryAMDX", 5070, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef"], ours = 1>,
  SPIRV_Case<"MaxNodeRecursionAMDX", 5071, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef"], ours = 1>,
  SPIRV_Case<"StaticNumWorkgroupsAMDX", 5072, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef", "IdRef", "IdRef"], ours = 1>,
  SPIRV_Case<"ShaderIndexAMDX", 5073, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef"], ours = 1>,
  SPIRV_Case<"MaxNumWorkgroupsAMDX", 5077, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef", "IdRef", "IdRef"], ours = 1>,
  SPIRV_Case<"StencilRefUnchangedFrontAMD", 5079, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"StencilRefGreaterFrontAMD", 5080, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"StencilRefLessFrontAMD", 5081, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"StencilRefUnchangedBackAMD", 5082, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"StencilRefGreaterBackAMD", 5083, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"StencilRefLessBackAMD", 5084, since = "", caps = ["StencilExportEXT"], exts = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"]>,
  SPIRV_Case<"QuadDerivativesKHR", 5088, since = "", caps = ["QuadControlKHR"], ours = 1>,
  SPIRV_Case<"RequireFullQuadsKHR", 5089, since = "", caps = ["QuadControlKHR"], ours = 1>,
  SPIRV_Case<"SharesInputWithAMDX", 5102, since = "", caps = ["ShaderEnqueueAMDX"], params = ["IdRef", "IdRef"], ours = 1>,
  SPIRV_Case<"ArithmeticPoisonKHR", 5157, since = "", caps = ["PoisonFreezeKHR"], ours = 1>,
  SPIRV_Case<"OutputLinesEXT", 5269, since = "", caps = ["MeshShadingNV", "MeshShadingEXT"], exts = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"], also = ["OutputLinesNV"]>,
  SPIRV_Case<"OutputPrimitivesEXT", 5270, since = "", caps = ["MeshShadingNV", "MeshShadingEXT"], exts = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"], params = ["LiteralInteger"], also = ["OutputPrimitivesNV"]>,
  SPIRV_Case<"DerivativeGroupQuadsNV", 5289, since = "", caps = ["ComputeDerivativeGroupQuadsNV"], exts = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"], also = ["DerivativeGroupQuadsKHR"]>,
  SPIRV_Case<"DerivativeGroupLinearNV", 5290, since = "", caps = ["ComputeDerivativeGroupLinearNV"], exts = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"], also = ["DerivativeGroupLinearKHR"]>,
  SPIRV_Case<"OutputTrianglesEXT", 5298, since = "", caps = ["MeshShadingNV", "MeshShadingEXT"], exts = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"], also = ["OutputTrianglesNV"]>,
  SPIRV_Case<"PixelInterlockOrderedEXT", 5366, since = "", caps = ["FragmentShaderPixelInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"PixelInterlockUnorderedEXT", 5367, since = "", caps = ["FragmentShaderPixelInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"SampleInterlockOrderedEXT", 5368, since = "", caps = ["FragmentShaderSampleInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"SampleInterlockUnorderedEXT", 5369, since = "", caps = ["FragmentShaderSampleInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"ShadingRateInterlockOrderedEXT", 5370, since = "", caps = ["FragmentShaderShadingRateInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"ShadingRateInterlockUnorderedEXT", 5371, since = "", caps = ["FragmentShaderShadingRateInterlockEXT"], exts = ["SPV_EXT_fragment_shader_interlock"]>,
  SPIRV_Case<"Shader64BitIndexingEXT", 5427, since = "", caps = ["Shader64BitIndexingEXT"], ours = 1>,
  SPIRV_Case<"SharedLocalMemorySizeINTEL", 5618, since = "", caps = ["VectorComputeINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"RoundingModeRTPINTEL", 5620, since = "", caps = ["RoundToInfinityINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"RoundingModeRTNINTEL", 5621, since = "", caps = ["RoundToInfinityINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"FloatingPointModeALTINTEL", 5622, since = "", caps = ["RoundToInfinityINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"FloatingPointModeIEEEINTEL", 5623, since = "", caps = ["RoundToInfinityINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"MaxWorkgroupSizeINTEL", 5893, since = "", caps = ["KernelAttributesINTEL"], exts = ["SPV_INTEL_kernel_attributes"], params = ["LiteralInteger", "LiteralInteger", "LiteralInteger"]>,
  SPIRV_Case<"MaxWorkDimINTEL", 5894, since = "", caps = ["KernelAttributesINTEL"], exts = ["SPV_INTEL_kernel_attributes"], params = ["LiteralInteger"]>,
  SPIRV_Case<"NoGlobalOffsetINTEL", 5895, since = "", caps = ["KernelAttributesINTEL"], exts = ["SPV_INTEL_kernel_attributes"]>,
  SPIRV_Case<"NumSIMDWorkitemsINTEL", 5896, since = "", caps = ["FPGAKernelAttributesINTEL"], exts = ["SPV_INTEL_kernel_attributes"], params = ["LiteralInteger"]>,
  SPIRV_Case<"SchedulerTargetFmaxMhzINTEL", 5903, since = "", caps = ["FPGAKernelAttributesINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"MaximallyReconvergesKHR", 6023, since = "", caps = ["Shader"], exts = ["SPV_KHR_maximal_reconvergence"], ours = 1>,
  SPIRV_Case<"FPFastMathDefault", 6028, since = "", caps = ["FloatControls2"], params = ["IdRef", "IdRef"], ours = 1>,
  SPIRV_Case<"StreamingInterfaceINTEL", 6154, since = "", caps = ["FPGAKernelAttributesINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"RegisterMapInterfaceINTEL", 6160, since = "", caps = ["FPGAKernelAttributesv2INTEL"], params = ["LiteralInteger"], ours = 1>,
  SPIRV_Case<"NamedBarrierCountINTEL", 6417, since = "", caps = ["VectorComputeINTEL"], params = ["LiteralInteger"]>,
  SPIRV_Case<"MaximumRegistersINTEL", 6461, since = "", caps = ["RegisterLimitsINTEL"], params = ["LiteralInteger"], ours = 1>,
  SPIRV_Case<"MaximumRegistersIdINTEL", 6462, since = "", caps = ["RegisterLimitsINTEL"], params = ["IdRef"], ours = 1>,
  SPIRV_Case<"NamedMaximumRegistersINTEL", 6463, since = "", caps = ["RegisterLimitsINTEL"], params = ["NamedMaximumNumberOfRegisters"], ours = 1>
]>;

def SPIRV_NamedMaximumNumberOfRegistersAttr : SPIRV_I32EnumAttr<"NamedMaximumNumberOfRegisters", "SPIR-V named maximum number of registers", "named_maximum_number_of_registers", [
  SPIRV_Case<"AutoINTEL", 0, since = "", caps = ["RegisterLimitsINTEL"]>
], ours = 1>;

def SPIRV_StorageClassAttr : SPIRV_I32EnumAttr<"StorageClass", "SPIR-V storage class", "storage_class", [
  SPIRV_Case<"UniformConstant", 0>,
  SPIRV_Case<"Input", 1>,
  SPIRV_Case<"Uniform", 2, caps = ["Shader"]>,
  SPIRV_Case<"Output", 3, caps = ["Shader"]>,
  SPIRV_Case<"Workgroup", 4>,
  SPIRV_Case<"CrossWorkgroup", 5>,
  SPIRV_Case<"Private", 6, caps = ["Shader", "VectorComputeINTEL"]>,
  SPIRV_Case<"Function", 7>,
  SPIRV_Case<"Generic", 8, caps = ["GenericPointer"]>,
  SPIRV_Case<"PushConstant", 9, caps = ["Shader"]>,
  SPIRV_Case<"AtomicCounter", 10, caps = ["AtomicStorage"]>,
  SPIRV_Case<"Image", 11>,
  SPIRV_Case<"StorageBuffer", 12, since = "1.3", caps = ["Shader"], exts = ["SPV_KHR_storage_buffer_storage_class", "SPV_KHR_variable_pointers"]>,
  SPIRV_Case<"TileImageEXT", 4172, since = "", caps = ["TileImageColorReadAccessEXT"], ours = 1>,
  SPIRV_Case<"TileAttachmentQCOM", 4491, since = "", caps = ["TileShadingQCOM"], ours = 1>,
  SPIRV_Case<"NodePayloadAMDX", 5068, since = "", caps = ["ShaderEnqueueAMDX"], ours = 1>,
  SPIRV_Case<"CallableDataKHR", 5328, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["CallableDataNV"]>,
  SPIRV_Case<"IncomingCallableDataKHR", 5329, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["IncomingCallableDataNV"]>,
  SPIRV_Case<"RayPayloadKHR", 5338, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["RayPayloadNV"]>,
  SPIRV_Case<"HitAttributeKHR", 5339, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["HitAttributeNV"]>,
  SPIRV_Case<"IncomingRayPayloadKHR", 5342, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["IncomingRayPayloadNV"]>,
  SPIRV_Case<"ShaderRecordBufferKHR", 5343, since = "", caps = ["RayTracingNV", "RayTracingKHR"], exts = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"], also = ["ShaderRecordBufferNV"]>,
  SPIRV_Case<"PhysicalStorageBuffer", 5349, since = "1.5", caps = ["PhysicalStorageBufferAddresses"], exts = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"], also = ["PhysicalStorageBufferEXT"]>,
  SPIRV_Case<"HitObjectAttributeNV", 5385, since = "", caps = ["ShaderInvocationReorderNV"], ours = 1>,
  SPIRV_Case<"TaskPayloadWorkgroupEXT", 5402, since = "1.4", caps = ["MeshShadingEXT"], exts = ["SPV_EXT_mesh_shader"]>,
  SPIRV_Case<"HitObjectAttributeEXT", 5411, since = "", caps = ["ShaderInvocationReorderEXT"], ours = 1>,
  SPIRV_Case<"CodeSectionINTEL", 5605, since = "", caps = ["FunctionPointersINTEL"], exts = ["SPV_INTEL_function_pointers"]>,
  SPIRV_Case<"DeviceOnlyINTEL", 5936, since = "", caps = ["USMStorageClassesINTEL"], also = ["DeviceOnlyALTERA"]>,
  SPIRV_Case<"HostOnlyINTEL", 5937, since = "", caps = ["USMStorageClassesINTEL"], also = ["HostOnlyALTERA"]>
]>;

def SPIRV_FunctionControlAttr : SPIRV_BitEnumAttr<"FunctionControl", "SPIR-V function control", "function_control", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Inline", 0x1>,
  SPIRV_Bit<"DontInline", 0x2>,
  SPIRV_Bit<"Pure", 0x4>,
  SPIRV_Bit<"Const", 0x8>,
  SPIRV_Bit<"OptNoneINTEL", 0x10000, since = "", caps = ["OptNoneINTEL"], also = ["OptNoneEXT"]>
]>;

def SPIRV_SelectionControlAttr : SPIRV_BitEnumAttr<"SelectionControl", "SPIR-V selection control", "selection_control", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Flatten", 0x1>,
  SPIRV_Bit<"DontFlatten", 0x2>
]>;

def SPIRV_LoopControlAttr : SPIRV_BitEnumAttr<"LoopControl", "SPIR-V loop control", "loop_control", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Unroll", 0x1>,
  SPIRV_Bit<"DontUnroll", 0x2>,
  SPIRV_Bit<"DependencyInfinite", 0x4, since = "1.1">,
  SPIRV_Bit<"DependencyLength", 0x8, since = "1.1", params = ["LiteralInteger"]>,
  SPIRV_Bit<"MinIterations", 0x10, since = "1.4", params = ["LiteralInteger"]>,
  SPIRV_Bit<"MaxIterations", 0x20, since = "1.4", params = ["LiteralInteger"]>,
  SPIRV_Bit<"IterationMultiple", 0x40, since = "1.4", params = ["LiteralInteger"]>,
  SPIRV_Bit<"PeelCount", 0x80, since = "1.4", params = ["LiteralInteger"]>,
  SPIRV_Bit<"PartialCount", 0x100, since = "1.4", params = ["LiteralInteger"]>,
  SPIRV_Bit<"InitiationIntervalINTEL", 0x10000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["InitiationIntervalALTERA"]>,
  SPIRV_Bit<"MaxConcurrencyINTEL", 0x20000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["MaxConcurrencyALTERA"]>,
  SPIRV_Bit<"DependencyArrayINTEL", 0x40000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["DependencyArrayALTERA"]>,
  SPIRV_Bit<"PipelineEnableINTEL", 0x80000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["PipelineEnableALTERA"]>,
  SPIRV_Bit<"LoopCoalesceINTEL", 0x100000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["LoopCoalesceALTERA"]>,
  SPIRV_Bit<"MaxInterleavingINTEL", 0x200000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["MaxInterleavingALTERA"]>,
  SPIRV_Bit<"SpeculatedIterationsINTEL", 0x400000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["SpeculatedIterationsALTERA"]>,
  SPIRV_Bit<"NoFusionINTEL", 0x800000, since = "", caps = ["FPGALoopControlsINTEL"], also = ["NoFusionALTERA"]>,
  SPIRV_Bit<"LoopCountALTERA", 0x1000000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["LoopCountINTEL"], ours = 1>,
  SPIRV_Bit<"MaxReinvocationDelayALTERA", 0x2000000, since = "", caps = ["FPGALoopControlsINTEL"], params = ["LiteralInteger"], also = ["MaxReinvocationDelayINTEL"], ours = 1>
]>;

#endif
