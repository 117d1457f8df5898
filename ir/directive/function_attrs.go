package directive

import "github.com/odsgen/odsgen/ir"

// ParseFunctionAttrs parses `attributes {...}` after a signature, if it is there.
// It refuses the attributes that the function's syntax states in other ways.
func ParseFunctionAttrs(p *ir.Parser) {
	pos := p.Pos()
	if !p.Accept("attributes") {
		return
	}
	for _, a := range p.Dict() {
		if a.Name == "sym_name" || a.Name == "sym_visibility" || a.Name == "function_type" {
			p.ErrorAt(pos, "'%s' follows from the function's syntax, so it cannot be listed here", a.Name)
		}
		p.SetAttr(a.Name, a.Value)
	}
}
