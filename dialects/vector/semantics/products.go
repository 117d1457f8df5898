package semantics

import (
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func fma(c *interp.Compiler, op vector.FMAOp) interp.Step {
	lhs, rhs, acc := operandOf(c, op.Lhs()), operandOf(c, op.Rhs()), operandOf(c, op.Acc())
	multiplyAdd, cost := numeric.FMA(acc.typ), numeric.CostOf(acc.typ)
	return operandOf(c, op.Result()).step(func(f *interp.Frame, lanes []interp.Value) {
		cost.Pay(f, acc.count(), acc.count())
		x, y, z := lhs.lanes(f), rhs.lanes(f), acc.lanes(f)
		for i := range lanes {
			lanes[i] = multiplyAdd(x[i], y[i], z[i])
		}
	})
}

// outerProduct rounds a product and its sum with the accumulator once, as MLIR's lowering does. A mask keeps lanes of
// the accumulator, and does nothing if there is none.
func outerProduct(c *interp.Compiler, op vector.OuterProductOp) interp.Step {
	lhs, rhs, acc := operandOf(c, op.Lhs()), operandOf(c, op.Rhs()), operandOf(c, op.Acc())
	mask, _ := maskAround(c, op.Op)
	multiply, combine := numeric.Combine(numeric.Mul, lhs.typ), numeric.Combine(kinds[op.Kind()], lhs.typ)
	accumulate, cost := numeric.FMA(lhs.typ), numeric.CostOf(lhs.typ)
	if op.Kind() != vector.CombiningKindADD {
		accumulate = func(x, y, z interp.Value) interp.Value { return combine(multiply(x, y), z) }
	}
	return operandOf(c, op.Result()).step(func(f *interp.Frame, lanes []interp.Value) {
		cost.Pay(f, int64(len(lanes)), int64(len(lanes)))
		row, before, i := rhs.lanes(f), lanesOrNil(f, acc), 0
		for _, x := range lhs.lanes(f) {
			for _, y := range row {
				if before == nil {
					lanes[i] = multiply(x, y)
				} else {
					lanes[i] = accumulate(x, y, before[i])
				}
				i++
			}
		}
		if before != nil {
			keepWhereOff(lanes, lanesOrNil(f, mask), before)
		}
	})
}

// contraction is a vector.contract that is ready to run.
type contraction struct {
	lhs, rhs, acc, mask *operand
	// loops has the size of each loop, and strides says how far each moves in lhs, rhs and acc.
	loops   []int64
	strides [3][]int64

	widen             numeric.Unary
	multiply, combine numeric.Binary
	cost              numeric.Cost
	// zero starts each sum, if the kind is add.
	zero  interp.Value
	isSum bool
}

func contract(c *interp.Compiler, op vector.ContractionOp) interp.Step {
	k := &contraction{lhs: operandOf(c, op.Lhs()), rhs: operandOf(c, op.Rhs()), acc: operandOf(c, op.Acc())}
	k.mask, _ = maskAround(c, op.Op)
	k.loops = interp.SizesOf(op.ExpectedMaskType().(*ir.VectorType))
	for i, o := range []*operand{k.lhs, k.rhs, k.acc} {
		k.strides[i] = make([]int64, len(k.loops))
		strides := strided.RowMajor(o.sizes)
		for d, loop := range op.IndexingMaps().Items()[i].(*ir.AffineMapAttr).Results() {
			if o.sizes[d] != k.loops[loop.Value()] {
				return refuseScalability()
			}
			k.strides[i][loop.Value()] = strides[d]
		}
	}
	from, to := k.lhs.elem(), k.acc.elem()
	if from != to {
		k.widen = numeric.Convert(from, to, numeric.Signed)
		if k.widen == nil || isFloat(from) != isFloat(to) || ir.BitWidth(from) > ir.BitWidth(to) {
			return interp.Refuse("has no meaning, because '%s' cannot be widened to '%s'", from, to)
		}
	}
	k.multiply, k.combine = numeric.Combine(numeric.Mul, to), numeric.Combine(kinds[op.Kind()], to)
	k.cost, k.zero, k.isSum = numeric.CostOf(to), numeric.Add.Neutral(to), op.Kind() == vector.CombiningKindADD
	return operandOf(c, op.Result()).step(k.run)
}

func isFloat(t ir.Type) bool {
	_, is := t.(*ir.FloatType)
	return is
}

func (k *contraction) widened(f *interp.Frame, o *operand) []interp.Value {
	if k.widen == nil {
		return o.lanes(f)
	}
	k.cost.Pay(f, o.count(), o.count())
	lanes := f.NewShaped(o.sizes).Elements()
	for i, lane := range o.lanes(f) {
		lanes[i] = k.widen(lane)
	}
	return lanes
}

// run rounds each product, and combines them in the order of the loops. The accumulator comes last.
func (k *contraction) run(f *interp.Frame, lanes []interp.Value) {
	x, y := k.widened(f, k.lhs), k.widened(f, k.rhs)
	t := totals{combine: k.combine, lanes: lanes, mask: lanesOrNil(f, k.mask), isStarted: make([]bool, len(lanes))}
	k.cost.Pay(f, k.acc.count(), k.acc.count())
	index := make([]int64, len(k.loops))
	for n := range strided.Count(k.loops) {
		k.cost.Pay(f, 1, 0)
		product := k.multiply(x[strided.Dot(index, k.strides[0])], y[strided.Dot(index, k.strides[1])])
		t.add(strided.Dot(index, k.strides[2]), n, product)
		strided.Advance(index, k.loops)
	}
	for i, start := range k.acc.lanes(f) {
		switch {
		case !t.isStarted[i]:
			lanes[i] = start
		case k.isSum: // A sum that starts from 0 is never -0.
			lanes[i] = k.combine(k.combine(k.zero, lanes[i]), start)
		default:
			lanes[i] = k.combine(lanes[i], start)
		}
	}
}
