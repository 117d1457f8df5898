package codegen

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

const syntaxHooks = "s.Hooks().(Hooks)"

// format writes the parser and the printer for an op's assemblyFormat.
func format(f *jen.File, format *ods.Format) {
	f.Line().Func().Id("parse"+format.GoName).Params(line("p *ir.Parser"), line("s *ir.Syntax")).BlockFunc(func(g *jen.Group) {
		// What stands for all operands or types is dealt to the groups last, when the segment sizes are known.
		var whole []ods.Code
		for _, list := range []struct{ name, goType, setter string }{
			{"operands", "ir.OperandRef", "SetAllOperands"}, {"operandTypes", "ir.Type", "SetAllOperandTypes"}, {"resultTypes", "ir.Type", "SetAllResultTypes"},
		} {
			used := false
			ods.Walk(format.Elements, func(e *ods.Element) { used = used || !e.IsRef && isWhole(e) && piece(e) == ods.Code(list.name) })
			if used {
				g.Add(line("var " + list.name + " []" + list.goType))
				whole = append(whole, ods.Code("s."+list.setter+"("+list.name+")"))
			}
		}
		readAll(opFormat{format}, g, format.Elements)
		for _, statement := range whole {
			g.Add(code(statement))
		}
		inferTypes(g, format)
	})
	f.Line().Func().Id("print"+format.GoName).Params(line("p *ir.Printer"), line("op *ir.Op")).BlockFunc(func(g *jen.Group) {
		writeAll(opFormat{format}, g, format.Elements, nil)
	})
}

func isWhole(e *ods.Element) bool {
	return (e.Kind == ods.Operands || e.Kind == ods.Types) && e.Value == nil
}

func typesOf(v *ods.Value) ods.Code {
	if v.IsResult {
		return "s.ResultTypes[" + num(v.Index) + "]"
	}
	return "s.OperandTypes[" + num(v.Index) + "]"
}

// piece returns the variable in which the parser keeps what e reads. All but an attribute are slices.
func piece(e *ods.Element) ods.Code {
	switch {
	case e.Kind == ods.Attribute:
		return "s.Attrs[" + num(e.Attr.Index) + "]"
	case e.Kind == ods.Regions:
		return "s.Regions[" + num(e.Member.Index) + "]"
	case e.Kind == ods.Successors:
		return "s.Successors[" + num(e.Member.Index) + "]"
	case e.Kind == ods.Operands && e.Value == nil:
		return "operands"
	case e.Kind == ods.Operands:
		return "s.Operands[" + num(e.Value.Index) + "]"
	case e.Value != nil:
		return typesOf(e.Value)
	case e.OfResults:
		return "resultTypes"
	}
	return "operandTypes"
}

func arityOf(e *ods.Element) ods.Arity {
	if e.Value != nil {
		return e.Value.Arity
	} else if e.Member != nil {
		return e.Member.Arity
	}
	return ods.Variadic
}

// extend copies items to a slice of the parser's, which is used again for the next op.
func extend(slice, items ods.Code) jen.Code { return line("$0 = append($0, $1...)", slice, items) }

func inferTypes(g *jen.Group, format *ods.Format) {
	for _, step := range format.Infer {
		var from ods.Code
		if step.FromAttr != nil {
			from = ods.Go("pred.AttrType(s.Attrs[$0])", num(step.FromAttr.Index))
		} else if step.ReadsList {
			from = typesOf(step.From)
		} else if step.From != nil {
			from = ods.Go("ir.First($0)", typesOf(step.From))
		}
		switch inferred := step.Type.Of(from).WithHooks(syntaxHooks); {
		case step.IsList:
			g.Add(extend(typesOf(step.Target), inferred))
		case step.Target.IsResult:
			g.Add(line("s.InferResult($0, $1)", num(step.Target.Index), inferred))
		default:
			g.Add(line("s.InferOperands($0, $1)", num(step.Target.Index), inferred))
		}
	}
	if format.InferAll {
		g.Op("s.InferAllResults()")
	}
}

// opFormat is the reader and writer for ops.
type opFormat struct{ *ods.Format }

var dictMethods = map[ods.ElementKind]string{ods.AttrDict: "AttrDict", ods.KeywordAttrDict: "KeywordAttrDict", ods.PropDict: "PropDict"}

