package semantics

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// access is any op that moves a vector to or from a memref or a tensor. Each such op has a block of elements, which
// starts at some indices of its base. It visits the block in row-major order, leaves out what a mask turns off or an
// edge clips, and finds the place of the rest. An element of the block is one lane, unless the base holds vectors.
type access struct {
	op    *ir.Op
	base  interp.Slot
	start []interp.Slot
	// moved is the vector that is read or written, and unit is the shape of an element of the base if that is a vector.
	moved                  *operand
	unit                   []int64
	isTensor, holdsVectors bool

	sizes []int64
	// along is the dimension of the base that each of the block's runs along, or nowhere.
	along []int
	// isClipped says along which of the block's dimensions an element that is outside the base is left out. It may be nil.
	isClipped []bool
	// masks must all be on. maskStrides is how far each dimension of the block moves in them.
	masks       []*operand
	maskStrides []int64
	// offsets, if there are any, are added to the last index.
	offsets *operand
	// isPacked is whether an element that is off takes no room in its row.
	isPacked bool

	reach     reach
	alignment int64
	// isSpeculated is whether the op gives poison where it would be undefined.
	isSpeculated bool
}

const nowhere = -1

// reach says how far beyond the end of a dimension an access may go, if it starts in bounds.
type reach uint8

const (
	withinBounds reach = iota
	// intoNextRows allows the other elements of the base, where its rows follow each other in memory.
	intoNextRows
	// withinAllocation also allows the rest of the allocation, which reads as poison.
	withinAllocation
)

// Besides a position, the place of an element may be one of these.
const (
	clipped = -1 - iota
	maskedOff
	beyondView
)

// visit is one run of an access.
type visit struct {
	*access
	frame *interp.Frame
	// view is the memref, or else describes the tensor's elements.
	view *interp.MemRef
	// poison is set when an op that is speculated has gone wrong.
	poison *interp.Value
}

func (a *access) begin(f *interp.Frame) *visit {
	v := &visit{access: a, frame: f}
	if !a.isTensor {
		v.view = f.MemRef(a.base)
	} else if v.require(f.Get(a.base), "uses a tensor") {
		sizes := f.Shaped(a.base).Sizes()
		v.view = &interp.MemRef{Sizes: sizes, Strides: strided.RowMajor(sizes)}
	}
	return v
}

// require reports whether x is defined. If it is not, the op is undefined, or gives poison.
func (v *visit) require(x interp.Value, use string) bool {
	if !x.IsPoison() {
		return true
	}
	if !v.isSpeculated {
		v.frame.Require(x, use)
	}
	poison := x
	v.poison = &poison
	return false
}

// places returns the position of each element of the block, or why it has none. It returns nil if the op gives poison.
func (v *visit) places() []int64 {
	if v.poison != nil {
		return nil
	}
	places := v.applyMasks()
	if v.poison != nil || !slices.Contains(places, 0) {
		return places // With every lane off, the indices do not matter.
	}
	for _, s := range v.start {
		if !v.require(v.frame.Get(s), "depends on an index") {
			return nil
		}
	}
	start, offsets := v.frame.Indices(v.start), lanesOrNil(v.frame, v.offsets)
	v.checkAlignment(start)
	index, at, last := make([]int64, len(v.sizes)), make([]int64, len(start)), len(start)-1
	var skipped int64 // How many elements of a packed row have been off.
	for n := range places {
		if v.isPacked && index[len(index)-1] == 0 {
			skipped = 0
		}
		copy(at, start)
		switch {
		case places[n] == maskedOff:
			skipped++
		case !v.move(at, index):
			places[n] = clipped
		default:
			if v.isPacked {
				at[last] -= skipped
			} else if offsets != nil {
				v.require(offsets[n], "depends on an index")
				at[last] += offsets[n].Int(v.offsets.elem())
			}
			places[n] = v.locate(start, at)
		}
		if v.poison != nil {
			return nil
		}
		strided.Advance(index, v.sizes)
	}
	return places
}

// applyMasks returns maskedOff for each element of the block that is off, and 0 for the others.
func (v *visit) applyMasks() []int64 {
	n := strided.Count(v.sizes)
	v.frame.Reserve(n, 8)
	v.frame.Spend(n)
	places := make([]int64, n)
	for _, mask := range v.masks {
		lanes := mask.lanes(v.frame)
		for n, lane := range (strided.Box{Sizes: v.sizes, Strides: v.maskStrides}).Positions() {
			if places[n] == maskedOff {
				continue
			}
			if !v.require(lanes[lane], "has a lane in its mask") {
				return nil
			}
			if lanes[lane].Bits() == 0 {
				places[n] = maskedOff
			}
		}
	}
	return places
}

// move adds an index of the block to the indices of the base. It returns false if the element is clipped.
func (v *visit) move(at, index []int64) bool {
	for d, dim := range v.along {
		if dim == nowhere {
			continue
		}
		at[dim] += index[d]
		if v.isClipped != nil && v.isClipped[d] && uint64(at[dim]) >= uint64(v.view.Sizes[dim]) {
			return false
		}
	}
	return true
}

