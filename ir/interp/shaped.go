package interp

import (
	"slices"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// VScale is how many times longer than its type says a scalable dimension is.
const VScale = 2

// Shaped is a vector or a tensor. It must not be changed once a [Value] holds it.
type Shaped struct {
	sizes    []int64
	elements []Value
	// history is nil unless Revise made the elements. age is how many of its changes this version has.
	history *history
	age     int
}

// NewShaped returns a vector or a tensor of these sizes, whose elements the caller fills in. It keeps sizes.
func (f *Frame) NewShaped(sizes []int64) *Shaped {
	n := f.count(sizes)
	f.Reserve(n, valueSize)
	f.Spend(n)
	return &Shaped{sizes: sizes, elements: make([]Value, n)}
}

// Sizes returns the size of each dimension. The result must not be changed.
func (s *Shaped) Sizes() []int64 { return s.sizes }

// Elements returns the elements in row-major order. Once other ops have run, ask again: [Frame.Revise] may have used
// the slice for a newer tensor.
func (s *Shaped) Elements() []Value {
	if s.isOld() {
		s.restore()
	}
	return s.elements
}

// Shaped returns the vector or the tensor in a slot.
func (f *Frame) Shaped(s Slot) *Shaped {
	shaped, ok := f.slots[s].object.(*Shaped)
	if !ok {
		f.Require(f.slots[s], "needs the sizes of a tensor")
	}
	return shaped
}

// Fill returns the value of type t that has x in each element. If t is not a vector or a tensor, that is x.
// A tensor must have a static shape, unless x is poison.
func (f *Frame) Fill(t ir.Type, x Value) Value {
	if !holdsElements(t) {
		return x
	}
	shaped := t.(ir.ShapedType)
	if !shaped.HasRank() || slices.Contains(shaped.Shape(), ir.Dynamic) {
		if !x.IsPoison() {
			f.Fail(Unsupported, "does not say what sizes its '%s' has", t)
		}
		return x
	}
	s := f.NewShaped(SizesOf(shaped))
	x = f.Fill(shaped.Elem(), x)
	for i := range s.elements {
		s.elements[i] = x
	}
	return Object(s)
}

func holdsElements(t ir.Type) bool {
	switch t.(type) {
	case *ir.VectorType, *ir.TensorType, *ir.UnrankedTensorType:
		return true
	}
	return false
}

// SizesOf returns t's shape, with each scalable dimension at the size that it has in a running program.
func SizesOf(t ir.ShapedType) []int64 {
	sizes := slices.Clone(t.Shape())
	if vector, ok := t.(*ir.VectorType); ok {
		for d, isScalable := range vector.Scalable() {
			if isScalable {
				sizes[d] = strided.Times(sizes[d], VScale)
			}
		}
	}
	return sizes
}

// count returns how many elements a shape has. It fails if a size is negative.
func (f *Frame) count(sizes []int64) int64 {
	f.requireSizes(sizes)
	return strided.Count(sizes)
}

func (f *Frame) requireSizes(sizes []int64) {
	for _, size := range sizes {
		if size < 0 {
			f.Fail(Undefined, "has the negative size %d", size)
		}
	}
}
