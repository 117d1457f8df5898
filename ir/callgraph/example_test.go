package callgraph_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/callgraph"
)

func Example() {
	module, err := ir.NewContext(builtin.Dialect(), funcs.Dialect()).Parse("in.mlir", `
		func.func @main() {
		  call @even() : () -> ()
		  %f = constant @handler : () -> ()
		  call_indirect %f() : () -> ()
		  return
		}
		func.func private @even() {
		  call @odd() : () -> ()
		  return
		}
		func.func private @odd() {
		  call @even() : () -> ()
		  call @passed() {x.also = @passed} : () -> ()
		  return
		}
		func.func private @passed()
		func.func private @handler()`)
	if err != nil {
		panic(err)
	}
	for i, group := range callgraph.New(module).Components() {
		for _, n := range group {
			name, _ := n.Op.SymbolName()
			fmt.Println(i, name, "callers:", len(n.Callers), "escapes:", n.Escapes)
		}
	}
	// Output:
	// 0 passed callers: 1 escapes: true
	// 1 even callers: 2 escapes: false
	// 1 odd callers: 1 escapes: false
	// 2 main callers: 0 escapes: true
	// 3 handler callers: 0 escapes: true
}
