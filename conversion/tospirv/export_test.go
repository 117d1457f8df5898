package tospirv

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
)

// CompileAsWritten is Compile for a test of how an op is lowered, whose result need not be used.
func CompileAsWritten(module gpu.GPUModuleOp, target Target) (spirv.ModuleOp, error) {
	return compile(module, target, optimizer{isOff: true}, nil)
}
