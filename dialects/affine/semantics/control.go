package semantics

import (
	"math"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// span is the bounds and the step of one counter.
type span struct {
	from, to *formula
	step     int64
}

// count returns the counter's first value, and how many it takes. No run is long enough to need more than an int64.
func (s span) count(f *interp.Frame) (first, trips int64) {
	from, to := s.from.extreme(f, true), s.to.extreme(f, false)
	f.Require(from, "has a bound")
	f.Require(to, "has a bound")
	if s.step <= 0 {
		f.Fail(interp.Undefined, "has the step %d, which is not positive", s.step)
	}
	first = int64(from.Bits())
	if first >= int64(to.Bits()) {
		return first, 0
	}
	return first, int64(min((to.Bits()-from.Bits()-1)/uint64(s.step)+1, math.MaxInt64))
}

func forLoop(c *interp.Compiler, op affine.ForOp) interp.Step {
	from, to := op.Bounds()
	bounds := span{compile(c, from), compile(c, to), op.Step()}
	inits, results, body := c.Slots(op.Inits()), c.Slots(op.Results()), c.Region(op.Region())
	counter, carried := body.Args()[0], body.Args()[1:]
	return func(f *interp.Frame) {
		i, trips := bounds.count(f)
		f.Move(carried, inits)
		for range trips {
			f.Set(counter, meaning.Index(i))
			f.Move(carried, body.Run(f))
			i += bounds.step
		}
		f.Move(results, carried)
	}
}

// ifElse evaluates every constraint, because the code that it is lowered to does.
func ifElse(c *interp.Compiler, op affine.IfOp) interp.Step {
	sides, constraints := compile(c, op.Constraints()).results, op.Condition().Constraints()
	then, otherwise, results := c.Region(op.ThenRegion()), c.Region(op.ElseRegion()), c.Slots(op.Results())
	return func(f *interp.Frame) {
		taken := then
		for i := range sides {
			if n := sides[i].require(f, "branches on a constraint"); n < 0 || n > 0 && constraints[i].Equality {
				taken = otherwise
			}
		}
		f.Move(results, taken.Run(f))
	}
}

// reduction makes one result of an affine.parallel. combine is nil for assign.
type reduction struct {
	result  interp.Slot
	typ     ir.Type
	neutral interp.Value
	combine numeric.Binary
	cost    numeric.Cost
}

func reductionsOf(c *interp.Compiler, op affine.ParallelOp) (reductions []reduction) {
	for i, named := range op.ReductionKinds() {
		t := op.Op.Result(i).Type()
		r := reduction{result: c.Slot(op.Op.Result(i)), typ: t}
		if kind, ok := numeric.KindOf(named); ok {
			r.neutral, r.combine, r.cost = kind.Neutral(t), numeric.Combine(kind, t), numeric.CostOf(t)
		}
		reductions = append(reductions, r)
	}
	return reductions
}

// take combines what one of some iterations yields into the result.
func (r *reduction) take(f *interp.Frame, v interp.Value, iterations int64) {
	switch {
	case r.combine != nil:
		r.cost.Pay(f, 1, 1)
		f.Set(r.result, r.combine(f.Get(r.result), v))
	case iterations == 1:
		f.Set(r.result, v)
	}
}

func parallelLoop(c *interp.Compiler, op affine.ParallelOp) interp.Step {
	var spans []span
	from, to, steps := op.Bounds()
	for d, step := range steps {
		spans = append(spans, span{compile(c, from[d]), compile(c, to[d]), step})
	}
	body, reductions := c.Region(op.Region()), reductionsOf(c, op)
	unassigned := interp.Poison(op.Op, "reduces by assign, but does not have exactly one iteration")
	return func(f *interp.Frame) {
		firsts, trips := make([]int64, len(spans)), make([]int64, len(spans))
		for d, s := range spans {
			firsts[d], trips[d] = s.count(f)
		}
		iterations := strided.Count(trips)
		for _, r := range reductions {
			if r.combine == nil {
				r.neutral = f.Fill(r.typ, unassigned)
			}
			f.Set(r.result, r.neutral)
		}
		for _, done := range strided.Indices(trips) {
			for d, counter := range body.Args() {
				f.Set(counter, meaning.Index(firsts[d]+done[d]*steps[d]))
			}
			for i, yielded := range body.Run(f) {
				reductions[i].take(f, f.Get(yielded), iterations)
			}
		}
	}
}
