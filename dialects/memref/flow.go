package memref

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

// RegionEdges implements ir.RegionBranch.
func (op AllocaScopeOp) RegionEdges(from *ir.Op) []ir.RegionEdge { return flow.Choice(op.Op, from) }

// CanSpeculate implements ir.Speculatable: the dimension must be known to exist.
func (op DimOp) CanSpeculate() bool {
	t, isRanked := op.Source().Type().(*ir.MemRefType)
	n, isKnown := op.Index().Int()
	return isRanked && isKnown && n >= 0 && n < int64(len(t.Shape()))
}
