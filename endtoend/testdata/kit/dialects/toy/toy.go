package toy

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// This is all the Go that the dialect has. The rest runs on stubs.

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	if t != ir.I32 {
		return nil
	}
	return NewLitOp(b, value.(ir.TypedAttr)).Op
}

func (op LitOp) fold() ir.Mixed { return ir.Mixed{Attr: op.Value()} }

func (op SumOp) fold() ir.Mixed {
	lhs, isLeftKnown := op.Lhs().Int()
	rhs, isRightKnown := op.Rhs().Int()
	if !isLeftKnown || !isRightKnown {
		return ir.Mixed{}
	}
	return ir.Mixed{Attr: ir.NewInt(op.Result().Type(), lhs+rhs)}
}

func (op ForOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Loop(op.Op, from, op.Inits()) }

func (op IfOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Choice(op.Op, from) }

func (op WhileOp) RegionEdges(from *ir.Op) []ir.RegionEdge {
	if test, ok := ir.As[ConditionOp](from); ok {
		return []ir.RegionEdge{
			{To: op.After(), Passed: test.Args(), Inputs: op.After().Entry().Args()},
			{Passed: test.Args(), Inputs: op.Results()},
		}
	}
	return []ir.RegionEdge{{To: op.Before(), Passed: from.Operands(), Inputs: op.Before().Entry().Args()}}
}

func (op LeapOp) SuccessorOperands(int) []*ir.Value { return op.DestOperands() }

func (CallOp) CastInlined(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	return NewCastOp(b, t, v).Output()
}
