package affine_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
)

// A function that copies each second row of a matrix. The builders put the affine.apply into the load.
func ExampleNest() {
	b, matrix := &ir.Builder{}, ir.MemRefOf([]int64{ir.Dynamic, 8}, ir.F32)
	f := funcs.NewFuncOp(b, "halve", ir.FunctionOf([]ir.Type{matrix, matrix, ir.Index}, nil))
	args := b.StartBody(f)
	twice := ir.NewAffineBinary(ir.AffineMul, ir.NewAffineLeaf(ir.AffineDim, 0), ir.NewAffineLeaf(ir.AffineConstant, 2))

	affine.Nest(b, []ir.Mixed{{Value: args[2]}, ir.Static(8)}, func(at []*ir.Value) {
		row := affine.Apply(b, affine.Formula{Results: []*ir.AffineExpr{twice}, Dims: at[:1]})[0]
		affine.Store(b, affine.Load(b, args[0], affine.At(row, at[1])), args[1], affine.At(at...))
	})
	funcs.NewReturnOp(b)
	fmt.Println(f.Op)
	// Output:
	// #map = affine_map<(d0) -> (d0 * 2)>
	// func.func @halve(%arg0: memref<?x8xf32>, %arg1: memref<?x8xf32>, %arg2: index) {
	//   affine.for %arg3 = 0 to %arg2 {
	//     affine.for %arg4 = 0 to 8 {
	//       %0 = affine.apply #map(%arg3)
	//       %1 = affine.load %arg0[%arg3 * 2, %arg4] : memref<?x8xf32>
	//       affine.store %1, %arg1[%arg3, %arg4] : memref<?x8xf32>
	//     }
	//   }
	//   return
	// }
}

// A loop that carries the last even value of its counter.
func ExampleFor() {
	b := &ir.Builder{}
	f := funcs.NewFuncOp(b, "last_even", ir.FunctionOf([]ir.Type{ir.Index}, []ir.Type{ir.Index}))
	n := b.StartBody(f)[0]
	even, _ := ir.NewContext().ParseAttr("affine_set<(d0) : (d0 mod 2 == 0)>")

	from, to := affine.Identity(ir.Static(0)), affine.Identity(ir.Mixed{Value: n}, ir.Static(100))
	loop := affine.For(b, from, to, 3, []*ir.Value{n}, func(i *ir.Value, last []*ir.Value) []*ir.Value {
		counter := []*ir.Value{i}
		then, otherwise := func() []*ir.Value { return counter }, func() []*ir.Value { return last }
		return affine.If(b, even.(*ir.IntegerSetAttr), counter, []ir.Type{ir.Index}, then, otherwise).Results()
	})
	funcs.NewReturnOp(b, loop.Results()...)
	fmt.Println(f.Op)
	// Output:
	// #map = affine_map<()[s0] -> (s0, 100)>
	// #set = affine_set<(d0) : (d0 mod 2 == 0)>
	// func.func @last_even(%arg0: index) -> index {
	//   %0 = affine.for %arg1 = 0 to min #map()[%arg0] step 3 iter_args(%arg2 = %arg0) -> (index) {
	//     %1 = affine.if #set(%arg1) -> index {
	//       affine.yield %arg1 : index
	//     } else {
	//       affine.yield %arg2 : index
	//     }
	//     affine.yield %1 : index
	//   }
	//   return %0 : index
	// }
}
