package vk

import (
	"slices"
	"strings"
	"unsafe"
)

// flagStruct describes a struct of features or properties, all of whose members after the header have 32 bits.
type flagStruct struct {
	// name is what follows VkPhysicalDevice.
	name  string
	sType uint32
	// A device has the struct from version on, unless that is 0, and before that if it has the extension.
	version   uint32
	extension string
	// members names those that kernels can need, in order. Any other is _, or is left off the end.
	members string
}

// flags has room for any flagStruct.
type flags struct {
	Header
	members [64]uint32
}

// featureStructs starts with the one that heads their chain.
var featureStructs = []flagStruct{
	{"Features2", StructureTypePhysicalDeviceFeatures2, APIVersion1_1, "", strings.Repeat("_ ", 39) +
		"shaderFloat64 shaderInt64 shaderInt16"},
	{"16BitStorageFeatures", 1000083000, APIVersion1_1, "",
		"storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess storagePushConstant16"},
	{"VariablePointersFeatures", 1000120000, APIVersion1_1, "", "variablePointersStorageBuffer variablePointers"},
	{"Vulkan12Features", 51, APIVersion1_2, "",
		"_ _ storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8 " +
			"shaderBufferInt64Atomics shaderSharedInt64Atomics shaderFloat16 shaderInt8 " + strings.Repeat("_ ", 22) +
			"scalarBlockLayout _ uniformBufferStandardLayout shaderSubgroupExtendedTypes _ _ _ bufferDeviceAddress _ _ " +
			"vulkanMemoryModel vulkanMemoryModelDeviceScope vulkanMemoryModelAvailabilityVisibilityChains _ _ " +
			"subgroupBroadcastDynamicId"},
	{"8BitStorageFeatures", 1000177000, APIVersion1_2, "VK_KHR_8bit_storage",
		"storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8"},
	{"ShaderFloat16Int8Features", 1000082000, APIVersion1_2, "VK_KHR_shader_float16_int8", "shaderFloat16 shaderInt8"},
	{"ShaderAtomicInt64Features", 1000180000, APIVersion1_2, "VK_KHR_shader_atomic_int64",
		"shaderBufferInt64Atomics shaderSharedInt64Atomics"},
	{"ScalarBlockLayoutFeatures", 1000221000, APIVersion1_2, "VK_EXT_scalar_block_layout", "scalarBlockLayout"},
	{"UniformBufferStandardLayoutFeatures", 1000253000, APIVersion1_2, "VK_KHR_uniform_buffer_standard_layout",
		"uniformBufferStandardLayout"},
	{"ShaderSubgroupExtendedTypesFeatures", 1000175000, APIVersion1_2, "VK_KHR_shader_subgroup_extended_types",
		"shaderSubgroupExtendedTypes"},
	{"BufferDeviceAddressFeatures", 1000257000, APIVersion1_2, "VK_KHR_buffer_device_address", "bufferDeviceAddress"},
	{"VulkanMemoryModelFeatures", 1000211000, APIVersion1_2, "VK_KHR_vulkan_memory_model",
		"vulkanMemoryModel vulkanMemoryModelDeviceScope vulkanMemoryModelAvailabilityVisibilityChains"},
	{"Maintenance4Features", 1000413000, APIVersion1_3, "VK_KHR_maintenance4", "maintenance4"},
	{"SubgroupSizeControlFeatures", 1000225002, APIVersion1_3, "VK_EXT_subgroup_size_control", "_ computeFullSubgroups"},
	{"ShaderIntegerDotProductFeatures", 1000280000, APIVersion1_3, "VK_KHR_shader_integer_dot_product",
		"shaderIntegerDotProduct"},
	{"ZeroInitializeWorkgroupMemoryFeatures", 1000325000, APIVersion1_3, "VK_KHR_zero_initialize_workgroup_memory",
		"shaderZeroInitializeWorkgroupMemory"},
	{"ShaderSubgroupRotateFeatures", 1000416000, APIVersion1_4, "VK_KHR_shader_subgroup_rotate",
		"shaderSubgroupRotate shaderSubgroupRotateClustered"},
	{"ShaderFloatControls2Features", 1000528000, APIVersion1_4, "VK_KHR_shader_float_controls2", "shaderFloatControls2"},
	{"ShaderExpectAssumeFeatures", 1000544000, APIVersion1_4, "VK_KHR_shader_expect_assume", "shaderExpectAssume"},
	{"ShaderAtomicFloatFeaturesEXT", 1000260000, 0, "VK_EXT_shader_atomic_float",
		"shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics shaderBufferFloat64AtomicAdd " +
			"shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd"},
	{"ShaderAtomicFloat2FeaturesEXT", 1000273000, 0, "VK_EXT_shader_atomic_float2",
		"shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax " +
			"shaderBufferFloat32AtomicMinMax shaderBufferFloat64AtomicMinMax " +
			"shaderSharedFloat16Atomics shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax " +
			"shaderSharedFloat32AtomicMinMax shaderSharedFloat64AtomicMinMax"},
	{"ShaderClockFeaturesKHR", 1000181000, 0, "VK_KHR_shader_clock", "shaderSubgroupClock shaderDeviceClock"},
	{"ShaderSubgroupUniformControlFlowFeaturesKHR", 1000323000, 0, "VK_KHR_shader_subgroup_uniform_control_flow",
		"shaderSubgroupUniformControlFlow"},
	{"WorkgroupMemoryExplicitLayoutFeaturesKHR", 1000336000, 0, "VK_KHR_workgroup_memory_explicit_layout",
		"workgroupMemoryExplicitLayout workgroupMemoryExplicitLayoutScalarBlockLayout " +
			"workgroupMemoryExplicitLayout8BitAccess workgroupMemoryExplicitLayout16BitAccess"},
	{"ShaderMaximalReconvergenceFeaturesKHR", 1000434000, 0, "VK_KHR_shader_maximal_reconvergence",
		"shaderMaximalReconvergence"},
	{"ShaderRelaxedExtendedInstructionFeaturesKHR", 1000558000, 0, "VK_KHR_shader_relaxed_extended_instruction",
		"shaderRelaxedExtendedInstruction"},
	{"ShaderReplicatedCompositesFeaturesEXT", 1000564000, 0, "VK_EXT_shader_replicated_composites",
		"shaderReplicatedComposites"},
	{"CooperativeMatrixFeaturesKHR", 1000506000, 0, "VK_KHR_cooperative_matrix", "cooperativeMatrix"},
	{"ShaderBfloat16FeaturesKHR", 1000141000, 0, "VK_KHR_shader_bfloat16",
		"shaderBFloat16Type shaderBFloat16DotProduct shaderBFloat16CooperativeMatrix"},
	{"ShaderFmaFeaturesKHR", 1000579000, 0, "VK_KHR_shader_fma", "shaderFmaFloat16 shaderFmaFloat32 shaderFmaFloat64"},
}

