package complexes

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

func numberAttrType(x *NumberAttr) ir.Type { return ir.ComplexOf(x.Real().Type()) }

func verifyNumberAttr(_ *ir.Verifier, x *NumberAttr) error {
	if re, im := x.Real().Type(), x.Imag().Type(); re != im {
		return fmt.Errorf("needs parts of one type, but has %s and %s", re, im)
	}
	return nil
}

// <:f32 1.0, 2.0>
func parseNumberAttr(p *ir.Parser) *NumberAttr {
	p.Expect("<")
	p.Expect(":")
	pos := p.Pos()
	t, ok := p.Type().(*ir.FloatType)
	if !ok {
		p.ErrorAt(pos, "the parts of a complex number need a float type")
	}
	re := parsePart(p, t)
	p.Expect(",")
	im := parsePart(p, t)
	p.Expect(">")
	return NewNumberAttr(re, im)
}

func parsePart(p *ir.Parser, t *ir.FloatType) *ir.FloatAttr {
	if !p.AtNumber() {
		p.Errorf("expected a float")
	}
	return p.AttrOfType(t).(*ir.FloatAttr)
}

func printNumberAttr(p *ir.Printer, x *NumberAttr) {
	p.Print("<:")
	p.Type(x.Real().Type())
	p.Print(" ")
	p.AttrWithoutType(x.Real())
	p.Print(", ")
	p.AttrWithoutType(x.Imag())
	p.Print(">")
}
