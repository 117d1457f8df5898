package reflection_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/conversion/tospirv"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv/reflection"
	"github.com/odsgen/odsgen/ir"
)

func ExampleOf() {
	root, err := ir.NewContext(dialects.All()...).Parse("in.mlir", `
		gpu.module @kernels {
		  gpu.func @fill(%out: memref<?x?xf64>, %x: f64) kernel attributes {known_block_size = array<i32: 8, 8, 1>} {
		    %i = gpu.global_id y
		    %j = gpu.global_id x
		    memref.store %x, %out[%i, %j] : memref<?x?xf64>
		    gpu.return
		  }
		}`)
	if err != nil {
		log.Fatal(err)
	}
	for source := range ir.All[gpu.GPUModuleOp](root) {
		module, err := tospirv.Compile(source, tospirv.Target{})
		if err != nil {
			log.Fatal(err)
		}
		kernels, err := reflection.Of(module) // reflection.Read gives the same for the module's binary.
		if err != nil {
			log.Fatal(err)
		}
		fill := kernels[0]
		out, x := fill.Arguments[0], fill.Arguments[1]
		fmt.Println(fill.Name, fill.WorkgroupSize, fill.Needs.Features)
		fmt.Println(out.Type, "is binding", out.Place.Binding)
		fmt.Println("its columns are pushed at", out.MemRef.Sizes[1].Place.Offset, "and x at", x.Place.Offset)
	}
	// Output:
	// fill [8 8 1] [shaderFloat64]
	// memref<?x?xf64> is binding 0
	// its columns are pushed at 4 and x at 8
}
