package endtoend

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

const module = "github.com/odsgen/odsgen"

// filesUnder returns the contents of the files in root's folders whose names pass keep.
func filesUnder(t testing.TB, root string, keep func(name string) bool, folders ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, folder := range folders {
		require.NoError(t, fs.WalkDir(os.DirFS(root), folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && keep(name) {
				files[name] = read(t, filepath.Join(root, name))
			}
			return err
		}))
	}
	return files
}

func isHandWritten(name string) bool { return !strings.HasSuffix(name, "_gen.go") }

func TestCommittedOutputIsFresh(t *testing.T) {
	copied := t.TempDir()
	mixed := []string{"dialects", "ir/transform", "conversion/tospirv", "passes"}
	output := append([]string{"generated", "docs/dialects"}, mixed...)
	testtool.WriteFiles(t, copied, filesUnder(t, ".", isHandWritten, append(mixed, "go.mod", "defs")...))
	run(t, copied, "", command(t, "odsgen"), "check", "--werror", "./defs")
	run(t, copied, "", command(t, "odsgen"), "./defs")
	run(t, copied, "", command(t, "odsgen"), "doc", "-o", "docs/dialects", "./defs")

	const fix = "%s is stale; run `go generate .`"
	want := filesUnder(t, copied, everything, output...)
	got := filesUnder(t, ".", everything, output...)
	for name, content := range want {
		assert.True(t, got[name] == content, fix, name)
	}
	for name, content := range got {
		assert.True(t, want[name] != "" || content == "", fix, name)
		assert.False(t, strings.Contains(content, "// odsgen stub:"), "%s has a stub", name)
	}
}

func TestImportRules(t *testing.T) {
	// What each top folder may import from this module, besides itself and internal.
	allowed := map[string][]string{
		"tdparse":    {},
		"ods":        {"tdparse"},
		"codegen":    {"ods"},
		"defs":       {},
		"ir":         {},
		"generated":  {"ir"},
		"dialects":   {"generated", "ir"},
		"conversion": {"dialects", "ir"},
		"vulkan":     {"conversion", "dialects", "ir"},
		"passes":     {"conversion", "dialects", "ir"},
		"semantics":  {"dialects", "ir"},
	}
	mayLaunch := regexp.MustCompile(`^(vulkan|cmd/odsrun|examples|internal/testkit)(/|$)`)
	top := func(path string) string { return strings.Split(strings.TrimPrefix(path, module+"/"), "/")[0] }
	const format = `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}|{{len .CgoFiles}}`
	listing := run(t, "", "", "go", "list", "-f", format, "./...")
	for row := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(row), "|")
		path, imports, deps, cgoFiles := fields[0], fields[1], fields[2], fields[3]
		assert.Equal(t, "0", cgoFiles, "%s uses cgo", path)
		for _, imported := range strings.Fields(imports) {
			if may, ruled := allowed[top(path)]; ruled && strings.HasPrefix(imported, module) {
				assert.Contains(t, append(may, top(path), "internal"), top(imported), "%s imports %s", path, imported)
			}
		}
		if slices.Contains([]string{"ir", "generated", "dialects", "conversion", "passes", "semantics"}, top(path)) {
			assert.NotRegexp(t, "antlr|jennifer", deps, "%s is part of the runtime", path)
		}
		if !mayLaunch.MatchString(strings.TrimPrefix(path, module+"/")) {
			assert.NotContains(t, deps, "purego", "%s must not link the launcher", path)
		}
		if path == module+"/cmd/odsgen" {
			assert.NotRegexp(t, module+"/(generated|dialects)", deps, "odsgen must build when its output is broken")
		}
	}
	assert.NotRegexp(t, regexp.MustCompile(`(?m)^replace`), read(t, "go.mod"))
}
