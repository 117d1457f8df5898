package conversion_test

import (
	"fmt"
	"log"

	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/dialects/index"
	"github.com/odsgen/odsgen/ir"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir", `
		func.func @f(%x: index) -> index {
		  %0 = index.add %x, %x
		  %1 = arith.muli %0, %0 : index
		  return %1 : index
		}`)
	if err != nil {
		log.Fatal(err)
	}
	c := conversion.Converter{
		Types: conversion.TypeFunc(func(t ir.Type) (ir.Type, error) {
			if t == ir.Index {
				return ir.I32, nil
			}
			return t, nil
		}),
		Patterns: []conversion.Pattern{
			conversion.Retype[funcs.FuncOp](), conversion.Retype[funcs.ReturnOp](),
			conversion.NewPattern(func(r *conversion.Rewriter, op index.AddOp) error {
				sum := arith.NewAddIOp(r.Builder, r.Converted(op.Lhs()), r.Converted(op.Rhs()))
				return r.Replace(op, sum.Result())
			}),
		},
		Target: conversion.Target{Illegal: conversion.OpsOf(index.Dialect())},
	}
	err = c.Apply(module)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module) // The product has no pattern, so casts stand around it.
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     %0 = arith.addi %arg0, %arg0 : i32
	//     %1 = builtin.unrealized_conversion_cast %0 : i32 to index
	//     %2 = arith.muli %1, %1 : index
	//     %3 = builtin.unrealized_conversion_cast %2 : index to i32
	//     return %3 : i32
	//   }
	// }
}
