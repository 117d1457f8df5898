package codegen

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func definitionDoc(f *jen.File, def *ods.Def) {
	what := " is the attribute #"
	if def.IsType {
		what = " is the type !"
	}
	doc(f, sentence(def.GoName+what+def.Name(), def.Summary), def.Description)
}

// constructorParams returns the parameters of a constructor, and the arguments that pass them on.
func constructorParams(def *ods.Def) (params, args []jen.Code) {
	for _, p := range def.Params {
		params, args = append(params, jen.Id(p.Local).Add(code(p.Type))), append(args, jen.Id(p.Local))
	}
	return params, args
}

func withHooks(def *ods.Def, hooks jen.Code, rest []jen.Code) []jen.Code {
	if def.HasHooks {
		return append([]jen.Code{hooks}, rest...)
	}
	return rest
}

func definitionAliases(f *jen.File, def *ods.Def) {
	home := def.Dialect.GeneratedPath()
	definitionDoc(f, def)
	f.Type().Id(def.GoName).Op("=").Qual(home, def.GoName)
	params, args := constructorParams(def)
	doc(f, "New"+def.GoName+" returns the "+def.GoName+" with these parameters.")
	f.Func().Id("New" + def.GoName).Params(params...).Op("*").Id(def.GoName).Block(
		jen.Return(jen.Qual(home, "New"+def.GoName).Call(withHooks(def, jen.Op("hooks{}"), args)...)))
}

// definition writes a TypeDef or an AttrDef.
func definition(f *jen.File, def *ods.Def) {
	fields, values := withHooks(def, jen.Op("hooks Hooks"), nil), withHooks(def, jen.Op("hooks: hooks"), nil)
	for _, p := range def.Params {
		stored, value := p.Type, ods.Code(p.Local)
		if p.Elem != "" {
			stored, value = ods.Go("ir.List[$0]", p.Elem), ods.Go("ir.ListOf($0)", value)
		}
		fields, values = append(fields, jen.Id(p.Local).Add(code(stored))), append(values, jen.Id(p.Local).Op(":").Add(code(value)))
	}
	if fields == nil {
		fields = []jen.Code{jen.Op("_ byte")}
	}
	definitionDoc(f, def)
	f.Type().Id(def.GoName).Struct(fields...)
	for _, i := range def.Implements {
		f.Line().Var().Id("_").Add(code(i)).Op("=").Op("(*" + def.GoName + ")(nil)")
	}
	params, _ := constructorParams(def)
	doc(f, "New"+def.GoName+" returns the "+def.GoName+" with these parameters.")
	f.Func().Id("New" + def.GoName).Params(withHooks(def, jen.Op("hooks Hooks"), params)...).Op("*").Id(def.GoName).Block(
		jen.Return(ir("Intern").Call(jen.Id(def.GoName).Values(values...))))
	w := defMethods{f, def}
	w.accessors()
	w.verify()
	w.text()
	spirvType(w)
	if def.Mnemonic != "" {
		w.parser()
	}
}

// defMethods writes the methods of a type or attribute, whose receiver is x.
type defMethods struct {
	*jen.File
	def *ods.Def
}

func (w defMethods) method(name, does string) *jen.Statement {
	doc(w, name+" "+does)
	return w.Func().Params(jen.Id("x").Op("*").Id(w.def.GoName)).Id(name)
}

func (w defMethods) accessors() {
	for _, p := range w.def.Params {
		value := jen.Id("x").Dot(p.Local)
		if p.Elem != "" {
			value.Dot("Items").Call()
		}
		w.method(p.GoName, sentence("returns the parameter", p.Summary)).Params().Add(code(p.Type), short(jen.Return(value)))
	}
	for _, i := range w.def.Markers {
		doc(w, i.Marker+" marks the interface.")
		w.Add(code(marker("*"+w.def.GoName, i.Marker)))
	}
	for _, m := range w.def.Methods {
		w.method(m.Name, "implements an interface.").Add(code(signature(m)), forward(m, jen.Op("x.hooks").Dot(m.Exported), jen.Id("x")))
	}
	if self := w.def.SelfType; self != nil {
		w.method("WithType", "returns the same attribute with another type.").Params(line("t ir.Type")).Add(ir("Attribute")).Block(
			jen.Op("y := *x"), line("y.$0 = pred.TypeAs[$1](t)", ods.Code(self.Local), self.Type), line("return ir.Intern(y)"))
	}
}

