package tdparse

import (
	"maps"
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

// assignment is one evaluated item of a `let ... in`.
type assignment struct {
	*ast.Assign
	value Value
}

type defset struct {
	elem    *valueType
	members []Value
}

// statements evaluates each statement, and goes on after a mistake. It reports whether all were sound.
func (e *evaluator) statements(list []ast.Stmt) bool {
	sound := true
	for _, s := range list {
		sound = e.attempt(func() { e.execute(s) }) && sound
	}
	return sound
}

func (e *evaluator) block(list []ast.Stmt) { e.nested(nil, func() { e.statements(list) }) }

// defining evaluates the definition of a name. If that fails, uses of the name are not blamed too.
func (e *evaluator) defining(name ast.Name, f func()) {
	if e.record == nil {
		e.statement = name.Pos
	}
	if !e.attempt(f) {
		e.broken[name.Text] = true
		panic(abandon{})
	}
}

func (e *evaluator) execute(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.Malformed:
		e.diagnostics.Add(s.Mistake)
		for _, name := range s.Names {
			e.broken[name] = true
		}
	case *ast.Class:
		e.defining(s.Name, func() { e.defineClass(s) })
	case *ast.Multiclass:
		e.defining(s.Name, func() { e.defineMulticlass(s) })
	case *ast.Def:
		name := ast.Name{Pos: s.Pos}
		if s.Name != nil {
			name = ast.Name{Text: s.Name.Text, Pos: s.Name.Start()}
		}
		e.defining(name, func() { e.def(s) })
	case *ast.Defm:
		e.statement = s.Pos
		e.defm(s)
	case *ast.Defset:
		e.defining(s.Name, func() { e.defset(s) })
	case *ast.Deftype:
		e.defining(s.Name, func() { e.deftype(s) })
	case *ast.Defvar:
		e.defining(s.Name, func() { e.defvar(s) })
	case *ast.Let:
		e.statement = s.Assigns[0].Name.Pos
		for _, a := range s.Assigns {
			e.lets = append(slices.Clip(e.lets), assignment{a, e.value(a.Value, nil)})
		}
		e.block(s.Body)
	case *ast.Foreach:
		e.statement = s.Var.Pos
		e.foreach(s)
	case *ast.If:
		e.statement = s.Cond.Start()
		e.choose(s)
	case *ast.Assert:
		e.addCheck(s.Cond, s.Message, s.Cond.Start())
	case *ast.Dump:
		e.addCheck(nil, s.Message, s.Pos)
	case *ast.Decl:
		e.declareField(s)
	case *ast.Assign:
		field := e.fieldToSet(e.record, s.Name)
		e.assign(e.record, s, e.value(s.Value, field.typ))
	}
}

func (e *evaluator) addCheck(cond, message *ast.Expr, pos source.Pos) {
	if e.record == nil {
		e.statement = pos
	}
	c := check{pos: pos}
	if cond != nil {
		c.cond = e.value(cond, nil)
	}
	if c.message = e.value(message, nil); cond == nil && !c.message.valueType().is(kindString) {
		c.message = e.apply(operators["repr"], stringType, pos, c.message)
	}
	if e.record != nil {
		e.record.checks = append(e.record.checks, c)
	} else {
		e.add(entry{check: &c})
	}
}

func (e *evaluator) atTopLevel(what string, name ast.Name) {
	if e.multiclass != nil || e.loop != nil {
		e.failf(name.Pos, "a %s cannot be defined inside a multiclass, foreach or if", what)
	}
}

func (e *evaluator) defineClass(s *ast.Class) {
	e.atTopLevel("class", s.Name)
	class := e.classes[s.Name.Text]
	switch {
	case e.typeAliases[s.Name.Text] != nil:
		e.redefined(s.Name.Pos, "type", s.Name.Text, source.Pos{})
	case class == nil:
		class = &Record{Name: s.Name.Text, typ: anyRecord}
		class.classType = &valueType{kind: kindRecord, classes: []*Record{class}}
		e.classes[class.Name] = class
	case len(class.fields)+len(class.supers)+len(class.params) > 0:
		e.redefined(s.Name.Pos, "class", class.Name, class.Pos)
	}
	class.Pos, e.record = s.Name.Pos, class
	e.scope = &scope{outer: e.scope, record: class}
	class.broken = !e.attempt(func() {
		e.parameters(class, s.Params)
		e.body(class, s.Parents, s.Body, &variable{qualify(class, "NAME"), stringType})
	})
}

