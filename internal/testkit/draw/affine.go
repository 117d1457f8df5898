package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
)

// affineProgram draws a function of affine ops. It keeps the indices in scope apart by the role that they may play.
type affineProgram struct {
	*program
	symbols, dims, others []string
}

const (
	affineGrid = "memref<6x4xi64>"
	logSize    = 64
)

const affinePrelude = `
memref.global "private" constant @table : memref<2x3xi64> = dense<[[2, 3, 5], [7, 11, 13]]>
memref.global "private" constant @ones : memref<2x3xi64> = dense<1>
func.func private @note(%log: memref<64xi64>, %at: index, %x: i64) {
  %old = memref.load %log[%at] : memref<64xi64>
  %c = arith.constant 31 : i64
  %mixed = arith.muli %old, %c : i64
  %new = arith.addi %mixed, %x : i64
  memref.store %new, %log[%at] : memref<64xi64>
  return
}
func.func private @row(%m: memref<6x4xi64>, %i: index, %n: index) -> i64 {
  %zero = arith.constant 0 : i64
  %sum = affine.for %j = 0 to min affine_map<()[s0] -> (s0, 4)>()[%n] iter_args(%s = %zero) -> i64 {
    %x = affine.load %m[%i mod 6, %j] : memref<6x4xi64>
    %t = arith.addi %s, %x : i64
    affine.yield %t : i64
  }
  return %sum : i64
}
func.func private @scaled(%i: index, %n: index) -> index {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0)>(%i)[%n]
  return %0 : index
}
`

// Affine returns a module whose @main uses every affine op, and the arguments to run it on. It writes what it computes
// to its memrefs. %p is from 1 to 3.
func Affine(seed uint64) (text string, args []interp.Value) {
	p := &affineProgram{program: &program{Rand: rand.New(rand.NewPCG(seed, 16))}, symbols: []string{"%a", "%b", "%p"}}
	cells := make([]interp.Value, 24)
	for i := range cells {
		cells[i].Bits = uint64(100 + i)
	}
	nonzero := func() interp.Value {
		return interp.Value{Bits: uint64(pick(p.program, -7, -3, -2, -1, 1, 2, 3, 4, 5, 9))}
	}
	args = []interp.Value{
		nonzero(), nonzero(), {Bits: 1 + p.Uint64N(3)},
		interp.NewView(cells, 6, 4), interp.NewView(make([]interp.Value, logSize), logSize),
	}
	p.line("func.func @main(%%a: index, %%b: index, %%p: index, %%m: %s, %%log: memref<%dxi64>) {", affineGrid, logSize)
	p.line("%%one = arith.constant 1 : i64\n%%slot = memref.alloca() : memref<i64>")
	p.line("affine.store %%one, %%slot[] : memref<i64>\n%%any = memref.cast %%m : %s to memref<?x?xi64>", affineGrid)
	p.statements(8)
	p.observe(p.define("affine.load %%slot[] : memref<i64>"))
	p.line("return\n}")
	return affinePrelude + p.body.String(), args
}

func (p *affineProgram) constant(n int) string { return p.define("arith.constant %d : index", n) }

func (p *affineProgram) observe(x string) {
	p.line("func.call @note(%%log, %s, %s) : (memref<%dxi64>, index, i64) -> ()", p.constant(p.IntN(logSize)), x, logSize)
}

func (p *affineProgram) widened(index string) string {
	return p.define("arith.index_cast %s : index to i64", index)
}

// recent prefers the end of a list, so that ops form chains.
func (p *affineProgram) recent(list []string) string {
	return list[max(p.IntN(len(list)), len(list)-1-p.IntN(len(list)), p.IntN(len(list)))]
}

func (p *affineProgram) symbol() string {
	if p.oneIn(5) {
		return p.constant(p.IntN(9) + 1)
	}
	return p.recent(p.symbols)
}

func (p *affineProgram) dim() string {
	if len(p.dims) == 0 || p.oneIn(4) {
		return p.symbol()
	}
	return p.recent(p.dims)
}

func (p *affineProgram) index() string {
	if len(p.others) > 0 && p.oneIn(3) {
		return p.recent(p.others)
	}
	return p.dim()
}

