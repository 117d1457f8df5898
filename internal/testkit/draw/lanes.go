package draw

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/testkit/interp"
	"github.com/odsgen/odsgen/ir"
)

// A laneShape has the sizes of a vector. A scalable one is negative.
type laneShape []int64

func (s laneShape) count() int64 {
	n := int64(1)
	for _, size := range s {
		n *= max(size, -size)
	}
	return n
}

func (s laneShape) isFixed() bool { return len(s) == 0 || slices.Min(s) > 0 }

func (s laneShape) of(elem ir.Type) *ir.VectorType {
	sizes, scalable := make([]int64, len(s)), make([]bool, len(s))
	for d, size := range s {
		sizes[d], scalable[d] = max(size, -size), size < 0
	}
	return ir.VectorOf(sizes, elem, scalable...)
}

type laneVector struct {
	name  string
	shape laneShape
}

// laneProgram draws ops that move the lanes of vectors of one element type.
type laneProgram struct {
	*program
	elem     ir.Type
	scalable bool
	vectors  []laneVector
	scalars  []string
	indices  []string
	results  []named
}

// Lanes returns the text of a function @main that makes, moves and reshapes vectors, and its arguments.
func Lanes(seed uint64) (string, []interp.Value) {
	p := &laneProgram{program: &program{Rand: rand.New(rand.NewPCG(seed, 16))}}
	p.elem = pick[ir.Type](p.program, ir.I8, ir.I8, ir.I8, ir.I1)
	p.scalable = p.oneIn(5)
	v := p.leaf(p.shape(p.IntN(4)))
	moves := p.moves()
	favourites := []int{p.IntN(len(moves)), p.IntN(len(moves))}
	for range 1 + p.IntN(5) {
		move := p.IntN(len(moves))
		if p.oneIn(2) {
			move = pick(p.program, favourites...)
		}
		if p.oneIn(8) {
			p.results = append(p.results, named{v.name, p.typeOf(v.shape)})
		}
		v = moves[move](v)
	}
	p.finish(v)
	types := joined(p.results, ", ", func(v named) string { return v.typ })
	names := joined(p.results, ", ", func(v named) string { return v.name })
	const function = "func.func @main(%s) -> (%s) {\n%sreturn %s : %s\n}\n"
	return fmt.Sprintf(function, p.signature(), types, p.body.String(), names, types), p.args
}

// finish returns v from the function, whole or as scalars.
func (p *laneProgram) finish(v laneVector) {
	switch {
	case p.oneIn(4):
		p.results = append(p.results, named{p.extractAt(v, p.position(v.shape, len(v.shape))), p.elem.String()})
	case p.oneIn(6) && v.shape.isFixed():
		for _, name := range p.takeApart(v) {
			p.results = append(p.results, named{name, p.elem.String()})
		}
	default:
		p.results = append(p.results, named{v.name, p.typeOf(v.shape)})
	}
	if p.oneIn(20) {
		p.compareStep()
	}
}

func (p *laneProgram) typeOf(s laneShape) string { return s.of(p.elem).String() }

// partOf returns the type of a part of a vector, which is a scalar if it has no dimension.
func (p *laneProgram) partOf(s laneShape) string {
	if len(s) == 0 {
		return p.elem.String()
	}
	return p.typeOf(s)
}

func (p *laneProgram) size() int64 {
	size := pick[int64](p.program, 1, 1, 2, 2, 3, 4)
	if p.scalable && p.oneIn(3) {
		return -size
	}
	return size
}

func (p *laneProgram) shape(rank int) (s laneShape) {
	for range rank {
		s = append(s, p.size())
	}
	return s
}

// made writes an op that gives a vector of shape s.
func (p *laneProgram) made(s laneShape, format string, args ...any) laneVector {
	v := laneVector{p.define(format, args...), s}
	p.vectors = append(p.vectors, v)
	return v
}

func (p *laneProgram) number() int64 { return p.Int64N(1 << min(ir.BitWidth(p.elem), 7)) }

func (p *laneProgram) scalar() string {
	switch {
	case p.scalars != nil && p.oneIn(2):
		return pick(p.program, p.scalars...)
	case p.oneIn(30):
		return p.define("ub.poison : %s", p.elem)
	}
	p.scalars = append(p.scalars, p.known(p.elem.String(), p.number()))
	return p.scalars[len(p.scalars)-1]
}

