package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

var published = Runtime{Version: "v1.2.3"}

const odsgenMod = "module github.com/odsgen/odsgen\n"

// folder returns a new folder that holds the files.
func folder(t *testing.T, files map[string]string) string {
	dir := filepath.Join(t.TempDir(), "my compiler")
	require.NoError(t, os.Mkdir(dir, 0o777))
	testtool.WriteFiles(t, dir, files)
	return dir
}

func TestARefusalChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, file, content string
		runtime             Runtime
		want                string
	}{
		{name: "", runtime: published, want: "lower-case letter"},
		{name: "Demo", runtime: published, want: "lower-case letter"},
		{name: "my-dsl", runtime: published, want: "lower-case letter"},
		{name: "../up", runtime: published, want: "lower-case letter"},
		{name: "arith", runtime: published, want: "odsgen's library has one of that name"},
		{name: "aux", runtime: published, want: "allows no folder of that name"},
		{name: "v1", runtime: published, want: "take it for a version"},
		{name: strings.Repeat("x", 250), runtime: published, want: "at most 100"},
		{name: "demo", want: ErrNoVersion.Error()},
		{name: "demo", runtime: Runtime{Checkout: "absent"}, want: "absent is not a checkout of odsgen"},
		{"demo", "defs/demo.td", "mine", published, "defs/demo.td is already there"},
		{"demo", "cmd/demo-translate/main.go", "mine", published, "cmd/demo-translate/main.go is already there"},
		{"de_mo", "dialects/demo/mine.go", "package demo", published, "dialects/demo is already there"},
		{"demo", "dialects/all_gen.go", "package dialects", published, "all_gen.go was not written by odsgen"},
		{"demo", "cmd", "a file", published, "cmd/demo-opt/main.go"},
		{"demo", "generated", "a file", published, "generated/demo"},
		{"demo", "go.mod", "modul x", published, "go.mod:1"},
		{"demo", "go.mod", "go 1.26", published, "names no module"},
		{"demo", "go.mod", odsgenMod, published, "odsgen's own checkout"},
	} {
		files := map[string]string{c.file: c.content}
		delete(files, "")
		dir := folder(t, files)
		before := testtool.Tree(t, dir)
		_, err := Create(dir, c.name, c.runtime)
		assert.ErrorContains(t, err, c.want)
		assert.Equal(t, before, testtool.Tree(t, dir), c.want)
	}
}

func TestGoMod(t *testing.T) {
	const tool = "\ntool github.com/odsgen/odsgen/cmd/odsgen\n"
	for name, c := range map[string]struct {
		old     string
		runtime Runtime
		want    []string
	}{
		"new": {"", published,
			[]string{"module example.com/demo\n", "require github.com/odsgen/odsgen v1.2.3\n", tool}},
		"existing": {"// mine\r\nmodule a.example/b\r\n\r\ngo 1.21\r\n", published,
			[]string{"// mine\nmodule a.example/b\n", "odsgen v1.2.3", tool}},
		"its version stays": {"module m\nrequire github.com/odsgen/odsgen v1.0.0\n", published,
			[]string{"odsgen v1.0.0", tool}},
		"and none is needed": {"module m\nrequire github.com/odsgen/odsgen v1.0.0\n", Runtime{},
			[]string{"odsgen v1.0.0", tool}},
		"a checkout": {"", Runtime{Version: "v1.2.3", Checkout: "third party/odsgen/"},
			[]string{"odsgen v0.0.0", `=> "./third party/odsgen"`, tool}},
	} {
		files := map[string]string{"third party/odsgen/go.mod": odsgenMod}
		if c.old != "" {
			files["go.mod"] = c.old
		}
		dir := folder(t, files)
		_, err := Create(dir, "demo", c.runtime)
		require.NoError(t, err, name)
		for _, want := range c.want {
			assert.Contains(t, testtool.Tree(t, dir)["go.mod"], want, name)
		}
	}
}

func TestTheGoVersionIsOdsgens(t *testing.T) {
	data, err := os.ReadFile("../../../go.mod")
	require.NoError(t, err)
	assert.Contains(t, string(data), "\ngo "+goVersion+"\n")
}

func TestASecondDialectJoinsTheFirst(t *testing.T) {
	dir := folder(t, map[string]string{"go.mod": "module a.example/b\n"})
	for _, name := range []string{"my_dsl", "type"} {
		_, err := Create(dir, name, published)
		require.NoError(t, err)
	}
	files := testtool.Tree(t, dir)
	assert.Regexp(t, `mydsl\.Dialect\(\),\s+types\.Dialect\(\)`, files["dialects/all_gen.go"])
	assert.Contains(t, files["dialects/mydsl/bind_gen.go"], "from defs/my_dsl.td.")
	assert.Contains(t, files["cmd/type-opt/main.go"], `"a.example/b/dialects"`)
	assert.Contains(t, files["cmd/type-run/main.go"], `"a.example/b/meanings"`)
	assert.Contains(t, files["meanings/meanings.go"], "my_dsl.add", "the first dialect's file is kept")
	assert.Equal(t, 1, strings.Count(files["go.mod"], "tool "))
}

func TestAModuleMayUseTheNamesOfTheRunToolAndTheMeanings(t *testing.T) {
	own := map[string]string{
		"go.mod": "module a.example/b\n", "meanings/words.go": "package meanings", "meanings2": "a file",
		"cmd/demo-run/run.go": "package main",
	}
	dir := folder(t, own)
	report, err := Create(dir, "demo", published)
	require.NoError(t, err)
	assert.Contains(t, report, "did not write cmd/demo-run/main.go, because cmd/demo-run is already there")
	require.NoError(t, os.Rename(filepath.Join(dir, "meanings3/meanings.go"), filepath.Join(dir, "meanings3/all.go")))
	_, err = Create(dir, "second", published)
	require.NoError(t, err)

	files := testtool.Tree(t, dir)
	assert.Contains(t, files["meanings3/all.go"], "\npackage meanings3\n")
	for _, tool := range []string{"demo-opt", "second-opt", "second-run"} {
		assert.Contains(t, files["cmd/"+tool+"/main.go"], `"a.example/b/meanings3"`)
		assert.Contains(t, files["cmd/"+tool+"/main.go"], "meanings3.All()")
	}
	for _, path := range []string{"cmd/demo-run/main.go", "meanings/meanings.go", "meanings3/meanings.go"} {
		assert.NotContains(t, files, path)
	}
}

func TestAFolderInsideAModuleBecomesOneAndSaysSo(t *testing.T) {
	dir := folder(t, map[string]string{"go.mod": "module a.example/b\n", "inner/notes.txt": ""})
	report, err := Create(filepath.Join(dir, "inner"), "demo", published)
	require.NoError(t, err)
	assert.Contains(t, report, "this folder was a.example/b/inner, and is now a module of its own")
	assert.Equal(t, "module a.example/b\n", testtool.Tree(t, dir)["go.mod"])
}
