package flow_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

func ExampleChannels() {
	module, _ := ir.NewContext(builtin.Dialect(), funcs.Dialect(), scf.Dialect()).Parse("loop.mlir", `
		func.func @f(%n: index, %x: f32) {
		  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 { scf.yield %a : f32 }
		  return
		}`)
	for loop := range ir.All[scf.ForOp](module) {
		channel := flow.Channels(loop.Op)[0]
		for _, source := range channel.Sources {
			fmt.Println("operand", source.Index, "of", source.Op.Name())
		}
		fmt.Println("reach", len(channel.Targets), "values")
	}
	// Output:
	// operand 3 of scf.for
	// operand 0 of scf.yield
	// reach 2 values
}
