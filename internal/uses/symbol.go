package uses

import "github.com/odsgen/odsgen/ir"

// SymbolTableAt returns the nearest symbol table at or around op, or nil.
func SymbolTableAt(op *ir.Op) *ir.Op {
	for op != nil && !op.Has(ir.SymbolTable) {
		op = op.Parent()
	}
	return op
}
