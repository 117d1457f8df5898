package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
)

// throughView accesses a memref, most often through a view of it.
func (p *accessProgram) throughView() {
	s := pick(p.program, p.subview, p.subview, p.expanded, p.collapsed, p.collapsed, p.cast)()
	b := p.blockIn(s.sizes)
	if len(b.dims) > 1 && p.oneIn(2) {
		b.dims = b.dims[len(b.dims)-1:]
	}
	switch p.IntN(5) {
	case 0:
		p.read(s, b)
	case 1:
		p.write(s, b)
	default:
		p.alongRows(s)
	}
}

func (p *accessProgram) buffer(t *ir.MemRefType, sizes []int64) store {
	memory := interp.NewShaped(sizes, func([]int64) interp.Value { return interp.Value{Bits: p.Uint64N(256)} })
	return store{p.parameter(t.String(), interp.NewView(memory.Shaped.Elements, sizes...)), t, sizes}
}

// cast gives a memref of which the source's type says more, or less.
func (p *accessProgram) cast() store {
	sizes := p.sizes(p.IntN(3))
	from, to := ir.MemRefOf(p.stated(sizes), ir.I8), ir.MemRefOf(p.stated(sizes), ir.I8)
	if p.oneIn(3) {
		from = from.WithLayout(ir.NewStrided(slices.Repeat([]int64{ir.Dynamic}, len(sizes)), ir.Dynamic))
	}
	return store{p.define("memref.cast %s : %s to %s", p.buffer(from, sizes).name, from, to), to, sizes}
}

func (p *accessProgram) subview() store {
	all := slices.Repeat([]int64{9}, 1+p.IntN(3))
	source, distances := p.buffer(ir.MemRefOf(all, ir.I8), all), ir.RowMajorStrides(all)
	var offsets, steps, kept, strides []int64
	sizes, hasDropped := p.sizes(len(all)), false
	for d, size := range sizes {
		offsets, steps = append(offsets, p.Int64N(3)), append(steps, 1+int64(p.IntN(5)/4))
		if size == 1 && !hasDropped && p.oneIn(2) {
			hasDropped = true
			continue
		}
		kept, strides = append(kept, size), append(strides, distances[d]*steps[d])
	}
	t := ir.MemRefOf(kept, ir.I8).WithLayout(ir.NewStrided(strides, ir.Dynamic))
	return store{p.define("memref.subview %s[%s] %s %s : %s to %s",
		source.name, p.indexList(offsets), laneList(sizes), laneList(steps), source.typ, t), t, kept}
}

// regrouping returns the sizes of a memref, some groups of its dimensions, and the size of each group.
func (p *accessProgram) regrouping() (sizes []int64, groups string, merged []int64) {
	sizes = p.sizes(2 + p.IntN(3))
	var all [][]int64
	for d, size := range sizes {
		if d == 0 || d > 1 && p.oneIn(2) {
			all, merged = append(all, nil), append(merged, 1)
		}
		all[len(all)-1] = append(all[len(all)-1], int64(d))
		merged[len(all)-1] *= size
	}
	return sizes, "[" + joined(all, ", ", laneList) + "]", merged
}

func (p *accessProgram) expanded() store {
	sizes, groups, merged := p.regrouping()
	source, t := p.buffer(ir.MemRefOf(merged, ir.I8), merged), ir.MemRefOf(sizes, ir.I8)
	return store{p.define("memref.expand_shape %s %s output_shape %s : %s into %s",
		source.name, groups, laneList(sizes), source.typ, t), t, sizes}
}

func (p *accessProgram) collapsed() store {
	sizes, groups, merged := p.regrouping()
	shape, mergedShape := slices.Clone(sizes), slices.Clone(merged)
	if p.oneIn(4) {
		shape[p.IntN(2)], mergedShape[0] = ir.Dynamic, ir.Dynamic
	}
	source, t := p.buffer(ir.MemRefOf(shape, ir.I8), sizes), ir.MemRefOf(mergedShape, ir.I8)
	return store{p.define("memref.collapse_shape %s %s : %s into %s", source.name, groups, source.typ, t), t, merged}
}

// alongRows writes an access whose vector runs along the last dimensions.
func (p *accessProgram) alongRows(s store) {
	rank := min(len(s.sizes), pick(p.program, 1, 1, 1, 2))
	var lanes laneShape
	indices := make([]string, len(s.sizes))
	for d, room := range s.sizes {
		n := int64(1)
		if d >= len(s.sizes)-rank {
			lanes = append(lanes, p.lanes(room))
			n = interp.SizesOf(lanes.of(ir.I8))[len(lanes)-1]
		}
		indices[d] = p.start(max(room-n, 0))
	}
	list := strings.Join(indices, ", ")
	strides, _, _ := s.typ.(*ir.MemRefType).Strides()
	isPlain := rank == 0 || strides[len(strides)-1] == 1 && p.oneIn(3)
	ops := []string{"maskedload", "maskedstore", "gather", "scatter", "expandload", "compressstore"}
	switch t := lanes.of(ir.I8); {
	case isPlain && p.oneIn(2):
		p.give(p.define("vector.load %s[%s] : %s, %s", s.name, list, s.typ, t), t)
	case isPlain && rank == 1 && p.oneIn(2):
		p.storeInLoop(s, indices, lanes)
	case isPlain:
		p.line("vector.store %s, %s[%s] : %s, %s", p.vector(lanes), s.name, list, s.typ, t)
	case lanes.isFixed():
		p.lanewise(pick(p.program, ops...), s, list, lanes)
	default:
		p.lanewise(pick(p.program, ops[:4]...), s, list, lanes)
	}
}

// start returns an index of at most limit, which may be a product.
func (p *accessProgram) start(limit int64) string {
	if p.oneIn(2) {
		return p.index(p.Int64N(limit + 1))
	}
	factor := 2 + p.Int64N(3)
	return p.define("arith.muli %s, %s : index", p.opaque("index", p.Int64N(limit/factor+1)), p.constant("index", factor))
}

// storeInLoop stores a vector at steps along the last dimension.
func (p *accessProgram) storeInLoop(s store, indices []string, lanes laneShape) {
	t, value, last := lanes.of(ir.I8), p.vector(lanes), len(indices)-1
	n := interp.SizesOf(t)[0]
	bounds := fmt.Sprintf("%s to %s step %s", p.constant("index", pick(p.program, 0, 0, 1, n)),
		p.opaque("index", s.sizes[last]-n+1), p.constant("index", pick(p.program, n, n, 1, 3)))
	indices[last] = p.fresh()
	p.line("scf.for %s = %s {", indices[last], bounds)
	p.line("vector.store %s, %s[%s] : %s, %s\n}",
		value, s.name, strings.Join(indices, ", "), s.typ, t)
}
