package tospirv

import (
	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/internal/parallel"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// foldWhatStays folds the ops that c will leave: those with no pattern, and those on a memref, a vector or a tensor
// that does not convert. MLIR's passes do so too, and a pipeline may count on it to rid it of such an op.
func foldWhatStays(c *conversion.Converter, root *ir.Op) error {
	patterned := map[string]bool{}
	for _, p := range c.Patterns {
		patterned[p.Root] = true
	}
	stays := func(op *ir.Op) bool {
		dialect := op.Info().DialectName()
		switch {
		case dialect == "spirv" || dialect == "builtin":
			return false
		case !patterned[op.Name()]:
			return true
		case dialect != "memref" && dialect != "vector" && dialect != "tensor" || op.NumOperands() == 0:
			return false
		}
		_, err := c.Types.ConvertType(op.Operand(0).Type())
		return err != nil
	}
	foldAll := func(top *ir.Op) error {
		var b ir.Builder
		for op := range top.Walk() {
			if stays(op) {
				b.SetBefore(op)
				b.Loc = op.Loc()
				if rewrite.Fold(&b, op) && !op.IsErased() {
					rewrite.Fold(&b, op) // The first fold changed it in place, such as by moving a constant last.
				}
			}
		}
		return b.Err()
	}
	var isolated []*ir.Op
	for _, region := range root.Regions() {
		for block := range region.Blocks() {
			for op := range block.Ops() {
				if op.Has(ir.IsolatedFromAbove) && op.Info().FoldAll == nil && op.NumResults() == 0 {
					isolated = append(isolated, op)
					continue
				}
				if err := foldAll(op); err != nil {
					return err
				}
			}
		}
	}
	return parallel.Each(isolated, foldAll)
}
