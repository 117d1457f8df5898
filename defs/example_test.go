package defs_test

import (
	"fmt"
	"io/fs"

	"github.com/odsgen/odsgen/defs"
)

// This is the file that `include "odsgen/ub/Ops.td"` reads.
func Example() {
	fmt.Println(fs.Glob(defs.Files, "ub/*"))
	// Output: [ub/Ops.td] <nil>
}
