package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/memref/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", `
	func.func @f(%m: memref<2x3xi32>) -> memref<2xi32, strided<[3], offset: 1>> {
	  %column = memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
	  return %column : memref<2xi32, strided<[3], offset: 1>>
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "f", []int32{1, 2, 3, 4, 5, 6}))
	// Output: [[2 5]] <nil>
}
