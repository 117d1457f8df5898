package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
)

// array is a tensor of i32, with the sizes that it has at run time and those that its type states.
type array struct {
	name          string
	sizes, stated []int64
}

func (a array) of(elem string) string {
	var text strings.Builder
	for _, size := range a.stated {
		if size == ir.Dynamic {
			text.WriteString("?x")
		} else {
			fmt.Fprintf(&text, "%dx", size)
		}
	}
	return "tensor<" + text.String() + elem + ">"
}

func (a array) typ() string { return a.of("i32") }

func (a array) named(name string) array {
	a.name = name
	return a
}

func countOf(sizes []int64) int64 {
	n := int64(1)
	for _, size := range sizes {
		n *= size
	}
	return n
}

// tensors draws chains of tensor ops. It knows each size, so that nearly every program has a defined result.
type tensors struct {
	*program
	results []named
	steps   []func(array) array
	cell    string // A memref that some bodies read.
	fill    string // The value that most pads add.
}

// Tensors returns the text of a function @main and its arguments. It has all of the tensor dialect, drawn so that each
// rewrite both applies and narrowly fails to.
func Tensors(seed uint64) (string, []interp.Value) {
	p := &tensors{program: &program{Rand: rand.New(rand.NewPCG(seed, 0))}}
	p.cell = p.parameter("memref<i32>", newCell())
	p.fill = p.known("i32", -1)
	all := []func(array) array{
		p.cast, p.bitcast, p.reshape, p.regroup, p.regroup, p.concat, p.pad, p.padTiles, p.insert, p.gather, p.scatter,
		p.extractSlice, p.insertSlice, p.loop, p.threads,
	}
	for range 1 + p.IntN(3) { // Each program keeps to a few kinds of op, so that like ops often meet.
		p.steps = append(p.steps, pick(p.program, all...))
	}
	p.steps = append(p.steps, p.cast)
	for range 3 {
		p.show(p.chain(p.source(p.sizes()), p.IntN(5)))
	}
	types := joined(p.results, ", ", func(v named) string { return v.typ })
	return fmt.Sprintf("func.func @main(%s) -> (%s) {\n%sreturn %s : %[2]s\n}\n",
		p.signature(), types, &p.body, strings.Join(names(p.results), ", ")), p.args
}

func (p *tensors) chain(a array, length int) array {
	for ; length > 0 && countOf(a.sizes) < 100; length-- {
		a = pick(p.program, p.steps...)(a)
		if p.oneIn(10) {
			p.show(a)
		}
	}
	return a
}

// show returns a, an element of it, or what is known of its shape.
func (p *tensors) show(a array) {
	result := named{a.name, a.typ()}
	switch kind := p.IntN(7); {
	case kind < 2 && countOf(a.sizes) > 0:
		result = named{p.extract(a, p.indices(a)), "i32"}
	case kind == 2 && len(a.sizes) > 0:
		result = named{p.dim(a, p.IntN(len(a.sizes))), "index"}
	case kind == 3 && p.oneIn(3):
		unranked := p.define("tensor.cast %s : %s to tensor<*xi32>", a.name, a.typ())
		result = named{p.define("tensor.rank %s : tensor<*xi32>", unranked), "index"}
	}
	p.results = append(p.results, result)
}

func (p *tensors) sizes() []int64 {
	sizes := make([]int64, pick(p.program, 0, 1, 1, 2, 2, 2, 3))
	for i := range sizes {
		sizes[i] = pick[int64](p.program, 1, 1, 2, 2, 3, 4, 6)
		if p.oneIn(30) {
			sizes[i] = 0
		}
	}
	return sizes
}

// veiled returns an array whose type states some of these sizes.
func (p *tensors) veiled(sizes []int64) array {
	a := array{sizes: sizes, stated: slices.Clone(sizes)}
	for i := range sizes {
		if p.oneIn(2) {
			a.stated[i] = ir.Dynamic
		}
	}
	return a
}

func (p *tensors) dim(a array, dim int) string {
	return p.define("tensor.dim %s, %s : %s", a.name, p.known("index", int64(dim)), a.typ())
}

