package ods

import (
	"cmp"
	"strings"
)

// property keeps a property as the attribute that the generic form writes for it.
func (l *loader) property(a *Attr, r record) {
	base := r
	for base.def("baseProperty").exists() && !base.isA("OptionalProp") {
		base = base.def("baseProperty")
	}
	storage, mayBeAbsent := strings.CutPrefix(base.text("storageType"), "std::optional<")
	if mayBeAbsent {
		storage = strings.TrimSuffix(storage, ">")
	}
	c, test, known := l.propertyCodec(base, storage)
	switch {
	case !known:
		a.AttrCodec = heldAs(Go("ir.Attribute"))
		a.Parse, a.At, a.Print, a.untyped = "p.Attr()", "p.AtAttr()", "p.Attr($0)", true
		return
	case c.IsFlag:
		a.Default = Go("ir.NewBool(false)")
	case mayBeAbsent:
		c, a.Default = optionalProperty(c, strings.Contains(base.text("printer"), "some<")), Go("ir.NewArray()")
		test = Go("(pred.Attr[*ir.ArrayAttr](a) && pred.Len(a) < 2 && pred.All(pred.Items(a), func(a ir.Attribute) bool { return $0 }))", test)
	case c.enum == nil:
		value, _ := l.codec(storage)
		self := value.term(parenthesized(c.Get.Of("a")))
		test = combine("&&", test, l.translator(self).predicate(r.def("predicate"), nil, l.baseName(r), term{code: "a", kind: kindAttr}))
	}
	a.AttrCodec = c
	a.Constraint = l.share(&Constraint{Summary: cmp.Or(r.text("summary"), "a "+c.Type.Plain()), Subject: OfAttr, Test: l.checkGo(test, r)}, l.baseName(r))
}

// propertyCodec also returns the test for whether the attribute a holds a value of the C++ type.
func (l *loader) propertyCodec(r record, storage string) (c AttrCodec, test Code, known bool) {
	value, _ := l.codec(storage)
	c = heldAs(Go("*ir.IntegerAttr"))
	switch {
	case r.Name == "UnitProp" || r.isA("_cls_UnitProp"):
		c = heldAs(Go("ir.Attribute"))
		c.holds("bool", Go("($0 == ir.Unit || pred.Uint($0) != 0)"), Go("pred.If[ir.Attribute]($0, ir.Unit, ir.NewBool(false))"), nil)
		c.IsFlag, test = true, Go("(a == ir.Unit || pred.AttrType(a) == ir.I1)")
		value = Codec{
			Parse: `p.Accept("unit") || !p.Accept("unit_absent")`, At: `p.At("unit") || p.At("unit_absent")`,
			Print: Go(`p.Print(pred.If($0, "unit", "unit_absent"))`),
		}
	case value.enum != nil:
		c, test = l.integerEnumCodec(value.enum), Go("$0Enum.Holds(a, $1)", value.Type, integerType(value.enum.Width))
		if name := r.text("mnemonic"); name != "" {
			value.Parse = Go(`func() $0 { p.Expect($1); p.Expect("<"); x := $2; p.Expect(">"); return x }()`, value.Type, Quote(name), value.Parse)
			value.At, value.Print = "p.At("+Quote(name)+")", "p.Print("+Quote(name+"<")+"); "+value.Print+`; p.Print(">")`
		}
	case value.kind == kindInt:
		bits := cmp.Or(integers[strings.TrimPrefix(cppName(storage), "std::")].bits, 64)
		c.holds(value.Type, Go("$1(pred.Int($0))", "$0", value.Type), Go("ir.NewInt($1, int64($0))", "$0", integerType(int64(bits))), integerLiteral(bits, true))
	case value.kind == kindBool:
		l.holdValue(&c, "BoolAttr", record{}, "")
	case value.kind == kindString:
		c = heldAs(Go("*ir.StringAttr"))
		l.holdValue(&c, "StringAttr", record{}, "")
	case strings.HasPrefix(string(value.Elem), "int"):
		bits := string(value.Elem[len("int"):])
		c = heldAs(Go("*ir.DenseArrayAttr"))
		holdDenseArray(&c, "DenseI"+bits+"ArrayAttr")
		value = Codec{Parse: c.Get.Of(Go("p.StrippedArray(ir.I" + bits + ")")), At: c.At, Print: "p.StrippedAttr(" + c.Make + ")"}
	default:
		return c, "", false
	}
	c.Parse, c.At, c.Print = c.Make.Of(value.Parse), value.At, value.Print.Of(c.Get)
	return c, cmp.Or(test, Go("pred.Attr[$0](a)", c.Storage)), true
}

// optionalProperty holds a value as an array of one member or none. Its text is `none`, or else the value, bare or as some<value>.
func optionalProperty(item AttrCodec, wrapped bool) AttrCodec {
	c, member := heldAs(Go("*ir.ArrayAttr")), Go("ir.First(pred.Items($0))")
	goType := Go("ir.Option[$0]", item.Type)
	c.holds(goType, Go("$1{Value: $2, Present: pred.Len($0) > 0}", "$0", goType, item.Get.Of(member)),
		Go("ir.NewArray(pred.If($0.Present, []ir.Attribute{$1}, nil)...)", "$0", item.Make.Of("$0.Value")), nil)
	parse, at, print := Go("return ir.NewArray($0)", item.Parse), item.At, item.Print.Of(member)
	if wrapped {
		parse = Go(`p.Expect("some"); p.Expect("<"); x := ir.NewArray($0); p.Expect(">"); return x`, item.Parse)
		at, print = `p.At("some")`, `p.Print("some<"); `+print+`; p.Print(">")`
	}
	c.Parse = Go(`func() ir.Attribute { if p.Accept("none") { return ir.NewArray() }; $0 }()`, parse)
	c.At, c.Print = `p.At("none") || `+at, Go(`if pred.Len($0) == 0 { p.Print("none") } else { $1 }`, "$0", print)
	return c
}
