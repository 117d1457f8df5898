package draw

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

func (p *accessProgram) kind() string {
	return pick(p.program, "add", "mul", "minui", "minsi", "maxui", "maxsi", "and", "or", "xor")
}

// accumulator returns a vector of shape s, or a scalar if that has no dimension.
func (p *accessProgram) accumulator(s laneShape) (string, ir.Type) {
	if len(s) == 0 {
		return p.known("i8", p.Int64N(256)), ir.I8
	}
	return p.vector(s), s.of(ir.I8)
}

// reduction reduces a vector that has mostly dimensions of one lane, or masks one with no op.
func (p *accessProgram) reduction() {
	var s, kept laneShape
	var reduced []int64
	for d := range p.IntN(4) {
		s = append(s, p.lanes(pick[int64](p.program, 1, 1, 3)))
		if p.oneIn(3) {
			kept = append(kept, s[d])
		} else {
			reduced = append(reduced, int64(d))
		}
	}
	v, t := p.vector(s), s.of(ir.I8)
	acc, result := p.accumulator(kept)
	switch {
	case len(s) > 0 && p.oneIn(8):
		operands := p.mask(s) + pick(p.program, "", ", "+p.vector(s))
		p.give(p.define("vector.mask %s { vector.yield %s : %s } : %s -> %[3]s", operands, v, t, s.of(ir.I1)), t)
	case len(s) == 1 && len(kept) == 0 && p.oneIn(3):
		p.reduceInLoop(s)
	case len(s) == 0 || len(s) == 1 && len(kept) == 0 && p.oneIn(2):
		op := fmt.Sprintf("vector.reduction <%s>, %s%s : %s into i8", p.kind(), v, pick(p.program, "", ", "+acc), t)
		p.give(p.masked(op, s, result, nil), result)
	default:
		op := fmt.Sprintf("vector.multi_reduction <%s>, %s, %s %s : %s to %s",
			p.kind(), v, acc, laneList(reduced), t, result)
		p.give(p.masked(op, s, result, nil), result)
	}
}

// reduceInLoop has the same reduction with and without a mask, in a loop that it may or may not depend on.
func (p *accessProgram) reduceInLoop(s laneShape) {
	v, mask, first, carried := p.vector(s), p.mask(s), p.scalar(), p.fresh()
	total := p.define("scf.for %s = %s to %s step %s iter_args(%s = %s) -> i8 {",
		p.fresh(), p.index(0), p.index(p.Int64N(3)), p.index(1), carried, first)
	op := fmt.Sprintf("vector.reduction <%s>, %s, %s : %s into i8",
		p.kind(), v, pick(p.program, first, carried), s.of(ir.I8))
	all := p.define("%s", op)
	some := p.define("vector.mask %s { %s } : %s -> i8", mask, op, s.of(ir.I1))
	p.line("scf.yield %s : i8\n}", p.define("arith.subi %s, %s : i8", all, some))
	p.give(total, ir.I8)
}

// contraction adds to the product of a matrix and a vector, or of two vectors.
func (p *accessProgram) contraction() {
	loops := laneShape{p.lanes(3)}
	attrs := `indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
		iterator_types = ["reduction"]`
	if p.oneIn(2) {
		loops = append(loops, p.lanes(3))
		attrs = `indexing_maps = [affine_map<(k, j) -> (k, j)>, affine_map<(k, j) -> (k)>, affine_map<(k, j) -> (j)>],
			iterator_types = ["reduction", "parallel"]`
	}
	other, t := p.accumulator(loops[1:])
	start := fmt.Sprint(p.IntN(4) / 3)
	if t != ir.I8 {
		start = "dense<" + start + ">"
	}
	op := fmt.Sprintf("vector.contract {%s, kind = #vector.kind<%s>} %s, %s, %s : %s, %s into %s",
		attrs, pick(p.program, "add", p.kind()), p.vector(loops), p.vector(loops[:1]),
		p.define("arith.constant %s : %s", start, t), loops.of(ir.I8), loops[:1].of(ir.I8), t)
	product := p.masked(op, loops, t, nil)
	p.give(p.define("arith.addi %s : %s", pick(p.program, product+", "+other, other+", "+product), t), t)
}
