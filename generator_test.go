package odsgen

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testtool"
)

func everything(string) bool { return true }

// newModule returns the folder of a Go module that uses this checkout, with the same dependencies.
func newModule(t *testing.T, files map[string]string) string {
	checkout, err := filepath.Abs(".")
	require.NoError(t, err)
	dir := filepath.Join(t.TempDir(), "a folder with spaces")
	goMod := strings.Replace(read(t, "go.mod"), module, "example.com/kit", 1) + "require " + module + " v0.0.0\nreplace " + module + " => \"" + checkout + "\"\n"
	writeFiles(t, dir, map[string]string{"go.mod": goMod, "go.sum": read(t, "go.sum")})
	writeFiles(t, dir, files)
	return dir
}

// refusal returns what a program prints, and requires it to exit with 1.
func refusal(t *testing.T, dir string, argv ...string) string {
	t.Helper()
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = dir
	output, _ := cmd.CombinedOutput()
	require.Equal(t, 1, cmd.ProcessState.ExitCode(), "%s", output)
	return string(output)
}

func TestGeneratedCodeCompilesAndWorks(t *testing.T) {
	dir := newModule(t, filesUnder(t, "testdata/kit", everything, "."))
	assert.Contains(t, run(t, dir, "", command(t, "odsgen"), "check", "--werror", "defs"), `kit.isEven is not written; it stands for "isEven($_self)"`)
	run(t, dir, "", command(t, "odsgen"), "defs")
	run(t, dir, "", "go", "vet", "./...")
	run(t, dir, "", "go", "test", "./...")
	assert.Empty(t, run(t, dir, "", "gofmt", "-l", "generated"))
	assert.NotRegexp(t, `(?m)^//go:`, read(t, filepath.Join(dir, "dialects/kit/bind_gen.go")))
	assert.NotContains(t, run(t, dir, "", command(t, "odsgen"), "doc", "defs"), "<b>")
}

func TestLLVMsOwnDefinitionsCompile(t *testing.T) {
	include := strings.TrimSpace(run(t, "", "", testtool.Path(t, "llvm-config"), "--includedir"))
	definitions := filepath.Join(include, "mlir/Dialect/GPU/IR/GPUOps.td")
	if _, err := os.Stat(definitions); err != nil {
		testtool.Missing(t, definitions)
	}
	dir := newModule(t, nil)
	run(t, dir, "", command(t, "odsgen"), "--dialect", "gpu", "-I", include, definitions)
	run(t, dir, "", "go", "vet", "./...")
	assert.Contains(t, read(t, filepath.Join(dir, "dialects/gpu/bind_gen.go")), "subgroupReduceOpInfo")
}

func TestInitGivesAWorkingModule(t *testing.T) {
	dir := newModule(t, nil)
	run(t, dir, "", command(t, "odsgen"), "init", "demo")
	run(t, dir, "", "go", "vet", "./...")
	run(t, dir, "", "go", "test", "./...")
	before := filesUnder(t, dir, everything, ".")
	run(t, dir, "", "go", "generate", "./...")
	assert.Contains(t, refusal(t, dir, command(t, "odsgen"), "init", "demo"), "defs/demo.td is already there")
	assert.Equal(t, before, filesUnder(t, dir, everything, "."))
	assert.Contains(t, refusal(t, t.TempDir(), command(t, "odsgen"), "init", "demo"), "--runtime")
}

func dialectFile(name, body string) string {
	return `include "mlir/IR/OpBase.td"
def D : Dialect { let name = "` + name + `"; }
def XOp : Op<D, "x"> { ` + body + ` }`
}

func TestNothingIsLost(t *testing.T) {
	dir := newModule(t, map[string]string{"defs/a.td": dialectFile("a", "let hasVerifier = 1;"), "more/b.td": dialectFile("b", "")})
	odsgen, tree := command(t, "odsgen"), func() map[string]string { return filesUnder(t, dir, everything, "generated", "dialects") }
	run(t, dir, "", odsgen, "defs")
	run(t, dir, "", odsgen, "more")
	assert.Regexp(t, `a\.Dialect\(\),\s+b\.Dialect\(\)`, tree()["dialects/all_gen.go"], "a run keeps the dialects of other paths")

	t.Run("a stub is written once", func(t *testing.T) {
		mine := tree()["dialects/a/a_hooks.go"] + "// mine\n"
		writeFiles(t, dir, map[string]string{"dialects/a/a_hooks.go": mine, "defs/a.td": dialectFile("a", "let hasVerifier = 1; let hasFolder = 1;")})
		run(t, dir, "", odsgen, "defs")
		assert.Equal(t, mine, tree()["dialects/a/a_hooks.go"])
		assert.Contains(t, tree()["dialects/a/a_hooks2.go"], "fold()")
	})
	t.Run("a failed run changes nothing", func(t *testing.T) {
		before := tree()
		writeFiles(t, dir, map[string]string{"defs/a.td": dialectFile("a", "let hasFoldr = 1;")})
		assert.Contains(t, refusal(t, dir, odsgen, "defs"), "defs/a.td:3:28: error:")
		assert.Equal(t, before, tree())
	})
	t.Run("a person's file is never replaced", func(t *testing.T) {
		writeFiles(t, dir, map[string]string{"defs/a.td": dialectFile("c", ""), "dialects/c/bind_gen.go": "package c\n"})
		before := tree()
		assert.Contains(t, refusal(t, dir, odsgen, "defs"), "bind_gen.go was not written by odsgen")
		assert.Equal(t, before, tree())
		require.NoError(t, os.Remove(filepath.Join(dir, "dialects/c/bind_gen.go")))
	})
	t.Run("a removed dialect's generated files go, and its others are named and stay", func(t *testing.T) {
		cmd := exec.Command(odsgen, "defs")
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		require.NoError(t, err)
		assert.Contains(t, string(output), "dialects/a/a_hooks.go")
		for name := range maps.Keys(tree()) {
			assert.NotRegexp(t, `/a/.*_gen\.go`, name)
		}
		assert.Contains(t, tree(), "dialects/a/a_hooks.go")
		assert.Contains(t, tree(), "generated/b/dialect_gen.go")
	})
}
