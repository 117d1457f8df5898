package interp

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// masking is the vector.mask around an op. The zero masking has every lane on.
type masking struct{ mask, passthru *ir.Value }

// isOn reads one lane of a mask, which may be absent.
func (m *machine) isOn(mask *ir.Value, index []int64) bool {
	if mask == nil {
		return true
	}
	lane := m.values[mask].Shaped.at(index)
	m.undefinedIf(lane.Poison, "has poison in its mask")
	return lane.Bits != 0
}

// vectorMemory runs the ops that access memory, reduce and mask.
func (m *machine) vectorMemory(op *ir.Op) []Value {
	mask, ok := ir.As[vector.MaskOp](op)
	if !ok {
		return m.underMask(op, masking{})
	}
	if inner := mask.Masked(); inner != nil {
		m.op = inner
		return m.underMask(inner, masking{mask.Mask(), mask.Passthru()})
	}
	yielded := m.all(mask.MaskRegion().Entry().Last().Operands())
	if mask.Passthru() == nil {
		return yielded
	}
	return []Value{NewShaped(yielded[0].Shaped.Sizes, func(index []int64) Value {
		if m.isOn(mask.Mask(), index) {
			return yielded[0].Shaped.at(index)
		}
		return m.values[mask.Passthru()].Shaped.at(index)
	})}
}

// A laneMap gives the element that a lane stands for, or nil if the lane is off. It is asked in row-major order.
type laneMap func(lane []int64) []int64

func (m *machine) underMask(op *ir.Op, outer masking) []Value {
	switch op := op.View().(type) {
	case vector.LoadOp:
		if op.BaseType().Elem() == op.ResultType() {
			return []Value{*m.element(op.Base(), op.Indices())}
		}
		return m.readLanes(op.Base(), nil, m.rows(op.Indices(), nil, false))
	case vector.StoreOp:
		if op.BaseType().Elem() == op.ValueToStoreType() {
			*m.element(op.Base(), op.Indices()) = m.values[op.ValueToStore()]
			return nil
		}
		return m.writeLanes(op.Base(), op.ValueToStore(), m.rows(op.Indices(), nil, false))
	case vector.MaskedLoadOp:
		return m.readLanes(op.Base(), op.PassThru(), m.rows(op.Indices(), op.Mask(), false))
	case vector.MaskedStoreOp:
		return m.writeLanes(op.Base(), op.ValueToStore(), m.rows(op.Indices(), op.Mask(), false))
	case vector.ExpandLoadOp:
		return m.readLanes(op.Base(), op.PassThru(), m.rows(op.Indices(), op.Mask(), true))
	case vector.CompressStoreOp:
		return m.writeLanes(op.Base(), op.ValueToStore(), m.rows(op.Indices(), op.Mask(), true))
	case vector.GatherOp:
		return m.readLanes(op.Base(), op.PassThru(), m.scattered(op.Offsets(), op.Indices(), op.Mask(), outer.mask))
	case vector.ScatterOp:
		return m.writeLanes(op.Base(), op.ValueToStore(), m.scattered(op.Offsets(), op.Indices(), op.Mask(), nil))
	case vector.TransferReadOp:
		return m.poisonOnTensors(op.Base(), func() []Value { return m.transferRead(op, outer) })
	case vector.TransferWriteOp:
		return m.poisonOnTensors(op.Base(), func() []Value {
			return m.writeLanes(op.Base(), op.ValueToStore(), m.block(op, op.ValueToStoreType(), outer.mask))
		})
	}
	return []Value{m.reduce(op, outer.mask)}
}

// storage returns a memref, or a copy of a tensor as one.
func (m *machine) storage(base *ir.Value) *View {
	if tensor := m.values[base].Shaped; tensor != nil {
		return NewView(slices.Clone(tensor.Elements), tensor.Sizes...).View
	}
	return m.view(base)
}

func (m *machine) readLanes(base, otherwise *ir.Value, place laneMap) []Value {
	from := m.storage(base)
	return []Value{NewShaped(SizesOf(m.op.Result(0).Type()), func(lane []int64) Value {
		if at := place(lane); at != nil {
			return *m.cell(from, at)
		}
		return m.values[otherwise].Shaped.at(lane)
	})}
}

func (m *machine) writeLanes(base, value *ir.Value, place laneMap) []Value {
	to, lanes := m.storage(base), m.values[value].Shaped
	for lane := range eachIndex(lanes.Sizes) {
		if at := place(lane); at != nil {
			*m.cell(to, at) = lanes.at(lane)
		}
	}
	if m.op.NumResults() == 0 {
		return nil
	}
	return []Value{{Shaped: &Shaped{to.Sizes, to.Cells}}}
}

