package dataflow_test

import (
	"fmt"
	"log"
	"math/bits"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/dataflow"
)

func parse(text string) *ir.Op {
	context := ir.NewContext(dialects.All()...)
	context.AllowUnregistered = true
	module, err := context.Parse("in.mlir", text)
	if err == nil {
		err = context.Verify(module)
	}
	if err != nil {
		log.Fatal(err)
	}
	return module
}

// alignment finds how many of an integer's lowest bits are always zero.
var alignment = dataflow.Forward[int]{
	Unknown: func(*ir.Value) int { return 0 },
	Join:    func(a, b int) int { return min(a, b) },
	Transfer: func(op *ir.Op, of func(*ir.Value) int) []int {
		switch op := op.View().(type) {
		case arith.ConstantOp:
			if n, ok := op.Result().Int(); ok {
				return []int{bits.TrailingZeros64(uint64(n))}
			}
		case arith.AddIOp:
			return []int{min(of(op.Lhs()), of(op.Rhs()))}
		case arith.MulIOp:
			return []int{min(of(op.Lhs())+of(op.Rhs()), 64)}
		}
		return nil
	},
}

func ExampleForward() {
	module := parse(`
		func.func private @row(%i: index) -> index {
			%width = arith.constant 48 : index
			%start = arith.muli %i, %width : index
			return %start : index
		}
		func.func @main(%m: memref<?xf32>, %i: index, %n: index, %x: f32) {
			%step = arith.constant 4 : index
			%start = call @row(%i) : (index) -> index
			memref.store %x, %m[%start] : memref<?xf32>
			scf.for %j = %i to %n step %step iter_args(%at = %start) -> index {
				memref.store %x, %m[%at] : memref<?xf32>
				%next = arith.addi %at, %step : index
				scf.yield %next : index
			}
			return
		}`)
	facts := alignment.Solve(module)
	for store := range ir.All[memref.StoreOp](module) {
		if zeros, ok := facts.Of(store.Indices()[0]); ok {
			fmt.Println("a store at a multiple of", 1<<zeros)
		}
	}
	// Output:
	// a store at a multiple of 16
	// a store at a multiple of 4
}

// lowBits finds how many of an integer's lowest bits can matter.
var lowBits = dataflow.Backward[int]{
	Unknown: func(v *ir.Value) int { return ir.BitWidth(v.Type()) },
	Join:    func(a, b int) int { return max(a, b) },
	Transfer: func(op *ir.Op, of func(*ir.Value) int) []int {
		switch op := op.View().(type) {
		case arith.TruncIOp:
			return []int{of(op.Out())}
		case arith.AddIOp:
			return []int{of(op.Result()), of(op.Result())}
		}
		return nil
	},
}

func ExampleBackward() {
	module := parse(`
		func.func private @twice(%x: i32) -> i32 {
			%sum = arith.addi %x, %x : i32
			return %sum : i32
		}
		func.func @main(%x: i32, %unused: i32) -> i8 {
			%sum = call @twice(%x) : (i32) -> i32
			%low = arith.trunci %sum : i32 to i8
			return %low : i8
		}`)
	facts := lowBits.Solve(module)
	main, _ := ir.As[funcs.FuncOp](module.Region(0).Entry().Last())
	for _, arg := range main.Body().Entry().Args() {
		n, _ := facts.Of(arg)
		fmt.Println(n, "bits of argument", arg.Index(), "matter")
	}
	// Output:
	// 8 bits of argument 0 matter
	// 0 bits of argument 1 matter
}

func ExampleLiveness() {
	module := parse(`
		func.func @f(%n: index, %x: f32) {
			%m = memref.alloc() : memref<f32>
			memref.store %x, %m[] : memref<f32>
			scf.for %i = %n to %n step %n {
				memref.store %x, %m[] : memref<f32>
			}
			return
		}`)
	live := dataflow.FindLiveness(module)
	for alloc := range ir.All[memref.AllocOp](module) {
		last := alloc.Op
		for live.IsLiveAfter(alloc.Memref(), last) {
			last = last.Next()
		}
		fmt.Println("it can be freed after", last.Name())
	}
	// Output: it can be freed after scf.for
}
