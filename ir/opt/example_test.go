package opt_test

import (
	"os"
	"strings"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/builtin"
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/ir/transform"
)

// A main function calls Main. A test calls Run, with arguments and streams of its own.
func Example() {
	tool := opt.Tool{
		Name:     "my-opt",
		Dialects: []*ir.Dialect{builtin.Dialect(), funcs.Dialect(), arith.Dialect()},
		Passes:   transform.Passes(),
	}
	input := `func.func @f(%x: i32) -> i32 {
	  %0 = arith.subi %x, %x : i32
	  return %0 : i32
	}`
	tool.Run([]string{"--canonicalize"}, strings.NewReader(input), os.Stdout, os.Stderr)
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     %c0_i32 = arith.constant 0 : i32
	//     return %c0_i32 : i32
	//   }
	// }
}
