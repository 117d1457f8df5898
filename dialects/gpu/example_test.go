package gpu_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/ir"
)

// A kernel's buffers follow its own arguments.
func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir", `gpu.module @kernels {
  gpu.func @blur(%image: memref<?xf32>) workgroup(%tile: memref<64xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}`)
	if err != nil {
		log.Fatal(err)
	}
	for f := range ir.All[gpu.GPUFuncOp](module) {
		fmt.Println(f.SymName(), f.IsKernel(), f.WorkgroupAttributions()[0].Type())
	}
	// Output:
	// blur true memref<64xf32, #gpu.address_space<workgroup>>
}
