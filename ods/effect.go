package ods

import "slices"

// effectKinds finds the name of the constant in package ir, by the C++ name of one of MLIR's memory effects.
var effectKinds = map[string]string{
	"MemoryEffects::Allocate": "Allocates",
	"MemoryEffects::Free":     "Frees",
	"MemoryEffects::Read":     "Reads",
	"MemoryEffects::Write":    "Writes",
}

const stackResource = "SideEffects::AutomaticAllocationScopeResource"

func isEffect(r record) bool { return r.isA("SideEffect") || r.isA("MemoryEffect") }

// addEffects notes the effects in a list of them, or of decorators. on is nil for no value in particular.
//
// An effect that odsgen does not know might do anything. If the op says what else it does to memory, such an effect
// counts as a read and a write of any memory. If it does not, its effects stay unknown.
func (op *Op) addEffects(effects []record, on *Value) {
	for _, e := range effects {
		kind, isKnown := effectKinds[cppName(e.text("effect"))]
		switch {
		case isKnown:
			op.Effects = append(op.Effects, Effect{kind, on})
			op.addTrait(knownEffects)
			if kind == "Allocates" && cppName(e.text("resource")) == stackResource {
				op.addTrait("StackAllocation")
			}
		case isEffect(e) && !slices.Contains(op.Effects, Effect{Kind: "Writes"}):
			op.Effects = append(op.Effects, Effect{Kind: "Reads"}, Effect{Kind: "Writes"})
		}
	}
}
