package scf

import (
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// trips is what is known of how often a loop runs.
type trips int

const (
	unknownTrips trips = iota
	noTrip
	oneTrip
	someTrips // At least one.
)

func number(m ir.Mixed, unsigned bool) *big.Int {
	if m.Value != nil {
		m.Attr = m.Value.Constant()
	}
	n, ok := m.Attr.(*ir.IntegerAttr)
	if !ok {
		return nil
	} else if unsigned {
		return n.BigUint()
	}
	return n.BigInt()
}

// distance returns to - from as an exact integer, or nil.
func distance(from, to ir.Mixed, unsigned bool) *big.Int {
	if low, high := number(from, unsigned), number(to, unsigned); low != nil && high != nil {
		return new(big.Int).Sub(high, low)
	} else if from == to {
		return new(big.Int)
	}
	exact := arith.IntegerOverflowFlagsNsw
	if unsigned {
		exact = arith.IntegerOverflowFlagsNuw
	}
	if sum, ok := ir.As[arith.AddIOp](to.Value.Def()); ok && sum.Lhs() == from.Value && sum.OverflowFlags()&exact != 0 {
		return number(ir.Mixed{Value: sum.Rhs()}, unsigned)
	}
	return nil
}

func countTrips(from, to, step ir.Mixed, unsigned bool) trips {
	length, stride := distance(from, to, unsigned), number(step, unsigned)
	switch {
	case length == nil:
		return unknownTrips
	case length.Sign() <= 0:
		return noTrip
	case stride != nil && stride.Cmp(length) >= 0:
		return oneTrip
	}
	return someTrips
}

func (ForOp) patterns() []ir.Pattern {
	return append([]ir.Pattern{ir.NewPattern("trivial-loop", removeTrivialLoop)}, flowPatterns[ForOp]()...)
}

// a loop that never runs -> its initial values; one that runs once, or only yields outside values -> its body
func removeTrivialLoop(b *ir.Builder, op ForOp) bool {
	switch countTrips(ir.Mixed{Value: op.LowerBound()}, ir.Mixed{Value: op.UpperBound()}, ir.Mixed{Value: op.Step()}, op.UnsignedCmp()) {
	case unknownTrips:
		return b.Decline("the distance between the bounds is not known")
	case noTrip:
		return b.Replace(op, op.InitArgs()...)
	case oneTrip:
		return b.Replace(op, inline(b, op.Body(), slices.Insert(op.InitArgs(), 0, op.LowerBound())...)...)
	case someTrips:
	}
	values := yielded(op.Region())
	if !isTrivial(op.Region()) || slices.ContainsFunc(values, func(v *ir.Value) bool { return isInside(v, op.Op) }) {
		return b.Decline("it may run more than once")
	}
	return b.Replace(op, values...)
}

// dimension is one counter of a parallel loop.
type dimension struct {
	counter        *ir.Value
	from, to, step ir.Mixed
}

func (d dimension) never() bool { return countTrips(d.from, d.to, d.step, false) == noTrip }
func (d dimension) once() bool  { return countTrips(d.from, d.to, d.step, false) == oneTrip }

// dropSingleTrips removes the counters that take one value only, and returns the other dimensions.
func dropSingleTrips(b *ir.Builder, dims []dimension) (rest []dimension) {
	dropped := map[*ir.Value]bool{}
	for _, d := range dims {
		if dropped[d.counter] = d.once(); dropped[d.counter] {
			b.ReplaceUses(d.counter, arith.IndexValue(b, d.from))
		} else {
			rest = append(rest, d)
		}
	}
	if len(dims) > 0 {
		dims[0].counter.Block().EraseArgs(func(arg *ir.Value) bool { return dropped[arg] })
	}
	return rest
}

func (op ParallelOp) dimensions() (dims []dimension) {
	from, to, step := op.LowerBound(), op.UpperBound(), op.Step()
	for i, counter := range op.Body().Args() {
		dims = append(dims, dimension{counter, ir.Mixed{Value: from[i]}, ir.Mixed{Value: to[i]}, ir.Mixed{Value: step[i]}})
	}
	return dims
}

func (op ParallelOp) setDimensions(dims []dimension) {
	var from, to, step []*ir.Value
	for _, d := range dims {
		from, to, step = append(from, d.from.Value), append(to, d.to.Value), append(step, d.step.Value)
	}
	op.SetLowerBound(from)
	op.SetUpperBound(to)
	op.SetStep(step)
}

func (ParallelOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("trivial-dimensions", trimParallel), ir.NewPattern("merge-nested", mergeNestedParallel)}
}

