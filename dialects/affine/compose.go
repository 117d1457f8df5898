package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// A formula is simplified by writing it again over new inputs. A constant operand becomes a number, and the result of an
// affine.apply becomes that op's expression. Each remaining value appears once, as a symbol if it is one. Then the
// expressions are simplified with what is known of those values, and the inputs that have dropped out are removed.
//
// The new formula is valid wherever the old one was: an apply that is a dimension has only dimensions as operands, and
// a value is made a symbol only if it is known to be one.

// composer writes one formula over new inputs.
type composer struct {
	inputs
	roles *roles
	// budget is how many more ops may be looked through. Below zero, the attempt has failed.
	budget int
	// split is a delinearize_index to look through as well, or nil.
	split    *ir.Op
	expanded map[*ir.Value]*ir.AffineExpr
}

// simplified returns the simplest formula for f that an op in the block may have.
func simplified(block *ir.Block, f Formula) Formula {
	r := rolesIn(block)
	// A long chain of applies is taken a link at a time, from its start. Its other links wait.
	best, ok := (&composer{roles: r, budget: maxFollowed + len(f.Dims) + len(f.Symbols)}).compose(f)
	if !ok {
		best, ok = (&composer{roles: r}).compose(f)
	}
	if !ok {
		return f
	}
	// With i, j = delinearize(x) into (4): i * 4 + j -> x
	for _, split := range splitsAmong(best.Operands()) {
		joined, ok := (&composer{roles: r, budget: maxFollowed, split: split}).compose(best)
		if ok && joined.cost() < best.cost() {
			best = joined
		}
	}
	return best
}

// compose fails if it runs out of budget, or if an expression would be too large, or not affine.
func (c *composer) compose(f Formula) (Formula, bool) {
	looksThrough := c.budget > 0
	replace := func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr {
		if looksThrough {
			return c.expand(v, kind, false)
		}
		return c.input(v, kind, false)
	}
	// The operands keep their order, so that a second attempt changes nothing.
	for _, v := range f.Dims {
		replace(v, ir.AffineDim)
	}
	for _, v := range f.Symbols {
		replace(v, ir.AffineSymbol)
	}
	results := f.substituted(replace)
	facts := c.facts()
	for i, e := range results {
		if looksThrough && !affinemath.IsSmall(e) || c.budget < 0 || !affinemath.IsWellFormed(e) {
			return f, false
		}
		results[i] = affinemath.Simplify(e, facts)
	}
	return c.formula(results...).trimmed(), true
}

// input returns a number, a dimension or a symbol for v. kind is what v has been so far, in the formula itself or else
// in an op that it looks through.
func (c *composer) input(v *ir.Value, kind ir.AffineKind, isIndirect bool) *ir.AffineExpr {
	if n, ok := v.Int(); ok {
		return affinemath.Constant(n)
	}
	switch r := c.roles.of(v); {
	case r == symbol:
		kind = ir.AffineSymbol
	case r == dimension, r == unknown && isIndirect:
		kind = ir.AffineDim
	}
	return c.leaf(v, kind)
}

// expand is input, but gives the expression of the op that defines v, if there is one and it is small.
func (c *composer) expand(v *ir.Value, kind ir.AffineKind, isIndirect bool) *ir.AffineExpr {
	e, seen := c.expanded[v]
	if !seen && (ir.Is[ApplyOp](v.Def()) || c.split != nil && v.Def() == c.split) {
		if c.expanded == nil {
			c.expanded = map[*ir.Value]*ir.AffineExpr{}
		}
		c.budget--
		if c.budget >= 0 { // This also ends a cycle, which unreachable code may have.
			e = c.definition(v)
		}
		c.expanded[v] = e
	}
	if e == nil {
		return c.input(v, kind, isIndirect)
	}
	return e
}

func (c *composer) definition(v *ir.Value) *ir.AffineExpr {
	var f Formula
	switch op := v.Def().View().(type) {
	case ApplyOp:
		f = op.formula()
	case DelinearizeIndexOp:
		f = op.formula()
		f = f.with(f.Results[v.Index()])
	}
	if !affinemath.IsSmall(f.Results[0]) {
		return nil
	}
	e := f.substituted(func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr { return c.expand(v, kind, true) })[0]
	if !affinemath.IsSmall(e) || !affinemath.IsWellFormed(e) {
		return nil
	}
	return affinemath.Simplify(e, nil)
}

// splitsAmong returns each small delinearize_index that gives several of a few values.
func splitsAmong(values []*ir.Value) (splits []*ir.Op) {
	for i, v := range values[:min(len(values), maxFollowed)] {
		op := v.Def()
		isSibling := func(other *ir.Value) bool { return other.Def() == op }
		if ir.Is[DelinearizeIndexOp](op) && op.NumResults() <= maxFollowed && slices.ContainsFunc(values[:i], isSibling) &&
			!slices.Contains(splits, op) {
			splits = append(splits, op)
		}
	}
	return splits
}

func (f Formula) cost() (total int) {
	for _, e := range f.Results {
		total += affinemath.Cost(e)
	}
	return total
}

// trimmed returns f without the inputs that it does not use. The others keep their order.
func (f Formula) trimmed() Formula {
	used := map[input]bool{}
	f.substituted(func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr {
		used[input{v, kind}] = true
		return affinemath.Constant(0)
	})
	var in inputs
	for _, v := range f.Dims {
		if used[input{v, ir.AffineDim}] {
			in.leaf(v, ir.AffineDim)
		}
	}
	for _, v := range f.Symbols {
		if used[input{v, ir.AffineSymbol}] {
			in.leaf(v, ir.AffineSymbol)
		}
	}
	return in.formula(f.substituted(in.leaf)...)
}

// withConstants puts the constant operands of f into its expressions. It looks at no other op, so a fold may call it.
func (f Formula) withConstants(constant func(*ir.Value) ir.Attribute) Formula {
	var in inputs
	results := f.substituted(func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr {
		if n, ok := constant(v).(*ir.IntegerAttr); ok {
			return affinemath.Constant(n.Int())
		}
		return in.leaf(v, kind)
	})
	for i, e := range results {
		results[i] = affinemath.Simplify(e, nil)
	}
	return in.formula(results...)
}

// extreme says which result of a formula counts.
type extreme bool

const (
	least    extreme = false
	greatest extreme = true
)

// maxCandidates bounds the results of a minimum or maximum that are compared with each other, and that merging makes.
const maxCandidates = 32

// pruned drops each result that another makes needless: min(x, x + 1) -> min(x)
func (f Formula) pruned(which extreme, facts affinemath.Facts) Formula {
	beats := func(x, y *ir.AffineExpr) bool {
		if which == least {
			x, y = y, x
		}
		return x == y || affinemath.RangeOfDifference(x, y, facts).Least >= 0
	}
	var kept []*ir.AffineExpr
	for i, e := range f.Results {
		if len(kept) > maxCandidates {
			return f.with(append(kept, f.Results[i:]...)...)
		}
		if !slices.ContainsFunc(kept, func(other *ir.AffineExpr) bool { return beats(other, e) }) {
			kept = append(slices.DeleteFunc(kept, func(other *ir.AffineExpr) bool { return beats(e, other) }), e)
		}
	}
	return f.with(kept...)
}

// simplifiedExtreme is simplified, for a formula of which only the least or the greatest result counts.
func simplifiedExtreme(block *ir.Block, f Formula, which extreme) Formula {
	f = simplified(block, f)
	if len(f.Results) == 1 {
		return f
	}
	return f.pruned(which, f.facts()).trimmed()
}
