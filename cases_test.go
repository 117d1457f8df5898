package odsgen

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the .golden files")

var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "odsgen"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	_ = os.RemoveAll(binDir)
	os.Exit(code)
}

var builds sync.Map

// command returns the path of one of the project's commands, which it builds once.
func command(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(binDir, name)
	build, _ := builds.LoadOrStore(name, sync.OnceValues(exec.Command("go", "build", "-o", path, "./cmd/"+name).CombinedOutput))
	output, err := build.(func() ([]byte, error))()
	require.NoError(t, err, "%s", output)
	return path
}

// run returns what a program prints, and requires it to succeed.
func run(t *testing.T, dir, stdin string, argv ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(stdin), &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%v\n%s%s", argv, stdout, &stderr)
	return string(stdout)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// TestCases runs odsopt on each testdata/<area>/*.mlir, with the flags on its first line,
// and compares the output with the .golden file beside it.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			text := read(t, path)
			first, _, _ := strings.Cut(text, "\n")
			flags, ok := strings.CutPrefix(first, "// odsopt:")
			require.True(t, ok, "the first line must be `// odsopt: FLAGS`")
			argv := append([]string{command(t, "odsopt"), "--split-input-file", "--verify-diagnostics"}, strings.Fields(flags)...)
			got, golden := run(t, "", text, argv...), strings.TrimSuffix(path, ".mlir")+".golden"
			if *update {
				require.NoError(t, os.WriteFile(golden, []byte(got), 0o666))
			}
			assert.Equal(t, read(t, golden), got)
		})
	}
}
