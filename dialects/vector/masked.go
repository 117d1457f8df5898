package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Masked returns the op that the mask applies to, or nil if the body only yields.
func (op MaskOp) Masked() *ir.Op { return op.MaskRegion().Entry().Last().Prev() }

// NewMasked moves op into a new vector.mask, which then stands for it. passthru may be nil.
func NewMasked(b *ir.Builder, op MaskableOpInterface, mask, passthru *ir.Value) MaskOp {
	inner, body := op.Operation(), ir.NewBlock()
	masked := MaskOpArgs{
		Results: inner.ResultTypes(), Mask: mask, Passthru: passthru, MaskRegion: ir.NewRegion(body),
	}.Build(b)
	for i, result := range inner.Results() {
		b.ReplaceUses(result, masked.Op.Result(i))
	}
	inner.Detach()
	body.Insert(inner, nil)
	b.In(body, func() { NewYieldOp(b, inner.Results()...) })
	return masked
}

func (op MaskOp) verify(*ir.Verifier) error {
	body := op.MaskRegion().Entry()
	yield, ok := ir.As[YieldOp](body.Last())
	if !ok {
		return errors.New("needs a body that ends in a vector.yield")
	}
	masked := op.Masked()
	switch {
	case masked != nil && masked != body.First():
		return errors.New("can mask only one op")
	case masked != nil && !ir.Is[MaskableOpInterface](masked):
		return fmt.Errorf("cannot mask '%s'", masked.Name())
	case masked != nil && !slices.Equal(masked.Results(), yield.Operands()):
		return errors.New("must yield the results of the masked op")
	case !slices.Equal(yield.Op.OperandTypes(), op.Op.ResultTypes()):
		return errors.New("needs results of the types that its body yields")
	case op.Passthru() == nil:
		return nil
	case masked != nil && !ir.Is[TransferReadOp](masked):
		return fmt.Errorf("cannot have a passthru value for '%s'", masked.Name())
	case !slices.Equal(op.Op.ResultTypes(), []ir.Type{op.Passthru().Type()}):
		return errors.New("needs one result, of the type of its passthru value")
	}
	return nil
}

// Only a valid op can say which mask it takes.
func (op MaskOp) verifyRegions(*ir.Verifier) error {
	if masked, ok := ir.As[MaskableOpInterface](op.Masked()); ok && masked.ExpectedMaskType() != op.MaskType() {
		return fmt.Errorf("needs a mask of type '%s', not '%s'", masked.ExpectedMaskType(), op.MaskType())
	}
	return nil
}

func (MaskOp) parse(p *ir.Parser) (args MaskOpArgs) {
	mask := p.Operand()
	var passthru []ir.OperandRef
	if p.Accept(",") {
		passthru = append(passthru, p.Operand())
	}
	args.MaskRegion = p.Region()
	if body := args.MaskRegion.Entry(); body != nil && body.First() != nil && !ir.Is[YieldOp](body.Last()) {
		b := ir.AtEnd(body)
		b.Loc = p.Loc(p.OpPos())
		NewYieldOp(b, body.Last().Results()...)
	}
	p.Complete(args.MaskRegion)
	p.AttrDict()
	maskType := p.ColonType()
	if p.Accept("->") {
		args.Results = p.ResultTypes()
	}
	args.Mask = p.Resolve(mask, maskType)
	if passthru != nil {
		if len(args.Results) == 0 {
			p.ErrorAt(p.OpPos(), "a vector.mask with a passthru value needs a result")
		}
		args.Passthru = p.Resolve(passthru[0], args.Results[0])
	}
	return args
}

func (op MaskOp) print(p *ir.Printer) {
	body := op.MaskRegion().Entry()
	if op.Masked() != nil && len(body.Last().Attrs()) > 0 {
		p.UseGenericForm() // The yield is not shown, so its attributes would be lost.
		return
	}
	p.Print(" ")
	p.Operands(op.Op.Operands())
	p.Print(" { ")
	p.InlineOp(body.First())
	p.Print(" }")
	p.AttrDict(op.Op)
	p.Print(" : ")
	p.Type(op.MaskType())
	if op.Op.NumResults() > 0 {
		p.Print(" -> ")
		p.ResultTypes(op.Op.ResultTypes())
	}
}
