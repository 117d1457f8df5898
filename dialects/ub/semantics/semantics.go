package semantics

import (
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops.
func All() []interp.Meaning {
	return []interp.Meaning{interp.Compile(poison), interp.Compile(unreachable)}
}

func poison(c *interp.Compiler, op ub.PoisonOp) interp.Step {
	result, poison := c.Slot(op.Result()), interp.Poison(op.Op, "gives nothing else")
	return func(f *interp.Frame) { f.Set(result, f.Fill(op.Result().Type(), poison)) }
}

func unreachable(*interp.Compiler, ub.UnreachableOp) interp.Step {
	return func(f *interp.Frame) { f.Fail(interp.Undefined, "is reached") }
}
