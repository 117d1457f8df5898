package interp

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// buffer is one allocation. It holds bytes, as a Go slice of its elements would, so that it can be such a slice, and so
// that views may give it several element types.
type buffer struct {
	data []byte
	// states has the state of each byte. It is nil if all are defined.
	states []byte
	// boxed holds the elements that are not numbers, by the position of their first byte.
	boxed      map[int64]Value
	lifetime   Lifetime
	isConstant bool
	address    uint64
	// allocatedBy is nil for a Go slice, and freedBy is nil until the buffer is freed.
	allocatedBy, freedBy *ir.Op
	// shadow is nil unless a team's thread has reached the buffer. The thread on whose stack it lies is not watched.
	shadow *shadow
	owner  *worker
}

// The states of a byte. New memory needs no filling.
const (
	unwritten byte = iota
	defined
	poisoned
)

// allDefined is the states of eight bytes that are defined.
const allDefined = 0x0101010101010101

// boxSize is about how much memory a boxed element takes.
const boxSize = 64

func (b *buffer) size() int64 {
	size := int64(len(b.states)+len(b.boxed)*boxSize) + boxSize + b.shadow.size()
	if b.allocatedBy != nil {
		size += int64(len(b.data))
	}
	return size
}

func (b *buffer) free(by *ir.Op) { b.data, b.states, b.boxed, b.freedBy = nil, nil, nil, by }

// encoding is how the values of a type lie in memory.
type encoding struct {
	typ  ir.Type
	form form
	size int64
	// mask has the bits of a word, and whole is the states of its bytes when all are defined.
	mask, whole uint64
	// part is the encoding of a complex number's parts, or of a vector's lanes, which has these sizes.
	part  *encoding
	lanes []int64
}

type form uint8

const (
	asWord form = iota
	asWide
	asParts
	asLanes
	asBox
)

// encodingOf gives a number the least power of two of bytes that holds it. Lanes and parts follow each other.
func (m *Machine) encodingOf(t ir.Type) *encoding {
	if known, ok := m.encodings[t]; ok {
		return known
	}
	e := &encoding{typ: t, form: asBox, size: 8}
	switch t := t.(type) {
	case *ir.IntegerType, *ir.IndexType, *ir.FloatType:
		width := ir.BitWidth(t)
		e.form, e.size = asWide, 1<<bits.Len(uint(max(width, 1)-1)/8)
		if width <= wordWidth {
			e.form, e.mask, e.whole = asWord, lowBits(width), allDefined&lowBits(int(e.size)*8)
		}
	case *ir.ComplexType:
		e.form, e.part = asParts, m.encodingOf(t.Elem())
		e.size = 2 * e.part.size
	case *ir.VectorType:
		e.form, e.part, e.lanes = asLanes, m.encodingOf(t.Elem()), SizesOf(t)
		e.size = e.part.size
		for _, n := range e.lanes {
			e.size = strided.Times(e.size, n)
		}
	}
	m.encodings[t] = e
	return e
}

func readWord(from []byte, size int64) uint64 {
	switch size {
	case 4:
		return uint64(binary.NativeEndian.Uint32(from))
	case 8:
		return binary.NativeEndian.Uint64(from)
	case 2:
		return uint64(binary.NativeEndian.Uint16(from))
	}
	return uint64(from[0])
}

func writeWord(to []byte, size int64, word uint64) {
	switch size {
	case 4:
		binary.NativeEndian.PutUint32(to, uint32(word))
	case 8:
		binary.NativeEndian.PutUint64(to, word)
	case 2:
		binary.NativeEndian.PutUint16(to, uint16(word))
	default:
		to[0] = byte(word)
	}
}

// read returns the element that starts at a byte.
func (f *Frame) read(b *buffer, at int64, e *encoding) Value {
	if e.form == asWord && (b.states == nil || readWord(b.states[at:], e.size) == e.whole) {
		return Value{bits: readWord(b.data[at:], e.size) & e.mask}
	}
	return f.readSlowly(b, at, e)
}

func (f *Frame) readSlowly(b *buffer, at int64, e *encoding) Value {
	switch e.form {
	case asParts:
		return Complex(f.read(b, at, e.part), f.read(b, at+e.part.size, e.part))
	case asLanes:
		vector := f.NewShaped(e.lanes)
		for i := range vector.elements {
			vector.elements[i] = f.read(b, at+int64(i)*e.part.size, e.part)
		}
		return Object(vector)
	}
	if b.states != nil {
		switch states := b.states[at:][:e.size]; {
		case slices.Contains(states, unwritten):
			return Poison(f.Op(), "reads memory that was never written")
		case slices.Contains(states, poisoned):
			return Poison(f.Op(), "reads poison that was stored")
		}
	}
	if e.form == asBox {
		v, ok := b.boxed[at]
		if !ok {
			return Poison(f.Op(), "reads a number's bytes as another type")
		}
		return v
	}
	bytes := slices.Clone(b.data[at:][:e.size])
	slices.Reverse(bytes)
	f.Spend(e.size / 8)
	return f.number(e.typ, BigInt(e.typ, new(big.Int).SetBytes(bytes)))
}

// write stores the element that starts at a byte.
func (f *Frame) write(b *buffer, at int64, e *encoding, v Value) {
	if e.form != asWord || v.object != nil {
		f.writeSlowly(b, at, e, v)
		return
	}
	writeWord(b.data[at:], e.size, v.bits)
	if b.states != nil {
		writeWord(b.states[at:], e.size, allDefined)
	}
}

func (f *Frame) writeSlowly(b *buffer, at int64, e *encoding, v Value) {
	f.Spend(e.size / 8)
	switch {
	case v.IsPoison():
		f.mark(b, at, e.size, poisoned)
	case e.form == asParts:
		re, im := v.Parts()
		f.write(b, at, e.part, re)
		f.write(b, at+e.part.size, e.part, im)
	case e.form == asLanes:
		for i, lane := range v.object.(*Shaped).Elements() {
			f.write(b, at+int64(i)*e.part.size, e.part, lane)
		}
	case e.form == asWide:
		slices.Reverse(v.BigBits().FillBytes(b.data[at:][:e.size]))
		f.mark(b, at, e.size, defined)
	default:
		f.Reserve(1, boxSize)
		if b.boxed == nil {
			b.boxed = map[int64]Value{}
		}
		b.boxed[at] = v
		f.mark(b, at, e.size, defined)
	}
}

// mark gives a state to some bytes.
func (f *Frame) mark(b *buffer, at, size int64, state byte) {
	if b.states == nil {
		if state == defined {
			return
		}
		f.Reserve(int64(len(b.data)), 1)
		b.states = slices.Repeat([]byte{defined}, len(b.data))
	}
	for i := range size {
		b.states[at+i] = state
	}
}
