package interp

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Entry returns the meaning of starting a function from outside its program, where a call would not do, as for a
// kernel. If there are several ways, as a kernel has grids of many sizes, variant picks any of them. start says which
// way it took, as in "on 2 blocks of 4 threads", or returns "" for a function that is not its own.
func Entry(start func(f *Frame, function *ir.Op, variant uint64, args []Value) (results []Value, way string)) Meaning {
	return Meaning{start: start}
}

// Enter is [Frame.Call], unless an [Entry] says how the function is started.
func (f *Frame) Enter(function *ir.Op, variant uint64, args []Value) (results []Value, way string) {
	for _, entry := range slices.Backward(f.machine.entries) {
		if results, way := entry.start(f, function, variant, args); way != "" {
			return results, way
		}
	}
	return f.Call(function, args...), ""
}