func (e *evaluator) parameters(class *Record, params []*ast.Decl) {
	if len(params) > maxParameters {
		e.failf(params[maxParameters].Name.Pos, "there are more than the limit of %d template arguments", maxParameters)
	}
	for _, p := range params {
		param := e.newField(p)
		if class.paramIndex(p.Name.Text) >= 0 {
			e.redefined(p.Name.Pos, "template argument", p.Name.Text, source.Pos{})
		}
		param.Name = qualify(class, p.Name.Text)
		class.params = append(class.params, param)
		if p.Value != nil {
			e.store(&class.params[len(class.params)-1], p.Name.Text, e.value(p.Value, param.typ), p.Value.Start())
		}
	}
}

func (e *evaluator) newField(d *ast.Decl) Field {
	f := Field{Name: d.Name.Text, Pos: d.Name.Pos, typ: e.typeOf(d.Type), mayWait: d.IsFieldKw}
	if f.Name == "NAME" {
		e.failf(f.Pos, "the name 'NAME' is reserved")
	}
	e.spend(f.typ.width)
	f.set(Unset{})
	return f
}

func (e *evaluator) declareField(d *ast.Decl) {
	if e.scope.vars[d.Name.Text] != nil {
		e.redefined(d.Name.Pos, "variable", d.Name.Text, source.Pos{})
	}
	f := e.newField(d)
	e.declare(e.record, f, d.Name.Pos)
	if d.Value != nil {
		e.assign(e.record, &ast.Assign{Name: d.Name, Value: d.Value}, e.value(d.Value, f.typ))
	}
}

// body fills a class or def from its parents, the enclosing lets and its own statements.
func (e *evaluator) body(record *Record, parents []*ast.Expr, body []ast.Stmt, name Value) {
	sound := true
	e.nested(nil, func() {
		for _, x := range parents {
			class := e.class(ast.Name{Text: x.Text, Pos: x.Pos})
			var args []Value
			if !e.attempt(func() { args = e.arguments(class, x) }) {
				// The body can still be checked against the class's fields.
				sound = false
				for _, f := range class.fields {
					e.declare(record, f, x.Pos)
				}
				continue
			}
			e.inherit(record, class, args, name, x.Pos)
		}
		e.applyLets(record)
		sound = e.statements(body) && sound
	})
	if !sound {
		panic(abandon{})
	}
}

func (e *evaluator) applyLets(record *Record) {
	for _, a := range e.lets {
		e.assign(record, a.Assign, a.value)
	}
}

func (e *evaluator) fieldToSet(record *Record, name ast.Name) *Field {
	field := record.Field(name.Text)
	if field == nil {
		e.failf(name.Pos, "there is no field '%s' to set%s", name.Text, source.Suggest(name.Text, record.fieldNames()))
	}
	return field
}

func (e *evaluator) assign(record *Record, a *ast.Assign, v Value) {
	field := e.fieldToSet(record, a.Name)
	if self, ok := v.(*variable); ok && a.Bits == nil && self.name == field.Name {
		e.failf(a.Name.Pos, "field '%s' cannot be set to itself", field.Name)
	}
	if a.Bits != nil {
		v = e.replaceBits(field, a, v)
	}
	e.store(field, field.Name, v, a.Name.Pos)
}

func (e *evaluator) store(field *Field, name string, v Value, pos source.Pos) {
	if converted := e.coerce(v, field.typ); converted == nil || !field.set(converted) {
		e.failf(pos, "'%s' has type %s, so it cannot hold %s", name, field.typ, describe(v))
	}
	field.Pos = pos
}

func (e *evaluator) replaceBits(field *Field, a *ast.Assign, v Value) Value {
	old, ok := field.Value.(*Bits)
	if !ok {
		e.failf(a.Name.Pos, "field '%s' has type %s, so it has no bits to set", field.Name, field.typ)
	}
	indices := e.bitIndices(a.Bits, len(old.bits))
	given := coerce(v, bitsOf(len(indices)))
	if given == nil {
		e.failf(a.Name.Pos, "%s does not fit in %d bits", describe(v), len(indices))
	}
	bits, set := slices.Clone(old.bits), make([]bool, len(old.bits))
	for i, index := range indices {
		if set[index] {
			e.failf(a.Name.Pos, "bit %d of '%s' is set twice", index, field.Name)
		}
		bits[index], set[index] = bitAt(given, i), true
	}
	return &Bits{bits}
}

