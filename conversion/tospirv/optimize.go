package tospirv

// Compile optimizes twice with the general passes. Before the lowering, they can see loops, scalar slots and floats.
// After it, they clear away what the lowering builds: the variables through which values leave a construct, and the
// arithmetic of addresses, which repeats at each access. The source is not canonicalized, because that could give it
// ops that a device lacks.

import (
	"errors"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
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

var loweredPatterns = sync.OnceValue(func() *rewrite.Prepared {
	return rewrite.Prepare(append(rewrite.Canonical(ir.NewContext(spirv.Dialect())), tidyingPatterns()...))
})

func (o optimizer) lowered(module spirv.ModuleOp) error {
	if o.isOff {
		return nil
	}
	simplify := pass.Pass{Name: "simplify", Run: func(op *ir.Op, _ *pass.Env) error {
		if err := loweredPatterns().Apply(op, rewrite.Config{Parallel: true}); !errors.Is(err, rewrite.ErrNotConverged) {
			return err
		}
		return nil
	}}
	for _, variable := range slices.Collect(ir.All[spirv.VariableOp](module.Operation())) {
		splitVariable(variable)
	}
	return runPasses(module.Operation(), transform.Mem2Reg(), transform.CSE(), simplify, transform.CSE())
}
