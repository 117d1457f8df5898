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
		gpu.module @fill {
		  gpu.func @main(%out: memref<?xf32>, %x: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
		    %i = gpu.global_id x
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
	// spirv.module @__spv__fill Physical64 OpenCL requires #spirv.vce<v1.0, [Int64, Addresses, Kernel], []> {
	//   spirv.GlobalVariable @__builtin__GlobalInvocationId__ built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi64>, Input>
	//   spirv.func @main(%arg0: !spirv.ptr<f32, CrossWorkgroup>, %arg1: f32) "None" {
	//     %__builtin__GlobalInvocationId___addr = spirv.mlir.addressof @__builtin__GlobalInvocationId__ : !spirv.ptr<vector<3xi64>, Input>
	//     %0 = spirv.Load "Input" %__builtin__GlobalInvocationId___addr : vector<3xi64>
	//     %1 = spirv.CompositeExtract %0[0 : i32] : vector<3xi64>
	//     %2 = spirv.PtrAccessChain %arg0[%1] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
	//     spirv.Store "CrossWorkgroup" %2, %arg1 : f32
	//     spirv.Return
	//   }
	//   spirv.EntryPoint "Kernel" @main, @__builtin__GlobalInvocationId__
	//   spirv.ExecutionMode @main "LocalSize", 64, 1, 1
	// }
}
