// Package divisor tells which integer divisions are defined whatever is divided.
package divisor

import "github.com/odsgen/odsgen/ir"

// SafeUnsigned reports whether v is a constant with no element that is 0.
func SafeUnsigned(v *ir.Value) bool {
	return all(v, func(n *ir.IntegerAttr) bool { return !n.IsZero() })
}

// SafeSigned is SafeUnsigned, with no element that is -1 either: the least integer cannot be divided by that.
func SafeSigned(v *ir.Value) bool {
	return all(v, func(n *ir.IntegerAttr) bool { return !n.IsZero() && n != ir.NewInt(n.Type(), -1) })
}

// SafePower reports whether base cannot be 0 while power is negative, which would divide by 0.
func SafePower(base, power *ir.Value) bool {
	return SafeUnsigned(base) || all(power, func(n *ir.IntegerAttr) bool { return n.BigInt().Sign() >= 0 })
}

// all reports whether v is a constant of integers that pass the test, whether an index has 32 bits or 64.
func all(v *ir.Value, test func(*ir.IntegerAttr) bool) bool {
	passes := func(a ir.Attribute) bool {
		n, ok := a.(*ir.IntegerAttr)
		return ok && test(n) && (n.Type() != ir.Index || test(ir.NewInt(ir.I32, int64(int32(n.Int())))))
	}
	dense, ok := v.Constant().(*ir.DenseAttr)
	if !ok {
		return passes(v.Constant())
	}
	if splat := dense.Splat(); splat != nil {
		return passes(splat)
	}
	for i := range dense.Len() {
		if !passes(dense.At(i)) {
			return false
		}
	}
	return true
}
