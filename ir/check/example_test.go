package check_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/check"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/semantics"
)

func Example() {
	wrong := ir.NewPattern("forget-the-sign", func(b *ir.Builder, op arith.MaxSIOp) bool {
		return b.Replace(op, arith.NewMaxUIOp(b, op.Lhs(), op.Rhs()).Result())
	})
	careless := pass.Pass{Name: "careless", Run: func(op *ir.Op, env *pass.Env) error { return env.Rewrite(op, wrong) }}

	context := ir.NewContext(dialects.All()...)
	module, err := context.Parse("in.mlir", `func.func @f(%x: i32, %y: i32) -> i32 {
  %0 = arith.maxsi %x, %y : i32
  return %0 : i32
}`)
	if err != nil {
		panic(err)
	}
	checker := check.Checker{Semantics: semantics.All()}
	fmt.Println(checker.Run(pass.Runner{Context: context}, pass.Of(careless), module))
	// Output:
	// in.mlir:1:1: error: the pass 'careless' changes what @f does: result #0 is -1, and was 0
	// note: argument #0 is 0
	// note: argument #1 is -1
	// note: before the pass, it returns 0
	// note: after the pass, it returns -1
	// in.mlir:2:8: note: it first differs after the pattern 'forget-the-sign' rewrites this 'arith.maxsi'
}
