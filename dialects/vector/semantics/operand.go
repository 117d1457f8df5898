package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// operand is a vector or a scalar, which counts as one lane. It serves for results too. One that is absent is nil.
type operand struct {
	typ      ir.Type
	slot     interp.Slot
	isVector bool
	// sizes is the shape in a running program.
	sizes []int64
}

// operandOf returns the operand for v, which may be nil.
func operandOf(c *interp.Compiler, v *ir.Value) *operand {
	if v == nil {
		return nil
	}
	o := &operand{typ: v.Type(), slot: c.Slot(v)}
	if t, ok := v.Type().(*ir.VectorType); ok {
		o.isVector, o.sizes = true, interp.SizesOf(t)
	}
	return o
}

func (o *operand) elem() ir.Type { return ir.ElemOrSelf(o.typ) }

func (o *operand) count() int64 { return strided.Count(o.sizes) }

// lanes returns what the operand holds, which must not be changed.
func (o *operand) lanes(f *interp.Frame) []interp.Value {
	v := f.Get(o.slot)
	switch {
	case !o.isVector:
		return []interp.Value{v}
	case v.IsPoison():
		return meaning.Filled(f, o.sizes, v).Elements()
	}
	return f.Shaped(o.slot).Elements()
}

// set makes a new result, whose lanes fill gives.
func (o *operand) set(f *interp.Frame, fill func(lanes []interp.Value)) {
	s := f.NewShaped(o.sizes)
	fill(s.Elements())
	if o.isVector {
		f.Set(o.slot, interp.Object(s))
	} else {
		f.Set(o.slot, s.Elements()[0])
	}
}

// step returns the step of an op that has o as its result.
func (o *operand) step(fill func(f *interp.Frame, lanes []interp.Value)) interp.Step {
	return func(f *interp.Frame) { o.set(f, func(lanes []interp.Value) { fill(f, lanes) }) }
}

func fillWith(lanes []interp.Value, x interp.Value) {
	for i := range lanes {
		lanes[i] = x
	}
}

// disagree reports whether an operand that is present has other sizes than these. Verifiers often overlook which
// dimensions are scalable.
func disagree(sizes []int64, operands ...*operand) bool {
	return slices.ContainsFunc(operands, func(o *operand) bool { return o != nil && !slices.Equal(o.sizes, sizes) })
}

func refuseScalability() interp.Step {
	return interp.Refuse("has no meaning, because its types disagree on which dimensions are scalable")
}
