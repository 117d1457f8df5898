package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// newAccess returns an access whose block runs nowhere yet. Its masks are that of a vector.mask around the op, and then
// mask, which may be nil.
func newAccess(c *interp.Compiler, op *ir.Op, base *ir.Value, start []*ir.Value, moved, mask *ir.Value) *access {
	a := &access{op: op, base: c.Slot(base), start: c.Slots(start), moved: operandOf(c, moved)}
	_, a.isTensor = base.Type().(*ir.TensorType)
	a.sizes = a.moved.sizes
	if unit, ok := base.Type().(ir.ShapedType).Elem().(*ir.VectorType); ok {
		a.holdsVectors, a.unit = true, interp.SizesOf(unit)
		a.sizes = a.sizes[:len(a.sizes)-len(a.unit)]
	}
	a.along = slices.Repeat([]int{nowhere}, len(a.sizes))
	a.maskStrides = strided.RowMajor(a.sizes)
	outer, _ := maskAround(c, op)
	a.masks = slices.DeleteFunc([]*operand{outer, operandOf(c, mask)}, func(o *operand) bool { return o == nil })
	return a
}

// rowAccess is an op whose vector runs along the last dimensions of a memref.
type rowAccess interface {
	ir.View
	Base() *ir.Value
	Indices() []*ir.Value
	Alignment() (int64, bool)
}

// rows compiles such an op. It reads if moved is its result. mask and passThru may be nil.
func rows(c *interp.Compiler, op rowAccess, moved, mask, passThru *ir.Value, reach reach) interp.Step {
	inner := op.Operation()
	a := newAccess(c, inner, op.Base(), op.Indices(), moved, mask)
	a.reach, a.isPacked = reach, ir.Is[vector.ExpandLoadOp](inner) || ir.Is[vector.CompressStoreOp](inner)
	a.alignment, _ = op.Alignment()
	for d, size := range a.sizes {
		if dim := len(a.start) - len(a.sizes) + d; dim >= 0 {
			a.along[d] = dim
		} else if size > 1 || a.isPacked && len(a.start) == 0 {
			return interp.Refuse("has no meaning, because '%s' has more dimensions than its memref", moved.Type())
		}
	}
	switch {
	case disagree(a.sizes, a.masks...):
		return refuseScalability()
	case inner.NumResults() == 0:
		return a.write(c)
	}
	return a.read(nil, operandOf(c, passThru))
}

func load(c *interp.Compiler, op vector.LoadOp) interp.Step {
	return rows(c, op, op.Result(), nil, nil, withinAllocation)
}

func store(c *interp.Compiler, op vector.StoreOp) interp.Step {
	return rows(c, op, op.ValueToStore(), nil, nil, intoNextRows)
}

func maskedLoad(c *interp.Compiler, op vector.MaskedLoadOp) interp.Step {
	return rows(c, op, op.Result(), op.Mask(), op.PassThru(), intoNextRows)
}

func maskedStore(c *interp.Compiler, op vector.MaskedStoreOp) interp.Step {
	return rows(c, op, op.ValueToStore(), op.Mask(), nil, withinBounds)
}

func expandLoad(c *interp.Compiler, op vector.ExpandLoadOp) interp.Step {
	return rows(c, op, op.Result(), op.Mask(), op.PassThru(), intoNextRows)
}

func compressStore(c *interp.Compiler, op vector.CompressStoreOp) interp.Step {
	return rows(c, op, op.ValueToStore(), op.Mask(), nil, withinBounds)
}

// scatterBy gives an access an offset for each lane. It returns a refusal if that means nothing.
func (a *access) scatterBy(offsets *operand) (refusal interp.Step) {
	a.offsets = offsets
	switch {
	case len(a.start) == 0:
		return interp.Refuse("has no meaning, because its base has no dimension for the offsets to run along")
	case disagree(a.sizes, offsets) || disagree(a.sizes, a.masks...):
		return refuseScalability()
	}
	return nil
}

func gather(c *interp.Compiler, op vector.GatherOp) interp.Step {
	a := newAccess(c, op.Op, op.Base(), op.Offsets(), op.Result(), op.Mask())
	if refusal := a.scatterBy(operandOf(c, op.Indices())); refusal != nil {
		return refusal
	}
	a.reach = intoNextRows
	return a.read(nil, operandOf(c, op.PassThru()))
}

func scatter(c *interp.Compiler, op vector.ScatterOp) interp.Step {
	a := newAccess(c, op.Op, op.Base(), op.Offsets(), op.ValueToStore(), op.Mask())
	if refusal := a.scatterBy(operandOf(c, op.Indices())); refusal != nil {
		return refusal
	}
	return a.write(c)
}

// transferOp is a vector.transfer_read or a vector.transfer_write.
type transferOp interface {
	ir.View
	Base() *ir.Value
	Indices() []*ir.Value
	Mask() *ir.Value
	PermutationMap() *ir.AffineMapAttr
	InBounds() *ir.ArrayAttr
}

// transfer returns the access of a transfer, or else a refusal.
func transfer(c *interp.Compiler, op transferOp, moved *ir.Value) (*access, interp.Step) {
	a := newAccess(c, op.Operation(), op.Base(), op.Indices(), moved, op.Mask())
	elem := op.Base().Type().(ir.ShapedType).Elem()
	if ir.ElemOrSelf(elem) != a.moved.elem() || !slices.Equal(a.unit, a.moved.sizes[len(a.sizes):]) {
		return nil, interp.Refuse("has no meaning, because a '%s' is not made of '%s'", moved.Type(), elem)
	}
	a.isSpeculated = a.isTensor
	for d, result := range op.PermutationMap().Results() {
		if result.Kind() == ir.AffineDim {
			a.along[d] = int(result.Value())
		}
		a.isClipped = append(a.isClipped, op.InBounds().Items()[d].(*ir.IntegerAttr).IsZero())
	}
	// A mask has the block's dimensions in the order of the base's, and none that repeat an element.
	clear(a.maskStrides)
	stride := int64(1)
	for dim := range slices.Backward(a.start) {
		if d := slices.Index(a.along, dim); d >= 0 {
			a.maskStrides[d] = stride
			stride *= a.sizes[d]
		}
	}
	return a, nil
}

func transferRead(c *interp.Compiler, op vector.TransferReadOp) interp.Step {
	a, refusal := transfer(c, op, op.Vector())
	if refusal != nil {
		return refusal
	}
	if !a.isTensor {
		a.reach = intoNextRows
	}
	_, passthru := maskAround(c, op.Op)
	return a.read(operandOf(c, op.Padding()), passthru)
}

func transferWrite(c *interp.Compiler, op vector.TransferWriteOp) interp.Step {
	a, refusal := transfer(c, op, op.ValueToStore())
	if refusal != nil {
		return refusal
	}
	return a.write(c)
}

func typeCast(c *interp.Compiler, op vector.TypeCastOp) interp.Step {
	source, result, t := c.Slot(op.Memref()), c.Slot(op.Result()), op.ResultType()
	if scalarsIn(op.MemrefType()) != scalarsIn(t) {
		return refuseScalability()
	}
	return func(f *interp.Frame) {
		v := f.Get(source)
		if !v.IsPoison() {
			v = interp.Object(f.Reinterpret(f.MemRef(source), 0, t.Elem(), t.Shape()))
		}
		f.Set(result, v)
	}
}

func scalarsIn(t *ir.MemRefType) int64 {
	if elem, ok := t.Elem().(*ir.VectorType); ok {
		return strided.Count(slices.Concat(t.Shape(), interp.SizesOf(elem)))
	}
	return strided.Count(t.Shape())
}
