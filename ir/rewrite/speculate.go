package rewrite

import (
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// CanSpeculate reports whether op, with the ops inside it, is sure to end with no undefined behaviour wherever its
// operands are at hand. If it has no Effects either, it may run where it need not.
func CanSpeculate(op *ir.Op) bool {
	if op.Has(ir.AlwaysSpeculatable) {
		return true
	}
	if !uses.CanSpeculateAlone(op) {
		return false
	}
	for _, region := range op.Regions() {
		if region.Entry() != region.Last() {
			return false // Its blocks may form a loop.
		}
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if !CanSpeculate(inner) {
					return false
				}
			}
		}
	}
	return true
}
