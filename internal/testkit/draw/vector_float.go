package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// floatProgram draws a chain of ops on vectors of f32, with rows that are longer than a device's vectors.
type floatProgram struct {
	*program
	stored int64
}

const (
	floatSource = "memref<9x10x11xf32>"
	floatResult = "memref<1024xf32>"
)

// FloatVectors returns the arguments and the body of a function that computes with vectors of f32, by ops whose
// results IEEE 754 fixes. It reads %in, and %n, whose entries must be from 0 to 5. It writes each vector to %out.
func FloatVectors(seed uint64) (arguments, body string) {
	p := &floatProgram{program: &program{Rand: rand.New(rand.NewPCG(seed, 19))}}
	v := p.read(p.shape(1 + p.IntN(3)))
	steps := []func(laneVector) laneVector{p.lanewise, p.transpose, p.reduce, p.scan, p.contract, p.outer, p.repeat}
	for range 3 {
		v = pick(p.program, steps...)(v)
		p.keep(v)
	}
	return fmt.Sprintf("%%in: %s, %%n: memref<4xi32>, %%out: %s", floatSource, floatResult), p.body.String()
}

func (p *floatProgram) shape(rank int) (s laneShape) {
	for range rank {
		s = append(s, pick[int64](p.program, 1, 2, 3, 4, 5, 7))
		if s.count() > 12 {
			s[len(s)-1] = 2
		}
	}
	return s
}

func floats(s laneShape) ir.Type { return s.of(ir.F32) }

// index returns a constant, or an entry of %n.
func (p *floatProgram) index(limit int64) string {
	if p.oneIn(2) {
		return p.define("arith.constant %d : index", p.Int64N(limit))
	}
	return p.define("arith.index_cast %s : i32 to index", p.define("affine.load %%n[%d] : memref<4xi32>", p.IntN(4)))
}

// read returns a vector that runs along any dimensions of %in. Along one it may reach past the edge.
func (p *floatProgram) read(s laneShape) laneVector {
	dims := p.Perm(3)[:len(s)]
	indices := []string{p.index(2), p.index(2), p.index(2)}
	var results, promises []string
	for i, dim := range dims {
		isInside := s[i] <= 4 && (i > 0 || p.oneIn(2))
		if !isInside {
			indices[dim] = p.index(10)
		}
		results, promises = append(results, fmt.Sprint("d", dim)), append(promises, fmt.Sprint(isInside))
	}
	const op = "vector.transfer_read %%in[%s], %s {in_bounds = [%s], permutation_map = affine_map<(d0, d1, d2) -> (%s)>}"
	return laneVector{p.define(op+" : %s, %s", strings.Join(indices, ", "), p.define("arith.constant 0.3 : f32"),
		strings.Join(promises, ", "), strings.Join(results, ", "), floatSource, floats(s)), s}
}

func (p *floatProgram) keep(v laneVector) {
	flat := floats(laneShape{v.shape.count()})
	p.line("affine.vector_store %s, %%out[%d] : %s, %s",
		p.define("vector.shape_cast %s : %s to %s", v.name, floats(v.shape), flat), p.stored, floatResult, flat)
	p.stored += v.shape.count()
}

// masked gives the result of an op, which is at times inside a vector.mask.
func (p *floatProgram) masked(mask, result laneShape, format string, args ...any) laneVector {
	op := fmt.Sprintf(format, args...)
	if p.oneIn(2) {
		return laneVector{p.define("%s", op), result}
	}
	t := mask.of(ir.I1)
	on := p.define("vector.create_mask %s : %s", joined(mask, ", ", func(n int64) string { return p.index(n + 2) }), t)
	return laneVector{p.define("vector.mask %s { %s } : %s -> %s", on, op, t, floats(result)), result}
}

func (p *floatProgram) kind() string {
	return pick(p.program, "add", "add", "mul", "minimumf", "maximumf", "minnumf", "maxnumf")
}

func (p *floatProgram) lanewise(v laneVector) laneVector {
	op := pick(p.program, "arith.addf", "arith.subf", "arith.mulf", "arith.maximumf", "math.copysign")
	return laneVector{p.define("%s %s, %s : %s", op, v.name, p.read(v.shape).name, floats(v.shape)), v.shape}
}

