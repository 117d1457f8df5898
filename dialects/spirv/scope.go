package spirv

import "github.com/odsgen/odsgen/ir"

// isInFunction reports whether a function of any dialect is around op, with no symbol table between them.
func isInFunction(_ *ir.Verifier, op *ir.Op) bool {
	for op = op.Parent(); op != nil && !op.Has(ir.SymbolTable); op = op.Parent() {
		if ir.Is[ir.Function](op) {
			return true
		}
	}
	return false
}

func isInModule(_ *ir.Verifier, op *ir.Op) bool {
	return op.Parent() != nil && op.Parent().Has(ir.SymbolTable)
}
