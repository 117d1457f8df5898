package ir

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
)

// Element is a Go type that the elements of a DenseAttr can be made from or read as.
type Element interface {
	Number | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// maxUnfolded is the most bytes that a splat is unfolded to. A few characters of text can name a splat of any size.
const maxUnfolded = 1 << 32

// DenseOf returns the constant of type t with these elements, in row-major order. A complex number takes two values.
//
// Go's floats serve any float type, and are rounded to it. Go's integers serve any integer type that they fit in;
// a signless one takes them as signed or as unsigned. The constant keeps a copy of the values.
func DenseOf[T Element](t ShapedType, values []T) (*DenseAttr, error) {
	part, parts := partsOf(t.Elem())
	if err := checkHolds[T](part); err != nil {
		return nil, err
	}
	if len(values)%parts != 0 || int64(len(values)/parts) != NumElements(t) {
		return nil, fmt.Errorf("type '%s' cannot be filled from %s", t, english.Counted(len(values), "value"))
	}
	data := newElements(len(values) * elementSize(part))
	if format, isFloat := part.(*FloatType); isFloat {
		return denseOf(t, appendFloats(data, format, values), nil), nil
	}
	data, err := appendInts(data, part, values)
	if err != nil {
		return nil, err
	}
	return denseOf(t, data, nil), nil
}

// Elements returns a copy of all the elements of a, in row-major order. A complex number gives two values.
//
// Floats are rounded to T, but an integer that does not fit is an error. The bits of a signless integer are read as
// signed or as unsigned, as T is, but true is always 1.
func Elements[T Element](a *DenseAttr) ([]T, error) {
	part, _ := partsOf(a.typ.Elem())
	if err := checkHolds[T](part); err != nil {
		return nil, err
	}
	data, err := a.unfolded()
	if err != nil {
		return nil, err
	}
	if format, isFloat := part.(*FloatType); isFloat {
		return floatsIn[T](data, format), nil
	}
	return intsIn[T](data, part)
}

// DenseOfBytes returns the constant of type t whose elements are encoded in data, as [DenseAttr.Bytes] gives them.
func DenseOfBytes(t ShapedType, data []byte) (*DenseAttr, error) {
	size := elementSize(t.Elem())
	if size == 0 || len(data)%size != 0 || int64(len(data)/size) != NumElements(t) {
		return nil, fmt.Errorf("type '%s' cannot be filled from %s", t, english.Counted(len(data), "byte"))
	}
	data = slices.Clone(data)
	clearPadding(data, t.Elem())
	return denseOf(t, data, nil), nil
}

// Bytes returns a copy of the encoding of all the elements, in row-major order. Each takes whole bytes, even an i1,
// with the least significant first. Strings have no such encoding.
func (a *DenseAttr) Bytes() ([]byte, error) {
	data, err := a.unfolded()
	return []byte(data), err
}

// Reshape returns the same elements as a constant of type t, which must have as many of the same type.
// The two constants share their memory.
func (a *DenseAttr) Reshape(t ShapedType) (*DenseAttr, error) {
	if t.Elem() != a.typ.Elem() || NumElements(t) != NumElements(a.typ) {
		return nil, fmt.Errorf("a constant of type '%s' cannot be reshaped to '%s'", a.typ, t)
	}
	reshaped := *a
	reshaped.typ = t
	return Intern(reshaped), nil
}

// unfolded returns the bytes of every element, also of a splat.
func (a *DenseAttr) unfolded() (string, error) {
	switch size := elementSize(a.typ.Elem()); {
	case size == 0:
		return "", fmt.Errorf("the elements of '%s' are strings", a.typ)
	case !a.splat:
		return a.data, nil
	case NumElements(a.typ) > maxUnfolded/int64(size):
		return "", fmt.Errorf("the elements of '%s' would take more than the limit of 4 GiB", a.typ)
	}
	return strings.Repeat(a.data, a.Len()), nil
}

// partsOf returns the type and the count of the numbers that make up one element.
func partsOf(elem Type) (part Type, count int) {
	if c, ok := elem.(*ComplexType); ok {
		return c.elem, 2
	}
	return elem, 1
}

func isGoFloat[T Element]() bool { return T(1)/2 != 0 }

func isGoSigned[T Element]() bool { return T(0)-1 < 0 }

// checkHolds returns an error unless both T and part are integers, or both are floats.
func checkHolds[T Element](part Type) error {
	_, isFloat := part.(*FloatType)
	if elementSize(part) == 0 || isFloat != isGoFloat[T]() {
		return fmt.Errorf("a Go %T cannot hold an element of type '%s'", T(0), part)
	}
	return nil
}

func appendFloats[T Element](data []byte, t *FloatType, values []T) []byte {
	if singles, ok := any(values).([]float32); ok && t == F32 { // A conversion could change a NaN's bits.
		data, _ = binary.Append(data, binary.LittleEndian, singles) // It fails only for other types.
		return data
	}
	size := elementSize(t)
	for _, v := range values {
		if bits, ok := t.quickBits(float64(v)); ok {
			data = appendBits(data, bits, size)
		} else {
			data = appendElement(data, NewFloat(t, float64(v)))
		}
	}
	return data
}

func floatsIn[T Element](data string, t *FloatType) []T {
	size := elementSize(t)
	values := make([]T, len(data)/size)
	if singles, ok := any(values).([]float32); ok && t == F32 {
		_, _ = binary.Decode(bytesOf(data), binary.LittleEndian, singles) // There are as many bytes as it needs.
		return values
	}
	for i := range values {
		element := floatIn(t, data[i*size:(i+1)*size])
		values[i] = T(element.Float())
	}
	return values
}

func signednessOf(t Type) Signedness {
	if integer, ok := t.(*IntegerType); ok {
		return integer.sign
	}
	return Signless
}

func appendInts[T Element](data []byte, t Type, values []T) ([]byte, error) {
	width, size, sign := BitWidth(t), elementSize(t), signednessOf(t)
	for i, v := range values {
		if !fitsIn(v, width, sign) {
			return nil, fmt.Errorf("value #%d, %v, does not fit in '%s'", i, v, t)
		}
		data = appendBits(data, uint64(v), min(size, 8))
		for range size - 8 {
			data = append(data, signByte(v))
		}
	}
	clearPadding(data, t)
	return data, nil
}

// signByte returns the byte with which v is extended.
func signByte[T Element](v T) byte {
	if v < 0 {
		return 0xFF
	}
	return 0
}

func fitsIn[T Element](v T, width int, sign Signedness) bool {
	switch {
	case v == 0 || width == 0:
		return v == 0
	case v < 0:
		return sign != Unsigned && int64(v)>>(width-1) == -1
	case sign == Signed:
		return uint64(v)>>(width-1) == 0
	}
	return uint64(v)>>width == 0
}

func intsIn[T Element](data string, t Type) ([]T, error) {
	width, size, sign := BitWidth(t), elementSize(t), signednessOf(t)
	asSigned := sign == Signed || sign == Signless && width > 1 && isGoSigned[T]()
	values := make([]T, len(data)/size)
	for i := range values {
		element := data[i*size : (i+1)*size]
		bits, isNegative, fits := wordIn(element, t, asSigned)
		values[i] = T(bits)
		if !fits || uint64(values[i]) != bits || (values[i] < 0) != isNegative {
			return nil, fmt.Errorf("element #%d, %s, does not fit in a Go %T", i, decodeElement(t, element), T(0))
		}
	}
	return values, nil
}

// wordIn returns an integer element extended or cut to 64 bits, and whether an int64 or a uint64 can hold it.
func wordIn(element string, t Type, asSigned bool) (bits uint64, isNegative, fits bool) {
	bits = littleEndian(element)
	switch width := BitWidth(t); {
	case width > 64:
		wide := decodeElement(t, element).(*IntegerAttr)
		n := wide.BigUint()
		if asSigned {
			n = wide.BigInt()
		}
		return bits, n.Sign() < 0, n.IsInt64() || n.IsUint64()
	case asSigned:
		extended := int64(bits) << (64 - width) >> (64 - width)
		return uint64(extended), extended < 0, true
	}
	return bits, false, true
}
