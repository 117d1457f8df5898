package interp

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"unsafe"

	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// Error makes poison the reason why a value has no form in Go.
func (p *poison) Error() string { return "it is poison, or holds some" }

// toGo sets x to what v, of type t, is in Go. An [Array] or a slice shares the memory of a memref if it can.
func (f *Frame) toGo(x reflect.Value, v Value, t ir.Type) error {
	if x.Type() == valueType {
		x.Set(reflect.ValueOf(v))
		return nil
	}
	if p, ok := v.object.(*poison); ok {
		return p
	}
	switch t := t.(type) {
	case *ir.IntegerType, *ir.IndexType:
		return integerToGo(x, v, t)
	case *ir.FloatType:
		if x.CanFloat() {
			x.SetFloat(v.Float(t))
			return nil
		}
	case *ir.ComplexType:
		if _, hasFloats := t.Elem().(*ir.FloatType); hasFloats && x.CanComplex() {
			re, im := v.Parts()
			x.SetComplex(complex(re.Float(t.Elem()), im.Float(t.Elem())))
			return nil
		}
	case ir.BaseMemRefType, *ir.VectorType, *ir.TensorType, *ir.UnrankedTensorType:
		if sliceIn(x.Type()) != nil {
			return f.elementsToGo(x, v, t.(ir.ShapedType).Elem())
		}
	}
	if v.object == nil || !reflect.TypeOf(v.object).AssignableTo(x.Type()) {
		if v.object != nil && goType(t) == valueType {
			return wrongTypeFor(x, reflect.TypeOf(v.object))
		}
		return wrongType(x, t)
	}
	x.Set(reflect.ValueOf(v.object))
	return nil
}

// integerToGo reads a signless integer as Go's type would.
func integerToGo(x reflect.Value, v Value, t ir.Type) error {
	n := v.BigInt(t)
	if isUnsigned(t) || x.CanUint() && !isSigned(t) {
		n = v.BigBits()
	}
	switch {
	case x.Kind() == reflect.Bool && ir.BitWidth(t) == 1:
		x.SetBool(v.bits != 0)
	case x.Type() == bigType:
		x.Set(reflect.ValueOf(new(big.Int).Set(n)))
	case x.CanInt() && n.IsInt64() && !x.OverflowInt(n.Int64()):
		x.SetInt(n.Int64())
	case x.CanUint() && n.IsUint64() && !x.OverflowUint(n.Uint64()):
		x.SetUint(n.Uint64())
	case x.CanInt() || x.CanUint():
		return fmt.Errorf("%s is out of the range of %s", n, x.Type())
	default:
		return wrongType(x, t)
	}
	return nil
}

// elementsToGo sets a slice or an [Array].
func (f *Frame) elementsToGo(x reflect.Value, v Value, elem ir.Type) error {
	m, isMemRef := v.object.(*MemRef)
	if isMemRef && f.share(x, m) {
		return m.undefinedPart(f)
	}
	s := f.contents(v)
	data := setSizes(x, s.sizes)
	data.Set(reflect.MakeSlice(data.Type(), len(s.Elements()), len(s.Elements())))
	for i, element := range s.Elements() {
		if err := f.toGo(data.Index(i), element, elem); err != nil {
			return err
		}
	}
	return nil
}

// contents returns a vector or a tensor, or a copy of what a memref holds.
func (f *Frame) contents(v Value) *Shaped {
	m, ok := v.object.(*MemRef)
	if !ok {
		return v.object.(*Shaped)
	}
	s := f.NewShaped(m.Sizes)
	s.elements = s.elements[:0]
	for position := range f.Positions(m) {
		s.elements = append(s.elements, f.Load(m, position))
	}
	return s
}

// setSizes gives an [Array] its sizes, and returns its slice. It returns a slice as it is.
func setSizes(x reflect.Value, sizes []int64) (data reflect.Value) {
	if x.Kind() == reflect.Slice {
		return x
	}
	x.Field(0).Set(reflect.ValueOf(slices.Clone(sizes)))
	return x.Field(1)
}

// share makes a slice or an [Array] refer to m's memory, if that is contiguous, may be written, and has Go's encoding.
func (f *Frame) share(x reflect.Value, m *MemRef) bool {
	elem := sliceIn(x.Type()).Elem()
	if !sharesBytes(elem, m.encoding) || !m.isContiguous() || m.buffer.isConstant || strided.Count(m.Sizes) == 0 {
		return false
	}
	first, end := m.Span()
	f.Load(m, first)
	f.Load(m, end-1)
	start := unsafe.Pointer(&m.buffer.data[m.base+first*m.encoding.size])
	if uintptr(start)%uintptr(elem.Align()) != 0 {
		return false
	}
	setSizes(x, m.Sizes).Set(reflect.SliceAt(elem, start, int(end-first)))
	return true
}

// undefinedPart returns the first poison that m holds, or nil.
func (m *MemRef) undefinedPart(f *Frame) error {
	if m.buffer.states == nil {
		return nil
	}
	for position := range f.Positions(m) {
		for _, state := range m.buffer.states[m.base+position*m.encoding.size:][:m.encoding.size] {
			if state != defined {
				return &poison{m.buffer.allocatedBy, "has an element that was never written, or is poison"}
			}
		}
	}
	return nil
}
