package unroll

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// access rewrites the accesses that are not transfers. Only a gather can have an outer mask.
func (u *unroller) access(op *ir.Op, outer []lane) ([][]lane, error) {
	switch op := op.View().(type) {
	case memref.LoadOp:
		return one(u.loadElement(op.Memref(), u.lanesOfAll(op.Indices())), nil)
	case memref.StoreOp:
		u.storeElement(op.Memref(), u.lanesOfAll(op.Indices()), u.lanes(op.Value()))
		return nil, nil
	case vector.LoadOp:
		return one(u.load(op))
	case vector.StoreOp:
		return nil, u.store(op)
	case vector.MaskedLoadOp:
		return u.readAll(op.Base(), op.PassThru())(u.rows(op.Indices(), op.Mask(), false))
	case vector.MaskedStoreOp:
		return u.writeAll(op.Base(), op.ValueToStore())(u.rows(op.Indices(), op.Mask(), false))
	case vector.ExpandLoadOp:
		return u.readAll(op.Base(), op.PassThru())(u.rows(op.Indices(), op.Mask(), true))
	case vector.CompressStoreOp:
		return u.writeAll(op.Base(), op.ValueToStore())(u.rows(op.Indices(), op.Mask(), true))
	case vector.GatherOp:
		return u.readAll(op.Base(), op.PassThru())(u.scattered(op.Offsets(), op.Indices(), op.Mask(), outer))
	case vector.ScatterOp:
		return u.writeAll(op.Base(), op.ValueToStore())(u.scattered(op.Offsets(), op.Indices(), op.Mask(), nil))
	}
	return nil, errStays
}

// An accessor reads or writes some places, unless finding them has failed.
type accessor func(places []place, err error) ([][]lane, error)

func (u *unroller) readAll(base, otherwise *ir.Value) accessor {
	return func(places []place, err error) ([][]lane, error) {
		if err != nil {
			return nil, err
		}
		return one(u.read(base, places, u.lanes(otherwise)), nil)
	}
}

func (u *unroller) writeAll(base, value *ir.Value) accessor {
	return func(places []place, err error) ([][]lane, error) {
		if err != nil {
			return nil, err
		}
		return u.write(base, places, u.lanes(value)), nil
	}
}

// moved returns some indices with an offset added to each of the last.
func (u *unroller) moved(start []lane, offsets []int64) []lane {
	at := slices.Clone(start)
	for d, offset := range offsets {
		k := len(at) - len(offsets) + d
		at[k] = u.plus(at[k], indexLane(offset))
	}
	return at
}

// rows lays the lanes along the last dimensions. If they are packed, a lane that is off takes no room in its row.
func (u *unroller) rows(indices []*ir.Value, mask *ir.Value, packed bool) ([]place, error) {
	shape, start, isOn := shapeOf(mask.Type()), u.lanesOfAll(indices), u.lanes(mask)
	if len(shape) > len(start) {
		return nil, errors.New("its vector has more dimensions than its memref")
	}
	places := make([]place, len(isOn))
	for n, index := range strided.Indices(shape) {
		if packed && index[len(index)-1] > 0 {
			places[n] = place{u.further(places[n-1].at, u.asIndex(isOn[n-1], true)), isOn[n]}
		} else {
			places[n] = place{u.moved(start, index), isOn[n]}
		}
	}
	return places, nil
}

// further returns some indices with a distance added to the last.
func (u *unroller) further(at []lane, distance lane) []lane {
	last := len(at) - 1
	return append(slices.Clone(at[:last]), u.plus(at[last], distance))
}

func (u *unroller) scattered(offsets []*ir.Value, indices, mask *ir.Value, outer []lane) ([]place, error) {
	if len(offsets) == 0 {
		return nil, errors.New("its base has no dimension for the indices to run along")
	}
	start, isOn := u.lanesOfAll(offsets), u.lanes(mask)
	places := make([]place, len(isOn))
	for n, distance := range u.lanes(indices) {
		places[n] = place{u.further(start, u.asIndex(distance, false)), u.both(laneOfMask(outer, n), isOn[n])}
	}
	return places, nil
}

func laneOfMask(mask []lane, n int) lane {
	if mask == nil {
		return on
	}
	return mask[n]
}

// plainAccess is a vector.load or a vector.store.
type plainAccess interface {
	Base() *ir.Value
	BaseType() *ir.MemRefType
	Indices() []*ir.Value
	Nontemporal() bool
	Alignment() (int64, bool)
}

// inPieces calls build with the indices of each piece of t, and gives the access that it returns op's hints.
func (u *unroller) inPieces(op plainAccess, t *ir.VectorType, build func(start, end int, at []*ir.Value) *ir.Op) {
	first := u.lanesOfAll(op.Indices())
	for start, end := range piecesOf(countOf(t), rowOf(t)) {
		access := build(start, end, u.scalars(u.moved(first, strided.Index(int64(start), t.Shape()))))
		if op.Nontemporal() {
			access.SetAttr("nontemporal", ir.NewBool(true))
		}
		if alignment, given := op.Alignment(); given && start == 0 {
			access.SetAttr("alignment", ir.NewInt(ir.I64, alignment))
		}
	}
}

func runType(start, end int, elem ir.Type) ir.Type {
	return ir.VectorOf([]int64{int64(end - start)}, elem)
}

// elementsOf returns the indices of the elements that a plain access moves.
func (u *unroller) elementsOf(op plainAccess, t *ir.VectorType) (elements [][]lane) {
	start := u.lanesOfAll(op.Indices())
	if op.BaseType().Elem() == ir.Type(t) {
		return [][]lane{start}
	}
	for _, index := range strided.Indices(t.Shape()) {
		elements = append(elements, u.moved(start, index))
	}
	return elements
}

func (u *unroller) load(op vector.LoadOp) (lanes []lane, err error) {
	t := op.ResultType()
	switch {
	case isTypeCast(op.Base()):
		for _, at := range u.elementsOf(op, t) {
			lanes = append(lanes, u.loadElement(op.Base(), at)...)
		}
		return lanes, nil
	case op.BaseType().Elem() == ir.Type(t) || u.isNative(t):
		return nil, errStays
	}
	u.inPieces(op, t, func(start, end int, at []*ir.Value) *ir.Op {
		load := vector.NewLoadOp(u.Builder, runType(start, end, t.Elem()), op.Base(), at...)
		lanes = append(lanes, u.lanes(load.Result())...)
		return load.Operation()
	})
	return lanes, nil
}

func (u *unroller) store(op vector.StoreOp) error {
	t, lanes := op.ValueToStoreType(), u.lanes(op.ValueToStore())
	switch n := countOf(op.BaseType().Elem()); {
	case isTypeCast(op.Base()):
		for i, at := range u.elementsOf(op, t) {
			u.storeElement(op.Base(), at, lanes[i*n:(i+1)*n])
		}
		return nil
	case op.BaseType().Elem() == ir.Type(t) || u.isNative(t):
		return errStays
	}
	u.inPieces(op, t, func(start, end int, at []*ir.Value) *ir.Op {
		piece := u.assemble(runType(start, end, t.Elem()), lanes[start:end])
		return vector.NewStoreOp(u.Builder, piece, op.Base(), at...).Operation()
	})
	return nil
}
