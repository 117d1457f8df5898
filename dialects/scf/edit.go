package scf

import "github.com/odsgen/odsgen/ir"

// isInside reports whether v is defined in one of op's regions.
func isInside(v *ir.Value, op *ir.Op) bool { return op.Contains(v.Block().Parent()) }

// isTrivial reports whether a region does nothing but yield.
func isTrivial(r *ir.Region) bool { return r.Entry() == nil || r.Entry().First() == r.Entry().Last() }

// inline moves the ops of a block, but for its terminator, to b's insertion point. It returns the
// terminator's operands.
func inline(b *ir.Builder, block *ir.Block, args ...*ir.Value) []*ir.Value {
	end := block.Last()
	b.Inline(block, args...)
	values := end.Operands()
	b.Erase(end)
	return values
}
