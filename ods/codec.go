package ods

import (
	"strings"
)

// integers gives the Go type of each C++ integer type.
var integers = map[string]struct {
	bits   int
	signed bool
}{
	"int8_t": {8, true}, "int16_t": {16, true}, "int32_t": {32, true}, "int": {32, true}, "int64_t": {64, true}, "long": {64, true},
	"uint8_t": {8, false}, "uint16_t": {16, false}, "uint32_t": {32, false}, "unsigned": {32, false}, "unsigned int": {32, false},
	"uint64_t": {64, false}, "size_t": {64, false}, "unsigned long": {64, false}, "long long": {64, true}, "unsigned long long": {64, false},
	"short": {16, true}, "unsigned short": {16, false}, "signed": {32, true}, "ssize_t": {64, true},
}

const maxTemplateNesting = 4

// codec returns how Go handles a C++ type, if it knows that type.
func (l *loader) codec(cpp string) (Codec, bool) {
	c, ok := l.plainCodec(strings.TrimPrefix(cppName(cpp), "std::"))
	if c.QualifiedPrint == "" {
		c.QualifiedPrint = c.Print
	}
	return c, ok
}

func (l *loader) plainCodec(name string) (Codec, bool) {
	if outer, inner, isTemplate := strings.Cut(name, "<"); isTemplate {
		if strings.Count(inner, "<") > maxTemplateNesting {
			return Codec{}, false
		}
		inner, _, _ = strings.Cut(strings.TrimSuffix(inner, ">"), ",")
		return l.containerCodec(outer, inner)
	}
	if n, ok := integers[name]; ok {
		goType, print := "int"+number(n.bits), Code("p.Int(int64($0))")
		if !n.signed {
			goType, print = "u"+goType, "p.Uint(uint64($0))"
		}
		parse := goType + "(p.IntOf(" + number(n.bits) + ", " + map[bool]Code{true: "true", false: "false"}[n.signed] + "))"
		return Codec{Type: goType, Parse: parse, At: "p.AtNumber()", Print: print, kind: kindInt, zero: "0", literal: integerLiteral(n.bits, n.signed)}, true
	}
	switch name {
	case "bool":
		return Codec{Type: "bool", Parse: "p.Bool()", At: `p.At("true") || p.At("false")`, Print: "p.Bool($0)", kind: kindBool, zero: "false", literal: boolLiteral}, true
	case "StringRef", "string":
		return Codec{Type: "string", Parse: "p.Quoted()", At: "p.AtString()", Print: "p.Quoted($0)", kind: kindString, zero: `""`, literal: stringLiteral}, true
	case "float", "double", "APFloat":
		return Codec{Type: "float64", Parse: "p.Float()", At: "p.AtNumber()", Print: "p.Float($0)", kind: kindOther, zero: "0", literal: floatLiteral}, true
	case "AffineMap":
		return Codec{Type: "*ir.AffineMapAttr", Parse: "p.AffineMap()", At: `p.At("(")`, Print: "p.AffineMap($0)", kind: kindAttr, zero: "nil"}, true
	case "APInt":
		return l.plainCodec("int64_t")
	}
	if known, ok := classes[name]; ok {
		return classCodec(known.kind, Go(known.goType), name), true
	}
	return l.recordCodec(l.lookUp(l.byCpp, name))
}

func (l *loader) containerCodec(outer, inner string) (Codec, bool) {
	item, ok := l.codec(inner)
	if !ok || item.Elem != "" {
		return Codec{}, false
	}
	switch outer {
	case "ArrayRef", "SmallVector", "vector":
		c := Codec{Type: "[]" + item.Type, Elem: item.Type, At: item.At, kind: kindOther, zero: "nil", literal: listLiteral(item.Type, item.literal)}
		c.Parse = Go("ir.Commas(p, func() $0 { return $1 })", item.Type, item.Parse)
		each := func(print Code) Code {
			return Go("ir.Each(p, $0, func(item $1) { $2 })", "$0", item.Type, print.Of("item"))
		}
		if c.Print, c.QualifiedPrint = each(item.Print), each(item.QualifiedPrint); Go(kinds[listOf(item.kind)].goType) == c.Type {
			c.kind = listOf(item.kind)
		}
		return c, true
	case "optional":
		c := Codec{Type: Go("ir.Option[$0]", item.Type), Parse: Go("ir.Some[$0]($1)", item.Type, item.Parse), At: item.At, Print: item.Print.Of("$0.Value"), kind: kindOther}
		c.zero = "(" + c.Type + "{})"
		if item.literal != nil {
			c.literal = func(x *cpp) (Code, bool) {
				value, ok := item.literal(x)
				return Go("ir.Some[$0]($1)", item.Type, value), ok
			}
		}
		return c, true
	}
	return Codec{}, false
}

