package vector

import (
	"math"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/intpredicate"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// cmpi(step, c) -> constant, if each lane gives the same answer
func (op StepOp) canonicalize(b *ir.Builder) bool {
	last := op.ResultType().Shape()[0] - 1
	if op.ResultType().Scalable() != nil || last > math.MaxInt32 {
		return b.Decline("the last lane is not known")
	}
	var users []*ir.Op
	for use := range op.Result().Uses() {
		users = append(users, use.Op())
	}
	changed := false
	for _, user := range users {
		compare, ok := ir.As[arith.CmpIOp](user)
		if !ok {
			continue
		}
		if answer := compareLanes(compare, last); answer != nil {
			b.SetBefore(compare)
			value := ir.NewDense(compare.Result().Type().(*ir.VectorType), answer)
			changed = b.Replace(compare, arith.NewConstantOp(b, value).Result())
		}
	}
	return changed || b.Decline("no comparison has the same answer in each lane")
}

// compareLanes returns what a comparison with a constant gives for each number from 0 to last, or nil if that varies.
// It can change only at the constant.
func compareLanes(compare arith.CmpIOp, last int64) ir.Attribute {
	limit, ok := pred.Splat(compare.Rhs().Constant()).(*ir.IntegerAttr)
	if !ok || limit.Int() < 0 || limit.Int() > math.MaxInt32 {
		return nil
	}
	test := intpredicate.Tests[compare.Predicate()]
	at := func(lane int64) ir.Attribute { return test.Apply(ir.NewInt(ir.Index, lane), limit) }
	if at(0) != at(last) || at(0) != at(min(limit.Int(), last)) {
		return nil
	}
	return at(0)
}
