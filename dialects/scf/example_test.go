package scf_test

import (
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// For builds a loop together with its body.
func Example() {
	b := &ir.Builder{}
	f := funcs.FuncOpArgs{SymName: "sum", FunctionType: ir.FunctionOf([]ir.Type{ir.Index}, []ir.Type{ir.Index})}.Build(b)
	args := b.StartBody(f)
	zero, one := arith.NewIndexConstant(b, 0), arith.NewIndexConstant(b, 1)
	loop := scf.For(b, zero, args[0], one, []*ir.Value{zero}, func(i *ir.Value, sum []*ir.Value) []*ir.Value {
		return []*ir.Value{arith.NewAddIOp(b, sum[0], i).Result()}
	})
	funcs.NewReturnOp(b, loop.Results()...)
	if err := ir.Print(os.Stdout, f.Op, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// func.func @sum(%arg0: index) -> index {
	//   %c0 = arith.constant 0 : index
	//   %c1 = arith.constant 1 : index
	//   %0 = scf.for %arg1 = %c0 to %arg0 step %c1 iter_args(%arg2 = %c0) -> (index) {
	//     %1 = arith.addi %arg2, %arg1 : index
	//     scf.yield %1 : index
	//   }
	//   return %0 : index
	// }
}
