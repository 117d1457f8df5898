package unroll

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

// bitcast lays the bits of the lanes in a row, least significant first, and cuts the row again.
func (u *unroller) bitcast(op vector.BitCastOp) ([]lane, error) {
	from, to := op.SourceType(), op.ResultType()
	old, width := ir.BitWidth(from.Elem()), ir.BitWidth(to.Elem())
	switch {
	case old == 0 || width == 0 || old*countOf(from) != width*countOf(to):
		return nil, fmt.Errorf("%s does not have the bits of %s", from, to)
	case max(old, width) > 64:
		return nil, fmt.Errorf("a device has no numbers of %d bits", max(old, width))
	case u.isNative(from) && u.isNative(to) && isHeldExactly(from.Elem()) && isHeldExactly(to.Elem()):
		return nil, errStays
	}
	lanes := u.each(rowOf(from), u.convertBits(ir.IntegerOf(old, ir.Signless)), u.lanes(op.Source()))
	if old != width {
		recut := make([]lane, countOf(to))
		for i := range recut {
			recut[i] = u.bitsAt(lanes, i*width, width)
		}
		lanes = recut
	}
	return u.each(rowOf(to), u.convertBits(to.Elem()), lanes), nil
}

// isHeldExactly reports whether the lanes of a vector take just their own bits on any device that has the vector.
func isHeldExactly(elem ir.Type) bool {
	return elem != ir.Type(ir.Index) && slices.Contains([]int{8, 16, 32, 64}, ir.BitWidth(elem))
}

// convertBits changes between an integer and another type of its width.
func (u *unroller) convertBits(elem ir.Type) formula {
	return func(x ...*ir.Value) *ir.Value {
		switch t := ir.WithElem(x[0].Type(), elem); {
		case t == x[0].Type():
			return x[0]
		case elem == ir.Type(ir.Index) || elemOf(x[0].Type()) == ir.Type(ir.Index):
			return arith.NewIndexCastOp(u.Builder, t, x[0]).Out()
		default:
			return arith.NewBitcastOp(u.Builder, t, x[0]).Out()
		}
	}
}

// bitsAt returns the integer of some width that starts at a bit of a row of integers.
func (u *unroller) bitsAt(lanes []lane, start, width int) lane {
	old := ir.BitWidth(lanes[0].elem())
	room := ir.IntegerOf(max(old, width), ir.Signless)
	amount := func(bits int) *ir.Value { return u.scalar(lane{constant: ir.NewInt(room, int64(bits))}) }
	var total *ir.Value
	for i := start / old; i*old < start+width; i++ {
		x := u.scalar(lanes[i])
		if old < width {
			x = arith.NewExtUIOp(u.Builder, room, x).Out()
		}
		if distance := i*old - start; distance > 0 {
			x = arith.NewShLIOp(u.Builder, x, amount(distance)).Result()
		} else if distance < 0 {
			x = arith.NewShRUIOp(u.Builder, x, amount(-distance)).Result()
		}
		if total != nil {
			x = arith.NewOrIOp(u.Builder, total, x).Result()
		}
		total = x
	}
	if old > width {
		total = arith.NewTruncIOp(u.Builder, ir.IntegerOf(width, ir.Signless), total).Out()
	}
	return laneOf(total)
}
