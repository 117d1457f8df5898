package transform

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// ReconcileUnrealizedCasts returns the pass that removes each chain of builtin.unrealized_conversion_cast
// which leads back to the types that it began with, and each such cast that nothing else needs.
func ReconcileUnrealizedCasts() pass.Pass {
	return pass.Pass{
		Name: "reconcile-unrealized-casts", Summary: "remove unrealized conversion casts that cancel out",
		Run: func(root *ir.Op, _ *pass.Env) error {
			var casts []*ir.Op
			for op := range root.Walk() {
				if isUnrealizedCast(op) {
					casts = append(casts, op)
				}
			}
			for _, cast := range casts {
				skipRoundTrip(cast)
			}
			eraseUnneededCasts(casts)
			return nil
		},
	}
}

func isUnrealizedCast(op *ir.Op) bool {
	return op != nil && op.Name() == "builtin.unrealized_conversion_cast"
}

// cast(...cast(x : A)) to A -> x
func skipRoundTrip(cast *ir.Op) {
	types := cast.ResultTypes()
	// In a graph region the casts may form a cycle.
	for link, seen := cast, map[*ir.Op]bool{}; link.NumOperands() > 0 && !seen[link]; {
		if slices.Equal(link.OperandTypes(), types) {
			for i, v := range link.Operands() {
				cast.Result(i).ReplaceUses(v)
			}
			return
		}
		before := link.Operand(0).Def()
		if !isUnrealizedCast(before) || !slices.Equal(before.Results(), link.Operands()) {
			return
		}
		seen[link], link = true, before
	}
}

func eraseUnneededCasts(casts []*ir.Op) {
	needed := map[*ir.Op]bool{}
	var need func(op *ir.Op)
	need = func(op *ir.Op) {
		if isUnrealizedCast(op) && !needed[op] {
			needed[op] = true
			for _, v := range op.Operands() {
				need(v.Def())
			}
		}
	}
	for _, cast := range casts {
		for _, result := range cast.Results() {
			for use := range result.Uses() {
				if !isUnrealizedCast(use.Op()) {
					need(cast)
				}
			}
		}
	}
	for _, cast := range casts {
		if !needed[cast] {
			cast.Erase()
		}
	}
}
