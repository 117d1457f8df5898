// Package strided walks the elements of vectors, tensors and memrefs, for the meanings of the ops that have them.
package strided

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir/interp"
)

// Box is some of the elements of an array. The one at an index is at the position Start + Σ index × stride.
type Box struct {
	Start          int64
	Sizes, Strides []int64
}

// Whole returns the box of all the elements of a row-major array. Its strides are the caller's to change.
func Whole(sizes []int64) Box {
	strides, stride := make([]int64, len(sizes)), int64(1)
	for d, size := range slices.Backward(sizes) {
		strides[d] = stride
		stride *= size
	}
	return Box{Sizes: sizes, Strides: strides}
}

// Part returns the box of these sizes that starts at some offsets of b. Offsets that are left out at the end are 0.
// If there are fewer sizes than b has, they are those of its last dimensions.
func (b Box) Part(offsets, sizes []int64) Box {
	for d, offset := range offsets {
		b.Start += offset * b.Strides[d]
	}
	return Box{Start: b.Start, Sizes: sizes, Strides: b.Strides[len(b.Strides)-len(sizes):]}
}

// Positions yields the number of each element, in row-major order, and its position.
func (b Box) Positions() iter.Seq2[int64, int64] {
	return func(yield func(int64, int64) bool) {
		index, position := make([]int64, len(b.Sizes)), b.Start
		for n := range Count(b.Sizes) {
			if !yield(n, position) {
				return
			}
			for d := len(index) - 1; d >= 0; d-- {
				index[d]++
				position += b.Strides[d]
				if index[d] < b.Sizes[d] {
					break
				}
				position -= index[d] * b.Strides[d]
				index[d] = 0
			}
		}
	}
}

// Read fills packed with the box's elements of array.
func (b Box) Read(packed, array []interp.Value) {
	for n, position := range b.Positions() {
		packed[n] = array[position]
	}
}

// Write puts packed in the box's elements of array.
func (b Box) Write(array, packed []interp.Value) {
	for n, position := range b.Positions() {
		array[position] = packed[n]
	}
}

// Count returns the product of sizes that are not negative, or the greatest int64 if that overflows.
func Count(sizes []int64) int64 {
	n := uint64(1)
	for _, size := range sizes {
		high, low := bits.Mul64(n, uint64(size))
		n = low
		if high != 0 || low > math.MaxInt64 {
			n = math.MaxInt64
		}
	}
	return int64(n)
}

// Advance makes index the next one of a shape, in row-major order. After the last comes the first.
func Advance(index, sizes []int64) {
	for d := len(index) - 1; d >= 0; d-- {
		index[d]++
		if index[d] < sizes[d] {
			return
		}
		index[d] = 0
	}
}

// Dot returns Σ index × stride.
func Dot(index, strides []int64) (sum int64) {
	for d, i := range index {
		sum += i * strides[d]
	}
	return sum
}

// Holds reports whether each index is within its size. There may be fewer indices than sizes.
func Holds(sizes, index []int64) bool {
	for d, i := range index {
		if uint64(i) >= uint64(sizes[d]) {
			return false
		}
	}
	return true
}

// RunsOn reports whether indices that leave a row of m still name one of its elements, because the rows follow each
// other in memory.
func RunsOn(m *interp.MemRef, indices []int64) bool {
	var carry int64
	for d, i := range slices.Backward(indices) {
		size := m.Sizes[d]
		if size == 0 {
			return false
		}
		i += carry
		carry = i / size
		if i%size < 0 {
			carry--
		}
		if carry != 0 && (d == 0 || m.Strides[d-1] != size*m.Strides[d]) {
			return false
		}
	}
	return true
}

// FirstPoison returns the first value in the slots that is all poison.
func FirstPoison(f *interp.Frame, slots []interp.Slot) (interp.Value, bool) {
	for _, s := range slots {
		if v := f.Get(s); v.IsPoison() {
			return v, true
		}
	}
	return interp.Value{}, false
}

// Filled returns a vector or a tensor that has x in each element.
func Filled(f *interp.Frame, sizes []int64, x interp.Value) *interp.Shaped {
	s := f.NewShaped(sizes)
	elements := s.Elements()
	for i := range elements {
		elements[i] = x
	}
	return s
}

// List writes indices or sizes as the IR does.
func List(numbers []int64) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }
