package interp

import (
	"cmp"
	"slices"
	"unsafe"
)

// joinOverlapping makes one allocation of Go's slices that overlap, so that they are seen to alias: by a copy, by the
// check for races, and where poison is stored. Each view still reaches only its own slice.
func joinOverlapping(slicesOfGo []*MemRef) {
	start := func(b *buffer) int64 { return int64(uintptr(unsafe.Pointer(unsafe.SliceData(b.data)))) }
	slicesOfGo = slices.DeleteFunc(slicesOfGo, func(m *MemRef) bool { return len(m.buffer.data) == 0 })
	slices.SortFunc(slicesOfGo, func(a, b *MemRef) int { return cmp.Compare(start(a.buffer), start(b.buffer)) })
	var joined *buffer
	for _, m := range slicesOfGo {
		if joined == nil || start(m.buffer) >= start(joined)+int64(len(joined.data)) {
			joined = m.buffer
			continue
		}
		m.base = start(m.buffer) - start(joined)
		size := max(int64(len(joined.data)), m.base+int64(len(m.buffer.data)))
		joined.data = unsafe.Slice(unsafe.SliceData(joined.data), size)
		m.buffer = joined
	}
}
