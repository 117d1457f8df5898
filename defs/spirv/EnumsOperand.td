// The enums that types and instructions take as operands.

#ifndef ODSGEN_SPIRV_ENUMSOPERAND_TD
#define ODSGEN_SPIRV_ENUMSOPERAND_TD

include "odsgen/spirv/Enums.td"

def SPIRV_ImageOperandsAttr : SPIRV_BitEnumAttr<"ImageOperands", "SPIR-V image operands", "image_operands", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Bias", 0x1, caps = ["Shader"], params = ["IdRef"]>,
  SPIRV_Bit<"Lod", 0x2, params = ["IdRef"]>,
  SPIRV_Bit<"Grad", 0x4, params = ["IdRef", "IdRef"]>,
  SPIRV_Bit<"ConstOffset", 0x8, params = ["IdRef"]>,
  SPIRV_Bit<"Offset", 0x10, caps = ["ImageGatherExtended"], params = ["IdRef"]>,
  SPIRV_Bit<"ConstOffsets", 0x20, caps = ["ImageGatherExtended"], params = ["IdRef"]>,
  SPIRV_Bit<"Sample", 0x40, params = ["IdRef"]>,
  SPIRV_Bit<"MinLod", 0x80, caps = ["MinLod"], params = ["IdRef"]>,
  SPIRV_Bit<"MakeTexelAvailable", 0x100, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], params = ["IdScope"], also = ["MakeTexelAvailableKHR"]>,
  SPIRV_Bit<"MakeTexelVisible", 0x200, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], params = ["IdScope"], also = ["MakeTexelVisibleKHR"]>,
  SPIRV_Bit<"NonPrivateTexel", 0x400, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["NonPrivateTexelKHR"]>,
  SPIRV_Bit<"VolatileTexel", 0x800, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["VolatileTexelKHR"]>,
  SPIRV_Bit<"SignExtend", 0x1000, since = "1.4">,
  SPIRV_Bit<"ZeroExtend", 0x2000, since = "1.4">,
  SPIRV_Bit<"Nontemporal", 0x4000, since = "1.6">,
  SPIRV_Bit<"Offsets", 0x10000, params = ["IdRef"]>
]>;

def SPIRV_MemorySemanticsAttr : SPIRV_BitEnumAttr<"MemorySemantics", "SPIR-V memory semantics", "memory_semantics", [
  SPIRV_Bit<"None", 0x0, also = ["Relaxed"]>,
  SPIRV_Bit<"Acquire", 0x2>,
  SPIRV_Bit<"Release", 0x4>,
  SPIRV_Bit<"AcquireRelease", 0x8>,
  SPIRV_Bit<"SequentiallyConsistent", 0x10>,
  SPIRV_Bit<"UniformMemory", 0x40, caps = ["Shader"]>,
  SPIRV_Bit<"SubgroupMemory", 0x80>,
  SPIRV_Bit<"WorkgroupMemory", 0x100>,
  SPIRV_Bit<"CrossWorkgroupMemory", 0x200>,
  SPIRV_Bit<"AtomicCounterMemory", 0x400, caps = ["AtomicStorage"]>,
  SPIRV_Bit<"ImageMemory", 0x800>,
  SPIRV_Bit<"OutputMemory", 0x1000, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["OutputMemoryKHR"]>,
  SPIRV_Bit<"MakeAvailable", 0x2000, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["MakeAvailableKHR"]>,
  SPIRV_Bit<"MakeVisible", 0x4000, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["MakeVisibleKHR"]>,
  SPIRV_Bit<"Volatile", 0x8000, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"]>
]>;

