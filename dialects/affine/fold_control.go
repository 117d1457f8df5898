package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/flow"
)

func (op ForOp) patterns() []ir.Pattern {
	return append(flow.Patterns(op.OpName()),
		ir.NewPattern("simplify-loop-bounds", simplifyBounds),
		ir.NewPattern("loop-that-never-runs", dropIdleLoop),
		ir.NewPattern("loop-that-only-yields", dropEmptyLoop))
}

// isAmong reports whether op defines one of the values, which therefore cannot replace it. Ops may use each other in a
// cycle in a graph region, and in unreachable code.
func isAmong(op *ir.Op, values []*ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Def() == op })
}

// for(apply(x)) -> for(x), with the simplest maps
func simplifyBounds(b *ir.Builder, op ForOp) bool {
	oldFrom, oldTo := op.Bounds()
	from, to := simplifiedExtreme(op.Op.Block(), oldFrom, greatest), simplifiedExtreme(op.Op.Block(), oldTo, least)
	if from.equals(oldFrom) && to.equals(oldTo) {
		return false
	}
	op.SetLowerBoundMap(from.Map())
	op.SetLowerBoundOperands(from.Operands())
	op.SetUpperBoundMap(to.Map())
	op.SetUpperBoundOperands(to.Operands())
	b.Changed(op)
	return true
}

// A loop that never runs -> its initial values
func dropIdleLoop(b *ir.Builder, op ForOp) bool {
	if _, atMost := op.trips((*ir.Value).Constant); atMost > 0 {
		return b.Decline("the loop may run")
	}
	return !isAmong(op.Op, op.Inits()) && b.Replace(op, op.Inits()...)
}

// A loop that does nothing but yield -> what the last iteration yields
func dropEmptyLoop(b *ir.Builder, op ForOp) bool {
	yield := op.Body().First()
	if yield != op.Body().Last() || yield.NumOperands() == 0 {
		return false
	}
	atLeast, atMost := op.trips((*ir.Value).Constant)
	inits, results := op.Inits(), yield.Operands()
	for i, v := range results {
		isArg := v.Block() == op.Body()
		switch {
		case v == op.InductionVar():
			return b.Decline("the loop yields its counter")
		case isArg && (v.Index() == i+1 || atLeast == 1 && atMost == 1):
			results[i] = inits[v.Index()-1]
		case isArg || atLeast == 0 && v != inits[i]:
			return b.Decline("result #%d depends on how often the loop runs", i)
		}
	}
	return !isAmong(op.Op, results) && b.Replace(op, results...)
}

// parallel(apply(x)) -> parallel(x), with the simplest maps
func (op ParallelOp) canonicalize(b *ir.Builder) bool {
	from, to, _ := op.Bounds()
	oldLower, oldUpper := op.allBounds()
	for i := range from {
		from[i] = simplifiedExtreme(op.Op.Block(), from[i].trimmed(), greatest)
		to[i] = simplifiedExtreme(op.Op.Block(), to[i].trimmed(), least)
	}
	lower, _ := joined(from)
	upper, _ := joined(to)
	if lower.equals(oldLower) && upper.equals(oldUpper) {
		return false
	}
	op.setBounds(from, to)
	b.Changed(op)
	return true
}

func (op IfOp) patterns() []ir.Pattern {
	return append(flow.Patterns(op.OpName()),
		ir.NewPattern("simplify-condition", simplifyCondition),
		ir.NewPattern("empty-else", dropEmptyElse))
}

// if(apply(x)) -> if(x), without the constraints that always hold; if(a known condition) -> the region that runs
func simplifyCondition(b *ir.Builder, op IfOp) bool {
	old := op.Constraints()
	f := simplified(op.Op.Block(), old)
	open, never := undecided(op.Condition(), f, f.facts())
	switch {
	case never:
		return replaceByRegion(b, op, op.ElseRegion())
	case len(open) == 0:
		return replaceByRegion(b, op, op.ThenRegion())
	}
	f.Results = f.Results[:0]
	for _, c := range open {
		f.Results = append(f.Results, c.Expr)
	}
	f = f.trimmed()
	if f.equals(old) {
		return false
	}
	for i, e := range f.Results {
		open[i].Expr = e
	}
	op.SetCondition(ir.NewIntegerSet(len(f.Dims), len(f.Symbols), open...))
	op.SetOperands(f.Operands())
	b.Changed(op)
	return true
}

// undecided returns the constraints of a set that may or may not hold, each once, or else that one never holds.
// f has their left sides.
func undecided(set *ir.IntegerSetAttr, f Formula, facts affinemath.Facts) (open []ir.AffineConstraint, never bool) {
	seen := map[ir.AffineConstraint]bool{}
	for i, c := range set.Constraints() {
		c.Expr = f.Results[i]
		always, never := verdict(c, facts)
		if never {
			return nil, true
		}
		if !always && !seen[c] {
			seen[c] = true
			open = append(open, c)
		}
	}
	return open, false
}

func replaceByRegion(b *ir.Builder, op IfOp, taken *ir.Region) bool {
	if taken.Entry() == nil {
		return b.Erase(op)
	}
	yield := taken.Entry().Last()
	results := yield.Operands()
	if isAmong(op.Op, results) {
		return false
	}
	b.Inline(taken.Entry())
	b.Erase(yield)
	return b.Replace(op, results...)
}

// if {...} else {} -> if {...}
func dropEmptyElse(b *ir.Builder, op IfOp) bool {
	block := op.ElseRegion().Entry()
	if block == nil || block.First() != block.Last() || op.Op.NumResults() > 0 {
		return false
	}
	b.EraseBlock(block)
	b.Changed(op)
	return true
}
