package endtoend

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The generated files of this module are those of the first release. Do not regenerate them.
func TestAModuleKeepsNamesThatTheLibraryTookLater(t *testing.T) {
	dir := newModule(t, filesUnder(t, "endtoend/testdata/namesake", everything, "."))
	check := func() {
		tool := filepath.Join(t.TempDir(), "own-opt")
		run(t, dir, "", "go", "build", "-o", tool, "./cmd/own-opt")
		folded := run(t, dir, "", tool, "--canonicalize", "--sccp", "--lower-affine", "cases/own.mlir")
		assert.Contains(t, folded, "{\n    vector.load with %arg0\n")
		assert.Contains(t, run(t, dir, folded, tool, "--inline"), "own.inlined")
		assert.Contains(t, run(t, dir, folded, tool, "--pass-pipeline=builtin.module(inline)"), "own.inlined")
		assert.Contains(t, refusal(t, dir, tool, "--lower-affine", "cases/affine.mlir"), "this tool has its own")
	}
	check()
	run(t, dir, "", command(t, "odsgen"), "defs")
	check()
}

func TestUsersPayOnlyForWhatTheyImport(t *testing.T) {
	listing := run(t, "", "", "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}} `,
		"./dialects/...", "./conversion/...")
	// Each of these is large. Besides those below it, only the public packages listed with it may bring it into a program.
	importers := map[string][]string{
		"affine": {
			"dialects/tensor", "dialects/tensor/semantics", "dialects/vector", "dialects/vector/semantics",
			"conversion/tospirv",
		},
		"complexes": {
			"dialects/affine/transform", "dialects/tensor", "dialects/tensor/semantics", "dialects/vector",
			"dialects/vector/semantics", "conversion/tospirv",
		},
		"tensor": {"dialects/affine/transform", "dialects/vector", "dialects/vector/semantics", "conversion/tospirv"},
		"vector": {"dialects/affine/transform", "conversion/tospirv"},
		"gpu":    {"dialects/memref/transform", "conversion/tospirv"},
		"spirv":  {"conversion/tospirv"},
	}
	for dialect, want := range importers {
		var got []string
		for row := range strings.Lines(listing) {
			path, _, _ := strings.Cut(row, " ")
			large := module + "/dialects/" + dialect
			isExempt := path == module+"/dialects" || strings.HasPrefix(path, large+"/") || strings.Contains(path, "/internal/")
			if !isExempt && strings.Contains(row, " "+large+" ") {
				got = append(got, strings.TrimPrefix(path, module+"/"))
			}
		}
		assert.ElementsMatch(t, want, got, "the packages that import %s", dialect)
	}
}
