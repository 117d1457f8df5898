package scf

import "github.com/odsgen/odsgen/ir"

// EncloseInlined implements inline.Encloser.
func (ExecuteRegionOp) EncloseInlined(b *ir.Builder, body *ir.Region, returns []*ir.Op, results []ir.Type) *ir.Op {
	for _, end := range returns {
		NewYieldOp(ir.Before(end), end.Operands()...)
		end.Erase()
	}
	return ExecuteRegionOpArgs{Results: results, Region: body}.Build(b).Op
}
