package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/cf/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", `
	func.func @f(%first: i1, %a: i32, %b: i32) -> i32 {
	  cf.cond_br %first, ^done(%a : i32), ^done(%b : i32)
	^done(%r: i32):
	  return %r : i32
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "f", false, 1, 2))
	// Output: [2] <nil>
}
