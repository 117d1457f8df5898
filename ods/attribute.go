package ods

import (
	"cmp"
)

// baseAttr looks through OptionalAttr, ConfinedAttr and their kin.
func baseAttr(r record) record {
	for r.def("baseAttr").exists() {
		r = r.def("baseAttr")
	}
	return r
}

// attribute fills in a from an Attr or a Property.
func (l *loader) attribute(a *Attr, r record) {
	if r.isA("Property") {
		if l.property(a, r); a.Default != "" {
			return
		}
	} else {
		a.AttrCodec, a.Optional, a.Constraint = l.attrCodec(r), r.flag("isOptional"), l.constraint(r, OfAttr)
	}
	text := r.text("defaultValue")
	if a.Optional = a.Optional || a.IsFlag; text == "" || a.IsFlag {
		return
	}
	x := parseCpp(text, r.str("defaultValue").Pos(0).Or(r.at))
	if x != nil && x.kind == cppGo {
		if made, ok := l.translator(term{}).translate(x, kindAttr); ok {
			a.Default = l.checkGo(made.code, r)
			return
		}
	} else if x != nil && a.literal != nil && (lastName(x.text) != "nullopt" && x.text != "nullptr" || x.kind != cppIdent) {
		if value, ok := a.literal(x); ok && !a.Make.UsesHooks() {
			a.Default = a.Make.Of(value)
			return
		}
	}
	if a.Optional = true; x == nil || !x.isEmptyValue() {
		l.warnf(r.at, "the default of '%s' is no value of %s that odsgen can work out, so the attribute is optional instead: %.200s", a.Name, a.Type.Plain(), text)
	}
}

// heldAs returns the codec of an attribute whose value is the attribute itself.
func heldAs(storage Code) AttrCodec {
	c := AttrCodec{Storage: storage, Type: storage, Get: Go("pred.As[$1]($0)", "$0", storage), Make: Go("ir.Present($0)")}
	if storage == Go("ir.Attribute") {
		c.Get, c.Make = "$0", "$0"
	}
	return c
}

func (c *AttrCodec) holds(goType Code, get, make Code, literal literal) {
	c.Type, c.Get, c.Make, c.literal = goType, get, make, literal
}

func (l *loader) attrCodec(r record) AttrCodec {
	base := baseAttr(r)
	storage := cppName(cmp.Or(r.text("storageType"), "Attribute"))
	if base.isA("EnumAttrInfo") {
		return l.integerEnumCodec(l.enum(base))
	}
	held, known := l.codec(storage)
	if base.isA("AttrOrTypeDef") && held.def == nil && classes[storage].goType == "" {
		held, known = l.recordCodec(base)
	}
	if !known || held.kind != kindAttr {
		held, _ = l.codec("Attribute")
	}
	c := heldAs(held.Type)
	c.Parse, c.At, c.Print, c.untyped = held.Parse, held.At, held.Print, true
	valueType := l.buildable(r.def("valueType"), false)
	switch {
	case held.def != nil:
		l.holdDef(&c, held.def)
	case base.Name == "SymbolNameAttr":
		c.Parse, c.At, c.Print, c.untyped = Go("ir.NewString(p.Symbol())"), "p.AtSymbol()", Go("p.Symbol(pred.Text($0))"), false
	case denseArrays[storage].elem != "":
		c.untyped = false
	case valueType != "":
		c.Parse, c.Print = Go("ir.AttrAs[$0](p, $1, $2)", c.Storage, valueType, Quote(cmp.Or(r.text("summary"), "an attribute"))), "p.AttrWithoutType($0)"
		c.untyped = false
	}
	c.At = cmp.Or(startOf[storage], c.At)
	if base.Name == "SymbolNameAttr" {
		c.At = "p.AtSymbol()"
	}
	l.holdValue(&c, storage, base, valueType)
	return c
}

// startOf narrows the test for whether an optional attribute comes next.
var startOf = map[string]Code{
	"ArrayAttr": `p.At("[")`, "DictionaryAttr": `p.At("{")`, "StringAttr": "p.AtString()", "SymbolRefAttr": "p.AtSymbol()", "FlatSymbolRefAttr": "p.AtSymbol()",
}

// holdDef makes an EnumAttr's value the enum.
func (l *loader) holdDef(c *AttrCodec, def *Def) {
	if c.untyped = def.SelfType != nil; def.enum == nil || def.HasHooks {
		if len(def.Params) == 1 && def.Params[0].literal != nil && !def.HasHooks {
			c.literal = func(x *cpp) (Code, bool) {
				value, ok := def.Params[0].literal(x)
				return def.construct(value), ok
			}
		}
		return
	}
	c.enum = def.enum
	c.holds(def.enum.goType(), Go("pred.Param($0, ($1).Value)", "$0", def.goType()), def.construct("$0"), l.enumCodec(def.enum).literal)
}

