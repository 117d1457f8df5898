package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

// moves lists the ways to make one vector of another. One that does not suit its vector returns it.
func (p *laneProgram) moves() []func(laneVector) laneVector {
	return []func(laneVector) laneVector{
		p.extract, p.extract, p.insertInto, p.insertInto, p.insertEach, p.slice, p.slice, p.insertSlice, p.insertSlice,
		p.embed, p.broadcast, p.broadcast, p.reshape, p.reshape, p.transpose, p.transpose, p.shuffle, p.interleave,
		p.deinterleave, p.rebuild, p.bitcast,
	}
}

// maxLanes keeps a vector from growing further.
const maxLanes = 48

func (p *laneProgram) extractAt(v laneVector, position []string) string {
	return p.define("vector.extract %s[%s] : %s from %s",
		v.name, strings.Join(position, ", "), p.partOf(v.shape[len(position):]), p.typeOf(v.shape))
}

func (p *laneProgram) insertAt(value string, v laneVector, position []string) laneVector {
	return p.made(v.shape, "vector.insert %s, %s[%s] : %s into %s",
		value, v.name, strings.Join(position, ", "), p.partOf(v.shape[len(position):]), p.typeOf(v.shape))
}

func (p *laneProgram) extract(v laneVector) laneVector {
	length := p.IntN(len(v.shape) + 1)
	part := p.extractAt(v, p.position(v.shape, length))
	if length == len(v.shape) {
		s := p.shape(p.IntN(3))
		return p.made(s, "vector.broadcast %s : %s to %s", part, p.elem, p.typeOf(s))
	}
	p.vectors = append(p.vectors, laneVector{part, v.shape[length:]})
	return p.vectors[len(p.vectors)-1]
}

func (p *laneProgram) part(s laneShape) string {
	if len(s) == 0 {
		return p.scalar()
	}
	return p.operand(s).name
}

func (p *laneProgram) insertInto(v laneVector) laneVector {
	position := p.position(v.shape, p.IntN(len(v.shape)+1))
	if p.oneIn(4) {
		return p.insertAt(p.extractAt(p.operand(v.shape), position), v, position)
	}
	return p.insertAt(p.part(v.shape[len(position):]), v, position)
}

// insertEach writes most rows of v, or all.
func (p *laneProgram) insertEach(v laneVector) laneVector {
	if len(v.shape) == 0 {
		return v
	}
	for _, row := range p.Perm(int(v.shape[:1].count())) {
		if !p.oneIn(8) {
			v = p.insertAt(p.part(v.shape[1:]), v, []string{strconv.Itoa(row)})
		}
	}
	return v
}

// box returns the offsets and the shape of a box in the first dimensions of s.
func (p *laneProgram) box(s laneShape, length int) ([]int64, laneShape) {
	offsets, sizes := make([]int64, length), slices.Clone(s)
	for d, size := range s[:length] {
		if size > 0 && !p.oneIn(3) {
			offsets[d] = p.Int64N(size)
			sizes[d] = 1 + p.Int64N(size-offsets[d])
		}
	}
	return offsets, sizes
}

func unitStrides(length int) string { return laneList(slices.Repeat([]int64{1}, length)) }

func (p *laneProgram) sliceAt(v laneVector, offsets []int64, sizes laneShape) laneVector {
	return p.made(sizes, "vector.extract_strided_slice %s {offsets = %s, sizes = %s, strides = %s} : %s to %s",
		v.name, laneList(offsets), laneList(sizes.of(p.elem).Shape()[:len(offsets)]), unitStrides(len(offsets)),
		p.typeOf(v.shape), p.typeOf(sizes))
}

func (p *laneProgram) insertSliceAt(value, v laneVector, offsets []int64) laneVector {
	return p.made(v.shape, "vector.insert_strided_slice %s, %s {offsets = %s, strides = %s} : %s into %s",
		value.name, v.name, laneList(offsets), unitStrides(len(value.shape)), p.typeOf(value.shape), p.typeOf(v.shape))
}

func (p *laneProgram) slice(v laneVector) laneVector {
	if len(v.shape) == 0 {
		return v
	}
	offsets, sizes := p.box(v.shape, 1+p.IntN(len(v.shape)))
	return p.sliceAt(v, offsets, sizes)
}

