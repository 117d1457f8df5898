package semantics

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir/interp"
)

func floatOp(e numeric.Elementwise) interp.Step {
	switch op := e.Op.View().(type) {
	case arith.AddFOp:
		return e.Combine(numeric.Add)
	case arith.SubFOp:
		return e.Combine(numeric.Sub)
	case arith.MulFOp:
		return e.Combine(numeric.Mul)
	case arith.DivFOp:
		return e.Combine(numeric.Div)
	case arith.RemFOp:
		return e.Combine(numeric.Rem)
	case arith.MinimumFOp:
		return e.Combine(numeric.Minimum)
	case arith.MaximumFOp:
		return e.Combine(numeric.Maximum)
	case arith.MinNumFOp:
		return e.Combine(numeric.MinNum)
	case arith.MaxNumFOp:
		return e.Combine(numeric.MaxNum)
	case arith.NegFOp:
		return e.Unary(numeric.FloatOf(op.Result().Type()).Negate)
	case arith.CmpFOp:
		return e.CompareFloats(floatTests[op.Predicate()])
	}
	return nil
}

const less, equal, greater, unordered = numeric.Less, numeric.Equal, numeric.Greater, numeric.Unordered

var floatTests = [...]numeric.Order{
	arith.CmpFPredicateAlwaysFalse: 0,
	arith.CmpFPredicateOEQ:         equal,
	arith.CmpFPredicateOGT:         greater,
	arith.CmpFPredicateOGE:         greater | equal,
	arith.CmpFPredicateOLT:         less,
	arith.CmpFPredicateOLE:         less | equal,
	arith.CmpFPredicateONE:         less | greater,
	arith.CmpFPredicateORD:         less | equal | greater,
	arith.CmpFPredicateUEQ:         unordered | equal,
	arith.CmpFPredicateUGT:         unordered | greater,
	arith.CmpFPredicateUGE:         unordered | greater | equal,
	arith.CmpFPredicateULT:         unordered | less,
	arith.CmpFPredicateULE:         unordered | less | equal,
	arith.CmpFPredicateUNE:         unordered | less | greater,
	arith.CmpFPredicateUNO:         unordered,
	arith.CmpFPredicateAlwaysTrue:  unordered | less | equal | greater,
}
