package vulkan

import (
	"context"
	"slices"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// chunkSize bounds the staging memory that reading or writing a Buffer takes.
const chunkSize = 16 << 20

// write copies data into a block, from this offset on.
func (d *Device) write(ctx context.Context, b *block, offset uint64, data []byte) error {
	if b.mapped != nil {
		if err := d.refresh(b); err != nil {
			return err
		}
		copy(b.mapped[offset:], data)
		return d.flush(b)
	}
	for chunk := range slices.Chunk(data, chunkSize) {
		span := vk.BufferCopy{DstOffset: offset, Size: uint64(len(chunk))}
		if err := d.prepareChunk(ctx, span.Size); err != nil {
			return err
		}
		if err := d.write(ctx, d.staging, 0, chunk); err != nil {
			return err
		}
		if err := d.execute(ctx, func(q *vk.Queue) { q.Copy(d.staging.buffer, b.buffer, span) }); err != nil {
			return err
		}
		offset += span.Size
	}
	return nil
}

// read fills data from a block, from this offset on.
func (d *Device) read(ctx context.Context, b *block, offset uint64, data []byte) error {
	if b.mapped != nil {
		if err := d.refresh(b); err != nil {
			return err
		}
		copy(data, b.mapped[offset:])
		return nil
	}
	for chunk := range slices.Chunk(data, chunkSize) {
		span := vk.BufferCopy{SrcOffset: offset, Size: uint64(len(chunk))}
		if err := d.prepareChunk(ctx, span.Size); err != nil {
			return err
		}
		if err := d.execute(ctx, func(q *vk.Queue) { q.Copy(b.buffer, d.staging.buffer, span) }); err != nil {
			return err
		}
		if err := d.read(ctx, d.staging, 0, chunk); err != nil {
			return err
		}
		offset += span.Size
	}
	return nil
}

func (d *Device) prepareChunk(ctx context.Context, size uint64) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return d.reserve(&d.staging, size, onHost)
}
