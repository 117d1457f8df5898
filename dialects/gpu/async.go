package gpu

import "github.com/odsgen/odsgen/ir"

func parseAsyncDependencies(p *ir.Parser) (token ir.Type, dependencies []ir.OperandRef) {
	if p.At("async") && p.NamedResults() == 0 {
		p.Errorf("an async op gives a token, which needs a name")
	} else if p.Accept("async") {
		token = NewAsyncTokenType()
	}
	if p.At("[") {
		p.List("[", "]", func() { dependencies = append(dependencies, p.Operand()) })
	}
	return token, dependencies
}

func printAsyncDependencies(p *ir.Printer, _ *ir.Op, token ir.Type, dependencies []*ir.Value) {
	open := "["
	if token != nil {
		p.Print("async")
		open = " ["
	}
	if len(dependencies) > 0 {
		p.Print(open)
		p.Operands(dependencies)
		p.Print("]")
	}
}
