package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/scf/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", `
	func.func @f(%from: index, %to: index, %step: index) -> index {
	  %last = scf.for %i = %from to %to step %step iter_args(%before = %from) -> index {
	    scf.yield %i : index
	  }
	  return %last : index
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(interp.New(module, semantics.All()).Call(context.Background(), "f", 0, 10, 4))
	// Output: [8] <nil>
}
