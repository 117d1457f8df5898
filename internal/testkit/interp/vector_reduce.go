package interp

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// reduce runs a reduction or a contraction of integers. mask may be nil.
func (m *machine) reduce(op *ir.Op, mask *ir.Value) Value {
	switch op := op.View().(type) {
	case vector.ReductionOp:
		return m.reduceAll(op, mask)
	case vector.MultiDimReductionOp:
		source := m.values[op.Source()].Shaped
		return m.accumulate(op.Kind(), op.Acc(), source.Sizes, mask, func(index []int64) (lane []int64, term Value) {
			for d, i := range index {
				if !slices.Contains(op.ReductionDims(), int64(d)) {
					lane = append(lane, i)
				}
			}
			return lane, source.at(index)
		})
	case vector.ContractionOp:
		return m.contract(op, mask)
	}
	m.unsupported()
	return Value{}
}

func (m *machine) reduceAll(op vector.ReductionOp, mask *ir.Value) Value {
	total := m.neutral(op.Kind())
	if op.Acc() != nil {
		total = m.values[op.Acc()]
	}
	source := m.values[op.Vector()].Shaped
	for index := range eachIndex(source.Sizes) {
		if m.isOn(mask, index) {
			total = m.combine(op.Kind(), total, source.at(index))
		}
	}
	return total
}

func (m *machine) contract(op vector.ContractionOp, mask *ir.Value) Value {
	if op.LhsType().Elem() != ir.ElemOrSelf(op.Result().Type()) {
		m.unsupported()
	}
	lhs, rhs := m.values[op.Lhs()].Shaped, m.values[op.Rhs()].Shaped
	indexOf := func(operand int, loops []int64) (index []int64) {
		for _, e := range op.IndexingMaps().Items()[operand].(*ir.AffineMapAttr).Results() {
			index = append(index, loops[e.Value()])
		}
		return index
	}
	return m.accumulate(op.Kind(), op.Acc(), SizesOf(op.ExpectedMaskType()), mask, func(loops []int64) ([]int64, Value) {
		return indexOf(2, loops), m.combine(vector.CombiningKindMUL, lhs.at(indexOf(0, loops)), rhs.at(indexOf(1, loops)))
	})
}

// accumulate combines a term for each index of a shape with the lane of acc that it falls on.
func (m *machine) accumulate(
	kind vector.CombiningKind, acc *ir.Value, sizes []int64, mask *ir.Value, termAt func([]int64) ([]int64, Value),
) Value {
	totalOf := func(lane []int64, total Value) Value {
		for index := range eachIndex(sizes) {
			if to, term := termAt(index); slices.Equal(to, lane) && m.isOn(mask, index) {
				total = m.combine(kind, total, term)
			}
		}
		return total
	}
	start := m.values[acc].Shaped
	if start == nil {
		return totalOf(nil, m.values[acc])
	}
	return NewShaped(start.Sizes, func(lane []int64) Value { return totalOf(lane, start.at(lane)) })
}

// combinedWidth returns the width of the integers that the running op gives.
func (m *machine) combinedWidth() int {
	t := ir.ElemOrSelf(m.op.Result(0).Type())
	if _, isFloat := t.(*ir.FloatType); isFloat || ir.BitWidth(t) > 64 {
		m.unsupported()
	}
	return ir.BitWidth(t)
}

// neutral returns the number that changes nothing that it is combined with.
func (m *machine) neutral(kind vector.CombiningKind) Value {
	ones := truncate(^uint64(0), m.combinedWidth())
	switch kind {
	case vector.CombiningKindMUL:
		return Value{Bits: 1}
	case vector.CombiningKindAND, vector.CombiningKindMINUI:
		return Value{Bits: ones}
	case vector.CombiningKindMINSI:
		return Value{Bits: ones >> 1}
	case vector.CombiningKindMAXSI:
		return Value{Bits: ones ^ ones>>1}
	}
	return Value{}
}

func (m *machine) combine(kind vector.CombiningKind, x, y Value) Value {
	if x.Poison || y.Poison {
		return Value{Poison: true}
	}
	width := m.combinedWidth()
	a, b, s, t := x.Bits, y.Bits, signExtend(x.Bits, width), signExtend(y.Bits, width)
	bits, ok := map[vector.CombiningKind]uint64{
		vector.CombiningKindADD: a + b, vector.CombiningKindMUL: a * b,
		vector.CombiningKindAND: a & b, vector.CombiningKindOR: a | b, vector.CombiningKindXOR: a ^ b,
		vector.CombiningKindMINUI: min(a, b), vector.CombiningKindMINSI: uint64(min(s, t)),
		vector.CombiningKindMAXUI: max(a, b), vector.CombiningKindMAXSI: uint64(max(s, t)),
	}[kind]
	if !ok {
		m.unsupported()
	}
	return Value{Bits: truncate(bits, width)}
}
