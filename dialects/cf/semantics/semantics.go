package semantics

import (
	"github.com/odsgen/odsgen/dialects/cf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. A plain branch needs none.
func All() []interp.Meaning {
	return []interp.Meaning{interp.Compile(assertion), interp.Compile(condBranch), interp.Compile(switchBranch)}
}

func assertion(c *interp.Compiler, op cf.AssertOp) interp.Step {
	condition := c.Slot(op.Arg())
	return func(f *interp.Frame) {
		if !f.Condition(condition) {
			f.Fail(interp.Aborted, "fails: %s", op.Msg())
		}
	}
}

func condBranch(c *interp.Compiler, op cf.CondBranchOp) interp.Step {
	condition := c.Slot(op.Condition())
	return func(f *interp.Frame) {
		if !f.Condition(condition) {
			f.Jump(1)
		}
	}
}

func switchBranch(c *interp.Compiler, op cf.SwitchOp) interp.Step {
	flag := c.Slot(op.Flag())
	// The successor for each value, by its bytes. The default is successor 0, and of equal cases the first wins.
	successors := map[string]int{}
	for i := len(op.CaseDestinations()) - 1; i >= 0; i-- {
		value := interp.BigInt(op.Flag().Type(), op.CaseValues().At(i).(*ir.IntegerAttr).BigInt())
		successors[string(value.BigBits().Bytes())] = i + 1
	}
	return func(f *interp.Frame) {
		f.Require(f.Get(flag), "branches on a value")
		f.Jump(successors[string(f.Get(flag).BigBits().Bytes())])
	}
}
