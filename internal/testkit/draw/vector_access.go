package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
)

// accessProgram draws the vector ops that access memory, reduce and mask. Its lanes are of i8. It uses its indices,
// masks and vectors again, so that the ops often agree in all but one part.
type accessProgram struct {
	*program
	scalable bool
	indices  map[int64]string
	byType   map[string][]string
	results  []named
}

// VectorAccesses returns the text of a function @main that moves vectors to and from tensors or memrefs, or reduces
// them, and its arguments. It may be undefined.
func VectorAccesses(seed uint64) (string, []interp.Value) {
	p := &accessProgram{
		program: &program{Rand: rand.New(rand.NewPCG(seed, 17))},
		indices: map[int64]string{}, byType: map[string][]string{},
	}
	p.scalable = p.oneIn(5)
	pick(p.program, p.transfers, p.transfers, p.transfers, p.throughView, p.throughView, p.throughView,
		p.scatterToTensor, p.intoSlice, p.reduction, p.contraction)()
	const function = "func.func @main(%s) -> (%s) {\n%sreturn %s\n}\n"
	types := joined(p.results, ", ", func(v named) string { return v.typ })
	returned := strings.Join(names(p.results), ", ")
	if returned != "" {
		returned += " : " + types
	}
	return fmt.Sprintf(function, p.signature(), types, p.body.String(), returned), p.args
}

func (p *accessProgram) give(name string, t any) {
	p.results = append(p.results, named{name, fmt.Sprint(t)})
}

func (p *accessProgram) index(n int64) string {
	if p.indices[n] == "" {
		p.indices[n] = pick(p.program, p.constant, p.constant, p.opaque)("index", n)
	}
	return p.indices[n]
}

func (p *accessProgram) indexList(at []int64) string { return joined(at, ", ", p.index) }

// filled returns an argument of type t, whose elements are below limit.
func (p *accessProgram) filled(t ir.Type, sizes []int64, limit uint64) string {
	return p.parameter(t.String(), interp.NewShaped(sizes, func([]int64) interp.Value {
		return interp.Value{Bits: p.Uint64N(limit)}
	}))
}

// reused returns a value of type t that the program has, or else a new one.
func (p *accessProgram) reused(t ir.Type, fresh func() string) string {
	if have := p.byType[t.String()]; have != nil && !p.oneIn(3) {
		return pick(p.program, have...)
	}
	name := fresh()
	p.byType[t.String()] = append(p.byType[t.String()], name)
	return name
}

func (p *accessProgram) vector(s laneShape) string {
	t := s.of(ir.I8)
	return p.reused(t, func() string {
		if p.oneIn(4) {
			return p.define("arith.constant dense<%d> : %s", p.IntN(2), t)
		}
		return p.filled(t, interp.SizesOf(t), 256)
	})
}

func (p *accessProgram) scalar() string { return p.known("i8", p.Int64N(2)) }

func (p *accessProgram) mask(s laneShape) string {
	t := s.of(ir.I1)
	return p.reused(t, func() string {
		if p.oneIn(3) {
			return p.define("arith.constant dense<%t> : %s", !p.oneIn(3), t)
		}
		return p.filled(t, interp.SizesOf(t), 2)
	})
}

// masked writes an op, at times inside a vector.mask of shape s. result is nil if it has none.
func (p *accessProgram) masked(op string, s laneShape, result ir.Type, passthru func() string) string {
	if len(s) > 0 && p.oneIn(4) {
		operands := p.mask(s)
		if passthru != nil && p.oneIn(2) {
			operands += ", " + passthru()
		}
		op = fmt.Sprintf("vector.mask %s { %s } : %s", operands, op, s.of(ir.I1))
		if result != nil {
			op += " -> " + result.String()
		}
	}
	if result == nil {
		p.line("%s", op)
		return ""
	}
	return p.define("%s", op)
}

// lanes returns the size of a dimension of a vector, which is at most room if it is fixed.
func (p *accessProgram) lanes(room int64) int64 {
	n := min(pick[int64](p.program, 1, 2, 2, 3, 4), max(room, 1))
	if p.scalable && p.oneIn(3) {
		return -max(n/interp.VScale, 1)
	}
	return n
}

// store is a tensor or a memref.
type store struct {
	name  string
	typ   ir.ShapedType
	sizes []int64
}

// stated returns the sizes as a type may state them.
func (p *accessProgram) stated(sizes []int64) []int64 {
	shape := slices.Clone(sizes)
	for d := range shape {
		if p.oneIn(5) {
			shape[d] = ir.Dynamic
		}
	}
	return shape
}

func (p *accessProgram) sizes(rank int) (sizes []int64) {
	for range rank {
		sizes = append(sizes, pick[int64](p.program, 1, 2, 3, 4, 4))
	}
	return sizes
}

