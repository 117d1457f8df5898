package passes_test

import (
	"fmt"

	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
)

// A pipeline may name any pass of the list.
func Example() {
	fmt.Println(pass.Parse("builtin.module( canonicalize, cse, convert-gpu-to-spirv )", passes.All()))
	// Output: builtin.module(canonicalize,cse,convert-gpu-to-spirv) <nil>
}
