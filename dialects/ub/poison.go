package ub

import "github.com/odsgen/odsgen/ir"

// IsPoison reports whether a is the constant of a poison value.
func IsPoison(a ir.Attribute) bool {
	_, ok := a.(*PoisonAttr)
	return ok
}

// poison -> #ub.poison
func (PoisonOp) fold() ir.Mixed { return ir.Mixed{Attr: NewPoisonAttr()} }

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	if !IsPoison(value) {
		return nil
	}
	return PoisonOpArgs{Result: t, Value: value}.Build(b).Op
}
