package uses

import "github.com/odsgen/odsgen/ir"

// IsReturn reports whether a terminator that is directly in a callee's body gives its operands to the call. One that is
// Pure can do nothing else.
func IsReturn(end *ir.Op) bool {
	isPure := end.Has(ir.KnownEffects) && end.Has(ir.AlwaysSpeculatable) && len(end.Info().Effects) == 0
	return len(end.Successors()) == 0 && len(end.Regions()) == 0 && (end.Has(ir.ReturnLike) || isPure)
}
