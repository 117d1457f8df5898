package unroll

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

// Source is a lane of one of an op's operands, counted in row-major order.
type Source struct{ Operand, Lane int }

// Poison is the source of a lane that is poison.
var Poison = Source{Operand: -1}

// Moves returns the source of each lane of each result, if op only moves lanes to constant places, and otherwise nil.
// Its vectors must pass [Check].
func Moves(op *ir.Op) ([][]Source, error) {
	if err := checkMove(op); err != nil {
		return nil, err
	}
	source := sourceOfLane(op)
	if source == nil {
		return nil, nil
	}
	results := make([][]Source, op.NumResults())
	for i, v := range op.Results() {
		for n, index := range strided.Indices(shapeOf(v.Type())) {
			results[i] = append(results[i], source(i, n, index))
		}
	}
	return results, nil
}

// checkMove refuses what verifies, as it does in MLIR, and has no meaning.
func checkMove(op *ir.Op) error {
	switch op := op.View().(type) {
	case vector.InsertOp:
		room := op.DestType().Shape()[len(op.StaticPosition()):]
		if value := op.ValueToStore().Type(); !slices.Equal(shapeOf(value), room) {
			return fmt.Errorf("%s does not have the sizes of that part of %s", value, op.DestType())
		}
	case vector.InterleaveOp:
		return checkHalf(op.LhsType(), op.ResultType())
	case vector.DeinterleaveOp:
		return checkHalf(op.Res1Type(), op.SourceType())
	}
	return nil
}

func checkHalf(half, whole *ir.VectorType) error {
	if half.Elem() != whole.Elem() || 2*countOf(half) != countOf(whole) {
		return fmt.Errorf("%s is not half of %s", half, whole)
	}
	return nil
}

// A laneRule gives the source of the lane of a result that has the number n and the given indices.
type laneRule func(result, n int, index []int64) Source

func sourceOfLane(op *ir.Op) laneRule {
	switch op := op.View().(type) {
	case vector.ShapeCastOp:
		return func(_, n int, _ []int64) Source { return Source{0, n} }
	case vector.ToElementsOp:
		return func(result, _ int, _ []int64) Source { return Source{0, result} }
	case vector.FromElementsOp:
		return func(_, n int, _ []int64) Source { return Source{n, 0} }
	case vector.InterleaveOp:
		return func(_, n int, _ []int64) Source { return Source{n % 2, n / 2} }
	case vector.DeinterleaveOp:
		return func(result, n int, _ []int64) Source { return Source{0, 2*n + result} }
	case vector.ShuffleOp:
		return shuffled(op)
	case vector.BroadcastOp:
		shape := shapeOf(op.Source().Type())
		strides := ir.RowMajorStrides(shape)
		for d, size := range shape {
			if size == 1 {
				strides[d] = 0
			}
		}
		return byStrides(0, slices.Concat(make([]int64, op.VectorType().Rank()-len(shape)), strides))
	case vector.TransposeOp:
		return byStrides(0, pick(ir.RowMajorStrides(op.VectorType().Shape()), op.Permutation()))
	case vector.ExtractStridedSliceOp:
		strides := ir.RowMajorStrides(op.SourceType().Shape())
		return byStrides(dot(shapes.Entries(op.Offsets()), strides), strides)
	case vector.InsertStridedSliceOp:
		return inserted(op.ValueToStoreType().Shape(), shapes.Entries(op.Offsets()))
	case vector.ExtractOp:
		return atPosition(op.SourceType(), op.Position(), func(position []int64) laneRule {
			first := dot(position, ir.RowMajorStrides(op.SourceType().Shape()))
			return func(_, n int, _ []int64) Source { return Source{0, first + n} }
		})
	case vector.InsertOp:
		return atPosition(op.DestType(), op.Position(), func(position []int64) laneRule {
			part := shapeOf(op.ValueToStore().Type())
			return inserted(part, slices.Concat(position, make([]int64, len(part))))
		})
	}
	return nil
}

// pick returns the items at some places of a list.
func pick(items, places []int64) []int64 {
	picked := make([]int64, len(places))
	for i, place := range places {
		picked[i] = items[place]
	}
	return picked
}

func byStrides(first int, strides []int64) laneRule {
	return func(_, _ int, index []int64) Source { return Source{0, first + dot(index, strides)} }
}

func shuffled(op vector.ShuffleOp) laneRule {
	mask, inFirst := op.Mask(), countOf(op.V1Type())
	row := countOf(op.VectorType()) / len(mask)
	return func(_, n int, _ []int64) Source {
		switch from := int(mask[n/row])*row + n%row; {
		case from < 0:
			return Poison
		case from < inFirst:
			return Source{0, from}
		default:
			return Source{1, from - inFirst}
		}
	}
}

// inserted is the rule for operand 1 with operand 0, which has the given shape, put in at some offsets.
func inserted(part, offsets []int64) laneRule {
	part = slices.Concat(slices.Repeat([]int64{1}, len(offsets)-len(part)), part)
	strides := ir.RowMajorStrides(part)
	first := dot(offsets, strides)
	return func(_, n int, index []int64) Source {
		for d, i := range index {
			if i < offsets[d] || i >= offsets[d]+part[d] {
				return Source{1, n}
			}
		}
		return Source{0, dot(index, strides) - first}
	}
}

// atPosition returns the rule for a constant position in t, or nil if the position is neither that nor poison.
func atPosition(t *ir.VectorType, position []ir.Mixed, rule func(position []int64) laneRule) laneRule {
	var numbers []int64
	for d, index := range position {
		n, isConstant := index.Int()
		switch {
		case !isConstant:
		case n < 0 || n >= t.Shape()[d]:
			return func(int, int, []int64) Source { return Poison }
		default:
			numbers = append(numbers, n)
		}
	}
	if len(numbers) < len(position) {
		return nil
	}
	return rule(numbers)
}

// Constant returns the value of a vector.step or a vector.constant_mask, whose type must pass [Check].
func Constant(op *ir.Op) *ir.DenseAttr {
	t := op.Result(0).Type().(*ir.VectorType)
	mask, isMask := ir.As[vector.ConstantMaskOp](op)
	var elements []ir.Attribute
	for n, index := range strided.Indices(boxOf(t)) {
		if !isMask {
			elements = append(elements, ir.NewInt(ir.Index, int64(n)))
			continue
		}
		isInside := true
		for d, size := range mask.MaskDimSizes() {
			isInside = isInside && index[d] < size
		}
		elements = append(elements, ir.NewBool(isInside))
	}
	return ir.NewDense(t, elements...)
}

// boxOf returns the shape of a mask, which has one dimension if its type has none.
func boxOf(t *ir.VectorType) []int64 {
	if t.Rank() == 0 {
		return []int64{1}
	}
	return t.Shape()
}

func (u *unroller) move(op *ir.Op, moves [][]Source) [][]lane {
	operands := make([][]lane, op.NumOperands())
	var poison lane
	results := make([][]lane, len(moves))
	for i, sources := range moves {
		results[i] = make([]lane, len(sources))
		for n, s := range sources {
			if s == Poison {
				if poison.of == nil {
					poison = u.poison(elemOf(op.Result(i).Type()))
				}
				results[i][n] = poison
				continue
			}
			if operands[s.Operand] == nil {
				operands[s.Operand] = u.lanes(op.Operand(s.Operand))
			}
			results[i][n] = operands[s.Operand][s.Lane]
		}
	}
	return results
}
