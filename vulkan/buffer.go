package vulkan

import (
	"context"
	"math/bits"
	"reflect"
	"unsafe"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// Buffer is an array that stays on a device. A launch takes it wherever it takes a slice, and copies nothing.
// T is a number or a bool, or an array or a struct of those.
type Buffer[T any] struct{ held storage }

// storage is what a Buffer is, whatever its elements are.
type storage struct {
	device  *Device
	element reflect.Type
	length  int
	address uint64
	// block is nil once the buffer is closed.
	block *block
}

func (b *Buffer[T]) storage() *storage {
	if b == nil {
		return &storage{}
	}
	return &b.held
}

// NewBuffer returns a buffer of length zeros.
func NewBuffer[T any](ctx context.Context, d *Device, length int) (*Buffer[T], error) {
	b := &Buffer[T]{storage{device: d, element: reflect.TypeFor[T](), length: length}}
	if err := b.held.create(ctx, nil); err != nil {
		return nil, err
	}
	return b, nil
}

// Upload returns a buffer that holds a copy of data.
func Upload[T any](ctx context.Context, d *Device, data []T) (*Buffer[T], error) {
	b := &Buffer[T]{storage{device: d, element: reflect.TypeFor[T](), length: len(data)}}
	if err := b.held.create(ctx, bytesOf(data)); err != nil {
		return nil, err
	}
	return b, nil
}

// Len returns the number of elements.
func (b *Buffer[T]) Len() int { return b.held.length }

// Read fills into with the elements from the index start on.
func (b *Buffer[T]) Read(ctx context.Context, start int, into []T) error {
	return b.held.access(ctx, start, len(into), bytesOf(into), (*Device).read)
}

// Write replaces the elements from the index start on with data.
func (b *Buffer[T]) Write(ctx context.Context, start int, data []T) error {
	return b.held.access(ctx, start, len(data), bytesOf(data), (*Device).write)
}

// Address returns where shaders find the buffer, for a pointer that another buffer holds. It is 0 unless the device
// has bufferDeviceAddress.
func (b *Buffer[T]) Address() uint64 { return b.held.address }

// Close releases the buffer. To call it again, or after the device's Close, does nothing.
func (b *Buffer[T]) Close() { b.storage().close() }

func (s *storage) close() {
	if d := s.device; d != nil && d.take(context.Background()) == nil {
		defer d.leave()
		s.discard()
	}
}

func (s *storage) discard() {
	d, b := s.device, s.block
	s.block = nil
	d.whenIdle(func() { d.free(b) })
}

func bytesOf[T any](data []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data))*unsafe.Sizeof(data[0]))
}

// create allocates the storage, and fills it with data, or with zeros if there is none.
func (s *storage) create(ctx context.Context, data []byte) (err error) {
	if err := checkElement(s.element); err != nil {
		return err
	}
	if s.length < 0 {
		return fail(ErrArgument, "a buffer cannot have %d elements", s.length)
	}
	overflow, size := bits.Mul64(uint64(s.length), uint64(s.element.Size()))
	if overflow != 0 {
		return fail(ErrOutOfMemory, "no device has room for %d elements of %v", s.length, s.element)
	}
	d := s.device
	if err := d.enter(ctx); err != nil {
		return err
	}
	defer d.leave()
	s.block, err = d.allocate(size, d.forKernels())
	if err != nil {
		return err
	}
	s.address = s.block.address
	if len(data) > 0 {
		err = d.write(ctx, s.block, 0, data)
	} else {
		err = d.execute(ctx, func(q *vk.Queue) { q.Clear(s.block.buffer, s.block.size) })
	}
	if err != nil {
		s.discard()
	}
	return err
}

// usable checks that a buffer can be used on a device, which the caller has entered.
func (s *storage) usable(d *Device) error {
	switch {
	case s.device == nil:
		return errUnmade
	case s.device != d:
		return fail(ErrArgument, "the buffer belongs to another Device")
	case s.block == nil:
		return fail(ErrClosed, "the buffer is closed")
	}
	return nil
}

var errUnmade = fail(ErrArgument, "the buffer did not come from NewBuffer or Upload")

// transfer is Device.read or Device.write.
type transfer func(d *Device, ctx context.Context, b *block, offset uint64, data []byte) error

func (s *storage) access(ctx context.Context, start, count int, data []byte, move transfer) error {
	d := s.device
	switch {
	case d == nil:
		return errUnmade
	case start < 0 || count > s.length-start:
		return fail(ErrArgument, "a buffer of %d elements does not have %d from the index %d on", s.length, count, start)
	}
	if err := d.enter(ctx); err != nil {
		return err
	}
	defer d.leave()
	if err := s.usable(d); err != nil {
		return err
	}
	return move(d, ctx, s.block, uint64(start)*uint64(s.element.Size()), data)
}
