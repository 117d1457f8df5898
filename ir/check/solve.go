package check

import "github.com/odsgen/odsgen/ir"

// addSolutions notes where a test such as x + 1000 < 5000 may turn. Neither constant is near that, and no random number
// is. The op before the test may be of any dialect, so each usual way to undo it is tried.
func (s *survey) addSolutions(test *ir.Op) {
	bound, tested, ok := constantAndOther(test)
	if !ok || ir.ElemOrSelf(test.Result(0).Type()) != ir.I1 || tested.Def() == nil {
		return
	}
	n, _, ok := constantAndOther(tested.Def())
	if !ok || n == 0 {
		return
	}
	s.solutions = addNew(s.solutions, bound-n, bound+n, n-bound, bound^n, bound/n, bound*n)
	if n > 0 && n < 64 {
		s.solutions = addNew(s.solutions, bound<<n, bound>>n)
	}
}

// constantAndOther returns the operands of an op that makes one result of an integer constant and another value.
func constantAndOther(op *ir.Op) (n int64, other *ir.Value, ok bool) {
	if op.NumOperands() != 2 || op.NumResults() != 1 {
		return 0, nil, false
	}
	for i := range 2 {
		if n, ok := op.Operand(i).Int(); ok {
			return n, op.Operand(1 - i), true
		}
	}
	return 0, nil, false
}
