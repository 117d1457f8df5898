package endtoend

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/cppcases"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

var definitions = flag.Int("definitions", 200, "how many random ops, and how many types and attributes, to draw")

func everything(string) bool { return true }

// newModule returns the folder of a Go module that uses this checkout, with the same dependencies.
func newModule(t testing.TB, files map[string]string) string {
	checkout, err := filepath.Abs(".")
	require.NoError(t, err)
	dir := filepath.Join(t.TempDir(), "a folder with spaces")
	goMod := strings.Replace(read(t, "go.mod"), module, "example.com/kit", 1)
	goMod += "require " + module + " v0.0.0\nreplace " + module + " => \"" + checkout + "\"\n"
	testtool.WriteFiles(t, dir, map[string]string{"go.mod": goMod, "go.sum": read(t, "go.sum")})
	testtool.WriteFiles(t, dir, files)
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

// cppFiles returns a dialect that uses all the C++ that odsgen translates, and the examples to try on it.
func cppFiles(t *testing.T) map[string]string {
	type example struct {
		Cpp, IR string
		Holds   bool
	}
	var examples []example
	cases := cppcases.All()
	for i, c := range cases {
		op := "cpp.c" + strconv.Itoa(i)
		for _, text := range c.Holds {
			examples = append(examples, example{c.Cpp, c.Subject.Use(op, text), true})
		}
		for _, text := range c.Fails {
			examples = append(examples, example{c.Cpp, c.Subject.Use(op, text), false})
		}
	}
	encoded, err := json.Marshal(examples)
	require.NoError(t, err)
	return map[string]string{"defs/cpp.td": cppcases.Dialect("cpp", cases), "dialects/cpp/examples.json": string(encoded)}
}

func TestGeneratedCodeCompilesAndWorks(t *testing.T) {
	dir := newModule(t, filesUnder(t, "endtoend/testdata/kit", everything, "."))
	testtool.WriteFiles(t, dir, randomDialect(t, *definitions))
	testtool.WriteFiles(t, dir, cppFiles(t))
	unwritten := run(t, dir, "", command(t, "odsgen"), "check", "--werror", "defs")
	assert.Contains(t, unwritten, `kit.isEven is not written; it stands for "isEven($_self)"`)
	run(t, dir, "", command(t, "odsgen"), "defs")
	run(t, dir, "", "go", "vet", "./...")
	run(t, dir, "", "go", "test",
		"./dialects/kit", "./dialects/odd", "./dialects/cpp", "./dialects/raw", "./dialects/toy")
	run(t, dir, "", "go", "test", "./dialects/random", "-rapid.seed=1", "-rapid.checks=30", "-rapid.nofailfile")
	assert.Empty(t, run(t, dir, "", "gofmt", "-l", "generated", "dialects"))
	for name, content := range filesUnder(t, dir, everything, "generated", "dialects") {
		assert.NotRegexp(t, `(?m)^\s*(//go:|//\s*\+build|func init)`, content, name)
	}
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
	assert.Empty(t, run(t, dir, "", "gofmt", "-l", "."))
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
