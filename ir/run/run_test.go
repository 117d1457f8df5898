package run_test

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/semantics"
)

const program = `func.func @main() {
  vector.print str "before\n"
  return
}
func.func @half() -> f32 {
  %x = arith.constant 0.5 : f32
  return %x : f32
}
func.func @several() -> (i64, i1, f64) {
  %n = arith.constant -7 : i64
  %yes = arith.constant true
  %x = arith.constant 0xFFF0000000000000 : f64
  return %n, %yes, %x : i64, i1, f64
}
func.func @undefined() -> i32 {
  call @main() : () -> ()
  %zero = arith.constant 0 : i32
  %q = arith.divsi %zero, %zero : i32
  return %q : i32
}
func.func @poisoned() -> i32 {
  %p = ub.poison : i32
  return %p : i32
}
func.func @recurs() {
  call @recurs() : () -> ()
  return
}
func.func @loops() {
  call @main() : () -> ()
  call @started() : () -> ()
  cf.br ^again
^again:
  cf.br ^again
}
func.func @allocates() {
  %m = memref.alloc() : memref<4096xi8>
  return
}
func.func @complains() {
  %x = arith.constant 1.0e9 : f64
  call @main() : () -> ()
  call @printFlops(%x) : (f64) -> ()
  call @main() : () -> ()
  return
}
func.func private @printFlops(f64)
func.func private @started()
func.func private @array() -> memref<f32>
`

func newTool(started func()) run.Tool {
	return run.Tool{
		Name:      "my-run",
		Dialects:  dialects.All(),
		Semantics: append(semantics.All(), interp.Bind("started", started)),
	}
}

// runTool returns the exit code, and both streams as one.
func runTool(tool run.Tool, args string) (int, string) {
	var out strings.Builder
	code := tool.Run(strings.Fields(args), strings.NewReader(program), &out, &out)
	return code, out.String()
}

func TestRunsThatSucceed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "in.mlir")
	require.NoError(t, os.WriteFile(file, []byte("\uFEFF"+strings.ReplaceAll(program, "\n", "\r\n")), 0o666))
	for args, want := range map[string]string{
		"": "before\n",
		"- -O3 --entry-point-result=void -shared-libs=a.so,b.so --shared-libs c.so --march=x --device=cpu": "before\n",
		file + " -e half -entry-point-result=f32":                                                          "5.000000e-01\n",
		"--e=several":                  "-7\ntrue\n-INF\n",
		"-e allocates --max-memory=1M": "",
		"-e complains":                 "before\n1.000000 GFLOPS\nbefore\n",
	} {
		code, out := runTool(newTool(func() {}), args)
		assert.Zero(t, code, args)
		assert.Equal(t, want, out, args)
	}
}

func TestRunsThatFail(t *testing.T) {
	for args, want := range map[string]string{
		"-e undefined":                     "^before\n<stdin>:18:8: error: .*zero.*\n  %q = arith.divsi",
		"-e poisoned":                      "error: .*result #0.*poison",
		"-e mian":                          "<stdin> has no function @mian; did you mean 'main'",
		"-e zzz":                           "-e names the one to run",
		"-e printFlops":                    "takes arguments",
		"-e array":                         "only numbers are shown",
		"-e half -entry-point-result=void": `has the type '\(\) -> f32', but --entry-point-result says void`,
		"--entry-point-result=f64":         "must be void, i32, i64 or f32",
		"-e recurs --max-depth=5":          "limit of 5 nested calls",
		"-e loops --max-steps=2K":          "^before\n.*limit of 2000 steps",
		"-e allocates --max-memory=2K":     "limit of 2048 bytes",
		"--max-steps=0":                    "must be a positive number",
		"--max-memory=9999999999T":         "must be a positive number",
		"--device=abacus":                  "must be cpu\n",
		"--shared-lib=a":                   "did you mean '--shared-libs'",
		"a b":                              "'b' is a second\n",
	} {
		code, out := runTool(newTool(func() {}), args)
		assert.Equal(t, 1, code, args)
		assert.Regexp(t, want, out, args)
	}
}

func TestADeviceIsOpenedIfChosenAndAlwaysReleased(t *testing.T) {
	var calls []string
	tool := newTool(func() { calls = append(calls, "cpu") })
	tool.Devices = []run.Device{
		{Name: "abacus", Open: func() ([]interp.Meaning, func() error, error) {
			release := func() error {
				calls = append(calls, "release")
				return errors.New("a bead is stuck")
			}
			return []interp.Meaning{interp.Bind("started", func() { calls = append(calls, "abacus") })}, release, nil
		}},
		{Name: "absent", Open: func() ([]interp.Meaning, func() error, error) { return nil, nil, errors.New("not here") }},
	}
	runTool(tool, "-e loops --max-steps=1K")
	code, out := runTool(tool, "-e loops --max-steps=1K --device=abacus")
	assert.Equal(t, 1, code)
	assert.Regexp(t, "(?s)limit of 1000 steps.*a bead is stuck", out)
	assert.Equal(t, []string{"cpu", "abacus", "release"}, calls)

	_, out = runTool(tool, "--device=absent")
	assert.Equal(t, "error: not here\n", out)
	_, out = runTool(tool, "--help")
	assert.Contains(t, out, "cpu or abacus or absent")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestOutputThatCannotBeWrittenIsOneError(t *testing.T) {
	for _, entry := range []string{"main", "complains"} {
		var stderr strings.Builder
		assert.Equal(t, 1, newTool(func() {}).Run([]string{"-e", entry}, strings.NewReader(program), fullDisk{}, &stderr))
		assert.Equal(t, 1, strings.Count(stderr.String(), "the disk is full"), &stderr)
	}
}

func TestAnInterruptLosesNoOutput(t *testing.T) {
	const isChild = "RUN_TEST_CHILD"
	if os.Getenv(isChild) != "" {
		os.Args = []string{"my-run", "-e", "loops"}
		newTool(func() { _, _ = os.Stderr.WriteString("started\n") }).Main()
	}
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	var stdout strings.Builder
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env, child.Stdin, child.Stdout = append(os.Environ(), isChild+"=1"), strings.NewReader(program), &stdout
	pipe, err := child.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	stderr := bufio.NewReader(pipe)
	_, err = stderr.ReadString('\n')
	require.NoError(t, err)
	require.NoError(t, child.Process.Signal(os.Interrupt))
	report, err := io.ReadAll(stderr)
	require.NoError(t, err)
	assert.EqualError(t, child.Wait(), "exit status 1")
	assert.Equal(t, "before\n", stdout.String())
	assert.Regexp(t, `^<stdin>:\d+:\d+: error: .*interrupt`, string(report))
}
