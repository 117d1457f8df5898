package codegen

import (
	"path"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// packageDoc collects the lines of a package's comment.
type packageDoc struct{ *jen.File }

func (p packageDoc) Comment(text string) *jen.Statement {
	p.PackageComment(text)
	return nil
}

func generatedRoot(f *jen.File, d *ods.Dialect) {
	doc(packageDoc{f}, "Package "+d.Package+" is the wholly generated part of the "+d.Name+" dialect.\nImport "+d.PublicPath()+" instead.")
	doc(f, "If this does not compile, the runtime is older than the odsgen that wrote this file.")
	f.Const().Id("_").Op("=").Add(ir("SupportsGeneratedCodeV1"))
	doc(f, "Hooks is the dialect's hand-written functions.")
	f.Type().Id("Hooks").InterfaceFunc(func(g *jen.Group) {
		g.Add(ir("Hooks"))
		for _, h := range d.Hooks {
			g.Id(h.Exported).Add(code(signature(h)))
		}
	})
	for _, i := range d.Interfaces {
		doc(f, i.GoName+" is an interface of the "+d.Name+" dialect.", i.Description)
		f.Type().Id(i.GoName).InterfaceFunc(func(g *jen.Group) {
			for _, base := range i.Embeds {
				g.Add(code(base))
			}
			if i.NeedsMarker() {
				g.Id(i.Marker).Params()
			}
			for _, m := range i.Methods {
				doc(g, m.Doc)
				g.Id(m.Name).Add(code(signature(m)))
			}
		})
	}
}

func publicRoot(f *jen.File, d *ods.Dialect) {
	doc(packageDoc{f}, sentence("Package "+d.Package+" is the "+d.Name+" dialect", d.Summary), d.Description)
	doc(f, "Dialect returns the dialect, for ir.NewContext.")
	f.Func().Id("Dialect").Params().Op("*").Add(ir("Dialect")).Block(jen.Return(rows(jen.Op("&").Add(ir("Dialect")), dialectFields(d))))
	for _, i := range d.Interfaces {
		doc(f, i.GoName+" is an interface of the "+d.Name+" dialect.", i.Description)
		f.Type().Id(i.GoName).Op("=").Qual(d.GeneratedPath(), i.GoName)
	}
	doc(f, "hooks hands the functions of this package to the generated one, which cannot import it.")
	f.Type().Id("hooks").Struct()
	f.Var().Id("_").Qual(d.GeneratedPath(), "Hooks").Op("=").Id("hooks").Values()
	f.Line().Func().Params(jen.Id("hooks")).Id("DialectName").Params().String().Add(short(jen.Return(jen.Lit(d.Name))))
	for _, h := range d.Hooks {
		f.Line().Func().Params(jen.Id("hooks")).Id(h.Exported).Add(code(signature(h)), forward(h, jen.Id(h.Name)))
	}
	spirvTypes(f, d)
}

func dialectFields(d *ods.Dialect) []jen.Code {
	fields := []jen.Code{line("Name: $0", ods.Quote(d.Name)), line("Hooks: hooks{}")}
	var ops, types, attrs, required []jen.Code
	for _, op := range d.Ops {
		ops = append(ops, jen.Op("&").Id(infoName(op)))
	}
	for _, def := range d.Defs {
		parse := jen.Qual(d.GeneratedPath(), "Parse"+def.GoName)
		if def.Mnemonic != "" && def.IsType {
			types = append(types, line("$0: func(p *ir.Parser) ir.Type", ods.Quote(def.Mnemonic)).Add(short(jen.Return(parse.Call(jen.Id("p"))))))
		} else if def.Mnemonic != "" {
			attrs = append(attrs, line("$0: func(p *ir.Parser, t ir.Type) ir.Attribute", ods.Quote(def.Mnemonic)).Add(short(jen.Return(parse.Call(jen.Id("p"), jen.Id("t"))))))
		}
	}
	for _, other := range append([]*ods.Dialect{d.Extends}, d.Requires...) {
		if other != nil {
			required = append(required, jen.Qual(other.PublicPath(), "Dialect").Call())
		}
	}
	fields = listField(fields, "Ops: []*ir.OpInfo", ops)
	fields = listField(fields, "Types: map[string]func(*ir.Parser) ir.Type", types)
	fields = listField(fields, "Attrs: map[string]func(*ir.Parser, ir.Type) ir.Attribute", attrs)
	fields = listField(fields, "Requires: []*ir.Dialect", required)
	if d.Extends != nil {
		fields = append(fields, line("Extends: true"))
	}
	for _, h := range []*ods.Hook{d.VerifyOpAttr, d.VerifyArgAttr, d.VerifyResultAttr} {
		if h != nil {
			fields = append(fields, jen.Id(h.Exported).Op(":").Id(h.Name))
		}
	}
	return fields
}

// listField appends a field whose value is a list, unless that is empty.
func listField(fields []jen.Code, head string, items []jen.Code) []jen.Code {
	switch len(items) {
	case 0:
		return fields
	case 1:
		return append(fields, line(head).Values(items...))
	}
	return append(fields, rows(line(head), items))
}

// All returns dialects/all_gen.go for a module whose dialects are in these folders.
func All(module string, folders []string) (File, error) {
	files, err := render([]job{{"dialects/all_gen.go", ods.Source{Path: "the folders beside it"}, func() *file {
		f := jen.NewFilePathName(path.Join(module, "dialects"), "dialects")
		f.ImportName(ods.Runtime, "ir")
		var calls []jen.Code
		for _, folder := range folders {
			if importPath := path.Join(module, "dialects", folder); folder != "ir" {
				f.ImportName(importPath, folder)
			}
			calls = append(calls, jen.Qual(path.Join(module, "dialects", folder), "Dialect").Call())
		}
		doc(packageDoc{f}, "Package dialects lists the dialects of this module.")
		doc(f, "All returns every dialect of this module, for ir.NewContext.")
		f.Func().Id("All").Params().Add(line("[]*ir.Dialect")).Block(jen.Return(rows(line("[]*ir.Dialect"), calls)))
		return &file{File: f}
	}}})
	return files[0], err
}

func constraint(f *jen.File, c *ods.Constraint) {
	subject := c.Subject.GoType()
	f.Var().Id(c.GoName).Op("=").Add(rows(line("ir.Constraint[$0]", subject), []jen.Code{
		jen.Id("Summary").Op(":").Lit(c.Summary),
		line("Test: func(v *ir.Verifier, $0 $1) bool", ods.Code(c.Subject.Var()), subject).
			Block(jen.Return(code(c.Test.WithHooks("v.Op().Info().Hooks.(Hooks)")))),
	})).Line()
}
