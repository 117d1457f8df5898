package transform_test

import (
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/transform"
)

// CSE finds that the two products are one, and then their difference folds.
func Example() {
	context := ir.NewContext(dialects.All()...)
	module, err := context.Parse("in.mlir", `func.func @f(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %y : i32
  %1 = arith.muli %y, %x : i32
  %2 = arith.subi %0, %1 : i32
  return %2 : i32
}`)
	if err != nil {
		log.Fatal(err)
	}
	if err := pass.Of(transform.CSE(), transform.Canonicalize()).Run(context, module); err != nil {
		log.Fatal(err)
	}
	if err := ir.Print(os.Stdout, module, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// module {
	//   func.func @f(%arg0: i32, %arg1: i32) -> i32 {
	//     %c0_i32 = arith.constant 0 : i32
	//     return %c0_i32 : i32
	//   }
	// }
}
