package vector

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// combine builds the arith op that applies kind to each lane of x and y.
func combine(b *ir.Builder, kind CombiningKind, x, y *ir.Value) *ir.Op {
	_, isFloat := ir.ElemOrSelf(x.Type()).(*ir.FloatType)
	switch kind {
	case CombiningKindADD:
		if isFloat {
			return arith.NewAddFOp(b, x, y).Op
		}
		return arith.NewAddIOp(b, x, y).Op
	case CombiningKindMUL:
		if isFloat {
			return arith.NewMulFOp(b, x, y).Op
		}
		return arith.NewMulIOp(b, x, y).Op
	case CombiningKindMINUI:
		return arith.NewMinUIOp(b, x, y).Op
	case CombiningKindMINSI:
		return arith.NewMinSIOp(b, x, y).Op
	case CombiningKindMINNUMF:
		return arith.NewMinNumFOp(b, x, y).Op
	case CombiningKindMINIMUMF:
		return arith.NewMinimumFOp(b, x, y).Op
	case CombiningKindMAXUI:
		return arith.NewMaxUIOp(b, x, y).Op
	case CombiningKindMAXSI:
		return arith.NewMaxSIOp(b, x, y).Op
	case CombiningKindMAXNUMF:
		return arith.NewMaxNumFOp(b, x, y).Op
	case CombiningKindMAXIMUMF:
		return arith.NewMaximumFOp(b, x, y).Op
	case CombiningKindAND:
		return arith.NewAndIOp(b, x, y).Op
	case CombiningKindOR:
		return arith.NewOrIOp(b, x, y).Op
	}
	return arith.NewXOrIOp(b, x, y).Op
}

// reduction is what the two ops that reduce have in common.
type reduction struct {
	kind        CombiningKind
	source, acc *ir.Value
	// lanes is how many lanes of the source go into each lane of the result.
	lanes    extent
	fastmath *arith.FastMathFlagsAttr
}

func (op ReductionOp) reduction() reduction {
	return reduction{op.Kind(), op.Vector(), op.Acc(), volume(extentsOf(op.VectorType())), op.FastmathAttr()}
}

func (op MultiDimReductionOp) reduction() reduction {
	extents, lanes := extentsOf(op.SourceType()), oneLane
	for _, dim := range op.ReductionDims() {
		lanes = lanes.times(extents[dim])
	}
	return reduction{op.Kind(), op.Source(), op.Acc(), lanes, nil}
}

func (op ReductionOp) canonicalize(b *ir.Builder) bool {
	return op.reduction().ofOneLane(b, op.Op, nil)
}

func (op MultiDimReductionOp) canonicalize(b *ir.Builder) bool {
	return op.reduction().ofOneLane(b, op.Op, nil)
}

// reduce(one lane, acc) -> acc + lane; under a mask, select(mask, acc + lane, acc)
//
// root is the reduction, or the vector.mask around it.
func (r reduction) ofOneLane(b *ir.Builder, root *ir.Op, mask *ir.Value) bool {
	t := root.Result(0).Type()
	switch {
	case r.lanes != oneLane:
		return false
	case r.acc == nil && mask != nil:
		return b.Decline("if the lane is off, there is no accumulator to give instead")
	case r.acc == nil:
		return b.Replace(root, withoutUnitDims(b, r.source, t))
	case verifyCombines(r.kind, ir.ElemOrSelf(t)) != nil || hasSign(ir.ElemOrSelf(t)):
		return b.Decline("arith has no %s of '%s'", r.kind, t)
	}
	combined := combine(b, r.kind, r.acc, withoutUnitDims(b, r.source, t))
	if _, isFloat := t.(*ir.FloatType); isFloat && r.fastmath != nil {
		combined.SetAttr("fastmath", r.fastmath)
	}
	result := combined.Result(0)
	if mask != nil {
		result = arith.NewSelectOp(b, withoutUnitDims(b, mask, ir.WithElem(t, ir.I1)), result, r.acc).Result()
	}
	return b.Replace(root, result)
}

func hasSign(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && integer.Signedness() != ir.Signless
}

// withoutUnitDims returns v as a value of type t, which has the same lanes.
func withoutUnitDims(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	if isVectorType(t) {
		return NewShapeCastOp(b, t, v).Result()
	}
	position := make([]ir.Mixed, len(extentsOf(v.Type())))
	for dim := range position {
		position[dim] = ir.Static(0)
	}
	return Extract(b, v, position...).Result()
}

func (ContractionOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		{Name: "addi-of-contract", Root: arith.AddIOp{}.OpName(), Apply: addToContraction},
		{Name: "addf-of-contract", Root: arith.AddFOp{}.OpName(), Apply: addToContraction},
	}
}

// contract(x, y, 0) + z -> contract(x, y, z)
//
// That is exact for floats too: the products are summed apart from the accumulator, and a sum from 0 is never -0.
// A lowering that starts its sum from the accumulator, as MLIR's does, may round the two forms differently.
func addToContraction(b *ir.Builder, sum *ir.Op) bool {
	for i := range 2 {
		op, ok := ir.As[ContractionOp](sum.Operand(i).Def())
		if ok && op.Kind() == CombiningKindADD && isAllZeros(op.Acc()) && op.Result().HasOneUse() {
			fused := ContractionOp{b.Insert(op.Op.Clone(nil))}
			fused.SetAcc(sum.Operand(1 - i))
			return b.Replace(sum, fused.Result())
		}
	}
	return false
}

func isAllZeros(v *ir.Value) bool {
	lane := v.Constant()
	if dense, ok := lane.(*ir.DenseAttr); ok {
		lane = dense.Splat()
	}
	return pred.IsZero(lane)
}
