package tospirv

import (
	"fmt"
	"math"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// constant replaces op by a spirv.Constant. A tensor becomes a flat array.
func (l *lowering) constant(op *ir.Op, value ir.Attribute) error {
	from := op.Result(0).Type()
	if _, ok := from.(ir.BaseMemRefType); ok {
		return fmt.Errorf("SPIR-V has no constant of %s", from)
	}
	t := l.typeOf(op.Result(0))
	elem, err := l.types.ConvertType(ir.ElemOrSelf(from))
	if err != nil {
		return err
	}
	cells := int64(1)
	if array, ok := t.(*spirv.ArrayType); ok {
		cells = int64(array.Count())
		if _, isComplex := ir.ElemOrSelf(from).(*ir.ComplexType); isComplex {
			table, err := complexTable(value, array)
			if err != nil {
				return err
			}
			return l.Replace(op, spirv.NewConstantOp(l.Builder, t, table).Constant())
		}
	}
	elements, err := elementsOf(value, cells)
	if err != nil {
		return err
	}
	if err := convertScalars(elements, elem); err != nil {
		return err
	}
	var converted ir.Attribute
	switch shaped := t.(type) {
	case *ir.VectorType:
		converted = ir.NewDense(shaped, elements...)
	case *spirv.ArrayType:
		if count := ir.NumElements(from); count > 1 {
			converted = ir.NewDense(ir.TensorOf([]int64{count}, elem), elements...)
		} else {
			converted = ir.NewArray(elements[0])
		}
	default:
		converted = elements[0]
	}
	return l.Replace(op, spirv.NewConstantOp(l.Builder, t, converted).Operation().Result(0))
}

// maxConstituents is what one OpConstantComposite holds: 65535 words, less its opcode, type and result.
// An array of zeros may be longer, since it is an OpConstantNull.
const maxConstituents = 0xffff - 3

func isZero(scalar ir.Attribute) bool {
	switch scalar := scalar.(type) {
	case *ir.IntegerAttr:
		return scalar.Int() == 0
	case *ir.FloatAttr:
		return scalar.Bits().Sign() == 0
	}
	return false
}

// elementsOf returns the elements of a constant, or just one if they are all equal.
// It refuses, before it reads them, those that would fill an array of too many cells.
func elementsOf(value ir.Attribute, cells int64) ([]ir.Attribute, error) {
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return []ir.Attribute{value}, nil
	case *ir.ResourceAttr:
		if dense := value.Dense(); dense != nil {
			return elementsOf(dense, cells)
		}
	case *ir.DenseAttr:
		splat := value.Splat()
		if cells > maxConstituents && !isZero(splat) {
			return nil, fmt.Errorf("it needs an array of %d constants, and SPIR-V holds at most %d; pass it in a buffer",
				cells, maxConstituents)
		}
		if splat != nil {
			return []ir.Attribute{splat}, nil
		}
		elements := make([]ir.Attribute, value.Len())
		for i := range elements {
			elements[i] = value.At(i)
		}
		return elements, nil
	}
	return nil, fmt.Errorf("the elements of a %s attribute are not available", value.AttrName())
}

// convertScalars gives each element the type to, in place.
func convertScalars(elements []ir.Attribute, to ir.Type) error {
	for i, element := range elements {
		converted, err := convertScalar(element, to)
		if err != nil {
			return err
		}
		elements[i] = converted
	}
	return nil
}

func convertScalar(value ir.Attribute, to ir.Type) (ir.Attribute, error) {
	switch value := value.(type) {
	case *ir.IntegerAttr:
		n := value.Int()
		if value.Type() == to {
			return value, nil
		}
		if value.Type() == ir.Type(ir.I1) {
			n &= 1
		}
		narrowsIndex := value.Type() == ir.Type(ir.Index) && ir.BitWidth(to) == 32
		if narrowsIndex && (n < math.MinInt32 || n > math.MaxUint32) {
			return nil, fmt.Errorf("%d does not fit a 32-bit index", n)
		}
		return ir.NewInt(to, n), nil
	case *ir.FloatAttr:
		if value.Type() == to {
			return value, nil
		}
		if float, ok := to.(*ir.FloatType); ok {
			return ir.NewFloat(float, value.Float()), nil
		}
		return ir.NewBigInt(to, value.Bits()), nil
	}
	return nil, fmt.Errorf("%s is neither an integer nor a float", value)
}
