package interp

import (
	"math"
	"math/big"
	"reflect"

	"github.com/odsgen/odsgen/ir"
)

// Array is a memref, a vector or a tensor in Go, where a slice alone would not say what sizes it has.
type Array[T any] struct {
	Sizes []int64
	// Data has the elements in row-major order.
	Data []T
}

func (Array[T]) isArray() {}

var (
	arrayInterface = reflect.TypeFor[interface{ isArray() }]()
	valueType      = reflect.TypeFor[Value]()
	frameType      = reflect.TypeFor[*Frame]()
	memRefType     = reflect.TypeFor[*MemRef]()
	bigType        = reflect.TypeFor[*big.Int]()
	errorType      = reflect.TypeFor[error]()
)

// arrayTypes lists an Array of each type that [scalarGoType] returns.
var arrayTypes = []any{
	Array[bool]{}, Array[int]{}, Array[*big.Int]{}, Array[Value]{},
	Array[int8]{}, Array[int16]{}, Array[int32]{}, Array[int64]{},
	Array[uint8]{}, Array[uint16]{}, Array[uint32]{}, Array[uint64]{},
	Array[float32]{}, Array[float64]{}, Array[complex64]{}, Array[complex128]{},
}

// sliceIn returns the slice type of a slice or an [Array], or nil.
func sliceIn(t reflect.Type) reflect.Type {
	switch {
	case t.Kind() == reflect.Slice:
		return t
	case t.Kind() == reflect.Struct && t.Implements(arrayInterface) && t.NumField() == 2:
		return t.Field(1).Type
	}
	return nil
}

// goType returns the type in which [Machine.Call] returns a value of type t.
func goType(t ir.Type) reflect.Type {
	shaped, ok := t.(ir.ShapedType)
	if !ok {
		return scalarGoType(t)
	}
	slice := reflect.SliceOf(scalarGoType(shaped.Elem()))
	if shaped.HasRank() && len(shaped.Shape()) == 1 {
		return slice
	}
	for _, array := range arrayTypes {
		if sliceIn(reflect.TypeOf(array)) == slice {
			return reflect.TypeOf(array)
		}
	}
	return valueType
}

func scalarGoType(t ir.Type) reflect.Type {
	switch t := t.(type) {
	case *ir.IndexType:
		return reflect.TypeFor[int]()
	case *ir.IntegerType:
		return integerGoType(t)
	case *ir.FloatType:
		switch {
		case t.Width() <= 32:
			return reflect.TypeFor[float32]()
		case t == ir.F64:
			return reflect.TypeFor[float64]()
		}
	case *ir.ComplexType:
		switch scalarGoType(t.Elem()).Kind() {
		case reflect.Float32:
			return reflect.TypeFor[complex64]()
		case reflect.Float64:
			return reflect.TypeFor[complex128]()
		}
	}
	return valueType
}

func integerGoType(t *ir.IntegerType) reflect.Type {
	if t == ir.I1 {
		return reflect.TypeFor[bool]()
	}
	choices := []any{int8(0), int16(0), int32(0), int64(0)}
	if isUnsigned(t) {
		choices = []any{uint8(0), uint16(0), uint32(0), uint64(0)}
	}
	for _, choice := range choices {
		if reflect.TypeOf(choice).Bits() >= ir.BitWidth(t) {
			return reflect.TypeOf(choice)
		}
	}
	return bigType
}

// sharesBytes reports whether a slice of Go's type is also memory that has this encoding. A float that Go lacks is
// held as the unsigned integer of its bits.
func sharesBytes(t reflect.Type, e *encoding) bool {
	if int64(t.Size()) != e.size {
		return false
	}
	zero := reflect.Zero(t)
	switch irType := e.typ.(type) {
	case *ir.IntegerType, *ir.IndexType:
		if irType == ir.I1 {
			return t.Kind() == reflect.Bool
		}
		fillsItsBytes := int64(ir.BitWidth(irType)) == e.size*8
		return zero.CanUint() || zero.CanInt() && fillsItsBytes
	case *ir.FloatType:
		if irType == ir.F32 || irType == ir.F64 {
			return zero.CanFloat()
		}
		return zero.CanUint()
	case *ir.ComplexType:
		return zero.CanComplex() && (irType.Elem() == ir.F32 || irType.Elem() == ir.F64)
	case *ir.VectorType:
		return t.Kind() == reflect.Array && sharesBytes(t.Elem(), e.part)
	}
	return false
}

// memoryGoType returns a type that can stand for a memref whose elements have this encoding.
func memoryGoType(e *encoding) reflect.Type {
	if e.form == asLanes && e.size <= math.MaxInt32 {
		if lanes := memoryGoType(e.part); lanes.Kind() == reflect.Slice {
			return reflect.SliceOf(reflect.ArrayOf(int(e.size/e.part.size), lanes.Elem()))
		}
	}
	for _, choice := range []reflect.Type{
		scalarGoType(e.typ),
		reflect.TypeFor[uint8](), reflect.TypeFor[uint16](), reflect.TypeFor[uint32](), reflect.TypeFor[uint64](),
	} {
		if sharesBytes(choice, e) {
			return reflect.SliceOf(choice)
		}
	}
	return memRefType
}
