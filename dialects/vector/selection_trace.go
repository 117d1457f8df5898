package vector

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// A tracer follows lanes back through the ops that move them. Its limits keep --canonicalize linear.
type tracer struct {
	// maxSteps counts the ops that change a selection, and maxInserts those in a row that write other lanes.
	maxSteps, maxInserts int
	// exact stops at a dynamic position. Past one, lanes that were poison, since it is out of range, may have values.
	// That is right for what replaces the traced value, but tells nothing of that value itself.
	exact bool
}

// traceBack returns the lanes of v as a selection of v, and then of each earlier value that has them all.
func traceBack(v *ir.Value) []selection {
	return tracer{maxSteps: 16, maxInserts: 64}.trace(selectAll(v))
}

func (t tracer) trace(s selection) []selection {
	path := []selection{s}
	for len(path) <= t.maxSteps && s.source != nil {
		next, ok := t.step(s)
		if !ok {
			break
		}
		if slices.ContainsFunc(path, func(seen selection) bool { return seen.source == next.source }) {
			return path[:1] // A graph region may have a cycle.
		}
		s = next
		path = append(path, s)
	}
	return path
}

// step returns the same lanes as a selection of an operand of the op that makes the source.
func (t tracer) step(s selection) (selection, bool) {
	def := s.source.Def()
	if def == nil || def.PartlyUnread() || !isCountable(s.source) {
		return s, false
	}
	s, ok := t.through(def, s)
	if !ok || s.source == nil {
		return selection{}, ok
	}
	for d, size := range extentsOf(s.source.Type()) {
		if size == oneLane {
			s.start[d] = offset{} // Any other index gives poison.
		}
	}
	s.digits = merged(s.digits)
	return s, isCountable(s.source)
}

func (t tracer) through(def *ir.Op, s selection) (selection, bool) {
	switch op := def.View().(type) {
	case ExtractOp:
		return s.clone().throughExtract(op), !t.exact || len(op.DynamicPosition()) == 0
	case ExtractStridedSliceOp:
		return s.clone().throughSlice(op)
	case InsertOp, InsertStridedSliceOp:
		return t.throughInserts(s.clone())
	case BroadcastOp:
		return s.clone().throughBroadcast(op), true
	case TransposeOp:
		return s.clone().throughTranspose(op), op.transposedType() == op.ResultType()
	case ShapeCastOp:
		if s.isAll() {
			return selectAll(op.Source()), true
		}
		return s.regrouped(extentsOf(op.ResultType()), op.Source())
	case ShuffleOp:
		return s.clone().throughShuffle(op)
	case InterleaveOp:
		return s.clone().throughInterleave(op)
	case DeinterleaveOp:
		return s.clone().throughDeinterleave(op)
	case FromElementsOp:
		if !s.isOneLane() || !s.isStatic() {
			return s, false
		}
		lane := selection{source: s.source, start: s.start}.lanes()[0]
		return selection{source: def.Operand(int(lane)), digits: s.digits}, true
	case ToElementsOp:
		flat := selection{start: []offset{{n: int64(s.source.Index())}}, digits: s.digits}
		return flat.regrouped([]extent{{n: int64(def.NumResults())}}, op.Source())
	}
	return s, false
}

// shiftDims renumbers the dimensions that the digits move along.
func (s selection) shiftDims(by int) {
	for i, d := range s.digits {
		if d.dim != nowhere {
			s.digits[i].dim += by
		}
	}
}

// withLastDims makes s a selection of v, whose dimensions are the last ones of the source.
func (s selection) withLastDims(v *ir.Value) selection {
	dropped := len(s.start) - len(extentsOf(v.Type()))
	s.shiftDims(-dropped)
	return selection{v, s.start[dropped:], s.digits}
}

func (s selection) throughExtract(op ExtractOp) selection {
	position := op.StaticPosition()
	start, ok := offsetsAt(op.SourceType(), position, op.DynamicPosition())
	if !ok {
		return selection{}
	}
	copy(start[len(position):], s.start)
	s.shiftDims(len(position))
	return selection{op.Source(), start, s.digits}
}

