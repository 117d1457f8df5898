package flowgraph

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Choose returns the position of the one edge that op takes, if that is known. constant gives a value's attribute, or
// nil if it may vary.
func (g *Graph) Choose(op *ir.Op, constant func(*ir.Value) ir.Attribute) (edge int, known bool) {
	if len(g.Edges[op]) < 2 || g.Callees[op] != nil || op.PartlyUnread() {
		return 0, false
	}
	if len(op.Successors()) > 0 {
		return g.chooseSuccessor(op, constant)
	}
	owner := op
	if op.Has(ir.Terminator) {
		owner = op.Parent()
	}
	chooser, ok := owner.View().(ir.RegionChooser)
	if !ok {
		return 0, false
	}
	region, known := chooser.ChooseRegion(op, constant)
	if !known {
		return 0, false
	}
	var entry *ir.Block
	if region != nil {
		entry = region.Entry()
	}
	edge = slices.IndexFunc(g.Edges[op], func(e Edge) bool { return e.To == entry })
	return edge, edge >= 0
}

// chooseSuccessor does not ask for the values that are only passed on, so a change in those costs nothing.
func (g *Graph) chooseSuccessor(op *ir.Op, constant func(*ir.Value) ir.Attribute) (int, bool) {
	decider, ok := ir.As[ir.Decider](op)
	if !ok {
		return 0, false
	}
	constants := make([]ir.Attribute, op.NumOperands())
	for i, isRead := range g.Reads(op) {
		if isRead {
			constants[i] = constant(op.Operand(i))
		}
	}
	i, known := decider.SuccessorFor(constants)
	return i, known && i >= 0 && i < len(op.Successors())
}
