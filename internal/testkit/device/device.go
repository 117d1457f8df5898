// Package device runs SPIR-V binaries for tests. Shaders run through package vulkan, on lavapipe, Mesa's software
// device, unless the variable ODSGEN_TEST_DEVICE holds part of another's name. OpenCL kernels run on the CPU by way of
// llvm-spirv, in a C program that gcc builds during the test. A test is skipped if a tool is missing.
package device

import (
	"cmp"
	"context"
	"embed"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

//go:embed runner
var runners embed.FS

// Launch is one run of an entry point.
type Launch struct {
	Module []byte
	Entry  string
	// Groups counts workgroups along each axis, and Threads is the size of one, which a shader states itself. 0 means 1.
	Groups, Threads [3]int
	// Each argument is a slice of numbers, which gets the results, an int, or an AddressOf.
	Arguments []any
	// Output, if it is not nil, takes what an OpenCL kernel prints.
	Output io.Writer
}

// AddressOf is the device address of the earlier argument with this number.
type AddressOf int

// Device validates a binary and runs it.
type Device interface {
	Run(t testing.TB, launch Launch)
}

// patience ends a miscompiled program that loops for ever.
const patience = 2 * time.Minute

func command(t testing.TB, dir string, argv ...string) *exec.Cmd {
	limited, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
	cmd.Dir = dir
	return cmd
}

func run(t testing.TB, cmd *exec.Cmd) []byte {
	t.Helper()
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s\n%s", cmd, output)
	return output
}

// sources returns a new folder that holds the runner's files.
func sources(t testing.TB) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, runners))
	return filepath.Join(dir, "runner")
}

const moduleFile = "module.spv"

// Validate has spirv-val check a module that is not run, in an environment such as "vulkan1.1".
func Validate(t testing.TB, module []byte, environment string) {
	t.Helper()
	validate(t, module, environment)
}

// validate returns a new folder that holds the module.
func validate(t testing.TB, module []byte, environment string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, moduleFile), module, 0o666))
	run(t, command(t, dir, testtool.Path(t, "spirv-val"), "--target-env", environment, moduleFile))
	return dir
}

// start runs OpenCL's runner as runner/arguments.h describes, and reads the buffers back.
func (l Launch) start(t testing.TB, dir, runner string) {
	t.Helper()
	argv := []string{runner, moduleFile, l.Entry}
	for _, n := range append(l.Groups[:], l.Threads[:]...) {
		argv = append(argv, strconv.Itoa(cmp.Or(n, 1)))
	}
	buffers := map[string]any{}
	for i, argument := range l.Arguments {
		switch argument := argument.(type) {
		case int:
			argv = append(argv, fmt.Sprintf("=%d", argument))
		case AddressOf:
			argv = append(argv, fmt.Sprintf("@%d", argument))
		default:
			data, err := binary.Append(nil, binary.LittleEndian, argument)
			require.NoError(t, err)
			path := filepath.Join(dir, strconv.Itoa(i))
			require.NoError(t, os.WriteFile(path, data, 0o666))
			argv, buffers[path] = append(argv, path), argument
		}
	}
	printed := run(t, command(t, dir, argv...))
	if l.Output != nil {
		_, err := l.Output.Write(printed)
		require.NoError(t, err)
	}
	for path, buffer := range buffers {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = binary.Decode(data, binary.LittleEndian, buffer)
		require.NoError(t, err)
	}
}