// locate returns the place of the element at some indices.
func (v *visit) locate(start, at []int64) int64 {
	position := v.view.Offset + strided.Dot(at, v.view.Strides)
	if !strided.Holds(v.view.Sizes, at) {
		mayGoOn := v.reach != withinBounds && strided.Holds(v.view.Sizes, start)
		switch {
		case mayGoOn && strided.RunsOn(v.view.Sizes, v.view.Strides, at):
		case mayGoOn && v.reach == withinAllocation:
			v.frame.Load(v.view, position)
			return beyondView
		case v.isSpeculated:
			poison := interp.Poison(v.op, fmt.Sprintf("is out of bounds: it reaches the indices %s, and the sizes are %s",
				english.List(at), english.List(v.view.Sizes)))
			v.poison = &poison
		default:
			v.frame.Position(v.view, at)
		}
	}
	if position < 0 && v.poison == nil {
		v.frame.Load(v.view, position) // The view reaches below its allocation, so this fails.
	}
	return position
}

func (v *visit) checkAlignment(start []int64) {
	if v.alignment <= 1 {
		return
	}
	distance := (v.view.Offset + strided.Dot(start, v.view.Strides)) * v.view.ElemSize()
	if past := (v.frame.Address(v.view) + uint64(distance)) % uint64(v.alignment); past != 0 {
		v.frame.Fail(interp.Undefined, "promises an alignment of %d, but starts %d bytes past such an address",
			v.alignment, past)
	}
}

// read returns the step of an op that reads. What is left out is padding, or comes from otherwise if there is no
// padding. Given both, otherwise serves only where the first mask is off.
func (a *access) read(padding, otherwise *operand) interp.Step {
	length := strided.Count(a.unit)
	beyond := interp.Poison(a.op, "reads past the end of its memref")
	return a.moved.step(func(f *interp.Frame, lanes []interp.Value) {
		v := a.begin(f)
		places := v.places()
		if places == nil {
			fillWith(lanes, *v.poison)
			return
		}
		var elements []interp.Value
		if a.isTensor {
			elements = f.Shaped(a.base).Elements()
		}
		kept := lanesOrNil(f, otherwise)
		for n, place := range places {
			first := int64(n) * length
			switch to := lanes[first:][:length]; {
			case place >= 0 && a.isTensor:
				a.unpack(to, elements[place])
			case place >= 0:
				a.unpack(to, f.Load(v.view, place))
			case place == beyondView:
				fillWith(to, beyond)
			case padding == nil:
				copy(to, kept[first:])
			default:
				a.unpack(to, f.Get(padding.slot))
			}
		}
		if padding != nil && kept != nil {
			a.passThrough(f, lanes, kept)
		}
	})
}

// passThrough gives lanes those of a passthru value where the first mask is off.
func (a *access) passThrough(f *interp.Frame, lanes, passthru []interp.Value) {
	mask, length := a.masks[0].lanes(f), strided.Count(a.unit)
	for n, lane := range (strided.Box{Sizes: a.sizes, Strides: a.maskStrides}).Positions() {
		if mask[lane].Bits() == 0 {
			copy(lanes[n*length:][:length], passthru[n*length:])
		}
	}
}

// unpack sets the lanes that an element of the base stands for.
func (a *access) unpack(lanes []interp.Value, element interp.Value) {
	if inner, ok := element.Object().(*interp.Shaped); ok && a.holdsVectors {
		copy(lanes, inner.Elements())
	} else {
		fillWith(lanes, element)
	}
}

// pack returns the element of the base that some lanes start with.
func (a *access) pack(f *interp.Frame, lanes []interp.Value) interp.Value {
	if !a.holdsVectors {
		return lanes[0]
	}
	inner := f.NewShaped(a.unit)
	copy(inner.Elements(), lanes)
	return interp.Object(inner)
}

// write returns the step of an op that writes. Of several elements for one place, the last stays.
func (a *access) write(c *interp.Compiler) interp.Step {
	length, results := strided.Count(a.unit), c.Slots(a.op.Results())
	return func(f *interp.Frame) {
		v := a.begin(f)
		places := v.places()
		if places == nil {
			poison := *v.poison
			if v.view != nil {
				poison = interp.Object(meaning.Filled(f, v.view.Sizes, f.Fill(ir.ElemOrSelf(a.op.Result(0).Type()), poison)))
			}
			f.Set(results[0], poison)
			return
		}
		lanes := a.moved.lanes(f)
		var revised *interp.Shaped
		if a.isTensor {
			revised = f.Revise(f.Shaped(a.base), int64(len(places)))
		}
		for n, place := range places {
			switch {
			case place < 0:
			case a.isTensor:
				revised.Set(place, a.pack(f, lanes[int64(n)*length:]))
			default:
				f.Store(v.view, place, a.pack(f, lanes[int64(n)*length:]))
			}
		}
		if a.isTensor {
			f.Set(results[0], interp.Object(revised))
		}
	}
}
