package directive

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Signature is `(%a: i32 {attrs}, ...) -> (f32 {attrs}, ...)`, as it is read.
type Signature struct {
	Type *ir.FunctionType
	// Args is empty if the arguments have no names, as in a declaration.
	Args []ir.Argument
	// ArgAttrs and ResultAttrs hold a dictionary for each item, and are nil if all would be empty.
	ArgAttrs, ResultAttrs *ir.ArrayAttr
}

// itemList is types, each with a dictionary.
type itemList struct {
	types []ir.Type
	dicts []ir.Attribute
}

func (l *itemList) add(t ir.Type, attrs *ir.DictAttr) {
	l.types, l.dicts = append(l.types, t), append(l.dicts, ir.NewDict(attrs.Entries()...))
}

func (l *itemList) parse(p *ir.Parser) {
	if t := p.Type(); p.At("{") {
		l.add(t, ir.NewDict(p.Dict()...))
	} else {
		l.add(t, nil)
	}
}

func (l *itemList) attrs() *ir.ArrayAttr {
	if !slices.ContainsFunc(l.dicts, func(a ir.Attribute) bool { return len(a.(*ir.DictAttr).Entries()) > 0 }) {
		return nil
	}
	return ir.NewArray(l.dicts...)
}

// ParseSignature parses the arguments and results of a function.
func ParseSignature(p *ir.Parser) (s Signature) {
	var inputs, results itemList
	p.List("(", ")", func() {
		if named := p.AtOperand(); len(inputs.types) > 0 && named != (len(s.Args) > 0) {
			p.Errorf("either every argument has a name or none has")
		} else if named {
			arg := p.TypedArgument(true)
			s.Args = append(s.Args, arg)
			inputs.add(arg.Type, arg.Attrs)
		} else {
			inputs.parse(p)
			p.TrailingLoc(ir.Location{})
		}
	})
	switch {
	case !p.Accept("->"):
	case p.At("("):
		p.List("(", ")", func() { results.parse(p) })
	default:
		results.add(p.Type(), nil)
	}
	s.Type, s.ArgAttrs, s.ResultAttrs = ir.FunctionOf(inputs.types, results.types), inputs.attrs(), results.attrs()
	return s
}

// ParseBody parses a function's body if one comes next, and returns nil if none does.
func (s Signature) ParseBody(p *ir.Parser) *ir.Region {
	if !p.At("{") {
		return nil
	}
	pos, body := p.Pos(), p.Region(s.Args...)
	if body.Entry() == nil {
		p.ErrorAt(pos, "a function's body cannot be empty; leave it out to declare the function")
	}
	return body
}

func dictAt(dicts ir.Attribute, i int) (dict *ir.DictAttr) {
	if array, _ := dicts.(*ir.ArrayAttr); i < len(array.Items()) {
		dict, _ = array.Items()[i].(*ir.DictAttr)
	}
	return dict
}

func printItems(p *ir.Printer, types []ir.Type, dicts ir.Attribute, entry *ir.Block) {
	p.Print("(")
	first := true
	for i, t := range types {
		p.Comma(&first)
		dict := dictAt(dicts, i)
		if entry != nil {
			p.Argument(entry.Arg(i), dict)
		} else if p.Type(t); len(dict.Entries()) > 0 {
			p.Print(" ")
			p.Dict(dict.Entries())
		}
	}
	p.Print(")")
}

// PrintSignature is the inverse of ParseSignature.
func PrintSignature(p *ir.Printer, f ir.Function) {
	op, results := f.Operation(), f.Signature().Results()
	if printItems(p, f.Signature().Inputs(), op.Attr("arg_attrs"), op.Region(0).Entry()); len(results) == 0 {
		return
	}
	p.Print(" -> ")
	if attrs := op.Attr("res_attrs"); len(results) == 1 && len(dictAt(attrs, 0).Entries()) == 0 {
		p.ResultTypes(results)
	} else {
		printItems(p, results, attrs, nil)
	}
}

// PrintBody writes a space and the function's body, if it has one.
func PrintBody(p *ir.Printer, f ir.Function) {
	if body := f.Operation().Region(0); body.Entry() != nil {
		p.Print(" ")
		p.Region(body, ir.HideArgs)
	}
}

// ParseVisibility parses `public`, `private` or `nested` if one comes next, and returns nil if none does.
func ParseVisibility(p *ir.Parser) *ir.StringAttr {
	if p.At("public") || p.At("private") || p.At("nested") {
		return ir.NewString(p.Keyword())
	}
	return nil
}
