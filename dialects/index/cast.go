package index

import "github.com/odsgen/odsgen/ir"

// CanCast implements ir.Cast.
func (CastSOp) CanCast(from, to []ir.Type) bool { return crossesIndex(from, to) }

// CanCast implements ir.Cast.
func (CastUOp) CanCast(from, to []ir.Type) bool { return crossesIndex(from, to) }

func crossesIndex(from, to []ir.Type) bool {
	return (ir.First(from) == ir.Index) != (ir.First(to) == ir.Index)
}
