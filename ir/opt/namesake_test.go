package opt_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/passes"
)

func TestAToleratedMistakeIsAWarningUnlessATestExpectsIt(t *testing.T) {
	const misfit = `%0 = "tensor.empty"() : () -> i32`
	run := func(text string, args ...string) (code int, stdout, stderr string) {
		var out, log strings.Builder
		tool := opt.Tool{Name: "t", Dialects: dialects.All()}
		code = tool.Run(append(args, "--allow-unregistered-dialect"), strings.NewReader(text), &out, &log)
		return code, out.String(), log.String()
	}
	code, stdout, stderr := run(misfit, "--verify-roundtrip", "--verify-diagnostics")
	assert.Zero(t, code)
	assert.Contains(t, stdout, misfit)
	assert.Equal(t, 1, strings.Count(stderr, "warning: 'tensor.empty' op result #0"), stderr)
	assert.Contains(t, stderr, "read as unregistered")

	code, stdout, stderr = run(misfit+" // expected-error {{result #0}}", "--verify-diagnostics")
	assert.Zero(t, code)
	assert.Empty(t, stdout+stderr)
}

// A tool may list a pass of its own before the library's, so a new one must not take its flag.
func TestEachPassThatTheLibraryGainsGivesWay(t *testing.T) {
	const inFirstRelease = 19
	var firm []string
	for _, p := range passes.All() {
		if !p.GivesWay {
			firm = append(firm, p.Name)
		}
	}
	assert.Len(t, firm, inFirstRelease, "give each new pass `bit givesWay = 1`")
}
