package complexes

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rule"
)

// create(re(z), im(z)) -> z; create(c0, c1) -> c
func (op CreateOp) fold() ir.Mixed {
	re, isRe := rule.DefinedBy[ReOp](op.Real())
	im, isIm := rule.DefinedBy[ImOp](op.Imaginary())
	if isRe && isIm && re.Complex() == im.Complex() {
		return ir.Mixed{Value: re.Complex()}
	}
	x, isX := op.Real().Constant().(*ir.FloatAttr)
	y, isY := op.Imaginary().Constant().(*ir.FloatAttr)
	if !isX || !isY {
		return ir.Mixed{}
	}
	return ir.Mixed{Attr: ir.NewArray(x, y)}
}

// re(create(x, y)) -> x; re(c) -> its real part
func (op ReOp) fold() ir.Mixed {
	if made, ok := rule.DefinedBy[CreateOp](op.Complex()); ok {
		return ir.Mixed{Value: made.Real()}
	}
	if re, _, ok := constantParts(op.Complex()); ok {
		return ir.Mixed{Attr: re}
	}
	return ir.Mixed{}
}

// im(create(x, y)) -> y; im(c) -> its imaginary part
func (op ImOp) fold() ir.Mixed {
	if made, ok := rule.DefinedBy[CreateOp](op.Complex()); ok {
		return ir.Mixed{Value: made.Imaginary()}
	}
	if _, im, ok := constantParts(op.Complex()); ok {
		return ir.Mixed{Attr: im}
	}
	return ir.Mixed{}
}