def SPIRV_MemoryAccessAttr : SPIRV_BitEnumAttr<"MemoryAccess", "SPIR-V memory access", "memory_access", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Volatile", 0x1>,
  SPIRV_Bit<"Aligned", 0x2, params = ["LiteralInteger"]>,
  SPIRV_Bit<"Nontemporal", 0x4>,
  SPIRV_Bit<"MakePointerAvailable", 0x8, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], params = ["IdScope"], also = ["MakePointerAvailableKHR"]>,
  SPIRV_Bit<"MakePointerVisible", 0x10, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], params = ["IdScope"], also = ["MakePointerVisibleKHR"]>,
  SPIRV_Bit<"NonPrivatePointer", 0x20, since = "1.5", caps = ["VulkanMemoryModel"], exts = ["SPV_KHR_vulkan_memory_model"], also = ["NonPrivatePointerKHR"]>,
  SPIRV_Bit<"AliasScopeINTELMask", 0x10000, since = "", caps = ["MemoryAccessAliasingINTEL"], exts = ["SPV_INTEL_memory_access_aliasing"], params = ["IdRef"]>,
  SPIRV_Bit<"NoAliasINTELMask", 0x20000, since = "", caps = ["MemoryAccessAliasingINTEL"], exts = ["SPV_INTEL_memory_access_aliasing"], params = ["IdRef"]>
]>;

def SPIRV_KernelProfilingInfoAttr : SPIRV_BitEnumAttr<"KernelProfilingInfo", "SPIR-V kernel profiling info", "kernel_profiling_info", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"CmdExecTime", 0x1, caps = ["Kernel"]>
], ours = 1>;

def SPIRV_RayFlagsAttr : SPIRV_BitEnumAttr<"RayFlags", "SPIR-V ray flags", "ray_flags", [
  SPIRV_Bit<"NoneKHR", 0x0, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"OpaqueKHR", 0x1, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"NoOpaqueKHR", 0x2, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"TerminateOnFirstHitKHR", 0x4, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"SkipClosestHitShaderKHR", 0x8, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"CullBackFacingTrianglesKHR", 0x10, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"CullFrontFacingTrianglesKHR", 0x20, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"CullOpaqueKHR", 0x40, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"CullNoOpaqueKHR", 0x80, since = "", caps = ["RayQueryKHR", "RayTracingKHR"]>,
  SPIRV_Bit<"SkipTrianglesKHR", 0x100, since = "", caps = ["RayTraversalPrimitiveCullingKHR"], also = ["SkipBuiltinPrimitivesNV"]>,
  SPIRV_Bit<"SkipAABBsKHR", 0x200, since = "", caps = ["RayTraversalPrimitiveCullingKHR"]>,
  SPIRV_Bit<"ForceOpacityMicromap2StateEXT", 0x400, since = "", caps = ["RayTracingOpacityMicromapEXT"]>
], ours = 1>;

def SPIRV_FragmentShadingRateAttr : SPIRV_BitEnumAttr<"FragmentShadingRate", "SPIR-V fragment shading rate", "fragment_shading_rate", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Vertical2Pixels", 0x1, since = "", caps = ["FragmentShadingRateKHR"]>,
  SPIRV_Bit<"Vertical4Pixels", 0x2, since = "", caps = ["FragmentShadingRateKHR"]>,
  SPIRV_Bit<"Horizontal2Pixels", 0x4, since = "", caps = ["FragmentShadingRateKHR"]>,
  SPIRV_Bit<"Horizontal4Pixels", 0x8, since = "", caps = ["FragmentShadingRateKHR"]>
], ours = 1>;

def SPIRV_RawAccessChainOperandsAttr : SPIRV_BitEnumAttr<"RawAccessChainOperands", "SPIR-V raw access chain operands", "raw_access_chain_operands", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"RobustnessPerComponentNV", 0x1, since = "", caps = ["RawAccessChainsNV"]>,
  SPIRV_Bit<"RobustnessPerElementNV", 0x2, since = "", caps = ["RawAccessChainsNV"]>
], ours = 1>;

def SPIRV_DimAttr : SPIRV_I32EnumAttr<"Dim", "SPIR-V dim", "dim", [
  SPIRV_Case<"Dim1D", 0, caps = ["Sampled1D"], also = ["1D"]>,
  SPIRV_Case<"Dim2D", 1, also = ["2D"]>,
  SPIRV_Case<"Dim3D", 2, also = ["3D"]>,
  SPIRV_Case<"Cube", 3, caps = ["Shader"]>,
  SPIRV_Case<"Rect", 4, caps = ["SampledRect"]>,
  SPIRV_Case<"Buffer", 5, caps = ["SampledBuffer"]>,
  SPIRV_Case<"SubpassData", 6, caps = ["InputAttachment"]>,
  SPIRV_Case<"TileImageDataEXT", 4173, since = "", caps = ["TileImageColorReadAccessEXT"], ours = 1>
]>;

