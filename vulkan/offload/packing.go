package offload

import (
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir/interp"
)

// packing compares how the interpreter and a kernel lay out an array. They differ for an i4, for a vector of three,
// and for an index of 32 bits. All sizes count bits.
type packing struct {
	scalars                   int // In one element.
	hostScalar                int
	deviceScalar, deviceWhole int
}

func packingOf(m *interp.MemRef, a reflection.Argument) packing {
	p := packing{scalars: max(int(a.Elem.Count), 1), deviceWhole: a.MemRef.ElemBits}
	p.hostScalar, p.deviceScalar = 8*int(m.ElemSize())/p.scalars, p.deviceWhole/p.scalars
	if p.deviceWhole%p.scalars != 0 { // Three lanes take the room of four.
		p.deviceScalar = p.deviceWhole / 4
	}
	return p
}

func (p packing) differs() bool { return p.hostScalar*p.scalars != p.deviceWhole }

// each calls move with the first bit of each scalar, in memory of some bytes and in its packed copy.
func (p packing) each(bytes int, move func(host, device int)) {
	for i := range 8 * bytes / p.hostScalar {
		move(i*p.hostScalar, i/p.scalars*p.deviceWhole+i%p.scalars*p.deviceScalar)
	}
}

func (p packing) pack(memory []byte) []byte {
	elements := 8 * len(memory) / p.hostScalar / p.scalars
	packed := make([]byte, (elements*p.deviceWhole+7)/8)
	p.each(len(memory), func(host, device int) { moveBits(packed, device, p.deviceScalar, memory, host, p.hostScalar) })
	return packed
}

func (p packing) unpack(memory, packed []byte) {
	p.each(len(memory), func(host, device int) { moveBits(memory, host, p.hostScalar, packed, device, p.deviceScalar) })
}

// moveBits copies an integer to a place of another width. It extends the sign, which the interpreter ignores above a
// type's own width.
func moveBits(to []byte, toAt, toWidth int, from []byte, fromAt, fromWidth int) {
	for i := range toWidth {
		source, target := fromAt+min(i, fromWidth-1), toAt+i
		to[target/8] &^= 1 << (target % 8)
		to[target/8] |= from[source/8] >> (source % 8) & 1 << (target % 8)
	}
}
