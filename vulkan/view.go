package vulkan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/internal/strided"
)

// View gives a memref its shape. The element at some indices is element Offset + Σ index × stride of Data, counted in
// the memref's elements. Where the memref's type states a number, the view must have the same.
type View struct {
	// Data is a slice or a *[Buffer].
	Data   any
	Offset int
	Sizes  []int
	// Strides may be nil, for those that the memref's type states, and otherwise those of rows that follow each other.
	Strides []int
}

// Shaped returns the view of data that has these sizes, in which the last index changes fastest.
func Shaped(data any, sizes ...int) View { return View{Data: data, Sizes: sizes} }

// tooMany stands for any count that no buffer can have. The sum of two such numbers does not overflow.
const tooMany = 1 << 61

func magnitude(n int) int64 { return max(min(int64(n), tooMany), -max(int64(n), -tooMany)) }

// product takes numbers from 0 to tooMany, and gives one.
func product(a, b int64) int64 { return min(strided.Times(a, b), tooMany) }

// elementCount takes sizes that are not negative.
func elementCount(sizes []int) int64 {
	count := int64(1)
	for _, size := range sizes {
		count = product(count, magnitude(size))
	}
	return count
}

// rowMajor returns the strides of elements that follow each other.
func rowMajor(sizes []int) []int {
	strides := make([]int, len(sizes))
	for d := range sizes {
		strides[d] = int(elementCount(sizes[d+1:]))
	}
	return strides
}

func defaultStrides(m *reflection.MemRef, sizes []int) []int {
	strides, next := make([]int, len(sizes)), int64(1)
	for d, stride := range slices.Backward(m.Strides) {
		if !stride.Dynamic {
			next = stride.Static
		}
		strides[d] = int(next)
		next = product(magnitude(strides[d]), magnitude(sizes[d]))
	}
	return strides
}

// wholeView returns the view that is meant by a plain slice with room for this many elements. Several narrow elements
// may share its last byte, so it may also mean up to slack fewer.
func wholeView(m *reflection.MemRef, room, slack int64) (View, error) {
	v := View{Offset: int(m.Offset.Static), Sizes: make([]int, len(m.Sizes))}
	unknown := -1
	for d, size := range m.Sizes {
		v.Sizes[d] = int(size.Static)
		if size.Dynamic && unknown >= 0 {
			return v, errors.New("its sizes do not follow from its length; pass vulkan.Shaped(data, sizes...)")
		} else if size.Dynamic {
			v.Sizes[d], unknown = 1, d
		}
	}
	if unknown >= 0 {
		v.Sizes[unknown] = int(room / max(elementCount(v.Sizes), 1))
	}
	v.Strides = defaultStrides(m, v.Sizes)
	isDense, count := v.Offset == 0 && slices.Equal(v.Strides, rowMajor(v.Sizes)), elementCount(v.Sizes)
	switch {
	case !isDense && unknown >= 0:
		return v, errors.New("its size does not follow from its length; pass a vulkan.View")
	case isDense && unknown >= 0 && count < room-slack:
		v.Sizes[unknown] = 1
		return v, fmt.Errorf("it has %d elements, which is not a multiple of %d", room, elementCount(v.Sizes))
	case isDense && (count > room || count < room-slack):
		return v, fmt.Errorf("it has %d elements, and %d are needed", room, count)
	}
	return v, nil
}

// complete gives a view its strides, and checks it against a memref's type and the room that its data has.
func (v *View) complete(m *reflection.MemRef, room int64) error {
	switch {
	case len(v.Sizes) != len(m.Sizes):
		return fmt.Errorf("the view has %d sizes, and the memref has %d", len(v.Sizes), len(m.Sizes))
	case slices.ContainsFunc(v.Sizes, func(n int) bool { return n < 0 }):
		return fmt.Errorf("the view has a negative size in %v", v.Sizes)
	case v.Strides == nil:
		v.Strides = defaultStrides(m, v.Sizes)
	case len(v.Strides) != len(v.Sizes):
		return fmt.Errorf("the view has %d sizes and %d strides", len(v.Sizes), len(v.Strides))
	}
	for d, size := range m.Sizes {
		if !size.Dynamic && size.Static != int64(v.Sizes[d]) {
			return fmt.Errorf("the view's size %d is %d, and the memref's is %d", d, v.Sizes[d], size.Static)
		}
	}
	if elementCount(v.Sizes) == 0 {
		return nil
	}
	if !m.Offset.Dynamic && m.Offset.Static != int64(v.Offset) {
		return fmt.Errorf("the view's offset is %d, and the memref's is %d", v.Offset, m.Offset.Static)
	}
	for d, stride := range defaultStrides(m, v.Sizes) {
		isFixed := m.RowMajor || !m.Strides[d].Dynamic
		if isFixed && v.Sizes[d] > 1 && v.Strides[d] != stride {
			return fmt.Errorf("the view's stride %d is %d, and the memref's is %d", d, v.Strides[d], stride)
		}
	}
	return v.checkBounds(room)
}

func (v *View) checkBounds(room int64) error {
	first := min(max(int64(v.Offset), -tooMany), tooMany)
	last := first
	for d, stride := range v.Strides {
		length := product(magnitude(v.Sizes[d]-1), magnitude(stride))
		if stride < 0 {
			first = max(first-length, -tooMany)
		} else {
			last = min(last+length, tooMany)
		}
	}
	if first < 0 || last >= room {
		return fmt.Errorf("it reaches from element %d to %d, and its data has %d", first, last, room)
	}
	return nil
}
