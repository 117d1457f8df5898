package storage

import (
	"slices"

	"github.com/odsgen/odsgen/ir/interp"
)

// Copy copies each element. It reads all of the source first if the target may overlap it.
func Copy(f *interp.Frame, from, to *interp.MemRef) {
	if !slices.Equal(from.Sizes, to.Sizes) {
		f.Fail(interp.Undefined, "copies between memrefs of different sizes")
	}
	if from.Aliases(to) {
		between := f.Allocate(from.Elem(), from.Sizes, interp.Heap)
		copyApart(f, from, between)
		from = between
	}
	copyApart(f, from, to)
}

func copyApart(f *interp.Frame, from, to *interp.MemRef) {
	if len(from.Sizes) == 0 {
		f.Store(to, to.Offset, f.Load(from, from.Offset))
		return
	}
	if slices.Contains(from.Sizes, 0) {
		return
	}
	fromRow, toRow := from.View(0, from.Sizes[1:], from.Strides[1:]), to.View(0, to.Sizes[1:], to.Strides[1:])
	for i := range from.Sizes[0] {
		f.Spend(1)
		fromRow.Offset, toRow.Offset = from.Offset+i*from.Strides[0], to.Offset+i*to.Strides[0]
		copyApart(f, fromRow, toRow)
	}
}
