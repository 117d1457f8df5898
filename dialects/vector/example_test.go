package vector_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// A row that is put into a matrix and taken out again is the same row.
func Example() {
	block := ir.NewBlock(ir.VectorOf([]int64{8, 4}, ir.F32), ir.VectorOf([]int64{4}, ir.F32), ir.Index)
	matrix, row, i := block.Arg(0), block.Arg(1), ir.Mixed{Value: block.Arg(2)}
	b := ir.AtEnd(block)
	filled := vector.Insert(b, row, matrix, i).Result()
	fmt.Println(vector.Extract(b, filled, ir.Static(2), i).Result().Type())
	fmt.Println(rewrite.Folded(b, vector.Extract(b, filled, i)) == row)
	// Output:
	// f32
	// true
}
