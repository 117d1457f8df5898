package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// A formula is simplified by writing it again over new inputs. A constant operand becomes a number, and the result of
// an affine.apply becomes that op's expression. Each remaining value appears once, as a symbol if it is one. Then the
// expressions are simplified with what is known of those values, and the inputs that have dropped out are removed.
//
// The new formula is valid wherever the old one was: an apply that is a dimension has only dimensions as operands, and
// a value is made a symbol only if it is known to be one.

// composer writes one formula over new inputs.
type composer struct {
	inputs
	roles *roles
	// looksThrough chooses the ops whose results become expressions. It is nil for none.
	looksThrough func(op *ir.Op) bool
	written      map[input]*ir.AffineExpr
	// isComposed is set once an op has been looked through.
	isComposed bool
}

// simplified returns the simplest formula for f that an op in the block may have.
func simplified(block *ir.Block, f Formula) Formula {
	r := rolesIn(block)
	best, ok := (&composer{roles: r, looksThrough: r.isSettledApply}).simplify(f)
	if !ok {
		best, ok = (&composer{roles: r}).simplify(f)
	}
	if !ok {
		return f
	}
	// With i, j = delinearize(x) into (4): i * 4 + j -> x
	for _, split := range splitsAmong(best.Operands()) {
		joined, ok := (&composer{roles: r, looksThrough: func(op *ir.Op) bool { return op == split }}).simplify(best)
		if ok && joined.cost() < best.cost() {
			best = joined
		}
	}
	return best
}

// isSettledApply reports whether op is an apply that cannot take in another. One that can does so first. So a chain is
// composed from its start, a step for each link, and a cycle is left alone.
func (r *roles) isSettledApply(op *ir.Op) bool {
	apply, ok := ir.As[ApplyOp](op)
	if !ok {
		return false
	}
	if !slices.ContainsFunc(apply.MapOperands(), func(v *ir.Value) bool { return ir.Is[ApplyOp](v.Def()) }) {
		return true
	}
	c := composer{roles: r, looksThrough: ir.Is[ApplyOp]}
	_, fits := c.compose(apply.formula())
	return !fits || !c.isComposed
}

func (c *composer) simplify(f Formula) (Formula, bool) {
	results, ok := c.compose(f)
	if !ok {
		return f, false
	}
	facts := c.formula().facts()
	for i, e := range results {
		results[i] = affinemath.Simplify(e, facts)
	}
	return c.formula(results...).trimmed(), true
}

// compose returns the results of f over the new inputs. It fails if one would be too large, or not affine.
func (c *composer) compose(f Formula) (results []*ir.AffineExpr, ok bool) {
	c.written = make(map[input]*ir.AffineExpr, len(f.Dims)+len(f.Symbols))
	// The operands keep their order, so that a second attempt changes nothing.
	for _, v := range f.Dims {
		c.written[input{v, ir.AffineDim}] = c.operand(v, ir.AffineDim)
	}
	for _, v := range f.Symbols {
		c.written[input{v, ir.AffineSymbol}] = c.operand(v, ir.AffineSymbol)
	}
	results = f.substituted(func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr { return c.written[input{v, kind}] })
	return results, !slices.ContainsFunc(results, func(e *ir.AffineExpr) bool {
		return c.isComposed && !affinemath.IsSmall(e) || !affinemath.IsWellFormed(e)
	})
}

// operand returns what stands for an operand that has been of this kind so far.
func (c *composer) operand(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr {
	if c.looksThrough == nil || !c.looksThrough(v.Def()) {
		return c.input(v, kind, kind)
	}
	f := v.Def().View().(interface{ formula() Formula }).formula()
	f = f.with(f.Results[v.Index()])
	if !affinemath.IsSmall(f.Results[0]) {
		return c.input(v, kind, kind)
	}
	c.isComposed = true
	// An apply may have a dimension as a symbol, which its user may not.
	return f.substituted(func(v *ir.Value, kind ir.AffineKind) *ir.AffineExpr { return c.input(v, kind, ir.AffineDim) })[0]
}

// input returns a number, a dimension or a symbol for v. Where its role does not decide, the other arguments do.
func (c *composer) input(v *ir.Value, ifOpaque, ifUnknown ir.AffineKind) *ir.AffineExpr {
	if n, ok := v.Int(); ok {
		return affinemath.Constant(n)
	}
	kinds := [...]ir.AffineKind{unknown: ifUnknown, opaque: ifOpaque, dimension: ir.AffineDim, symbol: ir.AffineSymbol}
	return c.leaf(v, kinds[c.roles.of(v)])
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
