package interp

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// VScale is how many times longer than its type says a scalable dimension is.
const VScale = 2

// Shaped is a vector or a tensor. It does not change once a value holds it. Poison is kept for each element.
type Shaped struct {
	Sizes []int64
	// Elements is in row-major order.
	Elements []Value
}

// NewShaped returns the vector or tensor that has element(index) at each index.
func NewShaped(sizes []int64, element func(index []int64) Value) Value {
	s := &Shaped{Sizes: slices.Clone(sizes)}
	for index := range eachIndex(sizes) {
		s.Elements = append(s.Elements, element(index))
	}
	return Value{Shaped: s}
}

// eachIndex yields the indices of a shape in row-major order, each in a slice of its own.
func eachIndex(sizes []int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for n := range product(sizes) {
			index := make([]int64, len(sizes))
			for d := len(sizes) - 1; d >= 0; d-- {
				index[d] = n % sizes[d]
				n /= sizes[d]
			}
			if !yield(index) {
				return
			}
		}
	}
}

// holds reports whether index is within the shape.
func (s *Shaped) holds(index []int64) bool {
	for d, i := range index {
		if i < 0 || i >= s.Sizes[d] {
			return false
		}
	}
	return true
}

// at returns the element at an index that s holds.
func (s *Shaped) at(index []int64) Value {
	var n int64
	for d, i := range index {
		n = n*s.Sizes[d] + i
	}
	return s.Elements[n]
}

func (s *Shaped) refines(before *Shaped) bool {
	return slices.Equal(s.Sizes, before.Sizes) && slices.EqualFunc(s.Elements, before.Elements, Value.Refines)
}

// SizesOf returns the sizes that a vector, or a tensor of static shape, has at run time.
func SizesOf(t ir.Type) []int64 {
	sizes := slices.Clone(t.(ir.ShapedType).Shape())
	if vector, ok := t.(*ir.VectorType); ok {
		for d, scalable := range vector.Scalable() {
			if scalable {
				sizes[d] *= VScale
			}
		}
	}
	return sizes
}

// filled returns the value of type t that has x in each element, or x if t has no elements.
func (m *machine) filled(t ir.Type, x Value) Value {
	switch t.(type) {
	case *ir.VectorType, *ir.TensorType:
		if slices.Contains(SizesOf(t), ir.Dynamic) {
			m.unsupported()
		}
		return NewShaped(SizesOf(t), func([]int64) Value { return x })
	}
	return x
}

func (m *machine) constant(value ir.Attribute) Value {
	switch value := value.(type) {
	case *ir.IntegerAttr:
		return Value{Bits: value.Uint()}
	case *ir.FloatAttr:
		return Value{Bits: value.Bits().Uint64()}
	case *ir.DenseAttr:
		if splat := value.Splat(); splat != nil {
			return m.filled(value.Type(), m.constant(splat))
		}
		next := -1
		return NewShaped(SizesOf(value.Type()), func([]int64) Value {
			next++
			return m.constant(value.At(next))
		})
	}
	m.unsupported()
	return Value{}
}

// elementwise gives the running op's results. If an operand is shaped, it applies scalar at each index.
func (m *machine) elementwise(scalar func(operands []Value) []Value) []Value {
	operands := m.all(m.op.Operands())
	first := slices.IndexFunc(operands, func(v Value) bool { return v.Shaped != nil })
	if first < 0 {
		return scalar(operands)
	}
	sizes := operands[first].Shaped.Sizes
	for _, v := range operands {
		m.undefinedIf(v.Shaped != nil && !slices.Equal(v.Shaped.Sizes, sizes), "has operands of different shapes")
	}
	results := make([]Value, m.op.NumResults())
	for i := range results {
		results[i] = NewShaped(sizes, func(index []int64) Value {
			lane := slices.Clone(operands)
			for j, v := range lane {
				if v.Shaped != nil {
					lane[j] = v.Shaped.at(index)
				}
			}
			return scalar(lane)[i]
		})
	}
	return results
}
