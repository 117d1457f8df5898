package interp

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// span is the range of a loop's counter.
type span struct {
	from, to, step ir.Mixed
	width          int
	unsigned       bool
}

func spanOf(from, to, step *ir.Value) span {
	return span{
		from:  ir.Mixed{Value: from},
		to:    ir.Mixed{Value: to},
		step:  ir.Mixed{Value: step},
		width: ir.BitWidth(step.Type()),
	}
}

// bound returns a loop's bound or step, extended to 64 bits as the loop reads it.
func (m *machine) bound(s span, bound ir.Mixed) uint64 {
	if bound.Value == nil {
		return uint64(bound.Attr.(*ir.IntegerAttr).Int())
	}
	n := uint64(m.known(bound.Value))
	if s.unsigned {
		return truncate(n, s.width)
	}
	return n
}

// count yields each value of a counter. The counter never wraps: the loop ends if the next value would not be below
// the upper bound as an exact integer.
func (m *machine) count(s span) iter.Seq[Value] {
	from, to, step := m.bound(s, s.from), m.bound(s, s.to), m.bound(s, s.step)
	m.undefinedIf(step == 0 || !s.unsigned && int64(step) < 0, "has a step that is not positive")
	runs := int64(from) < int64(to)
	if s.unsigned {
		runs = from < to
	}
	return func(yield func(Value) bool) {
		for i := from; runs && yield(Value{Bits: truncate(i, s.width)}); i += step {
			runs = to-i > step
		}
	}
}

func (m *machine) forLoop(op scf.ForOp) []Value {
	s := spanOf(op.LowerBound(), op.UpperBound(), op.Step())
	s.unsigned = op.UnsignedCmp()
	carried := m.all(op.InitArgs())
	for counter := range m.count(s) {
		carried = m.region(op.Region(), slices.Concat([]Value{counter}, carried)...)
	}
	return carried
}

func (m *machine) whileLoop(op scf.WhileOp) []Value {
	carried := m.all(op.Inits())
	for {
		passed := m.region(op.Before(), carried...)
		m.undefinedIf(passed[0].Poison, "depends on poison")
		if passed[0].Bits == 0 {
			return passed[1:]
		}
		carried = m.region(op.After(), passed[1:]...)
	}
}

// nest runs body for each combination of counters, as nested loops would. outer is the counters so far.
func (m *machine) nest(spans []span, outer []Value, body func(counters []Value)) {
	if len(spans) == 0 {
		body(outer)
		return
	}
	for _, inner := range spans[1:] {
		m.count(inner) // Its bounds and its step must be defined, even if it is never reached.
	}
	for counter := range m.count(spans[0]) {
		m.nest(spans[1:], append(slices.Clip(outer), counter), body)
	}
}

func (m *machine) parallelLoop(op scf.ParallelOp) []Value {
	var spans []span
	for i, step := range op.Step() {
		spans = append(spans, spanOf(op.LowerBound()[i], op.UpperBound()[i], step))
	}
	results := m.all(op.InitVals())
	m.nest(spans, nil, func(counters []Value) {
		for i, v := range m.region(op.Region(), counters...) {
			results[i] = m.region(op.Body().Last().Region(i), results[i], v)[0]
		}
	})
	return results
}

// forallLoop runs the threads in turn. Each reads the outputs as they were before the loop.
func (m *machine) forallLoop(op scf.ForallOp) []Value {
	var spans []span
	from, to, step := op.Bounds()
	for i := range step {
		spans = append(spans, span{from: from[i], to: to[i], step: step[i], width: 64})
	}
	outputs := m.all(op.Outputs())
	results := slices.Clone(outputs)
	m.nest(spans, nil, func(counters []Value) {
		m.region(op.Region(), slices.Concat(counters, outputs)...)
		for write := range op.Body().Last().Region(0).Entry().Ops() {
			i := write.Operand(1).Index() - len(step)
			results[i] = m.writeOutput(write, results[i])
		}
	})
	return results
}
