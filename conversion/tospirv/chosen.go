package tospirv

import (
	"fmt"

	"github.com/odsgen/odsgen/conversion/tospirv/internal/chosen"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
)

var errChosenMemRef = fmt.Errorf("a shader chooses only among strided views of at most %d buffers, "+
	"each of which is allocated before the choice", chosen.MaxRoots)

// resolveChoices rids the kernels of memrefs that are chosen as they run. OpenCL can choose a pointer, which serves
// unless a kernel has dynamic sizes to keep.
func resolveChoices(module *ir.Op, signatures map[string]*signature, t *target) error {
	for function := range ir.All[ir.Function](module) {
		kernel, ok := function.(gpu.GPUFuncOp)
		if t.isKernel() && (!ok || !kernel.IsKernel() || !signatures[kernel.SymName()].isPacked) {
			continue
		}
		if err := chosen.Resolve(function.Operation()); err != nil {
			return err
		}
	}
	return nil
}
