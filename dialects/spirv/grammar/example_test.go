package grammar_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/spirv"
)

func Example() {
	kill := spirv.KillOp{}.Instruction()
	fmt.Println(kill.Opcode, kill.MinVersion, kill.Capabilities)
	// Output: 252 1.0 [Shader]
}

func Example_needs() {
	access := spirv.MemoryAccessVolatile | spirv.MemoryAccessNonPrivatePointer
	for _, need := range spirv.MemoryAccessGrammar.Needs(uint32(access)) {
		fmt.Println(need.MinVersion, need.Capabilities, need.Extensions)
	}
	// Output: 1.5 [VulkanMemoryModel] [SPV_KHR_vulkan_memory_model]
}
