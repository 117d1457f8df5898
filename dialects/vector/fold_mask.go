package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// constant_mask -> constant, if its lanes are all alike
func (op ConstantMaskOp) fold() ir.Mixed {
	kind := maskOf(op.Result())
	if kind == maskUnknown {
		return ir.Mixed{}
	}
	return ir.Mixed{Attr: ir.NewDense(op.ResultType(), ir.NewBool(kind == maskAllTrue))}
}

// create_mask(constants) -> constant_mask
func (op CreateMaskOp) canonicalize(b *ir.Builder) bool {
	mask := buildConstantMask(b, op.ResultType(), boundsOf(op.Result()))
	if mask == nil {
		return b.Decline("the number of true lanes is not known")
	}
	return b.Replace(op, mask)
}

// buildConstantMask builds the constant or the constant_mask with these bounds, or returns nil. t may be i1.
func buildConstantMask(b *ir.Builder, t ir.Type, bounds []bound) *ir.Value {
	switch kindOfBounds(bounds) {
	case maskAllTrue:
		return arith.NewIntConstant(b, t, 1)
	case maskAllFalse:
		return arith.NewIntConstant(b, t, 0)
	}
	var sizes []int64
	for d, room := range rowsOf(t.(*ir.VectorType)) {
		lanes := bounds[d].lanes
		if lanes == unknownLanes || !room.isFixed() && lanes != allLanes {
			return nil
		}
		sizes = append(sizes, min(lanes, room.n))
	}
	return NewConstantMaskOp(b, t, sizes).Result()
}

// from returns the bound that holds from an offset on. It has no operand if the old one no longer serves.
// To subtract from an unknown operand could wrap around, so nothing is said of that case.
func (b bound) from(at offset) bound {
	switch {
	case b.lanes == allLanes || b.lanes == 0 || at == offset{}:
		return b
	case b.lanes == unknownLanes || at.value != nil:
		return bound{lanes: unknownLanes}
	}
	return bound{lanes: max(b.lanes-at.n, 0)}
}

// buildMask builds the selected lanes of a create_mask or a constant_mask as another mask of type t, or returns nil.
func (s selection) buildMask(b *ir.Builder, t ir.Type) *ir.Value {
	bounds := boundsOf(s.source)
	if bounds == nil {
		return nil
	}
	for d, at := range s.start {
		bounds[d] = bounds[d].from(at)
		if first, last := s.span(d); bounds[d].lanes > last-first {
			bounds[d].lanes = allLanes
		}
	}
	if kindOfBounds(bounds) != maskUnknown {
		return buildConstantMask(b, t, bounds)
	}
	vector, ok := t.(*ir.VectorType)
	if !ok {
		return nil
	}
	bounds = s.layBounds(bounds, rowsOf(vector))
	if bounds == nil {
		return nil
	}
	if mask := buildConstantMask(b, t, bounds); mask != nil {
		return mask
	}
	if slices.Contains(bounds, bound{lanes: unknownLanes}) {
		return nil
	}
	operands := make([]*ir.Value, len(bounds))
	for d, room := range rowsOf(vector) {
		operands[d] = bounds[d].operand
		if operands[d] == nil {
			operands[d] = arith.NewIndexConstant(b, min(bounds[d].lanes, room.n))
		}
	}
	return NewCreateMaskOp(b, t, operands...).Result()
}

// layBounds returns the bound for each dimension of the selected lanes in a shape, or nil if they are not a box.
//
// Where the selection has a single index, a bound can only switch the whole mask off. Any dimension of one lane can do
// that job, and those bounds that are unknown must each find one.
func (s selection) layBounds(bounds []bound, shape []extent) (laid []bound) {
	axes, ok := s.axes(shape)
	if !ok {
		return nil
	}
	var switches, spare []bound
	for d, bound := range bounds {
		switch {
		case slices.Contains(axes, d):
		case bound.lanes == unknownLanes:
			switches = append(switches, bound)
		default:
			spare = append(spare, bound)
		}
	}
	free, used := slices.Concat(switches, spare), 0
	for r, d := range axes {
		switch {
		case d != nowhere:
			laid = append(laid, bounds[d])
		case shape[r] == oneLane && len(free) > 0:
			laid = append(laid, free[used%len(free)])
			used++
		case ir.Is[ConstantMaskOp](s.source.Def()):
			laid = append(laid, bound{lanes: allLanes})
		default:
			return nil // The new dimension would need a new op for its bound.
		}
	}
	if used < len(switches) {
		return nil
	}
	return laid
}
