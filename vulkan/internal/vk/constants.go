package vk

const (
	Success                   Result = 0
	Timeout                   Result = 2
	Incomplete                Result = 5
	ErrorOutOfHostMemory      Result = -1
	ErrorOutOfDeviceMemory    Result = -2
	ErrorInitializationFailed Result = -3
	ErrorDeviceLost           Result = -4
	ErrorMemoryMapFailed      Result = -5
	ErrorLayerNotPresent      Result = -6
	ErrorExtensionNotPresent  Result = -7
	ErrorFeatureNotPresent    Result = -8
	ErrorIncompatibleDriver   Result = -9
	ErrorTooManyObjects       Result = -10
	ErrorUnknown              Result = -13
	ErrorOutOfPoolMemory      Result = -1000069000
)

const (
	StructureTypeApplicationInfo                       = 0
	StructureTypeInstanceCreateInfo                    = 1
	StructureTypeDeviceQueueCreateInfo                 = 2
	StructureTypeDeviceCreateInfo                      = 3
	StructureTypeSubmitInfo                            = 4
	StructureTypeMemoryAllocateInfo                    = 5
	StructureTypeMappedMemoryRange                     = 6
	StructureTypeFenceCreateInfo                       = 8
	StructureTypeBufferCreateInfo                      = 12
	StructureTypeShaderModuleCreateInfo                = 16
	StructureTypePipelineShaderStageCreateInfo         = 18
	StructureTypeComputePipelineCreateInfo             = 29
	StructureTypePipelineLayoutCreateInfo              = 30
	StructureTypeDescriptorSetLayoutCreateInfo         = 32
	StructureTypeDescriptorPoolCreateInfo              = 33
	StructureTypeDescriptorSetAllocateInfo             = 34
	StructureTypeWriteDescriptorSet                    = 35
	StructureTypeCommandPoolCreateInfo                 = 39
	StructureTypeCommandBufferAllocateInfo             = 40
	StructureTypeCommandBufferBeginInfo                = 42
	StructureTypeMemoryBarrier                         = 46
	StructureTypePhysicalDeviceFeatures2               = 1000059000
	StructureTypePhysicalDeviceProperties2             = 1000059001
	StructureTypeMemoryAllocateFlagsInfo               = 1000060000
	StructureTypePhysicalDeviceSubgroupProperties      = 1000094000
	StructureTypeDebugUtilsMessengerCreateInfoEXT      = 1000128004
	StructureTypePhysicalDeviceMaintenance3Properties  = 1000168000
	StructureTypePhysicalDeviceFloatControlsProperties = 1000197000
	StructureTypeBufferDeviceAddressInfo               = 1000244001
	StructureTypeValidationFeaturesEXT                 = 1000247000
	StructureTypeCooperativeMatrixPropertiesKHR        = 1000506001
)

const (
	APIVersion1_1 = 1<<22 | 1<<12
	APIVersion1_2 = 1<<22 | 2<<12
	APIVersion1_3 = 1<<22 | 3<<12
	APIVersion1_4 = 1<<22 | 4<<12

	WholeSize = 1<<64 - 1

	InstanceCreateEnumeratePortabilityBitKHR = 1

	DebugUtilsMessageSeverityWarningBitEXT = 0x100
	DebugUtilsMessageSeverityErrorBitEXT   = 0x1000
	DebugUtilsMessageTypeValidationBitEXT  = 2
	DebugUtilsMessageTypePerformanceBitEXT = 4

	ValidationFeatureEnableSynchronizationValidationEXT = 4

	PhysicalDeviceTypeIntegratedGPU = 1
	PhysicalDeviceTypeDiscreteGPU   = 2
	PhysicalDeviceTypeVirtualGPU    = 3
	PhysicalDeviceTypeCPU           = 4

	QueueComputeBit = 2

	MemoryPropertyDeviceLocalBit   = 1
	MemoryPropertyHostVisibleBit   = 2
	MemoryPropertyHostCoherentBit  = 4
	MemoryPropertyHostCachedBit    = 8
	MemoryAllocateDeviceAddressBit = 2

	BufferUsageTransferSrcBit         = 1
	BufferUsageTransferDstBit         = 2
	BufferUsageUniformBufferBit       = 0x10
	BufferUsageStorageBufferBit       = 0x20
	BufferUsageShaderDeviceAddressBit = 0x20000

	DescriptorTypeUniformBuffer = 6
	DescriptorTypeStorageBuffer = 7

	ShaderStageComputeBit                            = 0x20
	PipelineShaderStageCreateRequireFullSubgroupsBit = 2
	PipelineBindPointCompute                         = 1

	CommandPoolCreateTransientBit      = 1
	CommandBufferUsageOneTimeSubmitBit = 1

	PipelineStageComputeShaderBit = 0x800
	PipelineStageTransferBit      = 0x1000
	PipelineStageHostBit          = 0x4000

	AccessUniformReadBit   = 8
	AccessShaderReadBit    = 0x20
	AccessShaderWriteBit   = 0x40
	AccessTransferReadBit  = 0x800
	AccessTransferWriteBit = 0x1000
	AccessHostReadBit      = 0x2000
	AccessHostWriteBit     = 0x4000
)