func (s selection) throughSlice(op ExtractStridedSliceOp) (selection, bool) {
	for d, n := range shapes.Entries(op.Offsets()) {
		if n != 0 && s.start[d].value != nil {
			return s, false
		}
		s.start[d].n += n
	}
	s.source = op.Source()
	return s, true
}

func (s selection) throughBroadcast(op BroadcastOp) selection {
	from := padded(extentsOf(op.Source().Type()), len(s.start))
	for i, d := range s.digits {
		if d.dim != nowhere && from[d.dim] == oneLane {
			s.digits[i] = digit{d.size, nowhere, 0}
		}
	}
	return s.withLastDims(op.Source())
}

func (s selection) throughTranspose(op TransposeOp) selection {
	order, start := op.Permutation(), make([]offset, len(s.start))
	for d, o := range s.start {
		start[order[d]] = o
	}
	for i, d := range s.digits {
		if d.dim != nowhere {
			s.digits[i].dim = int(order[d.dim])
		}
	}
	return selection{op.Vector(), start, s.digits}
}

// throughShuffle works if the selected rows are of one operand, and each digit takes even steps forward in it.
func (s selection) throughShuffle(op ShuffleOp) (selection, bool) {
	if s.start[0].value != nil {
		return s, false
	}
	mask, first := op.Mask(), s.start[0].n
	var before, after []digit
	for i, d := range s.digits {
		if d.dim == 0 {
			s.digits[i].stride = mask[first+d.stride] - mask[first]
			before = append(before, d)
			after = append(after, s.digits[i])
		}
	}
	if (selection{digits: before}).count().n > maxListed {
		return s, false
	}
	source, row := op.rowAt(mask[first])
	rows := reached(row, after)
	for i, at := range reached(first, before) {
		if v, r := op.rowAt(mask[at]); v != source || r != rows[i] || r < row {
			return s, false
		}
	}
	if source == nil {
		return selection{}, true
	}
	s.start[0].n = row
	s.digits = merged(s.digits)
	return s.withLastDims(source), true
}

// rowAt returns the operand and the row of it that an entry of the mask names, or nil for poison.
func (op ShuffleOp) rowAt(entry int64) (*ir.Value, int64) {
	rows := int64(1)
	if shape := op.V1Type().Shape(); len(shape) > 0 {
		rows = shape[0]
	}
	switch {
	case entry == PoisonIndex:
		return nil, 0
	case entry < rows:
		return op.V1(), entry
	}
	return op.V2(), entry - rows
}

func (s selection) throughInterleave(op InterleaveOp) (selection, bool) {
	last := len(s.start) - 1
	for i, d := range s.digits {
		if d.dim != last {
			continue
		}
		if d.stride%2 != 0 {
			return s, false
		}
		s.digits[i].stride /= 2
	}
	at := s.start[last]
	s.start[last].n /= 2
	return s.withLastDims(op.Op.Operand(int(at.n % 2))), at.value == nil
}

func (s selection) throughDeinterleave(op DeinterleaveOp) (selection, bool) {
	last := len(s.start) - 1
	for i, d := range s.digits {
		if d.dim == last {
			s.digits[i].stride *= 2
		}
	}
	s.start[last].n = 2*s.start[last].n + int64(s.source.Index())
	s.source = op.Source()
	return s, s.start[last].value == nil
}

// throughInserts passes the inserts that write other lanes, and enters the value of one that writes all of these.
func (t tracer) throughInserts(s selection) (selection, bool) {
	for passed := range t.maxInserts {
		w, ok := insertionOf(s.source)
		if !ok || t.exact && !w.box.isStatic() {
			return s, passed > 0
		}
		switch w.writes(s) {
		case someLanes:
			return s, passed > 0
		case everyLane:
			for d, o := range w.box.start {
				s.start[d].n -= o.n
			}
			return s.withLastDims(w.value), true
		case noLane:
			s.source = w.box.source
		}
	}
	return s, false
}
