package builtin_test

import (
	"log"
	"os"

	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/ir"
)

// A new module has one empty block.
func Example() {
	module := builtin.NewModuleOp(&ir.Builder{})
	module.SetSymName("library")
	if err := ir.Print(os.Stdout, module.Op, ir.PrintOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// module @library {
	// }
}
