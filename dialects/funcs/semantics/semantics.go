package semantics

import (
	"github.com/odsgen/odsgen/dialects/funcs"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. Calls and returns need none.
func All() []interp.Meaning { return []interp.Meaning{interp.Compile(constant)} }

func constant(c *interp.Compiler, op funcs.ConstantOp) interp.Step {
	result, function := c.Slot(op.Result()), interp.Object(c.Lookup(op.Op, op.ValueAttr()))
	return func(f *interp.Frame) { f.Set(result, function) }
}
