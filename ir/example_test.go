package ir_test

import (
	"fmt"
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

func Example() {
	b := &ir.Builder{}
	module := builtin.NewModuleOp(b)
	b.SetEnd(module.Body().Entry())

	square := funcs.NewFuncOp(b, "square", ir.FunctionOf([]ir.Type{ir.F32}, []ir.Type{ir.F32}))
	x := b.StartBody(square)[0]
	funcs.NewReturnOp(b, arith.NewMulFOp(b, x, x).Result())
	if err := b.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.Op)
	// Output:
	// module {
	//   func.func @square(%arg0: f32) -> f32 {
	//     %0 = arith.mulf %arg0, %arg0 : f32
	//     return %0 : f32
	//   }
	// }
}

func ExampleAll() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect(), arith.Dialect()).Parse("in.mlir", `
func.func @twice(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %y = arith.muli %x, %two : i32
  return %y : i32
}`)
	if err != nil {
		log.Fatal(err)
	}
	for mul := range ir.All[arith.MulIOp](module) {
		if n, ok := mul.Rhs().Int(); ok && n == 2 {
			b := ir.Before(mul)
			sum := arith.NewAddIOp(b, mul.Lhs(), mul.Lhs())
			b.Replace(mul, sum.Result())
			fmt.Println(sum.Op)
		}
	}
	// Output: %0 = arith.addi %arg0, %arg0 : i32
}

func ExampleReport() {
	const text = "%c = arith.constnt 2 : i32"
	_, err := ir.NewContext(builtin.Dialect(), arith.Dialect()).Parse("in.mlir", text)
	ir.Report(os.Stdout, err, "in.mlir", text)
	// Output:
	// in.mlir:1:6: error: unknown op 'arith.constnt'; did you mean 'arith.constant'?
	// %c = arith.constnt 2 : i32
	//      ^
}
