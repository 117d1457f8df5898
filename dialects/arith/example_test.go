package arith_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// An op of constants folds as it is built.
func Example() {
	b := ir.AtEnd(ir.NewBlock())
	x := arith.NewIntConstant(b, ir.I8, 100)
	sum := rewrite.Folded(b, arith.NewAddIOp(b, x, x))
	fmt.Println(sum.Constant())
	// Output: -56 : i8
}
