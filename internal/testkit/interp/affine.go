package interp

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

// Evaluate returns the exact value of an affine expression, or nil if it divides by zero or an input is nil.
func Evaluate(e *ir.AffineExpr, input func(leaf *ir.AffineExpr) *big.Int) *big.Int {
	left, right := e.Operands()
	if e.Kind() == ir.AffineConstant {
		return big.NewInt(e.Value())
	}
	if left == nil {
		return input(e)
	}
	x, y := Evaluate(left, input), Evaluate(right, input)
	switch {
	case x == nil || y == nil:
		return nil
	case e.Kind() == ir.AffineAdd:
		return new(big.Int).Add(x, y)
	case e.Kind() == ir.AffineMul:
		return new(big.Int).Mul(x, y)
	case y.Sign() == 0:
		return nil
	}
	// A Rat keeps its sign on top, and Div by a positive number rounds down.
	ratio := new(big.Rat).SetFrac(x, y)
	floor := new(big.Int).Div(ratio.Num(), ratio.Denom())
	switch {
	case e.Kind() == ir.AffineMod:
		return floor.Sub(x, floor.Mul(floor, y))
	case e.Kind() == ir.AffineCeilDiv && !ratio.IsInt():
		return floor.Add(floor, big.NewInt(1))
	}
	return floor
}

func (m *machine) exact(v *ir.Value) *big.Int {
	if m.values[v].Poison {
		return nil
	}
	return big.NewInt(int64(m.values[v].Bits))
}

func indexOf(n *big.Int) Value {
	if n == nil || !n.IsInt64() {
		return Value{Poison: true}
	}
	return Value{Bits: uint64(n.Int64())}
}

func isPoison(v Value) bool { return v.Poison }

func (m *machine) formula(f affine.Formula) (values []Value) {
	for _, e := range f.Results {
		values = append(values, indexOf(Evaluate(e, func(leaf *ir.AffineExpr) *big.Int {
			if leaf.Kind() == ir.AffineDim {
				return m.exact(f.Dims[leaf.Value()])
			}
			return m.exact(f.Symbols[leaf.Value()])
		})))
	}
	return values
}

// knownResults returns the results of f, where poison would be undefined.
func (m *machine) knownResults(f affine.Formula) (numbers []int64) {
	for _, v := range m.formula(f) {
		m.undefinedIf(v.Poison, "depends on poison")
		numbers = append(numbers, int64(v.Bits))
	}
	return numbers
}

// extreme returns the greatest value if sign is 1, and the least if it is -1.
func extreme(values []Value, sign int) []Value {
	if slices.ContainsFunc(values, isPoison) {
		return []Value{{Poison: true}}
	}
	order := func(a, b Value) int { return sign * cmp.Compare(int64(a.Bits), int64(b.Bits)) }
	return []Value{slices.MaxFunc(values, order)}
}

func (m *machine) affineSpan(from, to affine.Formula, step int64) span {
	lower, upper := slices.Max(m.knownResults(from)), slices.Min(m.knownResults(to))
	return span{from: ir.Static(lower), to: ir.Static(upper), step: ir.Static(step), width: 64}
}

func (m *machine) affine(op *ir.Op) []Value {
	switch op := op.View().(type) {
	case affine.ApplyOp:
		return m.formula(affine.FormulaOf(op.Map(), op.MapOperands()...))
	case affine.MinOp:
		return extreme(m.formula(affine.FormulaOf(op.Map(), op.Operands()...)), -1)
	case affine.MaxOp:
		return extreme(m.formula(affine.FormulaOf(op.Map(), op.Operands()...)), 1)
	case affine.LinearizeIndexOp:
		return []Value{m.linearize(op)}
	case affine.DelinearizeIndexOp:
		return m.delinearize(op)
	case affine.ForOp:
		from, to := op.Bounds()
		carried := m.all(op.Inits())
		for counter := range m.count(m.affineSpan(from, to, op.Step())) {
			carried = m.region(op.Region(), slices.Concat([]Value{counter}, carried)...)
		}
		return carried
	case affine.IfOp:
		for i, n := range m.knownResults(op.Constraints()) {
			if n < 0 || n > 0 && op.Condition().Constraints()[i].Equality {
				return m.region(op.ElseRegion())
			}
		}
		return m.region(op.ThenRegion())
	case affine.ParallelOp:
		return m.affineParallel(op)
	}
	return m.affineAccess(op)
}

func (m *machine) place(memref *ir.Value, at affine.Formula) *Value {
	return m.cell(m.view(memref), m.knownResults(at))
}

// lane returns the cell for one element of a vector that starts at a place.
func (m *machine) lane(memref *ir.Value, at affine.Formula, index []int64) *Value {
	indices := m.knownResults(at)
	for d, i := range index {
		indices[len(indices)-len(index)+d] += i
	}
	return m.cell(m.view(memref), indices)
}