// revisions gives, for each recent extension, a patch number of Vulkan that has it. Those count on across versions.
var revisions = map[string]uint32{
	"VK_KHR_cooperative_matrix": 255, "VK_KHR_shader_subgroup_rotate": 276, "VK_KHR_shader_float_controls2": 276,
	"VK_KHR_shader_expect_assume": 276, "VK_KHR_shader_bfloat16": 311, "VK_KHR_shader_fma": 329,
	"VK_KHR_shader_maximal_reconvergence": 276, "VK_EXT_shader_replicated_composites": 290,
	"VK_KHR_shader_relaxed_extended_instruction": 290,
}

var floatControls = flagStruct{
	"FloatControlsProperties", StructureTypePhysicalDeviceFloatControlsProperties,
	APIVersion1_2, "VK_KHR_shader_float_controls",
	"_ _ shaderSignedZeroInfNanPreserveFloat16 shaderSignedZeroInfNanPreserveFloat32 " +
		"shaderSignedZeroInfNanPreserveFloat64 " +
		"shaderDenormPreserveFloat16 shaderDenormPreserveFloat32 shaderDenormPreserveFloat64 " +
		"shaderDenormFlushToZeroFloat16 shaderDenormFlushToZeroFloat32 shaderDenormFlushToZeroFloat64 " +
		"shaderRoundingModeRTEFloat16 shaderRoundingModeRTEFloat32 shaderRoundingModeRTEFloat64 " +
		"shaderRoundingModeRTZFloat16 shaderRoundingModeRTZFloat32 shaderRoundingModeRTZFloat64",
}

