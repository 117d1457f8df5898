// Package draw writes seeded random programs of integers, views and scf ops, for tests to run.
package draw

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
)

var widths = map[string]int{
	"i1": 1, "i7": 7, "i8": 8, "i16": 16, "i24": 24, "i32": 32, "i48": 48, "i64": 64, "index": 64,
}

var integerTypes = []string{"i1", "i8", "i16", "i32", "i64", "index", "index"}

type named struct{ name, typ string }

// program draws the text of a function, and the arguments to run it on.
type program struct {
	*rand.Rand
	body       strings.Builder
	functions  strings.Builder // Those that the body calls.
	parameters []named
	args       []interp.Value
	scope      []named // The integers that the next op may use.
	views      []view
	// Each program keeps to a few types and kinds of op, so that like ops often meet.
	types []string
	kinds []int
	names int
	depth int
	// branching allows what only the rewrites take, not the lowerings.
	branching bool
	// The memory that @note and @tick use.
	log, clock string
	// calling allows slots, and calls of families of functions.
	calling       bool
	families      []*family
	nesting       int    // How many functions lie between @main and this one.
	prefixOfNames string // Sets the functions that this one calls apart from all others.
}

func pick[T any](p *program, items ...T) T { return items[p.IntN(len(items))] }

func (p *program) oneIn(n int) bool { return p.IntN(n) == 0 }

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.body, format+"\n", args...) }

func (p *program) fresh() string {
	p.names++
	return fmt.Sprintf("%%v%d", p.names)
}

// define writes an op of one result, and returns the result's name.
func (p *program) define(format string, args ...any) string {
	name := p.fresh()
	p.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (p *program) parameter(typ string, value interp.Value) string {
	name := p.fresh()
	p.parameters = append(p.parameters, named{name, typ})
	p.args = append(p.args, value)
	return name
}

func (p *program) signature() string {
	return joined(p.parameters, ", ", func(v named) string { return v.name + ": " + v.typ })
}

// known returns a value that is n, which a rewrite may or may not be able to see.
func (p *program) known(typ string, n int64) string {
	if p.oneIn(2) {
		return p.constant(typ, n)
	}
	return p.opaque(typ, n)
}

// opaque returns a value that is n, which no rewrite can see.
func (p *program) opaque(typ string, n int64) string {
	return p.parameter(typ, interp.Value{Bits: uint64(n) << (64 - widths[typ]) >> (64 - widths[typ])})
}

// poison returns a value that is poison, which no rewrite can see.
func (p *program) poison(typ string) string { return p.parameter(typ, interp.Value{Poison: true}) }

func (p *program) constant(typ string, n int64) string {
	return p.define("arith.constant %d : %s", n<<(64-widths[typ])>>(64-widths[typ]), typ)
}

// statement writes an op or a nest of them, and returns an integer that it computes.
func (p *program) statement() named {
	typ := pick(p, p.types...)
	switch kind := p.IntN(8); {
	case p.calling && p.oneIn(3):
		return p.localStatement(typ)
	case len(p.views) > 0 && kind >= 6 && p.branching:
		return p.memoryStatement()
	case len(p.views) > 0 && kind >= 3:
		return p.access()
	case p.depth < 2 && kind < 3 && p.branching:
		return p.anyControlFlow(typ)
	case p.depth < 2 && kind < 3:
		return p.controlFlow(typ)
	}
	return named{p.integer(typ, 3), typ}
}

// Program returns the text of a function @main and its arguments, of which the first are buffers of i32.
// It computes in some of the types, or of the usual ones if none is given, and uses only what the lowerings take.
// One seed always gives the same, in memory of its own.
func Program(seed uint64, buffers int, types ...string) (string, []interp.Value) {
	if types == nil {
		types = integerTypes
	}
	return (&program{}).draw(seed, buffers, types)
}

// Branching is Program with all of scf, cf and memref, drawn so that each of their patterns both applies and
// narrowly fails to. @main calls other functions, and shows what it does in further memref arguments.
func Branching(seed uint64, buffers int) (string, []interp.Value) {
	return (&program{branching: true}).draw(seed, buffers, integerTypes)
}

func (p *program) draw(seed uint64, buffers int, types []string) (string, []interp.Value) {
	p.Rand = rand.New(rand.NewPCG(seed, 0))
	for range 2 + p.IntN(2) {
		p.types = append(p.types, pick(p, types...))
	}
	for range 1 + p.IntN(4) {
		p.kinds = append(p.kinds, p.IntN(12))
	}
	for buffer := range buffers {
		p.addBuffer(buffer)
	}
	if p.branching {
		p.log = p.parameter("memref<i32>", newCell())
		p.clock = p.parameter("memref<i32>", newCell())
		p.functions.WriteString(noteFunctions)
	}
	var slots []named
	if p.calling {
		slots = append(slots, p.slot(p.types[0]), p.slot(p.types[1]))
	}
	var results []named
	for range 6 {
		results = append(results, p.statement())
	}
	for i, slot := range slots {
		results = append(results, named{p.define("memref.load %s[] : %s", slot.name, slot.typ), p.types[i]})
	}
	resultTypes := joined(results, ", ", func(v named) string { return v.typ })
	main := fmt.Sprintf("func.func @main(%s) -> (%s) {\n%sreturn %s : %[2]s\n}\n",
		p.signature(), resultTypes, &p.body, strings.Join(names(results), ", "))
	return main + p.functions.String(), p.args
}
