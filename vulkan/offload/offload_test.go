package offload

import (
	"context"
	"embed"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/internal/testkit/device"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/run"
	"github.com/odsgen/odsgen/semantics"
	"github.com/odsgen/odsgen/vulkan"
)

//go:embed testdata
var programs embed.FS

func parse(t *testing.T, text string) *ir.Op {
	t.Helper()
	module, err := ir.NewContext(dialects.All()...).Parse("in.mlir", text)
	require.NoError(t, err)
	return module
}

func newSession(t *testing.T) *session {
	s := &session{kernels: map[variant]*kernel{}}
	s.device = device.Open(t, vulkan.Printing(&s.printed))
	s.target = targetFor(s.device.Info())
	return s
}

// printedBy runs a program's main, and returns the words that it prints.
func printedBy(ctx context.Context, module *ir.Op, more ...interp.Meaning) (string, error) {
	var output strings.Builder
	machine := interp.New(module, semantics.All(), more...)
	machine.Stdout = &output
	_, err := machine.Call(ctx, "main")
	return strings.Join(strings.Fields(output.String()), " "), err
}

func eachProgram(t *testing.T, test func(t *testing.T, text, want string)) {
	paths, err := fs.Glob(programs, "testdata/*.mlir")
	require.NoError(t, err)
	for _, path := range paths {
		text, err := programs.ReadFile(path)
		require.NoError(t, err)
		want := regexp.MustCompile(`PRINTS: (.*)`).FindSubmatch(text)[1]
		t.Run(path, func(t *testing.T) { test(t, string(text), string(want)) })
	}
}

func TestProgramsPrintTheSameOnBothDevices(t *testing.T) {
	device.Vulkan(t, "")
	tool := run.Tool{
		Dialects: dialects.All(), Semantics: semantics.All(), Devices: []run.Device{Device(vulkan.Named(device.Name()))},
	}
	eachProgram(t, func(t *testing.T, text, want string) {
		for _, choice := range []string{"--device=cpu", "--device=vulkan"} {
			var output strings.Builder
			assert.Zero(t, tool.Run([]string{choice}, strings.NewReader(text), &output, &output))
			assert.Equal(t, want, strings.Join(strings.Fields(output.String()), " "), choice)
		}
	})
}

func TestProgramsRunWithAnIndexOf32Bits(t *testing.T) {
	s := newSession(t)
	s.target.Index64 = false
	eachProgram(t, func(t *testing.T, text, want string) {
		got, err := printedBy(t.Context(), parse(t, text), s.meanings()...)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})
}

func TestAKernelIsCompiledOnceForEachBlockSize(t *testing.T) {
	text, err := programs.ReadFile("testdata/block_sizes.mlir")
	require.NoError(t, err)
	s, module := newSession(t), parse(t, string(text))
	_, err = printedBy(t.Context(), module, s.meanings()...)
	require.NoError(t, err)
	assert.Len(t, s.kernels, 3)
	s.target.Platform = -1 // Nothing more can be compiled.
	_, err = printedBy(t.Context(), module, s.meanings()...)
	assert.NoError(t, err)
}

// launching is a program whose launch is at line 12.
const launching = `module attributes {gpu.container_module} {
  memref.global constant @fixed : memref<2xi32> = dense<0>  func.func private @stop()
  gpu.module @k {
    gpu.func @f(%m: memref<2xi32>) kernel ATTRIBUTES {
      %i = gpu.thread_id x  %x = arith.constant 1 : i32  BODY
      gpu.return
    }
  }
  func.func @main() {
    %c1 = arith.constant 1 : index  %m = memref.alloc() : memref<2xi32>
    %fixed = memref.get_global @fixed : memref<2xi32>  BEFORE
    gpu.launch_func @k::@f CLUSTERS blocks in (BLOCKS, %c1, %c1) threads in (THREADS, %c1, %c1)
      args(ARGUMENT: memref<2xi32>)
    AFTER
    return
  }
}`