func (p *floatProgram) transpose(v laneVector) laneVector {
	var order []int64
	var s laneShape
	for _, d := range p.Perm(len(v.shape)) {
		order, s = append(order, int64(d)), append(s, v.shape[d])
	}
	name := p.define("vector.transpose %s, %s : %s to %s", v.name, laneList(order), floats(v.shape), floats(s))
	return laneVector{name, s}
}

func (p *floatProgram) reduce(v laneVector) laneVector {
	if len(v.shape) == 1 {
		return p.outer(v)
	}
	d := p.IntN(len(v.shape))
	s := slices.Delete(slices.Clone(v.shape), d, d+1)
	return p.masked(v.shape, s, "vector.multi_reduction <%s>, %s, %s [%d] : %s to %s",
		p.kind(), v.name, p.read(s).name, d, floats(v.shape), floats(s))
}

func (p *floatProgram) scan(v laneVector) laneVector {
	d := p.IntN(len(v.shape))
	start, totals, last := p.read(slices.Delete(slices.Clone(v.shape), d, d+1)), p.fresh(), p.fresh()
	p.line("%s, %s = vector.scan <%s>, %s, %s {inclusive = %t, reduction_dim = %d} : %s, %s",
		totals, last, p.kind(), v.name, start.name, p.oneIn(2), d, floats(v.shape), floats(start.shape))
	p.keep(laneVector{last, start.shape})
	return laneVector{totals, v.shape}
}

// contract sums over one dimension of v, in whose place the result has a dimension of the other factor.
func (p *floatProgram) contract(v laneVector) laneVector {
	sizes := append(slices.Clone(v.shape), 1+p.Int64N(3))
	summed, added := p.IntN(len(v.shape)), len(v.shape)
	kinds := slices.Repeat([]string{`"parallel"`}, len(sizes))
	kinds[summed] = `"reduction"`
	loops := make([]int, len(sizes))
	for i := range loops {
		loops[i] = i
	}
	ofRight, ofResult := []int{summed, added}, slices.Delete(slices.Clone(loops), summed, summed+1)
	var maps []string
	var shapes [3]laneShape
	name := func(loop int) string { return fmt.Sprint("d", loop) }
	for i, used := range [][]int{loops[:added], ofRight, ofResult} {
		if i > 0 {
			p.Shuffle(len(used), func(a, b int) { used[a], used[b] = used[b], used[a] })
		}
		for _, loop := range used {
			shapes[i] = append(shapes[i], sizes[loop])
		}
		maps = append(maps, fmt.Sprintf("affine_map<(%s) -> (%s)>", joined(loops, ", ", name), joined(used, ", ", name)))
	}
	const op = "vector.contract {indexing_maps = [%s], iterator_types = [%s], kind = #vector.kind<%s>} %s, %s, %s"
	return p.masked(sizes, shapes[2], op+" : %s, %s into %s",
		strings.Join(maps, ", "), strings.Join(kinds, ", "), p.kind(),
		v.name, p.read(shapes[1]).name, p.read(shapes[2]).name, floats(v.shape), floats(shapes[1]), floats(shapes[2]))
}

func (p *floatProgram) outer(v laneVector) laneVector {
	if len(v.shape) > 1 {
		return p.reduce(v)
	}
	right := p.read(laneShape{1 + p.Int64N(3)})
	s := laneShape{v.shape[0], right.shape[0]}
	return p.masked(s, s, "vector.outerproduct %s, %s, %s {kind = #vector.kind<%s>} : %s, %s",
		v.name, right.name, p.read(s).name, p.kind(), floats(v.shape), floats(right.shape))
}

// repeat carries v through a loop.
func (p *floatProgram) repeat(v laneVector) laneVector {
	carried, t := laneVector{p.fresh(), v.shape}, floats(v.shape)
	result := p.define("scf.for %s = %s to %s step %s iter_args(%s = %s) -> %s {",
		p.fresh(), p.index(1), p.index(4), p.define("arith.constant 1 : index"), carried.name, v.name, t)
	p.line("scf.yield %s : %s\n}", p.lanewise(carried).name, t)
	return laneVector{result, v.shape}
}
