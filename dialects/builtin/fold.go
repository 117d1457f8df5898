package builtin

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// cast(x : A) to A -> x, and cast(cast(x : A)) to A -> x
func (op UnrealizedConversionCastOp) fold() ([]ir.Mixed, bool) {
	inputs, types := op.Inputs(), op.Op.ResultTypes()
	if len(inputs) > 0 && !slices.Equal(ir.TypesOf(inputs), types) {
		if before, ok := ir.As[UnrealizedConversionCastOp](inputs[0].Def()); ok && slices.Equal(before.Outputs(), inputs) {
			inputs = before.Inputs()
		}
	}
	if !slices.Equal(ir.TypesOf(inputs), types) {
		return nil, false
	}
	results := make([]ir.Mixed, len(inputs))
	for i, v := range inputs {
		results[i].Value = v
	}
	return results, true
}
