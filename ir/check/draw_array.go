package check

import (
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// castsOf returns the types that v's users give, and that v may have too.
func castsOf(v *ir.Value) (casts []ir.ShapedType) {
	if _, isShaped := v.Type().(ir.ShapedType); !isShaped {
		return nil
	}
	for use := range v.Uses() {
		for _, result := range use.Op().ResultTypes() {
			if t, ok := result.(ir.ShapedType); ok && t.HasRank() && ir.CompatibleShapes(t, v.Type()) {
				casts = addNew(casts, t)
			}
		}
	}
	return casts
}

// hintFor returns a type that may say more of a value's sizes than its own does, or nil.
func (d *drawer) hintFor(own ir.ShapedType, casts []ir.ShapedType) ir.ShapedType {
	var others []ir.ShapedType
	for _, t := range d.survey.shapes {
		if ir.CompatibleShapes(t, own) {
			others = append(others, t)
		}
	}
	from := pick(d.geometry, [][]ir.ShapedType{nil, casts, casts, others})
	if len(from) == 0 {
		return nil
	}
	return pick(d.geometry, from)
}

// maxDrawn is how many elements the dynamic sizes of an array may bring it to.
const maxDrawn = 1 << 14

func (d *drawer) sizesFor(t, hint ir.ShapedType) []int64 {
	var sizes []int64
	switch {
	case t.HasRank():
		sizes = interp.SizesOf(t)
	case hint != nil:
		sizes = slices.Repeat([]int64{ir.Dynamic}, len(hint.Shape()))
	default:
		sizes = slices.Repeat([]int64{ir.Dynamic}, d.geometry.IntN(4))
	}
	var free []int
	for i, size := range sizes {
		switch {
		case size != ir.Dynamic:
		case hint != nil && hint.Shape()[i] != ir.Dynamic:
			sizes[i] = hint.Shape()[i]
		case d.isUneven:
			sizes[i], free = pick(d.geometry, d.sizes)*int64(min(d.geometry.IntN(16), 1)), append(free, i)
		default:
			sizes[i], free = d.size, append(free, i)
		}
	}
	for range 10 {
		if countOf(sizes) > maxDrawn {
			for _, i := range free {
				sizes[i] = (sizes[i] + 1) / 2
			}
		}
	}
	return sizes
}

// countOf returns how many elements there are in an array of these sizes, or at least too many.
func countOf(sizes []int64) int64 { return min(strided.Count(sizes), 1<<30) }

// layOut gives a view the strides and the offset that t asks for. Those that it leaves open keep the elements apart.
func (d *drawer) layOut(view *interp.MemRef, t, hint ir.ShapedType) {
	strides, offset := layoutOf(t, view.Sizes)
	if other, ok := hint.(*ir.MemRefType); ok {
		hinted, hintedOffset := layoutOf(other, view.Sizes)
		for i, stride := range strides {
			if stride == ir.Dynamic {
				strides[i] = hinted[i]
			}
		}
		if offset == ir.Dynamic {
			offset = hintedOffset
		}
	}
	spare := func() int64 {
		if d.isLoose {
			return d.geometry.Int64N(3)
		}
		return 0
	}
	extent := int64(1)
	for i, stride := range slices.Backward(strides) {
		if stride == ir.Dynamic {
			strides[i] = extent + spare()
		}
		extent = max(extent, countOf([]int64{max(strides[i], -strides[i]), view.Sizes[i]}))
	}
	view.Strides, view.Offset = strides, offset
	if offset == ir.Dynamic {
		view.Offset = 0
		first, _ := view.Span()
		view.Offset = spare() - first
	}
}

// layoutOf returns the strides and the offset that a type has for some sizes. Any of them may be dynamic.
func layoutOf(t ir.Type, sizes []int64) (strides []int64, offset int64) {
	if memref, ok := t.(*ir.MemRefType); ok && memref.Layout() != nil {
		if strides, offset, isStrided := memref.Strides(); isStrided {
			return slices.Clone(strides), offset
		}
	}
	strides = make([]int64, len(sizes))
	for i := range sizes {
		strides[i] = countOf(sizes[i+1:])
	}
	return strides, 0
}
