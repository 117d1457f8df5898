package runner

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/odsgen/odsgen/internal/cformat"
	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the functions. Those that take a memref also take a tensor.
func All() []interp.Meaning {
	return slices.Concat(scalarFunctions(), arrayFunctions(), clocks(), deviceFunctions())
}

func scalarFunctions() []interp.Meaning {
	return []interp.Meaning{
		printNumber("printI64", ir.I64),
		printNumber("printU64", ir.Index),
		printNumber("printF16", ir.F16),
		printNumber("printBF16", ir.BF16),
		printNumber("printF32", ir.F32),
		printNumber("printF64", ir.F64),
		printText("printOpen", "( "),
		printText("printClose", " )"),
		printText("printComma", ", "),
		printText("printNewline", "\n"),
		interp.Bind("putchar", func(f *interp.Frame, c int32) uint8 {
			write(f.Stdout(), []byte{byte(c)})
			return uint8(c)
		}),
		interp.Bind("printFlops", func(f *interp.Frame, flops float64) {
			write(f.Stderr(), []byte(printf.Plain('f').Float(flops/1e9)+" GFLOPS\n"))
		}),
	}
}

func clocks() []interp.Meaning {
	return []interp.Meaning{
		interp.Bind("nanoTime", func() int64 { return time.Now().UnixNano() }),
		interp.Bind("rtclock", func() float64 { return float64(time.Now().UnixMicro()) / 1e6 }),
	}
}

func printNumber(name string, t ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, v interp.Value) {
		write(f.Stdout(), cformat.AppendNumber(nil, numberOf(f, v, t), t))
	})
}

// numberOf reads the low bits of an argument as a t, as a function in C would.
func numberOf(f *interp.Frame, v interp.Value, t ir.Type) interp.Value {
	if v.IsPoison() {
		return v
	}
	if !v.HasBits() {
		f.Fail(interp.Unsupported, "passes something other than a number, where its callee takes '%s'", t)
	}
	return interp.Bits(v.Bits() & (1<<ir.BitWidth(t) - 1))
}

func printText(name, text string) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame) { write(f.Stdout(), []byte(text)) })
}

// write writes to one of a frame's streams, which end the run themselves if they fail.
func write(stream io.Writer, text []byte) { _, _ = stream.Write(text) }

// arrayFunctions has each family of functions for each type of element, though the libraries lack some of those.
func arrayFunctions() []interp.Meaning {
	meanings := []interp.Meaning{
		printArray("printMemrefVector4x4xf32", rankedTitle, ir.VectorOf([]int64{4, 4}, ir.F32)),
		sortArray("stdSortI64", ir.I64),
		sortArray("stdSortF32", ir.F32),
		sortArray("stdSortF64", ir.F64),
	}
	for suffix, elem := range map[string]ir.Type{
		"I8": ir.I8, "I16": ir.I16, "I32": ir.I32, "I64": ir.I64, "Ind": ir.Index,
		"F16": ir.F16, "BF16": ir.BF16, "F32": ir.F32, "F64": ir.F64,
		"C32": ir.ComplexOf(ir.F32), "C64": ir.ComplexOf(ir.F64),
	} {
		meanings = append(meanings,
			printArray("printMemref"+suffix, unrankedTitle, elem),
			printShape("printMemrefShape"+suffix, elem),
			verifyArray("verifyMemRef"+suffix, elem),
		)
		for rank := range 5 {
			meanings = append(meanings, printArray(fmt.Sprintf("printMemref%dd%s", rank, suffix), rankedTitle, elem))
		}
	}
	return meanings
}
