package vk

import "unsafe"

// Handle is any of Vulkan's objects.
type Handle = uintptr

// Header starts each struct that can be extended.
type Header struct {
	SType uint32
	PNext unsafe.Pointer
}

// In what follows, a blank field stands for members that are not read, or that stay 0.

type ApplicationInfo struct {
	Header
	PApplicationName          *byte
	ApplicationVersion        uint32
	PEngineName               *byte
	EngineVersion, APIVersion uint32
}

type InstanceCreateInfo struct {
	Header
	Flags                   uint32
	PApplicationInfo        *ApplicationInfo
	EnabledLayerCount       uint32
	PpEnabledLayerNames     **byte
	EnabledExtensionCount   uint32
	PpEnabledExtensionNames **byte
}

type ExtensionProperties struct {
	ExtensionName [256]byte
	SpecVersion   uint32
}

type LayerProperties struct {
	LayerName                          [256]byte
	SpecVersion, ImplementationVersion uint32
	_                                  [256]byte
}

type ValidationFeaturesEXT struct {
	Header
	EnabledValidationFeatureCount  uint32
	PEnabledValidationFeatures     *uint32
	DisabledValidationFeatureCount uint32
	PDisabledValidationFeatures    *uint32
}

type DebugUtilsMessengerCreateInfoEXT struct {
	Header
	Flags, MessageSeverity, MessageType uint32
	PfnUserCallback, PUserData          uintptr
}

type DebugUtilsMessengerCallbackDataEXT struct {
	Header
	Flags           uint32
	PMessageIDName  *byte
	MessageIDNumber int32
	PMessage        *byte
	_               [6]uintptr
}

type PhysicalDeviceProperties2 struct {
	Header
	Properties PhysicalDeviceProperties
}

type PhysicalDeviceProperties struct {
	APIVersion, DriverVersion, VendorID, DeviceID, DeviceType uint32
	DeviceName                                                [256]byte
	_                                                         [16]byte
	Limits                                                    PhysicalDeviceLimits
	_                                                         [5]uint32
}

type PhysicalDeviceLimits struct {
	_                                   [6]uint32
	MaxUniformBufferRange               uint32
	MaxStorageBufferRange               uint32
	MaxPushConstantsSize                uint32
	MaxMemoryAllocationCount            uint32
	_                                   [3]uint64
	MaxBoundDescriptorSets              uint32
	_                                   uint32
	MaxPerStageDescriptorUniformBuffers uint32
	MaxPerStageDescriptorStorageBuffers uint32
	_                                   [3]uint32
	MaxPerStageResources                uint32
	_                                   [30]uint32
	MaxComputeSharedMemorySize          uint32
	MaxComputeWorkGroupCount            [3]uint32
	MaxComputeWorkGroupInvocations      uint32
	MaxComputeWorkGroupSize             [3]uint32
	_                                   [9]uint64
	MinUniformBufferOffsetAlignment     uint64
	MinStorageBufferOffsetAlignment     uint64
	_                                   [20]uint64
	NonCoherentAtomSize                 uint64
}

type PhysicalDeviceSubgroupProperties struct {
	Header
	SubgroupSize, SupportedStages, SupportedOperations, QuadOperationsInAllStages uint32
}

type PhysicalDeviceMaintenance3Properties struct {
	Header
	MaxPerSetDescriptors    uint32
	MaxMemoryAllocationSize uint64
}

type PhysicalDeviceMemoryProperties struct {
	MemoryTypeCount uint32
	MemoryTypes     [32]MemoryType
	MemoryHeapCount uint32
	MemoryHeaps     [16]MemoryHeap
}

type MemoryType struct {
	PropertyFlags, HeapIndex uint32
}

type MemoryHeap struct {
	Size  uint64
	Flags uint32
}

type QueueFamilyProperties struct {
	QueueFlags, QueueCount uint32
	_                      [4]uint32
}

type CooperativeMatrixPropertiesKHR struct {
	Header
	MSize, NSize, KSize             uint32
	AType, BType, CType, ResultType uint32
	SaturatingAccumulation, Scope   uint32
}