// recordName evaluates the name of a def or defm; nil means that it has none.
func (e *evaluator) recordName(x *ast.Expr) Value {
	if x == nil {
		return nil
	}
	name := e.eval(x, stringType, true)
	if isUnset(name) {
		return nil
	} else if !name.valueType().is(kindString) {
		e.failf(x.Start(), "a record's name must be a string, but this is %s", describe(name))
	}
	return e.prefixed(name)
}

// prefixed puts NAME before a name inside a multiclass, unless it is used there already.
func (e *evaluator) prefixed(name Value) Value {
	if e.multiclass == nil {
		return name
	}
	prefix := &variable{qualify(e.multiclass, "NAME"), stringType}
	if anyVariable([]Value{name}, nil, func(n string) bool { return n == prefix.name }) {
		return name
	}
	return e.apply(opStrConcat, stringType, e.statement, prefix, name)
}

func (e *evaluator) def(s *ast.Def) {
	record := &Record{Pos: e.statement, nameVal: e.recordName(s.Name), typ: anyRecord}
	if record.nameVal == nil {
		// Each copy that a loop or defm makes gets its own name, so NAME must wait until then.
		record.Anonymous, record.nameVal = true, &variable{anonymousVariable, stringType}
	}
	e.record = record
	e.nested(record, func() { e.body(record, s.Parents, s.Body, record.nameVal) })
	e.record = nil
	e.add(entry{record: record})
}

func (e *evaluator) defineGlobal(name ast.Name, v Value) {
	if def := e.defs[name.Text]; def != nil {
		e.redefined(name.Pos, "def", name.Text, def.Pos)
	} else if e.globals[name.Text] != nil {
		e.redefined(name.Pos, "variable", name.Text, source.Pos{})
	}
	e.globals[name.Text] = v
}

func (e *evaluator) defset(s *ast.Defset) {
	if e.multiclass != nil {
		e.failf(s.Name.Pos, "a defset cannot stand inside a multiclass")
	}
	t := e.typeOf(s.Type)
	if t.kind != kindList {
		e.failf(s.Type.Pos, "a defset must have a list type, not %s", t)
	}
	set := &defset{elem: t.elem}
	e.defsets = append(slices.Clip(e.defsets), set)
	e.statements(s.Body)
	e.defineGlobal(s.Name, newList(set.members, t))
}

func (e *evaluator) deftype(s *ast.Deftype) {
	if e.typeAliases[s.Name.Text] != nil || e.classes[s.Name.Text] != nil {
		e.redefined(s.Name.Pos, "type", s.Name.Text, source.Pos{})
	}
	t := e.typeOf(s.Type)
	if t.kind == kindRecord {
		e.failf(s.Type.Pos, "a deftype cannot name the class '%s'", t)
	}
	e.typeAliases[s.Name.Text] = t
}

func (e *evaluator) defvar(s *ast.Defvar) {
	if e.scope != nil && e.scope.vars[s.Name.Text] != nil || e.record != nil && e.record.Field(s.Name.Text) != nil {
		e.redefined(s.Name.Pos, "variable or field", s.Name.Text, source.Pos{})
	}
	v := e.value(s.Value, nil)
	if t := v.valueType(); t.is(kindList) && t.elem == nil {
		e.failf(s.Value.Start(), "this list needs an element type, as in []<int>")
	}
	if e.scope == nil {
		e.defineGlobal(s.Name, v)
	} else {
		e.scope.define(s.Name.Text, v)
	}
}

func (e *evaluator) findMulticlass(x *ast.Expr) *Record {
	multiclass := e.multiclasses[x.Text]
	if multiclass == nil {
		e.unknown(ast.Name{Text: x.Text, Pos: x.Pos}, "multiclass", func() []string { return slices.Collect(maps.Keys(e.multiclasses)) })
	}
	return multiclass
}
