package cleanup

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// splitVariable gives each element of a function's array a variable of its own, if the array is only loaded and stored
// at constant places. Such variables can then become values.
func splitVariable(whole spirv.VariableOp) {
	held := whole.Pointer().Type().(*spirv.PointerType).Pointee()
	isDecorated := len(whole.Operation().DiscardableAttrs()) > 0
	if isDecorated || whole.Initializer() != nil || !spirv.IsComposite(held) {
		return
	}
	var chains []spirv.AccessChainOp
	var places []*ir.ArrayAttr
	for use := range whole.Pointer().Uses() {
		chain, ok := ir.As[spirv.AccessChainOp](use.Op())
		if !ok || !isOnlyAccessed(chain.ComponentPtr()) {
			return
		}
		var place []ir.Attribute
		for _, index := range chain.Indices() {
			n, isConstant := index.Int()
			if !isConstant {
				return
			}
			place = append(place, ir.NewInt(ir.I64, n))
		}
		chains, places = append(chains, chain), append(places, ir.NewArray(place...))
	}
	// Places of one depth are the same or apart.
	isOtherDepth := func(place *ir.ArrayAttr) bool { return len(place.Items()) != len(places[0].Items()) }
	if slices.ContainsFunc(places, isOtherDepth) {
		return
	}
	b, parts := ir.Before(whole), map[*ir.ArrayAttr]*ir.Value{}
	for i, chain := range chains {
		if parts[places[i]] == nil {
			part := spirv.VariableOpArgs{Pointer: chain.ComponentPtr().Type(), StorageClass: spirv.StorageClassFunction}
			parts[places[i]] = part.Build(b).Pointer()
		}
		b.Replace(chain, parts[places[i]])
	}
	b.Erase(whole)
}

// isOnlyAccessed reports whether each use of a pointer is a plain load or store through it.
func isOnlyAccessed(pointer *ir.Value) bool {
	for use := range pointer.Uses() {
		access, ok := ir.As[ir.SlotAccess](use.Op())
		if !ok {
			return false
		}
		if through, stored := access.SlotOperands(); through != pointer || stored == pointer {
			return false
		}
	}
	return true
}