// keep puts a new index in scope, with the role that follows from those of the values that it is computed from.
func (p *affineProgram) keep(index string, from ...string) {
	isIn := func(list []string) bool {
		return slices.ContainsFunc(from, func(v string) bool { return slices.Contains(list, v) })
	}
	switch {
	case p.depth > 0 && isIn(p.others):
		p.others = append(p.others, index)
	case p.depth > 0 && isIn(p.dims):
		p.dims = append(p.dims, index)
	default:
		p.symbols = append(p.symbols, index)
	}
	if !p.oneIn(3) {
		p.observe(p.widened(index))
	}
}

// opaque keeps an index that is a symbol only at the top of the function.
func (p *affineProgram) opaque(index string) {
	p.others = append(p.others, index)
	p.keep(index, index)
}

// expr draws an expression over the inputs of applied.
func (p *affineProgram) expr(depth int) string {
	return AffineExpr(p.Rand, []string{"d0", "d1"}, []string{"s0"}, depth)
}

// applied gives a map or a set its operands.
func (p *affineProgram) applied(kind, body string, dim func() string) (text string, operands []string) {
	operands = []string{dim(), dim(), pick(p.program, "%a", "%p", p.symbol())}
	text = fmt.Sprintf("affine_%s<(d0, d1)[s0] %s>(%s, %s)[%s]", kind, body, operands[0], operands[1], operands[2])
	return text, operands
}

// subscript draws an expression over values that is less than size, and not negative.
func (p *affineProgram) subscript(size int) string {
	if size == 1 || p.oneIn(5) {
		return fmt.Sprint(p.IntN(size))
	}
	return fmt.Sprintf("%s mod %d", AffineExpr(p.Rand, []string{p.dim(), p.dim()}, nil, p.IntN(3)), size)
}

func (p *affineProgram) statements(n int) {
	simple := []func(){
		p.apply, p.apply, p.extreme, p.extreme, p.split, p.join, p.access, p.access, p.transfer, p.local, p.call,
	}
	if p.depth < 3 {
		simple = append(simple, p.loop, p.loop, p.loop, p.conditional, p.conditional, p.parallel)
	}
	for range n {
		pick(p.program, simple...)()
	}
}

func (p *affineProgram) apply() {
	text, operands := p.applied("map", "-> ("+p.expr(p.IntN(4))+")", p.index)
	p.keep(p.define("affine.apply %s", text), operands...)
	if p.oneIn(4) { // A symbol that turns out to be a dimension.
		hidden := p.define("arith.addi %s, %s : index", p.dim(), p.constant(0))
		p.opaque(p.define("affine.apply affine_map<(d0)[s0] -> (d0 + s0 * 2)>(%s)[%s]", p.dim(), hidden))
	}
}

func (p *affineProgram) extreme() {
	name, dim := pick(p.program, "min", "max"), p.index
	for range 1 + p.IntN(2) {
		results := []string{"d0", p.expr(1), pick(p.program, "d0 + 1", "d0 - 2", "d0", "3", p.expr(2))}
		text, _ := p.applied("map", "-> ("+strings.Join(results[p.IntN(5)/2:], ", ")+")", dim)
		result := p.define("affine.%s %s", name, text)
		p.opaque(result)
		dim = func() string { return pick(p.program, result, p.index()) }
	}
}

func (p *affineProgram) local() {
	old := p.define("affine.load %%slot[] : memref<i64>")
	p.line("affine.store %s, %%slot[] : memref<i64>", p.define("arith.addi %s, %s : i64", old, p.widened(p.index())))
}

func (p *affineProgram) call() {
	if p.oneIn(2) {
		p.opaque(p.define("func.call @scaled(%s, %s) : (index, index) -> index", p.index(), p.index()))
		return
	}
	p.observe(p.define("func.call @row(%%m, %s, %s) : (%s, index, index) -> i64", p.index(), p.index(), affineGrid))
}

// region writes `{ ... }`, whose arguments are dimensions and other indices. It yields as many indices as it is asked.
func (p *affineProgram) region(dims, others []string, yields int, yield func() string, typ string) {
	symbols, outerDims, outerOthers := p.symbols, p.dims, p.others
	p.dims, p.others = slices.Concat(p.dims, dims), slices.Concat(p.others, others)
	p.depth++
	p.line("{")
	p.statements(pick(p.program, 0, 1, 2, 3))
	var values []string
	for range yields {
		values = append(values, yield())
	}
	if yields > 0 {
		p.line("affine.yield %s : %s", strings.Join(values, ", "), times(yields, typ))
	}
	p.line("}")
	p.depth--
	p.symbols, p.dims, p.others = symbols, outerDims, outerOthers
}

