package complexes

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// NewConstant builds the constant whose parts are the floats of type t that are nearest to those of z.
func NewConstant(b *ir.Builder, t *ir.FloatType, z complex128) *ir.Value {
	value := ir.NewArray(ir.NewFloat(t, real(z)), ir.NewFloat(t, imag(z)))
	return NewConstantOp(b, ir.ComplexOf(t), value).Complex()
}

func (op ConstantOp) verify(*ir.Verifier) error {
	return checkParts(op.Value(), op.Complex().Type().(*ir.ComplexType))
}

func checkParts(value *ir.ArrayAttr, t *ir.ComplexType) error {
	if n := len(value.Items()); n != 2 {
		return fmt.Errorf("needs two values, the real part and the imaginary one, but has %d", n)
	}
	for _, part := range value.Items() {
		if typed, ok := part.(ir.TypedAttr); !ok || typed.Type() != t.Elem() {
			return fmt.Errorf("needs parts of type %s, but has %s", t.Elem(), part)
		}
	}
	return nil
}

// constant -> its value
func (op ConstantOp) fold() ir.Mixed { return ir.Mixed{Attr: op.Value()} }

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	parts, isArray := value.(*ir.ArrayAttr)
	complexType, isComplex := t.(*ir.ComplexType)
	if isArray && isComplex && checkParts(parts, complexType) == nil {
		return NewConstantOp(b, t, parts).Op
	}
	return arith.Materialize(b, value, t)
}

// constantParts returns the parts of v if it is a constant of floats.
func constantParts(v *ir.Value) (re, im *ir.FloatAttr, ok bool) {
	parts, ok := v.Constant().(*ir.ArrayAttr)
	if !ok || len(parts.Items()) != 2 {
		return nil, nil, false
	}
	re, isRe := parts.Items()[0].(*ir.FloatAttr)
	im, isIm := parts.Items()[1].(*ir.FloatAttr)
	return re, im, isRe && isIm
}
