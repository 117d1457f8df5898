package runner

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// maxDifferences is how many differences a comparison shows.
const maxDifferences = 10

// verifyArray returns a function that counts the elements that differ. It gives -1 if the layouts do.
func verifyArray(name string, elem ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, first, second interp.Value) (differences int64) {
		actual, expected := arrayOf(f, first, elem), arrayOf(f, second, elem)
		if !haveSameLayout(actual, expected) {
			write(f.Stderr(), []byte(layoutText(f, actual)+"\n"+layoutText(f, expected)+"\n"))
			return -1
		}
		for position := range f.Positions(actual) {
			x, y := loadToCompare(f, actual, position), loadToCompare(f, expected, position)
			if isClose(x, y, elem) {
				continue
			}
			differences++
			if differences <= maxDifferences {
				text := append(appendElement(nil, x, elem), " != "...)
				write(f.Stderr(), fmt.Appendf(appendElement(text, y, elem), " offset = %d\n", position))
			}
		}
		return differences
	})
}

func haveSameLayout(a, b *interp.MemRef) bool {
	return a.Offset == b.Offset && slices.Equal(a.Sizes, b.Sizes) && slices.Equal(a.Strides, b.Strides)
}

func loadToCompare(f *interp.Frame, m *interp.MemRef, position int64) interp.Value {
	v := f.Load(m, position)
	f.Require(v, "compares an element")
	return v
}

// isClose allows a small relative error in an f32 or an f64, which must be finite. Other numbers must be equal.
func isClose(actual, expected interp.Value, t ir.Type) bool {
	if t != ir.F32 && t != ir.F64 {
		return isEqual(actual, expected, t)
	}
	tolerance := 1e-12
	if t == ir.F32 {
		tolerance = 1e-6
	}
	x, y := actual.Float(t), expected.Float(t)
	return !math.IsInf(y, 0) && math.Abs(x-y) <= tolerance*math.Abs(y)
}

func isEqual(x, y interp.Value, t ir.Type) bool {
	switch t := t.(type) {
	case *ir.ComplexType:
		xRe, xIm := x.Parts()
		yRe, yIm := y.Parts()
		return isEqual(xRe, yRe, t.Elem()) && isEqual(xIm, yIm, t.Elem())
	case *ir.FloatType:
		return x.Float(t) == y.Float(t)
	}
	return x.Bits() == y.Bits()
}

// sortArray returns a function that sorts the first n elements of a memref of one dimension.
func sortArray(name string, elem ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, n int64, whole *interp.MemRef) {
		if len(whole.Sizes) != 1 || whole.Elem() != elem {
			f.Fail(interp.Unsupported, "must pass @%s a memref of '%s' that has one dimension", name, elem)
		}
		if n < 0 || n > whole.Sizes[0] {
			f.Fail(interp.Undefined, "is out of bounds: it sorts %d elements of %d", n, whole.Sizes[0])
		}
		values := f.NewShaped([]int64{n}).Elements()
		for i := range n {
			values[i] = loadToCompare(f, whole, whole.Offset+i*whole.Strides[0])
		}
		slices.SortFunc(values, func(x, y interp.Value) int {
			if elem == ir.I64 {
				return cmp.Compare(x.Int(elem), y.Int(elem))
			}
			return cmp.Compare(x.Float(elem), y.Float(elem))
		})
		for i := range n {
			f.Store(whole, whole.Offset+i*whole.Strides[0], values[i])
		}
	})
}