func (p *tensors) dynamicSizes(a array) string {
	var sizes []string
	for i, stated := range a.stated {
		if stated == ir.Dynamic {
			sizes = append(sizes, p.known("index", a.sizes[i]))
		}
	}
	return strings.Join(sizes, ", ")
}

// source returns a new tensor of these sizes.
func (p *tensors) source(sizes []int64) array {
	a, static := p.veiled(sizes), array{sizes: sizes, stated: sizes}
	switch kind := p.IntN(12); {
	case kind == 0:
		return a.named(p.define("tensor.empty(%s) : %s", p.dynamicSizes(a), a.typ()))
	case kind == 1:
		dynamic := strings.TrimSuffix("["+p.dynamicSizes(a)+"]", "[]")
		return a.named(p.define("tensor.splat %s%s : %s", p.known("i32", 5), dynamic, a.typ()))
	case kind == 2 && countOf(sizes) < 9:
		return static.named(p.define("tensor.from_elements %s : %s", p.elements(countOf(sizes)), static.typ()))
	case kind == 3:
		extents := p.dynamicSizes(a)
		name := p.define("tensor.generate %s {", extents)
		p.elementBody(len(sizes), ": "+a.typ())
		return a.named(name)
	case kind == 4 && countOf(sizes) > 0:
		return static.named(p.define("arith.constant dense<5> : %s", static.typ()))
	case kind == 5 && countOf(sizes) > 0:
		return static.named(p.define("arith.constant dense<%s> : %s", p.literal(sizes), static.typ()))
	case kind == 6:
		wide := p.parameter(a.of("index"), p.numbered(sizes))
		return a.named(p.define("arith.index_cast %s : %s to %s", wide, a.of("index"), a.typ()))
	}
	return a.named(p.parameter(a.typ(), p.numbered(sizes)))
}

func (p *tensors) numbered(sizes []int64) interp.Value {
	return interp.NewShaped(sizes, func([]int64) interp.Value { return interp.Value{Bits: p.Uint64N(1 << 20)} })
}

func (p *tensors) literal(sizes []int64) string {
	if len(sizes) == 0 {
		return fmt.Sprint(p.IntN(100))
	}
	return "[" + joined(make([]int, sizes[0]), ", ", func(int) string { return p.literal(sizes[1:]) }) + "]"
}

func (p *tensors) elements(count int64) string {
	element := pick(p.program, p.constant, p.known)
	return joined(make([]int, count), ", ", func(int) string {
		if p.oneIn(20) {
			return p.define("ub.poison : i32")
		}
		return element("i32", p.Int64N(100))
	})
}

// elementBody writes a region that computes an element from its indices, and perhaps from memory that then changes.
func (p *tensors) elementBody(rank int, after string) {
	indices := p.blockOfIndices(rank)
	element, reads := p.known("i32", 3), p.oneIn(4)
	if reads {
		element = p.define("memref.load %s[] : memref<i32>", p.cell)
	}
	for _, index := range indices {
		scaled := p.define("arith.muli %s, %s : i32", element, p.constant("i32", 7))
		element = p.define("arith.addi %s, %s : i32", scaled, p.define("arith.index_cast %s : index to i32", index))
	}
	p.line("tensor.yield %s : i32\n} %s", element, after)
	if reads {
		p.line("memref.store %s, %s[] : memref<i32>", p.constant("i32", p.Int64N(100)), p.cell)
	}
}

func (p *tensors) blockOfIndices(rank int) []string {
	indices := make([]string, rank)
	for i := range indices {
		indices[i] = p.fresh()
	}
	p.line("^bb0(%s):", joined(indices, ", ", func(name string) string { return name + ": index" }))
	return indices
}

func (p *tensors) indices(a array) string {
	index := pick(p.program, p.constant, p.known)
	return joined(a.sizes, ", ", func(size int64) string { return index("index", p.Int64N(size)) })
}

func (p *tensors) extract(a array, indices string) string {
	return p.define("tensor.extract %s[%s] : %s", a.name, indices, a.typ())
}

