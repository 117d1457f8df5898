package ub_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
)

func ExampleIsPoison() {
	value := ub.NewPoisonOp(ir.AtEnd(ir.NewBlock()), ir.F32).Result()
	fmt.Println(ub.IsPoison(value.Constant()))
	// Output: true
}
