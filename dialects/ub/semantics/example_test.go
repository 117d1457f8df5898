package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/dialects/ub/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), ub.Dialect(), funcs.Dialect()).Parse("in.mlir", `
func.func @never() {
  ub.unreachable
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "never"))
	// Output: [] in.mlir:3:3: error: 'ub.unreachable' op is reached
}
