package dialects_test

import (
	"fmt"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
)

// A context with every dialect reads any of their text.
func Example() {
	context := ir.NewContext(dialects.All()...)
	fmt.Println(context.ParseType("!spirv.ptr<vector<4xf32>, Function>"))
	// Output: !spirv.ptr<vector<4xf32>, Function> <nil>
}