// plainExtensions have no features.
var plainExtensions = []flagStruct{
	{version: APIVersion1_1, extension: "VK_KHR_storage_buffer_storage_class"},
	{version: APIVersion1_1, extension: "VK_KHR_variable_pointers"},
	{version: APIVersion1_1, extension: "VK_KHR_16bit_storage"},
	{version: APIVersion1_2, extension: "VK_KHR_spirv_1_4"},
	{version: APIVersion1_3, extension: "VK_KHR_shader_non_semantic_info"},
	{version: APIVersion1_1, extension: "VK_KHR_device_group"},
	{extension: "VK_GOOGLE_decorate_string"},
	{extension: "VK_GOOGLE_hlsl_functionality1"},
	{extension: "VK_GOOGLE_user_type"},
	{extension: "VK_EXT_shader_subgroup_ballot"},
	{extension: "VK_EXT_shader_subgroup_vote"},
	{extension: "VK_KHR_portability_subset"}, // A device that has this must be opened with it.
}

// subgroupOperations names the bits of PhysicalDeviceSubgroupProperties.SupportedOperations, from the lowest.
var subgroupOperations = []string{
	"BASIC", "VOTE", "ARITHMETIC", "BALLOT", "SHUFFLE", "SHUFFLE_RELATIVE", "CLUSTERED", "QUAD",
}

// IsKnown reports whether [Physical.Has] holds this name for a device that has it.
func IsKnown(name string) bool {
	isNamed := func(s flagStruct) bool {
		return s.extension == name || slices.Contains(strings.Fields(s.members), name)
	}
	return slices.ContainsFunc(slices.Concat(featureStructs, plainExtensions), isNamed) || isNamed(floatControls) ||
		slices.ContainsFunc(subgroupOperations, func(o string) bool { return subgroupFeature(o) == name })
}

func subgroupFeature(operation string) string { return "VK_SUBGROUP_FEATURE_" + operation + "_BIT" }

// adopt reports whether the device has s, and notes the extension to open it with.
func (p *Physical) adopt(s flagStruct) bool {
	switch {
	case s.version != 0 && p.Version >= s.version:
	case p.instance.layerRevision != 0 && p.instance.layerRevision < revisions[s.extension]:
		return false
	case slices.Contains(p.offered, s.extension):
		p.extensions = append(p.extensions, s.extension)
	default:
		return false
	}
	if s.extension != "" {
		p.Has[s.extension] = true
	}
	return true
}

// keep notes the members of s that the device has set, and clears those that no kernel needs.
func (p *Physical) keep(s flagStruct, f *flags) {
	names := strings.Fields(s.members)
	for i := range f.members {
		if i < len(names) && names[i] != "_" && f.members[i] != 0 {
			p.Has[names[i]] = true
		} else {
			f.members[i] = 0
		}
	}
}

func (p *Physical) readFeatures() {
	for _, s := range plainExtensions {
		p.adopt(s)
	}
	var known []flagStruct
	for _, s := range featureStructs {
		// Vulkan12Features must not stand beside the structs whose members it repeats.
		isRepeated := s.version == APIVersion1_2 && s.extension != "" && p.Version >= s.version
		if p.adopt(s) && !isRepeated {
			known = append(known, s)
		}
	}
	p.features = make([]flags, len(known))
	for i, s := range known {
		p.features[i].SType = s.sType
		if i > 0 {
			p.features[i-1].PNext = unsafe.Pointer(&p.features[i])
		}
	}
	p.instance.Commands.do(GetPhysicalDeviceFeatures2, p.handle, uintptr(unsafe.Pointer(&p.features[0])))
	for i, s := range known {
		p.keep(s, &p.features[i])
	}
}
