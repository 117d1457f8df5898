package reflection

// What Vulkan asks of a device for each capability, extension and execution mode that a compute shader can have, from
// the appendix "Vulkan Environment for SPIR-V". A row lists features, extensions, subgroup operations or a version.

import "github.com/odsgen/odsgen/dialects/spirv"

const (
	indexing      = " VK_EXT_descriptor_indexing"
	floatControls = "VK_KHR_shader_float_controls"
	atomicFloat   = "VK_EXT_shader_atomic_float"
	atomicFloat2  = "VK_EXT_shader_atomic_float VK_EXT_shader_atomic_float2"
	dotProduct    = "shaderIntegerDotProduct VK_KHR_shader_integer_dot_product"
	explicit      = " workgroupMemoryExplicitLayout VK_KHR_workgroup_memory_explicit_layout"
	relaxed       = "shaderRelaxedExtendedInstruction VK_KHR_shader_relaxed_extended_instruction"
	storage16     = "storageBuffer16BitAccess VK_KHR_16bit_storage"
	matrices2     = " VK_NV_cooperative_matrix2"
)

var capabilityNeeds = map[string]string{
	"Matrix": "", "Shader": "", "InputAttachment": "", "Sampled1D": "", "Image1D": "", "SampledBuffer": "",
	"ImageBuffer": "", "ImageQuery": "", "DerivativeControl": "", "StorageImageExtendedFormats": "",

	"Geometry":            "geometryShader",
	"Tessellation":        "tessellationShader",
	"ClipDistance":        "shaderClipDistance",
	"CullDistance":        "shaderCullDistance",
	"SampleRateShading":   "sampleRateShading",
	"DeviceGroup":         "VK_KHR_device_group",
	"ShaderClockKHR":      "VK_KHR_shader_clock",
	"ExpectAssumeKHR":     "shaderExpectAssume VK_KHR_shader_expect_assume",
	"UntypedPointersKHR":  "shaderUntypedPointers VK_KHR_shader_untyped_pointers",
	"RayQueryKHR":         "rayQuery VK_KHR_ray_query",
	"ShaderSMBuiltinsNV":  "shaderSMBuiltins VK_NV_shader_sm_builtins",
	"CoreBuiltinsARM":     "shaderCoreBuiltins VK_ARM_shader_core_builtins",
	"TensorsARM":          "shaderTensorAccess VK_ARM_tensors",
	"RawAccessChainsNV":   "shaderRawAccessChains VK_NV_raw_access_chains",
	"CooperativeVectorNV": "cooperativeVector VK_NV_cooperative_vector",

	"RayTraversalPrimitiveCullingKHR": "rayQuery VK_KHR_ray_query",
	"RayQueryPositionFetchKHR":        "rayTracingPositionFetch VK_KHR_ray_tracing_position_fetch",
	"IntegerFunctions2INTEL":          "shaderIntegerFunctions2 VK_INTEL_shader_integer_functions2",
	"ReplicatedCompositesEXT":         "shaderReplicatedComposites VK_EXT_shader_replicated_composites",
	"ComputeDerivativeGroupQuadsNV":   "computeDerivativeGroupQuads",
	"ComputeDerivativeGroupLinearNV":  "computeDerivativeGroupLinear",

	"Float64":               "shaderFloat64",
	"Int64":                 "shaderInt64",
	"Int16":                 "shaderInt16",
	"Int8":                  "shaderInt8 VK_KHR_shader_float16_int8",
	"Float16":               "shaderFloat16 VK_KHR_shader_float16_int8",
	"Float8EXT":             "shaderFloat8 VK_EXT_shader_float8",
	"BFloat16TypeKHR":       "shaderBFloat16Type VK_KHR_shader_bfloat16",
	"BFloat16DotProductKHR": "shaderBFloat16DotProduct VK_KHR_shader_bfloat16",
	"FloatControls2":        "shaderFloatControls2 VK_KHR_shader_float_controls2",
	"FMAKHR":                "VK_KHR_shader_fma",

	"DenormPreserve": floatControls, "DenormFlushToZero": floatControls, "SignedZeroInfNanPreserve": floatControls,
	"RoundingModeRTE": floatControls, "RoundingModeRTZ": floatControls,

	"DotProduct": dotProduct, "DotProductInputAll": dotProduct, "DotProductInput4x8Bit": dotProduct,
	"DotProductInput4x8BitPacked": dotProduct,

	"StorageBuffer16BitAccess":          storage16,
	"StorageUniform16":                  "uniformAndStorageBuffer16BitAccess " + storage16,
	"StoragePushConstant16":             "storagePushConstant16 VK_KHR_16bit_storage",
	"StorageInputOutput16":              "storageInputOutput16 VK_KHR_16bit_storage",
	"StorageBuffer8BitAccess":           "storageBuffer8BitAccess VK_KHR_8bit_storage",
	"UniformAndStorageBuffer8BitAccess": "storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess VK_KHR_8bit_storage",
	"StoragePushConstant8":              "storagePushConstant8 VK_KHR_8bit_storage",

	"VariablePointersStorageBuffer":  "variablePointersStorageBuffer VK_KHR_variable_pointers",
	"VariablePointers":               "variablePointers variablePointersStorageBuffer VK_KHR_variable_pointers",
	"PhysicalStorageBufferAddresses": "bufferDeviceAddress VK_KHR_buffer_device_address",
	"VulkanMemoryModel":              "vulkanMemoryModel VK_KHR_vulkan_memory_model",
	"VulkanMemoryModelDeviceScope":   "vulkanMemoryModelDeviceScope VK_KHR_vulkan_memory_model",

	"WorkgroupMemoryExplicitLayoutKHR":            explicit,
	"WorkgroupMemoryExplicitLayout8BitAccessKHR":  "workgroupMemoryExplicitLayout8BitAccess" + explicit,
	"WorkgroupMemoryExplicitLayout16BitAccessKHR": "workgroupMemoryExplicitLayout16BitAccess" + explicit,

	"Int64Atomics":          "VK_KHR_shader_atomic_int64",
	"Int64ImageEXT":         "shaderImageInt64Atomics VK_EXT_shader_image_atomic_int64",
	"AtomicFloat16VectorNV": "shaderFloat16VectorAtomics VK_NV_shader_atomic_float16_vector",

	"AtomicFloat16AddEXT": atomicFloat2, "AtomicFloat32AddEXT": atomicFloat, "AtomicFloat64AddEXT": atomicFloat,
	"AtomicFloat16MinMaxEXT": atomicFloat2, "AtomicFloat32MinMaxEXT": atomicFloat2,
	"AtomicFloat64MinMaxEXT": atomicFloat2,

	"GroupNonUniform":                "VK_SUBGROUP_FEATURE_BASIC_BIT",
	"GroupNonUniformVote":            "VK_SUBGROUP_FEATURE_VOTE_BIT",
	"GroupNonUniformArithmetic":      "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT",
	"GroupNonUniformBallot":          "VK_SUBGROUP_FEATURE_BALLOT_BIT",
	"GroupNonUniformShuffle":         "VK_SUBGROUP_FEATURE_SHUFFLE_BIT",
	"GroupNonUniformShuffleRelative": "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT",
	"GroupNonUniformClustered":       "VK_SUBGROUP_FEATURE_CLUSTERED_BIT",
	"GroupNonUniformQuad":            "VK_SUBGROUP_FEATURE_QUAD_BIT",
	"GroupNonUniformPartitionedNV":   "VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV VK_NV_shader_subgroup_partitioned",
	"GroupNonUniformRotateKHR":       "shaderSubgroupRotate VK_KHR_shader_subgroup_rotate",
	"QuadControlKHR":                 "shaderQuadControl VK_KHR_shader_quad_control",
	"SubgroupBallotKHR":              "VK_EXT_shader_subgroup_ballot",
	"SubgroupVoteKHR":                "VK_EXT_shader_subgroup_vote",
	"Groups":                         "VK_AMD_shader_ballot",

	"CooperativeMatrixKHR":                    "cooperativeMatrix VK_KHR_cooperative_matrix",
	"CooperativeMatrixNV":                     "cooperativeMatrix VK_NV_cooperative_matrix",
	"BFloat16CooperativeMatrixKHR":            "shaderBFloat16CooperativeMatrix VK_KHR_shader_bfloat16",
	"Float8CooperativeMatrixEXT":              "shaderFloat8CooperativeMatrix VK_EXT_shader_float8",
	"CooperativeMatrixReductionsNV":           "cooperativeMatrixReductions" + matrices2,
	"CooperativeMatrixConversionsNV":          "cooperativeMatrixConversions" + matrices2,
	"CooperativeMatrixPerElementOperationsNV": "cooperativeMatrixPerElementOperations" + matrices2,
	"CooperativeMatrixTensorAddressingNV":     "cooperativeMatrixTensorAddressing" + matrices2,
	"CooperativeMatrixBlockLoadsNV":           "cooperativeMatrixBlockLoads" + matrices2,
	"TensorAddressingNV":                      "cooperativeMatrixTensorAddressing" + matrices2,

	"ImageGatherExtended":            "shaderImageGatherExtended",
	"StorageImageMultisample":        "shaderStorageImageMultisample",
	"ImageMSArray":                   "shaderStorageImageMultisample",
	"ImageCubeArray":                 "imageCubeArray",
	"SampledCubeArray":               "imageCubeArray",
	"SparseResidency":                "shaderResourceResidency",
	"MinLod":                         "shaderResourceMinLod",
	"StorageImageReadWithoutFormat":  "shaderStorageImageReadWithoutFormat",
	"StorageImageWriteWithoutFormat": "shaderStorageImageWriteWithoutFormat",
	"ImageReadWriteLodAMD":           "VK_AMD_shader_image_load_store_lod",
	"ImageGatherBiasLodAMD":          "VK_AMD_texture_gather_bias_lod",

	"UniformBufferArrayDynamicIndexing":         "shaderUniformBufferArrayDynamicIndexing",
	"SampledImageArrayDynamicIndexing":          "shaderSampledImageArrayDynamicIndexing",
	"StorageBufferArrayDynamicIndexing":         "shaderStorageBufferArrayDynamicIndexing",
	"StorageImageArrayDynamicIndexing":          "shaderStorageImageArrayDynamicIndexing",
	"ShaderNonUniform":                          indexing,
	"RuntimeDescriptorArray":                    "runtimeDescriptorArray" + indexing,
	"UniformTexelBufferArrayDynamicIndexing":    "shaderUniformTexelBufferArrayDynamicIndexing" + indexing,
	"StorageTexelBufferArrayDynamicIndexing":    "shaderStorageTexelBufferArrayDynamicIndexing" + indexing,
	"UniformBufferArrayNonUniformIndexing":      "shaderUniformBufferArrayNonUniformIndexing" + indexing,
	"SampledImageArrayNonUniformIndexing":       "shaderSampledImageArrayNonUniformIndexing" + indexing,
	"StorageBufferArrayNonUniformIndexing":      "shaderStorageBufferArrayNonUniformIndexing" + indexing,
	"StorageImageArrayNonUniformIndexing":       "shaderStorageImageArrayNonUniformIndexing" + indexing,
	"UniformTexelBufferArrayNonUniformIndexing": "shaderUniformTexelBufferArrayNonUniformIndexing" + indexing,
	"StorageTexelBufferArrayNonUniformIndexing": "shaderStorageTexelBufferArrayNonUniformIndexing" + indexing,
}

