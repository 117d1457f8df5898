package memref

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func parseContents(p *ir.Parser) (*ir.TypeAttr, ir.Attribute) {
	pos := p.Pos()
	t := ir.TypeAs[*ir.MemRefType](p, "a ranked memref type")
	switch {
	case shapes.CountDynamic(t.Shape()) > 0:
		p.ErrorAt(pos, "a global needs a static shape, which '%s' does not have", t)
	case !p.Accept("="):
		return ir.NewTypeAttr(t), nil
	case p.Accept("uninitialized"):
		return ir.NewTypeAttr(t), ir.Unit
	}
	elements := ir.AttrAs[ir.ElementsAttr](p, ir.TensorOf(t.Shape(), t.Elem()), "elements or 'uninitialized'")
	return ir.NewTypeAttr(t), elements
}

func printContents(p *ir.Printer, _ *ir.Op, t *ir.TypeAttr, value ir.Attribute) {
	p.Type(t.Value())
	if value == ir.Unit {
		p.Print(" = uninitialized")
	} else if value != nil {
		p.Print(" = ")
		p.AttrWithoutType(value)
	}
}

func (op GlobalOp) verify(*ir.Verifier) error {
	value := op.InitialValue()
	if value == nil || value == ir.Unit {
		return nil
	}
	elements, ok := value.(ir.ElementsAttr)
	if !ok {
		return fmt.Errorf("needs elements or a unit as its initial value, but has %s", value)
	}
	if t := elements.ShapedType(); t.Elem() != op.Type().Elem() || !slices.Equal(t.Shape(), op.Type().Shape()) {
		return fmt.Errorf("cannot fill '%s' from '%s'", op.Type(), t)
	}
	return nil
}

func (op GetGlobalOp) verifySymbolUses(v *ir.Verifier) error {
	global, ok := ir.As[GlobalOp](v.Lookup(op.Op, op.NameAttr()))
	if !ok {
		return fmt.Errorf("names %s, which is not a memref.global", op.NameAttr())
	}
	if t, ok := global.Op.Attr("type").(*ir.TypeAttr); ok && t.Value() != op.Result().Type() {
		return fmt.Errorf("gives '%s', but %s is a '%s'", op.ResultType(), op.NameAttr(), t)
	}
	return nil
}
