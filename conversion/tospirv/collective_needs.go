package tospirv

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// subgroupCapabilities are those that nearly every device with subgroups has. Clusters and rotations are built from
// them, unless the target is given GroupNonUniformClustered or GroupNonUniformRotateKHR.
var subgroupCapabilities = []spirv.Capability{
	spirv.CapabilityGroupNonUniformArithmetic, spirv.CapabilityGroupNonUniformBallot,
	spirv.CapabilityGroupNonUniformShuffle, spirv.CapabilityGroupNonUniformShuffleRelative,
}

// deviceOpNeeds is what a platform is allowed besides its own, for a module that has collective ops or prints.
type deviceOpNeeds struct {
	version      spirv.Version
	capabilities []spirv.Capability
	extensions   []spirv.Extension
}

func deviceOpNeedsOf(module *ir.Op, platform Platform) (needs deviceOpNeeds) {
	allow := func(capabilities ...spirv.Capability) {
		needs.capabilities = append(needs.capabilities, capabilities...)
	}
	if contains(module, usesSubgroups) {
		needs.version = spirv.VersionV1_3
		allow(subgroupCapabilities...)
		if platform == OpenCL {
			allow(spirv.CapabilityGroups)
		}
	}
	if platform != OpenCL && (contains(module, ir.Is[gpu.PrintfOp]) || contains(module, ir.Is[vector.PrintOp])) {
		needs.extensions = append(needs.extensions, spirv.ExtensionSPVKHRNonSemanticInfo)
	}
	if contains(module, givesMatrix) {
		allow(spirv.CapabilityCooperativeMatrixKHR)
		if platform != OpenCL {
			allow(spirv.CapabilityVulkanMemoryModel)
		}
	}
	return needs
}

func usesSubgroups(op *ir.Op) bool {
	switch op.View().(type) {
	case gpu.LaneIdOp, gpu.SubgroupIdOp, gpu.NumSubgroupsOp, gpu.SubgroupSizeOp:
		return true
	}
	return isCollective(op) && !ir.Is[gpu.BarrierOp](op)
}
