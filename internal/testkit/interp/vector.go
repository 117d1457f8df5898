package interp

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// vector runs the ops that make, move and reshape lanes.
func (m *machine) vector(op *ir.Op) []Value {
	switch view := op.View().(type) {
	case vector.VectorScaleOp:
		return []Value{{Bits: VScale}}
	case vector.ToElementsOp:
		return m.values[view.Source()].Shaped.Elements
	case vector.DeinterleaveOp:
		return []Value{m.everyOtherLane(view, 0), m.everyOtherLane(view, 1)}
	}
	lane := m.laneOfResult(op)
	if lane == nil {
		return m.vectorMemory(op)
	}
	if _, ok := op.Result(0).Type().(*ir.VectorType); !ok {
		return []Value{lane(nil)}
	}
	return []Value{NewShaped(SizesOf(op.Result(0).Type()), lane)}
}

// laneOfResult returns the function that gives each lane of the op's one result, or nil for another op.
func (m *machine) laneOfResult(op *ir.Op) func(index []int64) Value {
	in := m.all(op.Operands())
	switch op := op.View().(type) {
	case vector.StepOp:
		return func(index []int64) Value { return Value{Bits: uint64(index[0])} }
	case vector.FromElementsOp:
		return (&Shaped{SizesOf(op.DestType()), in}).at
	case vector.ShapeCastOp:
		return (&Shaped{SizesOf(op.ResultType()), in[0].Shaped.Elements}).at
	case vector.BitCastOp:
		return (&Shaped{SizesOf(op.ResultType()), recutLanes(op, in[0].Shaped.Elements)}).at
	case vector.BroadcastOp:
		return func(index []int64) Value { return stretchedLane(in[0], index) }
	case vector.TransposeOp:
		return func(index []int64) Value {
			from := make([]int64, len(index))
			for i, d := range op.Permutation() {
				from[d] = index[i]
			}
			return in[0].Shaped.at(from)
		}
	case vector.ShuffleOp:
		return func(index []int64) Value { return shuffledLane(in[0].Shaped, in[1].Shaped, op.Mask(), index) }
	case vector.InterleaveOp:
		return func(index []int64) Value {
			last := len(index) - 1
			half := in[index[last]%2].Shaped
			index[last] /= 2
			return half.at(index[:len(half.Sizes)])
		}
	case vector.ConstantMaskOp:
		bounds := SizesOf(op.ResultType())
		if len(bounds) == 0 {
			bounds = []int64{1}
		}
		for d, size := range op.MaskDimSizes() {
			if op.ResultType().Rank() == 0 || size < op.ResultType().Shape()[d] {
				bounds[d] = size
			}
		}
		return laneOfMask(bounds, true)
	case vector.CreateMaskOp:
		return laneOfMask(signedNumbers(in))
	}
	return m.laneOfPart(op, in)
}

// laneOfPart is laneOfResult for the extracts and the inserts.
func (m *machine) laneOfPart(op *ir.Op, in []Value) func(index []int64) Value {
	switch op := op.View().(type) {
	case vector.ExtractOp:
		position, ok := m.positionIn(in[0].Shaped, op.Position())
		return func(index []int64) Value {
			if !ok {
				return Value{Poison: true}
			}
			return in[0].Shaped.at(slices.Concat(position, index))
		}
	case vector.InsertOp:
		position, ok := m.positionIn(in[1].Shaped, op.Position())
		if !ok {
			return func([]int64) Value { return Value{Poison: true} }
		}
		return laneOfInsertion(in[0], in[1].Shaped, position)
	case vector.ExtractStridedSliceOp:
		return laneOfSlice(in[0].Shaped, numbersIn(op.Offsets()))
	case vector.InsertStridedSliceOp:
		return laneOfInsertion(in[0], in[1].Shaped, numbersIn(op.Offsets()))
	case vector.ScalableExtractOp:
		return laneOfSlice(in[0].Shaped, m.startOfRun(op.Pos(), op.ResultType(), in[0].Shaped))
	case vector.ScalableInsertOp:
		return laneOfInsertion(in[0], in[1].Shaped, m.startOfRun(op.Pos(), op.ValueToStoreType(), in[1].Shaped))
	}
	return nil
}

