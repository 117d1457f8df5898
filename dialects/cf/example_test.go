package cf_test

import (
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

// A branch passes values to the arguments of a block.
func Example() {
	b := &ir.Builder{}
	f := funcs.FuncOpArgs{SymName: "f", FunctionType: ir.FunctionOf([]ir.Type{ir.I32}, []ir.Type{ir.I32})}.Build(b)
	args := b.StartBody(f)
	exit := f.Body().AddBlock(ir.I32)
	cf.NewBranchOp(b, args, exit)
	b.SetEnd(exit)
	funcs.NewReturnOp(b, exit.Arg(0))
	if err := ir.Print(os.Stdout, f.Op, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// func.func @f(%arg0: i32) -> i32 {
	//   cf.br ^bb1(%arg0 : i32)
	// ^bb1(%0: i32):  // pred: ^bb0
	//   return %0 : i32
	// }
}