def SPIRV_SamplerAddressingModeAttr : SPIRV_I32EnumAttr<"SamplerAddressingMode", "SPIR-V sampler addressing mode", "sampler_addressing_mode", [
  SPIRV_Case<"None", 0>,
  SPIRV_Case<"ClampToEdge", 1>,
  SPIRV_Case<"Clamp", 2>,
  SPIRV_Case<"Repeat", 3>,
  SPIRV_Case<"RepeatMirrored", 4>
], ours = 1>;

def SPIRV_SamplerFilterModeAttr : SPIRV_I32EnumAttr<"SamplerFilterMode", "SPIR-V sampler filter mode", "sampler_filter_mode", [
  SPIRV_Case<"Nearest", 0>,
  SPIRV_Case<"Linear", 1>
], ours = 1>;

def SPIRV_ImageFormatAttr : SPIRV_I32EnumAttr<"ImageFormat", "SPIR-V image format", "image_format", [
  SPIRV_Case<"Unknown", 0>,
  SPIRV_Case<"Rgba32f", 1, caps = ["Shader"]>,
  SPIRV_Case<"Rgba16f", 2, caps = ["Shader"]>,
  SPIRV_Case<"R32f", 3, caps = ["Shader"]>,
  SPIRV_Case<"Rgba8", 4, caps = ["Shader"]>,
  SPIRV_Case<"Rgba8Snorm", 5, caps = ["Shader"]>,
  SPIRV_Case<"Rg32f", 6, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg16f", 7, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R11fG11fB10f", 8, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R16f", 9, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rgba16", 10, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rgb10A2", 11, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg16", 12, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg8", 13, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R16", 14, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R8", 15, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rgba16Snorm", 16, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg16Snorm", 17, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg8Snorm", 18, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R16Snorm", 19, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R8Snorm", 20, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rgba32i", 21, caps = ["Shader"]>,
  SPIRV_Case<"Rgba16i", 22, caps = ["Shader"]>,
  SPIRV_Case<"Rgba8i", 23, caps = ["Shader"]>,
  SPIRV_Case<"R32i", 24, caps = ["Shader"]>,
  SPIRV_Case<"Rg32i", 25, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg16i", 26, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg8i", 27, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R16i", 28, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R8i", 29, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rgba32ui", 30, caps = ["Shader"]>,
  SPIRV_Case<"Rgba16ui", 31, caps = ["Shader"]>,
  SPIRV_Case<"Rgba8ui", 32, caps = ["Shader"]>,
  SPIRV_Case<"R32ui", 33, caps = ["Shader"]>,
  SPIRV_Case<"Rgb10a2ui", 34, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg32ui", 35, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg16ui", 36, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"Rg8ui", 37, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R16ui", 38, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R8ui", 39, caps = ["StorageImageExtendedFormats"]>,
  SPIRV_Case<"R64ui", 40, caps = ["Int64ImageEXT"]>,
  SPIRV_Case<"R64i", 41, caps = ["Int64ImageEXT"]>
]>;

def SPIRV_ImageChannelOrderAttr : SPIRV_I32EnumAttr<"ImageChannelOrder", "SPIR-V image channel order", "image_channel_order", [
  SPIRV_Case<"R", 0>,
  SPIRV_Case<"A", 1>,
  SPIRV_Case<"RG", 2>,
  SPIRV_Case<"RA", 3>,
  SPIRV_Case<"RGB", 4>,
  SPIRV_Case<"RGBA", 5>,
  SPIRV_Case<"BGRA", 6>,
  SPIRV_Case<"ARGB", 7>,
  SPIRV_Case<"Intensity", 8>,
  SPIRV_Case<"Luminance", 9>,
  SPIRV_Case<"Rx", 10>,
  SPIRV_Case<"RGx", 11>,
  SPIRV_Case<"RGBx", 12>,
  SPIRV_Case<"Depth", 13>,
  SPIRV_Case<"DepthStencil", 14>,
  SPIRV_Case<"sRGB", 15>,
  SPIRV_Case<"sRGBx", 16>,
  SPIRV_Case<"sRGBA", 17>,
  SPIRV_Case<"sBGRA", 18>,
  SPIRV_Case<"ABGR", 19>
], ours = 1>;

