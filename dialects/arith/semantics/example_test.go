package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/arith/semantics"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), arith.Dialect(), funcs.Dialect()).Parse("in.mlir", `
func.func @divide(%a: i32, %b: i32) -> i32 {
  %q = arith.floordivsi %a, %b : i32
  return %q : i32
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "divide", -7, 2))
	fmt.Println(machine.Call(context.Background(), "divide", -7, 0))
	// Output:
	// [-4] <nil>
	// [] in.mlir:3:8: error: 'arith.floordivsi' op divides by zero
	// in.mlir:3:8: note: its operands are -7, 0
}
