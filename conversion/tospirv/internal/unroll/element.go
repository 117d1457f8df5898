package unroll

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// place is an element of a memref or a tensor, which is accessed only if isOn holds.
type place struct {
	at   []lane
	isOn lane
}

func elementType(base *ir.Value) ir.Type { return base.Type().(ir.ShapedType).Elem() }

func isTensor(base *ir.Value) bool {
	_, ok := base.Type().(*ir.TensorType)
	return ok
}

func (u *unroller) loadElement(base *ir.Value, at []lane) []lane {
	switch cast, isCast := ir.As[vector.TypeCastOp](base.Def()); {
	case isCast:
		return u.loadThrough(cast, at)
	case isTensor(base):
		return u.lanes(tensor.NewExtractOp(u.Builder, base, u.scalars(at)...).Result())
	}
	return u.lanes(memref.NewLoadOp(u.Builder, base, u.scalars(at)...).Result())
}

// storeElement returns the changed copy of a tensor, or else base.
func (u *unroller) storeElement(base *ir.Value, at, lanes []lane) *ir.Value {
	switch cast, isCast := ir.As[vector.TypeCastOp](base.Def()); {
	case isCast:
		u.storeThrough(cast, at, lanes)
	case isTensor(base):
		return tensor.NewInsertOp(u.Builder, u.assemble(elementType(base), lanes), base, u.scalars(at)...).Result()
	default:
		memref.NewStoreOp(u.Builder, u.assemble(elementType(base), lanes), base, u.scalars(at)...)
	}
	return base
}

// runsOf yields the first and the end of each run of places that have the same condition.
func runsOf(places []place) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start, end := 0, 0; start < len(places); start = end {
			for end < len(places) && places[end].isOn == places[start].isOn {
				end++
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

// provided returns the lanes that build gives if the condition holds, and otherwise the others.
// The ops that it builds run only if it holds.
func (u *unroller) provided(condition lane, otherwise []lane, build func() []lane) []lane {
	switch condition {
	case on:
		return build()
	case off:
		return otherwise
	}
	types := make([]ir.Type, len(otherwise))
	for i, l := range otherwise {
		types[i] = l.elem()
	}
	yes, no := ir.NewRegion(), ir.NewRegion()
	u.inside(yes, func() { scf.NewYieldOp(u.Builder, u.scalars(build())...) })
	if len(otherwise) > 0 {
		others := u.scalars(otherwise)
		u.inside(no, func() { scf.NewYieldOp(u.Builder, others...) })
	}
	guard := scf.IfOpArgs{Results: types, Condition: u.scalar(condition), ThenRegion: yes, ElseRegion: no}
	return u.lanesOfAll(guard.Build(u.Builder).Operation().Results())
}

// read returns the lanes of the elements at some places. Those of a place that is off come from otherwise.
func (u *unroller) read(base *ir.Value, places []place, otherwise []lane) (lanes []lane) {
	n := countOf(elementType(base))
	for start, end := range runsOf(places) {
		lanes = append(lanes, u.provided(places[start].isOn, otherwise[start*n:end*n], func() (run []lane) {
			for _, p := range places[start:end] {
				run = append(run, u.loadElement(base, p.at)...)
			}
			return run
		})...)
	}
	return lanes
}

// write stores to the places that are on, in order. It returns the op's results: for a tensor, the changed copy.
func (u *unroller) write(base *ir.Value, places []place, lanes []lane) [][]lane {
	n := countOf(elementType(base))
	resultFor := func(v *ir.Value) []lane {
		if isTensor(v) {
			return []lane{laneOf(v)}
		}
		return nil
	}
	for start, end := range runsOf(places) {
		changed := u.provided(places[start].isOn, resultFor(base), func() []lane {
			current := base
			for i := start; i < end; i++ {
				current = u.storeElement(current, places[i].at, lanes[i*n:(i+1)*n])
			}
			return resultFor(current)
		})
		if len(changed) > 0 {
			base = changed[0].of
		}
	}
	return slices.Collect(slices.Chunk(resultFor(base), 1))
}
