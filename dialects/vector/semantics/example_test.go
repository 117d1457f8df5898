package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/dialects/vector/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect(), vector.Dialect()).Parse("in.mlir", `
func.func @sum(%v: vector<4xf32>) -> f32 {
  vector.print %v : vector<4xf32>
  %sum = vector.reduction <add>, %v : vector<4xf32> into f32
  return %sum : f32
}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "sum", []float32{1, 2, 3, 0.5}))
	// Output:
	// ( 1, 2, 3, 0.5 )
	// [6.5] <nil>
}
