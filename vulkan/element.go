package vulkan

import (
	"reflect"

	"github.com/odsgen/odsgen/dialects/spirv/reflection"
)

// checkElement makes sure that values of a Go type mean the same on a device.
func checkElement(t reflect.Type) error {
	if t.Size() == 0 || !isPlain(t) {
		return fail(ErrArgument,
			"a device cannot hold %v: an element is a number or a bool, or an array or struct of those", t)
	}
	return nil
}

func isPlain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isPlain(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isPlain(field.Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Complex128
}

// scalarAt returns the scalar that starts at this byte of a row of t, or nil if none does.
func scalarAt(t reflect.Type, offset uint64) reflect.Type {
	offset %= uint64(t.Size())
	switch t.Kind() {
	case reflect.Array:
		return scalarAt(t.Elem(), offset)
	case reflect.Complex64:
		return scalarAt(reflect.TypeFor[float32](), offset)
	case reflect.Complex128:
		return scalarAt(reflect.TypeFor[float64](), offset)
	case reflect.Struct:
		for field := range t.Fields() {
			if start := uint64(field.Offset); start <= offset && offset < start+uint64(field.Type.Size()) {
				return scalarAt(field.Type, offset-start)
			}
		}
		return nil
	}
	if offset != 0 {
		return nil
	}
	return t
}

func isInteger(k reflect.Kind) bool { return reflect.Int <= k && k <= reflect.Uintptr }
func isFloat(k reflect.Kind) bool   { return k == reflect.Float32 || k == reflect.Float64 }

// row is memory that is filled with values of one Go type, to be compared with how a kernel sees it.
type row struct {
	element reflect.Type
	// mayPack lets narrow integers stand for the words that hold them.
	mayPack bool
	// isSingle says that there is one value, in which an array of any length ends.
	isSingle bool
}

func rowOf(d data, mayPack bool) row {
	r := row{element: d.element, mayPack: mayPack}
	for r.element.Kind() == reflect.Array {
		r.element = r.element.Elem()
	}
	r.isSingle = d.size == uint64(r.element.Size())
	return r
}

func isOnlyValue(d data) bool { return d.size == uint64(d.element.Size()) }

// straddles reports whether values of a Go type would drift against elements at this stride, as [3]float32 does against
// vec3. Each scalar then falls on one of its kind, but on the wrong one.
func straddles(d data, stride uint64) bool {
	size := uint64(d.element.Size())
	return stride != 0 && stride%size != 0 && size%stride != 0 && !isOnlyValue(d)
}

// holds reports whether each scalar of a t at this offset falls on a Go scalar of its kind and size.
func (r row) holds(t *reflection.Type, offset uint64) bool {
	switch t.Kind {
	case reflection.Struct:
		for i := range t.Fields {
			if !r.holds(&t.Fields[i].Type, offset+t.Fields[i].Offset) {
				return false
			}
		}
		return true
	case reflection.Vector, reflection.Complex:
		return r.holdsEach(t.Elem, offset, uint64(t.Count), t.Elem.Size)
	case reflection.Array:
		return r.holdsEach(t.Elem, offset, uint64(t.Count), uint64(t.Stride))
	case reflection.Matrix:
		line, count := *t.Elem, t.Count
		if t.RowMajor {
			line.Count, count = count, line.Count
		}
		return r.holdsEach(&line, offset, uint64(count), uint64(t.Stride))
	}
	scalar := scalarAt(r.element, offset)
	return scalar != nil && r.standsFor(scalar, t)
}

// holdsEach is holds for the elements of an array, of which there may be any number if count is 0.
func (r row) holdsEach(t *reflection.Type, offset, count, stride uint64) bool {
	for i := uint64(0); i < count || count == 0; i++ {
		if i > 0 && i*stride%uint64(r.element.Size()) == 0 {
			break // From here on, all repeats.
		}
		if count == 0 && r.isSingle && offset+i*stride == uint64(r.element.Size()) {
			break
		}
		if !r.holds(t, offset+i*stride) {
			return false
		}
	}
	return true
}

func (r row) standsFor(scalar reflect.Type, t *reflection.Type) bool {
	kind, size := scalar.Kind(), uint64(scalar.Size())
	switch {
	case t.Kind == reflection.Float && t.Size >= 4:
		return isFloat(kind) && size == t.Size
	case t.Kind == reflection.Bool && kind == reflect.Bool:
		return true
	case t.Kind == reflection.Int && r.mayPack && size < 4 && t.Size == 4:
		return true
	}
	return isInteger(kind) && size == t.Size
}
