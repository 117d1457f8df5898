package ods

import "strings"

// sharedDirectives are the directives in package directive, by name and the types that their printer takes.
var sharedDirectives = map[string]bool{
	"DynamicIndexList([]*ir.Value, *ir.DenseArrayAttr)": true,
}

// directiveSignature is what the two functions behind a custom directive take and give.
type directiveSignature struct {
	inputs, outputs, printed []Var
	cpp                      []string
}

func (s *directiveSignature) add(e *Element, name string, parsed, printed Code) {
	if s.printed = append(s.printed, Var{name, printed}); e.IsRef {
		s.inputs = append(s.inputs, Var{name, parsed})
	} else {
		s.outputs = append(s.outputs, Var{name, parsed})
	}
}

// directive finds or declares the functions of e. printerHead is what the printer takes first.
func (l *loader) directive(e *Element, s directiveSignature, printerHead string) {
	if e.Directive == nil {
		e.Directive = &Directive{}
	}
	var types []Code
	for _, v := range s.printed {
		types = append(types, v.Type)
	}
	name := exportedName(e.Text)
	if sharedDirectives[name+"("+joinCode(types, ", ").Plain()+")"] && len(s.cpp)+len(s.inputs) == 0 && !e.Directive.MayBeAbsent && strings.Contains(printerHead, "op") {
		e.Directive.Parse, e.Directive.Print = Go("directive.Parse"+name), Go("directive.Print"+name)
		return
	}
	if e.Directive.MayBeAbsent {
		s.outputs = append(s.outputs, Var{"present", "bool"})
	}
	cpp := "custom<" + e.Text + ">"
	if len(s.cpp) > 0 {
		cpp += " with " + strings.Join(s.cpp, ", ")
	}
	stub := Code(`p.Print("<not implemented>")`)
	if strings.Contains(printerHead, "op") {
		stub = "p.UseGenericForm()"
	}
	parse := l.addHook(Hook{Name: "parse" + name, Params: append(vars("p *ir.Parser"), s.inputs...), Results: s.outputs, Doc: "reads a part of a format.", Cpp: cpp},
		"p.NotImplemented($0)", map[bool]Code{true: "return"}[len(s.outputs) > 0])
	print := l.addHook(Hook{Name: "print" + name, Params: append(vars(printerHead), s.printed...), Doc: "writes a part of a format.", Cpp: cpp}, stub)
	e.Directive.Parse, e.Directive.Print = hooksCode+"."+Code(parse.Exported), hooksCode+"."+Code(print.Exported)
}

// bindArguments puts each region or successor in the place of `regions` or `successors`.
func (b *opBinder) bindArguments(args []*Element) (bound []*Element) {
	for _, arg := range args {
		if arg.Qualified = true; arg.Kind != CppArgument {
			b.bind(arg)
		}
		if (arg.Kind == Regions || arg.Kind == Successors) && arg.Member == nil {
			bound = append(bound, arg.Args...)
		} else {
			bound = append(bound, arg)
		}
	}
	return bound
}

func (b *opBinder) bindCustom(e *Element) {
	var s directiveSignature
	var args []*Element
	names := newScope("p", "op", "present")
	for _, arg := range b.bindArguments(e.Args) {
		group := &Member{Arity: Variadic, Local: "all"}
		if arg.Value != nil {
			group = &arg.Value.Member
		} else if arg.Member != nil {
			group = arg.Member
		}
		switch arg.Kind {
		case Operands:
			s.add(arg, names.free(group.Local), group.HolderOf("ir.OperandRef"), group.HolderOf("*ir.Value"))
		case Types:
			s.add(arg, names.free(group.Local+"Type"), group.HolderOf("ir.Type"), group.HolderOf("ir.Type"))
		case Attribute:
			s.add(arg, names.free(arg.Attr.Local), arg.Attr.Storage, arg.Attr.Storage)
		case Regions, Successors:
			item := map[ElementKind]string{Regions: "*ir.Region", Successors: "*ir.Block"}[arg.Kind]
			s.add(arg, names.free(group.Local), group.HolderOf(item), group.HolderOf(item))
		case CppArgument:
			s.cpp = append(s.cpp, arg.Text)
			continue
		case AttrDict, KeywordAttrDict, PropDict: // The hook calls p.AttrDict itself.
			continue
		case variable:
			continue
		default:
			b.errorf(arg.pos, "this cannot be an argument of custom<%s>", e.Text)
			continue
		}
		args = append(args, arg)
	}
	e.Args = args
	b.directive(e, s, "p *ir.Printer, op *ir.Op")
}
