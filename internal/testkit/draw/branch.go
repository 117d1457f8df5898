package draw

import (
	"fmt"
	"strings"
)

// graph writes a region of several blocks. Each block but the first has two arguments. The blocks branch on a few
// shared values, so that one branch often tells what a later one will do.
type graph struct {
	*program
	typ        string
	conditions []named
	flags      []string
	outside    []string
	last       int      // The number of the block that yields.
	values     []string // What the current block can pass on.
}

// branches writes an scf.execute_region that holds such a graph.
func (p *program) branches(typ string) []named {
	g := graph{program: p, typ: typ, conditions: p.conditions()[:2], last: 1 + p.IntN(6)}
	g.flags = []string{p.known("i8", p.Int64N(3)), p.opaque("i8", p.Int64N(3))}
	g.outside = []string{p.integer(typ, 1), p.integer(typ, 1)}
	g.values = g.outside
	t := tuple{typ, 2}
	assignment, results := p.results(t)
	p.line("%sscf.execute_region -> (%s) {", assignment, t)
	for i := range g.last {
		g.work()
		g.leave(i)
		g.values = []string{p.fresh(), p.fresh(), pick(p, g.outside...)}
		p.line("^b%d(%s: %s, %s: %[3]s):", i+1, g.values[0], typ, g.values[1])
	}
	p.line("scf.yield %s\n^never:\nub.unreachable\n}", t.typed(g.values[:2]))
	return results
}

func (g *graph) condition() string { return pick(g.program, g.conditions...).name }

func (g *graph) value() string { return pick(g.program, g.values...) }

// work writes what a block does before it branches, which is often nothing.
func (g *graph) work() {
	if g.calling && g.oneIn(2) {
		g.inside(nil, func() { g.values = append([]string{g.localStatement(g.typ).name}, g.values...) })
	}
	switch g.IntN(6) {
	case 0:
		chosen := g.define("arith.select %s, %s, %s : %s", g.condition(), g.value(), g.value(), g.typ)
		g.values = append([]string{chosen}, g.values...)
	case 1:
		g.note()
	case 2:
		g.line(`cf.assert %s, "holds"`, g.known("i1", 1))
	}
}

func (g *graph) edge(to int) string {
	return fmt.Sprintf("^b%d(%s, %s : %s, %[4]s)", to, g.value(), g.value(), g.typ)
}

// leave writes the terminator of block i. A branch goes back only while @tick allows it.
func (g *graph) leave(i int) {
	forward := func() string { return g.edge(i + 1 + g.IntN(min(g.last-i, 3))) }
	switch kind := g.IntN(14); {
	case kind == 0 && i > 0:
		again := g.define("func.call @tick(%s) : (memref<i32>) -> i1", g.clock)
		g.line("cf.cond_br %s, %s, %s", again, g.edge(1+g.IntN(i)), forward())
	case kind == 1:
		g.line("cf.cond_br %s, %s, ^never", g.known("i1", 1), forward())
	case kind == 2:
		g.line("cf.cond_br %s, ^never, %s", g.known("i1", 0), forward())
	case kind == 3:
		g.twins(forward())
	case kind < 6:
		g.line("cf.br %s", forward())
	case kind < 9:
		g.condBranch(forward)
	case kind < 12:
		g.switchOn(forward)
	default:
		g.twice(pick(g.program, g.condBranch, g.switchOn), forward)
	}
}

func (g *graph) condBranch(edge func() string) {
	g.line("cf.cond_br %s, %s, %s", g.condition(), edge(), edge())
}

func (g *graph) switchOn(edge func() string) {
	cases := []string{"default: " + edge()}
	for range g.IntN(4) {
		cases = append(cases, fmt.Sprintf("%d: %s", g.IntN(3), edge()))
	}
	g.line("cf.switch %s : i8, [%s]", pick(g.program, g.flags...), strings.Join(cases, ", "))
}

// twice writes a branch, and for each of its edges a block that ends in another branch of the same kind.
func (g *graph) twice(branch func(edge func() string), forward func() string) {
	var blocks []string
	branch(func() string {
		blocks = append(blocks, "^"+g.fresh()[1:])
		return blocks[len(blocks)-1]
	})
	for _, block := range blocks {
		g.line("%s:", block)
		g.note()
		branch(forward)
	}
}

// twins writes a switch to three blocks that do nearly the same, and then all take one edge.
func (g *graph) twins(edge string) {
	name := "^" + g.fresh()[1:]
	g.line("cf.switch %s : i8, [default: %s_0, 1: %[2]s_1, 2: %[2]s_2]", g.opaque("i8", g.Int64N(3)), name)
	cell := g.parameter("memref<"+g.typ+">", newCell())
	for i := range 3 {
		g.line("%s_%d:", name, i)
		x := g.define("arith.%s %s, %s : %s", pick(g.program, "subi", "subi", "muli"), g.value(), g.value(), g.typ)
		g.line("memref.store %s, %s[] : memref<%s>\ncf.br %s", pick(g.program, x, x, g.value()), cell, g.typ, edge)
	}
}
