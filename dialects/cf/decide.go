package cf

import "github.com/odsgen/odsgen/ir"

// SuccessorFor implements ir.Decider.
func (CondBranchOp) SuccessorFor(constants []ir.Attribute) (int, bool) {
	condition, known := constants[0].(*ir.IntegerAttr)
	if known && condition.IsZero() {
		return 1, true
	}
	return 0, known
}

// SuccessorFor implements ir.Decider.
func (op SwitchOp) SuccessorFor(constants []ir.Attribute) (int, bool) {
	flag, known := constants[0].(*ir.IntegerAttr)
	if !known {
		return 0, false
	}
	for i := range len(op.Op.Successors()) - 1 {
		if op.CaseValues().At(i) == flag {
			return i + 1, true
		}
	}
	return 0, true
}
