package tospirv

import (
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// adoptVulkanModel moves a lowered shader from GLSL's memory model to Vulkan's, which cooperative matrices demand.
// There no decoration makes memory coherent. Each access that another thread may see says that it is not private, and
// each barrier or atomic that orders such accesses also makes them available and visible. Buffers count only if
// sharesBuffers is set.
func adoptVulkanModel(module spirv.ModuleOp, sharesBuffers bool) {
	module.SetMemoryModel(spirv.MemoryModelVulkan)
	isShared := func(pointer *ir.Value) bool {
		class, _ := spirv.StorageClassOf(pointer.Type())
		return class == spirv.StorageClassWorkgroup || sharesBuffers && isBufferPointer(pointer.Type())
	}
	share := func(op *ir.Op, name string) {
		access := spirv.MemoryAccessNonPrivatePointer
		if stated, ok := op.Attr(name).(*spirv.MemoryAccessAttr); ok {
			access |= stated.Value()
		}
		if isShared(op.Operand(0)) {
			op.SetAttr(name, spirv.NewMemoryAccessAttr(access))
		}
	}
	for op := range module.Op.Walk() {
		switch op.View().(type) {
		case spirv.LoadOp, spirv.StoreOp:
			share(op, "memory_access")
		case spirv.KHRCooperativeMatrixLoadOp, spirv.KHRCooperativeMatrixStoreOp:
			share(op, "memory_operand")
		}
		for _, a := range op.Attrs() {
			switch value := a.Value.(type) {
			case *spirv.MemorySemanticsAttr:
				if value.Value()&spirv.MemorySemanticsAcquireRelease != 0 {
					const publishes = spirv.MemorySemanticsMakeAvailable | spirv.MemorySemanticsMakeVisible
					op.SetAttr(a.Name, spirv.NewMemorySemanticsAttr(value.Value()|publishes))
				}
			case *spirv.ScopeAttr:
				// This is what Device meant in GLSL's model. The wider one is an optional feature.
				if value.Value() == spirv.ScopeDevice {
					op.SetAttr(a.Name, spirv.NewScopeAttr(spirv.ScopeQueueFamily))
				}
			}
		}
	}
}
