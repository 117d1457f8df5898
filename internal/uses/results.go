package uses

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// WithResults builds an op like op but for its result types, and moves op's regions into it.
func WithResults(b *ir.Builder, op *ir.Op, types []ir.Type) *ir.Op {
	d := b.Draft(op.Info())
	for _, a := range op.Attrs() {
		d.Attr(a.Name, a.Value)
	}
	d.Operands(op.Operands())
	d.Results(types)
	d.Regions(op.Regions()...)
	d.Successors(op.Successors()...)
	return b.Create(d)
}

// KeepResults replaces op by one that has only these of its results, and returns it. The others must be unused.
// The builder is left after the new op.
func KeepResults(b *ir.Builder, op *ir.Op, kept []*ir.Value) *ir.Op {
	b.SetBefore(op)
	b.Loc = op.Loc()
	narrower := WithResults(b, op, ir.TypesOf(kept))
	for i, v := range narrower.Results() {
		b.ReplaceUses(kept[i], v)
	}
	b.Erase(op)
	return narrower
}

// FreeOperands returns where op's last group of operands starts, if that may hold any number whatever the others hold.
func FreeOperands(op *ir.Op) (start int, ok bool) {
	groups := op.Info().Operands
	if !endsFreely(groups, op.Has(ir.SizedOperands)) {
		return 0, false
	}
	start, _ = op.OperandRange(len(groups) - 1)
	return start, true
}

// FreeResults is FreeOperands for results.
func FreeResults(op *ir.Op) (start int, ok bool) {
	groups := op.Info().Results
	return len(groups) - 1, !op.Has(ir.SizedResults) && endsFreely(groups, false)
}

func endsFreely(groups []ir.ValueDef, hasSizes bool) bool {
	last := len(groups) - 1
	if last < 0 || groups[last].Arity != ir.Variadic {
		return false
	}
	return hasSizes || !slices.ContainsFunc(groups[:last], func(g ir.ValueDef) bool { return g.Arity != ir.Single })
}
