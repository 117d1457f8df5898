package tospirv_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

func ExampleCompile() {
	root, err := ir.NewContext(dialects.All()...).Parse("in.mlir", `
		gpu.module @put {
		  gpu.func @main(%out: memref<?xf32>, %i: index, %x: f32) kernel {
		    memref.store %x, %out[%i] : memref<?xf32>
		    gpu.return
		  }
		}`)
	if err != nil {
		log.Fatal(err)
	}
	for module := range ir.All[gpu.GPUModuleOp](root) {
		compiled, err := tospirv.Compile(module, tospirv.Target{Platform: tospirv.OpenCL})
		if err != nil {
			log.Fatal(err)
		}
		// binary.Write gives the bytes of a .spv file, and reflection.Of tells a host what to pass.
		for function := range ir.All[spirv.FuncOp](compiled.Op) {
			fmt.Println(function.SymName(), function.Signature())
			for op := range function.Body().Entry().Ops() {
				fmt.Println(op.Name())
			}
		}
	}
	// Output:
	// main (!spirv.ptr<f32, CrossWorkgroup>, i64, f32) -> ()
	// spirv.PtrAccessChain
	// spirv.Store
	// spirv.Return
}
