package transform

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// completeInterfaces adds to each entry point the global variables that it, or a function that it calls, uses.
func completeInterfaces(module spirv.ModuleOp) {
	var symbols ir.Symbols
	for entry := range ir.All[spirv.EntryPointOp](module.Op) {
		listed, seen := slices.Clone(entry.Interface().Items()), map[ir.Attribute]bool{entry.FnAttr(): true}
		for _, variable := range listed {
			seen[variable] = true
		}
		for functions := []string{entry.Fn()}; len(functions) > 0; functions = functions[1:] {
			for op := range symbols.In(module.Op, functions[0]).Walk() {
				if address, ok := ir.As[spirv.AddressOfOp](op); ok && !seen[address.VariableAttr()] {
					seen[address.VariableAttr()], listed = true, append(listed, address.VariableAttr())
				} else if call, ok := ir.As[spirv.FunctionCallOp](op); ok && !seen[call.CalleeAttr()] {
					seen[call.CalleeAttr()], functions = true, append(functions, call.Callee())
				}
			}
		}
		entry.SetInterface(ir.NewArray(listed...))
	}
}