// operand returns a vector of shape s, often one that the program has already.
func (p *laneProgram) operand(s laneShape) laneVector {
	for _, i := range p.Perm(len(p.vectors)) {
		if slices.Equal(p.vectors[i].shape, s) && !p.oneIn(3) {
			return p.vectors[i]
		}
	}
	return p.leaf(s)
}

func (p *laneProgram) leaf(s laneShape) laneVector {
	t := p.typeOf(s)
	switch kind := p.IntN(14); {
	case p.elem == ir.I1 && kind < 9:
		return p.mask(s)
	case kind == 0:
		return p.made(s, "ub.poison : %s", t)
	case kind == 1:
		return p.made(s, "arith.constant dense<%d> : %s", p.number()%3, t)
	case kind <= 3 && s.isFixed():
		lanes := make([]ir.Attribute, s.count())
		for i := range lanes {
			lanes[i] = ir.NewInt(p.elem, p.number())
		}
		return p.made(s, "arith.constant %s", ir.NewDense(s.of(p.elem), lanes...))
	case kind <= 5:
		return p.made(s, "vector.broadcast %s : %s to %s", p.scalar(), p.elem, t)
	case kind == 6 && s.isFixed() && s.count() <= 12:
		scalars := make([]string, s.count())
		for i := range scalars {
			scalars[i] = p.scalar()
		}
		return p.made(s, "vector.from_elements %s : %s", strings.Join(scalars, ", "), t)
	}
	value := interp.NewShaped(interp.SizesOf(s.of(p.elem)), func([]int64) interp.Value {
		return interp.Value{Bits: uint64(p.number())}
	})
	p.vectors = append(p.vectors, laneVector{p.parameter(t, value), s})
	return p.vectors[len(p.vectors)-1]
}

func (p *laneProgram) mask(s laneShape) laneVector {
	room := s
	if len(s) == 0 {
		room = laneShape{1}
	}
	if p.oneIn(3) {
		sizes := make([]int64, len(room))
		for d, size := range room {
			sizes[d] = -size
			if size > 0 {
				sizes[d] = 1 + p.Int64N(size)
			}
		}
		if p.oneIn(10) {
			clear(sizes)
		}
		return p.made(s, "vector.constant_mask %s : %s", laneList(sizes), p.typeOf(s))
	}
	bounds := joined(room, ", ", func(size int64) string { return p.maskBound(max(size, -size)) })
	return p.made(s, "vector.create_mask %s : %s", bounds, p.typeOf(s))
}

func (p *laneProgram) maskBound(size int64) string {
	switch p.IntN(12) {
	case 0:
		return p.known("index", pick[int64](p.program, -1, 0, math.MinInt64, math.MaxInt64))
	case 1, 2:
		scale := p.define("vector.vscale")
		return p.define("arith.muli %s, %s : index", scale, p.constant("index", size-p.Int64N(2)))
	}
	return p.known("index", 1+p.Int64N(size+1))
}

func (p *laneProgram) compareStep() {
	s := p.shape(1)
	t, answers := s.of(ir.Index), s.of(ir.I1).String()
	step, limit := p.define("vector.step : %s", t), p.define("arith.constant dense<%d> : %s", p.IntN(7)-1, t)
	predicate := pick(p.program, "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")
	lane := p.define("vector.extract %s[%d] : index from %s", step, p.Int64N(s.count()), t)
	compared := p.define("arith.cmpi %s, %s, %s : %s", predicate, step, limit, t)
	p.results = append(p.results, named{compared, answers}, named{lane, "index"})
}

// position returns indices in the first dimensions of s. A few are dynamic, out of range or poison.
func (p *laneProgram) position(s laneShape, length int) (indices []string) {
	for _, size := range s[:length] {
		i := p.Int64N(max(size, -size))
		switch kind := p.IntN(60); {
		case kind == 0:
			indices = append(indices, "-1")
		case kind < 5 && p.indices != nil:
			indices = append(indices, pick(p.program, p.indices...))
		case kind < 12:
			p.indices = append(p.indices, p.known("index", pick(p.program, i, i, i, i, i, -1, 4)))
			indices = append(indices, p.indices[len(p.indices)-1])
		default:
			indices = append(indices, strconv.FormatInt(i, 10))
		}
	}
	return indices
}

func laneList(numbers []int64) string {
	return "[" + joined(numbers, ", ", func(n int64) string { return strconv.FormatInt(n, 10) }) + "]"
}
