package semantics

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// onLaneZero has a warp meet before its body and after it, so the body is in order with what each lane does. The warp
// has the op's own size, and a lane is known by its operand.
func onLaneZero(c *interp.Compiler, op gpu.WarpExecuteOnLane0Op) interp.Step {
	if op.WarpSize() <= 0 {
		return interp.Refuse("has a warp of %d lanes", op.WarpSize())
	}
	w := warp{size: op.WarpSize(), lane: c.Slot(op.Laneid())}
	body, entry := c.Region(op.WarpRegion()), op.WarpRegion().Entry()
	args, results := spreadsOf(c, entry.Args(), op.Args()), spreadsOf(c, entry.Last().Operands(), op.Results())
	meeting := interp.Meeting{Width: w.size, OrdersMemory: true}
	return func(f *interp.Frame) {
		threadOf(f)
		lane := f.Index(w.lane)
		if lane < 0 || lane >= w.size {
			f.Fail(interp.Undefined, "has the lane %d, in a warp of %d", lane, w.size)
		}
		f.Meet(meeting, func(members []*interp.Frame) { w.gather(members, args) })
		if lane == 0 {
			body.Run(f)
		}
		f.Meet(meeting, func(members []*interp.Frame) { w.scatter(members, results) })
	}
}

type warp struct {
	size int64
	lane interp.Slot
}

// spread is a value in the body, and the part of it that each lane holds outside.
type spread struct {
	whole, part         interp.Slot
	wholeType, partType ir.Type
}

func spreadsOf(c *interp.Compiler, wholes, parts []*ir.Value) (spreads []spread) {
	for i, whole := range wholes {
		spreads = append(spreads, spread{c.Slot(whole), c.Slot(parts[i]), whole.Type(), parts[i].Type()})
	}
	return spreads
}

// places yields each position in a lane's part, with its position in the whole. The parts tile the whole, and the lanes
// take them in row-major order.
func (s spread) places(lane int64) iter.Seq2[int64, int64] {
	whole, part := interp.SizesOf(s.wholeType.(ir.ShapedType)), interp.SizesOf(s.partType.(ir.ShapedType))
	return func(yield func(int64, int64) bool) {
		for i := int64(0); ; i++ {
			position, stride, element, tile := int64(0), int64(1), i, lane
			for d, size := range slices.Backward(part) {
				tiles := whole[d] / size
				position += (tile%tiles*size + element%size) * stride
				stride, element, tile = stride*whole[d], element/size, tile/tiles
			}
			if element > 0 || !yield(i, position) {
				return
			}
		}
	}
}

func (w warp) isFirst(f *interp.Frame) bool { return f.Index(w.lane) == 0 }

// gather sets the body's arguments in each member that will run it.
func (w warp) gather(members []*interp.Frame, args []spread) {
	for _, first := range members {
		if !w.isFirst(first) {
			continue
		}
		for _, s := range args {
			if s.wholeType == s.partType {
				first.Set(s.whole, first.Get(s.part))
				continue
			}
			first.Set(s.whole, poison(first, s.wholeType, "gathers from a lane that is not active"))
			whole := first.Shaped(s.whole).Elements()
			for _, f := range members {
				for i, position := range s.places(f.Index(w.lane)) {
					whole[position] = f.Shaped(s.part).Elements()[i]
				}
			}
		}
	}
}

func (w warp) scatter(members []*interp.Frame, results []spread) {
	first := slices.IndexFunc(members, w.isFirst)
	for _, s := range results {
		for _, f := range members {
			switch {
			case first < 0:
				f.Set(s.part, poison(f, s.partType, "is not reached by lane 0"))
			case s.wholeType == s.partType:
				f.Set(s.part, members[first].Get(s.whole))
			default:
				part := f.NewShaped(interp.SizesOf(s.partType.(ir.ShapedType)))
				for i, position := range s.places(f.Index(w.lane)) {
					part.Elements()[i] = members[first].Shaped(s.whole).Elements()[position]
				}
				f.Set(s.part, interp.Object(part))
			}
		}
	}
}
