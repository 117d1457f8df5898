package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
)

// slotProgram draws loads and stores of local slots, in every kind of region and in any graph of blocks. It also draws
// what a loop must not give up: divisions by 0 and branches on poison, where they never run.
type slotProgram struct {
	*program
	slots, values []string // Those that the next op may use: each a memref<i32>, or an i32.
}

const slotFunctions = `func.func private @bump(%m: memref<i32>) {
%0 = memref.load %m[] : memref<i32>
%1 = arith.addi %0, %0 : i32
memref.store %1, %m[] : memref<i32>
return
}
`

// Slots returns the text of a function @main that shows what it does in its memref arguments, and those arguments.
func Slots(seed uint64) (string, []interp.Value) {
	p := slotProgram{program: &program{Rand: rand.New(rand.NewPCG(seed, 0))}}
	p.clock = p.parameter("memref<i32>", newCell())
	p.values = []string{p.opaque("i32", 3), p.opaque("i32", 10), p.constant("i32", 7)}
	for range 3 {
		p.allocate()
	}
	for range 8 {
		p.statement()
	}
	for _, slot := range p.slots {
		if !p.oneIn(3) {
			p.show(p.define("memref.load %s[] : memref<i32>", slot))
		}
	}
	main := fmt.Sprintf("func.func @main(%s) {\n%sreturn\n}\n", p.signature(), &p.body)
	return main + noteFunctions + slotFunctions, p.args
}

func (p *slotProgram) slot() string { return pick(p.program, p.slots...) }
func (p *slotProgram) value() string {
	return p.values[max(p.IntN(len(p.values)), p.IntN(len(p.values)))]
}

func (p *slotProgram) compute(format string, args ...any) {
	p.values = append(p.values, p.define(format, args...))
}

// show adds v to a cell of its own, so that each time counts.
func (p *slotProgram) show(v string) {
	cell := p.parameter("memref<i32>", newCell())
	sum := p.define("arith.addi %s, %s : i32", p.define("memref.load %s[] : memref<i32>", cell), v)
	p.line("memref.store %s, %s[] : memref<i32>", sum, cell)
}

func (p *slotProgram) allocate() {
	slot := p.define("memref.alloca() : memref<i32>")
	if !p.oneIn(8) {
		p.line("memref.store %s, %s[] : memref<i32>", p.value(), slot)
	}
	p.slots = append(p.slots, slot)
}

func (p *slotProgram) condition() string {
	if p.oneIn(2) {
		return p.known("i1", p.Int64N(2))
	}
	return p.define("arith.cmpi ult, %s, %s : i32", p.value(), p.value())
}

func (p *slotProgram) tick() string {
	return p.define("func.call @tick(%s) : (memref<i32>) -> i1", p.clock)
}

func (p *slotProgram) statement() {
	dialect := pick(p.program, "memref", "memref", "affine")
	switch kind := p.IntN(40); {
	case kind < 12 && p.depth < 3:
		pick(p.program, p.conditional, p.conditional, p.loop, p.loop, p.while, p.blocks, p.blocks, p.scoped)()
	case kind < 20:
		p.compute("%s.load %s[] : memref<i32>", dialect, p.slot())
		p.show(p.value())
	case kind < 30:
		p.line("%s.store %s, %s[] : memref<i32>", dialect, p.value(), p.slot())
	case kind < 35:
		p.compute("arith.%s %s, %s : i32", pick(p.program, "addi", "muli", "subi"), p.value(), p.value())
	case kind < 36:
		p.allocate()
	case kind < 37:
		p.line("func.call @bump(%s) : (memref<i32>) -> ()", p.slot())
	case kind < 38:
		holder := p.define("memref.alloca() : memref<memref<i32>>")
		p.line("memref.store %s, %s[] : memref<memref<i32>>", p.slot(), holder)
		p.slots = append(p.slots, p.define("memref.load %s[] : memref<memref<i32>>", holder))
	default:
		p.hazard()
	}
}

// nested writes statements, and then calls end. What they define is not used after that.
func (p *slotProgram) nested(end func()) {
	slots, values := p.slots, p.values
	p.slots, p.values = slices.Clip(slots), slices.Clip(values)
	p.depth++
	for range p.IntN(5) {
		p.statement()
	}
	end()
	p.depth--
	p.slots, p.values = slots, values
}