// classCodec is for a type or attribute that is written in full.
func classCodec(of kind, goType Code, name string) Codec {
	c := Codec{Type: goType, kind: of, zero: "nil"}
	if c.At, c.Print, c.Parse = "p.AtType()", "p.Type($0)", Go("ir.TypeAs[$0](p, $1)", goType, Quote("a "+name)); of == kindAttr {
		c.At, c.Print, c.Parse = "p.AtAttr()", "p.Attr($0)", Go("ir.AttrAs[$0](p, nil, $1)", goType, Quote("a "+name))
	}
	if array, ok := denseArrays[name]; ok {
		c.Parse, c.Print, c.QualifiedPrint = Go("p.StrippedArray("+array.elem+")"), "p.StrippedAttr($0)", "p.Attr($0)"
	}
	return c
}

func (l *loader) recordCodec(r record) (Codec, bool) {
	of, general := kindAttr, "ir.Attribute"
	if r.isA("TypeConstraint") {
		of, general = kindType, "ir.Type"
	}
	switch {
	case r.isA("EnumInfo"):
		return l.enumCodec(l.enum(r)), true
	case r.isA("OpInterface"):
		return Codec{}, false
	case r.isA("Interface"):
		// Whatever implements an interface in C++ alone is not of its Go type.
		if i := l.ownInterface(r); i != nil && l.implemented[interfaceName(r)] && builtinMembers[lastName(interfaceName(r))] == "" {
			return classCodec(of, i.goType(), i.GoName), true
		}
	case r.isA("AttrOrTypeDef"):
		if def := l.usableDef(r); def != nil {
			return def.codec(), true
		}
	default:
		return Codec{}, false
	}
	return classCodec(of, Go(general), "value"), true
}

func (l *loader) enumCodec(e *Enum) Codec {
	return Codec{
		Type: e.goType(), Parse: Go("$0(p.Enum($1))", e.goType(), e.table()), At: Go("p.AtEnum($0)", e.table()),
		Print: Go("p.Enum($1, uint64($0))", "$0", e.table()), kind: kindInt, zero: "0", enum: e,
		literal: func(x *cpp) (Code, bool) { return l.enumLiteral(e, x) },
	}
}

func (d *Def) goName() Code { return qualified(d.Dialect.GeneratedPath(), d.GoName) }

func (d *Def) goType() Code { return "*" + d.goName() }

// construct returns the call that makes an instance.
func (d *Def) construct(args ...Code) Code {
	if d.HasHooks {
		args = append([]Code{hooksCode}, args...)
	}
	return qualified(d.Dialect.GeneratedPath(), "New"+d.GoName) + "(" + joinCode(args, ", ") + ")"
}

// Stripped returns the Go that parses the type or attribute with or without its dialect and mnemonic.
func (d *Def) Stripped() Code {
	function := "ir.StrippedAttr"
	if d.IsType {
		function = "ir.StrippedType"
	}
	return Go(function+"(p, $0, $1)", Quote(d.Name()), qualified(d.Dialect.GeneratedPath(), "Parse"+d.GoName))
}

func (d *Def) codec() Codec {
	of, stripped := kindAttr, Code("p.StrippedAttr($0)")
	if d.IsType {
		of, stripped = kindType, "p.StrippedType($0)"
	}
	c := classCodec(of, d.goType(), d.Name())
	if c.def = d; d.hasBody {
		c.Parse, c.Print, c.QualifiedPrint = d.Stripped(), stripped, c.Print
		c.At = combine("||", c.At, d.bodyAt())
	}
	return c
}

// bodyAt returns the Go that says whether the text after the mnemonic comes next.
func (d *Def) bodyAt() Code {
	for _, e := range d.Format {
		if e.Kind == Literal {
			return "p.At(" + Quote(e.Text) + ")"
		} else if e.Kind == Parameter {
			return e.Param.At
		} else if e.Kind != Whitespace {
			break
		}
	}
	return `p.At("<")`
}
