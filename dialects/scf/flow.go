package scf

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// RegionEdges implements ir.RegionBranch.
func (op ExecuteRegionOp) RegionEdges(from *ir.Op) []ir.RegionEdge {
	if from != op.Op && !ir.Is[YieldOp](from) {
		return nil
	}
	return flow.Choice(op.Op, from)
}

// RegionEdges implements ir.RegionBranch.
func (op IfOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Choice(op.Op, from) }

// ChooseRegion implements ir.RegionChooser.
func (op IfOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	if from != op.Op {
		return nil, true
	}
	condition, ok := constant(op.Condition()).(*ir.IntegerAttr)
	switch {
	case !ok:
		return nil, false
	case !condition.IsZero():
		return op.ThenRegion(), true
	case op.ElseRegion().Entry() == nil:
		return nil, true
	}
	return op.ElseRegion(), true
}

// RegionEdges implements ir.RegionBranch.
func (op IndexSwitchOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Choice(op.Op, from) }

// ChooseRegion implements ir.RegionChooser. The case must be the same whether an index has 32 bits or 64.
func (op IndexSwitchOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	if from != op.Op {
		return nil, true
	}
	n, ok := constant(op.Arg()).(*ir.IntegerAttr)
	if !ok {
		return nil, false
	}
	position := slices.Index(op.Cases(), n.Int())
	if slices.Index(op.Cases(), int64(int32(n.Int()))) != position {
		return nil, false
	}
	return op.Op.Region(position + 1), true // The default is region 0.
}

// RegionEdges implements ir.RegionBranch.
func (op ForOp) RegionEdges(from *ir.Op) []ir.RegionEdge {
	return flow.Loop(op.Op, from, op.InitArgs())
}

// ChooseRegion implements ir.RegionChooser.
func (op ForOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	d := op.dimension()
	d.constant = constant
	count := d.trips()
	switch {
	case from != op.Op:
		return nil, count == oneTrip || count == noTrip
	case count == noTrip:
		return nil, true
	}
	return op.Region(), count != unknownTrips
}

// RegionEdges implements ir.RegionBranch.
func (op WhileOp) RegionEdges(from *ir.Op) []ir.RegionEdge {
	condition, ok := ir.As[ConditionOp](from)
	if !ok {
		return []ir.RegionEdge{{To: op.Before(), Passed: from.Operands(), Inputs: op.Before().Entry().Args()}}
	}
	return []ir.RegionEdge{
		{To: op.After(), Passed: condition.Args(), Inputs: op.After().Entry().Args()},
		{Passed: condition.Args(), Inputs: op.Results()},
	}
}

// ChooseRegion implements ir.RegionChooser.
func (op WhileOp) ChooseRegion(from *ir.Op, constant func(*ir.Value) ir.Attribute) (*ir.Region, bool) {
	condition, ok := ir.As[ConditionOp](from)
	if !ok {
		return op.Before(), true
	}
	goesOn, ok := constant(condition.Condition()).(*ir.IntegerAttr)
	if !ok || goesOn.IsZero() {
		return nil, ok
	}
	return op.After(), true
}

// RegionEdges implements ir.RegionBranch. No value is passed along as it is: the reductions make the results.
func (op ParallelOp) RegionEdges(*ir.Op) []ir.RegionEdge {
	return []ir.RegionEdge{{To: op.Region()}, {}}
}

// RegionEdges implements ir.RegionBranch. No value is passed along as it is: the threads update the outputs.
func (op ForallOp) RegionEdges(*ir.Op) []ir.RegionEdge {
	return []ir.RegionEdge{{To: op.Region()}, {}}
}
