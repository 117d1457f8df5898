package interp

import "github.com/odsgen/odsgen/ir"

// Constant returns the value of type t that an attribute states: a number, an array of the two parts of a complex
// number, or the elements of a vector or a tensor. One number stands for all the elements.
func (f *Frame) Constant(a ir.Attribute, t ir.Type) Value {
	switch a := a.(type) {
	case *ir.IntegerAttr:
		return f.Fill(t, f.number(a.Type(), BigInt(a.Type(), a.BigUint())))
	case *ir.FloatAttr:
		return f.Fill(t, f.number(a.Type(), BigInt(a.Type(), a.Bits())))
	case *ir.ArrayAttr:
		if z, ok := t.(*ir.ComplexType); ok && len(a.Items()) == 2 {
			return Complex(f.Constant(a.Items()[0], z.Elem()), f.Constant(a.Items()[1], z.Elem()))
		}
	case *ir.ResourceAttr:
		if dense := a.Dense(); dense != nil {
			return f.Constant(dense, t)
		}
	case *ir.DenseAttr:
		if splat := a.Splat(); splat != nil {
			return f.Fill(a.Type(), f.Constant(splat, a.ShapedType().Elem()))
		}
		return f.elements(a)
	case *ir.SparseAttr:
		return f.sparse(a)
	}
	f.Fail(Unsupported, "has a constant that cannot be read as '%s'", t)
	return Value{}
}

// number counts a wide number as memory.
func (f *Frame) number(t ir.Type, v Value) Value {
	if !v.HasBits() {
		f.Reserve(int64(ir.BitWidth(t))/8, 1)
	}
	return v
}

func (f *Frame) elements(a *ir.DenseAttr) Value {
	s := f.NewShaped(SizesOf(a.ShapedType()))
	if len(s.elements) != a.Len() {
		f.Fail(Unsupported, "lists %d of the %d elements of its constant", a.Len(), len(s.elements))
	}
	for i := range s.elements {
		s.elements[i] = f.Constant(a.At(i), a.ShapedType().Elem())
	}
	return Object(s)
}

func (f *Frame) sparse(a *ir.SparseAttr) Value {
	t := a.ShapedType()
	filled := f.Fill(t, f.zero(t.Elem()))
	s := filled.object.(*Shaped)
	// Of several values for one place, the first counts.
	for i := a.Values().Len() - 1; i >= 0; i-- {
		position := int64(0)
		for d, size := range s.sizes {
			position = position*size + a.Indices().At(i*len(s.sizes)+d).(*ir.IntegerAttr).Int()
		}
		s.elements[position] = f.Constant(a.Values().At(i), t.Elem())
	}
	return filled
}

func (f *Frame) zero(t ir.Type) Value {
	switch t := t.(type) {
	case *ir.ComplexType:
		return Complex(f.zero(t.Elem()), f.zero(t.Elem()))
	case *ir.IntegerType, *ir.IndexType, *ir.FloatType:
		return Int(t, 0)
	}
	f.Fail(Unsupported, "needs a zero of type '%s'", t)
	return Value{}
}

// constant compiles an op that is ConstantLike. Its value is made when it is first reached.
func (c *Compiler) constant(result *ir.Value, a ir.Attribute) Step {
	slot, kept := c.Slot(result), new(Value)
	c.machine.constants = append(c.machine.constants, kept)
	isMade := false
	return func(f *Frame) {
		if !isMade {
			*kept = f.Constant(a, result.Type())
			isMade = true
		}
		f.slots[slot] = *kept
	}
}
