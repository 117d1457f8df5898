package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// axes lays the selected lanes out in a shape. For each of its dimensions it returns the one of the source that it
// runs along, lane by lane, or nowhere. It fails if there is no such answer.
func (s selection) axes(shape []extent) ([]int, bool) {
	axes, digits := slices.Repeat([]int{nowhere}, len(shape)), slices.Clone(s.digits)
	for r, size := range slices.Backward(shape) {
		if size == oneLane {
			continue
		}
		d := &digits[len(digits)-1]
		rest, ok := d.size.over(size)
		if !ok || d.dim != nowhere && (rest != oneLane || d.stride != 1 || slices.Contains(axes, d.dim)) {
			return nil, false
		}
		axes[r] = d.dim
		d.size = rest
		if rest == oneLane {
			digits = digits[:len(digits)-1]
		}
	}
	return axes, true
}

// isValue reports whether the source is itself the selected lanes, as a t.
func (s selection) isValue(t ir.Type) bool { return s.source.Type() == t && s.isAll() }

func (s selection) isShapeCast(t ir.Type) bool {
	return isVectorType(t) && isVectorType(s.source.Type()) && s.isAll()
}

func (s selection) isBroadcast(t ir.Type) bool {
	from, to := extentsOf(s.source.Type()), extentsOf(t)
	axes, ok := s.axes(to)
	if !ok || !isVectorType(t) || len(from) > len(to) {
		return false
	}
	for r, size := range padded(from, len(to)) {
		if size != oneLane && (size != to[r] || axes[r] != r-len(to)+len(from)) {
			return false
		}
	}
	return true
}

// asExtract returns the position at which an extract gives the lanes as a t.
func (s selection) asExtract(t ir.Type) (position []ir.Mixed, ok bool) {
	source, ok := s.source.Type().(*ir.VectorType)
	if !ok {
		return nil, false
	}
	to := extentsOf(t)
	indices := source.Rank() - len(to)
	if indices < 0 || partType(source, indices) != t {
		return nil, false
	}
	if !slices.Equal(s.digits, selectBox(nil, nil, padded(to, source.Rank())).digits) {
		return nil, false
	}
	for _, o := range s.start[:indices] {
		index := ir.Mixed{Value: o.value}
		if o.value == nil {
			index = ir.Static(o.n)
		}
		position = append(position, index)
	}
	return position, true
}

// asSlice returns the offsets at which an extract_strided_slice gives the lanes as a t.
func (s selection) asSlice(t *ir.VectorType) (offsets []int64, ok bool) {
	from, to := extentsOf(s.source.Type()), extentsOf(t)
	if len(from) != len(to) || !s.isStatic() || !slices.Equal(s.digits, selectBox(nil, nil, to).digits) {
		return nil, false
	}
	for d, o := range s.start {
		if !from[d].isFixed() && from[d] != to[d] {
			return nil, false
		}
		offsets = append(offsets, o.n)
	}
	return offsets, true
}

// asTranspose returns the permutation with which a transpose gives the lanes as a t.
func (s selection) asTranspose(t *ir.VectorType) (order []int64, ok bool) {
	from, to := extentsOf(s.source.Type()), extentsOf(t)
	axes, ok := s.axes(to)
	if !ok || len(from) != len(to) || !isVectorType(s.source.Type()) {
		return nil, false
	}
	unit := -1 // Dimensions of one lane keep their order.
	for r, d := range axes {
		if to[r] == oneLane {
			unit += 1 + slices.Index(from[unit+1:], oneLane)
			d = unit
		}
		if d < 0 || from[d] != to[r] {
			return nil, false
		}
		order = append(order, int64(d))
	}
	return order, pred.Permutation(order)
}

// constant returns the lanes as a constant of type t, or nil. It makes none that stores more lanes than its source.
func (s selection) constant(t ir.Type) ir.Attribute {
	if s.source == nil {
		return ub.NewPoisonAttr()
	}
	value := s.source.Constant()
	if ub.IsPoison(value) {
		return value
	}
	if ir.Is[StepOp](s.source.Def()) && s.isOneLane() && s.isStatic() {
		return constantOfLanes(t, ir.NewInt(ir.Index, s.start[0].n))
	}
	if pred.AttrType(value) != s.source.Type() {
		return nil
	}
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return constantOfLanes(t, value)
	case *ir.DenseAttr:
		return s.ofDense(value, t)
	}
	return nil
}

func (s selection) ofDense(dense *ir.DenseAttr, t ir.Type) ir.Attribute {
	if splat := dense.Splat(); splat != nil {
		return constantOfLanes(t, splat)
	}
	if s.isShapeCast(t) {
		return pred.Reshaped(dense, t)
	}
	if s.isOneLane() {
		s.digits = nil
	}
	if s.count().n > int64(dense.Len()) {
		return nil
	}
	var elements []ir.Attribute
	for _, lane := range s.lanes() {
		elements = append(elements, dense.At(int(lane)))
	}
	if elements == nil {
		return nil
	}
	return constantOfLanes(t, elements...)
}

// constantOfLanes returns the scalar or vector of type t that has these lanes. One fills it.
func constantOfLanes(t ir.Type, lanes ...ir.Attribute) ir.Attribute {
	if vector, ok := t.(*ir.VectorType); ok {
		return ir.NewDense(vector, lanes...)
	}
	return lanes[0]
}

// elements returns the scalars that the lanes are, if the source is a scalar or is made by from_elements.
func (s selection) elements() (scalars []*ir.Value) {
	if s.source == nil || isVectorType(s.source.Type()) && !ir.Is[FromElementsOp](s.source.Def()) {
		return nil
	}
	for _, lane := range s.lanes() {
		scalar := s.source
		if isVectorType(scalar.Type()) {
			scalar = scalar.Def().Operand(int(lane))
		}
		scalars = append(scalars, scalar)
	}
	return scalars
}

// build makes the broadcast, extract or shape_cast that gives the lanes as a t, or returns nil.
func (s selection) build(b *ir.Builder, t ir.Type) *ir.Value {
	if s.isBroadcast(t) {
		return NewBroadcastOp(b, t, s.source).Vector()
	}
	if position, ok := s.asExtract(t); ok {
		return Extract(b, s.source, position...).Result()
	}
	if s.isShapeCast(t) {
		return NewShapeCastOp(b, t, s.source).Result()
	}
	return nil
}
