package vulkan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// Info describes a device.
type Info struct {
	// Name is the driver's name for it. That of lavapipe, Mesa's software device, starts with llvmpipe.
	Name string
	// Version is the version of Vulkan that it is used with, such as "1.3".
	Version string
	// IsGPU is false for a device that runs on the CPU.
	IsGPU bool
	// Memory is the size in bytes of the largest heap that is local to it.
	Memory uint64
	// SubgroupSize is the number of threads in a subgroup.
	SubgroupSize int
	// Features lists what kernels may need of it, in order, by Vulkan's names: shaderFloat64,
	// VK_SUBGROUP_FEATURE_SHUFFLE_BIT or VK_KHR_shader_clock.
	Features []string
}

// Devices lists the devices that can be opened, best first: discrete GPUs, integrated and virtual ones, and then the
// CPU. Of two of a kind, the one with more memory is better. It is an error if there is none.
func Devices() ([]Info, error) {
	instance, all, err := connect(nil)
	if err != nil {
		return nil, err
	}
	defer instance.Destroy()
	infos := make([]Info, len(all))
	for i, p := range all {
		infos[i] = describe(p)
	}
	return infos, nil
}

// connect starts Vulkan, and returns its devices, best first.
func connect(report func(message string)) (*vk.Instance, []*vk.Physical, error) {
	instance, err := vk.NewInstance(report)
	if err != nil {
		return nil, nil, err
	}
	all, err := instance.Devices()
	if err != nil {
		instance.Destroy()
		return nil, nil, err
	}
	slices.SortStableFunc(all, bestFirst)
	return instance, all, nil
}

var merit = map[uint32]int{
	vk.PhysicalDeviceTypeDiscreteGPU:   3,
	vk.PhysicalDeviceTypeIntegratedGPU: 2,
	vk.PhysicalDeviceTypeVirtualGPU:    1,
	vk.PhysicalDeviceTypeCPU:           -1,
}

func bestFirst(a, b *vk.Physical) int {
	return cmp.Or(cmp.Compare(merit[b.Type], merit[a.Type]), cmp.Compare(localMemory(b), localMemory(a)))
}

func localMemory(p *vk.Physical) (size uint64) {
	for _, t := range p.Memory.MemoryTypes[:p.Memory.MemoryTypeCount] {
		if t.PropertyFlags&vk.MemoryPropertyDeviceLocalBit != 0 {
			size = max(size, p.Memory.MemoryHeaps[t.HeapIndex].Size)
		}
	}
	return size
}

func describe(p *vk.Physical) Info {
	return Info{
		Name:         p.Name,
		Version:      versionText(p.Version),
		IsGPU:        merit[p.Type] > 0,
		Memory:       localMemory(p),
		SubgroupSize: int(p.SubgroupSize),
		Features:     slices.Sorted(maps.Keys(p.Has)),
	}
}

func versionText(version uint32) string {
	return fmt.Sprintf("%d.%d", version>>22, version>>12&(1<<10-1))
}

// choose returns the device that the options ask for.
func choose(all []*vk.Physical, o options) (*vk.Physical, error) {
	var names []string
	var matches []*vk.Physical
	for _, p := range all {
		names = append(names, strconv.Quote(p.Name))
		if strings.Contains(strings.ToLower(p.Name), strings.ToLower(o.name)) {
			matches = append(matches, p)
		}
	}
	switch {
	case len(matches) == 0:
		return nil, fail(ErrNoDevice, "no Vulkan device has %q in its name, only %s", o.name, strings.Join(names, ", "))
	case o.number < 0 || o.number >= len(matches):
		return nil, fail(ErrNoDevice, "there is no Vulkan device number %d, but only 0 to %d", o.number, len(matches)-1)
	}
	return matches[o.number], nil
}
