package interp_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

func parse(text string) *ir.Op {
	module, err := ir.NewContext(dialects.All()...).Parse("example.mlir", text)
	if err != nil {
		log.Fatal(err)
	}
	return module
}

func Example() {
	module := parse(`func.func @scale(%m: memref<?xf32>, %i: index, %by: f32) -> f32 {
	  %old = memref.load %m[%i] : memref<?xf32>
	  %new = arith.mulf %old, %by : f32
	  memref.store %new, %m[%i] : memref<?xf32>
	  return %old : f32
	}`)
	ctx := context.Background()

	machine := interp.New(module, semantics.All())
	data := []float32{1, 2, 3}
	results, err := machine.Call(ctx, "scale", data, 2, 0.5)
	fmt.Println(results, data, err)

	_, err = machine.Call(ctx, "scale", data, 3, 0.5)
	fmt.Println(err)
	// Output:
	// [3] [1 2 1.5] <nil>
	// example.mlir:2:11: error: 'memref.load' op is out of bounds: its indices are [3], and the sizes are [3]
	// example.mlir:2:11: note: its operands are a memref of sizes [3], 3
}

func ExampleBind() {
	module := parse(`func.func private @report(tensor<2xi32>)
	func.func @main() {
	  %t = arith.constant dense<[4, 2]> : tensor<2xi32>
	  call @report(%t) : (tensor<2xi32>) -> ()
	  return
	}`)

	report := interp.Bind("report", func(digits []int) { fmt.Println(digits) })
	if _, err := interp.New(module, semantics.All(), report).Call(context.Background(), "main"); err != nil {
		log.Fatal(err)
	}
	// Output: [4 2]
}

// Here one of the library's ops gets a cheaper meaning. An op of your own is defined in the same way.
func ExampleDefine() {
	module := parse(`func.func @f(%x: vector<2xf32>) -> vector<2xf32> {
	  %y = math.exp %x : vector<2xf32>
	  return %y : vector<2xf32>
	}`)

	roughly := interp.Define(func(_ math.ExpOp, x float64) float64 { return 1 + x + x*x/2 })
	fmt.Println(interp.New(module, semantics.All(), roughly).Call(context.Background(), "f", []float32{0, 1}))
	// Output: [[1 2.5]] <nil>
}
