package semantics_test

import (
	"context"
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	gpu "github.com/odsgen/odsgen/dialects/gpu/semantics"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
)

func ExampleSubgroupSize() {
	module, err := ir.NewContext(dialects.All()...).Parse("sums.mlir", `
	func.func @sums(%m: memref<8xi32>) {
	  %one = arith.constant 1 : index
	  %n = arith.constant 8 : index
	  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
	             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %one, %sz = %one) {
	    %x = memref.load %m[%tx] : memref<8xi32>
	    %sum = gpu.subgroup_reduce add %x : (i32) -> i32
	    memref.store %sum, %m[%tx] : memref<8xi32>
	    gpu.terminator
	  }
	  return
	}`)
	if err != nil {
		log.Fatal(err)
	}
	data := []int32{1, 2, 3, 4, 5, 6, 7, 8}
	_, err = interp.New(module, semantics.All(), gpu.SubgroupSize(4)...).Call(context.Background(), "sums", data)
	fmt.Println(data, err)
	// Output: [10 10 10 10 26 26 26 26] <nil>
}
