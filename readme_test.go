package odsgen_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// Each op has a generated type, with a builder and an accessor for each part.
func Example() {
	block := ir.NewBlock(ir.MemRefOf([]int64{4}, ir.F32))
	cast := memref.NewCastOp(ir.AtEnd(block), ir.MemRefOf([]int64{ir.Dynamic}, ir.F32), block.Arg(0))
	fmt.Println(cast.Source().Type(), "to", cast.Dest().Type())
	// Output: memref<4xf32> to memref<?xf32>
}
