package semantics

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// activeLanes are the threads of a subgroup that have reached an op together, in order.
type activeLanes []*interp.Frame

func laneOf(f *interp.Frame) int64 { return threadOf(f).lane() }

// at returns the frame of a lane, or nil if it is not active.
func (active activeLanes) at(lane int64) *interp.Frame {
	i, isActive := slices.BinarySearchFunc(active, lane, func(f *interp.Frame, lane int64) int {
		return cmp.Compare(laneOf(f), lane)
	})
	if !isActive {
		return nil
	}
	return active[i]
}

// read returns what a lane has in a slot, which has type t.
func (active activeLanes) read(lane int64, value interp.Slot, t ir.Type) interp.Value {
	if source := active.at(lane); source != nil {
		return source.Get(value)
	}
	return poison(active[0], t, "reads from lane %d, which is not active", lane)
}

// agreed returns the i32 that all have in a slot, or else poison.
func (active activeLanes) agreed(s interp.Slot, what string) interp.Value {
	first := active[0].Get(s)
	for _, f := range active {
		switch v := f.Get(s); {
		case v.IsPoison():
			return v
		case v.Bits() != first.Bits():
			return poison(f, ir.I32, "has a %s that differs between lanes", what)
		}
	}
	return first
}

func poison(f *interp.Frame, t ir.Type, format string, args ...any) interp.Value {
	return f.Fill(t, interp.Poison(f.Op(), fmt.Sprintf(format, args...)))
}

// amongLanes returns a step that waits for the lanes which reach its op together, and then acts for them all.
func amongLanes(needsAll bool, together func(active activeLanes)) interp.Step {
	act := func(members []*interp.Frame) { together(members) }
	return func(f *interp.Frame) { f.Meet(interp.Meeting{Width: threadOf(f).lanes, NeedsAll: needsAll}, act) }
}

var shuffleSources = map[gpu.ShuffleMode]func(lane, offset int64) int64{
	gpu.ShuffleModeXor:  func(lane, offset int64) int64 { return lane ^ offset },
	gpu.ShuffleModeDown: func(lane, offset int64) int64 { return lane + offset },
	gpu.ShuffleModeUp:   func(lane, offset int64) int64 { return lane - offset },
	gpu.ShuffleModeIdx:  func(_, offset int64) int64 { return offset },
}

// exchange is an op with which each of the first lanes reads another's value.
type exchange struct {
	t                    ir.Type
	value, result, valid interp.Slot
}

func (e exchange) give(f *interp.Frame, active activeLanes, source, width int64) {
	isValid := laneOf(f) < width && source >= 0 && source < width
	f.Set(e.valid, interp.Bool(isValid))
	if isValid {
		f.Set(e.result, active.read(source, e.value, e.t))
	} else {
		f.Set(e.result, poison(f, e.t, "has lane %d read from lane %d, with a width of %d", laneOf(f), source, width))
	}
}

func shuffle(c *interp.Compiler, op gpu.ShuffleOp) interp.Step {
	e := exchange{op.Value().Type(), c.Slot(op.Value()), c.Slot(op.ShuffleResult()), c.Slot(op.Valid())}
	offsetSlot, widthSlot, source := c.Slot(op.Offset()), c.Slot(op.Width()), shuffleSources[op.Mode()]
	return amongLanes(false, func(active activeLanes) {
		width := active.agreed(widthSlot, "width")
		for _, f := range active {
			offset := f.Get(offsetSlot)
			if width.IsPoison() {
				offset = width
			}
			if offset.IsPoison() {
				f.Set(e.result, f.Fill(e.t, offset))
				f.Set(e.valid, offset)
				continue
			}
			e.give(f, active, source(laneOf(f), offset.Int(ir.I32)), width.Int(ir.I32))
		}
	})
}

func rotate(c *interp.Compiler, op gpu.RotateOp) interp.Step {
	e := exchange{op.Value().Type(), c.Slot(op.Value()), c.Slot(op.RotateResult()), c.Slot(op.Valid())}
	offset, width := op.Offset(), int64(uint32(op.Width()))
	return amongLanes(false, func(active activeLanes) {
		for _, f := range active {
			e.give(f, active, (laneOf(f)+offset)%width, width)
		}
	})
}

func broadcast(c *interp.Compiler, op gpu.SubgroupBroadcastOp) interp.Step {
	t, value, result, named := op.Result().Type(), c.Slot(op.Src()), c.Slot(op.Result()), c.Slots(ir.Maybe(op.Lane()))
	choose := func(active activeLanes) interp.Value {
		if len(named) == 0 {
			return active[0].Get(value)
		}
		lane := active.agreed(named[0], "lane")
		if lane.IsPoison() {
			return active[0].Fill(t, lane)
		}
		return active.read(lane.Int(ir.I32), value, t)
	}
	return amongLanes(false, func(active activeLanes) {
		v := choose(active)
		for _, f := range active {
			f.Set(result, v)
		}
	})
}