func (f opFormat) read(g *jen.Group, e *ods.Element) {
	switch e.Kind {
	case ods.AttrDict, ods.KeywordAttrDict, ods.PropDict:
		g.Id("p").Dot(dictMethods[e.Kind]).Call()
	case ods.Attribute:
		f.readAttr(g, e)
	case ods.Operands, ods.Types:
		f.readValues(g, e)
	case ods.Regions, ods.Successors:
		if e.Member != nil {
			g.Id("s").Dot(map[ods.ElementKind]string{ods.Regions: "ParseRegions", ods.Successors: "ParseSuccessors"}[e.Kind]).Call(jen.Lit(e.Member.Index))
		}
		for i, each := range e.Args {
			if i > 0 {
				g.Op(`p.Accept(",")`)
			}
			f.read(g, each)
		}
	case ods.FunctionalType:
		g.Block(jen.Op("t := p.FunctionType()"), extend(piece(e.Args[0]), "t.Inputs()"), extend(piece(e.Args[1]), "t.Results()"))
	case ods.Clauses:
		choice := &jen.Statement{}
		for _, clause := range e.Args {
			choice.If(line("seen.Accept(p, $0)", ods.Quote(clause.Then[0].Text))).BlockFunc(func(g *jen.Group) { readAll(f, g, clause.Then[1:]) }).Else()
		}
		g.For(line("seen := (ir.Clauses{}); ;")).Block(choice.Block(jen.Break()))
	}
}

func (f opFormat) readAttr(g *jen.Group, e *ods.Element) {
	parse := e.Attr.Parse
	if e.Silent {
		g.Add(line("$0 = $1", piece(e), e.Attr.Make.Of("true")))
		return
	} else if e.Qualified {
		parse = ods.Go("ir.AttrAs[$0](p, nil, $1)", e.Attr.Storage, ods.Quote("the attribute '"+e.Attr.Name+"'"))
	}
	if assign := line("$0 = $1", piece(e), parse); e.MayBeMissing {
		g.If(code(f.at(e))).Block(assign)
	} else {
		g.Add(assign)
	}
}

func (f opFormat) readValues(g *jen.Group, e *ods.Element) {
	switch {
	case isWhole(e) && e.Kind == ods.Operands:
		g.Op("operands = p.Operands()")
	case isWhole(e):
		g.If(jen.Op("p.AtType()")).Block(line("$0 = p.Types()", piece(e)))
	case e.Kind == ods.Operands:
		g.Id("s").Dot("ParseOperands").Call(jen.Lit(e.Value.Index))
	case e.Def != nil:
		g.Add(line("$0 = append($0, $1)", piece(e), e.Def.Stripped()))
	case e.OfResults:
		g.Id("s").Dot("ParseResultTypes").Call(jen.Lit(e.Value.Index))
	default:
		g.Id("s").Dot("ParseOperandTypes").Call(jen.Lit(e.Value.Index))
	}
}

func (opFormat) at(e *ods.Element) ods.Code {
	switch {
	case e.Kind == ods.Attribute && e.Qualified:
		return "p.AtAttr()"
	case e.Kind == ods.Attribute:
		return e.Attr.At
	case arityOf(e) == ods.VariadicOfVariadic:
		return `p.At("(")`
	}
	return map[ods.ElementKind]ods.Code{ods.Operands: "p.AtOperand()", ods.Types: "p.AtType()", ods.Regions: `p.At("{")`, ods.Successors: "p.AtSuccessor()"}[e.Kind]
}

func (opFormat) custom(e *ods.Element) (jen.Code, []jen.Code) {
	input := func(arg *ods.Element) ods.Code {
		switch {
		case arg.Kind == ods.Attribute:
			return ods.Go("pred.As[$0]($1)", arg.Attr.Storage, piece(arg))
		case arityOf(arg) < ods.Variadic:
			return ods.Go("ir.First($0)", piece(arg))
		case arityOf(arg) == ods.VariadicOfVariadic:
			return ods.Go("ir.Regroup($0, s.Attrs[$1])", piece(arg), num(arg.Value.Sizes.Index))
		}
		return piece(arg)
	}
	return callDirective(e, syntaxHooks, input, func(arg *ods.Element, x ods.Code) jen.Code {
		switch {
		case arg.Kind == ods.Attribute:
			return line("$0 = ir.Present($1)", piece(arg), x)
		case arityOf(arg) < ods.Variadic:
			x = ods.Go("ir.Maybe($0)", x)
		case arityOf(arg) == ods.VariadicOfVariadic && arg.Kind == ods.Operands:
			return line("s.SetOperandLists($0, $1)", num(arg.Value.Index), x)
		case arityOf(arg) == ods.VariadicOfVariadic:
			x = ods.Go("slices.Concat($0...)", x)
		}
		return extend(piece(arg), x)
	})
}

// list returns the values or types that e stands for, as a slice.
func list(e *ods.Element) ods.Code {
	values := ods.Code("op.Operands")
	if e.OfResults {
		values = "op.Results"
	}
	if e.Value == nil {
		values += "()"
	} else {
		values += "In(" + num(e.Value.Index) + ")"
	}
	if e.Kind == ods.Types {
		return ods.Go("ir.TypesOf($0)", values)
	}
	return values
}

