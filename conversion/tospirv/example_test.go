package tospirv_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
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
		fmt.Println(compiled.Operation()) // binary.Write gives the bytes of a .spv file.
	}
	// Output:
	// spirv.module @__spv__put Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Int64, Kernel], []> {
	//   spirv.func @main(%arg0: !spirv.ptr<f32, CrossWorkgroup>, %arg1: i64, %arg2: f32) "None" attributes {odsgen.arguments = ["first=parameter(0,0) bits=32 : memref<?xf32>", "value=parameter(1,8) bits=64 : index", "value=parameter(2,4) bits=32 : f32"]} {
	//     %0 = spirv.PtrAccessChain %arg0[%arg1] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
	//     spirv.Store "CrossWorkgroup" %0, %arg2 : f32
	//     spirv.Return
	//   }
	//   spirv.EntryPoint "Kernel" @main
	// }
}
