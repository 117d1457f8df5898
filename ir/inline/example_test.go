package inline_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/inline"
)

func ExampleCalls() {
	context := ir.NewContext(builtin.Dialect(), funcs.Dialect(), arith.Dialect())
	module, err := context.Parse("in.mlir", `
		func.func private @square(%x: i32) -> i32 {
		  %0 = arith.muli %x, %x : i32
		  return %0 : i32
		}
		func.func @main(%x: i32) -> i32 {
		  %0 = call @square(%x) : (i32) -> i32
		  return %0 : i32
		}`)
	if err != nil {
		panic(err)
	}
	if err := inline.Calls(module, inline.Config{Context: context}); err != nil {
		panic(err)
	}
	fmt.Println(module)
	// Output:
	// module {
	//   func.func @main(%arg0: i32) -> i32 {
	//     %0 = arith.muli %arg0, %arg0 : i32
	//     return %0 : i32
	//   }
	// }
}
