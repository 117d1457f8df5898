package unroll

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// computation is an op on two indices or two booleans. Unless it is a sum or a conjunction, it is a comparison.
type computation struct {
	name      string
	predicate arith.CmpIPredicate
	a, b      lane
}

func (u *unroller) once(c computation, build func(a, b *ir.Value) *ir.Value) lane {
	result, ok := u.memo.numbers[c]
	if !ok {
		result = laneOf(build(u.scalar(c.a), u.scalar(c.b)))
		u.memo.numbers[c] = result
	}
	return result
}

func (u *unroller) plus(a, b lane) lane {
	x, xKnown := a.number()
	y, yKnown := b.number()
	switch {
	case xKnown && yKnown:
		return indexLane(x + y)
	case xKnown && x == 0:
		return b
	case yKnown && y == 0:
		return a
	}
	return u.once(computation{name: arith.AddIOp{}.OpName(), a: a, b: b}, func(a, b *ir.Value) *ir.Value {
		return arith.NewAddIOp(u.Builder, a, b).Result()
	})
}

func (u *unroller) both(a, b lane) lane {
	switch {
	case a == off || b == on:
		return a
	case b == off || a == on:
		return b
	}
	return u.once(computation{name: arith.AndIOp{}.OpName(), a: a, b: b}, func(a, b *ir.Value) *ir.Value {
		return arith.NewAndIOp(u.Builder, a, b).Result()
	})
}

func (u *unroller) either(a, b lane) lane {
	switch {
	case a == on || b == off:
		return a
	case b == on || a == off:
		return b
	}
	return laneOf(arith.NewOrIOp(u.Builder, u.scalar(a), u.scalar(b)).Result())
}

// compare takes the predicates eq, slt and ult.
func (u *unroller) compare(predicate arith.CmpIPredicate, a, b lane) lane {
	x, xKnown := a.number()
	y, yKnown := b.number()
	if !xKnown || !yKnown {
		return u.once(computation{predicate: predicate, a: a, b: b}, func(a, b *ir.Value) *ir.Value {
			return arith.NewCmpIOp(u.Builder, predicate, a, b).Result()
		})
	}
	holds := x == y
	switch predicate {
	case arith.CmpIPredicateSlt:
		holds = x < y
	case arith.CmpIPredicateUlt:
		holds = uint64(x) < uint64(y)
	}
	return lane{constant: ir.NewBool(holds)}
}

// asIndex extends an integer by its sign, or a boolean by zeros.
func (u *unroller) asIndex(l lane, isBoolean bool) lane {
	n, isConstant := l.number()
	switch {
	case isConstant && isBoolean:
		return indexLane(n & 1)
	case isConstant:
		return indexLane(n)
	case isBoolean:
		return laneOf(arith.NewIndexCastUIOp(u.Builder, ir.Index, u.scalar(l)).Out())
	case l.elem() == ir.Type(ir.Index):
		return l
	}
	return laneOf(arith.NewIndexCastOp(u.Builder, ir.Index, u.scalar(l)).Out())
}

// lanesOfAll returns the lane of each of some scalars.
func (u *unroller) lanesOfAll(scalars []*ir.Value) []lane {
	lanes := make([]lane, len(scalars))
	for i, v := range scalars {
		lanes[i] = u.lanes(v)[0]
	}
	return lanes
}

func (u *unroller) createMask(op vector.CreateMaskOp) (mask []lane) {
	bounds := u.lanesOfAll(op.Bounds())
	for _, index := range strided.Indices(boxOf(op.ResultType())) {
		isInside := on
		for d, i := range index {
			isInside = u.both(isInside, u.compare(arith.CmpIPredicateSlt, indexLane(i), bounds[d]))
		}
		mask = append(mask, isInside)
	}
	return mask
}

// maxSelected is the most lanes among which selects find one. A longer vector is put in an array and indexed.
const maxSelected = 16

// isIndexed reports whether the lowering takes a dynamic position of a part in a whole as it is.
func (u *unroller) isIndexed(part ir.Type, whole *ir.VectorType) bool {
	return countOf(part) == 1 && (u.isNative(whole) || countOf(whole) > maxSelected)
}

func (u *unroller) lanesOfPosition(position []ir.Mixed) []lane {
	lanes := make([]lane, len(position))
	for d, index := range position {
		n, _ := index.Int()
		lanes[d] = indexLane(n)
		if index.Value != nil {
			lanes[d] = u.lanes(index.Value)[0]
		}
	}
	return lanes
}

func (u *unroller) extractAt(op vector.ExtractOp) ([]lane, error) {
	if u.isIndexed(op.Result().Type(), op.SourceType()) {
		return nil, errStays
	}
	return u.partAt(op.SourceType(), u.lanes(op.Source()), u.lanesOfPosition(op.Position())), nil
}

func (u *unroller) insertAt(op vector.InsertOp) ([]lane, error) {
	if u.isIndexed(op.ValueToStore().Type(), op.DestType()) {
		return nil, errStays
	}
	position := u.lanesOfPosition(op.Position())
	return u.withPartAt(op.DestType(), u.lanes(op.Dest()), position, u.lanes(op.ValueToStore())), nil
}

// candidates yields each part of a vector that a position may name, and for each of its lanes whether it does.
func (u *unroller) candidates(t ir.Type, whole, position []lane) iter.Seq2[[]lane, []lane] {
	leading := shapeOf(t)[:len(position)]
	n := len(whole) / volume(leading)
	return func(yield func(part, isNamed []lane) bool) {
		for k, index := range strided.Indices(leading) {
			isNamed := on
			for d, i := range index {
				isNamed = u.both(isNamed, u.compare(arith.CmpIPredicateEq, position[d], indexLane(i)))
			}
			if isNamed != off && !yield(whole[k*n:(k+1)*n], slices.Repeat([]lane{isNamed}, n)) {
				return
			}
		}
	}
}

// v[i] -> select(i == 2, v[2], select(i == 1, v[1], v[0]))
func (u *unroller) partAt(t ir.Type, whole, position []lane) (chosen []lane) {
	for part, isNamed := range u.candidates(t, whole, position) {
		if chosen == nil {
			chosen = part
		} else {
			chosen = u.choose(min(rowOf(t), len(part)), isNamed, part, chosen)
		}
	}
	if chosen == nil { // It is poison, for which any part will do.
		return whole[:countOf(t)/volume(shapeOf(t)[:len(position)])]
	}
	return chosen
}

// v with x at i -> select(i == k, x, v[k]) for each k
func (u *unroller) withPartAt(t ir.Type, whole, position, x []lane) []lane {
	whole = slices.Clone(whole)
	for part, isNamed := range u.candidates(t, whole, position) {
		copy(part, u.choose(min(rowOf(t), len(part)), isNamed, x, part))
	}
	return whole
}
