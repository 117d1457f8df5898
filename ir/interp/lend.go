package interp

import (
	"bytes"
	"reflect"
	"slices"
	"unsafe"
)

// Memory is lent to code outside the interpreter in two ways. A device gets the bytes of the allocation, and follows
// the memref's strides itself. A Go function gets a slice of the elements, which is a copy unless they are contiguous.
// Neither knows of poison, so what was lent counts as written afterwards.

// Lend returns the bytes of m's allocation from m's base on, for code outside the interpreter. The elements must be
// numbers, or vectors or complex numbers of those. A scalar takes the least power of two of bytes that holds it, and
// its lanes or parts follow each other. What is poison holds any bits.
//
// If that code may write, call giveBack afterwards. It counts m's elements as written, and any other byte that changed.
func (f *Frame) Lend(m *MemRef, mayWrite bool) (memory []byte, giveBack func()) {
	b, size := m.buffer, m.encoding.size
	if first, end := m.Span(); b.freedBy != nil || first < 0 {
		f.failToReach(m, first)
	} else if end > m.limit {
		f.failToReach(m, end-1)
	}
	if m.limit > 0 {
		memory = b.data[m.base:][:m.limit*size]
	}
	f.Spend(int64(len(memory)) / bytesPerStep)
	if !mayWrite || b.states == nil && !b.isConstant {
		return memory, func() {}
	}
	f.Reserve(int64(len(memory)), 1)
	before := bytes.Clone(memory)
	return memory, func() {
		if b.isConstant && !bytes.Equal(before, memory) {
			copy(memory, before)
			f.failToReach(m, 0)
		}
		for i := range memory {
			if memory[i] != before[i] {
				f.mark(b, m.base+int64(i)/size*size, size, defined)
			}
		}
		for position := range f.Positions(m) {
			f.mark(b, m.base+position*size, size, defined)
		}
	}
}

// loan is a memref that a Go function has been given as a slice.
type loan struct {
	memref *MemRef
	// If the slice could not share the memref's memory, copy is its bytes, and lent is what they were.
	copy, lent []byte
}

// lend sets a slice or an [Array] to m's elements, whether they have been written or not.
func (f *Frame) lend(loans []loan, x reflect.Value, m *MemRef) ([]loan, error) {
	if f.share(x, m) {
		return append(loans, loan{memref: m}), nil
	}
	if !sharesBytes(sliceIn(x.Type()).Elem(), m.encoding) {
		return nil, wrongTypeFor(x, memoryGoType(m.encoding))
	}
	n, size := f.count(m.Sizes), m.encoding.size
	f.Reserve(n, 2*size)
	data := setSizes(x, m.Sizes)
	data.Set(reflect.MakeSlice(data.Type(), int(n), int(n)))
	bytes := unsafe.Slice((*byte)(data.UnsafePointer()), n*size)[:0]
	for position := range f.Positions(m) {
		f.Load(m, position)
		bytes = append(bytes, m.buffer.data[m.base+position*size:][:size]...)
	}
	return append(loans, loan{memref: m, copy: bytes, lent: slices.Clone(bytes)}), nil
}

// takeBack counts what was lent as written, and stores the elements of a copy that have changed.
func (f *Frame) takeBack(l loan) {
	m, size := l.memref, l.memref.encoding.size
	if m.buffer.freedBy != nil {
		return
	}
	if l.copy == nil {
		first, end := m.Span()
		f.Spend((end - first) * size / bytesPerStep)
		f.mark(m.buffer, m.base+first*size, (end-first)*size, defined)
		return
	}
	changed, from := &buffer{data: l.copy}, int64(0)
	for position := range f.Positions(m) {
		if !slices.Equal(l.copy[from:][:size], l.lent[from:][:size]) {
			f.Store(m, position, f.read(changed, from, m.encoding))
		}
		f.mark(m.buffer, m.base+position*size, size, defined)
		from += size
	}
}
