package interp

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"unsafe"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// fromGo returns the value of type t that x stands for.
func (f *Frame) fromGo(x reflect.Value, t ir.Type) (Value, error) {
	if x.Kind() == reflect.Interface {
		x = x.Elem()
	}
	switch {
	case !x.IsValid() || x.Kind() == reflect.Pointer && x.IsNil():
		return Value{}, errors.New("it is nil")
	case x.Type() == valueType:
		return x.Interface().(Value), nil
	}
	switch t := t.(type) {
	case *ir.IntegerType, *ir.IndexType:
		return integerFromGo(x, t)
	case *ir.FloatType:
		return floatFromGo(x, t)
	case *ir.ComplexType:
		if _, hasFloats := t.Elem().(*ir.FloatType); hasFloats && x.CanComplex() {
			return Complex(Float(t.Elem(), real(x.Complex())), Float(t.Elem(), imag(x.Complex()))), nil
		}
	case ir.BaseMemRefType:
		if x.Type() == memRefType {
			return Object(x.Interface()), nil
		}
		return f.memRefFromGo(x, t)
	case *ir.VectorType, *ir.TensorType, *ir.UnrankedTensorType:
		return f.shapedFromGo(x, t.(ir.ShapedType))
	case *ir.FunctionType:
	default:
		return Object(x.Interface()), nil
	}
	return Value{}, wrongType(x, t)
}

// wrongType says that x cannot stand for a value of type t, and what can.
func wrongType(x reflect.Value, t ir.Type) error {
	wanted := goType(t)
	if shaped, ok := t.(ir.ShapedType); ok {
		wanted = reflect.SliceOf(scalarGoType(shaped.Elem()))
	}
	return wrongTypeFor(x, wanted)
}

func wrongTypeFor(x reflect.Value, wanted reflect.Type) error {
	return fmt.Errorf("its Go type is %s, where %s would do", x.Type(), wanted)
}

// integerFromGo accepts a number that t holds as signed or as unsigned, unless t says which it is.
func integerFromGo(x reflect.Value, t ir.Type) (Value, error) {
	width := ir.BitWidth(t)
	var n *big.Int
	switch {
	case x.Kind() == reflect.Bool && width == 1:
		return Bool(x.Bool()), nil
	case x.CanInt():
		n = big.NewInt(x.Int())
	case x.CanUint():
		n = new(big.Int).SetUint64(x.Uint())
	case x.Type() == bigType:
		n = x.Interface().(*big.Int)
	default:
		return Value{}, wrongType(x, t)
	}
	v := BigInt(t, n)
	fitsSigned := !isUnsigned(t) && v.BigInt(t).Cmp(n) == 0
	fitsUnsigned := !isSigned(t) && v.BigBits().Cmp(n) == 0
	if !fitsSigned && !fitsUnsigned {
		return Value{}, fmt.Errorf("%s is out of range", n)
	}
	return v, nil
}

func isSigned(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && integer.Signedness() == ir.Signed
}

// floatFromGo accepts an int too, which is what Go makes of a constant such as 2.
func floatFromGo(x reflect.Value, t *ir.FloatType) (Value, error) {
	switch {
	case x.CanFloat():
		return Float(t, x.Float()), nil
	case x.Kind() == reflect.Int:
		return BigInt(t, ir.NewBigFloat(t, new(big.Float).SetInt64(x.Int())).Bits()), nil
	}
	return Value{}, wrongType(x, t)
}

// sized returns the elements of a slice or an [Array], and the sizes that they have as a t.
func sized(x reflect.Value, t ir.ShapedType) (data reflect.Value, sizes []int64, err error) {
	switch {
	case sliceIn(x.Type()) == nil:
		return data, nil, wrongType(x, t)
	case x.Kind() == reflect.Slice:
		sizes, err = inferSizes(t, int64(x.Len()))
		return x, sizes, err
	}
	sizes = slices.Clone(x.Field(0).Interface().([]int64))
	if strided.HasNegative(sizes) || t.HasRank() && !strided.AllowsAll(SizesOf(t), sizes) {
		return data, nil, fmt.Errorf("its sizes are %s", english.List(sizes))
	}
	return x.Field(1), sizes, nil
}

// inferSizes returns the sizes of a t that has n elements.
func inferSizes(t ir.ShapedType, n int64) ([]int64, error) {
	if !t.HasRank() {
		return []int64{n}, nil
	}
	sizes := SizesOf(t)
	d := slices.Index(sizes, ir.Dynamic)
	if d < 0 {
		return sizes, nil
	}
	sizes[d] = 1
	if slices.Contains(sizes, ir.Dynamic) || strided.Count(sizes) == 0 {
		return nil, errors.New("a slice does not say what its sizes are: pass an interp.Array")
	}
	row := strided.Count(sizes)
	if n%row != 0 {
		return nil, fmt.Errorf("its length is %d, which is not a multiple of %d", n, row)
	}
	sizes[d] = n / row
	return sizes, nil
}

func wrongLength(data reflect.Value, wanted int64) error {
	return fmt.Errorf("its length is %d, and must be %d", data.Len(), wanted)
}

func (f *Frame) shapedFromGo(x reflect.Value, t ir.ShapedType) (Value, error) {
	data, sizes, err := sized(x, t)
	if err != nil {
		return Value{}, err
	}
	if int64(data.Len()) != strided.Count(sizes) {
		return Value{}, wrongLength(data, strided.Count(sizes))
	}
	s := f.NewShaped(sizes)
	for i := range s.elements {
		s.elements[i], err = f.fromGo(data.Index(i), t.Elem())
		if err != nil {
			return Value{}, fmt.Errorf("of its element %d, %w", i, err)
		}
	}
	return Object(s), nil
}

// memRefFromGo returns a view of a slice's own memory. The slice is the whole allocation: a static offset or stride in
// t counts in it, and a dynamic one is that of a row-major array.
func (f *Frame) memRefFromGo(x reflect.Value, t ir.ShapedType) (Value, error) {
	e := f.machine.encodingOf(t.Elem())
	if slice := sliceIn(x.Type()); slice == nil || !sharesBytes(slice.Elem(), e) {
		return Value{}, wrongTypeFor(x, memoryGoType(e))
	}
	data, sizes, err := sized(x, t)
	if err != nil {
		return Value{}, err
	}
	b := &buffer{data: unsafe.Slice((*byte)(data.UnsafePointer()), int64(data.Len())*e.size)}
	m := b.view(e, sizes)
	if ranked, ok := t.(*ir.MemRefType); ok && !m.takeLayout(ranked) {
		return Value{}, errors.New("its layout is not strided")
	}
	first, end := m.Span()
	switch {
	case first < 0:
		return Value{}, errors.New("its layout reaches below the start of the slice")
	case end > m.limit && x.Kind() == reflect.Slice && slices.Contains(t.Shape(), ir.Dynamic):
		return Value{}, errors.New("a slice does not say what its sizes are in this layout: pass an interp.Array")
	case end > m.limit, m.Offset == 0 && m.isContiguous() && end != m.limit:
		return Value{}, wrongLength(data, end)
	}
	return Object(m), nil
}

// takeLayout gives m the offset and the strides that t states, if it is strided.
func (m *MemRef) takeLayout(t *ir.MemRefType) bool {
	strides, offset, ok := t.Strides()
	if !ok {
		return false
	}
	if offset != ir.Dynamic {
		m.Offset = offset
	}
	next := int64(1)
	for d, stride := range slices.Backward(strides) {
		if stride == ir.Dynamic {
			stride = next
		}
		m.Strides[d] = stride
		next = stride * m.Sizes[d]
	}
	return true
}
