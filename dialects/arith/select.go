package arith

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

func parseSelectTypes(p *ir.Parser) (condition, result ir.Type) {
	first := p.Type()
	if p.Accept(",") {
		return first, p.Type()
	}
	return ir.I1, first
}

func printSelectTypes(p *ir.Printer, _ *ir.Op, condition, result ir.Type) {
	if condition != ir.I1 {
		p.Type(condition)
		p.Print(", ")
	}
	p.Type(result)
}

func (op SelectOp) verify(*ir.Verifier) error {
	given, each := op.Condition().Type(), ir.WithElem(op.Result().Type(), ir.I1)
	if given != ir.I1 && given != each {
		return fmt.Errorf("needs a condition of type 'i1' or '%s', but has '%s'", each, given)
	}
	return nil
}
