package affine_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/ir"
)

func ExampleFormulaOf() {
	m, _ := ir.NewContext().ParseAttr("affine_map<(d0)[s0] -> (d0 + s0)>")
	f := affine.FormulaOf(m.(*ir.AffineMapAttr), ir.NewBlock(ir.Index, ir.Index).Args()...)
	fmt.Println(f.Results, len(f.Dims), len(f.Symbols))
	// Output: [d0 + s0] 1 1
}
