package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. The iterations of scf.parallel and scf.forall run in order.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(executeRegion),
		interp.Compile(ifElse),
		interp.Compile(indexSwitch),
		interp.Compile(whileLoop),
		interp.Compile(forLoop),
		interp.Compile(parallelLoop),
		interp.Compile(forallLoop),
		interp.Compile(inParallel),
	}
}

func executeRegion(c *interp.Compiler, op scf.ExecuteRegionOp) interp.Step {
	body, results := c.Region(op.Region()), c.Slots(op.Op.Results())
	return func(f *interp.Frame) { f.Move(results, body.Run(f)) }
}

func ifElse(c *interp.Compiler, op scf.IfOp) interp.Step {
	condition, results := c.Slot(op.Condition()), c.Slots(op.Op.Results())
	then, otherwise := c.Region(op.ThenRegion()), c.Region(op.ElseRegion())
	return func(f *interp.Frame) {
		taken := otherwise
		if f.Condition(condition) {
			taken = then
		}
		f.Move(results, taken.Run(f))
	}
}

func indexSwitch(c *interp.Compiler, op scf.IndexSwitchOp) interp.Step {
	index, results := c.Slot(op.Arg()), c.Slots(op.Op.Results())
	otherwise, cases := c.Region(op.DefaultRegion()), map[int64]*interp.Region{}
	for i, value := range slices.Backward(op.Cases()) {
		cases[value] = c.Region(op.CaseRegions()[i])
	}
	return func(f *interp.Frame) {
		taken, ok := cases[f.Index(index)]
		if !ok {
			taken = otherwise
		}
		f.Move(results, taken.Run(f))
	}
}
