package uses

import "github.com/odsgen/odsgen/ir"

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
