package vulkan

import (
	"context"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// API lets a test change what the driver reports and does.
func (d *Device) API() *vk.Device { return d.api }

// Stage makes the device act like one that has its own memory, which it never maps. The host's memory is then taken to
// be cached and not coherent. It must come before any other use.
func (d *Device) Stage() {
	d.isStaged = true
	d.ForgetCoherence()
}

// ForgetCoherence makes the device take none of its memory to be coherent.
func (d *Device) ForgetCoherence() {
	for i := range d.api.Memory.MemoryTypes {
		d.api.Memory.MemoryTypes[i].PropertyFlags &^= coherent
	}
}

// IsStaged reports whether the device has its own memory.
func (d *Device) IsStaged() bool { return d.isStaged }

// Blocks counts the allocations.
func (d *Device) Blocks() int { return len(d.blocks) }

// Pipelines counts what has been compiled and not released.
func (d *Device) Pipelines() int { return len(d.pipelines) }

// WithoutNonWritable returns the words of the copy of a binary that runs on buffers that overlap.
func WithoutNonWritable(spv []byte) []uint32 { return withoutNonWritable(wordsOf(spv)) }

// CopyWithoutBarrier makes a mistake that only the checks of synchronization see.
func CopyWithoutBarrier(from, to *Buffer[int32]) error {
	return from.held.device.execute(context.Background(), func(q *vk.Queue) {
		q.Clear(from.held.block.buffer, 4)
		q.Copy(from.held.block.buffer, to.held.block.buffer, vk.BufferCopy{Size: 4})
	})
}

// Leak makes the device forget its allocations.
func (d *Device) Leak() { clear(d.blocks) }
