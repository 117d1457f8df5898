package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/dialects/math/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), math.Dialect(), funcs.Dialect()).Parse("in.mlir", `
func.func @digits(%x: vector<3xf64>) -> vector<3xf64> {
  %n = math.log10 %x : vector<3xf64>
  return %n : vector<3xf64>
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "digits", []float64{1000, 1e15, 0}))
	// Output: [[3 15 -Inf]] <nil>
}
