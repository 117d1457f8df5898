package complexes_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func Example() {
	b := ir.AtEnd(ir.NewBlock())
	z := complexes.NewConstant(b, ir.F32, 3+4i)
	fmt.Println(rewrite.Folded(b, complexes.NewImOp(b, z)).Constant())
	// Output: 4.000000e+00 : f32
}
