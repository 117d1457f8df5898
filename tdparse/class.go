package tdparse

import (
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

// arguments evaluates the template arguments of a use of a class or multiclass.
func (e *evaluator) arguments(class *Record, x *ast.Expr) []Value {
	args, named := make([]Value, len(class.params)), false
	e.each(x.Items, func(i int, item ast.Item) {
		pos := item.Value.Start()
		switch {
		case i >= len(args):
			e.failf(pos, "'%s' takes at most %d template arguments", class.Name, len(args))
		case item.Label != nil:
			i, named = e.namedArgument(class, item.Label), true
		case named:
			e.failf(pos, "an argument without a name cannot follow a named one")
		}
		param := &class.params[i]
		v := e.value(item.Value, param.typ)
		if args[i] != nil {
			e.failf(pos, "argument '%s' of '%s' is given twice", class.paramName(i), class.Name)
		} else if item.Label != nil && isUnset(v) {
			e.failf(pos, "the named argument '%s' cannot be '?'", class.paramName(i))
		}
		if args[i] = e.coerce(v, param.typ); args[i] == nil {
			pos, v = misfit(v, param.typ, pos)
			e.failf(pos, "argument '%s' of '%s' has type %s, so it cannot take %s", class.paramName(i), class.Name, param.typ, describe(v))
		}
	})
	for i, param := range class.params {
		if args[i] == nil && !complete(param.Value) {
			e.failf(x.Pos, "'%s' needs a value for its argument '%s' of type %s", class.Name, class.paramName(i), param.typ)
		}
	}
	return args
}

// misfit narrows the blame from a list to the record in it that has the wrong class.
func misfit(v Value, want *valueType, pos source.Pos) (source.Pos, Value) {
	if list, ok := v.(*List); ok && want.is(kindList) {
		for _, item := range list.Items {
			if def, ok := item.(*Def); ok && coerce(item, want.elem) == nil && def.Pos.File == pos.File && def.Pos.Offset > pos.Offset {
				return def.Pos, item
			}
		}
	}
	return pos, v
}

// complete reports whether v has no `?` in it, which a default must not.
func complete(v Value) bool {
	incomplete := func(v Value) bool { return !complete(v) }
	switch v := v.(type) {
	case *Bits:
		return !slices.ContainsFunc(v.bits, incomplete)
	case *List:
		return !slices.ContainsFunc(v.Items, incomplete)
	}
	return !isUnset(v)
}

func (e *evaluator) namedArgument(class *Record, label *ast.Expr) int {
	if label.Kind != ast.Ident && label.Kind != ast.String {
		e.failf(label.Start(), "expected the name of a template argument before '='")
	}
	i := class.paramIndex(label.Text)
	if i < 0 {
		var known []string
		for i := range class.params {
			known = append(known, class.paramName(i))
		}
		e.failf(label.Pos, "'%s' has no argument '%s'%s", class.Name, label.Text, source.Suggest(label.Text, slices.Values(known)))
	}
	return i
}

// bind pairs a class's parameters with args, and NAME with name if there is one.
// A default may use the arguments before it.
func (e *evaluator) bind(class *Record, args []Value, name Value, into *Record) []binding {
	bindings := make([]binding, 0, len(args)+1)
	if name != nil {
		bindings = append(bindings, binding{qualify(class, "NAME"), name})
	}
	for i, v := range args {
		if v == nil {
			if v = class.params[i].Value; waits(v) {
				v = e.binder(into, bindings).resolve(v)
			}
		}
		bindings = append(bindings, binding{class.params[i].Name, v})
	}
	return bindings
}

// inherit gives record the fields and checks of class.
func (e *evaluator) inherit(record, class *Record, args []Value, name Value, pos source.Pos) {
	if record == class || record.derivesFrom(class) {
		e.failf(pos, "this already derives from '%s'", class.Name)
	}
	e.spend(stepsPerField*(len(class.fields)+len(record.fields)) + len(class.supers) + len(record.supers)/4 + len(class.checks))
	if len(record.fields) == 0 && class.byName == nil {
		record.fields = slices.Clone(class.fields)
	} else {
		for _, f := range class.fields {
			e.declare(record, f, pos)
		}
	}
	record.checks = append(record.checks, class.checks...)
	e.uses = append(e.uses, pos)
	e.binder(record, e.bind(class, args, name, record)).resolveRecord()
	e.uses = e.uses[:len(e.uses)-1]
	record.addParent(class)
}

// declare adds a field, or overrides the one of that name.
func (e *evaluator) declare(record *Record, f Field, pos source.Pos) {
	old := record.Field(f.Name)
	switch {
	case old == nil:
		record.addField(f)
	case !old.set(f.Value):
		e.failf(pos, "field '%s' already has type %s, which conflicts with %s", f.Name, old.typ, f.typ)
	default:
		old.Pos = f.Pos
	}
}

// instantiate makes the anonymous record for Class<args>, once no argument waits for a variable.
// Equal arguments give the same record.
func (r *resolver) instantiate(v *instance) Value {
	if hasVariables(v.args...) {
		return v
	}
	r.key = appendValue(r.key[:0], v, true)
	r.spend(len(r.key) / bytesPerStep)
	record := r.instances[string(r.key)]
	if record == nil {
		key := string(r.key)
		record = &Record{Name: r.anonymousName(), Anonymous: true, Pos: v.pos, typ: anyRecord}
		record.nameVal = &String{Text: record.Name}
		r.inherit(record, v.class, v.args, nil, v.pos)
		r.uses = append(r.uses, v.pos)
		r.finisher(record).resolveRecord()
		r.spendOnRecord(record)
		r.defs[record.Name], r.instances[key] = record, record
		r.order = append(r.order, record)
		r.runChecks(record)
		r.uses = r.uses[:len(r.uses)-1]
	}
	if record.broken {
		panic(abandon{})
	}
	return &Def{record, v.pos}
}

// runChecks runs a finished record's asserts and dumps.
func (e *evaluator) runChecks(record *Record) {
	for _, c := range record.checks {
		record.broken = !e.runCheck(c, record) || record.broken
	}
	record.checks = nil
}

func (e *evaluator) runCheck(c check, record *Record) (passed bool) {
	if n, _ := asInt(c.cond); n != 0 {
		return true
	}
	e.spend(stepsPerRecord + extentOf(c.message).size)
	message := show(c.message)
	if s, ok := c.message.(*String); ok {
		message = s.Text
	}
	if c.cond == nil {
		e.diagnostics.Addf(source.Note, c.pos, "%s", message)
		return true
	}
	switch _, ok := asInt(c.cond); {
	case !ok:
		e.errorf(c.pos, "the condition of an assert must be a known bit or integer, but is %s", describe(c.cond))
	case record == nil:
		e.errorf(c.pos, "assertion failed: %s", message)
	case c.pos.File == record.Pos.File:
		e.errorf(c.pos, "assertion failed: %s", message).Notef(record.Pos, "in this record")
	case record.Anonymous:
		e.errorf(record.Pos, "%s", message)
	default:
		e.errorf(record.Pos, "'%s' is not valid: %s", record.Name, message)
	}
	return false
}
