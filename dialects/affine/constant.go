package affine

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	return arith.Materialize(b, value, t)
}
