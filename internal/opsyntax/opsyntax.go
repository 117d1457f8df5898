// Package opsyntax has the pieces of text that the ops of several dialects share.
package opsyntax

import "github.com/odsgen/odsgen/ir"

// ParseArrow parses `-> types`, if it comes next.
func ParseArrow(p *ir.Parser) []ir.Type {
	if p.Accept("->") {
		return p.ResultTypes()
	}
	return nil
}

// PrintArrow writes ` -> types` for an op that has results.
func PrintArrow(p *ir.Printer, op *ir.Op) {
	if op.NumResults() > 0 {
		p.Print(" -> ")
		p.ResultTypes(op.ResultTypes())
	}
}

// PrintParenArrow is PrintArrow with parentheses even around one type.
func PrintParenArrow(p *ir.Printer, op *ir.Op) {
	if op.NumResults() > 0 {
		p.Print(" -> (")
		p.Types(op.ResultTypes())
		p.Print(")")
	}
}

// Bindings is a list such as `(%arg = %init)`, whose types come later in the text.
type Bindings struct {
	Args []ir.Argument
	refs []ir.OperandRef
}

// Parse reads the list.
func (l *Bindings) Parse(p *ir.Parser) {
	p.List("(", ")", func() {
		l.Args = append(l.Args, p.Argument(nil))
		p.Expect("=")
		l.refs = append(l.refs, p.Operand())
	})
}

// Resolve types the arguments and returns their initial values. A wrong count is reported at pos.
func (l *Bindings) Resolve(p *ir.Parser, pos ir.Pos, types []ir.Type) []*ir.Value {
	if len(types) != len(l.Args) {
		p.ErrorAt(pos, "the loop carries %d value(s), but names %d type(s) for them", len(l.Args), len(types))
	}
	for i, t := range types {
		l.Args[i].Type = t
	}
	return p.ResolveAll(l.refs, types)
}

// PrintBindings writes the prefix and the list, unless the list is empty.
func PrintBindings(p *ir.Printer, prefix string, args, inits []*ir.Value) {
	if len(inits) == 0 {
		return
	}
	p.Print(prefix + "(")
	ir.Each(p, args, func(arg *ir.Value) {
		p.Operand(arg)
		p.Print(" = ")
		p.Operand(inits[0])
		inits = inits[1:]
	})
	p.Print(")")
}

// ParseEither reads one of two keywords as a boolean.
func ParseEither(p *ir.Parser, yes, no string) *ir.IntegerAttr {
	if !p.At(yes) && !p.At(no) {
		p.Errorf("expected '%s' or '%s'", yes, no)
	}
	return ir.NewBool(p.Keyword() == yes)
}

// PrintEither is the inverse of ParseEither.
func PrintEither(p *ir.Printer, a *ir.IntegerAttr, yes, no string) {
	if a.IsZero() {
		p.Print(no)
	} else {
		p.Print(yes)
	}
}
