package draw

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// entry is a number in a list that takes literals and values.
type entry struct {
	text      string
	n, stated int64
}

func literalEntry(n int64) entry { return entry{fmt.Sprint(n), n, n} }

func (p *tensors) entry(n int64) entry {
	if p.oneIn(2) {
		return literalEntry(n)
	}
	return entry{p.known("index", n), n, ir.Dynamic}
}

func listOf(entries []entry) string {
	return "[" + joined(entries, ", ", func(e entry) string { return e.text }) + "]"
}

func arrayOf(sizes []entry) (a array) {
	for _, size := range sizes {
		a.sizes, a.stated = append(a.sizes, size.n), append(a.stated, size.stated)
	}
	return a
}

// factors returns between one and three numbers whose product is n.
func (p *tensors) factors(n int64) (factors []int64) {
	for range p.IntN(3) {
		factor := pick[int64](p.program, 1, 2, 2, 3)
		if n%factor == 0 {
			factors, n = append(factors, factor), n/factor
		}
	}
	return slices.Insert(factors, p.IntN(len(factors)+1), n)
}

func (p *tensors) reshape(a array) array {
	to := pick(p.program, a, p.veiled(a.sizes), p.veiled(p.factors(countOf(a.sizes))))
	if p.oneIn(4) { // The type is the same, and the shape may not be.
		a = p.castTo(a, slices.Repeat([]int64{ir.Dynamic}, len(a.sizes)))
		to = array{sizes: slices.Clone(a.sizes), stated: a.stated}
		slices.Reverse(to.sizes)
	}
	elem := pick(p.program, "index", "index", "i32")
	sizes := joined(to.sizes, ", ", func(size int64) string {
		if dim := slices.Index(a.sizes, size); dim >= 0 && elem == "index" && !p.oneIn(4) {
			return p.define("tensor.dim %s, %s : %s", a.name, p.constant("index", int64(dim)), a.typ())
		}
		return p.known(elem, size)
	})
	shapeType := fmt.Sprintf("tensor<%dx%s>", len(to.sizes), elem)
	shape := p.define("tensor.from_elements %s : %s", sizes, shapeType)
	return to.named(p.define("tensor.reshape %s(%s) : (%s, %s) -> %s", a.name, shape, a.typ(), shapeType, to.typ()))
}

func groupsText(groups [][]int) string {
	return "[" + joined(groups, ", ", func(group []int) string {
		return "[" + joined(group, ", ", func(dim int) string { return fmt.Sprint(dim) }) + "]"
	}) + "]"
}

func (p *tensors) regroup(a array) array {
	if len(a.sizes) > 3 || len(a.sizes) > 0 && p.oneIn(2) {
		return p.collapse(a)
	}
	var groups [][]int
	var sizes []entry
	for dim, size := range a.sizes {
		var group []int
		factors := p.factors(size)
		unknown := p.IntN(len(factors))
		for i, factor := range factors {
			e := literalEntry(factor)
			if a.stated[dim] == ir.Dynamic && (i == unknown || p.oneIn(3)) {
				e = entry{p.known("index", factor), factor, ir.Dynamic}
			}
			group, sizes = append(group, len(sizes)), append(sizes, e)
		}
		groups = append(groups, group)
	}
	if len(a.sizes) == 0 {
		sizes = slices.Repeat([]entry{p.entry(1)}, p.IntN(3))
	}
	to := arrayOf(sizes)
	return to.named(p.define("tensor.expand_shape %s %s output_shape %s : %s into %s",
		a.name, groupsText(groups), listOf(sizes), a.typ(), to.typ()))
}

func (p *tensors) collapse(a array) array {
	var groups [][]int
	var to array
	for dim, size := range a.sizes {
		if dim == 0 || p.oneIn(2) {
			groups, to.sizes, to.stated = append(groups, nil), append(to.sizes, 1), append(to.stated, 1)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], dim)
		to.sizes[last] *= size
		if a.stated[dim] == ir.Dynamic || to.stated[last] == ir.Dynamic {
			to.stated[last] = ir.Dynamic
		} else {
			to.stated[last] *= size
		}
	}
	if countOf(a.sizes) == 1 && p.oneIn(2) {
		groups, to = nil, array{}
	}
	return to.named(p.define("tensor.collapse_shape %s %s : %s into %s", a.name, groupsText(groups), a.typ(), to.typ()))
}

func (p *tensors) pad(a array) array {
	padded := make([]bool, len(a.sizes))
	for dim := range padded {
		padded[dim] = !p.oneIn(3)
	}
	return p.padAlong(a, padded)
}

func (p *tensors) padAlong(a array, padded []bool) array {
	var low, high, sizes []entry
	for dim, size := range a.sizes {
		before, after := literalEntry(0), literalEntry(0)
		if padded[dim] {
			before, after = p.entry(p.Int64N(2)), p.entry(p.Int64N(3))
		}
		total := literalEntry(size + before.n + after.n)
		if slices.Contains([]int64{a.stated[dim], before.stated, after.stated}, ir.Dynamic) && p.oneIn(2) {
			total.stated = ir.Dynamic
		}
		low, high, sizes = append(low, before), append(high, after), append(sizes, total)
	}
	to := arrayOf(sizes)
	nofold := pick(p.program, "", "", "", "", "nofold")
	name := p.define("tensor.pad %s %s low%s high%s {", a.name, nofold, listOf(low), listOf(high))
	types := fmt.Sprintf(": %s to %s", a.typ(), to.typ())
	if p.oneIn(6) {
		p.elementBody(len(sizes), types)
	} else {
		p.blockOfIndices(len(sizes))
		p.line("tensor.yield %s : i32\n} %s", pick(p.program, p.fill, p.fill, p.fill, p.known("i32", -2)), types)
	}
	return to.named(name)
}

// padTiles slices and pads one dimension, and then another.
func (p *tensors) padTiles(a array) array {
	for range 2 {
		if len(a.sizes) == 0 || countOf(a.sizes) == 0 {
			break
		}
		dim, padded := p.IntN(len(a.sizes)), make([]bool, len(a.sizes))
		padded[dim] = true
		w := p.wholeWindow(a)
		offset := p.Int64N(a.sizes[dim])
		w.offsets[dim], w.sizes[dim] = p.entry(offset), p.entry(1+p.Int64N(a.sizes[dim]-offset))
		a = p.padAlong(p.sliceOf(a, pick(p.program, w, w, w, p.window(a))), padded)
	}
	return a
}
