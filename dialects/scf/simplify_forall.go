package scf

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

func (op ForallOp) dimensions() (dims []dimension) {
	from, to, step := op.Bounds()
	for i := range step {
		dims = append(dims, dimension{counter: op.Body().Arg(i), from: from[i], to: to[i], step: step[i]})
	}
	return dims
}

// setDimensions makes each constant bound static.
func (op ForallOp) setDimensions(dims []dimension) {
	var from, to, step []ir.Mixed
	for _, d := range dims {
		from = append(from, staticBound(d.from))
		to = append(to, staticBound(d.to))
		step = append(step, staticBound(d.step))
	}
	static, dynamic := ir.SplitMixed(from)
	op.SetStaticLowerBound(static)
	op.SetDynamicLowerBound(dynamic)
	static, dynamic = ir.SplitMixed(to)
	op.SetStaticUpperBound(static)
	op.SetDynamicUpperBound(dynamic)
	static, dynamic = ir.SplitMixed(step)
	op.SetStaticStep(static)
	op.SetDynamicStep(dynamic)
}

func staticBound(m ir.Mixed) ir.Mixed {
	if canBeStatic(m.Value) {
		return ir.Mixed{Attr: m.Value.Constant()}
	}
	return m
}

func canBeStatic(v *ir.Value) bool {
	n, ok := v.Int()
	return ok && n != ir.Dynamic
}

func (ForallOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("constant-bounds", foldForallBounds),
		ir.NewPattern("unwritten-outputs", dropUnwrittenOutputs),
		ir.NewPattern("trivial-dimensions", trimForall),
		ir.NewPattern("constant-counters", replaceConstantCounters),
	}
}

// forall in (constant n) -> forall in (n)
func foldForallBounds(b *ir.Builder, op ForallOp) bool {
	if !slices.ContainsFunc(op.Op.Operands(), canBeStatic) {
		return b.Decline("no bound is a constant operand")
	}
	op.setDimensions(op.dimensions())
	b.Changed(op)
	return true
}

// a shared output that no thread updates -> its initial value
func dropUnwrittenOutputs(b *ir.Builder, op ForallOp) bool {
	if op.feedsItself() {
		return false
	}
	written := map[*ir.Value]bool{}
	for inner := range op.Body().Last().Walk() {
		if update, ok := ir.As[Update](inner); ok {
			written[update.UpdatedOutput()] = true
			continue
		}
		for _, v := range inner.Operands() {
			written[v] = true
		}
	}
	var kept, inits []*ir.Value
	shared := op.SharedOutputs()
	for i, init := range op.Outputs() {
		if written[shared[i]] {
			kept = append(kept, op.Op.Result(i))
			inits = append(inits, init)
		} else {
			b.ReplaceUses(shared[i], init)
			b.ReplaceUses(op.Op.Result(i), init)
		}
	}
	if len(kept) == len(shared) {
		return b.Decline("each output is updated")
	}
	rank := len(op.StaticStep())
	op.Body().EraseArgs(func(arg *ir.Value) bool { return arg.Index() >= rank && !written[arg] })
	op.SetOutputs(inits)
	uses.KeepResults(b, op.Op, kept)
	return true
}

// feedsItself reports whether the loop starts from one of its own results, as it may in a graph region.
func (op ForallOp) feedsItself() bool {
	return slices.ContainsFunc(op.Outputs(), func(v *ir.Value) bool { return v.Def() == op.Op })
}

// a forall with an empty range -> its outputs; a counter with one value -> that value
func trimForall(b *ir.Builder, op ForallOp) bool {
	dims := op.dimensions()
	switch {
	case op.isMapped():
		return b.Decline("its counters are mapped to a device")
	case slices.ContainsFunc(dims, dimension.never), slices.Contains(op.StaticStep(), 0): // A step of 0 is undefined.
		return !op.feedsItself() && b.Replace(op, op.Outputs()...)
	case allOnce(dims) && op.Op.NumResults() == 0: // With outputs, the rest is left to the ops that write them.
		return inlineForall(b, op)
	case !slices.ContainsFunc(dims, dimension.once):
		return b.Decline("each counter may take several values")
	}
	op.setDimensions(dropSingleTrips(b, op.Body(), dims))
	b.Changed(op)
	return true
}

// inlineForall replaces a loop that runs once by its body.
func inlineForall(b *ir.Builder, op ForallOp) bool {
	if isOnlyScope(op.Op) {
		return b.Decline(onlyScope)
	}
	dropSingleTrips(b, op.Body(), op.dimensions())
	inline(b, op.Body())
	return b.Erase(op)
}

// a counter with one value -> that value, even where the dimension has to stay
func replaceConstantCounters(b *ir.Builder, op ForallOp) (changed bool) {
	for _, d := range op.dimensions() {
		if d.counter.IsUsed() && d.once() {
			changed = uses.Redirect(b, d.counter, arith.IndexValue(b, d.from))
		}
	}
	return changed || b.Decline("each counter in use may take several values")
}
