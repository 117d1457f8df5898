package uses

import "github.com/odsgen/odsgen/ir"

// CanSpeculateAlone reports whether op can be speculated if the ops inside it can.
func CanSpeculateAlone(op *ir.Op) bool {
	if op.Has(ir.AlwaysSpeculatable | ir.RecursivelySpeculatable) {
		return true
	}
	conditional, ok := ir.As[ir.Speculatable](op)
	return ok && conditional.CanSpeculate()
}
