package vector_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

func ExampleNewMasked() {
	block := ir.NewBlock(ir.VectorOf([]int64{4}, ir.I32), ir.VectorOf([]int64{4}, ir.I1))
	b := ir.AtEnd(block)
	sum := vector.NewReductionOp(b, vector.CombiningKindADD, block.Arg(0), nil)
	masked := vector.NewMasked(b, sum, block.Arg(1), nil)
	fmt.Println(masked.Masked().Name(), masked.Op.ResultTypes(), ir.NewContext(vector.Dialect()).Verify(masked.Op))
	// Output: vector.reduction [i32] <nil>
}
