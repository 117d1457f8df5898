package vector_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/ir"
)

func Example() {
	b := ir.AtEnd(ir.NewBlock())
	fmt.Println(vector.NewVectorScaleOp(b).Res().Type())
	// Output: index
}