func (p *laneProgram) insertSlice(v laneVector) laneVector {
	if len(v.shape) == 0 {
		return v
	}
	offsets, sizes := p.box(v.shape, len(v.shape))
	if p.oneIn(4) {
		return p.insertSliceAt(p.sliceAt(p.operand(v.shape), offsets, sizes), v, offsets)
	}
	return p.insertSliceAt(p.operand(sizes[p.IntN(len(sizes)):]), v, offsets)
}

// embed inserts v into a larger vector.
func (p *laneProgram) embed(v laneVector) laneVector {
	if len(v.shape) == 0 || v.shape.count() > maxLanes {
		return v
	}
	s := append(p.shape(1), v.shape...)
	if p.oneIn(2) {
		return p.insertAt(v.name, p.operand(s), p.position(s, 1))
	}
	s = s[p.IntN(2):]
	offsets := make([]int64, len(s))
	for d, size := range s {
		if size > 0 && p.oneIn(2) {
			s[d]++
			offsets[d] = p.Int64N(2)
		}
	}
	return p.insertSliceAt(v, p.operand(s), offsets)
}

func (p *laneProgram) broadcast(v laneVector) laneVector {
	if v.shape.count() > maxLanes || len(v.shape) > 3 {
		return v
	}
	s := append(p.shape(p.IntN(3)), v.shape...)
	for d, size := range s {
		if size == 1 && p.oneIn(2) {
			s[d] = p.size()
		}
	}
	return p.made(s, "vector.broadcast %s : %s to %s", v.name, p.typeOf(v.shape), p.typeOf(s))
}

// reshape splits, joins, swaps, adds and drops dimensions.
func (p *laneProgram) reshape(v laneVector) laneVector {
	s := slices.Clone(v.shape)
	for range 1 + p.IntN(2) {
		switch d, kind := p.IntN(len(s)+1), p.IntN(5); {
		case d == len(s) || kind == 0:
			s = slices.Insert(s, d, 1)
		case s[d] == 1:
			s = slices.Delete(s, d, d+1)
		case s[d]%2 == 0 && kind <= 2:
			s[d] /= 2
			s = slices.Insert(s, d+p.IntN(2), 2)
		case d > 0 && kind == 3:
			s[d-1], s[d] = s[d], s[d-1]
		case d > 0 && max(s[d-1], s[d]) > 0:
			s = slices.Replace(s, d-1, d+1, s[d-1]*s[d])
		}
	}
	return p.made(s, "vector.shape_cast %s : %s to %s", v.name, p.typeOf(v.shape), p.typeOf(s))
}

func (p *laneProgram) transpose(v laneVector) laneVector {
	var order []int64
	var s laneShape
	for _, d := range p.Perm(len(v.shape)) {
		order = append(order, int64(d))
		s = append(s, v.shape[d])
	}
	return p.made(s, "vector.transpose %s, %s : %s to %s", v.name, laneList(order), p.typeOf(v.shape), p.typeOf(s))
}

func (p *laneProgram) shuffle(v laneVector) laneVector {
	if !v.shape.isFixed() || v.shape.count() > maxLanes {
		return v
	}
	other, s := slices.Clone(v.shape), laneShape{1}
	if len(other) > 0 {
		s = slices.Clone(v.shape)
		other[0] = pick(p.program, other[0], other[0], 1, 3)
	}
	pair := []laneVector{v, p.operand(other)}
	p.Shuffle(2, func(i, j int) { pair[i], pair[j] = pair[j], pair[i] })
	width := s[1:].count()
	mask := p.shuffleMask(pair[0].shape.count()/width, pair[1].shape.count()/width)
	s[0] = int64(len(mask))
	return p.made(s, "vector.shuffle %s, %s %s : %s, %s",
		pair[0].name, pair[1].name, laneList(mask), p.typeOf(pair[0].shape), p.typeOf(pair[1].shape))
}

