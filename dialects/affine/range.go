package affine

import (
	"math"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// facts returns what is known of each input. It works a range out only when it is first asked for.
func (f Formula) facts() affinemath.Facts {
	var known map[*ir.AffineExpr]affinemath.Range
	return func(leaf *ir.AffineExpr) affinemath.Range {
		r, ok := known[leaf]
		if !ok {
			if known == nil {
				known = map[*ir.AffineExpr]affinemath.Range{}
			}
			r = rangeOf(f.valueOf(leaf))
			known[leaf] = r
		}
		return r
	}
}

// rangeOf bounds the counter of a loop, and an index that is split off a position.
func rangeOf(v *ir.Value) affinemath.Range {
	if split, ok := ir.As[DelinearizeIndexOp](v.Def()); ok && v.Index() > 0 {
		sizes := split.StaticBasis()
		if size := sizes[len(sizes)-split.Op.NumResults()+v.Index()]; size > 0 {
			return affinemath.Range{Least: 0, Greatest: size - 1, Divisor: 1}
		}
	}
	if v.Def() != nil || !isCounter(v) {
		return affinemath.Anything()
	}
	if loop, ok := ir.As[ForOp](v.Block().Parent()); ok {
		from, to := loop.Bounds()
		return rangeOfCounter(from, to, loop.Step())
	}
	loop, _ := ir.As[ParallelOp](v.Block().Parent())
	from, to, steps := loop.Bounds()
	return rangeOfCounter(from[v.Index()], to[v.Index()], steps[v.Index()])
}

func rangeOfCounter(from, to Formula, step int64) affinemath.Range {
	if step <= 0 {
		return affinemath.Anything()
	}
	r := affinemath.Range{Least: math.MinInt64, Greatest: math.MaxInt64, Divisor: step}
	for _, e := range from.Results {
		start := affinemath.RangeOf(e, nil)
		r.Least = max(r.Least, start.Least)
		r.Divisor = affinemath.GCD(r.Divisor, start.Divisor)
	}
	for _, e := range to.Results {
		if end := affinemath.RangeOf(e, nil).Greatest; end != math.MaxInt64 {
			r.Greatest = min(r.Greatest, end-1)
		}
	}
	if r.Least > r.Greatest { // The body never runs.
		return affinemath.Anything()
	}
	if start, ok := from.number(); ok && start == r.Least && r.Greatest != math.MaxInt64 {
		r.Greatest -= int64(uint64(r.Greatest-start) % uint64(step))
	}
	return r
}

// number returns the value of a formula that is one constant.
func (f Formula) number() (int64, bool) {
	if len(f.Results) != 1 {
		return 0, false
	}
	return affinemath.Number(f.Results[0])
}

// trips bounds the number of times that a loop runs. The greatest int64 stands for no bound.
func (op ForOp) trips(constant func(*ir.Value) ir.Attribute) (atLeast, atMost int64) {
	from, to := op.Bounds()
	step := op.Step()
	if step <= 0 || len(from.Results)*len(to.Results) > maxCandidates {
		return 0, math.MaxInt64
	}
	var in inputs
	starts, ends := in.adopt(from.withConstants(constant)), in.adopt(to.withConstants(constant))
	shortest, longest := int64(math.MaxInt64), int64(math.MaxInt64)
	for _, start := range starts {
		for _, end := range ends {
			span := affinemath.RangeOfDifference(end, start, nil)
			shortest, longest = min(shortest, span.Least), min(longest, span.Greatest)
		}
	}
	count := func(span int64) int64 {
		if span <= 0 || span == math.MaxInt64 {
			return max(span, 0)
		}
		return (span-1)/step + 1
	}
	return count(shortest), count(longest)
}

// verdict says whether a constraint holds for every point, or for none. If neither is known, it gives false twice.
func verdict(c ir.AffineConstraint, facts affinemath.Facts) (always, never bool) {
	r := affinemath.RangeOf(c.Expr, facts)
	if c.Equality {
		return r.Least == 0 && r.Greatest == 0, r.Least > 0 || r.Greatest < 0
	}
	return r.Least >= 0, r.Greatest < 0
}