// a parallel loop with an empty range -> its initial values; a counter with one value -> that value
func trimParallel(b *ir.Builder, op ParallelOp) bool {
	dims := op.dimensions()
	if slices.ContainsFunc(dims, dimension.never) {
		return b.Replace(op, op.InitVals()...)
	} else if !slices.ContainsFunc(dims, dimension.once) {
		return b.Decline("each counter may take several values")
	}
	if dims = dropSingleTrips(b, dims); len(dims) > 0 {
		op.setDimensions(dims)
		b.Changed(op)
		return true
	}
	reduce, results := op.Body().Last(), op.InitVals()
	b.Inline(op.Body())
	for i, region := range reduce.Regions() {
		results[i] = inline(b, region.Entry(), results[i], reduce.Operand(i))[0]
	}
	b.Erase(reduce)
	return b.Replace(op, results...)
}

// parallel(i) { parallel(j) A } -> parallel(i, j) A
func mergeNestedParallel(b *ir.Builder, outer ParallelOp) bool {
	block := outer.Body()
	inner, ok := ir.As[ParallelOp](block.First())
	switch {
	case !ok || inner.Op.Next() != block.Last():
		return b.Decline("its body is not one scf.parallel")
	case outer.Op.NumResults()+inner.Op.NumResults() > 0:
		return b.Decline("a loop has reductions")
	case slices.ContainsFunc(inner.Op.Operands(), func(v *ir.Value) bool { return v.Block() == block }):
		return b.Decline("the inner bounds depend on an outer counter")
	}
	outer.setDimensions(append(outer.dimensions(), inner.dimensions()...))
	var counters []*ir.Value
	for _, counter := range inner.Body().Args() {
		counters = append(counters, block.AddArg(ir.Index, counter.Loc()))
	}
	b.SetBefore(inner)
	inline(b, inner.Body(), counters...)
	b.Changed(outer)
	return b.Erase(inner)
}

func (op ForallOp) dimensions() (dims []dimension) {
	from, to, step := op.Bounds()
	for i := range step {
		dims = append(dims, dimension{op.Body().Arg(i), from[i], to[i], step[i]})
	}
	return dims
}

// setDimensions makes each constant bound static.
func (op ForallOp) setDimensions(dims []dimension) {
	set := func(bound func(dimension) ir.Mixed, setStatic func([]int64), setDynamic func([]*ir.Value)) {
		list := make([]ir.Mixed, len(dims))
		for i, d := range dims {
			if list[i] = bound(d); isStaticBound(list[i].Value) {
				list[i] = ir.Mixed{Attr: list[i].Value.Constant()}
			}
		}
		static, dynamic := ir.SplitMixed(list)
		setStatic(static)
		setDynamic(dynamic)
	}
	set(func(d dimension) ir.Mixed { return d.from }, op.SetStaticLowerBound, op.SetDynamicLowerBound)
	set(func(d dimension) ir.Mixed { return d.to }, op.SetStaticUpperBound, op.SetDynamicUpperBound)
	set(func(d dimension) ir.Mixed { return d.step }, op.SetStaticStep, op.SetDynamicStep)
}

func isStaticBound(v *ir.Value) bool {
	n, ok := ir.Mixed{Value: v}.Int()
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
	if !slices.ContainsFunc(op.Op.Operands(), isStaticBound) {
		return b.Decline("no bound is a constant operand")
	}
	op.setDimensions(op.dimensions())
	b.Changed(op)
	return true
}

// a shared output that no thread updates -> its initial value
func dropUnwrittenOutputs(b *ir.Builder, op ForallOp) bool {
	written := map[*ir.Value]bool{}
	for inner := range op.Body().Last().Walk() {
		for _, v := range inner.Operands() {
			written[v] = true
		}
	}
	var kept, inits []*ir.Value
	shared := op.SharedOutputs()
	for i, init := range op.Outputs() {
		if written[shared[i]] {
			kept, inits = append(kept, op.Op.Result(i)), append(inits, init)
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
	for i, v := range withResults(b, op.Op, ir.TypesOf(kept)).Results() {
		b.ReplaceUses(kept[i], v)
	}
	return b.Erase(op)
}

// a forall with an empty range -> its outputs; a counter with one value -> that value
func trimForall(b *ir.Builder, op ForallOp) bool {
	dims := op.dimensions()
	switch single := !slices.ContainsFunc(dims, func(d dimension) bool { return !d.once() }); {
	case op.isMapped():
		return b.Decline("its counters are mapped to a device")
	case slices.ContainsFunc(dims, dimension.never):
		return b.Replace(op, op.Outputs()...)
	case single && op.Op.NumResults() == 0:
		dropSingleTrips(b, dims)
		inline(b, op.Body())
		return b.Erase(op)
	case single || !slices.ContainsFunc(dims, dimension.once):
		return b.Decline("no counter can go")
	}
	op.setDimensions(dropSingleTrips(b, dims))
	b.Changed(op)
	return true
}

// a counter with one value -> that value, even where the dimension has to stay
func replaceConstantCounters(b *ir.Builder, op ForallOp) (changed bool) {
	for _, d := range op.dimensions() {
		if d.counter.IsUsed() && d.once() {
			changed = redirect(b, d.counter, arith.IndexValue(b, d.from))
		}
	}
	return changed || b.Decline("each counter in use may take several values")
}