def SPIRV_ImageChannelDataTypeAttr : SPIRV_I32EnumAttr<"ImageChannelDataType", "SPIR-V image channel data type", "image_channel_data_type", [
  SPIRV_Case<"SnormInt8", 0>,
  SPIRV_Case<"SnormInt16", 1>,
  SPIRV_Case<"UnormInt8", 2>,
  SPIRV_Case<"UnormInt16", 3>,
  SPIRV_Case<"UnormShort565", 4>,
  SPIRV_Case<"UnormShort555", 5>,
  SPIRV_Case<"UnormInt101010", 6>,
  SPIRV_Case<"SignedInt8", 7>,
  SPIRV_Case<"SignedInt16", 8>,
  SPIRV_Case<"SignedInt32", 9>,
  SPIRV_Case<"UnsignedInt8", 10>,
  SPIRV_Case<"UnsignedInt16", 11>,
  SPIRV_Case<"UnsignedInt32", 12>,
  SPIRV_Case<"HalfFloat", 13>,
  SPIRV_Case<"Float", 14>,
  SPIRV_Case<"UnormInt24", 15>,
  SPIRV_Case<"UnormInt101010_2", 16>,
  SPIRV_Case<"UnormInt10X6EXT", 17>,
  SPIRV_Case<"UnsignedIntRaw10EXT", 19>,
  SPIRV_Case<"UnsignedIntRaw12EXT", 20>,
  SPIRV_Case<"UnormInt2_101010EXT", 21>,
  SPIRV_Case<"UnsignedInt10X6EXT", 22>,
  SPIRV_Case<"UnsignedInt12X4EXT", 23>,
  SPIRV_Case<"UnsignedInt14X2EXT", 24>,
  SPIRV_Case<"UnormInt12X4EXT", 25>,
  SPIRV_Case<"UnormInt14X2EXT", 26>
], ours = 1>;

def SPIRV_QuantizationModesAttr : SPIRV_I32EnumAttr<"QuantizationModes", "SPIR-V quantization modes", "quantization_modes", [
  SPIRV_Case<"TRN", 0, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"TRN_ZERO", 1, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND", 2, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND_ZERO", 3, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND_INF", 4, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND_MIN_INF", 5, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND_CONV", 6, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"RND_CONV_ODD", 7, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>
], ours = 1>;

def SPIRV_OverflowModesAttr : SPIRV_I32EnumAttr<"OverflowModes", "SPIR-V overflow modes", "overflow_modes", [
  SPIRV_Case<"WRAP", 0, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"SAT", 1, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"SAT_ZERO", 2, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>,
  SPIRV_Case<"SAT_SYM", 3, since = "", caps = ["ArbitraryPrecisionFixedPointINTEL"]>
], ours = 1>;

def SPIRV_ScopeAttr : SPIRV_I32EnumAttr<"Scope", "SPIR-V scope", "scope", [
  SPIRV_Case<"CrossDevice", 0>,
  SPIRV_Case<"Device", 1>,
  SPIRV_Case<"Workgroup", 2>,
  SPIRV_Case<"Subgroup", 3>,
  SPIRV_Case<"Invocation", 4>,
  SPIRV_Case<"QueueFamily", 5, since = "1.5", caps = ["VulkanMemoryModel"], also = ["QueueFamilyKHR"]>,
  SPIRV_Case<"ShaderCallKHR", 6, since = "", caps = ["RayTracingKHR"]>
]>;

