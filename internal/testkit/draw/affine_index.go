package draw

import (
	"fmt"
	"slices"
	"strings"
)

func (p *affineProgram) size() string {
	if p.oneIn(8) {
		return p.constant(1 + p.IntN(4))
	}
	return pick(p.program, "1", "2", "2", "3", "4", "4", "8", "%p")
}

// basis writes a list of sizes, of which the first is "" if it is left out.
func basis(sizes []string) string {
	return "(" + strings.TrimPrefix(strings.Join(sizes, ", "), ", ") + ")"
}

// below returns an index that is less than the product of the sizes, and not negative.
func (p *affineProgram) below(sizes ...string) string {
	var symbols, names, factors []string
	for _, size := range sizes {
		if strings.HasPrefix(size, "%") {
			symbols = append(symbols, size)
			size = fmt.Sprint("s", len(names))
			names = append(names, size)
		}
		factors = append(factors, size)
	}
	from := p.dim()
	index := p.define("affine.apply affine_map<(d0)[%s] -> (d0 mod (%s))>(%s)[%s]",
		strings.Join(names, ", "), strings.Join(factors, " * "), from, strings.Join(symbols, ", "))
	p.keep(index, from)
	return index
}

func (p *affineProgram) delinearize(position string, sizes []string) []string {
	indices := p.results(len(sizes))
	p.line("affine.delinearize_index %s into %s : %s", position, basis(sizes), times(len(sizes), "index"))
	for _, index := range indices {
		p.keep(index, position)
	}
	return indices
}

func (p *affineProgram) linearize(flag string, indices, sizes []string) string {
	position := p.define("affine.linearize_index %s [%s] by %s : index", flag, strings.Join(indices, ", "), basis(sizes))
	p.keep(position, indices...)
	return position
}

// split takes a position apart, and puts some of its indices together again, with others.
func (p *affineProgram) split() {
	sizes := []string{""}
	for range p.IntN(4) {
		sizes = append(sizes, p.size())
	}
	position := p.index()
	if p.oneIn(2) {
		sizes[0] = p.size()
		position = p.below(sizes...)
	}
	indices := p.delinearize(position, sizes)
	if last := len(sizes) - 1; last > 0 && p.oneIn(3) {
		size := pick(p.program, sizes[last], sizes[last], "4")
		text := fmt.Sprintf("(d0, d1) -> (d0 * %s + d1)>(%s, %s)", size, indices[last-1], indices[last])
		if strings.HasPrefix(size, "%") {
			text = fmt.Sprintf("(d0, d1)[s0] -> (d0 * s0 + d1)>(%s, %s)[%s]", indices[last-1], indices[last], size)
		}
		p.keep(p.define("affine.apply affine_map<%s", text), position)
	}
	start, end := p.IntN(len(sizes)+1)/2, len(sizes)-p.IntN(len(sizes))/2
	indices, sizes = indices[start:end], slices.Clone(sizes[start:end])
	flag := pick(p.program, "", "disjoint")
	if len(sizes) > 0 && p.oneIn(3) {
		flag, sizes[p.IntN(len(sizes))] = "", p.size()
	}
	if p.oneIn(2) {
		if len(sizes) > 0 && sizes[0] == "" {
			flag, sizes[0] = "", p.size()
		}
		indices = slices.Concat([]string{pick(p.program, p.index(), p.constant(0))}, indices)
		sizes = slices.Concat([]string{""}, sizes)
	}
	p.linearize(flag, indices, sizes)
}

// join puts indices together, and takes the position apart again by sizes that are much alike.
func (p *affineProgram) join() {
	indices, sizes, again := []string{p.index()}, []string{""}, []string{""}
	if p.oneIn(4) { // The first index may be negative, whatever its size.
		from := p.dim()
		indices[0], sizes[0] = p.define("affine.apply affine_map<(d0) -> (d0 mod -3)>(%s)", from), "1"
		p.keep(indices[0], from)
	}
	flag := pick(p.program, "", "disjoint", "disjoint")
	for range p.IntN(4) {
		size := p.size()
		index := p.index()
		if flag != "" {
			index = p.below(size)
		}
		indices, sizes = append(indices, pick(p.program, index, index, p.constant(0))), append(sizes, size)
		switch {
		case size == "8":
			again = append(again, "2", pick(p.program, "4", "4", "3"))
		case p.oneIn(4):
			again = append(again, p.size())
		default:
			again = append(again, size)
		}
	}
	p.delinearize(p.linearize(flag, indices, sizes), slices.Delete(again, 1, 1+p.IntN(len(again))/2))
}