// printed returns what e stands for, as a directive's printer takes it.
func printed(e *ods.Element) ods.Code {
	switch {
	case e.Kind == ods.Attribute:
		return ods.Go("pred.As[$0](op.SlotOrDefault($1))", e.Attr.Storage, num(e.Attr.Index))
	case e.Kind == ods.Regions:
		return memberOf("op.Regions()", e.Member)
	case e.Kind == ods.Successors:
		return memberOf("op.Successors()", e.Member)
	case arityOf(e) == ods.VariadicOfVariadic:
		return ods.Go("ir.Regroup($0, op.Slot($1))", list(e), num(e.Value.Sizes.Index))
	case arityOf(e) == ods.Variadic:
		return list(e)
	case e.Kind == ods.Types:
		return ods.Go("pred.TypeOf($0)", e.Value.Access("op"))
	}
	return e.Value.Access("op")
}

func (f opFormat) present(e *ods.Element) ods.Code {
	switch e.Kind {
	case ods.Attribute:
		return "op.SlotIsSet(" + num(e.Attr.Index) + ")"
	case ods.Operands, ods.Types:
		if arityOf(e) == ods.VariadicOfVariadic {
			return "len(op.OperandListsIn(" + num(e.Value.Index) + ")) > 0"
		} else if arityOf(e) == ods.Optional {
			return e.Value.Access("op") + " != nil"
		}
		return "len(" + list(&ods.Element{Kind: ods.Operands, Value: e.Value, OfResults: e.OfResults}) + ") > 0"
	case ods.Regions, ods.Successors:
		if e.Kind == ods.Successors && e.Member != nil && e.Member.Arity == ods.Single {
			return "len(op.Successors()) > " + num(e.Member.Index)
		} else if e.Member != nil && e.Member.Arity == ods.Single {
			return printed(e) + ".Entry() != nil"
		} else if e.Member != nil {
			return "len(" + printed(e) + ") > 0"
		}
	}
	return anyPresent(f, e)
}

func (f opFormat) hazard(e *ods.Element) ods.Code {
	switch {
	case e.Kind == ods.AttrDict:
		return "op.HasOtherAttrs(" + join(quoteAll(f.Elided), ", ") + ")"
	case e.Kind == ods.Group && e.AnchorInElse:
		return "!(" + f.present(e.Anchor) + ")"
	case e.Kind == ods.Group:
		return f.present(e.Anchor)
	}
	return f.present(e)
}

func (f opFormat) write(g *jen.Group, e *ods.Element) {
	switch e.Kind {
	case ods.AttrDict, ods.KeywordAttrDict, ods.PropDict:
		elided := f.Elided
		if e.Kind == ods.PropDict {
			elided = strings.Fields(e.Text)
		}
		g.Id("p").Dot(dictMethods[e.Kind]).Call(code(join(append([]ods.Code{"op"}, quoteAll(elided)...), ", ")))
	case ods.Attribute:
		print := e.Attr.Print
		if e.Qualified {
			print = "p.Attr($0)"
		}
		g.Add(code(print.Of("op.SlotOrDefault(" + num(e.Attr.Index) + ")")))
	case ods.Operands, ods.Types:
		g.Add(code(writeValues(e)))
	case ods.Regions, ods.Successors:
		f.writeBlocks(g, e)
	case ods.FunctionalType:
		g.Add(line("p.FunctionType($0, $1)", list(e.Args[0]), list(e.Args[1])))
	case ods.Custom:
		args := []ods.Code{"p", "op"}
		for _, arg := range e.Args {
			args = append(args, printed(arg))
		}
		g.Add(code(e.Directive.Print.WithHooks(opHooks) + "(" + join(args, ", ") + ")"))
	}
}

func writeValues(e *ods.Element) ods.Code {
	switch {
	case isWhole(e) && e.Kind == ods.Operands:
		return "p.Operands(" + list(e) + ")"
	case isWhole(e):
		return "p.Types(" + list(e) + ")"
	case e.Kind == ods.Operands && e.Value.Fixed:
		return "p.Operand(" + e.Value.Access("op") + ")"
	case e.Kind == ods.Operands:
		return "p.OperandsIn(op, " + num(e.Value.Index) + ")"
	case e.Def != nil:
		return "p.StrippedType(" + e.Value.Access("op") + ".Type())"
	case e.Value.Fixed:
		return "p.Type(" + e.Value.Access("op") + ".Type())"
	case e.OfResults:
		return "p.ResultTypesIn(op, " + num(e.Value.Index) + ")"
	}
	return "p.OperandTypesIn(op, " + num(e.Value.Index) + ")"
}

func (f opFormat) writeBlocks(g *jen.Group, e *ods.Element) {
	all, one, item := ods.Code("op.Successors()"), ods.Code("p.Successor($0)"), "*ir.Block"
	if e.Kind == ods.Regions {
		all, one, item = "op.Regions()", "p.Region($0, 0)", "*ir.Region"
		if f.HidesTerminator {
			one = ods.Go("p.Region($0, ir.HideImplicitTerminator)")
		}
	}
	if e.Member != nil {
		all = printed(e)
	}
	if arityOf(e) == ods.Single {
		g.Add(code(one.Of(all)))
	} else {
		g.Add(line("ir.Each(p, $0, func(x "+item+") { $1 })", all, one.Of("x")))
	}
}
