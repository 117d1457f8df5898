package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// outerProductType returns the type of the products of lhs and rhs, going by the first dimension of each.
func outerProductType(lhs *ir.VectorType, rhs ir.Type) *ir.VectorType {
	right := extentsOf(rhs)
	return vectorOfExtents(slices.Concat(extentsOf(lhs)[:1], right[:min(len(right), 1)]), lhs.Elem())
}

func (op OuterProductOp) verify(*ir.Verifier) error {
	lhs, wanted := op.LhsType(), outerProductType(op.LhsType(), op.Rhs().Type())
	rhs, isVector := op.Rhs().Type().(*ir.VectorType)
	switch {
	case lhs.Rank() != 1:
		return fmt.Errorf("needs a vector of rank 1 on the left, not '%s'", lhs)
	case op.Rhs().Type() != lhs.Elem() && (!isVector || rhs.Rank() != 1 || rhs.Elem() != lhs.Elem()):
		return fmt.Errorf("needs '%s', or a vector of rank 1 of it, on the right, not '%s'", lhs.Elem(), op.Rhs().Type())
	case slices.Equal(wanted.Scalable(), []bool{true, false}):
		return errors.New("needs a scalable vector on the right, since it has one on the left")
	case op.ResultType() != wanted:
		return fmt.Errorf("gives '%s', not '%s'", wanted, op.ResultType())
	case op.Acc() != nil && op.Acc().Type() != wanted:
		return fmt.Errorf("needs an accumulator of type '%s', not '%s'", wanted, op.Acc().Type())
	}
	return verifyCombines(op.Kind(), lhs.Elem())
}

// ExpectedMaskType returns the type of a mask with a lane for each product.
func (op OuterProductOp) ExpectedMaskType() ir.Type { return op.ResultType().WithElem(ir.I1) }

func (OuterProductOp) parse(p *ir.Parser) (args OuterProductOpArgs) {
	refs := p.Operands()
	p.AttrDict()
	left := p.ColonType()
	p.Expect(",")
	right := p.Type()
	if len(refs) < 2 || len(refs) > 3 {
		p.ErrorAt(p.OpPos(), "an outer product has two operands, and may have an accumulator")
	}
	lhs, ok := left.(*ir.VectorType)
	if !ok || lhs.Rank() == 0 {
		p.ErrorAt(p.OpPos(), "an outer product needs a vector of rank 1 on the left, not '%s'", left)
	}
	args.Result = outerProductType(lhs, right)
	args.Lhs = p.Resolve(refs[0], left)
	args.Rhs = p.Resolve(refs[1], right)
	if len(refs) == 3 {
		args.Acc = p.Resolve(refs[2], args.Result)
	}
	return args
}

func (op OuterProductOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Operands(op.Op.Operands())
	if op.Acc() == nil {
		p.AttrDict(op.Op)
	} else {
		// With an accumulator the kind is shown even if it is the default.
		p.Print(" ")
		p.Dict(ir.NewDict(op.Op.Attrs()...).Entries())
	}
	p.Print(" : ")
	p.Types([]ir.Type{op.LhsType(), op.Rhs().Type()})
}
