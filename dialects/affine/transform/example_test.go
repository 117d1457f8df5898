package transform_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/affine/transform"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func ExampleLower() {
	context := ir.NewContext(builtin.Dialect(), funcs.Dialect(), affine.Dialect())
	module, err := context.Parse("in.mlir", `func.func @f(%m: memref<8xf32>, %i: index) -> f32 {
  %x = affine.load %m[%i mod 8] : memref<8xf32>
  return %x : f32
}`)
	if err != nil {
		log.Fatal(err)
	}
	if err := pass.Of(transform.Lower()).Run(context, module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(module)
	// Output:
	// module {
	//   func.func @f(%arg0: memref<8xf32>, %arg1: index) -> f32 {
	//     %c7 = arith.constant 7 : index
	//     %0 = arith.andi %arg1, %c7 : index
	//     %1 = memref.load %arg0[%0] : memref<8xf32>
	//     return %1 : f32
	//   }
	// }
}
