package semantics

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func whileLoop(c *interp.Compiler, op scf.WhileOp) interp.Step {
	inits, results := c.Slots(op.Inits()), c.Slots(op.Op.Results())
	before, after := c.Region(op.Before()), c.Region(op.After())
	return func(f *interp.Frame) {
		f.Move(before.Args(), inits)
		for {
			passed := before.Run(f)
			if !f.Condition(passed[0]) {
				f.Move(results, passed[1:])
				return
			}
			f.Move(after.Args(), passed[1:])
			f.Move(before.Args(), after.Run(f))
		}
	}
}

// trips returns how often a loop runs. Its counter never wraps: the loop ends if the next value, as an exact integer,
// would not be below the upper bound.
func trips(f *interp.Frame, from, to, step uint64, isUnsigned bool) uint64 {
	if step == 0 || !isUnsigned && int64(step) < 0 {
		f.Fail(interp.Undefined, "has the step %d, which is not positive", int64(step))
	}
	if isUnsigned && from >= to || !isUnsigned && int64(from) >= int64(to) {
		return 0
	}
	return (to-from-1)/step + 1
}

func forLoop(c *interp.Compiler, op scf.ForOp) interp.Step {
	bounds := c.Slots([]*ir.Value{op.LowerBound(), op.UpperBound(), op.Step()})
	inits, results := c.Slots(op.InitArgs()), c.Slots(op.Op.Results())
	body := c.Region(op.Region())
	counter, carried := body.Args()[0], body.Args()[1:]
	t, isUnsigned := op.Step().Type(), op.UnsignedCmp()

	count := func(f *interp.Frame) {
		extended := func(s interp.Slot) uint64 {
			if isUnsigned {
				return f.Get(s).Bits()
			}
			return uint64(f.Get(s).Int(t))
		}
		i, step, mask := extended(bounds[0]), extended(bounds[2]), interp.Int(t, -1).Bits()
		for range trips(f, i, extended(bounds[1]), step, isUnsigned) {
			f.Set(counter, interp.Bits(i&mask))
			f.Move(carried, body.Run(f))
			i += step
		}
	}
	countWide := func(f *interp.Frame) {
		extended := func(s interp.Slot) *big.Int {
			if isUnsigned {
				return f.Get(s).BigBits()
			}
			return f.Get(s).BigInt(t)
		}
		to, step := extended(bounds[1]), extended(bounds[2])
		if step.Sign() <= 0 {
			f.Fail(interp.Undefined, "has a step that is not positive")
		}
		for i := new(big.Int).Set(extended(bounds[0])); i.Cmp(to) < 0; i.Add(i, step) {
			f.Spend(int64(ir.BitWidth(t)) / 64)
			f.Set(counter, interp.BigInt(t, i))
			f.Move(carried, body.Run(f))
		}
	}
	if ir.BitWidth(t) > 64 {
		count = countWide
	}
	return func(f *interp.Frame) {
		for _, bound := range bounds {
			f.Require(f.Get(bound), "has a bound or a step")
		}
		f.Move(carried, inits)
		count(f)
		f.Move(results, carried)
	}
}

// nest sets the counters to each of their combinations, as nested loops would, and calls body.
func nest(f *interp.Frame, counters []interp.Slot, from, to, step []int64, body func()) {
	counts := make([]int64, len(counters))
	for d := range counters {
		// No run is long enough to need more than an int64.
		counts[d] = int64(min(trips(f, uint64(from[d]), uint64(to[d]), uint64(step[d]), false), math.MaxInt64))
	}
	for _, done := range strided.Indices(counts) {
		for d, counter := range counters {
			f.Set(counter, meaning.Index(from[d]+done[d]*step[d]))
		}
		body()
	}
}

func parallelLoop(c *interp.Compiler, op scf.ParallelOp) interp.Step {
	from, to, step := c.Slots(op.LowerBound()), c.Slots(op.UpperBound()), c.Slots(op.Step())
	inits, results := c.Slots(op.InitVals()), c.Slots(op.Op.Results())
	body := c.Region(op.Region())
	var reductions []*interp.Region
	for _, region := range op.Body().Last().Regions() {
		reductions = append(reductions, c.Region(region))
	}
	return func(f *interp.Frame) {
		f.Move(results, inits)
		nest(f, body.Args(), f.Indices(from), f.Indices(to), f.Indices(step), func() {
			for i, next := range body.Run(f) {
				f.Move(reductions[i].Args(), []interp.Slot{results[i], next})
				f.Move(results[i:i+1], reductions[i].Run(f))
			}
		})
	}
}

// forallLoop gives each thread the outputs as they were before the loop. The ops in its terminator change the loop's
// results.
func forallLoop(c *interp.Compiler, op scf.ForallOp) interp.Step {
	from, to, step := c.Slots(op.DynamicLowerBound()), c.Slots(op.DynamicUpperBound()), c.Slots(op.DynamicStep())
	outputs, results := c.Slots(op.Outputs()), c.Slots(op.Op.Results())
	body, rank := c.Region(op.Region()), len(op.StaticStep())
	return func(f *interp.Frame) {
		f.Move(body.Args()[rank:], outputs)
		f.Move(results, outputs)
		nest(f, body.Args()[:rank],
			f.Mixed(op.StaticLowerBound(), from), f.Mixed(op.StaticUpperBound(), to), f.Mixed(op.StaticStep(), step),
			func() { body.Run(f) })
	}
}

func inParallel(c *interp.Compiler, op scf.InParallelOp) interp.Step {
	writes := c.Region(op.Op.Region(0))
	return func(f *interp.Frame) { writes.Run(f) }
}