func numbersIn(list *ir.ArrayAttr) (numbers []int64) {
	for _, item := range list.Items() {
		numbers = append(numbers, item.(*ir.IntegerAttr).Int())
	}
	return numbers
}

// signedNumbers returns the numbers in values of 64 bits, and false if one is poison.
func signedNumbers(values []Value) (numbers []int64, ok bool) {
	for _, v := range values {
		numbers = append(numbers, int64(v.Bits))
	}
	return numbers, !slices.ContainsFunc(values, func(v Value) bool { return v.Poison })
}

func (m *machine) positionIn(s *Shaped, position []ir.Mixed) ([]int64, bool) {
	var indices []Value
	for _, index := range position {
		if index.Value != nil {
			indices = append(indices, m.values[index.Value])
		} else {
			indices = append(indices, m.constant(index.Attr))
		}
	}
	numbers, ok := signedNumbers(indices)
	return numbers, ok && s.holds(numbers)
}

func (m *machine) startOfRun(position int64, run *ir.VectorType, whole *Shaped) []int64 {
	if run.Scalable() != nil {
		position *= VScale
	}
	m.undefinedIf(position < 0 || position+SizesOf(run)[0] > whole.Sizes[0], "reaches past the end")
	return []int64{position}
}

func laneOfSlice(source *Shaped, offsets []int64) func([]int64) Value {
	return func(index []int64) Value {
		for d, offset := range offsets {
			index[d] += offset
		}
		return source.at(index)
	}
}

func laneOfInsertion(value Value, dest *Shaped, offsets []int64) func([]int64) Value {
	part := value.Shaped
	if part == nil {
		part = &Shaped{Elements: []Value{value}}
	}
	leading := slices.Repeat([]int64{1}, len(dest.Sizes)-len(part.Sizes))
	part = &Shaped{append(leading, part.Sizes...), part.Elements}
	return func(index []int64) Value {
		inPart := slices.Clone(index)
		for d, offset := range offsets {
			inPart[d] -= offset
		}
		if part.holds(inPart) {
			return part.at(inPart)
		}
		return dest.at(index)
	}
}

func laneOfMask(bounds []int64, isDefined bool) func([]int64) Value {
	return func(index []int64) Value {
		if len(index) == 0 {
			index = []int64{0}
		}
		return Value{Bits: bit(isDefined && (&Shaped{Sizes: bounds}).holds(index)), Poison: !isDefined}
	}
}

func stretchedLane(source Value, index []int64) Value {
	if source.Shaped == nil {
		return source
	}
	index = index[len(index)-len(source.Shaped.Sizes):]
	for d, size := range source.Shaped.Sizes {
		index[d] %= size
	}
	return source.Shaped.at(index)
}

func shuffledLane(v1, v2 *Shaped, mask, index []int64) Value {
	index[0] = mask[index[0]]
	if index[0] == vector.PoisonIndex {
		return Value{Poison: true}
	}
	// The first size plays no part in finding a lane.
	both := Shaped{Sizes: []int64{2}, Elements: slices.Concat(v1.Elements, v2.Elements)}
	if len(v1.Sizes) > 0 {
		both.Sizes = v1.Sizes
	}
	return both.at(index)
}

func (m *machine) everyOtherLane(op vector.DeinterleaveOp, first int64) Value {
	return NewShaped(SizesOf(op.Res1Type()), func(index []int64) Value {
		last := len(index) - 1
		index[last] = 2*index[last] + first
		return m.values[op.Source()].Shaped.at(index)
	})
}

// recutLanes puts the lanes' bits in a row, least significant first, and cuts it into lanes of the result's width.
func recutLanes(op vector.BitCastOp, lanes []Value) []Value {
	from, to := elementWidth(op.SourceType()), elementWidth(op.ResultType())
	recut := make([]Value, len(lanes)*from/to)
	for n := range len(lanes) * from {
		old, lane := lanes[n/from], &recut[n/to]
		lane.Bits |= (old.Bits >> (n % from) & 1) << (n % to)
		lane.Poison = lane.Poison || old.Poison
	}
	return recut
}
