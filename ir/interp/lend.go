package interp

import "bytes"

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
