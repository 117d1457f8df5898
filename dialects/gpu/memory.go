package gpu

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

func (op AllocOp) verify(*ir.Verifier) error {
	return memref.VerifyAllocation(op.MemrefType(), op.DynamicSizes(), op.SymbolOperands())
}

func (op MemcpyOp) verify(*ir.Verifier) error {
	if !ir.CompatibleShapes(op.SrcType(), op.DstType()) {
		return fmt.Errorf("cannot copy '%s' to '%s', which has another shape", op.SrcType(), op.DstType())
	}
	return nil
}

func (op DynamicSharedMemoryOp) verify(*ir.Verifier) error {
	t := op.ResultMemrefType()
	if t.Space() != NewAddressSpaceAttr(AddressSpaceWorkgroup) || t.Shape()[0] != ir.Dynamic {
		return fmt.Errorf("gives a memref<?xi8, #gpu.address_space<workgroup>>, and not a '%s'", t)
	}
	return nil
}
