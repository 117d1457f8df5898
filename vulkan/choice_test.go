package vulkan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// madeUp returns a device with one heap, and a type of memory for each set of properties.
func madeUp(name string, kind uint32, heap uint64, properties ...uint32) *vk.Physical {
	p := &vk.Physical{Name: name, Type: kind}
	p.Memory.MemoryHeaps[0].Size, p.Memory.MemoryTypeCount = heap, uint32(len(properties))
	for i, flags := range properties {
		p.Memory.MemoryTypes[i].PropertyFlags = flags
	}
	return p
}

func TestTheBestDeviceComesFirst(t *testing.T) {
	all := []*vk.Physical{
		madeUp("cpu", vk.PhysicalDeviceTypeCPU, 64, local),
		madeUp("small card", vk.PhysicalDeviceTypeDiscreteGPU, 2, local),
		madeUp("integrated", vk.PhysicalDeviceTypeIntegratedGPU, 32, local),
		madeUp("large card", vk.PhysicalDeviceTypeDiscreteGPU, 8, local),
	}
	slices.SortStableFunc(all, bestFirst)
	for want, o := range map[string]options{
		"large card": {}, "small card": {name: "CARD", number: 1}, "integrated": {number: 2}, "cpu": {number: 3},
	} {
		got, err := choose(all, o)
		assert.NoError(t, err)
		assert.Equal(t, want, got.Name)
	}
}

func TestTheChoiceOfMemory(t *testing.T) {
	const protected, all = 0x20, ^uint32(0)
	card := madeUp("card", vk.PhysicalDeviceTypeDiscreteGPU, 1,
		0, local|protected, local, visible|coherent, visible|coherent|cached, local|visible|coherent|cached)
	assert.True(t, needsStaging(card))
	assert.Equal(t, 2, onDevice.memoryType(&card.Memory, all))
	assert.Equal(t, 4, onHost.memoryType(&card.Memory, all))
	assert.Equal(t, 3, onHost.memoryType(&card.Memory, 0b1111))
	assert.Equal(t, -1, onHost.memoryType(&card.Memory, 0b111))

	uncached := madeUp("", vk.PhysicalDeviceTypeIntegratedGPU, 1, local, local|visible|coherent, visible|cached)
	assert.True(t, needsStaging(uncached))
	shared := madeUp("", vk.PhysicalDeviceTypeIntegratedGPU, 1, local, local|visible|coherent, local|visible|cached)
	assert.False(t, needsStaging(shared))
	assert.Equal(t, 2, onBoth.memoryType(&shared.Memory, all))
}

func TestCooperativeMatricesMustBeOffered(t *testing.T) {
	offered := []vk.CooperativeMatrixPropertiesKHR{{MSize: 16, NSize: 8, KSize: 4, CType: 1, ResultType: 1, Scope: 3}}
	good := reflection.MatrixProduct{M: 16, N: 8, K: 4, A: "f16", B: "f16", C: "f32", Result: "f32", Scope: "Subgroup"}
	assert.Empty(t, missingMatrices([]reflection.MatrixProduct{good}, offered))
	bad := slices.Repeat([]reflection.MatrixProduct{good}, 9)
	bad[0].M, bad[1].N, bad[2].K, bad[3].A, bad[4].B, bad[5].C, bad[6].Result = 1, 1, 1, "f8E5M2", "f32", "f16", "f16"
	bad[7].Scope, bad[8].Saturating = "Workgroup", true
	assert.Len(t, missingMatrices(bad, offered), len(bad))
}

func TestCooperativeMatricesNeedFullSubgroups(t *testing.T) {
	k, p := &Kernel{needs: reflection.Needs{SPIRV: "1.3"}}, &vk.Physical{SubgroupSize: 32}
	k.description.WorkgroupSize = [3]uint32{16, 2, 1}
	header := []byte{3, 2, 0x23, 7}
	assert.Empty(t, k.partialSubgroups(p))
	assert.Zero(t, k.pipelineInfo(header, nil).StageFlags)
	k.needs.Features = []string{"cooperativeMatrix"}
	assert.Equal(t, []string{
		"computeFullSubgroups, which the device lacks",
		"a multiple of 32 threads along x for its cooperative matrices, and has 16",
	}, k.partialSubgroups(p))
	assert.NotZero(t, k.pipelineInfo(header, nil).StageFlags)
	k.needs.SPIRV, k.description.WorkgroupSize[0] = "1.6", 64
	assert.Empty(t, k.partialSubgroups(p))
}
