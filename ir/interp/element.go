package interp

import (
	"unsafe"

	"github.com/odsgen/odsgen/ir"
)

// Loads and stores are most of what a loop does. So their steps handle the usual case without a call: a number of 32 or
// 64 bits, in bounds, in memory that no other thread watches. They leave all else, and each error, to the methods of
// Frame.

// word is the bits of such a number.
type word interface{ uint32 | uint64 }

// Load returns the step that sets result to the element of a memref whose indices are in these slots.
func (c *Compiler) Load(result, memref *ir.Value, indices []Slot) Step {
	to, source := c.Slot(result), c.Slot(memref)
	load := func(f *Frame) {
		m := f.MemRef(source)
		f.slots[to] = f.Load(m, f.Locate(m, indices))
	}
	switch ir.BitWidth(result.Type()) {
	case 32:
		return loadWord[uint32](to, source, indices, load)
	case 64:
		return loadWord[uint64](to, source, indices, load)
	}
	return load
}

// Store returns the step that sets the element of a memref whose indices are in these slots.
func (c *Compiler) Store(value, memref *ir.Value, indices []Slot) Step {
	from, target := c.Slot(value), c.Slot(memref)
	store := func(f *Frame) {
		m := f.MemRef(target)
		f.Store(m, f.Locate(m, indices), f.slots[from])
	}
	switch ir.BitWidth(value.Type()) {
	case 32:
		return storeWord[uint32](from, target, indices, store)
	case 64:
		return storeWord[uint64](from, target, indices, store)
	}
	return store
}

// If this were inlined, its closure would call what it could otherwise inline.
//
//go:noinline
func loadWord[T word](to, source Slot, indices []Slot, otherwise Step) Step {
	return func(f *Frame) {
		slots, size := f.slots, int64(unsafe.Sizeof(T(0)))
		if m, ok := slots[source].object.(*MemRef); ok && f.thread.watcher == nil {
			position := m.positionIn(slots, indices)
			b, at := m.buffer, m.base+position*size
			if m.hasWord(position, size) && (b.states == nil || *wordAt[T](b.states, at) == definedWord[T]()) {
				slots[to] = Value{bits: uint64(*wordAt[T](b.data, at))}
				return
			}
		}
		otherwise(f)
	}
}

//go:noinline
func storeWord[T word](from, target Slot, indices []Slot, otherwise Step) Step {
	return func(f *Frame) {
		slots, size := f.slots, int64(unsafe.Sizeof(T(0)))
		if m, ok := slots[target].object.(*MemRef); ok && f.thread.watcher == nil && slots[from].object == nil {
			position := m.positionIn(slots, indices)
			b, at := m.buffer, m.base+position*size
			if m.hasWord(position, size) && !b.isConstant {
				*wordAt[T](b.data, at) = T(slots[from].bits)
				if b.states != nil {
					*wordAt[T](b.states, at) = definedWord[T]()
				}
				return
			}
		}
		otherwise(f)
	}
}

// positionIn returns the position of the element whose indices are in these slots, or -1 if there is none.
func (m *MemRef) positionIn(slots []Value, indices []Slot) int64 {
	position := m.Offset
	for d, s := range indices {
		i := &slots[s]
		if i.object != nil || i.bits >= uint64(m.Sizes[d]) {
			return -1
		}
		position += int64(i.bits) * m.Strides[d]
	}
	return position
}

// hasWord reports whether m's allocation has an aligned element of this size at a position.
func (m *MemRef) hasWord(position, size int64) bool {
	isInside := uint64(position) < uint64(m.limit) && m.buffer.freedBy == nil
	return isInside && m.encoding.size == size && m.base&(size-1) == 0
}

func wordAt[T word](bytes []byte, at int64) *T { return (*T)(unsafe.Pointer(&bytes[at])) }

// definedWord returns the states of a word whose bytes are all defined.
func definedWord[T word]() T { return ^T(0) / 0xff * T(defined) }
