package tdparse

import (
	"slices"

	"github.com/odsgen/odsgen/internal/source"
)

// resolver replaces variables in a value, and folds whatever then has all that it needs.
type resolver struct {
	*evaluator
	record *Record // The record being built, if any.
	// final marks the last pass over a record: what a name does not mean now, it never will.
	final bool
	// keepUnsetBits leaves a reference to an unset bit in place, for encodings.
	keepUnsetBits bool
	// lookup returns a variable's value, or nil to leave it waiting.
	lookup func(name string) Value
}

// binding gives a variable its value.
type binding struct {
	name  string
	value Value
}

// binder returns a resolver for bindings; the last binding of a name wins.
func (e *evaluator) binder(record *Record, bindings []binding) *resolver {
	return &resolver{evaluator: e, record: record, lookup: func(name string) Value {
		for i := len(bindings) - 1; i >= 0; i-- {
			if bindings[i].name == name {
				return bindings[i].value
			}
		}
		return nil
	}}
}

// finisher returns the resolver for the last pass over a record, which resolves its own fields.
func (e *evaluator) finisher(record *Record) *resolver {
	r := &resolver{evaluator: e, record: record, final: true, keepUnsetBits: true}
	var done map[string]Value
	r.lookup = func(name string) Value {
		f := record.Field(name)
		if f == nil || isUnset(f.Value) {
			return nil
		} else if f.Value.concrete() {
			return f.Value
		}
		v, seen := done[name]
		if !seen {
			if done == nil {
				done = map[string]Value{}
			}
			done[name] = nil // A field that needs itself stays waiting.
			v = r.resolve(f.Value)
			done[name] = v
		}
		return v
	}
	return r
}

// with returns a resolver in which names stand for values, or stay waiting if values is nil.
func (r *resolver) with(names []string, values []Value) *resolver {
	inner := *r
	inner.keepUnsetBits = false
	inner.lookup = func(name string) Value {
		i := slices.Index(names, name)
		switch {
		case i < 0:
			return r.lookup(name)
		case values == nil:
			return nil
		}
		return values[i]
	}
	return &inner
}

func (r *resolver) resolve(v Value) Value {
	if !waits(v) {
		return v
	}
	r.spend(1)
	r.enter(r.where())
	v = r.bounded(r.resolveWaiting(v), r.where())
	r.leave()
	return v
}

func (r *resolver) resolveWaiting(v Value) Value {
	switch v := v.(type) {
	case *variable:
		if value := r.lookup(v.name); value != nil {
			return value
		}
	case *Bits:
		return r.resolveBits(v)
	case *List:
		if items, changed := r.resolveAll(v.Items); changed {
			return newList(items, v.typ)
		}
	case *Dag:
		r.spend(len(v.Args))
		args := slices.Clone(v.Args)
		for i := range args {
			args[i].Value = r.resolve(args[i].Value)
		}
		return newDag(DagArg{r.resolve(v.Operator.Value), v.Operator.Name}, args)
	case *bitOf:
		return bitAt(r.resolve(v.of), v.index)
	case *fieldOf:
		if of := r.resolve(v.of); of != v.of {
			return r.field(&fieldOf{of, v.name, v.typ, around(of)})
		}
	case *instance:
		if args, changed := r.resolveAll(v.args); changed {
			return r.instantiate(&instance{v.class, args, v.pos, around(args...)})
		}
	case *call:
		return r.resolveCall(v)
	}
	return v
}

func (r *resolver) resolveAll(values []Value) (resolved []Value, changed bool) {
	resolved = values
	r.spend(len(values) / 4)
	for i, old := range values {
		if v := r.resolve(old); v != old {
			if !changed {
				resolved, changed = slices.Clone(values), true
			}
			resolved[i] = v
		}
	}
	return resolved, changed
}

