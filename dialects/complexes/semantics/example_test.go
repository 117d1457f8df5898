package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/dialects/complexes/semantics"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), complexes.Dialect(), funcs.Dialect()).Parse("in.mlir", `
func.func @root(%z: complex<f64>) -> complex<f64> {
  %w = complex.sqrt %z : complex<f64>
  return %w : complex<f64>
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "root", -3+4i))
	// Output: [(1+2i)] <nil>
}
