package tdparse

import (
	"maps"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

func (e *evaluator) typeOf(t *ast.Type) *valueType {
	if t.Class {
		if alias := e.typeAliases[t.Text]; alias != nil {
			return alias
		}
		return e.class(t.Name).classType
	}
	switch t.Text {
	case "bit":
		return bitType
	case "int":
		return intType
	case "dag":
		return dagType
	case "list":
		return listOf(e.typeOf(t.Elem))
	case "bits":
		if t.Width < 0 || t.Width > maxWidth {
			e.failf(t.Pos, "the width of bits must be from 0 to the limit of %d", maxWidth)
		}
		return bitsOf(int(t.Width))
	}
	return stringType
}

func (e *evaluator) class(name ast.Name) *Record {
	class := e.classes[name.Text]
	switch {
	case class == nil && e.defs[name.Text] != nil:
		e.failf(name.Pos, "'%s' is a def, but a class is needed here", name.Text)
	case class == nil && e.multiclasses[name.Text] != nil:
		e.failf(name.Pos, "'%s' is a multiclass, which only a defm can use", name.Text)
	case class == nil:
		e.unknown(name, "class", func() []string { return slices.Collect(maps.Keys(e.classes)) })
	case class.broken:
		panic(abandon{})
	}
	return class
}

// value evaluates x. want is the type expected of it, if one is known; it only guides lists.
func (e *evaluator) value(x *ast.Expr, want *valueType) Value { return e.eval(x, want, false) }

// eval is value; asName reads an identifier that is no local variable as its own text.
func (e *evaluator) eval(x *ast.Expr, want *valueType, asName bool) Value {
	e.enter(x.Pos)
	v := e.bounded(e.evalKind(x, want, asName), x.Pos)
	e.leave()
	return v
}

func (e *evaluator) evalKind(x *ast.Expr, want *valueType, asName bool) Value {
	switch x.Kind {
	case ast.Int, ast.Bool:
		return Int(x.Int)
	case ast.Binary:
		return spread(Int(x.Int), len(x.Text))
	case ast.String:
		return &String{Text: x.Text, pos: x.Pos.Add(1)}
	case ast.Code:
		return &String{Text: x.Text, pos: x.Pos.Add(2), isCode: true}
	case ast.Ident:
		return e.identifier(x, asName)
	case ast.Instance:
		class := e.class(ast.Name{Text: x.Text, Pos: x.Pos})
		args := e.arguments(class, x)
		return e.folder().instantiate(&instance{class, args, x.Pos, around(args...)})
	case ast.Bits:
		return e.bitsLiteral(x)
	case ast.List:
		return e.listLiteral(x, want)
	case ast.Dag:
		return e.dagLiteral(x)
	case ast.Bang:
		return e.bang(x, want)
	case ast.BitRange:
		return e.bitRange(e.eval(x.Base, nil, asName), x)
	case ast.Slice:
		return e.slice(e.eval(x.Base, nil, asName), x)
	case ast.Field:
		return e.fieldAccess(e.eval(x.Base, nil, asName), x)
	case ast.Paste:
		return e.paste(x, want, asName)
	}
	return Unset{}
}

func (e *evaluator) identifier(x *ast.Expr, asName bool) Value {
	if v := e.scope.find(x.Text); v != nil {
		return v
	}
	if asName {
		return &String{Text: x.Text, pos: x.Pos}
	}
	if def := e.defs[x.Text]; def != nil {
		return &Def{def, x.Pos}
	}
	if v := e.globals[x.Text]; v != nil {
		return v
	}
	if r := e.record; r != nil && e.multiclass == nil {
		if name, ok := r.nameVal.(*String); ok && name.Text == x.Text {
			return &call{op: opCast, args: []Value{name}, typ: r.typ, typeArg: r.typ, pos: x.Pos}
		}
	}
	if e.classes[x.Text] != nil {
		e.failf(x.Pos, "'%s' is a class; write %s<...> to make a value of it", x.Text, x.Text)
	}
	e.unknown(ast.Name{Text: x.Text, Pos: x.Pos}, "name", e.visibleNames)
	return nil
}

func (e *evaluator) visibleNames() []string {
	known := slices.AppendSeq(slices.Collect(maps.Keys(e.defs)), maps.Keys(e.globals))
	for s := e.scope; s != nil; s = s.outer {
		known = slices.AppendSeq(known, maps.Keys(s.vars))
		if s.record != nil {
			known = slices.AppendSeq(known, s.record.fieldNames())
			for i := range s.record.params {
				known = append(known, s.record.paramName(i))
			}
		}
	}
	return known
}

// each evaluates the items of a literal, and reports the mistakes in all of them before it fails.
func (e *evaluator) each(items []ast.Item, f func(i int, item ast.Item)) {
	failed := false
	for next := 0; next < len(items); {
		failed = !e.attempt(func() {
			for next < len(items) {
				next++
				f(next-1, items[next-1])
			}
		}) || failed
	}
	if failed {
		panic(abandon{})
	}
}

func (e *evaluator) element(item ast.Item, want *valueType) Value {
	if item.Second != nil {
		e.failf(item.Second.Start(), "a range cannot stand here; is a ',' missing?")
	}
	return e.value(item.Value, want)
}

func (e *evaluator) bitsLiteral(x *ast.Expr) Value {
	var bits []Value
	for _, item := range slices.Backward(x.Items) {
		v := e.element(item, nil)
		if t := v.valueType(); t.is(kindBits) {
			bits = append(bits, spread(v, t.width).bits...)
		} else if bit := coerce(v, bitType); bit != nil {
			bits = append(bits, bit)
		} else {
			e.failf(item.Value.Start(), "%s is not a bit", describe(v))
		}
		if len(bits) > maxWidth {
			e.failf(x.Pos, "these bits are wider than the limit of %d", maxWidth)
		}
	}
	return &Bits{bits}
}

func (e *evaluator) listLiteral(x *ast.Expr, want *valueType) Value {
	var given, found *valueType
	if x.Type != nil {
		given = e.typeOf(x.Type)
	} else if want.is(kindList) {
		given = want.elem
	}
	items := make([]Value, len(x.Items))
	e.each(x.Items, func(i int, item ast.Item) {
		items[i] = e.element(item, given)
		joined, ok := join(found, items[i].valueType())
		if !ok {
			e.failf(item.Value.Start(), "%s does not fit in a list of %s", describe(items[i]), found)
		}
		if x.Type != nil && !items[i].valueType().convertsTo(given) {
			e.failf(item.Value.Start(), "%s does not fit in a list of %s", describe(items[i]), given)
		}
		found = joined
	})
	if x.Type != nil || found == nil {
		found = given
	}
	return newList(items, listOf(found))
}

func (e *evaluator) dagLiteral(x *ast.Expr) Value {
	args := make([]DagArg, len(x.Items))
	e.each(x.Items, func(i int, item ast.Item) {
		args[i].Value = Unset{}
		if item.Value != nil {
			args[i].Value = e.value(item.Value, nil)
		}
		if item.Label != nil {
			args[i].Name = &String{Text: item.Label.Text, pos: item.Label.Pos}
		}
	})
	if t := args[0].Value.valueType(); x.Items[0].Value == nil || t != nil && t.kind != kindRecord && args[0].Value.concrete() {
		e.failf(x.Pos, "a dag must start with a record, such as 'ins'")
	}
	return newDag(args[0], args[1:])
}

// span evaluates `a` or `a...b`, whose ends must be known now.
func (e *evaluator) span(item ast.Item) []Value {
	end := func(x *ast.Expr) int64 {
		v := e.value(x, nil)
		n, ok := v.(Int)
		if !ok {
			e.failf(x.Start(), "the ends of a range must be known integers, but this is %s", describe(v))
		} else if n < 0 {
			e.failf(x.Start(), "the ends of a range cannot be negative")
		}
		return int64(n)
	}
	first := end(item.Value)
	if item.Second == nil {
		return []Value{Int(first)}
	}
	return e.inclusive(first, end(item.Second), item.Value.Start())
}

func (e *evaluator) inclusive(first, last int64, pos source.Pos) []Value {
	step := int64(1)
	if last < first {
		step = -1
	}
	e.reserve((last-first)*step, pos)
	e.spend(int((last - first) * step))
	items := make([]Value, (last-first)*step+1)
	for i := range items {
		items[i] = Int(first + int64(i)*step)
	}
	return items
}

func (e *evaluator) spans(items []ast.Item) (all []Value) {
	for _, item := range items {
		all = append(all, e.span(item)...)
		e.reserve(int64(len(all)), item.Value.Start())
	}
	return all
}

// bitIndices returns the listed positions, last first, as bits are stored.
func (e *evaluator) bitIndices(items []ast.Item, width int) (indices []int) {
	for _, v := range slices.Backward(e.spans(items)) {
		if v.(Int) >= Int(width) {
			e.failf(items[0].Value.Start(), "there is no bit %d in a value of %d bits", v, width)
		}
		indices = append(indices, int(v.(Int)))
	}
	return indices
}

func (e *evaluator) bitRange(base Value, x *ast.Expr) Value {
	width := 64
	if t := base.valueType(); t.is(kindBits) {
		width = t.width
	} else if !t.is(kindInt) {
		e.failf(x.Pos, "%s has no bits to select", describe(base))
	}
	var bits []Value
	for _, i := range e.bitIndices(x.Items, width) {
		bits = append(bits, bitAt(base, i))
	}
	return &Bits{bits}
}

func (e *evaluator) slice(base Value, x *ast.Expr) Value {
	t := base.valueType()
	if !t.is(kindList) {
		e.failf(x.Pos, "%s is not a list, so it cannot be indexed", describe(base))
	}
	integers := listOf(intType)
	index := func(x *ast.Expr, listAllowed bool) Value {
		v := e.value(x, nil)
		if t := v.valueType(); t == nil || !t.is(kindInt) && (!listAllowed || !t.isA(integers)) {
			e.failf(x.Start(), "%s cannot index a list", describe(v))
		}
		return v
	}
	var parts []Value
	for _, item := range x.Items {
		v := index(item.Value, item.Second == nil)
		switch {
		case item.Second != nil:
			v = e.apply(opSpan, integers, x.Pos, v, index(item.Second, false))
		case !v.valueType().is(kindInt):
		case len(x.Items) == 1 && x.Int == 0:
			return e.apply(opElement, t.elem, x.Pos, base, v)
		default:
			v = newList([]Value{v}, integers)
		}
		parts = append(parts, v)
	}
	return e.apply(opSlice, t, x.Pos, base, e.apply(opListConcat, integers, x.Pos, parts...))
}

func (e *evaluator) apply(op *operator, result *valueType, pos source.Pos, args ...Value) Value {
	return e.folder().fold(&call{op: op, args: args, typ: result, pos: pos})
}

func (e *evaluator) fieldAccess(base Value, x *ast.Expr) Value {
	var field *Field
	var known []string
	if def, ok := base.(*Def); ok {
		if field = def.Record.Field(x.Text); field == nil {
			known = slices.Collect(def.Record.fieldNames())
		}
	} else if t := base.valueType(); t.is(kindRecord) {
		field = t.field(x.Text)
		for _, class := range t.classes {
			if field == nil {
				known = slices.AppendSeq(known, class.fieldNames())
			}
		}
	}
	if field == nil {
		e.failf(x.Pos, "%s has no field '%s'%s", describe(base), x.Text, source.Suggest(x.Text, slices.Values(known)))
	}
	return e.folder().field(&fieldOf{base, x.Text, field.typ, around(base)})
}

// paste joins lists, or anything else as text. After text, an identifier that is no local
// variable stands for itself.
func (e *evaluator) paste(x *ast.Expr, want *valueType, asName bool) Value {
	parts := []Value{e.eval(x.Items[0].Value, want, asName)}
	if t := parts[0].valueType(); t.is(kindList) {
		for _, item := range x.Items[1:] {
			v := e.value(item.Value, want)
			joined, ok := join(t, v.valueType())
			if !ok {
				e.failf(item.Value.Start(), "%s cannot be pasted to a %s", describe(v), t)
			}
			parts, t = append(parts, v), joined
		}
		return e.apply(opListConcat, t, x.Pos, parts...)
	}
	for _, item := range x.Items[1:] {
		parts = append(parts, e.eval(item.Value, nil, true))
	}
	for i, v := range parts {
		if t := v.valueType(); t == nil || t.kind == kindList || t.kind == kindDag {
			e.failf(x.Items[i].Value.Start(), "%s cannot be pasted as text", describe(v))
		} else if t.kind != kindString {
			parts[i] = e.folder().fold(&call{op: opCast, args: []Value{v}, typ: stringType, typeArg: stringType})
		}
	}
	return e.apply(opStrConcat, stringType, x.Pos, parts...)
}
