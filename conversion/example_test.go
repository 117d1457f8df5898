package conversion_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

// indexToI32 turns index into i32, and keeps every other type.
var indexToI32 = conversion.TypeFunc(func(t ir.Type) (ir.Type, error) {
	if t == ir.Index {
		return ir.I32, nil
	}
	return t, nil
})

// addi : index -> addi : i32
func narrowSum(r *conversion.Rewriter, op arith.AddIOp) error {
	sum := arith.NewAddIOp(r.Builder, r.Converted(op.Lhs()), r.Converted(op.Rhs()))
	return r.Replace(op, sum.Result())
}

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect(), arith.Dialect()).Parse("in.mlir", `
		func.func @triple(%x: index) -> index {
		  %0 = arith.addi %x, %x : index
		  %1 = arith.addi %0, %x : index
		  return %1 : index
		}`)
	if err != nil {
		log.Fatal(err)
	}
	c := conversion.Converter{Types: indexToI32, Patterns: []conversion.Pattern{conversion.NewPattern(narrowSum)}}
	if err := c.Apply(module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(module)
	// Output:
	// module {
	//   func.func @triple(%arg0: index) -> index {
	//     %0 = builtin.unrealized_conversion_cast %arg0 : index to i32
	//     %1 = arith.addi %0, %0 : i32
	//     %2 = arith.addi %1, %0 : i32
	//     %3 = builtin.unrealized_conversion_cast %2 : i32 to index
	//     return %3 : index
	//   }
	// }
}
