package draw

import (
	"fmt"
	"slices"
	"strings"
)

// note writes an op that leaves a trace in the log, so that a test sees whether it ran, how often and in which order.
func (p *program) note() {
	tag := p.constant("i32", 1+p.Int64N(5))
	p.line("func.call @note(%s, %s) : (memref<i32>, i32) -> ()", p.log, tag)
}

// noteFunctions are @note, and @tick, which is true the first three times that it is called.
const noteFunctions = `
func.func @note(%log: memref<i32>, %tag: i32) {
  %old = memref.load %log[] : memref<i32>
  %prime = arith.constant 31 : i32
  %shifted = arith.muli %old, %prime : i32
  %new = arith.addi %shifted, %tag : i32
  memref.store %new, %log[] : memref<i32>
  return
}
func.func @tick(%clock: memref<i32>) -> i1 {
  %old = memref.load %clock[] : memref<i32>
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %new = arith.addi %old, %one : i32
  memref.store %new, %clock[] : memref<i32>
  %early = arith.cmpi ult, %old, %three : i32
  return %early : i1
}
`

// tuple is the types of an op's results: n of one kind.
type tuple struct {
	typ string
	n   int
}

func (t tuple) String() string { return strings.Join(slices.Repeat([]string{t.typ}, t.n), ", ") }

// typed returns a list of operands as a terminator writes it.
func (t tuple) typed(values []string) string {
	if t.n == 0 {
		return ""
	}
	return strings.Join(values, ", ") + " : " + t.String()
}

func (p *program) tuple(typ string) tuple { return tuple{typ, p.IntN(4)} }

// results returns the start of a line that names an op's results, and their names.
func (p *program) results(t tuple) (assignment string, values []named) {
	if t.n == 0 {
		return "", nil
	}
	name := p.fresh()
	for i := range t.n {
		values = append(values, named{fmt.Sprintf("%s#%d", name, i), t.typ})
	}
	return fmt.Sprintf("%s:%d = ", name, t.n), values
}

// arguments returns new names for block arguments.
func (p *program) arguments(t tuple) (args []named) {
	for range t.n {
		args = append(args, named{p.fresh(), t.typ})
	}
	return args
}

// values returns a value for each member of t. They are often the same, or one of the favourites.
func (p *program) values(t tuple, favourites ...named) (values []string) {
	favourites = slices.DeleteFunc(slices.Clone(favourites), func(v named) bool { return v.typ != t.typ })
	for range t.n {
		switch {
		case len(values) > 0 && p.oneIn(4):
			values = append(values, pick(p, values...))
		case len(favourites) > 0 && p.oneIn(2):
			values = append(values, pick(p, favourites...).name)
		default:
			values = append(values, p.integer(t.typ, p.IntN(2)))
		}
	}
	return values
}

// inside runs write with args in scope, and then forgets all that it has defined.
func (p *program) inside(args []named, write func()) {
	scope, views := len(p.scope), len(p.views)
	p.scope = append(p.scope, args...)
	p.depth++
	write()
	p.depth--
	p.scope, p.views = p.scope[:scope], p.views[:views]
}

// work writes nothing, a note, or a statement whose result is noted.
func (p *program) work() {
	if p.calling && p.oneIn(3) {
		p.localStatement(pick(p, p.types...))
	}
	switch p.IntN(4) {
	case 0:
		p.note()
	case 1:
		result := p.statement()
		p.scope = append(p.scope, result)
		p.keep(result)
	}
}

// keep stores a value where the test sees it.
func (p *program) keep(v named) {
	cell := p.parameter("memref<"+v.typ+">", newCell())
	p.line("memref.store %s, %s[] : memref<%s>", v.name, cell, v.typ)
}

// yield writes the body of a region that gives a t.
func (p *program) yield(t tuple, args ...named) {
	p.inside(args, func() {
		p.work()
		p.line("scf.yield %s", t.typed(p.values(t, args...)))
	})
}

// conditions returns an i1, and ways to negate it once or twice. Some look like negations only after a rewrite.
func (p *program) conditions() (all []named) {
	yes, no := p.constant("i1", 1), p.constant("i1", 0)
	c := p.integer("i1", p.IntN(2))
	if p.oneIn(2) {
		c = p.opaque("i1", p.Int64N(2))
	}
	for range 1 + p.IntN(3) {
		all = append(all, named{c, "i1"})
		switch p.IntN(3) {
		case 0:
			c = p.define("arith.select %s, %s, %s : i1", c, no, yes)
		default:
			c = p.define("arith.xori %s, %s : i1", c, yes)
		}
	}
	return append(all, named{c, "i1"})
}

// ifs writes a row of scf.if ops on related conditions.
func (p *program) ifs(typ string) (all []named) {
	conditions := p.conditions()
	for range 1 + p.IntN(3) {
		t := p.tuple(typ)
		assignment, results := p.results(t)
		known := slices.Concat(conditions, all)
		p.line("%sscf.if %s -> (%s) {", assignment, pick(p, conditions...).name, t)
		p.yield(t, known...)
		if t.n > 0 || p.oneIn(2) {
			p.line("} else {")
			p.yield(t, known...)
		}
		p.line("}")
		all = append(all, results...)
	}
	return all
}

// nestedIfs writes an scf.if that holds another, and seldom more. The inner condition may be poison where
// it is never tested.
func (p *program) nestedIfs(typ string) []named {
	outer, inner := p.opaque("i1", p.Int64N(2)), p.integer("i1", 1)
	if p.oneIn(3) {
		outer, inner = p.opaque("i1", 0), p.poison("i1")
	}
	t := p.tuple(typ)
	outside := []named{{p.integer(typ, 1), typ}, {p.integer(typ, 1), typ}}
	choose := func(from []named) (values []string) {
		for range t.n {
			values = append(values, pick(p, from...).name)
		}
		return values
	}
	seldom := func() {
		if p.oneIn(8) {
			p.note()
		}
	}
	otherwise := func() {
		p.line("} else {")
		seldom()
		p.line("scf.yield %s\n}", t.typed(choose(pick(p, outside[:1], outside[:1], outside))))
	}
	assignment, results := p.results(t)
	p.line("%sscf.if %s -> (%s) {", assignment, outer, t)
	assignment, held := p.results(t)
	p.line("%sscf.if %s -> (%s) {", assignment, inner, t)
	p.note()
	p.yield(t)
	otherwise()
	seldom()
	p.line("scf.yield %s", t.typed(choose(slices.Concat(held, held, outside))))
	otherwise()
	return results
}

func (p *program) indexSwitch(typ string) []named {
	t, index := p.tuple(typ), p.known("index", p.Int64N(4)-1)
	outside := named{p.integer(typ, 0), typ}
	assignment, results := p.results(t)
	p.line("%sscf.index_switch %s", assignment, index)
	if t.n > 0 {
		p.line("-> %s", t)
	}
	for _, n := range p.Perm(3)[:p.IntN(3)] {
		p.line("case %d {", n-1)
		p.yield(t, outside)
		p.line("}")
	}
	p.line("default {")
	p.yield(t, outside)
	p.line("}")
	return results
}

func (p *program) executeRegion(typ string) []named {
	t, outside := p.tuple(typ), named{p.integer(typ, 0), typ}
	assignment, results := p.results(t)
	p.line("%sscf.execute_region -> (%s) %s {", assignment, t, pick(p, "", "no_inline"))
	p.yield(t, outside)
	p.line("}")
	return results
}