def SPIRV_GroupOperationAttr : SPIRV_I32EnumAttr<"GroupOperation", "SPIR-V group operation", "group_operation", [
  SPIRV_Case<"Reduce", 0, caps = ["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>,
  SPIRV_Case<"InclusiveScan", 1, caps = ["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>,
  SPIRV_Case<"ExclusiveScan", 2, caps = ["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>,
  SPIRV_Case<"ClusteredReduce", 3, since = "1.3", caps = ["GroupNonUniformClustered"]>,
  SPIRV_Case<"PartitionedReduceNV", 6, since = "", caps = ["GroupNonUniformPartitionedNV"], also = ["PartitionedReduceEXT"]>,
  SPIRV_Case<"PartitionedInclusiveScanNV", 7, since = "", caps = ["GroupNonUniformPartitionedNV"], also = ["PartitionedInclusiveScanEXT"]>,
  SPIRV_Case<"PartitionedExclusiveScanNV", 8, since = "", caps = ["GroupNonUniformPartitionedNV"], also = ["PartitionedExclusiveScanEXT"]>
]>;

def SPIRV_KernelEnqueueFlagsAttr : SPIRV_I32EnumAttr<"KernelEnqueueFlags", "SPIR-V kernel enqueue flags", "kernel_enqueue_flags", [
  SPIRV_Case<"NoWait", 0, caps = ["Kernel"]>,
  SPIRV_Case<"WaitKernel", 1, caps = ["Kernel"]>,
  SPIRV_Case<"WaitWorkGroup", 2, caps = ["Kernel"]>
], ours = 1>;

def SPIRV_RayQueryIntersectionAttr : SPIRV_I32EnumAttr<"RayQueryIntersection", "SPIR-V ray query intersection", "ray_query_intersection", [
  SPIRV_Case<"RayQueryCandidateIntersectionKHR", 0, since = "", caps = ["RayQueryKHR"]>,
  SPIRV_Case<"RayQueryCommittedIntersectionKHR", 1, since = "", caps = ["RayQueryKHR"]>
], ours = 1>;

def SPIRV_RayQueryCommittedIntersectionTypeAttr : SPIRV_I32EnumAttr<"RayQueryCommittedIntersectionType", "SPIR-V ray query committed intersection type", "ray_query_committed_intersection_type", [
  SPIRV_Case<"RayQueryCommittedIntersectionNoneKHR", 0, since = "", caps = ["RayQueryKHR"]>,
  SPIRV_Case<"RayQueryCommittedIntersectionTriangleKHR", 1, since = "", caps = ["RayQueryKHR"]>,
  SPIRV_Case<"RayQueryCommittedIntersectionGeneratedKHR", 2, since = "", caps = ["RayQueryKHR"]>
], ours = 1>;

def SPIRV_RayQueryCandidateIntersectionTypeAttr : SPIRV_I32EnumAttr<"RayQueryCandidateIntersectionType", "SPIR-V ray query candidate intersection type", "ray_query_candidate_intersection_type", [
  SPIRV_Case<"RayQueryCandidateIntersectionTriangleKHR", 0, since = "", caps = ["RayQueryKHR"]>,
  SPIRV_Case<"RayQueryCandidateIntersectionAABBKHR", 1, since = "", caps = ["RayQueryKHR"]>
], ours = 1>;

def SPIRV_PackedVectorFormatAttr : SPIRV_I32EnumAttr<"PackedVectorFormat", "SPIR-V packed vector format", "packed_vector_format", [
  SPIRV_Case<"PackedVectorFormat4x8Bit", 0, since = "1.6", exts = ["SPV_KHR_integer_dot_product"], also = ["PackedVectorFormat4x8BitKHR"]>
]>;

def SPIRV_KHR_CooperativeMatrixOperandsAttr : SPIRV_BitEnumAttr<"CooperativeMatrixOperandsKHR", "SPIR-V cooperative matrix operands", "cooperative_matrix_operands_khr", [
  SPIRV_Bit<"None", 0x0, since = "", also = ["NoneKHR"]>,
  SPIRV_Bit<"ASigned", 0x1, since = "", also = ["MatrixASignedComponentsKHR"]>,
  SPIRV_Bit<"BSigned", 0x2, since = "", also = ["MatrixBSignedComponentsKHR"]>,
  SPIRV_Bit<"CSigned", 0x4, since = "", also = ["MatrixCSignedComponentsKHR"]>,
  SPIRV_Bit<"ResultSigned", 0x8, since = "", also = ["MatrixResultSignedComponentsKHR"]>,
  SPIRV_Bit<"AccSat", 0x10, since = "", also = ["SaturatingAccumulationKHR"]>
]>;

def SPIRV_KHR_CooperativeMatrixLayoutAttr : SPIRV_I32EnumAttr<"CooperativeMatrixLayoutKHR", "SPIR-V cooperative matrix layout", "coop_matrix_layout_khr", [
  SPIRV_Case<"RowMajor", 0, since = "", also = ["RowMajorKHR"]>,
  SPIRV_Case<"ColumnMajor", 1, since = "", also = ["ColumnMajorKHR"]>,
  SPIRV_Case<"RowBlockedInterleavedARM", 4202, since = "", caps = ["CooperativeMatrixLayoutsARM"], ours = 1>,
  SPIRV_Case<"ColumnBlockedInterleavedARM", 4203, since = "", caps = ["CooperativeMatrixLayoutsARM"], ours = 1>
]>;

def SPIRV_KHR_CooperativeMatrixUseAttr : SPIRV_I32EnumAttr<"CooperativeMatrixUseKHR", "SPIR-V cooperative matrix use", "coop_matrix_use_khr", [
  SPIRV_Case<"MatrixA", 0, since = "", also = ["MatrixAKHR"]>,
  SPIRV_Case<"MatrixB", 1, since = "", also = ["MatrixBKHR"]>,
  SPIRV_Case<"MatrixAcc", 2, since = "", also = ["MatrixAccumulatorKHR"]>
]>;

def SPIRV_CooperativeMatrixReduceAttr : SPIRV_BitEnumAttr<"CooperativeMatrixReduce", "SPIR-V cooperative matrix reduce", "cooperative_matrix_reduce", [
  SPIRV_Bit<"None", 0x0>,
  SPIRV_Bit<"Row", 0x1, since = "">,
  SPIRV_Bit<"Column", 0x2, since = "">,
  SPIRV_Bit<"Block2x2", 0x4, since = "", also = ["2x2"]>
], ours = 1>;

def SPIRV_TensorClampModeAttr : SPIRV_I32EnumAttr<"TensorClampMode", "SPIR-V tensor clamp mode", "tensor_clamp_mode", [
  SPIRV_Case<"Undefined", 0, since = "">,
  SPIRV_Case<"Constant", 1, since = "">,
  SPIRV_Case<"ClampToEdge", 2, since = "">,
  SPIRV_Case<"Repeat", 3, since = "">,
  SPIRV_Case<"RepeatMirrored", 4, since = "">
], ours = 1>;

def SPIRV_TensorAddressingOperandsAttr : SPIRV_BitEnumAttr<"TensorAddressingOperands", "SPIR-V tensor addressing operands", "tensor_addressing_operands", [
  SPIRV_Bit<"None", 0x0, since = "">,
  SPIRV_Bit<"TensorView", 0x1, since = "", caps = ["CooperativeMatrixTensorAddressingNV"], params = ["IdRef"]>,
  SPIRV_Bit<"DecodeFunc", 0x2, since = "", caps = ["CooperativeMatrixBlockLoadsNV"], params = ["IdRef"]>
], ours = 1>;

def SPIRV_MatrixMultiplyAccumulateOperandsAttr : SPIRV_BitEnumAttr<"MatrixMultiplyAccumulateOperands", "SPIR-V matrix multiply accumulate operands", "matrix_multiply_accumulate_operands", [
  SPIRV_Bit<"None", 0x0, since = "">,
  SPIRV_Bit<"MatrixASignedComponentsINTEL", 0x1, since = "">,
  SPIRV_Bit<"MatrixBSignedComponentsINTEL", 0x2, since = "">,
  SPIRV_Bit<"MatrixCBFloat16INTEL", 0x4, since = "">,
  SPIRV_Bit<"MatrixResultBFloat16INTEL", 0x8, since = "">,
  SPIRV_Bit<"MatrixAPackedInt8INTEL", 0x10, since = "">,
  SPIRV_Bit<"MatrixBPackedInt8INTEL", 0x20, since = "">,
  SPIRV_Bit<"MatrixAPackedInt4INTEL", 0x40, since = "">,
  SPIRV_Bit<"MatrixBPackedInt4INTEL", 0x80, since = "">,
  SPIRV_Bit<"MatrixATF32INTEL", 0x100, since = "">,
  SPIRV_Bit<"MatrixBTF32INTEL", 0x200, since = "">,
  SPIRV_Bit<"MatrixAPackedFloat16INTEL", 0x400, since = "">,
  SPIRV_Bit<"MatrixBPackedFloat16INTEL", 0x800, since = "">,
  SPIRV_Bit<"MatrixAPackedBFloat16INTEL", 0x1000, since = "">,
  SPIRV_Bit<"MatrixBPackedBFloat16INTEL", 0x2000, since = "">
], ours = 1>;

def SPIRV_FPEncodingAttr : SPIRV_I32EnumAttr<"FPEncoding", "SPIR-V fp encoding", "f_p_encoding", [
  SPIRV_Case<"BFloat16KHR", 0, since = "", caps = ["BFloat16TypeKHR"]>,
  SPIRV_Case<"Float8E4M3EXT", 4214, since = "", caps = ["Float8EXT"], ours = 1>,
  SPIRV_Case<"Float8E5M2EXT", 4215, since = "", caps = ["Float8EXT"], ours = 1>
]>;

def SPIRV_CooperativeVectorMatrixLayoutAttr : SPIRV_I32EnumAttr<"CooperativeVectorMatrixLayout", "SPIR-V cooperative vector matrix layout", "cooperative_vector_matrix_layout", [
  SPIRV_Case<"RowMajorNV", 0, since = "">,
  SPIRV_Case<"ColumnMajorNV", 1, since = "">,
  SPIRV_Case<"InferencingOptimalNV", 2, since = "">,
  SPIRV_Case<"TrainingOptimalNV", 3, since = "">
], ours = 1>;

def SPIRV_ComponentTypeAttr : SPIRV_I32EnumAttr<"ComponentType", "SPIR-V component type", "component_type", [
  SPIRV_Case<"Float16NV", 0, since = "">,
  SPIRV_Case<"Float32NV", 1, since = "">,
  SPIRV_Case<"Float64NV", 2, since = "">,
  SPIRV_Case<"SignedInt8NV", 3, since = "">,
  SPIRV_Case<"SignedInt16NV", 4, since = "">,
  SPIRV_Case<"SignedInt32NV", 5, since = "">,
  SPIRV_Case<"SignedInt64NV", 6, since = "">,
  SPIRV_Case<"UnsignedInt8NV", 7, since = "">,
  SPIRV_Case<"UnsignedInt16NV", 8, since = "">,
  SPIRV_Case<"UnsignedInt32NV", 9, since = "">,
  SPIRV_Case<"UnsignedInt64NV", 10, since = "">,
  SPIRV_Case<"SignedInt8PackedNV", 1000491000, since = "">,
  SPIRV_Case<"UnsignedInt8PackedNV", 1000491001, since = "">,
  SPIRV_Case<"FloatE4M3NV", 1000491002, since = "">,
  SPIRV_Case<"FloatE5M2NV", 1000491003, since = "">
], ours = 1>;

def SPIRV_TensorOperandsAttr : SPIRV_BitEnumAttr<"TensorOperands", "SPIR-V tensor operands", "tensor_operands", [
  SPIRV_Bit<"NoneARM", 0x0, since = "", caps = ["TensorsARM"]>,
  SPIRV_Bit<"NontemporalARM", 0x1, since = "", caps = ["TensorsARM"]>,
  SPIRV_Bit<"OutOfBoundsValueARM", 0x2, since = "", caps = ["TensorsARM"], params = ["IdRef"]>,
  SPIRV_Bit<"MakeElementAvailableARM", 0x4, since = "", caps = ["TensorsARM"], params = ["IdRef"]>,
  SPIRV_Bit<"MakeElementVisibleARM", 0x8, since = "", caps = ["TensorsARM"], params = ["IdRef"]>,
  SPIRV_Bit<"NonPrivateElementARM", 0x10, since = "", caps = ["TensorsARM"]>
], ours = 1>;

#endif
