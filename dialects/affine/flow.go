package affine

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// RegionEdges implements ir.RegionBranch.
func (op ForOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Loop(op.Op, from, op.Inits()) }

// ChooseRegion implements ir.RegionChooser.
func (op ForOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	switch atLeast, atMost := op.trips(constant); {
	case from != op.Op:
		return nil, atMost <= 1
	case atLeast > 0:
		return op.Region(), true
	default:
		return nil, atMost == 0
	}
}

// CanSpeculate implements ir.Speculatable. With a step of 1 the counter cannot wrap round, so the loop ends.
func (op ForOp) CanSpeculate() bool { return op.Step() == 1 }

// RegionEdges implements ir.RegionBranch.
func (op IfOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Choice(op.Op, from) }

// ChooseRegion implements ir.RegionChooser.
func (op IfOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	if from != op.Op {
		return nil, true
	}
	f := op.Constraints().withConstants(constant)
	switch open, never := undecided(op.Condition(), f, nil); {
	case !never:
		return op.ThenRegion(), len(open) == 0
	case op.ElseRegion().Entry() == nil:
		return nil, true
	}
	return op.ElseRegion(), true
}

// RegionEdges implements ir.RegionBranch. No value is passed along as it is: the reductions make the results.
func (op ParallelOp) RegionEdges(*ir.Op) []ir.RegionEdge {
	return []ir.RegionEdge{{To: op.Region()}, {}}
}

// CanSpeculate implements ir.Speculatable.
func (op ParallelOp) CanSpeculate() bool {
	return op.Steps() != nil && !slices.ContainsFunc(op.Steps().Items(), func(step ir.Attribute) bool {
		n, _ := ir.Mixed{Attr: step}.Int()
		return n <= 0
	})
}

// SlotOperands implements ir.SlotAccess.
func (op LoadOp) SlotOperands() (pointer, stored *ir.Value) { return op.Memref(), nil }

// SlotOperands implements ir.SlotAccess.
func (op StoreOp) SlotOperands() (pointer, stored *ir.Value) { return op.Memref(), op.Value() }
