package codegen

import (
	"fmt"
	"strings"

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
	if in.IsGlobal {
		fields = append(fields, line("IsGlobal: true"))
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

// spirvType writes how a type is declared in a binary, in the generated package.
func spirvType(w defMethods) {
	if in := w.def.Declaration; in != nil {
		w.method("Declaration", "returns the opcode that declares the type, and the capabilities of which a module needs one.").
			Params().Op("(opcode int, capabilities []string)").Block(line("return $0, []string{$1}", num(int(in.Opcode)), join(quoteAll(in.Capabilities), ", ")))
	}
}

// spirvTypes writes the table in which the reader of binaries finds a dialect's types, in the public package.
func spirvTypes(f *jen.File, d *ods.Dialect) {
	var types []jen.Code
	for _, def := range d.Defs {
		if def.Declaration != nil {
			arguments := ods.Code(strings.Repeat("arguments", len(def.Params)))
			types = append(types, line("$0: func(arguments []ir.Attribute) ir.Type { return New$1($2) }", num(int(def.Declaration.Opcode)), ods.Code(def.GoName), arguments))
		}
	}
	if types != nil {
		table := ods.Go("map[int]func([]ir.Attribute) ir.Type")
		doc(f, "DeclaredTypes returns the constructors of types, by the opcodes that declare them.")
		f.Func().Params(jen.Id("hooks")).Id("DeclaredTypes").Params().Add(code(table)).Block(jen.Return(rows(code(table), types)))
	}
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