func (m *machine) affineAccess(op *ir.Op) []Value {
	switch op := op.View().(type) {
	case affine.LoadOp:
		return []Value{*m.place(op.Memref(), op.Subscripts())}
	case affine.StoreOp:
		*m.place(op.Memref(), op.Subscripts()) = m.values[op.Value()]
	case affine.VectorLoadOp:
		element := func(index []int64) Value { return *m.lane(op.Memref(), op.Subscripts(), index) }
		return []Value{NewShaped(SizesOf(op.ResultType()), element)}
	case affine.VectorStoreOp:
		stored := m.values[op.Value()].Shaped
		for index := range eachIndex(stored.Sizes) {
			*m.lane(op.Memref(), op.Subscripts(), index) = stored.at(index)
		}
	case affine.DmaStartOp: // Only of one element, which ends at once.
		source, target, _, sizes := op.Transfer()
		if m.known(sizes[0]) != 1 {
			m.unsupported()
		}
		*m.place(target.Memref, target.Subscripts) = *m.place(source.Memref, source.Subscripts)
	case affine.PrefetchOp, affine.DmaWaitOp:
	default:
		m.unsupported()
	}
	return nil
}

// basis returns the size for each of n indices. If the first is left out, it is the greatest int64.
func (m *machine) basis(n int, static []int64, dynamic []*ir.Value) []int64 {
	return slices.Concat(slices.Repeat([]int64{math.MaxInt64}, n-len(static)), m.numbers(static, dynamic))
}

func (m *machine) linearize(op affine.LinearizeIndexOp) Value {
	if slices.ContainsFunc(m.all(op.Op.Operands()), isPoison) {
		return Value{Poison: true}
	}
	position, indices := new(big.Int), m.indices(op.MultiIndex())
	for i, size := range m.basis(len(indices), op.StaticBasis(), op.DynamicBasis()) {
		if op.Disjoint() && (indices[i] >= size || i > 0 && indices[i] < 0) {
			return Value{Poison: true}
		}
		position.Add(position.Mul(position, big.NewInt(size)), big.NewInt(indices[i]))
	}
	return indexOf(position)
}

func (m *machine) delinearize(op affine.DelinearizeIndexOp) []Value {
	indices := slices.Repeat([]Value{{Poison: true}}, op.Op.NumResults())
	if slices.ContainsFunc(m.all(op.Op.Operands()), isPoison) {
		return indices
	}
	sizes, rest := m.basis(len(indices), op.StaticBasis(), op.DynamicBasis()), m.exact(op.LinearIndex())
	if slices.Min(sizes) <= 0 {
		return indices
	}
	found := make([]Value, len(sizes))
	for i := len(sizes) - 1; i > 0; i-- {
		_, remainder := rest.DivMod(rest, big.NewInt(sizes[i]), new(big.Int))
		found[i] = indexOf(remainder)
	}
	found[0] = indexOf(rest)
	if len(op.StaticBasis()) == len(sizes) && (rest.Sign() < 0 || rest.Int64() >= sizes[0]) {
		return indices
	}
	return found
}

// reduction is how a parallel loop combines integers of 64 bits.
type reduction struct {
	neutral uint64
	combine func(a, b uint64) uint64
}

var reductions = map[arith.AtomicRMWKind]reduction{
	arith.AtomicRMWKindAddi: {0, func(a, b uint64) uint64 { return a + b }},
	arith.AtomicRMWKindMuli: {1, func(a, b uint64) uint64 { return a * b }},
	arith.AtomicRMWKindAndi: {math.MaxUint64, func(a, b uint64) uint64 { return a & b }},
	arith.AtomicRMWKindOri:  {0, func(a, b uint64) uint64 { return a | b }},
	arith.AtomicRMWKindXori: {0, func(a, b uint64) uint64 { return a ^ b }},
	arith.AtomicRMWKindMaxu: {0, func(a, b uint64) uint64 { return max(a, b) }},
	arith.AtomicRMWKindMinu: {math.MaxUint64, func(a, b uint64) uint64 { return min(a, b) }},
	arith.AtomicRMWKindMaxs: {1 << 63, func(a, b uint64) uint64 { return uint64(max(int64(a), int64(b))) }},
	arith.AtomicRMWKindMins: {math.MaxInt64, func(a, b uint64) uint64 { return uint64(min(int64(a), int64(b))) }},
}

func (m *machine) affineParallel(op affine.ParallelOp) (results []Value) {
	var spans []span
	from, to, steps := op.Bounds()
	for i, step := range steps {
		spans = append(spans, m.affineSpan(from[i], to[i], step))
	}
	kinds := op.ReductionKinds()
	for i, kind := range kinds {
		if reductions[kind].combine == nil || op.Op.Result(i).Type() != ir.I64 {
			m.unsupported()
		}
		results = append(results, Value{Bits: reductions[kind].neutral})
	}
	m.nest(spans, nil, func(counters []Value) {
		for i, v := range m.region(op.Region(), counters...) {
			if results[i].Poison || v.Poison {
				results[i] = Value{Poison: true}
			} else {
				results[i].Bits = reductions[kinds[i]].combine(results[i].Bits, v.Bits)
			}
		}
	})
	return results
}
