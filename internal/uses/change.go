package uses

import "github.com/odsgen/odsgen/ir"

// Redirect gives the uses of from to another value, and reports whether there were any.
func Redirect(b *ir.Builder, from, to *ir.Value) bool {
	changed := from.IsUsed()
	b.ReplaceUses(from, to)
	return changed
}

// MapOperands replaces each operand, from the one numbered first, by what f gives. It reports whether any changed.
func MapOperands(op *ir.Op, first int, f func(*ir.Value) *ir.Value) (changed bool) {
	for i := first; i < op.NumOperands(); i++ {
		if v := f(op.Operand(i)); v != op.Operand(i) {
			op.SetOperand(i, v)
			changed = true
		}
	}
	return changed
}

// InPlace returns what a fold returns if it has at most changed its own op.
func InPlace(op *ir.Op, changed bool) ir.Mixed {
	if !changed {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: op.Result(0)}
}
