package affine

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

func (op ApplyOp) formula() Formula { return FormulaOf(op.Map(), op.MapOperands()...) }

// plain returns the constant or the value that f is, if it takes no op to compute.
func (f Formula) plain() ir.Mixed {
	if n, ok := f.number(); ok {
		return ir.Static(n)
	}
	if len(f.Results) != 1 {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: f.valueOf(f.Results[0])}
}

// folded is plain, but for a fold.
func (f Formula) folded(op *ir.Op) ir.Mixed {
	if slices.ContainsFunc(f.Results, affinemath.DividesByZero) {
		return ir.Mixed{Attr: ub.NewPoisonAttr()}
	}
	if result := f.plain(); result.Value != op.Result(0) { // In unreachable code an op may be its own operand.
		return result
	}
	return ir.Mixed{}
}

// apply(constants) -> constant; apply(x) -> x, for the identity
func (op ApplyOp) fold() ir.Mixed {
	return op.formula().withConstants((*ir.Value).Constant).folded(op.Op)
}

// apply(apply(x)) -> apply(x), with the simplest map
func (op ApplyOp) canonicalize(b *ir.Builder) bool {
	old := op.formula()
	f := simplified(op.Op.Block(), old)
	if f.equals(old) {
		return false
	}
	update(b, op.Op, f)
	return true
}

// update gives an apply, a min or a max another formula. Its users may now be able to take that in. Or they may no
// longer be able to, and then their own users need not wait for them.
func update(b *ir.Builder, op *ir.Op, f Formula) {
	op.SetAttr("map", f.Map())
	op.SetOperands(f.Operands()...)
	b.Changed(op)
	for use := range op.Result(0).Uses() {
		user := use.Op()
		b.Changed(user)
		if user.Info() == op.Info() {
			for next := range user.Result(0).Uses() {
				b.Changed(next.Op())
			}
		}
	}
}

// candidates returns the formula of a min or a max.
func candidates(op *ir.Op) Formula {
	return FormulaOf(op.Attr("map").(*ir.AffineMapAttr), op.Operands()...)
}

// min(constants) -> constant; min(x, x + 1) -> x
func (op MinOp) fold() ir.Mixed { return foldExtreme(op.Op, least) }
func (op MaxOp) fold() ir.Mixed { return foldExtreme(op.Op, greatest) }

func foldExtreme(op *ir.Op, which extreme) ir.Mixed {
	return candidates(op).withConstants((*ir.Value).Constant).pruned(which, nil).folded(op)
}

func (op MinOp) canonicalize(b *ir.Builder) bool { return simplifyExtreme(b, op.Op, least) }
func (op MaxOp) canonicalize(b *ir.Builder) bool { return simplifyExtreme(b, op.Op, greatest) }

// min(min(x, y), z) -> min(x, y, z), with the simplest map in a fixed order; min(e) -> apply(e)
func simplifyExtreme(b *ir.Builder, op *ir.Op, which extreme) bool {
	old := candidates(op)
	f := simplifiedExtreme(op.Block(), merged(op, old), which)
	if len(f.Results) == 1 {
		return b.Replace(op, NewApplyOp(b, f.Map(), f.Operands()...).Result())
	}
	f.Results = slices.SortedFunc(slices.Values(f.Results), affinemath.Compare)
	if f.equals(old) {
		return false
	}
	update(b, op, f)
	return true
}

// merged replaces each result of f that is the value of another op like op by that op's results.
func merged(op *ir.Op, f Formula) Formula {
	var in inputs
	var results []*ir.AffineExpr
	count := len(f.Results)
	for i, e := range in.adopt(f) {
		inner := f.valueOf(f.Results[i]).Def()
		if inner == nil || inner.Info() != op.Info() || !canMerge(inner, count) {
			results = append(results, e)
			continue
		}
		more := in.adopt(candidates(inner))
		results = append(results, more...)
		count += len(more) - 1
	}
	return in.formula(results...)
}

// canMerge reports whether a min or a max may go into one that has count results. One that can still take in another
// waits, so that merging ends even on a cycle.
func canMerge(inner *ir.Op, count int) bool {
	f := candidates(inner)
	isNested := func(e *ir.AffineExpr) bool {
		def := f.valueOf(e).Def()
		return def != nil && def.Info() == inner.Info()
	}
	return count+len(f.Results)-1 <= maxCandidates && !slices.ContainsFunc(f.Results, isNested)
}
