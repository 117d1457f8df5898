// Package cleanup clears away what the lowering builds and a module does not need: the variables through which values
// leave a construct, spare blocks, and the arithmetic of addresses, which repeats at each access.
package cleanup

import (
	"errors"
	"slices"
	"sync"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
	"github.com/odsgen/odsgen/ir/transform"
)

// Passes returns what to run on a lowered spirv.module, in order.
func Passes() []pass.Pass {
	return []pass.Pass{
		{Name: "split-variables", Run: splitVariables}, transform.Mem2Reg(), transform.CSE(),
		{Name: "simplify", Run: simplify}, transform.CSE(),
	}
}

func splitVariables(module *ir.Op, _ *pass.Env) error {
	for _, variable := range slices.Collect(ir.All[spirv.VariableOp](module)) {
		splitVariable(variable)
	}
	return nil
}

var patterns = sync.OnceValue(func() *rewrite.Prepared {
	return rewrite.Prepare(append(rewrite.Canonical(ir.NewContext(spirv.Dialect())), blockPatterns()...))
})

func simplify(module *ir.Op, _ *pass.Env) error {
	if err := patterns().Apply(module, rewrite.Config{Parallel: true}); !errors.Is(err, rewrite.ErrNotConverged) {
		return err
	}
	return nil
}
