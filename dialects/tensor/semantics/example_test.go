package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/dialects/tensor/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect(), tensor.Dialect()).Parse("in.mlir", `
func.func @from_pair(%t: tensor<?xi32>, %start: index, %i: index) -> i32 {
  %pair = tensor.extract_slice %t[%start] [2] [1] : tensor<?xi32> to tensor<2xi32>
  %x = tensor.extract %pair[%i] : tensor<2xi32>
  return %x : i32
}`)
	if err != nil {
		log.Fatal(err)
	}
	machine := interp.New(module, semantics.All())
	fmt.Println(machine.Call(context.Background(), "from_pair", []int32{5, 6, 7, 8}, 2, 1))
	// Output: [8] <nil>
}
