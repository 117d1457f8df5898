package memref_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// A window works out the type of its subview: here, row i of a matrix.
func Example() {
	block := ir.NewBlock(ir.MemRefOf([]int64{8, 4}, ir.F32), ir.Index)
	matrix, i := block.Arg(0), block.Arg(1)
	row := memref.Window{
		Offsets: []ir.Mixed{{Value: i}, ir.Static(0)},
		Sizes:   []ir.Mixed{ir.Static(1), ir.Static(4)},
		Strides: []ir.Mixed{ir.Static(1), ir.Static(1)},
	}.SubView(ir.AtEnd(block), matrix, []int{1})
	fmt.Println(row.ResultType())
	fmt.Println(memref.WindowOf(row).Offsets[1].Is(0))
	// Output:
	// memref<4xf32, strided<[1], offset: ?>>
	// true
}
