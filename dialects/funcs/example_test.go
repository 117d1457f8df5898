package funcs_test

import (
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

// Call takes the callee's name and result types from the function.
func Example() {
	b := &ir.Builder{}
	f := funcs.FuncOpArgs{SymName: "forever", FunctionType: ir.FunctionOf([]ir.Type{ir.I32}, []ir.Type{ir.I32})}.Build(b)
	args := b.StartBody(f)
	funcs.NewReturnOp(b, funcs.Call(b, f, args...).Results()...)
	if err := ir.Print(os.Stdout, f.Op, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// func.func @forever(%arg0: i32) -> i32 {
	//   %0 = call @forever(%arg0) : (i32) -> i32
	//   return %0 : i32
	// }
}
