package transform_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/gpu/transform"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// A launch is built in a function, and becomes a kernel that takes the value that its body uses.
func Example() {
	context := ir.NewContext(dialects.All()...)
	module, err := context.Parse("in.mlir", `func.func @greet(%n: i32) { return }`)
	if err != nil {
		log.Fatal(err)
	}
	body := module.Region(0).Entry().First().Region(0).Entry()
	b := ir.Before(body.Last())
	one, many := arith.NewIndexConstant(b, 1), arith.NewIndexConstant(b, 64)
	launch := gpu.NewLaunch(b, [3]*ir.Value{one, one, one}, [3]*ir.Value{many, one, one})
	b.SetStart(launch.Body().Entry())
	gpu.NewPrintfOp(b, "thread %d has %d\n", launch.Threads().Ids[gpu.DimensionX], body.Arg(0))
	if err := b.Err(); err != nil {
		log.Fatal(err)
	}

	if err := pass.Of(transform.KernelOutlining()).Run(context, module); err != nil {
		log.Fatal(err)
	}
	for kernel := range ir.All[gpu.GPUFuncOp](module) {
		fmt.Println(kernel.SymName(), kernel.Signature(), kernel.KnownBlockSizeAttr())
	}
	// Output:
	// greet_kernel (i32) -> () array<i32: 64, 1, 1>
}
