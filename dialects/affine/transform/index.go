package transform

import (
	"math"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/dialects/affine"
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// calculator builds the arithmetic of one op. Sums and products carry no overflow flag, because simplifying may have
// multiplied out an expression whose terms overflow although its value does not.
type calculator struct {
	*ir.Builder
	constants map[int64]*ir.Value
}

func (c calculator) constant(n int64) *ir.Value {
	if c.constants[n] == nil {
		c.constants[n] = arith.NewIndexConstant(c.Builder, n)
	}
	return c.constants[n]
}

func (c calculator) value(m ir.Mixed) *ir.Value {
	if n, ok := m.Int(); ok && m.Value == nil {
		return c.constant(n)
	}
	return m.Value
}

// results returns the value of each result of f. It computes a part that they share only once.
func (c calculator) results(f affine.Formula) []*ir.Value {
	known := map[*ir.AffineExpr]*ir.Value{}
	var compute func(e *ir.AffineExpr) *ir.Value
	compute = func(e *ir.AffineExpr) *ir.Value {
		switch e.Kind() {
		case ir.AffineConstant:
			return c.constant(e.Value())
		case ir.AffineDim:
			return f.Dims[e.Value()]
		case ir.AffineSymbol:
			return f.Symbols[e.Value()]
		}
		if known[e] == nil {
			known[e] = c.operator(e, compute)
		}
		return known[e]
	}
	values := make([]*ir.Value, len(f.Results))
	for i, e := range f.Results {
		values[i] = compute(e)
	}
	return values
}

func (c calculator) operator(e *ir.AffineExpr, compute func(*ir.AffineExpr) *ir.Value) *ir.Value {
	left, right := e.Operands()
	x := compute(left)
	if e.Kind() == ir.AffineAdd {
		if negated, factor := right.Operands(); right.Kind() == ir.AffineMul && factor == affinemath.Constant(-1) {
			return arith.NewSubIOp(c.Builder, x, compute(negated)).Result()
		}
		return arith.NewAddIOp(c.Builder, x, compute(right)).Result()
	}
	if e.Kind() == ir.AffineMul {
		return arith.NewMulIOp(c.Builder, x, compute(right)).Result()
	}
	divisor := ir.Static(right.Value())
	if right.Kind() != ir.AffineConstant {
		divisor = ir.Mixed{Value: compute(right)}
	}
	if n, ok := powerOfTwo(divisor); ok && e.Kind() == ir.AffineMod {
		return c.lowBits(x, n)
	}
	if e.Kind() == ir.AffineMod {
		return c.remainder(x, divisor, c.guardedQuotient(ir.AffineFloorDiv, x, divisor))
	}
	return c.guardedQuotient(e.Kind(), x, divisor)
}

// guardedQuotient never divides by 0 or -1, but gives -x instead. Where arith's division would be undefined, an affine
// op only gives poison, so it may have been moved out of a loop that never runs.
func (c calculator) guardedQuotient(kind ir.AffineKind, x *ir.Value, divisor ir.Mixed) *ir.Value {
	negated := func() *ir.Value { return arith.NewSubIOp(c.Builder, c.constant(0), x).Result() }
	if n, ok := divisor.Int(); ok {
		if n == 0 || n == -1 {
			return negated()
		}
		return c.quotient(kind, x, divisor)
	}
	next := arith.NewAddIOp(c.Builder, divisor.Value, c.constant(1)).Result()
	isRisky := arith.NewCmpIOp(c.Builder, arith.CmpIPredicateUle, next, c.constant(1)).Result()
	safe := arith.NewSelectOp(c.Builder, isRisky, c.constant(1), divisor.Value).Result()
	quotient := c.quotient(kind, x, ir.Mixed{Value: safe})
	return arith.NewSelectOp(c.Builder, isRisky, negated(), quotient).Result()
}

// powerOfTwo returns the divisor if it is a power of two that an index of any width holds.
func powerOfTwo(divisor ir.Mixed) (int64, bool) {
	n, ok := divisor.Int()
	return n, ok && n > 0 && n <= math.MaxInt32 && bits.OnesCount64(uint64(n)) == 1
}

func (c calculator) quotient(kind ir.AffineKind, x *ir.Value, divisor ir.Mixed) *ir.Value {
	if kind == ir.AffineCeilDiv {
		return arith.NewCeilDivSIOp(c.Builder, x, c.value(divisor)).Result()
	}
	if n, ok := powerOfTwo(divisor); ok {
		return arith.NewShRSIOp(c.Builder, x, c.constant(int64(bits.TrailingZeros64(uint64(n))))).Result()
	}
	return arith.NewFloorDivSIOp(c.Builder, x, c.value(divisor)).Result()
}

// lowBits returns x mod n, for a power of two.
func (c calculator) lowBits(x *ir.Value, n int64) *ir.Value {
	return arith.NewAndIOp(c.Builder, x, c.constant(n-1)).Result()
}

// remainder returns x mod divisor, given their floordiv.
func (c calculator) remainder(x *ir.Value, divisor ir.Mixed, quotient *ir.Value) *ir.Value {
	if n, ok := powerOfTwo(divisor); ok {
		return c.lowBits(x, n)
	}
	return arith.NewSubIOp(c.Builder, x, arith.NewMulIOp(c.Builder, quotient, c.value(divisor)).Result()).Result()
}

func (c calculator) least(f affine.Formula) *ir.Value {
	return reduced(c.results(f), func(x, y *ir.Value) *ir.Value { return arith.NewMinSIOp(c.Builder, x, y).Result() })
}

func (c calculator) greatest(f affine.Formula) *ir.Value {
	return reduced(c.results(f), func(x, y *ir.Value) *ir.Value { return arith.NewMaxSIOp(c.Builder, x, y).Result() })
}

func reduced(values []*ir.Value, combine func(x, y *ir.Value) *ir.Value) *ir.Value {
	result := values[0]
	for _, v := range values[1:] {
		result = combine(result, v)
	}
	return result
}

func (c calculator) condition(op affine.IfOp) *ir.Value {
	tests := c.results(op.Constraints())
	for i, constraint := range op.Condition().Constraints() {
		predicate := arith.CmpIPredicateSge
		if constraint.Equality {
			predicate = arith.CmpIPredicateEq
		}
		tests[i] = arith.NewCmpIOp(c.Builder, predicate, tests[i], c.constant(0)).Result()
	}
	return reduced(tests, func(x, y *ir.Value) *ir.Value { return arith.NewAndIOp(c.Builder, x, y).Result() })
}

func (c calculator) position(op affine.LinearizeIndexOp) *ir.Value {
	indices := op.MultiIndex()
	if len(indices) == 0 {
		return c.constant(0)
	}
	position := indices[0]
	for i, size := range op.Sizes()[1:] {
		scaled := arith.NewMulIOp(c.Builder, position, c.value(size)).Result()
		position = arith.NewAddIOp(c.Builder, scaled, indices[i+1]).Result()
	}
	return position
}

func (c calculator) indices(op affine.DelinearizeIndexOp) []*ir.Value {
	indices, position := make([]*ir.Value, op.Op.NumResults()), op.LinearIndex()
	for i, size := range slices.Backward(op.Sizes()) {
		indices[i] = position
		if i == 0 {
			break
		}
		if n, ok := size.Int(); !ok || n <= 0 { // Such a size gives poison, and must not make the division undefined.
			size.Value = arith.NewMaxSIOp(c.Builder, size.Value, c.constant(1)).Result()
		}
		position = c.quotient(ir.AffineFloorDiv, position, size)
		indices[i] = c.remainder(indices[i], size, position)
	}
	return indices
}
