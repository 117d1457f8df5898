package tospirv

// Compile optimizes twice with the general passes. Before the lowering, they can see loops, scalar slots and floats.
// After it, package cleanup clears away what the lowering builds. The source is not canonicalized, because that could
// give it ops that a device lacks.

import (
	"sync"

	"github.com/odsgen/odsgen/conversion/tospirv/internal/cleanup"
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// optimizingContext has the dialects whose ops inlining may build.
var optimizingContext = sync.OnceValue(func() *ir.Context { return ir.NewContext(cf.Dialect(), scf.Dialect()) })

// runPasses does not verify, because a module that is being lowered is not valid.
func runPasses(op *ir.Op, passes ...pass.Pass) error {
	return pass.Runner{Context: optimizingContext(), SkipVerify: true}.Run(pass.Of(passes...), op)
}

type optimizer struct {
	isOff bool // Only in tests.
	// keepsSource is for a caller's patterns. One may replace the calls of some function, or look at what defines an
	// operand, and there may be none for the constant to which an op of the caller's would fold.
	keepsSource bool
}

func (o optimizer) source(module *ir.Op) error {
	if o.isOff || o.keepsSource {
		return nil
	}
	return runPasses(module, transform.Mem2Reg(), transform.SCCP(), transform.LoopInvariantCodeMotion())
}

func (o optimizer) lowered(module spirv.ModuleOp) error {
	if o.isOff {
		return nil
	}
	return runPasses(module.Operation(), cleanup.Passes()...)
}