func (r *resolver) resolveBits(v *Bits) Value {
	r.spend(len(v.bits))
	bits := slices.Clone(v.bits)
	var whole, resolved Value // Neighbouring bits mostly come from one value: resolve it once.
	for i, old := range bits {
		var b Value
		if ref, ok := old.(*bitOf); ok {
			if ref.of != whole {
				whole, resolved = ref.of, r.resolve(ref.of)
			}
			b = bitAt(resolved, ref.index)
		} else {
			b = bitAt(r.resolve(old), 0)
		}
		if !isUnset(b) || !r.keepUnsetBits {
			bits[i] = b
		}
	}
	return &Bits{bits}
}

func (r *resolver) resolveCall(c *call) Value {
	if c.op.decide != nil {
		if v := c.op.decide(r, c); v != nil {
			return v
		}
	}
	last := len(c.args) - min(len(c.bound), 1)
	args, changed := r.resolveAll(c.args[:last])
	if c.bound != nil {
		body := r.with(c.bound, nil).resolve(c.args[last])
		args, changed = append(slices.Clip(args), body), changed || body != c.args[last]
	}
	if !changed && !r.final {
		return c
	}
	next := *c
	next.args = args
	if v := r.fold(&next); changed || v != Value(&next) {
		return v
	}
	return c
}

func (r *resolver) fold(c *call) Value {
	if !c.op.isCheap {
		r.spendOnOperands(c)
	}
	if v := c.op.fold(r, c); v != nil {
		return r.bounded(v, c.pos)
	}
	c.extent = around(c.args...)
	return r.bounded(c, c.pos)
}

func (r *resolver) field(f *fieldOf) Value {
	def, ok := f.of.(*Def)
	if !ok {
		return f
	}
	if def.Record == r.record {
		r.failf(r.where(), "'%s' reads field '%s' through a reference to itself; name the field directly", def.Record.Name, f.name)
	}
	if field := def.Record.Field(f.name); field != nil && field.Value.concrete() {
		return field.Value
	}
	return f
}

// where is the position for a mistake that shows only when values meet.
func (r *resolver) where() source.Pos {
	if r.record != nil {
		return r.record.Pos
	}
	return r.statement
}

// resolveRecord resolves the record's name, fields and checks in place.
func (r *resolver) resolveRecord() {
	record := r.record
	record.nameVal = r.resolve(record.nameVal)
	for i := range record.fields {
		f := &record.fields[i]
		if v := r.resolve(f.Value); v != f.Value && !f.set(v) {
			r.failf(record.Pos, "field '%s' has type %s, so it cannot hold %s", f.Name, f.typ, describe(v))
		}
	}
	for i, c := range record.checks {
		record.checks[i] = r.resolveCheck(c)
	}
}

func (r *resolver) resolveCheck(c check) check {
	cond := r.resolve(c.cond)
	if n, _ := asInt(cond); n != 0 {
		return check{cond, Unset{}, c.pos} // Its message will never be needed.
	}
	return check{cond, r.resolve(c.message), c.pos}
}

// hasVariables reports whether any of the values waits for a variable.
func hasVariables(values ...Value) bool {
	return anyVariable(values, nil, func(string) bool { return true })
}

// anyVariable reports whether a free variable of the values satisfies match.
func anyVariable(values []Value, bound []string, match func(name string) bool) bool {
	in := func(values ...Value) bool { return anyVariable(values, bound, match) }
	return slices.ContainsFunc(values, func(v Value) bool {
		if !waits(v) {
			return false
		}
		switch v := v.(type) {
		case *variable:
			return !slices.Contains(bound, v.name) && match(v.name)
		case *Bits:
			return in(v.bits...)
		case *List:
			return in(v.Items...)
		case *Dag:
			return in(v.Operator.Value) || slices.ContainsFunc(v.Args, func(a DagArg) bool { return in(a.Value) })
		case *bitOf:
			return in(v.of)
		case *fieldOf:
			return in(v.of)
		case *instance:
			return in(v.args...)
		case *call:
			last := len(v.args) - 1
			return last >= 0 && (in(v.args[:last]...) || anyVariable(v.args[last:], slices.Concat(bound, v.bound), match))
		}
		return false
	})
}
