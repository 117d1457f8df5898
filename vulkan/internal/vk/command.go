package vk

import (
	"sync"
	"unsafe"
)

// Command is one of Vulkan's functions.
type Command int

const (
	EnumerateInstanceVersion Command = iota
	EnumerateInstanceExtensionProperties
	EnumerateInstanceLayerProperties
	CreateInstance
	DestroyInstance
	CreateDebugUtilsMessengerEXT
	DestroyDebugUtilsMessengerEXT
	EnumeratePhysicalDevices
	EnumerateDeviceExtensionProperties
	GetPhysicalDeviceProperties
	GetPhysicalDeviceProperties2
	GetPhysicalDeviceFeatures2
	GetPhysicalDeviceMemoryProperties
	GetPhysicalDeviceQueueFamilyProperties
	GetPhysicalDeviceCooperativeMatrixPropertiesKHR
	CreateDevice
	DestroyDevice
	GetDeviceQueue
	DeviceWaitIdle
	QueueSubmit
	CreateFence
	DestroyFence
	ResetFences
	WaitForFences
	AllocateMemory
	FreeMemory
	MapMemory
	FlushMappedMemoryRanges
	InvalidateMappedMemoryRanges
	CreateBuffer
	DestroyBuffer
	GetBufferMemoryRequirements
	BindBufferMemory
	GetBufferDeviceAddress
	GetBufferDeviceAddressKHR
	CreateShaderModule
	DestroyShaderModule
	CreateDescriptorSetLayout
	DestroyDescriptorSetLayout
	CreateDescriptorPool
	DestroyDescriptorPool
	AllocateDescriptorSets
	UpdateDescriptorSets
	CreatePipelineLayout
	DestroyPipelineLayout
	CreateComputePipelines
	DestroyPipeline
	CreateCommandPool
	DestroyCommandPool
	ResetCommandPool
	AllocateCommandBuffers
	BeginCommandBuffer
	EndCommandBuffer
	CmdBindPipeline
	CmdBindDescriptorSets
	CmdPushConstants
	CmdDispatch
	CmdCopyBuffer
	CmdFillBuffer
	CmdPipelineBarrier
	commandCount
)

