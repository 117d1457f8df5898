package unroll

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// lane is a constant, or else the lane of a value at an index in row-major order. Any value but a vector is one lane.
type lane struct {
	constant ir.TypedAttr
	of       *ir.Value
	index    int
}

var on, off = lane{constant: ir.NewBool(true)}, lane{constant: ir.NewBool(false)}

func laneOf(scalar *ir.Value) lane { return lane{of: scalar} }
func indexLane(n int64) lane       { return lane{constant: ir.NewInt(ir.Index, n)} }

// number returns the lane as a signed integer, if it is a constant one.
func (l lane) number() (int64, bool) {
	if n, ok := l.constant.(*ir.IntegerAttr); ok {
		return n.Int(), true
	}
	return 0, false
}

func (l lane) elem() ir.Type {
	if l.constant != nil {
		return l.constant.Type()
	}
	return elemOf(l.of.Type())
}

// elemOf, shapeOf, countOf and rowOf take any type but a vector for one lane.
func elemOf(t ir.Type) ir.Type {
	if v, ok := t.(*ir.VectorType); ok {
		return v.Elem()
	}
	return t
}

func shapeOf(t ir.Type) []int64 {
	if v, ok := t.(*ir.VectorType); ok {
		return v.Shape()
	}
	return nil
}

func countOf(t ir.Type) int { return volume(shapeOf(t)) }

// rowOf returns the size of the last dimension.
func rowOf(t ir.Type) int {
	shape := shapeOf(t)
	return volume(shape[max(0, len(shape)-1):])
}

func volume(shape []int64) int { return int(strided.Count(shape)) }

// dot returns the number of the lane at some indices, given the stride of each.
func dot(index, strides []int64) int { return int(strided.Dot(index, strides)) }

// memo holds what has been built for one op, in one block, so that it is built once.
type memo struct {
	scalars map[lane]*ir.Value
	pieces  map[[pieceLanes]lane]*ir.Value
	numbers map[computation]lane
}

func newMemo() memo {
	return memo{map[lane]*ir.Value{}, map[[pieceLanes]lane]*ir.Value{}, map[computation]lane{}}
}

// inside builds the ops of a new block of region.
func (u *unroller) inside(region *ir.Region, build func()) {
	outer := u.memo
	u.memo = newMemo()
	u.In(region.AddBlock(), build)
	u.memo = outer
}

// lanes returns those of v, which the caller must not change, or nil if v is absent.
func (u *unroller) lanes(v *ir.Value) []lane {
	if v == nil {
		return nil
	}
	if lanes, ok := u.known[v]; ok {
		return lanes
	}
	lanes := make([]lane, countOf(v.Type()))
	for i := range lanes {
		lanes[i] = lane{of: v, index: i}
	}
	switch constant := v.Constant().(type) {
	case *ir.IntegerAttr:
		lanes[0] = lane{constant: constant}
	case *ir.FloatAttr:
		lanes[0] = lane{constant: constant}
	case *ir.DenseAttr:
		if _, ok := v.Type().(*ir.VectorType); ok {
			lanes = denseLanes(constant)
		}
	}
	if len(lanes) > pieceLanes {
		u.known[v] = lanes
		u.tracked += len(lanes)
	}
	return lanes
}

func denseLanes(dense *ir.DenseAttr) []lane {
	lanes := make([]lane, countOf(dense.Type()))
	for i := range lanes {
		lanes[i].constant = dense.At(i).(ir.TypedAttr)
	}
	return lanes
}

func (u *unroller) poison(elem ir.Type) lane {
	return laneOf(ub.NewPoisonOp(u.Builder, elem).Result())
}

// scalar returns a lane as a value.
func (u *unroller) scalar(l lane) *ir.Value {
	v := u.memo.scalars[l]
	switch {
	case v != nil:
		return v
	case l.constant != nil:
		v = arith.NewConstantOp(u.Builder, l.constant).Result()
	case l.of.Type() == l.elem():
		return l.of
	default:
		position := strided.Index(int64(l.index), shapeOf(l.of.Type()))
		v = vector.NewExtractOp(u.Builder, l.elem(), l.of, nil, position).Result()
	}
	u.memo.scalars[l] = v
	return v
}

func (u *unroller) scalars(lanes []lane) []*ir.Value {
	values := make([]*ir.Value, len(lanes))
	for i, l := range lanes {
		values[i] = u.scalar(l)
	}
	return values
}

