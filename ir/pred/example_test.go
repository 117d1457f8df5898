package pred_test

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

func Example() {
	vector := ir.VectorOf([]int64{4}, ir.F32)
	fmt.Println(pred.Rank(vector), pred.Type[*ir.FloatType](pred.Elem(vector)))
	fmt.Println(pred.Rank(ir.I32), pred.Elem(ir.I32))
	// Output:
	// 1 true
	// -1 <nil>
}

func ExampleNumberIn() {
	fmt.Println(pred.NumberIn(ir.OpaqueTypeOf("llvm", "ptr<3>"), 0), pred.NumberIn(ir.OpaqueTypeOf("llvm", "ptr"), 0))
	// Output: 3 0
}
