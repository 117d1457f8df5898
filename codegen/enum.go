package codegen

import (
	"fmt"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

func aboutEnum(e *ods.Enum) string {
	if e.Separator != "" {
		return sentence(e.GoName+" is a set of bits", e.Summary)
	}
	return sentence(e.GoName+" is an enum", e.Summary)
}

func enum(f *file, e *ods.Enum) {
	name := ods.Code(e.GoName)
	f.declare("type "+name+" uint"+num(e.GoWidth()), aboutEnum(e))
	var specs []pair
	var cases []ods.Code
	for _, c := range e.Cases {
		value := ods.Code(strconv.FormatUint(c.Value, 10))
		row := "Value: " + value + ", Text: " + ods.Quote(c.Text)
		if c.BeyondMLIR {
			row += ", BeyondMLIR: true"
		}
		specs, cases = append(specs, pair{c.GoName, name + " = " + value}), append(cases, "{"+row+"}")
	}
	f.declare(constants(specs), "The cases of "+e.GoName+".")
	fields := withList([]pair{{"Name", ods.Quote(e.GoName)}}, "Cases", "[]ir.EnumCase", cases)
	if e.Separator != "" {
		fields = append(fields, pair{"Separator", ods.Quote(e.Separator) + ods.Code(fmt.Sprintf(", PreferGroups: %t, Quoted: %t", e.PreferGroups, e.Quoted))})
	}
	f.declare("var "+name+"Enum = "+keyed(ods.Go("ir.EnumDef"), fields), e.GoName+"Enum lists the cases, and converts to and from their text.")
	f.declare(f.shortFunc("func (x "+name+") String() string", "return "+name+"Enum.Text(uint64(x))"), "String returns the value as IR text spells it.")
}

func enumAliases(f *file, e *ods.Enum) {
	f.declare(ods.Code("type "+e.GoName+" = ")+e.Dialect.Generated(e.GoName), aboutEnum(e))
	var specs []pair
	for _, c := range e.Cases {
		specs = append(specs, pair{c.GoName, "= " + e.Dialect.Generated(c.GoName)})
	}
	f.declare(constants(specs), "The cases of "+e.GoName+".")
	if e.IsSPIRV() {
		f.formatted(func(f *jen.File) { spirvEnum(f, e) })
	}
}