var commandNames = [commandCount]string{
	EnumerateInstanceVersion:                        "vkEnumerateInstanceVersion",
	EnumerateInstanceExtensionProperties:            "vkEnumerateInstanceExtensionProperties",
	EnumerateInstanceLayerProperties:                "vkEnumerateInstanceLayerProperties",
	CreateInstance:                                  "vkCreateInstance",
	DestroyInstance:                                 "vkDestroyInstance",
	CreateDebugUtilsMessengerEXT:                    "vkCreateDebugUtilsMessengerEXT",
	DestroyDebugUtilsMessengerEXT:                   "vkDestroyDebugUtilsMessengerEXT",
	EnumeratePhysicalDevices:                        "vkEnumeratePhysicalDevices",
	EnumerateDeviceExtensionProperties:              "vkEnumerateDeviceExtensionProperties",
	GetPhysicalDeviceProperties:                     "vkGetPhysicalDeviceProperties",
	GetPhysicalDeviceProperties2:                    "vkGetPhysicalDeviceProperties2",
	GetPhysicalDeviceFeatures2:                      "vkGetPhysicalDeviceFeatures2",
	GetPhysicalDeviceMemoryProperties:               "vkGetPhysicalDeviceMemoryProperties",
	GetPhysicalDeviceQueueFamilyProperties:          "vkGetPhysicalDeviceQueueFamilyProperties",
	GetPhysicalDeviceCooperativeMatrixPropertiesKHR: "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR",
	CreateDevice:                                    "vkCreateDevice",
	DestroyDevice:                                   "vkDestroyDevice",
	GetDeviceQueue:                                  "vkGetDeviceQueue",
	DeviceWaitIdle:                                  "vkDeviceWaitIdle",
	QueueSubmit:                                     "vkQueueSubmit",
	CreateFence:                                     "vkCreateFence",
	DestroyFence:                                    "vkDestroyFence",
	ResetFences:                                     "vkResetFences",
	WaitForFences:                                   "vkWaitForFences",
	AllocateMemory:                                  "vkAllocateMemory",
	FreeMemory:                                      "vkFreeMemory",
	MapMemory:                                       "vkMapMemory",
	FlushMappedMemoryRanges:                         "vkFlushMappedMemoryRanges",
	InvalidateMappedMemoryRanges:                    "vkInvalidateMappedMemoryRanges",
	CreateBuffer:                                    "vkCreateBuffer",
	DestroyBuffer:                                   "vkDestroyBuffer",
	GetBufferMemoryRequirements:                     "vkGetBufferMemoryRequirements",
	BindBufferMemory:                                "vkBindBufferMemory",
	GetBufferDeviceAddress:                          "vkGetBufferDeviceAddress",
	GetBufferDeviceAddressKHR:                       "vkGetBufferDeviceAddressKHR",
	CreateShaderModule:                              "vkCreateShaderModule",
	DestroyShaderModule:                             "vkDestroyShaderModule",
	CreateDescriptorSetLayout:                       "vkCreateDescriptorSetLayout",
	DestroyDescriptorSetLayout:                      "vkDestroyDescriptorSetLayout",
	CreateDescriptorPool:                            "vkCreateDescriptorPool",
	DestroyDescriptorPool:                           "vkDestroyDescriptorPool",
	AllocateDescriptorSets:                          "vkAllocateDescriptorSets",
	UpdateDescriptorSets:                            "vkUpdateDescriptorSets",
	CreatePipelineLayout:                            "vkCreatePipelineLayout",
	DestroyPipelineLayout:                           "vkDestroyPipelineLayout",
	CreateComputePipelines:                          "vkCreateComputePipelines",
	DestroyPipeline:                                 "vkDestroyPipeline",
	CreateCommandPool:                               "vkCreateCommandPool",
	DestroyCommandPool:                              "vkDestroyCommandPool",
	ResetCommandPool:                                "vkResetCommandPool",
	AllocateCommandBuffers:                          "vkAllocateCommandBuffers",
	BeginCommandBuffer:                              "vkBeginCommandBuffer",
	EndCommandBuffer:                                "vkEndCommandBuffer",
	CmdBindPipeline:                                 "vkCmdBindPipeline",
	CmdBindDescriptorSets:                           "vkCmdBindDescriptorSets",
	CmdPushConstants:                                "vkCmdPushConstants",
	CmdDispatch:                                     "vkCmdDispatch",
	CmdCopyBuffer:                                   "vkCmdCopyBuffer",
	CmdFillBuffer:                                   "vkCmdFillBuffer",
	CmdPipelineBarrier:                              "vkCmdPipelineBarrier",
}

func (c Command) String() string { return commandNames[c] }

// Commands holds the address of each function, or 0 for one that is not offered.
type Commands [commandCount]uintptr

// Loader returns the address of vkGetInstanceProcAddr. The library stays loaded, since many drivers crash if they are
// loaded a second time. Tests replace it.
var Loader = sync.OnceValues(findLoader)

// load finds the functions of an instance, or for the handle 0 those that need none.
func (c *Commands) load(getAddress uintptr, instance Handle) {
	for command, name := range commandNames {
		if isGlobal := Command(command) <= CreateInstance; isGlobal == (instance == 0) {
			c[command] = callC(getAddress, instance, uintptr(unsafe.Pointer(CString(name))))
		}
	}
}

// call runs a command, and returns its failure.
//
// Convert a pointer to a uintptr only within the list of arguments. The compiler then puts its target on the heap,
// with all that is reached from there, and keeps it alive.
//
//go:uintptrescapes
func (c *Commands) call(command Command, arguments ...uintptr) error {
	if result := Result(callC(c[command], arguments...)); result != Success {
		return Error{command, result}
	}
	return nil
}

// do is call for a command that has no result.
//
//go:uintptrescapes
func (c *Commands) do(command Command, arguments ...uintptr) { callC(c[command], arguments...) }
