package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/affine/semantics"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect(), affine.Dialect()).Parse("in.mlir", `
func.func @reverse(%from: memref<4xi32>, %to: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %from[%i] : memref<4xi32>
    affine.store %x, %to[3 - %i] : memref<4xi32>
  }
  return
}`)
	if err != nil {
		log.Fatal(err)
	}
	reversed := make([]int32, 4)
	_, err = interp.New(module, semantics.All()).Call(context.Background(), "reverse", []int32{1, 2, 3, 4}, reversed)
	fmt.Println(reversed, err)
	// Output: [4 3 2 1] <nil>
}
