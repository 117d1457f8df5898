package interp

import (
	"reflect"
	"slices"
	"unsafe"
)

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
