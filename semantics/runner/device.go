package runner

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// deviceFunctions are those that programs call in mlir-runner's libraries for Vulkan and ROCm.
func deviceFunctions() []interp.Meaning {
	// The host and the device have one memory.
	onDevice := func(m *interp.MemRef) *interp.MemRef { return m }
	meanings := []interp.Meaning{
		interp.Bind("mgpuMemGetDeviceMemRef1dFloat", onDevice),
		interp.Bind("mgpuMemGetDeviceMemRef1dInt32", onDevice),
	}
	for suffix, elem := range map[string]ir.Type{"Float": ir.F32, "Int": ir.I32, "Int8": ir.I8} {
		for rank := 1; rank <= 3; rank++ {
			meanings = append(meanings, fill(fmt.Sprintf("fillResource%dD%s", rank, suffix), elem))
		}
	}
	return meanings
}

func fill(name string, elem ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, target *interp.MemRef, v interp.Value) {
		m, x := arrayOf(f, interp.Object(target), elem), numberOf(f, v, elem)
		for position := range f.Positions(m) {
			f.Store(m, position, x)
		}
	})
}