// assemble returns the value of type t that has some lanes.
func (u *unroller) assemble(t ir.Type, lanes []lane) *ir.Value {
	shaped, ok := t.(*ir.VectorType)
	if !ok {
		return u.scalar(lanes[0])
	}
	var constants []ir.Attribute
	isWhole := lanes[0].of != nil && lanes[0].of.Type() == t
	for i, l := range lanes {
		isWhole = isWhole && l == lane{of: lanes[0].of, index: i}
		if l.constant != nil {
			constants = append(constants, l.constant)
		}
	}
	switch {
	case isWhole:
		return lanes[0].of
	case len(constants) == len(lanes):
		return arith.NewConstantOp(u.Builder, ir.NewDense(shaped, constants...)).Result()
	}
	if shuffled := u.shuffle(shaped, lanes); shuffled != nil {
		return shuffled
	}
	return vector.NewFromElementsOp(u.Builder, t, u.scalars(lanes)...).Dest()
}

// shuffle returns nil unless the device has t, and the lanes come from two vectors that it has.
func (u *unroller) shuffle(t *ir.VectorType, lanes []lane) *ir.Value {
	isRow := func(t ir.Type) bool { return countOf(t) > 1 && u.isNative(t) }
	if !isRow(t) {
		return nil
	}
	first, second := lanes[0].of, lanes[0].of
	mask := make([]int64, len(lanes))
	for i, l := range lanes {
		switch {
		case l.of == nil || !isRow(l.of.Type()):
			return nil
		case l.of == first:
			mask[i] = int64(l.index)
		case l.of == second || second == first:
			second = l.of
			mask[i] = int64(countOf(first.Type()) + l.index)
		default:
			return nil
		}
	}
	return vector.ShuffleOpArgs{Vector: t, V1: first, V2: second, Mask: mask}.Build(u.Builder).Vector()
}

// pieceLanes is the length of the longest vector that every device has.
const pieceLanes = 4

// piecesOf yields the first lane and the end of each piece of count lanes, which lie in rows.
func piecesOf(count, row int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := 0; start < count; {
			end := start + min(pieceLanes, row-start%row)
			if !yield(start, end) {
				return
			}
			start = end
		}
	}
}

func pieceType(count int, elem ir.Type) ir.Type {
	if count == 1 {
		return elem
	}
	return ir.VectorOf([]int64{int64(count)}, elem)
}

// piece returns a few lanes as a vector, or one as a scalar.
func (u *unroller) piece(lanes []lane) *ir.Value {
	var key [pieceLanes]lane
	copy(key[:], lanes)
	if u.memo.pieces[key] == nil {
		u.memo.pieces[key] = u.assemble(pieceType(len(lanes), lanes[0].elem()), lanes)
	}
	return u.memo.pieces[key]
}

// A formula builds one piece of a result from that piece of each operand.
type formula func(x ...*ir.Value) *ir.Value

// each applies f to all the lanes of some operands, which lie in rows of the same length.
func (u *unroller) each(row int, f formula, operands ...[]lane) []lane {
	result := make([]lane, 0, len(operands[0]))
	pieces := make([]*ir.Value, len(operands))
	for start, end := range piecesOf(len(operands[0]), row) {
		for i, lanes := range operands {
			pieces[i] = u.piece(lanes[start:end])
		}
		result = append(result, u.lanes(f(pieces...))...)
	}
	return result
}

// choose takes each lane from yes or from no. With no mask, all come from yes.
func (u *unroller) choose(row int, mask, yes, no []lane) []lane {
	if slices.ContainsFunc(mask, func(l lane) bool { return l.constant == nil }) {
		selection := func(x ...*ir.Value) *ir.Value { return arith.NewSelectOp(u.Builder, x[0], x[1], x[2]).Result() }
		return u.each(row, selection, mask, yes, no)
	}
	chosen := slices.Clone(yes)
	for i, l := range mask {
		if l == off {
			chosen[i] = no[i]
		}
	}
	return chosen
}

// lanewise repeats op for each piece. An operand that is not a vector serves them all, and so does a result.
func (u *unroller) lanewise(op *ir.Op) [][]lane {
	t := op.Result(0).Type()
	whole := op.Operands()
	defer op.SetOperands(whole...)
	results := make([][]lane, op.NumResults())
	for start, end := range piecesOf(countOf(t), rowOf(t)) {
		for i, v := range whole {
			if elemOf(v.Type()) != v.Type() {
				op.SetOperand(i, u.piece(u.lanes(v)[start:end]))
			}
		}
		types := op.ResultTypes()
		for i, t := range types {
			if elemOf(t) != t {
				types[i] = pieceType(end-start, elemOf(t))
			}
		}
		for i, v := range uses.WithResults(u.Builder, op, types).Results() {
			if len(results[i]) < countOf(op.Result(i).Type()) {
				results[i] = append(results[i], u.lanes(v)...)
			}
		}
	}
	return results
}
