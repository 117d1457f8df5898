package ir

import (
	"math"
	"math/big"
	"slices"
)

// DenseArrayAttr is array<T: ...>, a flat list of integers or floats of one type.
type DenseArrayAttr struct {
	isBuiltin
	elem   Type
	values List[int64] // Integers sign-extended; floats as the bits of a float64.
}

// Number is a Go type that a DenseArrayAttr can be made from or read as.
type Number interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~int | ~float32 | ~float64
}

// NewDenseArray returns array<elem: values>.
func NewDenseArray[T Number](elem Type, values []T) *DenseArrayAttr {
	_, isFloat := elem.(*FloatType)
	stored := make([]int64, 0, 8)
	for _, v := range values {
		if isFloat {
			stored = append(stored, int64(math.Float64bits(float64(v))))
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
		if _, isFloat := a.elem.(*FloatType); isFloat {
			numbers[i] = T(math.Float64frombits(uint64(v)))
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
	a := DenseAttr{typ: t}
	if a.splat = len(elements) > 0 && !slices.ContainsFunc(elements, func(e Attribute) bool { return e != elements[0] }); a.splat {
		elements = elements[:1]
	}
	var data []byte
	var strings []string
	for _, element := range elements {
		if s, ok := element.(*StringAttr); ok {
			strings = append(strings, s.value)
		} else {
			data = appendElement(data, element)
		}
	}
	a.data, a.strings = string(data), ListOf(strings)
	return Intern(a)
}

func appendElement(data []byte, element Attribute) []byte {
	var bits *big.Int
	switch e := element.(type) {
	case *IntegerAttr:
		bits = e.BigUint()
	case *FloatAttr:
		bits = e.Bits()
	case *ArrayAttr:
		for _, part := range e.Items() {
			data = appendElement(data, part)
		}
		return data
	default:
		return data
	}
	bytes := bits.FillBytes(make([]byte, elementSize(element.(TypedAttr).Type())))
	slices.Reverse(bytes)
	return append(data, bytes...)
}

func decodeElement(elem Type, data string) Attribute {
	if c, ok := elem.(*ComplexType); ok {
		return NewArray(decodeElement(c.elem, data[:len(data)/2]), decodeElement(c.elem, data[len(data)/2:]))
	}
	bytes := []byte(data)
	slices.Reverse(bytes)
	if f, ok := elem.(*FloatType); ok {
		return NewFloatFromBits(f, new(big.Int).SetBytes(bytes))
	}
	return NewBigInt(elem, new(big.Int).SetBytes(bytes))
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
	if a.splat {
		i = 0
	}
	size := elementSize(a.typ.Elem())
	if size == 0 {
		return NewTypedString(a.strings.Items()[i], a.typ.Elem())
	}
	return decodeElement(a.typ.Elem(), a.data[i*size:(i+1)*size])
}