// start returns some indices in a slice that is not nil.
func (m *machine) start(indices []*ir.Value) []int64 { return append([]int64{}, m.indices(indices)...) }

// rows lays the lanes along the last dimensions. If they are packed, a lane that is off takes no room in its row.
func (m *machine) rows(indices []*ir.Value, mask *ir.Value, packed bool) laneMap {
	var taken int64
	return func(lane []int64) []int64 {
		if len(lane) > len(indices) {
			m.unsupported()
		}
		if packed && lane[len(lane)-1] == 0 {
			taken = 0
		}
		if !m.isOn(mask, lane) {
			return nil
		}
		at := m.start(indices)
		for d, i := range lane {
			if packed && d == len(lane)-1 {
				i = taken
			}
			at[len(at)-len(lane)+d] += i
		}
		taken++
		return at
	}
}

func (m *machine) scattered(offsets []*ir.Value, indices, mask, outerMask *ir.Value) laneMap {
	if len(offsets) == 0 {
		m.unsupported()
	}
	return func(lane []int64) []int64 {
		if !m.isOn(outerMask, lane) || !m.isOn(mask, lane) {
			return nil
		}
		at, step := m.start(offsets), m.values[indices].Shaped.at(lane)
		m.undefinedIf(step.Poison, "depends on poison")
		at[len(at)-1] += signExtend(step.Bits, elementWidth(indices.Type()))
		return at
	}
}

type transfer interface {
	Base() *ir.Value
	Indices() []*ir.Value
	Mask() *ir.Value
	PermutationMap() *ir.AffineMapAttr
	InBounds() *ir.ArrayAttr
}

// maskLane returns the lane of a transfer's mask that decides on a lane of its vector.
func maskLane(op transfer, lane []int64) (index []int64) {
	for dim := range op.Indices() {
		if d := slices.Index(op.PermutationMap().Results(), ir.NewAffineLeaf(ir.AffineDim, int64(dim))); d >= 0 {
			index = append(index, lane[d])
		}
	}
	if index == nil {
		return []int64{0}
	}
	return index
}

// block lays the lanes of a transfer out. One that is outside is off, unless the op promises that there is none.
func (m *machine) block(op transfer, t *ir.VectorType, outerMask *ir.Value) laneMap {
	if op.Base().Type().(ir.ShapedType).Elem() != t.Elem() {
		m.unsupported()
	}
	sizes := m.storage(op.Base()).Sizes
	return func(lane []int64) []int64 {
		if index := maskLane(op, lane); !m.isOn(outerMask, index) || !m.isOn(op.Mask(), index) {
			return nil
		}
		at := m.start(op.Indices())
		for d, e := range op.PermutationMap().Results() {
			if e.Kind() != ir.AffineDim {
				continue
			}
			dim := e.Value()
			at[dim] += lane[d]
			if op.InBounds().Items()[d] == ir.NewBool(false) && (at[dim] < 0 || at[dim] >= sizes[dim]) {
				return nil
			}
		}
		return at
	}
}

func (m *machine) transferRead(op vector.TransferReadOp, outer masking) []Value {
	from, place := m.storage(op.Base()), m.block(op, op.VectorType(), outer.mask)
	return []Value{NewShaped(SizesOf(op.VectorType()), func(lane []int64) Value {
		if at := place(lane); at != nil {
			return *m.cell(from, at)
		}
		if outer.passthru != nil && !m.isOn(outer.mask, maskLane(op, lane)) {
			return m.values[outer.passthru].Shaped.at(lane)
		}
		return m.values[op.Padding()]
	})}
}

// poisonOnTensors runs a transfer. If its base is a tensor, what would be undefined gives poison.
func (m *machine) poisonOnTensors(base *ir.Value, run func() []Value) (results []Value) {
	tensor := m.values[base].Shaped
	if tensor == nil {
		return run()
	}
	defer func() {
		r := recover()
		if r == nil {
			return
		}
		if s, ok := r.(stop); !ok || !errors.Is(s.err, ErrUndefined) {
			panic(r)
		}
		sizes := tensor.Sizes
		if t, ok := m.op.Result(0).Type().(*ir.VectorType); ok {
			sizes = SizesOf(t)
		}
		results = []Value{NewShaped(sizes, func([]int64) Value { return Value{Poison: true} })}
	}()
	return run()
}