// block is where a transfer lies: its start, its size along each dimension, and the dimension that each of the vector's
// runs along, which is -1 for a repeat.
type block struct {
	start []int64
	sizes laneShape
	dims  []int
}

func (b block) shape() (s laneShape) {
	for _, dim := range b.dims {
		if dim < 0 {
			s = append(s, 2)
		} else {
			s = append(s, b.sizes[dim])
		}
	}
	return s
}

func (b block) maskShape() (s laneShape) {
	for dim, size := range b.sizes {
		if slices.Contains(b.dims, dim) {
			s = append(s, size)
		}
	}
	if s == nil {
		return laneShape{1}
	}
	return s
}

func (p *accessProgram) blockIn(sizes []int64) (b block) {
	isWhole := p.oneIn(4)
	for dim, room := range sizes {
		start, size := p.Int64N(room), int64(1)
		switch {
		case isWhole:
			start, size = 0, room
			b.dims = append(b.dims, dim)
		case !p.oneIn(4):
			size = p.lanes(room - start + int64(p.IntN(4)/3))
			start -= int64(p.IntN(12) / 11)
			b.dims = append(b.dims, dim)
		}
		b.start, b.sizes = append(b.start, start), append(b.sizes, size)
	}
	return p.atTimesTransposed(b)
}

func (p *accessProgram) atTimesTransposed(b block) block {
	b.dims = slices.Clone(b.dims)
	if p.oneIn(3) {
		p.Shuffle(len(b.dims), func(i, j int) { b.dims[i], b.dims[j] = b.dims[j], b.dims[i] })
	}
	return b
}

// near returns b, or a block that differs from it in one way.
func (p *accessProgram) near(b block, sizes []int64) block {
	switch kind := p.IntN(8); {
	case kind < 2 && len(sizes) > 0:
		dim := p.IntN(len(sizes))
		b.start = slices.Clone(b.start)
		b.start[dim] = p.Int64N(sizes[dim])
	case kind == 2:
		return p.blockIn(sizes)
	case kind == 3 && len(b.dims) > 0:
		dim := pick(p.program, b.dims...)
		b.sizes = slices.Clone(b.sizes)
		b.sizes[dim] = p.lanes(sizes[dim])
	}
	return p.atTimesTransposed(b)
}

// transferTail returns the mask and the attributes of a transfer.
func (p *accessProgram) transferTail(s store, b block) (text string) {
	if p.oneIn(4) {
		text = ", " + p.mask(b.maskShape())
	}
	lanes := interp.SizesOf(b.shape().of(ir.I8))
	var results []*ir.AffineExpr
	var promises []ir.Attribute
	for i, dim := range b.dims {
		e, isInside := ir.NewAffineLeaf(ir.AffineConstant, 0), true
		if dim >= 0 {
			e = ir.NewAffineLeaf(ir.AffineDim, int64(dim))
			isInside = b.start[dim] >= 0 && b.start[dim]+lanes[i] <= s.sizes[dim]
		}
		results, promises = append(results, e), append(promises, ir.NewBool(isInside && !p.oneIn(4)))
	}
	permutation := ir.NewAffineMap(len(s.sizes), 0, results...)
	return fmt.Sprintf("%s {in_bounds = %s, permutation_map = %s}", text, ir.NewArray(promises...), permutation)
}

func (p *accessProgram) read(s store, b block) {
	if p.oneIn(5) {
		b.dims = slices.Insert(slices.Clone(b.dims), p.IntN(len(b.dims)+1), -1)
	}
	t := b.shape().of(ir.I8)
	op := fmt.Sprintf("vector.transfer_read %s[%s], %s%s : %s, %s",
		s.name, p.indexList(b.start), p.scalar(), p.transferTail(s, b), s.typ, t)
	name := p.masked(op, b.maskShape(), t, func() string { return p.vector(b.shape()) })
	p.byType[t.String()] = append(p.byType[t.String()], name, name)
	p.give(name, t)
}

func (p *accessProgram) write(s store, b block) store {
	op := fmt.Sprintf("vector.transfer_write %s, %s[%s]%s : %s, %s",
		p.vector(b.shape()), s.name, p.indexList(b.start), p.transferTail(s, b), b.shape().of(ir.I8), s.typ)
	if _, isTensor := s.typ.(*ir.TensorType); !isTensor {
		p.masked(op, b.maskShape(), nil, nil)
		return s
	}
	return store{p.masked(op, b.maskShape(), s.typ, nil), s.typ, s.sizes}
}

func (p *accessProgram) tensor(shape, sizes []int64) store {
	t := ir.TensorOf(shape, ir.I8)
	return store{p.filled(t, sizes, 256), t, sizes}
}

