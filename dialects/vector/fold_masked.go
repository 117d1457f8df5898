package vector

// No rewrite enters a vector.mask, since one that knew nothing of the mask would be wrong there. The mask's own
// patterns do for the op inside what stays right under a mask.

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

func (MaskOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("needless-mask", needlessMask),
		ir.NewPattern("simplify-masked", simplifyMasked),
	}
}

// mask(every lane) { op } -> op; mask { yield v } -> v; mask(m, passthru) { yield v } -> select(m, v, passthru)
func needlessMask(b *ir.Builder, op MaskOp) bool {
	body := op.MaskRegion().Entry()
	yield := body.Last()
	switch {
	case slices.ContainsFunc(yield.Operands(), func(v *ir.Value) bool { return v.Def() == op.Op }):
		return b.Decline("the op yields its own result")
	case maskOf(op.Mask()) == maskAllTrue, op.Masked() == nil && op.Passthru() == nil:
		results := yield.Operands()
		b.Erase(yield)
		b.Inline(body)
		return b.Replace(op, results...)
	case op.Masked() != nil:
		return false
	case !isVectorType(op.Passthru().Type()) || ir.WithElem(op.Passthru().Type(), ir.I1) != op.MaskType():
		return b.Decline("the mask has no lane for each lane of the result")
	}
	return b.Replace(op, arith.NewSelectOp(b, op.Mask(), yield.Operand(0), op.Passthru()).Result())
}

func simplifyMasked(b *ir.Builder, op MaskOp) bool {
	switch masked := op.Masked().View().(type) {
	case ReductionOp:
		return masked.reduction().ofOneLane(b, op.Op, op.Mask())
	case MultiDimReductionOp:
		return masked.reduction().ofOneLane(b, op.Op, op.Mask())
	case GatherOp:
		return maskOf(masked.Mask()) == maskAllFalse && replaceWith(b, op, masked.PassThru())
	case TransferWriteOp:
		if read, ok := ir.As[TransferReadOp](masked.ValueToStore().Def()); ok && masked.putsBack(read) {
			return replaceWith(b, op, masked.Base())
		}
	}
	transfer, ok := op.Masked().View().(transferOp)
	if !ok || !tighten(transfer) {
		return false
	}
	b.Changed(transfer)
	return true
}