func verifies(def *ods.Def) bool { return def.Verify != nil || def.Checks != nil }

func (w defMethods) verify() {
	if !verifies(w.def) {
		return
	}
	w.method("Verify", "checks the parameters. The parser calls it.").Params(line("v *ir.Verifier")).Error().BlockFunc(func(g *jen.Group) {
		for _, c := range w.def.Checks {
			g.If(line("err := v.Require($0, func() bool { return $1 }); err != nil", ods.Quote(c.Summary), c.Test.WithHooks("x.hooks"))).Block(jen.Return(jen.Err()))
		}
		if w.def.Verify != nil {
			g.Return(jen.Op("x.hooks").Dot(w.def.Verify.Exported).Op("(v, x)"))
		} else {
			g.Return(jen.Nil())
		}
	})
}

func (w defMethods) text() {
	kind := "Attr"
	if w.def.IsType {
		kind = "Type"
	}
	w.method(kind+"Name", "returns "+w.def.Name()+".").Params().String().Add(short(jen.Return(jen.Lit(w.def.Name()))))
	w.method("String", "returns the IR text.").Params().String().Add(short(jen.Return(ir(kind + "Text").Call(jen.Id("x")))))
	w.method("Print"+kind, "writes what follows the mnemonic.").Params(line("p *ir.Printer")).BlockFunc(func(g *jen.Group) {
		if w.def.Print != nil {
			g.Op("x.hooks").Dot(w.def.Print.Exported).Op("(p, x)")
		}
		writeAll(w, g, w.def.Format, nil)
	})
}

func (w defMethods) hooks() ods.Code {
	return ods.Go("ir.HooksOf[Hooks](p, $0)", ods.Quote(w.def.Dialect.Name))
}

func (w defMethods) parser() {
	def, params := w.def, []jen.Code{line("p *ir.Parser")}
	if !def.IsType {
		params = append(params, line("selfType ir.Type"))
	}
	doc(w, "Parse"+def.GoName+" reads what follows the mnemonic.")
	w.Func().Id("Parse" + def.GoName).Params(params...).Op("*").Id(def.GoName).BlockFunc(func(g *jen.Group) {
		if verifies(def) {
			g.Op("pos := p.Pos()")
		}
		if def.SelfType != nil {
			g.If(jen.Op("selfType == nil")).Block(line("selfType = ir.None"))
		}
		if def.Parse != nil {
			g.Add(line("x := $0.$1($2)", w.hooks(), ods.Code(def.Parse.Exported), map[bool]ods.Code{false: "p", true: "p, selfType"}[def.SelfType != nil]))
		} else {
			w.parseFormat(g)
		}
		if verifies(def) {
			g.Op("p.Check(pos, x.Verify)")
		}
		g.Return(jen.Id("x"))
	})
}

func (w defMethods) parseFormat(g *jen.Group) {
	for _, p := range w.def.Params {
		declaration := g.Var().Id(p.Local).Add(code(p.Type))
		if p == w.def.SelfType {
			declaration.Add(line("= pred.TypeAs[$0](selfType)", p.Type))
		} else if p.Default != "" && p.Default != "nil" {
			declaration.Op("=").Add(code(p.Default))
		}
	}
	readAll(w, g, w.def.Format)
	_, args := constructorParams(w.def)
	g.Id("x").Op(":=").Id("New" + w.def.GoName).Call(withHooks(w.def, code(w.hooks()), args)...)
}

func (w defMethods) read(g *jen.Group, e *ods.Element) {
	switch e.Kind {
	case ods.Parameter:
		if assign := line("$0 = $1", ods.Code(e.Param.Local), e.Param.Parse); e.MayBeMissing {
			g.If(code(e.Param.At)).Block(assign)
		} else {
			g.Add(assign)
		}
	case ods.Parameters:
		g.BlockFunc(func(g *jen.Group) { w.readList(g, e) })
	case ods.Struct:
		w.readStruct(g, e)
	}
}

func (w defMethods) readList(g *jen.Group, e *ods.Element) {
	if len(e.Args) > 0 {
		g.Op("first := true")
	}
	for _, arg := range e.Args {
		if !arg.CanBeAbsent() {
			g.Op("p.Comma(&first)")
			w.read(g, arg)
			continue
		}
		g.If(line(`first && ($0) || !first && p.At(",")`, arg.Param.At)).BlockFunc(func(g *jen.Group) {
			g.Op("p.Comma(&first)")
			w.read(g, arg)
		})
	}
}

