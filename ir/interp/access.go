package interp

import (
	"iter"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
)

// Locate returns the position in m of the element whose indices are in these slots. Each must be in bounds.
func (f *Frame) Locate(m *MemRef, indices []Slot) int64 {
	if position := m.positionIn(f.slots, indices); position >= 0 {
		return position
	}
	return f.Position(m, f.Indices(indices))
}

// Position is [Frame.Locate] for indices that are known.
func (f *Frame) Position(m *MemRef, indices []int64) int64 {
	position := m.Offset
	for d, i := range indices {
		if i < 0 || i >= m.Sizes[d] {
			f.Fail(Undefined, "is out of bounds: its indices are %s, and the sizes are %s",
				english.List(indices), english.List(m.Sizes))
		}
		position += i * m.Strides[d]
	}
	return position
}

// Positions yields the position of each element of m, in row-major order. Each counts as a step.
func (f *Frame) Positions(m *MemRef) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		f.requireSizes(m.Sizes)
		for _, position := range (strided.Box{Start: m.Offset, Sizes: m.Sizes, Strides: m.Strides}).Positions() {
			f.Spend(1)
			if !yield(position) {
				return
			}
		}
	}
}

// Load returns the element at a position, which must lie in m's allocation. Memory that was never written is poison.
func (f *Frame) Load(m *MemRef, position int64) Value {
	b := m.buffer
	if uint64(position) >= uint64(m.limit) || b.freedBy != nil {
		f.failToReach(m, position)
	}
	at := m.base + position*m.encoding.size
	if w := f.thread.watcher; w != nil {
		w.watchLoad(b, at, m.encoding.size)
	}
	return f.read(b, at, m.encoding)
}

// Store sets the element at a position, which must lie in m's allocation.
func (f *Frame) Store(m *MemRef, position int64, v Value) {
	b := m.buffer
	if uint64(position) >= uint64(m.limit) || b.freedBy != nil || b.isConstant {
		f.failToReach(m, position)
	}
	at := m.base + position*m.encoding.size
	if w := f.thread.watcher; w != nil {
		w.watchStore(b, at, m.encoding, v)
		return
	}
	f.write(b, at, m.encoding, v)
}

func (f *Frame) failToReach(m *MemRef, position int64) {
	diagnostic := f.Op().Errorf("writes to a constant")
	switch {
	case m.buffer.freedBy != nil:
		diagnostic = f.Op().Errorf("uses memory after it was freed")
	case position < 0 || position >= m.limit:
		diagnostic = f.Op().Errorf("is out of bounds: it reaches element %d of an allocation that has %d",
			position, m.limit)
	}
	f.fail(Undefined, m.buffer.explain(diagnostic))
}
