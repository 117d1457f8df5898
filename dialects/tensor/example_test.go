package tensor_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/ir"
)

// A window works out the type of its slice: here, the first n elements of a matrix's row 2.
func Example() {
	block := ir.NewBlock(ir.TensorOf([]int64{8, 4}, ir.F32), ir.Index)
	matrix, n := block.Arg(0), block.Arg(1)
	row := tensor.Window{
		Offsets: []ir.Mixed{ir.Static(2), ir.Static(0)},
		Sizes:   []ir.Mixed{ir.Static(1), {Value: n}},
		Strides: []ir.Mixed{ir.Static(1), ir.Static(1)},
	}.Extract(ir.AtEnd(block), matrix, []int{1})
	fmt.Println(row.ResultType())
	fmt.Println(tensor.SizeOf(row.Result(), 0).Value == n)
	// Output:
	// tensor<?xf32>
	// true
}
