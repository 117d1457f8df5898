package affine

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// The indices of a linearize_index or a delinearize_index are the digits of a number, each in a base of its own.

// Sizes returns the size that goes with each index. The first is the zero Mixed if the op leaves it out.
func (op LinearizeIndexOp) Sizes() []ir.Mixed {
	return padded(len(op.MultiIndex()), op.StaticBasis(), op.DynamicBasis())
}

// Sizes returns the size that goes with each result. The first is the zero Mixed if the op leaves it out.
func (op DelinearizeIndexOp) Sizes() []ir.Mixed {
	return padded(op.Op.NumResults(), op.StaticBasis(), op.DynamicBasis())
}

func padded(indices int, static []int64, dynamic []*ir.Value) []ir.Mixed {
	return slices.Concat(make([]ir.Mixed, indices-len(static)), ir.JoinMixed(static, dynamic))
}

// basisOf is the inverse of padded.
func basisOf(sizes []ir.Mixed) (static []int64, dynamic []*ir.Value) {
	if len(sizes) > 0 && sizes[0].IsNone() {
		sizes = sizes[1:]
	}
	return ir.SplitMixed(sizes)
}

// term returns a number, or else an input of the given kind.
func (in *inputs) term(m ir.Mixed, kind ir.AffineKind) *ir.AffineExpr {
	if n, ok := m.Int(); ok {
		return affinemath.Constant(n)
	}
	return in.leaf(m.Value, kind)
}

func (op LinearizeIndexOp) formula() Formula {
	var in inputs
	position, indices := affinemath.Constant(0), op.MultiIndex()
	for i, size := range op.Sizes() {
		if i > 0 {
			position = affinemath.Mul(position, in.term(size, ir.AffineSymbol))
		}
		position = affinemath.Add(position, in.term(ir.Mixed{Value: indices[i]}, ir.AffineDim))
	}
	return in.formula(position)
}

func (op DelinearizeIndexOp) formula() Formula {
	var in inputs
	position := in.term(ir.Mixed{Value: op.LinearIndex()}, ir.AffineDim)
	sizes := make([]*ir.AffineExpr, op.Op.NumResults())
	for i, size := range op.Sizes()[1:] {
		sizes[i+1] = in.term(size, ir.AffineSymbol)
	}
	return in.formula(digits(position, sizes)...)
}

// digits splits a position into an index for each size. It does not read the first size.
func digits(position *ir.AffineExpr, sizes []*ir.AffineExpr) []*ir.AffineExpr {
	indices := make([]*ir.AffineExpr, len(sizes))
	for i, size := range slices.Backward(sizes) {
		indices[i] = position
		if i > 0 {
			indices[i], position = affinemath.Mod(position, size), affinemath.FloorDiv(position, size)
		}
	}
	return indices
}

func areConstant(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool {
		_, ok := v.Int()
		return !ok
	})
}

// linearize(constants) -> constant; linearize([x]) -> x
func (op LinearizeIndexOp) fold() ir.Mixed {
	indices := op.MultiIndex()
	if len(indices) == 1 && indices[0] != op.LinearIndex() {
		return ir.Mixed{Value: indices[0]}
	}
	if areConstant(op.Op.Operands()) {
		return op.formula().plain()
	}
	return ir.Mixed{}
}

// delinearize(constant) -> constants; delinearize(x) -> x, for one result
func (op DelinearizeIndexOp) fold() (results []ir.Mixed, ok bool) {
	if op.Op.NumResults() == 1 {
		return []ir.Mixed{{Value: op.LinearIndex()}}, true
	}
	if op.Op.NumResults() == 0 || !areConstant(op.Op.Operands()) {
		return nil, false
	}
	for _, e := range op.formula().Results {
		n, ok := affinemath.Number(e)
		if !ok {
			return nil, false
		}
		results = append(results, ir.Static(n))
	}
	return results, true
}

// linearized builds the position of indices, with no op if there is only one.
func linearized(b *ir.Builder, indices []*ir.Value, sizes []ir.Mixed, disjoint bool) *ir.Value {
	if len(indices) == 1 {
		return indices[0]
	}
	static, dynamic := basisOf(sizes)
	args := LinearizeIndexOpArgs{MultiIndex: indices, DynamicBasis: dynamic, StaticBasis: static, Disjoint: disjoint}
	return args.Build(b).LinearIndex()
}

// delinearized builds the indices of a position, with no op if there is at most one.
func delinearized(b *ir.Builder, position *ir.Value, sizes []ir.Mixed) []*ir.Value {
	if len(sizes) <= 1 {
		return slices.Repeat([]*ir.Value{position}, len(sizes))
	}
	static, dynamic := basisOf(sizes)
	types := slices.Repeat([]ir.Type{ir.Index}, len(sizes))
	return NewDelinearizeIndexOp(b, types, position, dynamic, static).Op.Results()
}

