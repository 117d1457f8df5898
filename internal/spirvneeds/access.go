package spirvneeds

import (
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// IsOnlyRead reports whether nothing is done with a pointer but to load through it, or to measure its array.
func IsOnlyRead(pointer *ir.Value) bool {
	for pending := []*ir.Value{pointer}; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			switch op := use.Op().View().(type) {
			case spirv.LoadOp, spirv.ArrayLengthOp, spirv.KHRCooperativeMatrixLoadOp:
			case spirv.AccessChainOp:
				if op.BasePtr() != pending[0] || op.ComponentPtr() == pending[0] {
					return false
				}
				pending = append(pending, op.ComponentPtr())
			default:
				return false
			}
		}
	}
	return true
}
