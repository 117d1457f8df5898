package endtoend

import (
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/opt"
	"github.com/odsgen/odsgen/passes"
	"github.com/odsgen/odsgen/semantics"
)

// TestPassesKeepResults runs the files of TestCases under --check-results.
func TestPassesKeepResults(t *testing.T) {
	const leastCompared = 240
	paths, err := filepath.Glob("endtoend/testdata/*/*.mlir")
	require.NoError(t, err)
	odsopt := opt.Tool{Name: "odsopt", Dialects: dialects.All(), Passes: passes.All(), Semantics: semantics.All()}
	counts := regexp.MustCompile(`compared the (\d+) that changed`)
	compared := 0
	for _, path := range paths {
		text := read(t, path)
		first, _, _ := strings.Cut(text, "\n")
		args := strings.Fields("--split-input-file --verify-diagnostics --check-results --check-results-inputs=40 " +
			strings.TrimPrefix(first, "// odsopt:"))
		var stderr strings.Builder
		code := odsopt.Run(args, strings.NewReader(text), io.Discard, &stderr)
		assert.Zero(t, code, "%s:\n%s", path, &stderr)
		for _, match := range counts.FindAllStringSubmatch(stderr.String(), -1) {
			n, err := strconv.Atoi(match[1])
			require.NoError(t, err)
			compared += n
		}
	}
	t.Logf("compared %d functions", compared)
	assert.GreaterOrEqual(t, compared, leastCompared)
}
