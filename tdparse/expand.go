package tdparse

import (
	"slices"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

// anonymousVariable stands for the name that an anonymous def will get.
const anonymousVariable = "anonymous:NAME"

// entry is what a multiclass or loop holds until its variables are known. One field is set.
type entry struct {
	record *Record
	loop   *loop
	check  *check
}

// loop is a foreach, or one arm of an if: a loop over a list of one item or none.
type loop struct {
	pos      source.Pos
	variable string
	over     Value
	entries  []entry
}

// add hands an entry to whatever encloses it, or carries it out if nothing does.
func (e *evaluator) add(en entry) {
	switch {
	case e.loop != nil:
		e.loop.entries = append(e.loop.entries, en)
	case e.multiclass != nil && en.loop != nil:
		e.expand([]entry{en}, nil, false, func(en entry) { e.multiclass.entries = append(e.multiclass.entries, en) })
	case e.multiclass != nil:
		e.multiclass.entries = append(e.multiclass.entries, en)
	case en.loop != nil:
		e.expand([]entry{en}, nil, true, e.add)
	case en.check != nil:
		e.runCheck(*en.check, nil)
	default:
		e.finish(en.record)
	}
}

// expand emits a copy of each entry with the bindings applied, and unrolls each loop whose list
// is known. When final, every list must be.
func (e *evaluator) expand(entries []entry, bindings []binding, final bool, emit func(entry)) {
	for _, en := range entries {
		switch {
		case en.loop != nil:
			e.unroll(en.loop, bindings, final, emit)
		case en.check != nil:
			e.spend(1)
			c := e.binder(nil, bindings).resolveCheck(*en.check)
			emit(entry{check: &c})
		default:
			e.spend(stepsPerField*len(en.record.fields) + 2*stepsPerRecord)
			record := en.record.clone()
			e.binder(record, bindings).resolveRecord()
			emit(entry{record: record})
		}
	}
}

func (e *evaluator) unroll(l *loop, bindings []binding, final bool, emit func(entry)) {
	e.spend(1)
	r := e.binder(nil, bindings)
	over := r.resolve(l.over)
	if c, ok := over.(*call); ok && final && c.op == opIf {
		// The condition decides how many records there are, so it cannot wait for later ones.
		last := *r
		last.final = true
		decided := *c
		decided.args = []Value{last.resolve(c.args[0]), c.args[1], c.args[2]}
		over = r.fold(&decided)
	}
	list, known := over.(*List)
	switch {
	case known:
		for _, item := range list.Items {
			e.spend(16)
			e.expand(l.entries, append(slices.Clip(bindings), binding{l.variable, item}), final, emit)
		}
	case final:
		e.failf(l.pos, "this depends on %s, whose value is not known here", describe(over))
	default:
		later := &loop{pos: l.pos, variable: l.variable, over: over}
		e.expand(l.entries, bindings, false, func(en entry) { later.entries = append(later.entries, en) })
		emit(entry{loop: later})
	}
}

func (e *evaluator) runLoop(l *loop, name string, body []ast.Stmt) {
	outer := e.loop
	e.loop = l
	e.nested(nil, func() {
		if name != "" {
			e.scope.define(name, &variable{l.variable, l.over.valueType().elem})
		}
		e.statements(body)
	})
	e.loop = outer
	e.add(entry{loop: l})
}

func (e *evaluator) foreach(s *ast.Foreach) {
	var over Value
	switch x := s.Over.Value; {
	case s.Over.Second != nil:
		over = newList(e.span(s.Over), listOf(intType))
	case x.Kind == ast.Bits:
		over = newList(e.spans(x.Items), listOf(intType))
	default:
		over = e.value(x, nil)
		if _, single := over.(Int); single {
			over = newList(e.span(s.Over), listOf(intType))
		} else if !over.valueType().is(kindList) {
			e.failf(x.Start(), "foreach needs a list or a range, but this is %s", describe(over))
		}
	}
	e.runLoop(&loop{pos: s.Var.Pos, variable: s.Var.Text, over: over}, s.Var.Text, s.Body)
}

func (e *evaluator) choose(s *ast.If) {
	cond, t := e.value(s.Cond, nil), listOf(bitType)
	if !cond.valueType().convertsTo(intType) {
		e.failf(e.statement, "a condition must be a bit or an integer, but this is %s", describe(cond))
	}
	once, never := newList([]Value{Bit(true)}, t), newList(nil, t)
	e.runLoop(&loop{pos: e.statement, over: e.apply(opIf, t, e.statement, cond, once, never)}, "", s.Then)
	if s.Else != nil {
		e.runLoop(&loop{pos: e.statement, over: e.apply(opIf, t, e.statement, cond, never, once)}, "", s.Else)
	}
}

func (e *evaluator) defineMulticlass(s *ast.Multiclass) {
	e.atTopLevel("multiclass", s.Name)
	if old := e.multiclasses[s.Name.Text]; old != nil {
		e.redefined(s.Name.Pos, "multiclass", old.Name, old.Pos)
	}
	if s.Parents == nil && s.Body == nil {
		e.failf(s.Name.Pos, "multiclass '%s' needs a body or a parent", s.Name.Text)
	}
	multiclass := &Record{Name: s.Name.Text, Pos: s.Name.Pos}
	e.multiclass, e.scope = multiclass, &scope{outer: e.scope, record: multiclass}
	e.parameters(multiclass, s.Params)
	e.multiclasses[multiclass.Name] = multiclass
	for _, x := range s.Parents {
		parent := e.findMulticlass(x)
		bindings := e.bind(parent, e.arguments(parent, x), &variable{qualify(multiclass, "NAME"), stringType}, nil)
		e.expand(parent.entries, bindings, false, func(en entry) { multiclass.entries = append(multiclass.entries, en) })
	}
	e.statements(s.Body)
}

func (e *evaluator) defm(s *ast.Defm) {
	name := e.recordName(s.Name)
	if name == nil {
		name = e.prefixed(&String{Text: e.anonymousName()})
	}
	if s.Parents == nil {
		e.failf(s.Pos, "a defm needs ':' and a multiclass")
	}
	var made []entry
	parents := s.Parents
	for ; len(parents) > 0 && (len(parents) == len(s.Parents) || e.classes[parents[0].Text] == nil); parents = parents[1:] {
		x, first := parents[0], len(made)
		multiclass := e.findMulticlass(x)
		bindings := e.bind(multiclass, e.arguments(multiclass, x), name, nil)
		e.expand(multiclass.entries, bindings, e.multiclass == nil && e.loop == nil, func(en entry) { made = append(made, en) })
		eachRecord(made[first:], func(r *Record) { r.defms = append(r.defms, x.Pos) })
	}
	for _, x := range parents {
		class := e.class(ast.Name{Text: x.Text, Pos: x.Pos})
		args := e.arguments(class, x)
		eachRecord(made, func(r *Record) { e.inherit(r, class, args, r.nameVal, x.Pos) })
	}
	eachRecord(made, e.applyLets)
	for _, en := range made {
		e.add(en)
	}
}

func eachRecord(entries []entry, f func(*Record)) {
	for _, en := range entries {
		if en.loop != nil {
			eachRecord(en.loop.entries, f)
		} else if en.record != nil {
			f(en.record)
		}
	}
}

// finish resolves a def for the last time and publishes it.
func (e *evaluator) finish(record *Record) {
	if record.Anonymous {
		e.binder(record, []binding{{anonymousVariable, &String{Text: e.anonymousName()}}}).resolveRecord()
	}
	name, ok := e.finisher(record).resolve(record.nameVal).(*String)
	if !ok {
		e.failf(record.Pos, "the name '%s' cannot be worked out", show(record.nameVal))
	}
	record.Name, record.nameVal = name.Text, name
	if old := e.defs[record.Name]; old != nil {
		e.redefined(record.Pos, "def", record.Name, old.Pos)
	}
	e.finisher(record).resolveRecord()
	for _, f := range record.fields {
		if !f.mayWait && !settled(record, f.Value) {
			e.errorf(record.Pos, "field '%s' of '%s' cannot be worked out: it is left as %s", f.Name, record.Name, describe(f.Value)).
				Notef(f.Pos, "set here")
			panic(abandon{})
		}
	}
	if e.runChecks(record); record.broken {
		panic(abandon{})
	}
	for _, set := range e.defsets {
		if !record.typ.isA(set.elem) {
			e.failf(record.Pos, "'%s' is no %s, so it cannot join the enclosing defset", record.Name, set.elem)
		}
		set.members = append(set.members, &Def{record, record.Pos})
	}
	e.spendOnRecord(record)
	e.defs[record.Name] = record
	e.order = append(e.order, record)
}

// settled reports whether a def may keep v. Its bits may refer to its other fields, for encodings.
func settled(record *Record, v Value) bool {
	bits, ok := v.(*Bits)
	if !ok {
		return v.concrete()
	}
	return !slices.ContainsFunc(bits.bits, func(b Value) bool {
		if ref, ok := b.(*bitOf); ok {
			b = ref.of
		}
		own, ok := b.(*variable)
		return waits(b) && (!ok || record.Field(own.name) == nil)
	})
}