func (p *tensors) insert(a array) array {
	if countOf(a.sizes) == 0 {
		return a
	}
	indices, scalar := p.indices(a), p.known("i32", pick[int64](p.program, 5, 6))
	if p.oneIn(3) {
		scalar = p.extract(a, pick(p.program, indices, p.indices(a)))
	}
	a = a.named(p.define("tensor.insert %s into %s[%s] : %s", scalar, a.name, indices, a.typ()))
	if p.depth == 0 && p.oneIn(3) {
		p.results = append(p.results, named{p.extract(a, indices), "i32"})
	}
	return a
}

// castTo returns a with a type that states other sizes.
func (p *tensors) castTo(a array, stated []int64) array {
	to := array{a.name, a.sizes, stated}
	if slices.Equal(a.stated, stated) {
		return to
	}
	return to.named(p.define("tensor.cast %s : %s to %s", a.name, a.typ(), to.typ()))
}

func (p *tensors) cast(a array) array {
	to := p.veiled(a.sizes)
	if p.oneIn(6) {
		middle := pick(p.program, "tensor<*xi32>", a.of(`i32, "encoded"`))
		name := p.define("tensor.cast %s : %s to %s", a.name, a.typ(), middle)
		return to.named(p.define("tensor.cast %s : %s to %s", name, middle, to.typ()))
	}
	return p.castTo(a, to.stated)
}

func (p *tensors) bitcast(a array) array {
	middle, to := p.veiled(a.sizes).of(pick(p.program, "f32", "ui32")), p.veiled(a.sizes)
	name := p.define("tensor.bitcast %s : %s to %s", a.name, a.typ(), middle)
	return to.named(p.define("tensor.bitcast %s : %s to %s", name, middle, to.typ()))
}

func (p *tensors) concat(a array) array {
	if len(a.sizes) == 0 {
		return a
	}
	dim, inputs, sizes := p.IntN(len(a.sizes)), []array{a}, slices.Clone(a.sizes)
	for range p.IntN(3) {
		other := slices.Clone(a.sizes)
		other[dim] = p.Int64N(3)
		sizes[dim] += other[dim]
		inputs = slices.Insert(inputs, p.IntN(2), p.source(other))
	}
	to := p.veiled(sizes)
	return to.named(p.define("tensor.concat dim(%d) %s : (%s) -> %s", dim,
		joined(inputs, ", ", func(a array) string { return a.name }), joined(inputs, ", ", array.typ), to.typ()))
}

// positions returns a dimension of a, a list of different indices along it, and the array that they pick.
func (p *tensors) positions(a array) (dim int, list named, picked array) {
	dim = p.IntN(len(a.sizes))
	order := p.Perm(int(a.sizes[dim]))
	count := 1 + p.Int64N(a.sizes[dim])
	list.typ = fmt.Sprintf("tensor<%dx1xindex>", count)
	list.name = p.parameter(list.typ, interp.NewShaped([]int64{count, 1}, func(index []int64) interp.Value {
		return interp.Value{Bits: uint64(order[index[0]])}
	}))
	unit := pick(p.program, nil, []int64{1})
	shape := func(sizes []int64) []int64 { return slices.Concat([]int64{count}, sizes[:dim], unit, sizes[dim+1:]) }
	return dim, list, array{sizes: shape(a.sizes), stated: shape(a.stated)}
}

func (p *tensors) gather(a array) array {
	if len(a.sizes) == 0 || countOf(a.sizes) == 0 {
		return a
	}
	dim, list, picked := p.positions(a)
	return picked.named(p.define("tensor.gather %s[%s] gather_dims([%d]) : (%s, %s) -> %s",
		a.name, list.name, dim, a.typ(), list.typ, picked.typ()))
}

func (p *tensors) scatter(a array) array {
	if len(a.sizes) == 0 || countOf(a.sizes) == 0 {
		return a
	}
	dim, list, picked := p.positions(a)
	source := p.castTo(p.source(picked.sizes), picked.stated)
	return a.named(p.define("tensor.scatter %s into %s[%s] scatter_dims([%d]) unique : (%s, %s, %s) -> %[6]s",
		source.name, a.name, list.name, dim, source.typ(), a.typ(), list.typ))
}
