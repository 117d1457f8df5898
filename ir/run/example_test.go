package run_test

import (
	"os"
	"strings"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/semantics"
)

// A main function calls Main. A test calls Run, with arguments and streams of its own.
func Example() {
	tool := run.Tool{Name: "my-run", Dialects: dialects.All(), Semantics: semantics.All()}
	input := `func.func @answer() -> i32 {
	  vector.print str "The answer is "
	  %0 = arith.constant 42 : i32
	  return %0 : i32
	}`
	tool.Run([]string{"-e", "answer"}, strings.NewReader(input), os.Stdout, os.Stderr)
	// Output: The answer is 42
}
