package interp

import "github.com/odsgen/odsgen/ir"

// Loads and stores are most of what a loop does. So their steps handle the usual case in one function: a number of up
// to 64 bits, in bounds, in memory that no other thread watches. They leave all else, and each error, to the methods of
// Frame.

// Load returns the step that sets result to the element of a memref whose indices are in these slots.
func (c *Compiler) Load(result, memref *ir.Value, indices []Slot) Step {
	to, source := c.Slot(result), c.Slot(memref)
	return func(f *Frame) {
		if m, at := f.word(source, indices); m != nil {
			b, e := m.buffer, m.encoding
			if b.states == nil || readWord(b.states[at:], e.size) == e.whole {
				f.slots[to] = Value{bits: readWord(b.data[at:], e.size) & e.mask}
				return
			}
		}
		m := f.MemRef(source)
		f.slots[to] = f.Load(m, f.Locate(m, indices))
	}
}

// Store returns the step that sets the element of a memref whose indices are in these slots.
func (c *Compiler) Store(value, memref *ir.Value, indices []Slot) Step {
	from, target := c.Slot(value), c.Slot(memref)
	return func(f *Frame) {
		v := &f.slots[from]
		if m, at := f.word(target, indices); m != nil && v.object == nil && !m.buffer.isConstant {
			m.buffer.writeWord(at, m.encoding.size, v.bits)
			return
		}
		m := f.MemRef(target)
		f.Store(m, f.Locate(m, indices), *v)
	}
}

// word returns a memref and the byte at which an element starts. The memref is nil unless this is the usual case.
func (f *Frame) word(memref Slot, indices []Slot) (*MemRef, int64) {
	slots := f.slots
	m, ok := slots[memref].object.(*MemRef)
	if !ok {
		return nil, 0
	}
	position := m.Offset
	sizes, strides := m.Sizes[:len(indices)], m.Strides[:len(indices)]
	for d, s := range indices {
		i := &slots[s]
		if i.object != nil || i.bits >= uint64(sizes[d]) {
			return nil, 0
		}
		position += int64(i.bits) * strides[d]
	}
	isInside := uint64(position) < uint64(m.limit) && m.buffer.freedBy == nil
	if !isInside || m.encoding.form != asWord || f.thread.watcher != nil {
		return nil, 0
	}
	return m, m.base + position*m.encoding.size
}
