package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/funcs/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", `
	func.func @same(%x: i32) -> i32 { return %x : i32 }
	func.func @f(%x: i32) -> i32 {
	  %callee = constant @same : (i32) -> i32
	  %r = call_indirect %callee(%x) : (i32) -> i32
	  return %r : i32
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "f", 7))
	// Output: [7] <nil>
}
