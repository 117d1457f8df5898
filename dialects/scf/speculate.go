package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// CanSpeculate implements ir.Speculatable. To branch on poison is undefined.
func (op IfOp) CanSpeculate() bool { return isNotPoison(op.Condition(), poisonSearchDepth) }

// CanSpeculate implements ir.Speculatable. With a step of 1 the counter cannot wrap round, so the loop ends.
func (op ForOp) CanSpeculate() bool {
	return ir.Mixed{Value: op.Step()}.Is(1) &&
		isNotPoison(op.LowerBound(), poisonSearchDepth) && isNotPoison(op.UpperBound(), poisonSearchDepth)
}

const poisonSearchDepth = 4

// isNotPoison reports whether v is an integer constant, a counter or a function's argument, or is made from those in a
// few steps that cannot give poison. The arguments are taken on trust, as MLIR takes every value.
func isNotPoison(v *ir.Value, depth int) bool {
	if v.Def() == nil {
		owner := v.Block().Parent()
		if loop, ok := ir.As[ForOp](owner); ok {
			return v == loop.InductionVar()
		}
		return v.Block().Prev() == nil && (ir.Is[ir.Function](owner) || ir.Is[ParallelOp](owner))
	}
	if _, ok := v.Constant().(*ir.IntegerAttr); ok {
		return true
	}
	mayBePoison := func(operand *ir.Value) bool { return !isNotPoison(operand, depth-1) }
	return depth > 0 && makesNoPoison(v.Def()) && !slices.ContainsFunc(v.Def().Operands(), mayBePoison)
}

func makesNoPoison(op *ir.Op) bool {
	switch op := op.View().(type) {
	case arith.CmpIOp, arith.AndIOp, arith.OrIOp, arith.XOrIOp, arith.SelectOp, arith.ExtSIOp, arith.IndexCastOp,
		arith.MinSIOp, arith.MinUIOp, arith.MaxSIOp, arith.MaxUIOp:
		return true
	case arith.AddIOp:
		return op.OverflowFlags() == 0
	case arith.SubIOp:
		return op.OverflowFlags() == 0
	case arith.MulIOp:
		return op.OverflowFlags() == 0
	}
	return false
}