func (w defMethods) readStruct(g *jen.Group, e *ods.Element) {
	var keys []string
	var cases []jen.Code
	var required uint64
	for i, arg := range e.Args {
		if keys = append(keys, arg.Param.Name); arg.Param.Default == "" {
			required |= 1 << i
		}
		cases = append(cases, jen.Case(jen.Lit(i)).BlockFunc(func(g *jen.Group) {
			if bracketed(e, i) {
				g.Op(`p.Expect("[")`)
			}
			if readAll(w, g, e.Args[i:i+1]); bracketed(e, i) {
				g.Op(`p.Expect("]")`)
			}
		}))
	}
	g.Id("p").Dot("Struct").Call(line("[]string{$0}", join(quoteAll(keys), ", ")), jen.Id(fmt.Sprintf("%#b", required)),
		jen.Func().Params(jen.Id("key").Int()).Block(jen.Switch(jen.Id("key")).Block(cases...)))
}

// bracketed reports whether a list in a struct needs brackets, because its commas would run into the next key's.
func bracketed(e *ods.Element, i int) bool {
	return e.Kind == ods.Struct && e.Args[i].Kind == ods.Parameter && e.Args[i].Param.Elem != "" && i < len(e.Args)-1
}

func (w defMethods) at(e *ods.Element) ods.Code {
	switch {
	case e.Kind == ods.Struct:
		return "p.AtKeyword()"
	case e.Kind == ods.Parameters && len(e.Args) > 0:
		return e.Args[0].Param.At
	case e.Kind == ods.Parameters:
		return "false"
	}
	return e.Param.At
}

func (w defMethods) custom(e *ods.Element) (jen.Code, []jen.Code) {
	local := func(arg *ods.Element) ods.Code { return ods.Code(arg.Param.Local) }
	return callDirective(e, w.hooks(), local, func(arg *ods.Element, x ods.Code) jen.Code { return code(local(arg) + " = " + x) })
}

func getter(p *ods.Param) ods.Code { return ods.Code("x." + p.GoName + "()") }

func (w defMethods) present(e *ods.Element) ods.Code {
	switch p := e.Param; {
	case e.Kind == ods.Custom && p != nil: // An item of a struct.
		return w.present(e.Args[0])
	case e.Kind != ods.Parameter:
		return anyPresent(w, e)
	case p.Elem != "":
		return ods.Go("!slices.Equal($0, $1)", getter(p), p.Default)
	}
	return getter(e.Param) + " != " + e.Param.Default
}

// hazard is empty, because a type or attribute has no generic form to fall back on.
func (defMethods) hazard(*ods.Element) ods.Code { return "" }

func (w defMethods) write(g *jen.Group, e *ods.Element) {
	switch e.Kind {
	case ods.Parameter:
		print := e.Param.Print
		if e.Qualified {
			print = e.Param.QualifiedPrint
		}
		g.Add(code(print.Of(getter(e.Param))))
	case ods.Custom:
		args := []ods.Code{"p"}
		for _, arg := range e.Args {
			args = append(args, getter(arg.Param))
		}
		g.Add(code(e.Directive.Print.WithHooks("x.hooks") + "(" + join(args, ", ") + ")"))
	case ods.Parameters, ods.Struct:
		if len(e.Args) > 0 {
			g.BlockFunc(func(g *jen.Group) { w.writeList(g, e) })
		}
	}
}

func (w defMethods) writeList(g *jen.Group, e *ods.Element) {
	g.Op("first := true")
	for i, arg := range e.Args {
		item := func(g *jen.Group) {
			open, end := "", ""
			if bracketed(e, i) {
				open, end = "[", "]"
			}
			if g.Op("p.Comma(&first)"); e.Kind == ods.Struct {
				g.Add(line("p.Print($0)", ods.Quote(arg.Param.Name+" = "+open)))
			}
			if w.write(g, arg); end != "" {
				g.Op(`p.Print("]")`)
			}
		}
		if arg.Param.Default == "" {
			item(g)
		} else {
			g.If(code(w.present(arg))).BlockFunc(item)
		}
	}
}
