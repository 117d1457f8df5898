package math_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func Example() {
	b := ir.AtEnd(ir.NewBlock())
	root := rewrite.Folded(b, math.NewSqrtOp(b, arith.NewFloatConstant(b, ir.F32, 6.25)))
	fmt.Println(root.Constant())
	// Output: 2.500000e+00 : f32
}
