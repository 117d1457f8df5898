package runner_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/internal/testkit/running"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/semantics"
	"github.com/odsgen/odsgen/semantics/runner"
)

func Example() {
	module, err := ir.NewContext(dialects.All()...).Parse("show.mlir", `
	func.func private @printMemrefF32(memref<*xf32>)
	func.func @show(%m: memref<*xf32>) {
	  call @printMemrefF32(%m) : (memref<*xf32>) -> ()
	  return
	}`)
	if err != nil {
		log.Fatal(err)
	}
	var out strings.Builder
	machine := interp.New(module, runner.All())
	machine.Stdout = &out
	if _, err := machine.Call(context.Background(), "show", []float32{1, 2.5}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(strings.ReplaceAll(out.String(), " \n", "\n"))
	// Output:
	// Unranked Memref base@ = 0x10000 rank = 1 offset = 0 sizes = [2] strides = [1] data =
	// [1,  2.5]
}

func TestFiles(t *testing.T) { running.Files(t) }

func TestOutputIsThatOfMLIRRunner(t *testing.T) {
	const path = "testdata/native/print.mlir"
	lowered, err := exec.Command(testtool.Path(t, "mlir-opt"), path,
		"--expand-strided-metadata", "--convert-to-llvm", "--reconcile-unrealized-casts").Output()
	require.NoError(t, err)
	folder, err := exec.Command(testtool.Path(t, "llvm-config"), "--libdir").Output()
	require.NoError(t, err)
	native := exec.Command(testtool.Path(t, "mlir-runner"), "--entry-point-result=void",
		fmt.Sprintf("--shared-libs=%s/libmlir_runner_utils.so,%[1]s/libmlir_c_runner_utils.so", bytes.TrimSpace(folder)))
	var theirs, theirErrors, ours, ourErrors strings.Builder
	native.Stdin, native.Stdout, native.Stderr = bytes.NewReader(lowered), &theirs, &theirErrors
	require.NoError(t, native.Run(), &theirErrors)

	text, err := os.ReadFile(path)
	require.NoError(t, err)
	machine := interp.New(running.Parse(t, string(text)), semantics.All())
	machine.Stdout, machine.Stderr = &ours, &ourErrors
	_, err = machine.Call(t.Context(), "main")
	require.NoError(t, err)
	address := regexp.MustCompile(`0x\w+`)
	assert.Equal(t, address.ReplaceAllString(theirs.String(), ""), address.ReplaceAllString(ours.String(), ""))
	assert.Equal(t, theirErrors.String(), ourErrors.String())
}

func TestClocksTellTheTime(t *testing.T) {
	machine := interp.New(running.Parse(t, `
		func.func private @rtclock() -> f64
		func.func private @nanoTime() -> i64`), runner.All())
	seconds, err := machine.Call(t.Context(), "rtclock")
	require.NoError(t, err)
	nanoseconds, err := machine.Call(t.Context(), "nanoTime")
	require.NoError(t, err)
	assert.InDelta(t, time.Now().Unix(), seconds[0], 600)
	assert.InDelta(t, time.Now().UnixNano(), nanoseconds[0], 600e9)
}