func (l *loader) integerEnumCodec(e *Enum) AttrCodec {
	c, t := heldAs(Go("*ir.IntegerAttr")), integerType(e.Width)
	c.holds(e.goType(), Go("$1(pred.Uint($0))", "$0", e.goType()), Go("ir.NewInt($1, int64($0))", "$0", t), l.enumCodec(e).literal)
	c.Parse, c.At = Go("ir.NewInt($0, int64(p.EnumCase($1)))", t, e.table()), Go("p.AtEnum($0)", e.table())
	c.Print, c.enum = Go("p.EnumCase($1, pred.Uint($0))", "$0", e.table()), e
	return c
}

// holdValue gives a builtin attribute a plain Go value, where it has one.
func (l *loader) holdValue(c *AttrCodec, storage string, base record, valueType Code) {
	width := base.def("valueType").integer("bitwidth")
	switch {
	case storage == "UnitAttr":
		c.holds("bool", "$0 != nil", Go("ir.Flag($0)"), nil)
		c.IsFlag = true
	case storage == "BoolAttr" || storage == "IntegerAttr" && valueType != "" && width == 1:
		c.holds("bool", Go("pred.Uint($0) != 0"), Go("ir.NewInt($1, pred.If[int64]($0, 1, 0))", "$0", cmp.Or(valueType, Go("ir.I1"))), boolLiteral)
	case storage == "IntegerAttr" && valueType != "" && width <= 64:
		c.holds("int64", Go("pred.Int($0)"), Go("ir.NewInt($1, $0)", "$0", valueType), attrLiteral(width))
	case storage == "FloatAttr" && valueType != "":
		c.holds("float64", Go("pred.Float($0)"), Go("ir.NewFloat($1, $0)", "$0", valueType), floatLiteral)
	case storage == "StringAttr":
		c.holds("string", Go("pred.Text($0)"), Go("ir.NewString($0)"), stringLiteral)
	case storage == "FlatSymbolRefAttr":
		c.holds("string", Go("pred.Text($0)"), Go("ir.NewSymbolRef($0)"), stringLiteral)
	case storage == "TypeAttr":
		c.holds(Go("ir.Type"), Go("pred.HeldType($0)"), Go("ir.NewTypeAttr($0)"), nil)
		if held, _ := l.codec(base.text("returnType")); held.kind == kindType && held.Type != c.Type {
			c.Type, c.Get = held.Type, Go("pred.TypeAs[$1]($0)", c.Get, held.Type)
		}
	case denseArrays[storage].elem != "":
		holdDenseArray(c, storage)
	case storage == "DictionaryAttr":
		c.literal = func(x *cpp) (Code, bool) { return Go("ir.NewDict()"), x.isEmptyValue() }
	case storage == "DenseIntElementsAttr":
		c.literal = denseLiteral
	case storage == "ArrayAttr":
		c.literal = l.arrayLiteral(base.def("elementAttr"))
	}
}

// denseLiteral translates {1, 2} to a tensor of i64.
func denseLiteral(x *cpp) (Code, bool) {
	var items []Code
	for _, arg := range x.args {
		n, ok := attrLiteral(64)(arg)
		if !ok {
			return "", false
		}
		items = append(items, Go("ir.NewInt(ir.I64, $0)", n))
	}
	return Go("ir.NewDense(ir.TensorOf([]int64{$0}, ir.I64), $1)", number(len(items)), joinCode(items, ", ")), x.kind == cppList && items != nil
}

func holdDenseArray(c *AttrCodec, storage string) {
	array := denseArrays[storage]
	elem := Code(array.goElem)
	item := literal(floatLiteral)
	if t, isInteger := integers[array.goElem+"_t"]; isInteger {
		item = integerLiteral(t.bits, true)
	}
	c.holds("[]"+elem, Go("ir.Numbers[$1]($0)", c.Get, elem), Go("ir.NewDenseArray("+array.elem+", $0)"), listLiteral(elem, item))
	switch c.At = `p.At("[")`; elem {
	case "int64":
		c.Get = Go("pred.Ints($0)")
	case "bool":
		c.Get, c.Make, c.literal = Go("pred.As[*ir.DenseArrayAttr]($0).Bools()"), Go("ir.NewBoolArray($0)"), listLiteral(elem, boolLiteral)
	}
}

func (l *loader) arrayLiteral(element record) literal {
	return func(x *cpp) (Code, bool) {
		if x.isEmptyValue() || x.kind != cppList || !element.exists() {
			return Go("ir.NewArray()"), x.isEmptyValue()
		}
		codec, items := l.attrCodec(element), []Code(nil)
		for _, arg := range x.args {
			if codec.literal == nil {
				return "", false
			}
			value, ok := codec.literal(arg)
			if !ok {
				return "", false
			}
			items = append(items, codec.Make.Of(value))
		}
		return Go("ir.NewArray($0)", joinCode(items, ", ")), true
	}
}
