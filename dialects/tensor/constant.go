package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	if parts, ok := value.(*ir.ArrayAttr); ok && isNumber(parts, t) && !uses.IsDisplaced(b.Context, "complex") {
		return complexes.NewConstantOp(b, t, parts).Op
	}
	return arith.Materialize(b, value, t)
}

// isNumber reports whether a is a number of type t, and so can be an element of a dense constant. Poison is not.
func isNumber(a ir.Attribute, t ir.Type) bool {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		return a.Type() == t
	case *ir.FloatAttr:
		return a.Type() == t
	case *ir.ArrayAttr:
		c, ok := t.(*ir.ComplexType)
		return ok && len(a.Items()) == 2 && isNumber(a.Items()[0], c.Elem()) && isNumber(a.Items()[1], c.Elem())
	}
	return false
}

// splatOf returns the value of each element of v, if it is a constant whose elements are all equal.
func splatOf(v *ir.Value) ir.Attribute {
	if dense, ok := v.Constant().(*ir.DenseAttr); ok {
		return dense.Splat()
	}
	return nil
}

// filled returns the constant of type t that has one element throughout, if there is such a constant.
func filled(t ir.ShapedType, element ir.Attribute) ir.Mixed {
	switch count := ir.NumElements(t); {
	case count == ir.Dynamic || !isNumber(element, t.Elem()):
		return ir.Mixed{}
	case count == 0:
		return ir.Mixed{Attr: ir.NewDense(t)}
	}
	return ir.Mixed{Attr: ir.NewDense(t, element)}
}

// reshapedConstant returns the elements of v as a constant of type t, if there is such a constant.
func reshapedConstant(v *ir.Value, t ir.ShapedType) ir.Mixed {
	dense, ok := v.Constant().(*ir.DenseAttr)
	if !ok || ir.NumElements(t) == ir.Dynamic {
		return ir.Mixed{}
	}
	reshaped, err := dense.Reshape(t)
	if err != nil {
		return ir.Mixed{}
	}
	return ir.Mixed{Attr: reshaped}
}

// constantIndices returns the indices as numbers, if they are constants that a static shape is known to hold.
func constantIndices(indices []*ir.Value, shape []int64) ([]int64, bool) {
	numbers := make([]int64, len(indices))
	for dim, index := range indices {
		n, ok := index.Int()
		if !ok || n < 0 || n >= shape[dim] {
			return nil, false
		}
		numbers[dim] = n
	}
	return numbers, true
}

// position returns the place of an index in row-major order. The elements of the shape must not be too many to count.
func position(index, shape []int64) int {
	var n int64
	for dim, i := range index {
		n = shapes.Plus(shapes.Times(n, shape[dim]), i)
	}
	return int(n)
}

// sparseElement returns the first value that a has at an index, or else zero.
func sparseElement(a *ir.SparseAttr, index []int64) ir.Attribute {
	rows, at := a.Values().Len(), make([]int64, len(index))
	if a.Indices().Splat() != nil || len(index) == 0 {
		rows = min(rows, 1)
	}
	for row := range rows {
		for dim := range at {
			at[dim] = a.Indices().At(row*len(at) + dim).(*ir.IntegerAttr).Int()
		}
		if slices.Equal(at, index) {
			return a.Values().At(row)
		}
	}
	return zeroOf(a.ShapedType().Elem())
}

// zeroOf returns nil for a type that has no zero.
func zeroOf(t ir.Type) ir.Attribute {
	switch t := t.(type) {
	case *ir.FloatType:
		if zero := ir.NewFloat(t, 0); zero.Float() == 0 {
			return zero
		}
	case *ir.ComplexType:
		if zero := zeroOf(t.Elem()); zero != nil {
			return ir.NewArray(zero, zero)
		}
	case *ir.IntegerType, *ir.IndexType:
		return ir.NewInt(t, 0)
	}
	return nil
}

// splat(constant) -> constant
func (op SplatOp) fold() ir.Mixed { return filled(op.AggregateType(), op.Input().Constant()) }

// from_elements(constants) -> constant, which has zero for an element that is poison
func (op FromElementsOp) fold() ir.Mixed {
	var elements []ir.Attribute
	for i := range op.Op.NumOperands() {
		element := op.Op.Operand(i).Constant()
		if ub.IsPoison(element) {
			element = zeroOf(op.ResultType().Elem())
		}
		if !isNumber(element, op.ResultType().Elem()) {
			return ir.Mixed{}
		}
		elements = append(elements, element)
	}
	return ir.Mixed{Attr: ir.NewDense(op.ResultType(), elements...)}
}

// gather(constant with one value) -> constant
func (op GatherOp) fold() ir.Mixed { return filled(op.ResultType(), splatOf(op.Source())) }
