package vulkan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// checkSupport gives every reason why the device cannot run the kernel.
func (k *Kernel) checkSupport() error {
	if k.description.OpenCL {
		return k.blame(fail(ErrUnsupported, "it is for OpenCL; compile it for Vulkan"))
	}
	p := k.device.api.Physical
	reasons := slices.Concat(missingFeatures(p, k.needs), k.unbindable(), k.partialSubgroups(p), k.pastLimits(p))
	if products := k.needs.Matrices; reasons == nil && products != nil {
		offered, err := p.Matrices()
		if err != nil {
			return err
		}
		reasons = missingMatrices(products, offered)
	}
	if reasons != nil {
		return fail(ErrUnsupported, "kernel %s cannot run on %s: it needs %s",
			k.description.Name, p.Name, strings.Join(reasons, "; and "))
	}
	return nil
}

func missingFeatures(p *vk.Physical, needs reflection.Needs) (reasons []string) {
	version := versionText(p.Version)
	// Version 1.1 takes SPIR-V 1.4 by an extension.
	isExtended := needs.SPIRV == "1.4" && needs.Vulkan == "1.2" && p.Has["VK_KHR_spirv_1_4"]
	if needs.Vulkan > version && !isExtended {
		reasons = append(reasons, fmt.Sprintf("Vulkan %s, and the device has %s", needs.Vulkan, version))
	}
	names := slices.Concat(needs.Features, needs.SubgroupOperations, needs.FloatControls)
	for _, e := range needs.Extensions {
		if e.Core == "" || e.Core > version {
			names = append(names, e.Name)
		}
	}
	lacking, unknown := []string(nil), slices.Clone(needs.Unknown)
	for _, name := range names {
		switch {
		case p.Has[name]:
		case vk.IsKnown(name):
			lacking = append(lacking, name)
		default:
			unknown = append(unknown, name)
		}
	}
	if lacking != nil {
		reasons = append(reasons, strings.Join(lacking, ", ")+", which the device lacks")
	}
	if len(unknown) > 0 {
		reasons = append(reasons, strings.Join(unknown, ", ")+", which this launcher cannot enable")
	}
	return reasons
}

func isBindable(b reflection.Binding) bool { return descriptorTypes[b.Kind] != 0 && b.Count == 1 }

func (k *Kernel) unbindable() (reasons []string) {
	for _, b := range k.bindings {
		if isBindable(b) {
			continue
		}
		what := "a " + string(b.Kind)
		if b.Count != 1 {
			what = "an array of descriptors"
		}
		reasons = append(reasons,
			fmt.Sprintf("%s at set %d, binding %d, and this launcher binds only single buffers", what, b.Set, b.Binding))
	}
	return reasons
}

// maxBinding bounds the number of a binding, since drivers allocate for each number up to the greatest.
const maxBinding = 1<<16 - 1

func (k *Kernel) pastLimits(p *vk.Physical) (reasons []string) {
	check := func(need uint64, what string, limit uint32) {
		if need > uint64(limit) {
			reasons = append(reasons, fmt.Sprintf("%d %s, and the limit is %d", need, what, limit))
		}
	}
	limits, threads := &p.Limits, uint64(1)
	for axis, size := range k.description.WorkgroupSize {
		check(uint64(size), "threads along "+axes[axis], limits.MaxComputeWorkGroupSize[axis])
		threads *= uint64(size)
	}
	if reasons == nil {
		check(threads, "threads in a workgroup", limits.MaxComputeWorkGroupInvocations)
	}
	check(k.description.WorkgroupMemory, "bytes of workgroup memory", limits.MaxComputeSharedMemorySize)
	check(uint64(k.description.MinSubgroupSize), "lanes in a subgroup", p.SubgroupSize)
	check(k.pushSize, "bytes of push constants", limits.MaxPushConstantsSize)
	var sets, greatest uint64
	count := map[reflection.BindingKind]uint64{}
	for _, b := range k.bindings {
		count[b.Kind]++
		sets, greatest = max(sets, uint64(b.Set)+1), max(greatest, uint64(b.Binding))
		check(b.MinSize, "bytes in the buffer "+b.Name, maxRange(p, b.Kind))
	}
	check(sets, "descriptor sets", limits.MaxBoundDescriptorSets)
	check(greatest, "as the number of a binding", maxBinding)
	check(count[reflection.StorageBuffer], "storage buffers", limits.MaxPerStageDescriptorStorageBuffers)
	check(count[reflection.UniformBuffer], "uniform buffers", limits.MaxPerStageDescriptorUniformBuffers)
	check(uint64(len(k.bindings)), "buffers", limits.MaxPerStageResources)
	return reasons
}

var axes = [3]string{"x", "y", "z"}

func maxRange(p *vk.Physical, kind reflection.BindingKind) uint32 {
	if kind == reflection.UniformBuffer {
		return p.Limits.MaxUniformBufferRange
	}
	return p.Limits.MaxStorageBufferRange
}

func (k *Kernel) hasMatrices() bool { return slices.Contains(k.needs.Features, "cooperativeMatrix") }

// asksForFullSubgroups reports whether the pipeline must say that cooperative matrices get all threads of a subgroup.
// From SPIR-V 1.6 on, that goes without saying.
func (k *Kernel) asksForFullSubgroups() bool { return k.hasMatrices() && k.needs.SPIRV < "1.6" }

func (k *Kernel) partialSubgroups(p *vk.Physical) (reasons []string) {
	if k.asksForFullSubgroups() && !p.Has["computeFullSubgroups"] {
		reasons = append(reasons, "computeFullSubgroups, which the device lacks")
	}
	if x := k.description.WorkgroupSize[0]; k.hasMatrices() && x%max(p.SubgroupSize, 1) != 0 {
		reasons = append(reasons,
			fmt.Sprintf("a multiple of %d threads along x for its cooperative matrices, and has %d", p.SubgroupSize, x))
	}
	return reasons
}

// componentTypes gives the values of VkComponentTypeKHR for the names that reflection uses.
var componentTypes = map[string]uint32{
	"f16": 0, "f32": 1, "f64": 2, "si8": 3, "si16": 4, "si32": 5, "si64": 6, "i8": 7, "i16": 8, "i32": 9, "i64": 10,
	"bf16": 1000141000,
}

// scopes gives the values of VkScopeKHR.
var scopes = map[string]uint32{"Workgroup": 2, "Subgroup": 3}

func missingMatrices(needed []reflection.MatrixProduct, offered []vk.CooperativeMatrixPropertiesKHR) []string {
	var reasons []string
	is := func(component uint32, name string) bool {
		known, isKnown := componentTypes[name]
		return isKnown && known == component
	}
	for _, m := range needed {
		isOffered := slices.ContainsFunc(offered, func(o vk.CooperativeMatrixPropertiesKHR) bool {
			return o.MSize == m.M && o.NSize == m.N && o.KSize == m.K && o.Scope == scopes[m.Scope] &&
				is(o.AType, m.A) && is(o.BType, m.B) && is(o.CType, m.C) && is(o.ResultType, m.Result) &&
				(o.SaturatingAccumulation != 0) == m.Saturating
		})
		if !isOffered {
			reasons = append(reasons, fmt.Sprintf(
				"the cooperative product %dx%dx%s · %dx%dx%s + %s to %s, which the device lacks",
				m.M, m.K, m.A, m.K, m.N, m.B, m.C, m.Result))
		}
	}
	return reasons
}
