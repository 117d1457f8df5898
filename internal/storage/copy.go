package storage

import (
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir/interp"
)

// Copy copies each element. As with C's memcpy, none may be overwritten by another.
func Copy(f *interp.Frame, from, to *interp.MemRef) {
	if !slices.Equal(from.Sizes, to.Sizes) {
		f.Fail(interp.Undefined, "copies between memrefs of different sizes")
	}
	if from.Aliases(to) {
		requireApart(f, from, to)
	}
	copyApart(f, from, to)
}

// requireApart fails if a place is read for one element and written for another.
func requireApart(f *interp.Frame, from, to *interp.MemRef) {
	count := strided.Count(from.Sizes)
	f.Reserve(count, placeSize)
	placesOf := func(m *interp.MemRef) []uint64 {
		base, places := f.Address(m), make([]uint64, 0, count)
		for position := range f.Positions(m) {
			f.Load(m, position)
			places = append(places, base+uint64(position*m.ElemSize()))
		}
		return places
	}
	sources, targets := placesOf(from), placesOf(to)
	sorted := slices.Clone(sources)
	slices.Sort(sorted)
	for i, place := range targets {
		if _, isRead := slices.BinarySearch(sorted, place); isRead && place != sources[i] {
			f.Fail(interp.Undefined, "copies between memrefs that overlap")
		}
	}
}

// placeSize is how many bytes requireApart needs for an element.
const placeSize = 24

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
