package index_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/index"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// Half of 2³² depends on the width of the target's index, so it does not fold.
func Example() {
	b := ir.AtEnd(ir.NewBlock())
	two := index.NewConstantOp(b, 2).Result()
	for _, n := range []int64{10, 1 << 32} {
		half := index.NewDivUOp(b, index.NewConstantOp(b, n).Result(), two)
		fmt.Println(rewrite.Folded(b, half).Def().Name())
	}
	// Output:
	// index.constant
	// index.divu
}
