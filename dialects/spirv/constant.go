package spirv

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
)

func (ConstantOp) parse(p *ir.Parser) ConstantOpArgs {
	args := ConstantOpArgs{Value: p.Attr()}
	if typed, ok := args.Value.(ir.TypedAttr); ok {
		args.Constant = typed.Type()
	}
	_, isTensor := args.Constant.(*ir.TensorType)
	needsType := isTensor || args.Constant == nil || args.Constant == ir.None
	if needsType || p.At(":") {
		args.Constant = p.ColonType()
	}
	p.AttrDict()
	return args
}

func (op ConstantOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Attr(op.Value())
	if typed, ok := op.Value().(ir.TypedAttr); !ok || typed.Type() != op.Constant().Type() {
		p.Print(" : ")
		p.Type(op.Constant().Type())
	}
	p.AttrDict(op.Op, "value")
}

// ResultName implements ir.ResultNamer.
func (op ConstantOp) ResultName(int) string {
	t := op.Op.Result(0).Type()
	if n, ok := op.Op.Attr("value").(*ir.IntegerAttr); ok {
		switch integer, _ := t.(*ir.IntegerType); {
		case t == ir.I1:
			return strconv.FormatBool(!n.IsZero())
		case integer != nil && integer.Signedness() == ir.Unsigned:
			return fmt.Sprintf("cst%d_%v", n.Uint(), t)
		}
		return fmt.Sprintf("cst%d_%v", n.Int(), t)
	}
	if IsVector(t) {
		return fmt.Sprintf("cst_vec_%dx%v", ir.NumElements(t), ir.ElemOrSelf(t))
	}
	if IsScalar(t) {
		return "cst_" + t.String()
	}
	return "cst"
}

// Constant -> its value
func (op ConstantOp) fold() ir.Mixed { return ir.Mixed{Attr: op.Value()} }

func (op ConstantOp) verify(v *ir.Verifier) error {
	return verifyValue(v.Strict(), op.Value(), op.Constant().Type())
}

// verifyValue checks that value is a constant of type t.
func verifyValue(strict bool, value ir.Attribute, t ir.Type) error {
	if matrix, ok := t.(*CooperativeMatrixType); ok {
		if matrix.Sizes() != nil {
			return verifyFilling(strict, value, matrix)
		}
		if dense, ok := value.(*ir.DenseAttr); !ok || dense.Splat() == nil {
			return errors.New("must give every element of a cooperative matrix one value")
		}
	}
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		if own := value.(ir.TypedAttr).Type(); own != t {
			return fmt.Errorf("has a value of type %v where %v is needed", own, t)
		}
		return nil
	case ir.ElementsAttr:
		return verifyElements(value.ShapedType(), t)
	case *ir.ArrayAttr:
		return verifyComponents(strict, value.Items(), t)
	}
	return fmt.Errorf("cannot have the value %v", value)
}

// verifyFilling checks the value of a cooperative matrix whose size is not known.
func verifyFilling(strict bool, value ir.Attribute, matrix *CooperativeMatrixType) error {
	list, ok := value.(*ir.ArrayAttr)
	if !ok || len(list.Items()) != 1 {
		return errors.New("must give a matrix of unknown size a list of the one value that fills it")
	}
	return verifyValue(strict, list.Items()[0], matrix.Elem())
}

// verifyElements checks that elements of the shaped type fill t, which may be nested arrays of scalars.
func verifyElements(shaped ir.ShapedType, t ir.Type) error {
	if ir.Type(shaped) == t {
		return nil
	}
	var shape []int64
	elem := t
	for array, ok := t.(*ArrayType); ok; array, ok = elem.(*ArrayType) {
		shape = append(shape, int64(array.Count()))
		elem = array.Elem()
	}
	if shape == nil || elem != shaped.Elem() || ir.NumElements(ir.TensorOf(shape, elem)) != ir.NumElements(shaped) {
		return fmt.Errorf("has a value of type %v where %v is needed", shaped, t)
	}
	return nil
}

func verifyComponents(strict bool, items []ir.Attribute, t ir.Type) error {
	// MLIR accepts an array with the wrong number of items, so only other composites are counted.
	_, array := t.(*ArrayType)
	if strict && !array {
		return fmt.Errorf("has a list as its value, so it must give an array, not %v", t)
	}
	if n, known := NumComponents(t); !array && (!known || n != len(items)) {
		return fmt.Errorf("has a list of %d items where %v is needed", len(items), t)
	}
	for i, item := range items {
		if item == ir.Unit && !strict {
			continue
		}
		if err := verifyValue(strict, item, TypeAt(t, i)); err != nil {
			return err
		}
	}
	return nil
}

// verify accepts a component, or a component of a component at any depth.
func (op EXTConstantCompositeReplicateOp) verify(v *ir.Verifier) error {
	whole := op.ReplicatedConstant().Type()
	seen := map[ir.Type]bool{} // A struct may hold itself.
	for t := TypeAt(whole, 0); t != nil && !seen[t]; t = TypeAt(t, 0) {
		seen[t] = true
		if verifyValue(v.Strict(), op.Value(), t) == nil {
			return nil
		}
	}
	return fmt.Errorf("has the value %v, which is not a component of %v", op.Value(), whole)
}

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	if ub.IsPoison(value) {
		return ub.NewPoisonOp(b, t).Op
	}
	if !IsType(t) || verifyValue(false, value, t) != nil {
		return nil
	}
	return NewConstantOp(b, t, value).Op
}
