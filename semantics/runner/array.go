package runner

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// arrayOf returns an argument as a function in C sees it: a memref whose elements have the type that the function's
// name says. A tensor is copied to memory, as bufferization would do.
func arrayOf(f *interp.Frame, v interp.Value, elem ir.Type) *interp.MemRef {
	f.Require(v, "passes an array")
	switch object := v.Object().(type) {
	case *interp.MemRef:
		if object.Elem() == elem {
			return object
		}
		return f.Reinterpret(object, 0, elem, nil).View(object.Offset, object.Sizes, object.Strides)
	case *interp.Shaped:
		m := f.Allocate(elem, object.Sizes(), interp.Heap)
		for i, x := range object.Elements() {
			if !fits(x, elem) {
				f.Fail(interp.Unsupported, "passes a tensor whose elements are not of type '%s'", elem)
			}
			f.Store(m, int64(i), x)
		}
		return m
	}
	f.Fail(interp.Unsupported, "passes something other than a memref or a tensor of '%s'", elem)
	return nil
}

// fits reports whether a value can be stored as a t.
func fits(v interp.Value, t ir.Type) bool {
	if v.IsPoison() {
		return true
	}
	switch t := t.(type) {
	case *ir.ComplexType:
		re, im := v.Parts()
		return !v.HasBits() && re.HasBits() && im.HasBits()
	case *ir.VectorType:
		vector, isShaped := v.Object().(*interp.Shaped)
		return isShaped && slices.Equal(vector.Sizes(), t.Shape()) && fits(vector.Elements()[0], t.Elem())
	}
	return v.HasBits()
}

// layoutText describes where m's elements lie.
func layoutText(f *interp.Frame, m *interp.MemRef) string {
	return fmt.Sprintf("base@ = %#x rank = %d offset = %d sizes = %s strides = %s",
		f.Address(m), len(m.Sizes), m.Offset, english.List(m.Sizes), english.List(m.Strides))
}
