package vulkan

import (
	"math/bits"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// block is a Vulkan buffer with memory of its own.
type block struct {
	buffer, memory vk.Handle
	size           uint64
	// address is 0 if the device gives buffers none.
	address uint64
	// mapped is nil if the host cannot reach the memory.
	mapped     []byte
	isCoherent bool
}

const (
	local    = vk.MemoryPropertyDeviceLocalBit
	visible  = vk.MemoryPropertyHostVisibleBit
	coherent = vk.MemoryPropertyHostCoherentBit
	cached   = vk.MemoryPropertyHostCachedBit
)

// placement lists the properties that memory should have, from the best to the least that will do.
type placement []uint32

var (
	onDevice = placement{local, 0}
	// The host reads memory that it does not cache many times more slowly.
	onHost = placement{visible | cached | coherent, visible | cached, visible}
	onBoth = placement{local | visible | cached | coherent, local | visible | cached, visible}
)

// memoryType returns the best of the allowed types, or -1. Vulkan lists the plainer and faster types first.
func (p placement) memoryType(memory *vk.PhysicalDeviceMemoryProperties, allowed uint32) int {
	for _, wanted := range p {
		for i, t := range memory.MemoryTypes[:memory.MemoryTypeCount] {
			isSpecial := t.PropertyFlags&^(local|visible|coherent|cached) != 0
			if allowed>>i&1 != 0 && t.PropertyFlags&wanted == wanted && !isSpecial {
				return i
			}
		}
	}
	return -1
}

// needsStaging reports whether no memory is fast for both the host and the device.
func needsStaging(p *vk.Physical) bool {
	shared := placement{local | visible | cached}.memoryType(&p.Memory, ^uint32(0))
	return p.Type == vk.PhysicalDeviceTypeDiscreteGPU || shared < 0
}

// forKernels is where to put what kernels access.
func (d *Device) forKernels() placement {
	if d.isStaged {
		return onDevice
	}
	return onBoth
}

func roundUp(n, multiple uint64) uint64 { return (n + multiple - 1) / multiple * multiple }

// allocate returns a block of whole words, in which a shader may access bytes, and at least one.
func (d *Device) allocate(size uint64, where placement) (*block, error) {
	switch {
	case size > d.api.MaxAllocation:
		return nil, fail(ErrOutOfMemory, "%d bytes are needed, and %s allocates at most %d at once",
			size, d.api.Name, d.api.MaxAllocation)
	case uint64(len(d.blocks)) >= uint64(d.api.Limits.MaxMemoryAllocationCount):
		return nil, fail(ErrOutOfMemory, "%s allows only %d buffers at once", d.api.Name, len(d.blocks))
	}
	b := &block{size: roundUp(max(size, 1), 4)}
	d.blocks[b] = true
	if err := d.furnish(b, where); err != nil {
		d.free(b)
		return nil, d.note(err)
	}
	return b, nil
}

func (d *Device) furnish(b *block, where placement) (err error) {
	usage := uint32(vk.BufferUsageTransferSrcBit | vk.BufferUsageTransferDstBit |
		vk.BufferUsageStorageBufferBit | vk.BufferUsageUniformBufferBit)
	hasAddress := d.api.Has["bufferDeviceAddress"]
	if hasAddress {
		usage |= vk.BufferUsageShaderDeviceAddressBit
	}
	var needs vk.MemoryRequirements
	b.buffer, needs, err = d.api.NewBuffer(b.size, usage)
	if err != nil {
		return err
	}
	index := where.memoryType(&d.api.Memory, needs.MemoryTypeBits)
	if index < 0 {
		return fail(ErrUnsupported, "%s has no memory that suits a buffer", d.api.Name)
	}
	memoryType := d.api.Memory.MemoryTypes[index]
	if heap := d.api.Memory.MemoryHeaps[memoryType.HeapIndex].Size; needs.Size > heap {
		return fail(ErrOutOfMemory, "%d bytes are needed, and %s has %d", needs.Size, d.api.Name, heap)
	}
	b.memory, err = d.api.Allocate(needs.Size, index, hasAddress)
	if err != nil {
		return err
	}
	if err := d.api.Bind(b.buffer, b.memory); err != nil {
		return err
	}
	if hasAddress {
		b.address = d.api.Address(b.buffer)
	}
	if where[0]&visible != 0 {
		b.isCoherent = memoryType.PropertyFlags&coherent != 0
		b.mapped, err = d.api.Map(b.memory, b.size)
	}
	return err
}

// free releases a block, unless it is nil or has been released.
func (d *Device) free(b *block) {
	if d.blocks[b] {
		delete(d.blocks, b)
		d.api.Destroy(vk.DestroyBuffer, b.buffer)
		d.api.Destroy(vk.FreeMemory, b.memory)
	}
}

// reserve makes a block that is kept for reuse at least this large. What it held is lost. Sizes are rounded up
// by at most a quarter, so that those which creep upwards seldom allocate.
func (d *Device) reserve(kept **block, size uint64, where placement) (err error) {
	if *kept != nil && (*kept).size >= size {
		return nil
	}
	d.free(*kept)
	roomy := roundUp(max(size, 1), max(uint64(1)<<bits.Len64(size)/8, 1<<16))
	*kept, err = d.allocate(max(size, min(roomy, d.api.MaxAllocation)), where)
	return err
}

// flush lets the device see what the host has written to a mapped block.
func (d *Device) flush(b *block) error {
	if b.isCoherent {
		return nil
	}
	return d.note(d.api.Synchronize(vk.FlushMappedMemoryRanges, b.memory))
}

// refresh lets the host see what the device has written to a mapped block. It must also come before the host writes
// part of what the device has written, since a flush takes whole cache lines.
func (d *Device) refresh(b *block) error {
	if b.isCoherent {
		return nil
	}
	return d.note(d.api.Synchronize(vk.InvalidateMappedMemoryRanges, b.memory))
}
