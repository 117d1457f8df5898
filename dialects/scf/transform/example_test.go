package transform_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/scf/transform"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func Example() {
	context := ir.NewContext(dialects.All()...)
	module, err := context.Parse("in.mlir", `
		func.func @f(%c: i1, %a: f32, %b: f32) -> f32 {
		  %0 = scf.if %c -> f32 {
		    scf.yield %a : f32
		  } else {
		    scf.yield %b : f32
		  }
		  return %0 : f32
		}`)
	if err != nil {
		log.Fatal(err)
	}
	pipeline, err := pass.Parse("builtin.module(convert-scf-to-cf)", transform.Passes())
	if err != nil {
		log.Fatal(err)
	}
	err = pipeline.Run(context, module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module)
	// Output:
	// module {
	//   func.func @f(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 {
	//     cf.cond_br %arg0, ^bb1, ^bb2
	//   ^bb1:  // pred: ^bb0
	//     cf.br ^bb3(%arg1 : f32)
	//   ^bb2:  // pred: ^bb0
	//     cf.br ^bb3(%arg2 : f32)
	//   ^bb3(%0: f32):  // 2 preds: ^bb1, ^bb2
	//     return %0 : f32
	//   }
	// }
}
