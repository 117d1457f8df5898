package uses

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// multiway is a branch with so many successors that to change their operands one at a time would be slow.
type multiway interface {
	SetAllSuccessorOperands(lists [][]*ir.Value)
}

// SetSuccessorOperands makes branch pass one of the lists to each of its successors.
func SetSuccessorOperands(branch ir.Branch, lists [][]*ir.Value) {
	if all, ok := branch.(multiway); ok {
		all.SetAllSuccessorOperands(lists)
		return
	}
	for i, list := range lists {
		branch.SetSuccessorOperands(i, list)
	}
}

// BranchKinds remembers which kinds of branch let a rewrite change what they pass. The zero value is ready for use.
type BranchKinds struct{ canChange map[*ir.OpInfo]bool }

// CanChange reports whether op is an ir.Branch whose operands can be set. Its methods may be stubs that do nothing,
// so they are tried on a copy.
func (k *BranchKinds) CanChange(op *ir.Op) bool {
	if !ir.Is[ir.Branch](op) || len(op.Successors()) == 0 {
		return false
	}
	can, isKnown := k.canChange[op.Info()]
	if isKnown {
		return can
	}
	trial := op.Clone(nil)
	defer trial.Erase()
	branch, _ := ir.As[ir.Branch](trial)
	longer := slices.Concat(branch.SuccessorOperands(0), ir.NewBlock(ir.I1).Args())
	branch.SetSuccessorOperands(0, longer)
	can = slices.Equal(branch.SuccessorOperands(0), longer)
	if k.canChange == nil {
		k.canChange = map[*ir.OpInfo]bool{}
	}
	k.canChange[op.Info()] = can
	return can
}
