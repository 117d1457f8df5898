package opt_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/passes"
	"github.com/odsgen/odsgen/semantics"
)

func TestCheckResults(t *testing.T) {
	const text = `func.func @f(%x: i32, %y: i32) -> i32 {
  %0 = arith.andi %x, %x : i32
  return %0 : i32
}`
	wrong := pass.Pass{Name: "wrong", Run: func(root *ir.Op, _ *pass.Env) error {
		body := root.Region(0).Entry().First().Region(0).Entry()
		body.Last().SetOperand(0, body.Arg(1))
		return nil
	}}
	full := opt.Tool{Dialects: dialects.All(), Passes: append(passes.All(), wrong), Semantics: semantics.All()}
	bare := opt.Tool{Dialects: dialects.All()}
	older := opt.Tool{Dialects: dialects.All(), Passes: []pass.Pass{{Name: "check-results", Run: wrong.Run}}}
	t.Chdir(t.TempDir())
	const reproducer = "again.mlir"
	for _, c := range []struct {
		tool       opt.Tool
		args       string
		code       int
		wantStderr string
	}{
		{full, "--check-results --canonicalize --check-results-inputs=7 --check-results-seed=3", 0,
			"^check-results: canonicalize: ran 1 function, and could not run 0; compared the 1 .* on 7 inputs\n$"},
		{full, "--check-results --cse", 0, "ran 1 function, and could not run 0; none that ran had changed"},
		{full, "--check-results --wrong", 1,
			"(?s)^<stdin>:1:1: error: the pass 'wrong' changes .*check-results: wrong: ran 1"},
		{full, "--check-results --check-results-seed=2 --wrong --mlir-pass-pipeline-crash-reproducer=" + reproducer, 1,
			"--run-reproducer --check-results --check-results-seed=2\n$"},
		{full, "--check-results", 0, "warning: no results were checked, because no pass ran"},
		{full, "--check-results --cse --check-results-steps=1", 0,
			"(?s)limit of 1 steps.*warning: no results were checked"},
		{full, "--check-results --check-results-inputs=0", 1, "a whole number from 1 to"},
		{full, "--check-results-seed=1", 1, "--check-results-seed=1 does nothing without --check-results"},
		{bare, "--check-results", 1, `add 'Semantics: semantics.All\(\)'`},
		{older, "--check-results", 0, "^$"},
	} {
		var stderr strings.Builder
		assert.Equal(t, c.code, c.tool.Run(strings.Fields(c.args), strings.NewReader(text), io.Discard, &stderr), c.args)
		assert.Regexp(t, c.wantStderr, stderr.String(), c.args)
	}
}
