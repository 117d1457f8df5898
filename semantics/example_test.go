package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", `
	func.func @f(%v: vector<2xf32>) -> f32 {
	  %squares = arith.mulf %v, %v : vector<2xf32>
	  %sum = vector.reduction <add>, %squares : vector<2xf32> into f32
	  %length = math.sqrt %sum : f32
	  return %length : f32
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "f", []float32{3, 4}))
	// Output: [5] <nil>
}