// region writes the rest of a region, and then the text.
func (p *slotProgram) region(text string) { p.nested(func() { p.line("%s", text) }) }

func (p *slotProgram) conditional() {
	switch p.IntN(4) {
	case 0:
		p.line("scf.index_switch %s case 1 {", p.known("index", p.Int64N(2)))
		p.region("scf.yield\n} default {")
	case 1:
		p.line("affine.if affine_set<()[s0] : (s0 == 0)>()[%s] {", p.opaque("index", p.Int64N(2)))
	case 2:
		result := p.fresh()
		p.line("%s = scf.if %s -> i32 {", result, p.condition())
		p.nested(func() { p.line("scf.yield %s : i32\n} else {", p.value()) })
		p.nested(func() { p.line("scf.yield %s : i32\n}", p.value()) })
		p.values = append(p.values, result)
		return
	default:
		p.line("scf.if %s {", p.condition())
	}
	p.region("}")
}

func (p *slotProgram) loop() {
	i, trips := p.fresh(), p.opaque("index", p.Int64N(4))
	switch p.IntN(6) {
	case 0, 1:
		p.line("affine.for %s = 0 to %s {", i, trips)
	case 2:
		p.line("scf.forall (%s) in (%s) {", i, p.opaque("index", p.Int64N(2)))
	default:
		result, carried := p.fresh(), p.fresh()
		p.line("%s = scf.for %s = %s to %s step %s iter_args(%s = %s) -> i32 {",
			result, i, p.known("index", 0), trips, p.known("index", 1), carried, p.value())
		p.values = append(p.values, carried)
		p.nested(func() { p.line("scf.yield %s : i32\n}", p.value()) })
		p.values[len(p.values)-1] = result
		return
	}
	p.region("}")
}

func (p *slotProgram) while() {
	p.line("scf.while : () -> () {")
	p.nested(func() { p.line("scf.condition(%s)\n} do {", p.tick()) })
	p.region("scf.yield\n}")
}

func (p *slotProgram) scoped() {
	p.line("memref.alloca_scope {")
	p.region("}")
}

// blocks writes a graph that may be irreducible, and may have blocks that are never reached.
func (p *slotProgram) blocks() {
	last := 1 + p.IntN(6)
	p.line("scf.execute_region {")
	for i := range last {
		forward := func() string { return fmt.Sprintf("^b%d", i+1+p.IntN(min(last-i, 3))) }
		p.nested(func() {
			switch kind := p.IntN(8); {
			case kind < 2 && i > 0:
				p.line("cf.cond_br %s, ^b%d, %s", p.tick(), 1+p.IntN(i), forward())
			case kind < 3:
				p.line("cf.br %s", forward())
			case kind < 4:
				cases := []string{"default: " + forward(), "0: " + forward(), "1: " + forward()}
				p.line("cf.switch %s : i8, [%s]", p.opaque("i8", p.Int64N(3)), strings.Join(cases, ", "))
			case kind < 5 && i > 0:
				p.line("scf.yield")
			default:
				p.line("cf.cond_br %s, %s, %s", p.condition(), forward(), forward())
			}
		})
		p.line("^b%d:", i+1)
	}
	p.region("scf.yield\n}")
}

// hazard writes a loop with an op that does not vary. If that op is undefined, the loop does not run.
func (p *slotProgram) hazard() {
	divisor := pick[int64](p.program, 0, -1, 5)
	x, y := p.known("i32", -1<<31), p.known("i32", divisor)
	unset := p.define("memref.load %s[] : memref<i1>", p.define("memref.alloca() : memref<i1>"))
	trips := int64(0)
	if divisor == 5 {
		trips = 2
	}
	p.line("scf.forall (%s) in (%s) {", p.fresh(), p.opaque("index", trips))
	division := pick(p.program, "divui", "divsi", "ceildivui", "ceildivsi", "floordivsi", "remui", "remsi")
	p.show(p.define("arith.%s %s, %s : i32", division, x, y))
	if trips == 0 {
		p.show(p.define("scf.if %s -> i32 { scf.yield %s : i32 } else { scf.yield %s : i32 }", unset, x, y))
	}
	p.line("}")
}