type DeviceQueueCreateInfo struct {
	Header
	Flags, QueueFamilyIndex, QueueCount uint32
	PQueuePriorities                    *float32
}

type DeviceCreateInfo struct {
	Header
	Flags, QueueCreateInfoCount uint32
	PQueueCreateInfos           *DeviceQueueCreateInfo
	_                           [2]uintptr
	EnabledExtensionCount       uint32
	PpEnabledExtensionNames     **byte
	_                           uintptr
}

type FenceCreateInfo struct {
	Header
	Flags uint32
}

type SubmitInfo struct {
	Header
	_                  [3]uintptr
	CommandBufferCount uint32
	PCommandBuffers    *Handle
	_                  [2]uintptr
}

type BufferCreateInfo struct {
	Header
	Flags              uint32
	Size               uint64
	Usage, SharingMode uint32
	_                  [2]uintptr
}

type BufferDeviceAddressInfo struct {
	Header
	Buffer Handle
}

type BufferCopy struct {
	SrcOffset, DstOffset, Size uint64
}

type MemoryRequirements struct {
	Size, Alignment uint64
	MemoryTypeBits  uint32
}

type MemoryAllocateInfo struct {
	Header
	AllocationSize  uint64
	MemoryTypeIndex uint32
}

type MemoryAllocateFlagsInfo struct {
	Header
	Flags, DeviceMask uint32
}

type MappedMemoryRange struct {
	Header
	Memory       Handle
	Offset, Size uint64
}

type MemoryBarrier struct {
	Header
	SrcAccessMask, DstAccessMask uint32
}

type ShaderModuleCreateInfo struct {
	Header
	Flags    uint32
	CodeSize uintptr
	PCode    *uint32
}

type DescriptorSetLayoutBinding struct {
	Binding, DescriptorType, DescriptorCount, StageFlags uint32
	_                                                    uintptr
}

type DescriptorSetLayoutCreateInfo struct {
	Header
	Flags, BindingCount uint32
	PBindings           *DescriptorSetLayoutBinding
}

type DescriptorPoolSize struct {
	Type, DescriptorCount uint32
}

type DescriptorPoolCreateInfo struct {
	Header
	Flags, MaxSets, PoolSizeCount uint32
	PPoolSizes                    *DescriptorPoolSize
}

type DescriptorSetAllocateInfo struct {
	Header
	DescriptorPool     Handle
	DescriptorSetCount uint32
	PSetLayouts        *Handle
}

type DescriptorBufferInfo struct {
	Buffer        Handle
	Offset, Range uint64
}

type WriteDescriptorSet struct {
	Header
	DstSet                                                       Handle
	DstBinding, DstArrayElement, DescriptorCount, DescriptorType uint32
	_                                                            uintptr
	PBufferInfo                                                  *DescriptorBufferInfo
	_                                                            uintptr
}

type PushConstantRange struct {
	StageFlags, Offset, Size uint32
}

type PipelineLayoutCreateInfo struct {
	Header
	Flags, SetLayoutCount  uint32
	PSetLayouts            *Handle
	PushConstantRangeCount uint32
	PPushConstantRanges    *PushConstantRange
}

type SpecializationMapEntry struct {
	ConstantID, Offset uint32
	Size               uintptr
}

type SpecializationInfo struct {
	MapEntryCount uint32
	PMapEntries   *SpecializationMapEntry
	DataSize      uintptr
	PData         *byte
}

type PipelineShaderStageCreateInfo struct {
	Header
	Flags, Stage        uint32
	Module              Handle
	PName               *byte
	PSpecializationInfo *SpecializationInfo
}

type ComputePipelineCreateInfo struct {
	Header
	Flags                      uint32
	Stage                      PipelineShaderStageCreateInfo
	Layout, BasePipelineHandle Handle
	BasePipelineIndex          int32
}

type CommandPoolCreateInfo struct {
	Header
	Flags, QueueFamilyIndex uint32
}

type CommandBufferAllocateInfo struct {
	Header
	CommandPool               Handle
	Level, CommandBufferCount uint32
}

type CommandBufferBeginInfo struct {
	Header
	Flags uint32
	_     uintptr
}
