package gpu

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

func (WarpExecuteOnLane0Op) parse(p *ir.Parser) (a WarpExecuteOnLane0OpArgs) {
	p.Expect("(")
	a.Laneid = p.Resolve(p.Operand(), ir.Index)
	p.Expect(")")
	p.Expect("[")
	a.WarpSize = p.Int()
	p.Expect("]")
	if p.Accept("args") {
		p.Expect("(")
		args := p.Operands()
		p.Expect(":")
		a.Args = p.ResolveAll(args, p.Types())
		p.Expect(")")
	}
	if p.Accept("->") {
		a.Results = p.ResultTypes()
	}
	a.WarpRegion = p.Complete(p.Region())
	p.AttrDict()
	return a
}

func (op WarpExecuteOnLane0Op) print(p *ir.Printer) {
	p.Print("(")
	p.Operand(op.Laneid())
	p.Print(")[")
	p.Int(op.WarpSize())
	p.Print("]")
	if args := op.Args(); len(args) > 0 {
		p.Print(" args(")
		p.Operands(args)
		p.Print(" : ")
		p.Types(ir.TypesOf(args))
		p.Print(")")
	}
	if op.Op.NumResults() > 0 {
		p.Print(" -> (")
		p.Types(op.Op.ResultTypes())
		p.Print(")")
	}
	p.Print(" ")
	p.Region(op.WarpRegion(), ir.HideImplicitTerminator)
	p.AttrDict(op.Op, "warp_size")
}

func (op WarpExecuteOnLane0Op) verify(*ir.Verifier) error {
	body := op.WarpRegion().Entry()
	if err := op.verifySpread("argument", body.Args(), op.Args()); err != nil {
		return err
	}
	if !ir.Is[YieldOp](body.Last()) {
		return errors.New("needs its body to end with 'gpu.yield'")
	}
	return op.verifySpread("result", body.Last().Operands(), op.Results())
}

// verifySpread compares the values inside the body with the parts of them that each lane holds.
func (op WarpExecuteOnLane0Op) verifySpread(what string, wholes, parts []*ir.Value) error {
	if len(wholes) != len(parts) {
		return fmt.Errorf("has %d %s(s), but its body has %d", len(parts), what, len(wholes))
	}
	for i, value := range wholes {
		if whole, part := value.Type(), parts[i].Type(); whole != part && !divides(part, whole, op.WarpSize()) {
			return fmt.Errorf("cannot spread %s #%d, a '%s', over %d lanes that each hold a '%s'",
				what, i, whole, op.WarpSize(), part)
		}
	}
	return nil
}

// divides reports whether so many parts tile the whole exactly.
func divides(partType, wholeType ir.Type, count int64) bool {
	part, partIsVector := partType.(*ir.VectorType)
	whole, wholeIsVector := wholeType.(*ir.VectorType)
	if !partIsVector || !wholeIsVector || part.Elem() != whole.Elem() || len(part.Shape()) != len(whole.Shape()) {
		return false
	}
	for i, size := range whole.Shape() {
		if size%part.Shape()[i] != 0 || count%(size/part.Shape()[i]) != 0 {
			return false
		}
		count /= size / part.Shape()[i]
	}
	return count == 1 && slices.Equal(pred.Scalable(part), pred.Scalable(whole))
}