// atomicCapabilities gives how the names end of the features that permit each.
var atomicCapabilities = map[string]string{
	"Int64Atomics":        "Int64Atomics",
	"AtomicFloat16AddEXT": "Float16AtomicAdd", "AtomicFloat16MinMaxEXT": "Float16AtomicMinMax",
	"AtomicFloat32AddEXT": "Float32AtomicAdd", "AtomicFloat32MinMaxEXT": "Float32AtomicMinMax",
	"AtomicFloat64AddEXT": "Float64AtomicAdd", "AtomicFloat64MinMaxEXT": "Float64AtomicMinMax",
}

var extensionNeeds = map[string]string{
	"SPV_AMD_gcn_shader":                       "VK_AMD_gcn_shader",
	"SPV_AMD_gpu_shader_half_float":            "VK_AMD_gpu_shader_half_float",
	"SPV_AMD_gpu_shader_int16":                 "VK_AMD_gpu_shader_int16",
	"SPV_AMD_shader_ballot":                    "VK_AMD_shader_ballot",
	"SPV_AMD_shader_image_load_store_lod":      "VK_AMD_shader_image_load_store_lod",
	"SPV_AMD_shader_trinary_minmax":            "VK_AMD_shader_trinary_minmax",
	"SPV_AMD_texture_gather_bias_lod":          "VK_AMD_texture_gather_bias_lod",
	"SPV_ARM_core_builtins":                    "VK_ARM_shader_core_builtins",
	"SPV_ARM_tensors":                          "VK_ARM_tensors",
	"SPV_EXT_descriptor_indexing":              indexing,
	"SPV_EXT_float8":                           "VK_EXT_shader_float8",
	"SPV_EXT_physical_storage_buffer":          "VK_EXT_buffer_device_address",
	"SPV_EXT_replicated_composites":            "VK_EXT_shader_replicated_composites",
	"SPV_EXT_shader_atomic_float16_add":        atomicFloat2,
	"SPV_EXT_shader_atomic_float_add":          atomicFloat,
	"SPV_EXT_shader_atomic_float_min_max":      atomicFloat2,
	"SPV_EXT_shader_image_int64":               "VK_EXT_shader_image_atomic_int64",
	"SPV_GOOGLE_decorate_string":               "VK_GOOGLE_decorate_string",
	"SPV_GOOGLE_hlsl_functionality1":           "VK_GOOGLE_hlsl_functionality1",
	"SPV_GOOGLE_user_type":                     "VK_GOOGLE_user_type",
	"SPV_INTEL_shader_integer_functions2":      "VK_INTEL_shader_integer_functions2",
	"SPV_KHR_16bit_storage":                    "VK_KHR_16bit_storage",
	"SPV_KHR_8bit_storage":                     "VK_KHR_8bit_storage",
	"SPV_KHR_bfloat16":                         "VK_KHR_shader_bfloat16",
	"SPV_KHR_compute_shader_derivatives":       "VK_KHR_compute_shader_derivatives",
	"SPV_KHR_cooperative_matrix":               "VK_KHR_cooperative_matrix",
	"SPV_KHR_device_group":                     "VK_KHR_device_group",
	"SPV_KHR_expect_assume":                    "VK_KHR_shader_expect_assume",
	"SPV_KHR_float_controls":                   floatControls,
	"SPV_KHR_float_controls2":                  "VK_KHR_shader_float_controls2",
	"SPV_KHR_fma":                              "VK_KHR_shader_fma",
	"SPV_KHR_integer_dot_product":              "VK_KHR_shader_integer_dot_product",
	"SPV_KHR_maximal_reconvergence":            "VK_KHR_shader_maximal_reconvergence",
	"SPV_KHR_non_semantic_info":                "VK_KHR_shader_non_semantic_info",
	"SPV_KHR_physical_storage_buffer":          "VK_KHR_buffer_device_address",
	"SPV_KHR_quad_control":                     "VK_KHR_shader_quad_control",
	"SPV_KHR_ray_query":                        "VK_KHR_ray_query",
	"SPV_KHR_ray_tracing":                      "VK_KHR_ray_tracing_pipeline",
	"SPV_KHR_ray_tracing_position_fetch":       "VK_KHR_ray_tracing_position_fetch",
	"SPV_KHR_relaxed_extended_instruction":     relaxed,
	"SPV_KHR_shader_ballot":                    "VK_EXT_shader_subgroup_ballot",
	"SPV_KHR_shader_clock":                     "VK_KHR_shader_clock",
	"SPV_KHR_storage_buffer_storage_class":     "VK_KHR_storage_buffer_storage_class",
	"SPV_KHR_subgroup_rotate":                  "VK_KHR_shader_subgroup_rotate",
	"SPV_KHR_subgroup_uniform_control_flow":    "VK_KHR_shader_subgroup_uniform_control_flow",
	"SPV_KHR_subgroup_vote":                    "VK_EXT_shader_subgroup_vote",
	"SPV_KHR_untyped_pointers":                 "VK_KHR_shader_untyped_pointers",
	"SPV_KHR_variable_pointers":                "VK_KHR_variable_pointers",
	"SPV_KHR_vulkan_memory_model":              "VK_KHR_vulkan_memory_model",
	"SPV_KHR_workgroup_memory_explicit_layout": "VK_KHR_workgroup_memory_explicit_layout",
	"SPV_NV_compute_shader_derivatives":        "VK_NV_compute_shader_derivatives",
	"SPV_NV_cooperative_matrix":                "VK_NV_cooperative_matrix",
	"SPV_NV_cooperative_matrix2":               matrices2,
	"SPV_NV_cooperative_vector":                "VK_NV_cooperative_vector",
	"SPV_NV_raw_access_chains":                 "VK_NV_raw_access_chains",
	"SPV_NV_shader_atomic_fp16_vector":         "VK_NV_shader_atomic_float16_vector",
	"SPV_NV_shader_sm_builtins":                "VK_NV_shader_sm_builtins",
	"SPV_NV_shader_subgroup_partitioned":       "VK_NV_shader_subgroup_partitioned",
	"SPV_NV_tensor_addressing":                 matrices2,
}

