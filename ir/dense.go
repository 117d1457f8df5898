package ir

import (
	"bytes"
	"encoding/binary"
	"math/big"
	"slices"
)

// DenseArrayAttr is array<T: ...>, a flat list of integers or floats of one type.
type DenseArrayAttr struct {
	isBuiltin
	elem   Type
	values List[int64] // Integers sign-extended; floats as their bits.
}

// Number is a Go type that a DenseArrayAttr can be made from or read as.
type Number interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~int | ~float32 | ~float64
}

// NewDenseArray returns array<elem: values>.
func NewDenseArray[T Number](elem Type, values []T) *DenseArrayAttr {
	t, isFloat := elem.(*FloatType)
	stored := make([]int64, 0, 8)
	for _, v := range values {
		if isFloat {
			stored = append(stored, int64(NewFloat(t, float64(v)).low))
		} else {
			stored = append(stored, int64(v))
		}
	}
	return Intern(DenseArrayAttr{elem: elem, values: ListOf(stored)})
}

// NewBoolArray returns array<i1: values>.
func NewBoolArray(values []bool) *DenseArrayAttr {
	bits := make([]int64, len(values))
	for i, v := range values {
		if v {
			bits[i] = 1
		}
	}
	return NewDenseArray(I1, bits)
}

// Elem returns the type of the members.
func (a *DenseArrayAttr) Elem() Type { return a.elem }

// Ints returns the members of an integer array, which the caller must not change. A nil array has none.
func (a *DenseArrayAttr) Ints() []int64 {
	if a == nil {
		return nil
	}
	return a.values.Items()
}

// Bools returns the members of an array of i1.
func (a *DenseArrayAttr) Bools() []bool {
	bools := make([]bool, len(a.Ints()))
	for i, v := range a.Ints() {
		bools[i] = v != 0
	}
	return bools
}

// Numbers returns a copy of the array's members as Ts.
func Numbers[T Number](a *DenseArrayAttr) []T {
	numbers := make([]T, len(a.Ints()))
	for i, v := range a.Ints() {
		if t, isFloat := a.elem.(*FloatType); isFloat {
			numbers[i] = T((&FloatAttr{typ: t, low: uint64(v)}).Float())
		} else {
			numbers[i] = T(v)
		}
	}
	return numbers
}

// ElementsAttr is a constant vector or tensor: dense, sparse, or held in a resource.
type ElementsAttr interface {
	TypedAttr
	ShapedType() ShapedType
}

// DenseAttr is dense<...>, a constant vector or tensor with every element given.
// An element is an *IntegerAttr, a *FloatAttr, an *ArrayAttr of two for a complex number,
// or a *StringAttr for any other element type.
type DenseAttr struct {
	isBuiltin
	typ ShapedType
	// data holds each element in whole bytes, least significant first; only one if all are equal.
	data    string
	strings List[string]
	splat   bool
}

// elementSize is the number of bytes that an element takes, or 0 if elements are strings.
func elementSize(elem Type) int {
	if c, ok := elem.(*ComplexType); ok {
		return 2 * elementSize(c.elem)
	}
	if _, ok := elem.(*IntegerType); ok {
		return max(1, (BitWidth(elem)+7)/8)
	}
	return (BitWidth(elem) + 7) / 8
}

// NewDense returns the constant with these elements in row-major order. One element fills all of it.
func NewDense(t ShapedType, elements ...Attribute) *DenseAttr {
	var data []byte
	var texts []string
	for _, element := range elements {
		if s, ok := element.(*StringAttr); ok {
			texts = append(texts, s.value)
		} else {
			data = appendElement(data, element)
		}
	}
	return denseOf(t, data, texts)
}

func denseOf(t ShapedType, data []byte, texts []string) *DenseAttr {
	a := DenseAttr{typ: t}
	if size := elementSize(t.Elem()); size > 0 && len(data) >= size && bytes.Equal(data[size:], data[:len(data)-size]) {
		a.splat, data = true, data[:size]
	} else if len(texts) > 0 && slices.Equal(texts[1:], texts[:len(texts)-1]) {
		a.splat, texts = true, texts[:1]
	}
	a.data, a.strings = string(data), ListOf(texts)
	return Intern(a)
}

// clearPadding zeroes the bits of each element that lie above its width.
func clearPadding(data []byte, elem Type) {
	if c, ok := elem.(*ComplexType); ok {
		elem = c.elem
	}
	size := elementSize(elem)
	for i, unused := size-1, size*8-BitWidth(elem); unused > 0 && i < len(data); i += size {
		data[i] &= 0xFF >> unused
	}
}

func appendBits(data []byte, bits uint64, size int) []byte {
	return binary.LittleEndian.AppendUint64(data, bits)[:len(data)+size]
}

func littleEndian(data string) uint64 {
	var word [8]byte
	copy(word[:], data)
	return binary.LittleEndian.Uint64(word[:])
}

func appendElement(data []byte, element Attribute) []byte {
	var bits *big.Int
	switch e := element.(type) {
	case *IntegerAttr:
		if BitWidth(e.typ) <= 64 {
			return appendBits(data, e.low, elementSize(e.typ))
		}
		bits = e.BigUint()
	case *FloatAttr:
		if e.typ.width <= 64 {
			return appendBits(data, e.low, elementSize(e.typ))
		}
		bits = e.Bits()
	case *ArrayAttr:
		for _, part := range e.Items() {
			data = appendElement(data, part)
		}
		return data
	default:
		return data
	}
	wide := bits.FillBytes(make([]byte, elementSize(element.(TypedAttr).Type())))
	slices.Reverse(wide)
	return append(data, wide...)
}

func decodeElement(elem Type, data string) Attribute {
	if c, ok := elem.(*ComplexType); ok {
		return NewArray(decodeElement(c.elem, data[:len(data)/2]), decodeElement(c.elem, data[len(data)/2:]))
	}
	f, isFloat := elem.(*FloatType)
	switch {
	case isFloat:
		return Intern(FloatAttr{typ: f, low: littleEndian(data), high: littleEndian(data[min(8, len(data)):])})
	case len(data) <= 8:
		return NewInt(elem, int64(littleEndian(data)))
	}
	wide := []byte(data)
	slices.Reverse(wide)
	return NewBigInt(elem, new(big.Int).SetBytes(wide))
}

// Type returns the shaped type.
func (a *DenseAttr) Type() Type { return a.typ }

// ShapedType returns the shaped type.
func (a *DenseAttr) ShapedType() ShapedType { return a.typ }

// Len returns the number of elements.
func (a *DenseAttr) Len() int { return int(max(NumElements(a.typ), 0)) }

// Splat returns the value of every element if all are equal, and nil if they are not.
func (a *DenseAttr) Splat() Attribute {
	if !a.splat {
		return nil
	}
	return a.At(0)
}

// At returns element i, in row-major order.
func (a *DenseAttr) At(i int) Attribute {
	if a.data != "" {
		return decodeElement(a.typ.Elem(), a.bytesAt(i))
	} else if a.splat {
		i = 0
	}
	return NewTypedString(a.strings.Items()[i], a.typ.Elem())
}

func (a *DenseAttr) bytesAt(i int) string {
	if a.splat {
		return a.data
	}
	size := elementSize(a.typ.Elem())
	return a.data[i*size : (i+1)*size]
}
