package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/index"
	"github.com/odsgen/odsgen/dialects/index/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), index.Dialect(), funcs.Dialect()).Parse("in.mlir", `
func.func @tiles(%size: index, %tile: index) -> index {
  %n = index.ceildivu %size, %tile
  return %n : index
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "tiles", 100, 32))
	// Output: [4] <nil>
}
