package semantics

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/storage"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// place is a memref and its subscripts.
type place struct {
	memref     interp.Slot
	subscripts []expression
	// slots holds the subscripts if isPlain, which is when each is only a dimension or a symbol.
	slots   []interp.Slot
	isPlain bool
}

func newPlace(c *interp.Compiler, memref *ir.Value, subscripts affine.Formula) *place {
	compiled := compile(c, subscripts)
	p := &place{memref: c.Slot(memref), subscripts: compiled.results, isPlain: true}
	for _, e := range subscripts.Results {
		slot, ok := compiled.slotOf(e)
		p.slots, p.isPlain = append(p.slots, slot), p.isPlain && ok
	}
	return p
}

func (p *place) indices(f *interp.Frame) []int64 {
	indices := make([]int64, len(p.subscripts))
	for d := range indices {
		indices[d] = p.subscripts[d].require(f, "depends on an index")
	}
	return indices
}

// locate returns the position of the element in m, which must be in bounds.
func (p *place) locate(f *interp.Frame, m *interp.MemRef) int64 {
	position := m.Offset
	for d := range p.subscripts {
		i, ok := p.subscripts[d].quick(f)
		if !ok || uint64(i) >= uint64(m.Sizes[d]) {
			return f.Position(m, p.indices(f))
		}
		position += i * m.Strides[d]
	}
	return position
}

func load(c *interp.Compiler, op affine.LoadOp) interp.Step {
	p, result := newPlace(c, op.Memref(), op.Subscripts()), c.Slot(op.Result())
	if p.isPlain {
		return c.Load(op.Result(), op.Memref(), p.slots)
	}
	return func(f *interp.Frame) {
		m := f.MemRef(p.memref)
		f.Set(result, f.Load(m, p.locate(f, m)))
	}
}

func store(c *interp.Compiler, op affine.StoreOp) interp.Step {
	p, value := newPlace(c, op.Memref(), op.Subscripts()), c.Slot(op.Value())
	if p.isPlain {
		return c.Store(op.Value(), op.Memref(), p.slots)
	}
	return func(f *interp.Frame) {
		m := f.MemRef(p.memref)
		f.Store(m, p.locate(f, m), f.Get(value))
	}
}

// lanes yields the number and the position of each lane of a vector that starts at the place. As for vector.store,
// it may run on into the next rows.
func (p *place) lanes(f *interp.Frame, m *interp.MemRef, sizes []int64) iter.Seq2[int64, int64] {
	return func(yield func(int64, int64) bool) {
		start := p.indices(f)
		f.Position(m, start)
		at, index := slices.Clone(start), make([]int64, len(sizes))
		for n := range strided.Count(sizes) {
			for d, i := range index {
				dim := len(at) - len(index) + d
				at[dim] = start[dim] + i
			}
			if !strided.Holds(m.Sizes, at) && !strided.RunsOn(m.Sizes, m.Strides, at) {
				f.Position(m, at)
			}
			if !yield(n, m.Offset+strided.Dot(at, m.Strides)) {
				return
			}
			strided.Advance(index, sizes)
		}
	}
}

// rowsOf returns the sizes of a vector along the last dimensions of a memref, or else a refusal.
func rowsOf(t *ir.VectorType, memref *ir.MemRefType) (sizes []int64, refusal interp.Step) {
	sizes = interp.SizesOf(t)
	extra := max(len(sizes)-memref.Rank(), 0)
	if strided.Count(sizes[:extra]) > 1 {
		return nil, interp.Refuse("has no meaning, because '%s' has more dimensions than its memref", t)
	}
	return sizes[extra:], nil
}

func vectorLoad(c *interp.Compiler, op affine.VectorLoadOp) interp.Step {
	p, result, sizes := newPlace(c, op.Memref(), op.Subscripts()), c.Slot(op.Result()), interp.SizesOf(op.ResultType())
	rows, refusal := rowsOf(op.ResultType(), op.MemrefType())
	if refusal != nil {
		return refusal
	}
	return func(f *interp.Frame) {
		m, loaded := f.MemRef(p.memref), f.NewShaped(sizes)
		for n, position := range p.lanes(f, m, rows) {
			loaded.Elements()[n] = f.Load(m, position)
		}
		f.Set(result, interp.Object(loaded))
	}
}

func vectorStore(c *interp.Compiler, op affine.VectorStoreOp) interp.Step {
	p, value := newPlace(c, op.Memref(), op.Subscripts()), c.Slot(op.Value())
	rows, refusal := rowsOf(op.ValueType(), op.MemrefType())
	if refusal != nil {
		return refusal
	}
	return func(f *interp.Frame) {
		m, lanes := f.MemRef(p.memref), f.Shaped(value).Elements()
		f.Spend(int64(len(lanes)))
		for n, position := range p.lanes(f, m, rows) {
			f.Store(m, position, lanes[n])
		}
	}
}

// dmaStart ends its transfer at once.
func dmaStart(c *interp.Compiler, op affine.DmaStartOp) interp.Step {
	source, target, _, sizes := op.Transfer()
	for _, end := range []affine.Place{source, target} {
		if t := end.Memref.Type().(*ir.MemRefType); len(end.Subscripts.Results) != t.Rank() {
			return interp.Refuse("has no meaning, because it does not have one subscript for each dimension of '%s'", t)
		}
	}
	if from, to := ir.ElemOrSelf(source.Memref.Type()), ir.ElemOrSelf(target.Memref.Type()); from != to {
		return interp.Refuse("has no meaning, because it moves elements of type '%s' to ones of type '%s'", from, to)
	}
	from, to := dmaPlace(c, source), dmaPlace(c, target)
	count, stride := c.Slot(sizes[0]), c.Slots(sizes[1:])
	return func(f *interp.Frame) { storage.Transfer(f, from(f), to(f), f.Index(count), f.Indices(stride)) }
}

func dmaPlace(c *interp.Compiler, end affine.Place) func(f *interp.Frame) storage.Place {
	p, t := newPlace(c, end.Memref, end.Subscripts), end.Memref.Type().(*ir.MemRefType)
	return func(f *interp.Frame) storage.Place {
		return storage.Place{Type: t, MemRef: f.MemRef(p.memref), Indices: p.indices(f)}
	}
}