// affineView is a memref, with the sizes that it has at run time.
type affineView struct {
	name, typ string
	sizes     []int
	// isDense is set if its last dimension has a stride of 1.
	isDense bool
}

func (p *affineProgram) view() affineView {
	const anyStrides = "strided<[?, ?], offset: ?>"
	switch p.IntN(9) {
	case 0:
		return affineView{"%any", "memref<?x?xi64>", []int{6, 4}, true}
	case 1:
		const t = "memref<3x3xi64, strided<[8, 1], offset: 5>>"
		return affineView{p.define("memref.subview %%m[1, 1] [3, 3] [2, 1] : %s to %s", affineGrid, t), t, []int{3, 3}, true}
	case 2:
		const t = "memref<4xi64, strided<[1], offset: ?>>"
		row := p.below("6")
		if p.oneIn(3) {
			row = p.define("arith.maxsi %s, %s : index", row, p.constant(1))
		}
		name := p.define("memref.subview %%m[%s, 0] [1, 4] [1, 1] : %s to %s", row, affineGrid, t)
		return affineView{name, t, []int{4}, true}
	case 3:
		const t = "memref<2x2xi64, " + anyStrides + ">"
		stride := pick(p.program, "%p", p.define("affine.apply affine_map<(d0) -> (d0 + 1)>(%s)", p.below("2")))
		name := p.define("memref.subview %%m[%s, 0] [2, 2] [%%p, %s] : %s to %s", p.below("2"), stride, affineGrid, t)
		return affineView{name, t, []int{2, 2}, false}
	case 4:
		const t = "memref<2x3x2x2xi64>"
		name := p.define("memref.expand_shape %%m [[0, 1], [2, 3]] output_shape [2, 3, 2, 2] : %s into %s", affineGrid, t)
		return affineView{name, t, []int{2, 3, 2, 2}, true}
	case 5:
		const t = "memref<24xi64>"
		return affineView{p.define("memref.collapse_shape %%m [[0, 1]] : %s into %s", affineGrid, t), t, []int{24}, true}
	case 6:
		const t = "memref<?xi64>"
		return affineView{p.define("memref.collapse_shape %%any [[0, 1]] : memref<?x?xi64> into %s", t), t, []int{24}, true}
	}
	return affineView{"%m", affineGrid, []int{6, 4}, true}
}

// place draws an element of v that has room after it along the last few dimensions.
func (p *affineProgram) place(v affineView, room int) string {
	var subscripts []string
	for d, size := range v.sizes {
		if d >= len(v.sizes)-room {
			size--
		}
		subscripts = append(subscripts, p.subscript(size))
	}
	return v.name + "[" + strings.Join(subscripts, ", ") + "]"
}

func (p *affineProgram) access() {
	switch v := p.view(); p.IntN(6) {
	case 0:
		p.observe(p.define("affine.load %s : %s", p.place(v, 0), v.typ))
	case 1:
		p.line("affine.store %s, %s : %s", p.widened(p.index()), p.place(v, 0), v.typ)
	case 2:
		p.line("affine.prefetch %s, read, locality<1>, data : %s", p.place(v, 0), v.typ)
	case 3:
		const t = "memref<2x3xi64>"
		name := p.define("memref.get_global %s : %s", pick(p.program, "@table", "@ones"), t)
		table := affineView{name, t, []int{2, 3}, true}
		p.observe(p.define("affine.load %s : %s", p.place(table, 0), t))
	default:
		if v.isDense {
			rank := 1 + p.IntN(min(len(v.sizes), 2))
			types := fmt.Sprintf("%s, vector<%si64>", v.typ, strings.Repeat("2x", rank))
			lanes := p.define("affine.vector_load %s : %s", p.place(v, rank), types)
			p.line("affine.vector_store %s, %s : %s", lanes, p.place(v, rank), types)
		}
	}
}

func (p *affineProgram) transfer() {
	from, to, tag, count := p.view(), p.view(), p.view(), p.constant(1)
	p.line("affine.dma_start %s, %s, %s, %s : %s, %s, %s",
		p.place(from, 0), p.place(to, 0), p.place(tag, 0), count, from.typ, to.typ, tag.typ)
	p.line("affine.dma_wait %s, %s : %s", p.place(tag, 0), count, tag.typ)
}