// staticWherePossible turns each size that is a positive constant into an attribute, and reports whether there was one.
func staticWherePossible(sizes []ir.Mixed) (changed bool) {
	for i, size := range sizes {
		if size.Value == nil {
			continue
		}
		if n, ok := size.Int(); ok && n > 0 {
			sizes[i] = ir.Static(n)
			changed = true
		}
	}
	return changed
}

func (LinearizeIndexOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("simplify-linearize-basis", simplifyLinearize),
		ir.NewPattern("linearize-of-delinearize", linearizeOfDelinearize),
	}
}

func (DelinearizeIndexOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("simplify-delinearize-basis", simplifyDelinearize),
		ir.NewPattern("delinearize-of-linearize", delinearizeOfLinearize),
	}
}

func (op LinearizeIndexOp) setDigits(b *ir.Builder, indices []*ir.Value, sizes []ir.Mixed) {
	static, dynamic := basisOf(sizes)
	op.SetMultiIndex(indices)
	op.SetDynamicBasis(dynamic)
	op.SetStaticBasis(static)
	b.Changed(op)
}

// linearize([0, x, 0, y] by (A, B, 1, %c4)) -> linearize([x, y] by (B, 4))
func simplifyLinearize(b *ir.Builder, op LinearizeIndexOp) bool {
	all := op.Sizes()
	changed := staticWherePossible(all)
	var indices []*ir.Value
	var sizes []ir.Mixed
	for i, index := range op.MultiIndex() {
		// Even in a disjoint op, the first index may be negative.
		isZero := ir.Mixed{Value: index}.Is(0) || i > 0 && op.Disjoint() && all[i].Is(1)
		if isZero && (len(indices) == 0 || all[i].Is(1)) {
			changed = true
		} else {
			indices, sizes = append(indices, index), append(sizes, all[i])
		}
	}
	if changed {
		op.setDigits(b, indices, sizes)
	}
	return changed
}

// i, j, k = delinearize(x into (A, 1, %c4)) -> j = 0; i, k = delinearize(x into (A, 4))
func simplifyDelinearize(b *ir.Builder, op DelinearizeIndexOp) bool {
	all := op.Sizes()
	isUnit := func(size ir.Mixed) bool { return !size.IsNone() && size.Is(1) }
	if !staticWherePossible(all) && !slices.ContainsFunc(all, isUnit) || isAmong(op.Op, op.Op.Operands()) {
		return false
	}
	rest := delinearized(b, op.LinearIndex(), slices.DeleteFunc(slices.Clone(all), isUnit))
	results := make([]*ir.Value, len(all))
	for i, size := range all {
		if isUnit(size) {
			results[i] = arith.NewIndexConstant(b, 0)
		} else {
			results[i], rest = rest[0], rest[1:]
		}
	}
	return b.Replace(op, results...)
}

// delinearize(linearize disjoint([..., x] by (..., 32)) into (..., 8, 4)) -> ..., delinearize(x into (8, 4))
func delinearizeOfLinearize(b *ir.Builder, op DelinearizeIndexOp) bool {
	source, ok := ir.As[LinearizeIndexOp](op.LinearIndex().Def())
	if !ok || !source.Disjoint() || isAmong(op.Op, source.MultiIndex()) {
		return false
	}
	indices, given, wanted := source.MultiIndex(), source.Sizes(), op.Sizes()
	results := make([]*ir.Value, len(wanted))
	// The first digit of either op holds all that is above the others, whatever its size says.
	for len(given) > 1 {
		last := len(given) - 1
		start := startOfTail(wanted, given[last])
		if start == 0 {
			break
		}
		copy(results[start:], delinearized(b, indices[last], wanted[start:]))
		indices, given, wanted = indices[:last], given[:last], wanted[:start]
	}
	if len(wanted) == len(results) {
		return b.Decline("the last size of the linearize_index is not a product of the last sizes here")
	}
	copy(results, delinearized(b, linearized(b, indices, given, true), wanted))
	return b.Replace(op, results...)
}

// startOfTail returns where the last sizes start whose product is total, or 0.
func startOfTail(sizes []ir.Mixed, total ir.Mixed) int {
	if len(sizes) > 0 && sizes[len(sizes)-1] == total {
		return len(sizes) - 1
	}
	rest, ok := total.Int()
	for i := len(sizes) - 1; ok && i > 0; i-- {
		size, isStatic := sizes[i].Int()
		if !isStatic || size <= 0 || rest%size != 0 {
			break
		}
		rest /= size
		if rest == 1 {
			return i
		}
	}
	return 0
}