// launchWith fills in the words of launching that are in capitals.
func launchWith(t *testing.T, pairs ...string) *ir.Op {
	return parse(t, strings.NewReplacer(append(pairs,
		"ATTRIBUTES", "", "BODY", "memref.store %x, %m[%i] : memref<2xi32>", "BEFORE", "", "CLUSTERS", "",
		"BLOCKS", "%c1", "THREADS", "%c1", "ARGUMENT", "%m", "AFTER", "")...).Replace(launching))
}

func TestErrorsAreAtTheLaunch(t *testing.T) {
	s := newSession(t)
	n := func(value string) string { return "%n = arith.constant " + value + " : index" }
	for want, tc := range map[string]struct {
		kind    interp.Kind
		changes []string
	}{
		"cannot be compiled for Vulkan": {interp.Unsupported, []string{
			"BODY", `%c = arith.cmpi eq, %i, %i : index  cf.assert %c, "no"  %h = memref.alloc(%i) : memref<?xi32>
				%y = memref.atomic_rmw addi %x, %h[%i] : (i32, memref<?xi32>) -> i32`,
		}},
		"it needs 100000 threads along x": {interp.Unsupported, []string{"BEFORE", n("100000"), "THREADS", "%n"}},
		"it has a size of 4294967297":     {interp.Unsupported, []string{"BEFORE", n("4294967297"), "THREADS", "%n"}},
		"has a negative size":             {interp.Undefined, []string{"BEFORE", n("-1"), "BLOCKS", "%n"}},
		"which has no clusters": {interp.Unsupported, []string{
			"BEFORE", n("2"), "CLUSTERS", "clusters in (%n, %c1, %c1)",
		}},
		"the known_block_size of @f is [2 1 1]": {interp.Undefined, []string{
			"ATTRIBUTES", "attributes {known_block_size = array<i32: 2, 1, 1>}",
		}},
		"uses memory after it was freed": {interp.Undefined, []string{"BEFORE", "memref.dealloc %m : memref<2xi32>"}},
		"writes to a constant":           {interp.Undefined, []string{"ARGUMENT", "%fixed"}},
		"it reaches element 1 of an allocation that has 1": {interp.Undefined, []string{
			"BEFORE", "%s = memref.alloc() : memref<1xi32>  %v = memref.reinterpret_cast %s " +
				"to offset: [0], sizes: [2], strides: [1] : memref<1xi32> to memref<2xi32>", "ARGUMENT", "%v",
		}},
	} {
		_, err := printedBy(t.Context(), launchWith(t, tc.changes...), s.meanings()...)
		var failure *interp.Error
		if assert.ErrorAs(t, err, &failure, want) {
			assert.Equal(t, tc.kind, failure.Kind, want)
			assert.ErrorContains(t, err, want)
			assert.Regexp(t, `^in.mlir:1[23]:5: error: 'gpu.launch_func' op`, err.Error())
		}
	}
}

func TestMemoryThatAKernelCannotWriteStaysUnwritten(t *testing.T) {
	s := newSession(t)
	const prints = "%y = memref.load %m[%c1] : memref<2xi32>  vector.print %y : i32"
	for _, changes := range [][]string{{"BODY", ""}, {"BEFORE", "%c0 = arith.constant 0 : index", "BLOCKS", "%c0"}} {
		got, err := printedBy(t.Context(), launchWith(t, append(changes, "AFTER", prints)...), s.meanings()...)
		require.NoError(t, err)
		assert.Equal(t, "poison", got)
	}
}

func TestALaunchCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	module := launchWith(t, "BEFORE", "func.call @stop() : () -> ()")
	_, err := printedBy(ctx, module, append(newSession(t).meanings(), interp.Bind("stop", func() { cancel() }))...)
	assert.ErrorIs(t, err, context.Canceled)
	assert.ErrorContains(t, err, "'gpu.launch_func' op is stopped")
}
