// Package strided counts and walks the elements of arrays whose sizes are all known, as they are in a running program.
// For sizes that may be dynamic, see package shapes.
package strided

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Box is some of the elements of an array. The one at an index is at the position Start + Σ index × stride.
type Box struct {
	Start          int64
	Sizes, Strides []int64
}

// Whole returns the box of all the elements of a row-major array. Its strides are the caller's to change.
func Whole(sizes []int64) Box { return Box{Sizes: sizes, Strides: RowMajor(sizes)} }

// RowMajor returns the strides of elements that follow each other.
func RowMajor(sizes []int64) []int64 {
	strides, stride := make([]int64, len(sizes)), int64(1)
	for d, size := range slices.Backward(sizes) {
		strides[d] = stride
		stride *= size
	}
	return strides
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
func Read[T any](b Box, packed, array []T) {
	for n, position := range b.Positions() {
		packed[n] = array[position]
	}
}

// Write puts packed in the box's elements of array.
func Write[T any](b Box, array, packed []T) {
	for n, position := range b.Positions() {
		array[position] = packed[n]
	}
}

// Times multiplies numbers that are not negative, and gives the greatest int64 if that overflows.
func Times(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > math.MaxInt64 {
		return math.MaxInt64
	}
	return int64(low)
}

// Count returns the product of some sizes, by [Times].
func Count(sizes []int64) int64 {
	n := int64(1)
	for _, size := range sizes {
		n = Times(n, size)
	}
	return n
}

// HasNegative reports whether any of some sizes is below 0.
func HasNegative(sizes []int64) bool {
	return slices.ContainsFunc(sizes, func(size int64) bool { return size < 0 })
}

// Allows reports whether a type that states a size, a stride or an offset admits the actual one.
func Allows(stated, actual int64) bool { return stated == ir.Dynamic || stated == actual }

// AllowsAll is [Allows] for two lists, which must have one length.
func AllowsAll(stated, actual []int64) bool { return slices.EqualFunc(stated, actual, Allows) }

// Index returns the indices of element n of a shape, in row-major order.
func Index(n int64, sizes []int64) []int64 {
	index := make([]int64, len(sizes))
	for d, size := range slices.Backward(sizes) {
		index[d], n = n%size, n/size
	}
	return index
}

// Indices yields the number of each element of a shape and its indices, in a slice that it uses again.
func Indices(sizes []int64) iter.Seq2[int, []int64] {
	return func(yield func(int, []int64) bool) {
		index := make([]int64, len(sizes))
		for n := range Count(sizes) {
			if !yield(int(n), index) {
				return
			}
			Advance(index, sizes)
		}
	}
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

// RunsOn reports whether indices that leave a row of an array still name one of its elements, because the rows follow
// each other in memory.
func RunsOn(sizes, strides, indices []int64) bool {
	var carry int64
	for d, i := range slices.Backward(indices) {
		size := sizes[d]
		if size == 0 {
			return false
		}
		i += carry
		carry = i / size
		if i%size < 0 {
			carry--
		}
		if carry != 0 && (d == 0 || strides[d-1] != size*strides[d]) {
			return false
		}
	}
	return true
}
