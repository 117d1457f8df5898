package semantics

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// position is where an extract or an insert lies in the leading dimensions of a vector.
type position struct {
	op      *ir.Op
	whole   strided.Box
	static  []int64
	dynamic []interp.Slot
}

// start returns the number of the first lane, or else the poison that the op gives.
func (p position) start(f *interp.Frame) (start int64, poison interp.Value, ok bool) {
	dynamic := p.dynamic
	for d, i := range p.static {
		if i == ir.Dynamic {
			v := f.Get(dynamic[0])
			if v.IsPoison() {
				return 0, v, false
			}
			i, dynamic = int64(v.Bits()), dynamic[1:]
		}
		if size := p.whole.Sizes[d]; i < 0 || i >= size {
			return 0, interp.Poison(p.op, fmt.Sprintf("has the index %d in a dimension of size %d", i, size)), false
		}
		start += i * p.whole.Strides[d]
	}
	return start, interp.Value{}, true
}

func extract(c *interp.Compiler, op vector.ExtractOp) interp.Step {
	source, result := operandOf(c, op.Source()), operandOf(c, op.Result())
	at := position{op.Op, strided.Whole(source.sizes), op.StaticPosition(), c.Slots(op.DynamicPosition())}
	return func(f *interp.Frame) {
		switch start, poison, ok := at.start(f); {
		case !ok:
			f.Set(result.slot, f.Fill(result.typ, poison))
		case !result.isVector:
			f.Set(result.slot, source.lanes(f)[start])
		default:
			result.set(f, func(lanes []interp.Value) { copy(lanes, source.lanes(f)[start:]) })
		}
	}
}

func insert(c *interp.Compiler, op vector.InsertOp) interp.Step {
	value, dest := operandOf(c, op.ValueToStore()), operandOf(c, op.Dest())
	at := position{op.Op, strided.Whole(dest.sizes), op.StaticPosition(), c.Slots(op.DynamicPosition())}
	if disagree(dest.sizes[len(at.static):], value) {
		return interp.Refuse("has no meaning, because a '%s' does not fit at its position in '%s'", value.typ, dest.typ)
	}
	return operandOf(c, op.Result()).step(func(f *interp.Frame, lanes []interp.Value) {
		start, poison, ok := at.start(f)
		if !ok {
			fillWith(lanes, poison)
			return
		}
		copy(lanes, dest.lanes(f))
		copy(lanes[start:], value.lanes(f))
	})
}

// put returns the step that makes result of dest, with value at some offsets.
func put(result, value, dest *operand, offsets []int64) interp.Step {
	box := strided.Whole(dest.sizes).Part(offsets, value.sizes)
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		copy(lanes, dest.lanes(f))
		strided.Write(box, lanes, value.lanes(f))
	})
}

// A strided slice takes a scalable dimension whole, so the offset there is 0 whatever vscale is.
func extractSlice(c *interp.Compiler, op vector.ExtractStridedSliceOp) interp.Step {
	source, result := operandOf(c, op.Source()), operandOf(c, op.Result())
	return pick(result, source, strided.Whole(source.sizes).Part(shapes.Entries(op.Offsets()), result.sizes))
}

func insertSlice(c *interp.Compiler, op vector.InsertStridedSliceOp) interp.Step {
	value, dest := operandOf(c, op.ValueToStore()), operandOf(c, op.Dest())
	return put(operandOf(c, op.Result()), value, dest, shapes.Entries(op.Offsets()))
}

// startOfRun returns the lane of whole at which run starts, and whether run then fits.
func startOfRun(position int64, run, whole *operand) (offsets []int64, fits bool) {
	scale := int64(1)
	if slices.Contains(run.typ.(*ir.VectorType).Scalable(), true) {
		scale = interp.VScale
	}
	room := whole.count() - run.count()
	return []int64{position * scale}, position >= 0 && room >= 0 && position <= room/scale
}

func pastTheEnd(op *ir.Op, result *operand) interp.Step {
	poison := interp.Poison(op, fmt.Sprintf("reaches past the end of its vector, since vscale is %d", interp.VScale))
	return result.step(func(_ *interp.Frame, lanes []interp.Value) { fillWith(lanes, poison) })
}

func scalableExtract(c *interp.Compiler, op vector.ScalableExtractOp) interp.Step {
	source, result := operandOf(c, op.Source()), operandOf(c, op.Result())
	offsets, fits := startOfRun(op.Pos(), result, source)
	if !fits {
		return pastTheEnd(op.Op, result)
	}
	return pick(result, source, strided.Whole(source.sizes).Part(offsets, result.sizes))
}

func scalableInsert(c *interp.Compiler, op vector.ScalableInsertOp) interp.Step {
	value, dest, result := operandOf(c, op.ValueToStore()), operandOf(c, op.Dest()), operandOf(c, op.Result())
	offsets, fits := startOfRun(op.Pos(), value, dest)
	if !fits {
		return pastTheEnd(op.Op, result)
	}
	return put(result, value, dest, offsets)
}

func toElements(c *interp.Compiler, op vector.ToElementsOp) interp.Step {
	source, results := operandOf(c, op.Source()), c.Slots(op.Elements())
	if source.count() != int64(len(results)) {
		return interp.Refuse("has no meaning, because a scalable vector has no fixed number of lanes")
	}
	return func(f *interp.Frame) { f.SetAll(results, source.lanes(f)) }
}

func fromElements(c *interp.Compiler, op vector.FromElementsOp) interp.Step {
	elements := c.Slots(op.Elements())
	return operandOf(c, op.Dest()).step(func(f *interp.Frame, lanes []interp.Value) {
		for i, element := range elements {
			lanes[i] = f.Get(element)
		}
	})
}