func (p *laneProgram) shuffleMask(first, second int64) (mask []int64) {
	switch p.IntN(4) {
	case 0:
		for i := range min(first, second) {
			mask = append(mask, i, first+i)
		}
	case 1:
		row, stride := pick(p.program, 0, first, p.Int64N(first+second)), p.Int64N(3)
		for length := pick(p.program, first, second, 4); int64(len(mask)) < length && row < first+second; row += stride {
			mask = append(mask, row)
		}
	default:
		for range 1 + p.IntN(4) {
			mask = append(mask, p.Int64N(first+second+1)-1)
		}
	}
	return mask
}

func (p *laneProgram) interleaveWith(lhs, rhs laneVector) laneVector {
	s := laneShape{2}
	if len(lhs.shape) > 0 {
		s = slices.Clone(lhs.shape)
		s[len(s)-1] *= 2
	}
	return p.made(s, "vector.interleave %s, %s : %s -> %s", lhs.name, rhs.name, p.typeOf(lhs.shape), p.typeOf(s))
}

func (p *laneProgram) interleave(v laneVector) laneVector {
	return p.interleaveWith(v, p.operand(v.shape))
}

func (p *laneProgram) deinterleave(v laneVector) laneVector {
	last := len(v.shape) - 1
	if last < 0 || v.shape[last]%2 != 0 {
		return v
	}
	s, name := slices.Clone(v.shape), p.fresh()
	s[last] /= 2
	p.line("%s:2 = vector.deinterleave %s : %s -> %s", name, v.name, p.typeOf(v.shape), p.typeOf(s))
	halves := []laneVector{{name + "#0", s}, {name + "#1", s}}
	p.vectors = append(p.vectors, halves...)
	if p.oneIn(3) {
		return p.interleaveWith(pick(p.program, halves...), pick(p.program, halves...))
	}
	return pick(p.program, halves...)
}

func (p *laneProgram) takeApart(v laneVector) (scalars []string) {
	name := p.fresh()
	p.line("%s:%d = vector.to_elements %s : %s", name, v.shape.count(), v.name, p.typeOf(v.shape))
	for i := range v.shape.count() {
		scalars = append(scalars, fmt.Sprintf("%s#%d", name, i))
	}
	return scalars
}

// rebuild makes a vector of a run of the lanes of v, mostly in order.
func (p *laneProgram) rebuild(v laneVector) laneVector {
	if !v.shape.isFixed() || v.shape.count() > 16 {
		return v
	}
	s := v.shape[p.IntN(len(v.shape)+1):]
	s = pick(p.program, s, laneShape{s.count()}, append(laneShape{1}, s...))
	first := p.Int64N(v.shape.count() - s.count() + 1)
	if !p.oneIn(4) {
		first -= first % s.count()
	}
	var scalars []string
	if p.oneIn(2) {
		scalars = p.takeApart(v)[first : first+s.count()]
	}
	for lane := first; int64(len(scalars)) < s.count(); lane++ {
		var position []string
		for d, size := range v.shape {
			position = append(position, strconv.FormatInt(lane/v.shape[d+1:].count()%size, 10))
		}
		scalars = append(scalars, p.extractAt(v, position))
	}
	if p.oneIn(5) {
		slices.Reverse(scalars)
	}
	return p.made(s, "vector.from_elements %s : %s", strings.Join(scalars, ", "), p.typeOf(s))
}

// bitcast gives the bits of v another type, which the function may return, and then their own again.
func (p *laneProgram) bitcast(v laneVector) laneVector {
	last := len(v.shape) - 1
	if last < 0 || p.elem != ir.I8 {
		return v
	}
	now := named{v.name, p.typeOf(v.shape)}
	for range 1 + p.IntN(2) {
		s, width := slices.Clone(v.shape), pick(p.program, 4, 8, 16, 12)
		if s[last]*8%int64(width) != 0 {
			continue
		}
		s[last] = s[last] * 8 / int64(width)
		t := s.of(ir.IntegerOf(width, ir.Signless)).String()
		now = named{p.define("vector.bitcast %s : %s to %s", now.name, now.typ, t), t}
	}
	if p.oneIn(2) {
		p.results = append(p.results, now)
	}
	return p.made(v.shape, "vector.bitcast %s : %s to %s", now.name, now.typ, p.typeOf(v.shape))
}