var modeNeeds = map[spirv.ExecutionMode]string{
	spirv.ExecutionModeLocalSizeId:                   "maintenance4 VK_KHR_maintenance4",
	spirv.ExecutionModeSubgroupUniformControlFlowKHR: "shaderSubgroupUniformControlFlow",
	spirv.ExecutionModeMaximallyReconvergesKHR:       "shaderMaximalReconvergence",
}

// floatModes each have a property for each width, such as shaderDenormPreserveFloat32.
var floatModes = []spirv.ExecutionMode{
	spirv.ExecutionModeDenormPreserve, spirv.ExecutionModeDenormFlushToZero, spirv.ExecutionModeSignedZeroInfNanPreserve,
	spirv.ExecutionModeRoundingModeRTE, spirv.ExecutionModeRoundingModeRTZ,
}

// promotions gives the version of Vulkan that took in an extension.
var promotions = map[string]string{
	"VK_KHR_16bit_storage": "1.1", "VK_KHR_device_group": "1.1", "VK_KHR_storage_buffer_storage_class": "1.1",
	"VK_KHR_variable_pointers": "1.1",

	"VK_EXT_descriptor_indexing": "1.2", "VK_EXT_scalar_block_layout": "1.2", "VK_KHR_8bit_storage": "1.2",
	"VK_KHR_buffer_device_address": "1.2", "VK_KHR_shader_atomic_int64": "1.2", "VK_KHR_shader_float16_int8": "1.2",
	"VK_KHR_shader_float_controls": "1.2", "VK_KHR_shader_subgroup_extended_types": "1.2",
	"VK_KHR_uniform_buffer_standard_layout": "1.2", "VK_KHR_vulkan_memory_model": "1.2",

	"VK_KHR_maintenance4": "1.3", "VK_KHR_shader_integer_dot_product": "1.3", "VK_KHR_shader_non_semantic_info": "1.3",
	"VK_KHR_zero_initialize_workgroup_memory": "1.3",

	"VK_KHR_shader_expect_assume": "1.4", "VK_KHR_shader_float_controls2": "1.4", "VK_KHR_shader_subgroup_rotate": "1.4",
}