func times(n int, item string) string { return strings.Join(slices.Repeat([]string{item}, n), ", ") }

// results writes `%a, %b = ` for n new names, and returns them.
func (p *affineProgram) results(n int) (names []string) {
	for range n {
		names = append(names, p.fresh())
	}
	if n > 0 {
		p.line("%s =", strings.Join(names, ", "))
	}
	return names
}

// bounds draws the bounds of a short loop.
func (p *affineProgram) bounds() string {
	switch start := p.IntN(9) - 3; p.IntN(4) {
	case 0:
		from, _ := p.applied("map", fmt.Sprintf("-> (%s, -2, %d)", p.expr(1), -p.IntN(4)), p.dim)
		to, _ := p.applied("map", fmt.Sprintf("-> (%s, 5, d1 mod 4 + %d)", p.expr(1), p.IntN(8)), p.dim)
		return "max " + from + " to min " + to
	case 1:
		const shifted = "affine_map<(d0) -> (d0 * %d + %d)>(%s)"
		scale, base := pick(p.program, 1, 2, 4), p.dim()
		return fmt.Sprintf(shifted+" to "+shifted, scale, start, base, scale, start+p.IntN(5), base)
	default:
		return fmt.Sprintf("%d to %d", start, start+p.IntN(8))
	}
}

func (p *affineProgram) loop() {
	counter, bounds := p.fresh(), p.bounds()
	var carried, bindings []string
	for range p.IntN(4) {
		carried = append(carried, p.fresh())
		bindings = append(bindings, carried[len(carried)-1]+" = "+p.index())
	}
	names := p.results(len(carried))
	p.line("affine.for %s = %s step %d", counter, bounds, pick(p.program, 1, 1, 2, 3, 4))
	if len(carried) > 0 {
		p.line("iter_args(%s) -> (%s)", strings.Join(bindings, ", "), times(len(carried), "index"))
	}
	yield := func() string {
		return pick(p.program, slices.Concat(carried, p.dims[len(p.dims)-1:], p.symbols[:2])...)
	}
	p.region([]string{counter}, carried, len(carried), pick(p.program, yield, p.index), "index")
	for _, name := range names {
		p.opaque(name)
	}
}

func (p *affineProgram) conditional() {
	var constraints []string
	for range 1 + p.IntN(2) {
		constraints = append(constraints, p.expr(p.IntN(3))+pick(p.program, " >= 0", " >= -3", " <= 4", " == 0"))
	}
	set, _ := p.applied("set", ": ("+strings.Join(constraints, ", ")+")", p.dim)
	names := p.results(p.IntN(3))
	p.line("affine.if %s -> (%s)", set, times(len(names), "index"))
	p.region(nil, nil, len(names), p.index, "index")
	if len(names) > 0 || p.oneIn(2) {
		p.line("else")
		p.region(nil, nil, len(names), p.index, "index")
	}
	for _, name := range names {
		p.opaque(name)
	}
}

func (p *affineProgram) parallel() {
	var counters, from, to, steps, kinds []string
	for range p.IntN(3) {
		counters, steps = append(counters, p.fresh()), append(steps, pick(p.program, "1", "2", "4"))
		from = append(from, pick(p.program, "0", "-2", p.subscript(3), fmt.Sprintf("max(%s, 0, -1)", p.dim())))
		to = append(to, pick(p.program, "3", p.subscript(5), fmt.Sprintf("min(symbol(%s), 4, 6)", p.symbol())))
	}
	names := p.results(p.IntN(3))
	list := func(items []string) string { return "(" + strings.Join(items, ", ") + ")" }
	p.line("affine.parallel %s = %s to %s step %s", list(counters), list(from), list(to), list(steps))
	for range names {
		kind := pick(p.program, "addi", "muli", "andi", "ori", "xori", "maxs", "mins", "maxu", "minu")
		kinds = append(kinds, `"`+kind+`"`)
	}
	if len(names) > 0 {
		p.line("reduce %s -> (%s)", list(kinds), times(len(names), "i64"))
	}
	p.region(counters, nil, len(names), func() string { return p.widened(p.index()) }, "i64")
	for _, name := range names {
		p.observe(name)
	}
}
