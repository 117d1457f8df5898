package interp

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// MemRef is a view of an allocation. The element at some indices is at the position Offset + Σ index × stride, counted
// in elements from the base. It must not be changed once a [Value] holds it.
type MemRef struct {
	Offset         int64
	Sizes, Strides []int64

	buffer   *buffer
	encoding *encoding
	// base is the byte of the buffer at which position 0 lies, and limit is how many positions follow it.
	base, limit int64
}

// Lifetime says what frees an allocation.
type Lifetime uint8

// The lifetimes.
const (
	// Heap memory lasts until it is given to [Frame.Free].
	Heap Lifetime = iota
	// Stack memory lasts until the nearest region of an AutomaticAllocationScope ends.
	Stack
	// Static memory is never freed.
	Static
)

// Allocate returns a row-major view of new memory, which has not been written. It keeps sizes.
func (f *Frame) Allocate(elem ir.Type, sizes []int64, lifetime Lifetime) *MemRef {
	e := f.machine.encodingOf(elem)
	size := strided.Times(f.count(sizes), e.size)
	f.Reserve(size, 2)
	f.Reserve(1, boxSize)
	f.Spend(size / bytesPerStep)
	b := &buffer{data: make([]byte, size), states: make([]byte, size), lifetime: lifetime, allocatedBy: f.Op()}
	if lifetime == Stack {
		f.thread.stack = append(f.thread.stack, b)
		b.owner = f.thread.worker
	}
	return b.view(e, sizes)
}

// bytesPerStep is how many new bytes cost as much as an op.
const bytesPerStep = 64

func (b *buffer) view(e *encoding, sizes []int64) *MemRef {
	m := &MemRef{Sizes: sizes, Strides: strided.RowMajor(sizes), buffer: b, encoding: e}
	m.limit = int64(len(b.data)) / e.size
	return m
}

// Free frees the allocation that m views, which must be on the heap.
func (f *Frame) Free(m *MemRef) {
	b := m.buffer
	switch {
	case b.freedBy != nil:
		f.fail(Undefined, b.explain(f.Op().Errorf("frees memory that is already freed")))
	case b.lifetime != Heap:
		f.fail(Undefined, b.explain(f.Op().Errorf("frees memory that is not on the heap")))
	}
	if w := f.thread.watcher; w != nil {
		w.watchFree(b)
	}
	b.free(f.Op())
}

// unwind frees all but the first n allocations on the stack, because a scope has ended.
func (t *thread) unwind(n int, scope *ir.Op) {
	for _, b := range t.stack[n:] {
		b.free(scope)
	}
	t.stack = t.stack[:n]
}

// explain adds notes on where the buffer was allocated and freed.
func (b *buffer) explain(diagnostic *ir.Error) *ir.Error {
	switch {
	case b.freedBy != nil && b.lifetime == Stack:
		diagnostic = diagnostic.Notef(b.freedBy.Loc(), "it was freed at the end of this '%s'", b.freedBy.Name())
	case b.freedBy != nil:
		diagnostic = diagnostic.Notef(b.freedBy.Loc(), "it was freed here")
	}
	if b.allocatedBy != nil {
		diagnostic = diagnostic.Notef(b.allocatedBy.Loc(), "it was allocated here")
	}
	return diagnostic
}

// MemRef returns the memref in a slot, which must not be poison.
func (f *Frame) MemRef(s Slot) *MemRef {
	m, ok := f.slots[s].object.(*MemRef)
	if !ok {
		f.Require(f.slots[s], "uses a memref")
	}
	return m
}

// Elem returns the type of the elements.
func (m *MemRef) Elem() ir.Type { return m.encoding.typ }

// ElemSize returns how many bytes an element takes.
func (m *MemRef) ElemSize() int64 { return m.encoding.size }

// View returns another view from the same base. It keeps the slices. Only an access checks that it is in bounds.
func (m *MemRef) View(offset int64, sizes, strides []int64) *MemRef {
	view := *m
	view.Offset, view.Sizes, view.Strides = offset, sizes, strides
	return &view
}

// Span returns the least position of an element, and the one after the greatest. Both are 0 if m is empty.
func (m *MemRef) Span() (first, end int64) {
	if slices.Contains(m.Sizes, 0) {
		return 0, 0
	}
	// No allocation is this long, and no sum of two such numbers overflows.
	const far = 1 << 61
	first = min(max(m.Offset, -far), far)
	end = first + 1
	for d, stride := range m.Strides {
		length := min(strided.Times(m.Sizes[d]-1, max(stride, -stride)), far)
		if stride < 0 {
			first = max(first-length, -far)
		} else {
			end = min(end+length, far)
		}
	}
	return first, end
}

// isContiguous reports whether the elements follow each other in row-major order.
func (m *MemRef) isContiguous() bool {
	for d, stride := range strided.RowMajor(m.Sizes) {
		if m.Sizes[d] > 1 && m.Strides[d] != stride {
			return false
		}
	}
	return true
}

// Reinterpret returns a row-major view with another type of element, whose base is some bytes after m's.
func (f *Frame) Reinterpret(m *MemRef, shift int64, elem ir.Type, sizes []int64) *MemRef {
	view := m.buffer.view(f.machine.encodingOf(elem), sizes)
	view.base, view.limit = m.base+shift, 0
	if size := int64(len(m.buffer.data)); view.base >= 0 && view.base <= size {
		view.limit = (size - view.base) / view.encoding.size
	}
	return view
}

// Freeze makes any later store to m's allocation undefined.
func (m *MemRef) Freeze() { m.buffer.isConstant = true }

// Aliases reports whether two memrefs view the same allocation.
func (m *MemRef) Aliases(other *MemRef) bool { return m.buffer == other.buffer }

// pageSize is the alignment of every allocation's address.
const pageSize = 1 << 16

// Address returns the address of m's base. Addresses are made up, and are the same in each run.
func (f *Frame) Address(m *MemRef) uint64 {
	if b := m.buffer; b.address == 0 {
		b.address = (f.machine.lastAddress/pageSize + 1) * pageSize
		f.machine.lastAddress = b.address + uint64(len(b.data))
	}
	return m.buffer.address + uint64(m.base)
}

// String describes the view, and not what it holds.
func (m *MemRef) String() string {
	text := "a memref of sizes " + english.List(m.Sizes)
	if m.Offset != 0 || !slices.Equal(m.Strides, strided.RowMajor(m.Sizes)) {
		text += fmt.Sprintf(" with strides %s and offset %d", english.List(m.Strides), m.Offset)
	}
	return text
}
