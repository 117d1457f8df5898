package rewrite_test

import (
	"fmt"
	"log"
	"math/bits"
	"os"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
	"github.com/odsgen/odsgen/ir/transform"
)

// x * 2^k -> x << k
func multiplyByShifting(b *ir.Builder, op arith.MulIOp) bool {
	factor, ok := op.Rhs().Int()
	if !ok || factor <= 0 || bits.OnesCount64(uint64(factor)) != 1 {
		return b.Decline("the factor is not known to be a power of two")
	}
	k := arith.NewIntConstant(b, op.Result().Type(), int64(bits.TrailingZeros64(uint64(factor))))
	return b.Replace(op, arith.NewShLIOp(b, op.Lhs(), k).Result())
}

var shifting = ir.NewPattern("multiply-by-shifting", multiplyByShifting)

func parseExample() (*ir.Context, *ir.Op) {
	context := ir.NewContext(dialects.All()...)
	module, err := context.Parse("in.mlir", `func.func @f(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %0 = arith.muli %eight, %x : i32
  %1 = arith.muli %0, %x : i32
  return %1 : i32
}`)
	if err != nil {
		log.Fatal(err)
	}
	return context, module
}

// The folds run too. Here one moves the constant to the right, where the pattern looks for it.
func Example() {
	_, module := parseExample()
	if err := rewrite.Apply(module, []ir.Pattern{shifting}, rewrite.Config{}); err != nil {
		log.Fatal(err)
	}
	if err := ir.Print(os.Stdout, module, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     %c3_i32 = arith.constant 3 : i32
	//     %0 = arith.shli %arg0, %c3_i32 : i32
	//     %1 = arith.muli %0, %arg0 : i32
	//     return %1 : i32
	//   }
	// }
}

// A pattern runs in a pass, beside the generic ones.
func Example_pass() {
	context, module := parseExample()
	reduce := pass.For("reduce-strength", "multiply by shifting", func(f funcs.FuncOp, env *pass.Env) error {
		return env.Rewrite(f.Op, shifting)
	})
	if err := pass.Of(transform.Canonicalize(), reduce, transform.CSE()).Run(context, module); err != nil {
		log.Fatal(err)
	}
	for shift := range ir.All[arith.ShLIOp](module) {
		fmt.Println("shifts by", shift.Rhs().Constant())
	}
	// Output: shifts by 3 : i32
}

func ExampleFolded() {
	block := ir.NewBlock(ir.I32)
	b := ir.AtEnd(block)
	sum := rewrite.Folded(b, arith.NewAddIOp(b, block.Arg(0), arith.NewIntConstant(b, ir.I32, 0)))
	fmt.Println(sum == block.Arg(0))
	// Output: true
}