// transfers writes to and reads from a chain of tensors.
func (p *accessProgram) transfers() {
	sizes := p.sizes(pick(p.program, 0, 1, 1, 2, 2, 2, 3))
	shape, b := p.stated(sizes), p.blockIn(sizes)
	versions := []store{p.tensor(shape, sizes), p.tensor(shape, sizes)}
	for range 2 + p.IntN(4) {
		s := versions[len(versions)-1]
		if p.oneIn(5) {
			s = pick(p.program, versions...)
		}
		switch kind := p.IntN(12); {
		case kind == 0:
			t := ir.TensorOf(p.stated(sizes), ir.I8)
			versions = append(versions, store{p.define("tensor.cast %s : %s to %s", s.name, s.typ, t), t, sizes})
		case kind < 6:
			p.read(s, p.near(b, sizes))
		default:
			versions = append(versions, p.write(s, p.near(b, sizes)))
		}
	}
	for i, s := range versions {
		if i == len(versions)-1 || p.oneIn(6) {
			p.give(s.name, s.typ)
		}
	}
}

// intoSlice writes a vector to a tensor, and puts a part of that into another.
func (p *accessProgram) intoSlice() {
	sizes := p.sizes(1 + p.IntN(2))
	whole := block{start: make([]int64, len(sizes)), sizes: sizes, dims: p.Perm(len(sizes))}
	if p.oneIn(4) {
		whole = p.near(whole, sizes)
	}
	written := p.write(p.tensor(sizes, sizes), whole)
	var from, to, part, steps, gaps, large []int64
	for _, size := range sizes {
		n := 1 + p.Int64N(size)
		from, part = append(from, p.Int64N(size-n+1)*int64(p.IntN(4)/3)), append(part, n)
		steps = append(steps, 1+int64(p.IntN(2))*min((size-from[len(from)-1])/(2*n), 1))
		to, gaps, large = append(to, p.Int64N(3)), append(gaps, 1+p.Int64N(2)), append(large, 2+2*size)
	}
	t, dest := ir.TensorOf(slices.Repeat([]int64{ir.Dynamic}, len(sizes)), ir.I8), p.tensor(large, large)
	slice := p.define("tensor.extract_slice %s%s [%s] %s : %s to %s",
		written.name, laneList(from), p.indexList(part), laneList(steps), written.typ, t)
	p.give(p.define("tensor.insert_slice %s into %s%s [%s] %s : %s into %s",
		slice, dest.name, laneList(to), p.indexList(part), laneList(gaps), t, dest.typ), dest.typ)
}

func (p *accessProgram) scatterToTensor() {
	s := p.tensor([]int64{ir.Dynamic}, []int64{8})
	p.lanewise(pick(p.program, "gather", "scatter"), s, p.index(p.Int64N(3)), laneShape{p.lanes(4)})
}

// offsets returns the operand of a gather or a scatter that gives each lane's place, and its type.
func (p *accessProgram) offsets(lanes laneShape) (string, ir.Type) {
	t := lanes.of(ir.Index)
	switch kind := p.IntN(4); {
	case kind == 0 && len(lanes) == 1:
		return p.define("vector.step : %s", t), t
	case kind < 3 && lanes.isFixed():
		var places []ir.Attribute
		for i := range lanes.count() {
			places = append(places, ir.NewInt(ir.Index, i%lanes[len(lanes)-1]*int64(min(p.IntN(6), 1))))
		}
		return p.define("arith.constant %s", ir.NewDense(t, places...)), t
	}
	return p.filled(t, interp.SizesOf(t), 2), t
}

// lanewise writes an access that has a mask of its own.
func (p *accessProgram) lanewise(op string, s store, indices string, lanes laneShape) {
	place, types := fmt.Sprintf("%s[%s]", s.name, indices), s.typ.String()
	if op == "gather" || op == "scatter" {
		offsets, t := p.offsets(lanes)
		place, types = place+" ["+offsets+"]", types+", "+t.String()
	}
	t := lanes.of(ir.I8)
	text := fmt.Sprintf("vector.%s %s, %s, %s : %s, %s, %s", op, place, p.mask(lanes), p.vector(lanes),
		types, lanes.of(ir.I1), t)
	switch _, isTensor := s.typ.(*ir.TensorType); {
	case op == "gather":
		p.give(p.masked(text+" into "+t.String(), lanes, t, nil), t)
	case strings.HasSuffix(op, "load"):
		p.give(p.define("%s into %s", text, t), t)
	case isTensor:
		p.give(p.define("%s -> %s", text, s.typ), s.typ)
	default:
		p.line("%s", text)
	}
}
