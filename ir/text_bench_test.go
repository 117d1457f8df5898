package ir_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects"
	"github.com/odsgen/odsgen/ir"
)

func looseContext() *ir.Context {
	c := ir.NewContext(dialects.All()...)
	c.AllowUnregistered = true
	return c
}

// functions returns a module of n functions of views, a loop and arithmetic, 50 ops in each.
// Each function has the attributes that attrs gives for its number.
func functions(n int, attrs func(i int) string) string {
	const (
		buffer = "memref<?xf32, #spirv.storage_class<CrossWorkgroup>>"
		view   = "memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>"
	)
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("module {")
	for f := range n {
		line("func.func @f%d(%%a: %s, %%n: index, %%i0: i32) -> i32 attributes {%s} {", f, buffer, attrs(f))
		line("  %%c0 = arith.constant 0 : index\n  %%c1 = arith.constant 1 : index")
		line("  %%v0 = memref.reinterpret_cast %%a to offset: [%%n], sizes: [%%n], strides: [1] : %s to %s", buffer, view)
		for i := range 3 {
			line("  %%v%d = memref.reinterpret_cast %%v%d to offset: [%%n], sizes: [%%n], strides: [1] : %s to %s", i+1, i, view, view)
		}
		for i := range 24 {
			if i%3 == 0 {
				line("  %%i%d = arith.constant %d : i32", i+1, i%5)
			} else {
				line("  %%i%d = arith.addi %%i%d, %%i%d : i32", i+1, i, i/2)
			}
		}
		line("  scf.for %%j = %%c0 to %%n step %%c1 {\n    %%x0 = memref.load %%v3[%%j] : %s", view)
		for i := range 14 {
			line("    %%x%d = arith.mulf %%x%d, %%x%d : f32", i+1, i, i/2)
		}
		line("    memref.store %%x14, %%a[%%j] : %s\n  }\n  return %%i24 : i32\n}", buffer)
	}
	line("}")
	return text.String()
}

func noAttrs(int) string { return "" }

func benchmarkTexts() map[string]string {
	var floats strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&floats, "%d.25, ", i)
	}
	return map[string]string{
		"functions": functions(2000, noAttrs),
		"constant":  `"t.op"() {value = dense<[` + floats.String() + `0.5]> : tensor<100001xf32>} : () -> ()`,
	}
}

func BenchmarkParse(b *testing.B) {
	c := looseContext()
	for name, text := range benchmarkTexts() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				_, err := c.Parse("in", text)
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkPrint(b *testing.B) {
	for name, text := range benchmarkTexts() {
		b.Run(name, func(b *testing.B) {
			module, err := looseContext().Parse("in", text)
			require.NoError(b, err)
			b.ReportAllocs()
			for b.Loop() {
				require.NoError(b, ir.Print(io.Discard, module, ir.PrintOptions{Verified: true}))
			}
		})
	}
}
