package draw

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// tile is the window of a slice of a tensor.
type tile struct{ offsets, sizes, strides []entry }

func (w tile) String() string {
	return listOf(w.offsets) + " " + listOf(w.sizes) + " " + listOf(w.strides)
}

// shape returns the array that a slice through w is, which may lack some of the sizes that are the literal 1.
func (p *tensors) shape(w tile) array {
	return arrayOf(slices.DeleteFunc(slices.Clone(w.sizes), func(e entry) bool { return e.stated == 1 && p.oneIn(4) }))
}

func (p *tensors) wholeWindow(a array) (w tile) {
	for dim, size := range a.sizes {
		e := literalEntry(size)
		if a.stated[dim] == ir.Dynamic && p.oneIn(2) {
			e = entry{p.dim(a, slices.Index(a.sizes, size)), size, ir.Dynamic}
		}
		w.offsets, w.strides = append(w.offsets, literalEntry(0)), append(w.strides, literalEntry(1))
		w.sizes = append(w.sizes, e)
	}
	return w
}

// window returns a window of a, which must have elements.
func (p *tensors) window(a array) tile {
	w := p.wholeWindow(a)
	for dim, size := range a.sizes {
		if p.oneIn(3) {
			continue
		}
		offset, stride := p.Int64N(size), pick[int64](p.program, 1, 1, 1, 2, -1)
		most := (size-1-offset)/stride + 1
		if stride < 0 {
			most = offset + 1
		}
		count := 1 + p.Int64N(most)
		if p.oneIn(25) && stride > 0 {
			count = 0
		}
		w.offsets[dim], w.sizes[dim], w.strides[dim] = p.entry(offset), p.entry(count), p.entry(stride)
	}
	return w
}

// near returns w, or a window of the same sizes that starts elsewhere or has other strides.
func (p *tensors) near(w tile) tile {
	switch p.IntN(5) {
	case 0:
		w.offsets = slices.Clone(w.offsets)
		for dim, stride := range w.strides {
			if stride.n > 0 {
				w.offsets[dim] = p.entry(0)
			}
		}
	case 1:
		w.strides = slices.Clone(w.strides)
		for dim, stride := range w.strides {
			w.strides[dim] = p.entry(min(stride.n, 1))
		}
	}
	return w
}

func (p *tensors) sliceOf(a array, w tile) array {
	to := p.shape(w)
	return to.named(p.define("tensor.extract_slice %s%s : %s to %s", a.name, w, a.typ(), to.typ()))
}

func (p *tensors) extractSlice(a array) array {
	if countOf(a.sizes) == 0 {
		return a
	}
	return p.sliceOf(a, p.window(a))
}

// patch returns a tensor to insert into a window of a.
func (p *tensors) patch(a array, w tile) array {
	if p.oneIn(3) {
		return p.sliceOf(a, p.near(w))
	}
	shape := p.shape(w)
	return p.castTo(p.source(shape.sizes), shape.stated)
}

func (p *tensors) insertSlice(a array) array {
	if countOf(a.sizes) == 0 {
		return a
	}
	w := p.window(a)
	for range 1 + p.IntN(2) {
		source := p.patch(a, w)
		a.name = p.define("tensor.insert_slice %s into %s%s : %s into %s", source.name, a.name, w, source.typ(), a.typ())
		w = p.near(w)
	}
	if p.depth == 0 && p.oneIn(3) {
		p.show(p.sliceOf(a, w))
	}
	return a
}

// loop carries a through an scf.for, which may keep its shape or lengthen it.
func (p *tensors) loop(a array) array {
	trips := p.Int64N(3)
	bounds := fmt.Sprintf("%s to %s step %s", p.constant("index", 0), p.opaque("index", trips), p.constant("index", 1))
	carried := a.named(p.fresh())
	name := p.define("scf.for %s = %s iter_args(%s = %s) -> %s {", p.fresh(), bounds, carried.name, a.name, a.typ())
	p.depth++
	next := carried
	switch dim, kind := slices.Index(a.stated, ir.Dynamic), p.IntN(4); {
	case kind == 0 && dim >= 0:
		next.name = p.define("tensor.concat dim(%d) %s, %[2]s : (%s, %[3]s) -> %[3]s", dim, carried.name, a.typ())
		a.sizes = slices.Clone(a.sizes)
		a.sizes[dim] <<= trips
	case kind == 1:
		next = p.castTo(p.source(a.sizes), a.stated)
	default:
		next = p.castTo(pick(p.program, p.insert, p.insertSlice, p.threads)(p.cast(carried)), a.stated)
	}
	p.depth--
	p.line("scf.yield %s : %s\n}", next.name, a.typ())
	return a.named(name)
}

// threads writes a through an scf.forall that has a second output, which may be read, written, both or neither.
func (p *tensors) threads(a array) array {
	if len(a.sizes) == 0 || countOf(a.sizes) == 0 {
		return a
	}
	count, counter, other := p.entry(p.Int64N(min(a.sizes[0], 2)+1)), p.fresh(), p.source(a.sizes)
	shared := []array{a.named(p.fresh()), other.named(p.fresh())}
	name := p.fresh()
	p.line("%s:2 = scf.forall (%s) in (%s) shared_outs(%s = %s, %s = %s) -> (%s, %s) {",
		name, counter, count.text, shared[0].name, a.name, shared[1].name, other.name, a.typ(), other.typ())
	p.depth++
	var writes string
	for range 1 + p.IntN(3) {
		dest := pick(p.program, shared[0], shared[0], shared[1])
		w := p.window(dest)
		w.offsets[0], w.sizes[0], w.strides[0] = entry{text: counter}, p.entry(1), p.entry(1)
		shape := p.shape(w)
		source := pick(p.program, p.castTo(p.source(shape.sizes), shape.stated), p.sliceOf(pick(p.program, shared...), w))
		writes += fmt.Sprintf("tensor.parallel_insert_slice %s into %s%s : %s into %s\n",
			source.name, dest.name, w, source.typ(), dest.typ())
	}
	p.depth--
	p.line("scf.forall.in_parallel {\n%s}\n}", writes)
	if p.depth == 0 && p.oneIn(2) {
		p.show(other.named(name + "#1"))
	}
	return a.named(name + "#0")
}
