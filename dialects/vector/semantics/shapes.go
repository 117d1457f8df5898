package semantics

import (
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pred"
)

// pick returns the step that makes result of a box of source's lanes.
func pick(result, source *operand, box strided.Box) interp.Step {
	return result.step(func(f *interp.Frame, lanes []interp.Value) { strided.Read(box, lanes, source.lanes(f)) })
}

func broadcast(c *interp.Compiler, op vector.BroadcastOp) interp.Step {
	source, result := operandOf(c, op.Source()), operandOf(c, op.Vector())
	box := strided.Box{Sizes: result.sizes, Strides: make([]int64, len(result.sizes))}
	leading := len(result.sizes) - len(source.sizes)
	for d, stride := range strided.RowMajor(source.sizes) {
		if source.sizes[d] > 1 {
			box.Strides[leading+d] = stride
		}
	}
	return pick(result, source, box)
}

func transpose(c *interp.Compiler, op vector.TransposeOp) interp.Step {
	source, result := operandOf(c, op.Vector()), operandOf(c, op.Result())
	var box strided.Box
	strides := strided.RowMajor(source.sizes)
	for _, d := range op.Permutation() {
		box.Sizes = append(box.Sizes, source.sizes[d])
		box.Strides = append(box.Strides, strides[d])
	}
	if disagree(box.Sizes, result) {
		return refuseScalability()
	}
	return pick(result, source, box)
}

// relabel returns the step that gives result the lanes of source, and shares their memory.
func relabel(result, source *operand) interp.Step {
	return func(f *interp.Frame) {
		if v := f.Get(source.slot); v.IsPoison() {
			f.Set(result.slot, f.Fill(result.typ, v))
		} else {
			f.Set(result.slot, interp.Object(f.Shaped(source.slot).Reshape(result.sizes)))
		}
	}
}

func shapeCast(c *interp.Compiler, op vector.ShapeCastOp) interp.Step {
	return relabel(operandOf(c, op.Result()), operandOf(c, op.Source()))
}

// bitCast lays the lanes end to end, each from its least significant bit, as a little-endian machine does. A lane of
// the result is poison if any of its bits is.
func bitCast(c *interp.Compiler, op vector.BitCastOp) interp.Step {
	source, result := operandOf(c, op.Source()), operandOf(c, op.Result())
	if source.elem() != result.elem() && (!pred.Scalar(source.elem()) || !pred.Scalar(result.elem())) {
		return interp.Refuse("cannot read the bits of a '%s' as '%s'", source.elem(), result.elem())
	}
	from, to := int64(ir.BitWidth(source.elem())), int64(ir.BitWidth(result.elem()))
	switch {
	case !slices.Equal(op.SourceType().Scalable(), op.ResultType().Scalable()):
		return refuseScalability()
	case from == to && source.count() == result.count():
		return relabel(result, source)
	case from == 0 || to == 0:
		return interp.Refuse("cannot change the number of lanes that have no bits")
	}
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		f.Reserve(int64(len(lanes)), to/8)
		old := source.lanes(f)
		for i := range lanes {
			f.Spend(to / 8)
			lanes[i] = cut(old, from, int64(i)*to, result.elem())
		}
	})
}

// cut returns the number of type t that starts at a bit of some lanes of a width.
func cut(lanes []interp.Value, width, start int64, t ir.Type) interp.Value {
	var wide big.Int
	var word uint64
	length := ir.BitWidth(t)
	for i := length - 1; i >= 0; i-- {
		at := start + int64(i)
		lane := lanes[at/width]
		bit := lane.Bits() >> (at % width) & 1
		switch {
		case lane.IsPoison():
			return lane
		case !lane.HasBits():
			bit = uint64(lane.BigBits().Bit(int(at % width)))
		}
		word = word<<1 | bit
		if length > 64 && bit == 1 {
			wide.SetBit(&wide, i, 1)
		}
	}
	if length > 64 {
		return interp.BigInt(t, &wide)
	}
	return interp.Bits(word)
}

func shuffle(c *interp.Compiler, op vector.ShuffleOp) interp.Step {
	v1, v2, result := operandOf(c, op.V1()), operandOf(c, op.V2()), operandOf(c, op.Vector())
	rows, length := op.Mask(), strided.Count(result.sizes[1:])
	poison := interp.Poison(op.Op, "has -1 in its mask")
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		first, second := v1.lanes(f), v2.lanes(f)
		for i, row := range rows {
			switch to, start := lanes[int64(i)*length:][:length], row*length; {
			case row == vector.PoisonIndex:
				fillWith(to, poison)
			case start < int64(len(first)):
				copy(to, first[start:])
			default:
				copy(to, second[start-int64(len(first)):])
			}
		}
	})
}

func interleave(c *interp.Compiler, op vector.InterleaveOp) interp.Step {
	lhs, rhs := operandOf(c, op.Lhs()), operandOf(c, op.Rhs())
	return operandOf(c, op.Result()).step(func(f *interp.Frame, lanes []interp.Value) {
		odd := rhs.lanes(f)
		for i, even := range lhs.lanes(f) {
			lanes[2*i], lanes[2*i+1] = even, odd[i]
		}
	})
}

func deinterleave(c *interp.Compiler, op vector.DeinterleaveOp) interp.Step {
	source, even, odd := operandOf(c, op.Source()), operandOf(c, op.Res1()), operandOf(c, op.Res2())
	box := strided.Box{Sizes: []int64{even.count()}, Strides: []int64{2}}
	pickEven := pick(even, source, box)
	box.Start = 1
	pickOdd := pick(odd, source, box)
	return func(f *interp.Frame) {
		pickEven(f)
		pickOdd(f)
	}
}
