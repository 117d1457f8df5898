package spirv

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// RegionEdges implements ir.RegionBranch.
func (op SelectionOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return constructEdges(op.Op, from) }

// RegionEdges implements ir.RegionBranch. The region is entered once: it is its blocks that repeat.
func (op LoopOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return constructEdges(op.Op, from) }

// constructEdges gives none from a terminator such as spirv.Return, which leaves the whole function.
func constructEdges(op, from *ir.Op) []ir.RegionEdge {
	if from != op && !ir.Is[MergeOp](from) {
		return nil
	}
	return flow.Choice(op, from)
}
