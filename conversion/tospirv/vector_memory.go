package tospirv

import (
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// laneAccess is a vector.load or a vector.store.
type laneAccess interface {
	Base() *ir.Value
	BaseType() *ir.MemRefType
	Indices() []*ir.Value
	Nontemporal() bool
	Alignment() (int64, bool)
}

// part is one access of those that move a vector.
type part struct {
	place
	hints hints
}

// partsOf returns the accesses that move a vector of type t: one for all of it, or one for each lane. A shader cannot
// take a pointer to scalars for one to a vector, and leaves it to the driver to join them.
func (l *lowering) partsOf(op laneAccess, t *ir.VectorType) ([]part, error) {
	at := l.indices(op.Indices())
	first, err := l.locate(op.Base(), at)
	if err != nil {
		return nil, err
	}
	alignment, _ := op.Alignment()
	parts := []part{{first, hints{op.Nontemporal(), alignment}}}
	held := l.ConvertedType(t)
	elem, count := membersOf(held)
	if op.BaseType().Elem() == ir.Type(t) || count == 1 {
		return parts, nil
	}
	// OpenCL gives a vector of 3 the room of 4, and a driver may access it all. MLIR reads no pointer to one of over 4.
	canPoint := count != 3 && (count <= 4 || l.types.finishing)
	if l.types.target.isKernel() && canPoint && first.shift == nil && first.cell() == elem {
		parts[0].pointer = l.bitcast(first.pointer, spirv.PointerTo(held, first.class()))
		parts[0].elem = t
		parts[0].hints.alignment = max(alignment, int64(first.width/8))
		return parts, nil
	}
	for i := 1; i < count; i++ {
		p, err := l.locateAfter(op.Base(), at, ir.Static(int64(i)))
		if err != nil {
			return nil, err
		}
		parts = append(parts, part{p, hints{nontemporal: op.Nontemporal()}})
	}
	return parts, nil
}

// load x[i] -> CompositeConstruct of a Load for each lane
func (l *lowering) loadLanes(op vector.LoadOp) error {
	parts, err := l.partsOf(op, op.ResultType())
	if err != nil {
		return err
	}
	values := make([]*ir.Value, len(parts))
	for i, p := range parts {
		values[i] = l.unpack(p.place, l.readCell(p.place, p.hints))
	}
	return l.Replace(op, l.compose(l.typeOf(op.Result()), values...))
}

// store v, x[i] -> a Store of each lane
func (l *lowering) storeLanes(op vector.StoreOp) error {
	parts, err := l.partsOf(op, op.ValueToStoreType())
	if err != nil {
		return err
	}
	values := []*ir.Value{l.Converted(op.ValueToStore())}
	if len(parts) > 1 {
		values = l.members(values[0])
	}
	for i, p := range parts {
		l.put(p.place, values[i], p.hints)
	}
	return l.Replace(op)
}
