package codegen

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func grammar(f *jen.File, name string) *jen.Statement {
	f.ImportName(ods.Grammar, "grammar")
	return jen.Qual(ods.Grammar, name)
}

// spirvOp writes an op's encoding and availability, in the public package.
func spirvOp(f *jen.File, op *ods.Op) {
	in := op.Instruction
	if in == nil {
		return
	}
	fields := []jen.Code{jen.Op(fmt.Sprint("Opcode: ", in.Opcode))}
	if in.Set != "" {
		fields = append(fields, line("Set: $0", ods.Quote(in.Set)))
	}
	fields = append(fields, availability(f, in.Availability))
	var operands []jen.Code
	for _, e := range in.Operands {
		operands = append(operands, encoding(f, e))
	}
	if operands != nil {
		fields = append(fields, rows(jen.Op("Operands: []").Add(grammar(f, "Operand")), operands))
	}
	table := ods.Unexported(op.GoName) + "Instruction"
	doc(f, "Instruction returns the op's encoding and availability.")
	f.Func().Params(jen.Id(op.GoName)).Id("Instruction").Params().Op("*").Add(grammar(f, "Instruction"), short(jen.Return(jen.Op("&").Id(table))))
	f.Line().Var().Id(table).Op("=").Add(rows(grammar(f, "Instruction"), fields))
}

func encoding(f *jen.File, e ods.Encoding) jen.Code {
	fields := []jen.Code{line("Name: $0, Index: $1", ods.Quote(e.Name), num(e.Index)), jen.Op("Kind:").Add(grammar(f, e.Kind))}
	if e.Enum != nil {
		fields = append(fields, jen.Op("Enum: &").Qual(e.Enum.Dialect.PublicPath(), e.Enum.GoName+"Grammar"))
	}
	if e.Word == "" {
		return jen.Values(fields...)
	}
	return rows(jen.Null(), append(fields,
		line("Word: func(a ir.Attribute) uint32 { return $0 }", e.Word.Of("a")),
		line("Attr: func(word uint32) ir.Attribute { return $0 }", e.Attr.Of("word"))))
}

// spirvEnum writes the availability of an enum's cases, in the public package.
func spirvEnum(f *jen.File, e *ods.Enum) {
	if !e.IsSPIRV() {
		return
	}
	fields := []jen.Code{jen.Op("EnumDef: &").Qual(e.Dialect.GeneratedPath(), e.GoName+"Enum")}
	var cases []jen.Code
	for _, c := range e.Cases {
		if c.Availability == nil {
			continue
		}
		row := []jen.Code{jen.Op(fmt.Sprint("Value: ", uint32(c.Value))), availability(f, *c.Availability)}
		if kinds := c.Availability.Parameters; kinds != nil {
			row = append(row, line("Parameters: []string{$0}", join(quoteAll(kinds), ", ")))
		}
		cases = append(cases, jen.Values(row...))
	}
	if cases != nil {
		fields = append(fields, rows(jen.Op("Available: []").Add(grammar(f, "Case")), cases))
	}
	doc(f, e.GoName+"Grammar lists the cases, and what each needs of a module.")
	f.Var().Id(e.GoName + "Grammar").Op("=").Add(rows(grammar(f, "Enum"), fields))
}

func availability(f *jen.File, a ods.Availability) jen.Code {
	fields := []jen.Code{jen.Op(fmt.Sprintf("MinVersion: %#x, MaxVersion: %#x", a.MinVersion, a.MaxVersion))}
	if a.Capabilities != nil {
		fields = append(fields, line("Capabilities: []string{$0}", join(quoteAll(a.Capabilities), ", ")))
	}
	if a.Extensions != nil {
		fields = append(fields, line("Extensions: []string{$0}", join(quoteAll(a.Extensions), ", ")))
	}
	return jen.Op("Availability:").Add(grammar(f, "Availability")).Values(fields...)
}
