package semantics

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/cformat"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func printf(c *interp.Compiler, op gpu.PrintfOp) interp.Step {
	format, err := cformat.Parse(op.Format(), ir.TypesOf(op.Args()))
	if err != nil {
		return func(f *interp.Frame) { f.Fail(interp.Undefined, "has a format that %v", err) }
	}
	args := c.Slots(op.Args())
	return func(f *interp.Frame) { format.Print(f, f.GetAll(args)) }
}
