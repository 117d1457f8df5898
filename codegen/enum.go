package codegen

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func enumDoc(f *jen.File, e *ods.Enum) {
	what := " is an enum"
	if e.Separator != "" {
		what = " is a set of bits"
	}
	doc(f, sentence(e.GoName+what, e.Summary))
}

func enum(f *jen.File, e *ods.Enum) {
	width := 8
	for int64(width) < min(e.Width, 64) {
		width *= 2
	}
	enumDoc(f, e)
	f.Type().Id(e.GoName).Id(fmt.Sprint("uint", width))
	var constants, cases []jen.Code
	for _, c := range e.Cases {
		constants = append(constants, jen.Id(c.GoName).Id(e.GoName).Op("=").Id(fmt.Sprint(c.Value)))
		cases = append(cases, jen.Op(fmt.Sprintf("{Value: %d, Text: %s}", c.Value, ods.Quote(c.Text))))
	}
	doc(f, "The cases of "+e.GoName+".")
	f.Const().Defs(constants...)
	fields := listField([]jen.Code{line("Name: $0", ods.Quote(e.GoName))}, "Cases: []ir.EnumCase", cases)
	if e.Separator != "" {
		fields = append(fields, line(fmt.Sprintf("Separator: $0, PreferGroups: %t, Quoted: %t", e.PreferGroups, e.Quoted), ods.Quote(e.Separator)))
	}
	doc(f, e.GoName+"Enum lists the cases, and converts to and from their text.")
	f.Var().Id(e.GoName + "Enum").Op("=").Add(rows(ir("EnumDef"), fields))
	doc(f, "String returns the value as IR text spells it.")
	f.Func().Params(jen.Id("x").Id(e.GoName)).Id("String").Params().String().Add(short(line("return $0Enum.Text(uint64(x))", ods.Code(e.GoName))))
}

func enumAliases(f *jen.File, e *ods.Enum) {
	home := e.Dialect.GeneratedPath()
	enumDoc(f, e)
	f.Type().Id(e.GoName).Op("=").Qual(home, e.GoName)
	doc(f, "The cases of "+e.GoName+".")
	f.Const().DefsFunc(func(g *jen.Group) {
		for _, c := range e.Cases {
			g.Id(c.GoName).Op("=").Qual(home, c.GoName)
		}
	})
	spirvEnum(f, e)
}
