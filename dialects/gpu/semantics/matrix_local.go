package semantics

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// In these ops, each lane works on its own share of a matrix.

func constantMatrix(c *interp.Compiler, op gpu.SubgroupMmaConstantMatrixOp) interp.Step {
	t, value, result := matrixType(op.Res()), c.Slot(op.Value()), c.Slot(op.Res())
	return func(f *interp.Frame) { f.Set(result, interp.Object(filledMatrix(f, t, f.Get(value)))) }
}

// localPosition returns the position in m of one of the lane's elements, which are a single row. If there is no such
// element, it returns poison.
func localPosition(f *interp.Frame, m *interp.Shaped, indices []interp.Slot) interp.Value {
	first, end := shareOf(f, m)
	isInside, last := first < end, uint64(0)
	for _, s := range indices {
		if f.Get(s).IsPoison() {
			return f.Get(s)
		}
		isInside = isInside && last == 0
		last = f.Get(s).Bits()
	}
	if !isInside || last >= uint64(end-first) {
		return poison(f, ir.Index, "is out of bounds: its lane holds %d elements", end-first)
	}
	return interp.Bits(uint64(first) + last)
}

func extractLocal(c *interp.Compiler, op gpu.SubgroupMmaExtractThreadLocalOp) interp.Step {
	t, source, indices, result := matrixType(op.Matrix()), c.Slot(op.Matrix()), c.Slots(op.Indices()), c.Slot(op.Res())
	return func(f *interp.Frame) {
		m := ownMatrix(f, source, t)
		if position := localPosition(f, m, indices); position.IsPoison() {
			f.Set(result, position)
		} else {
			f.Set(result, m.Elements()[position.Bits()])
		}
	}
}

func insertLocal(c *interp.Compiler, op gpu.SubgroupMmaInsertThreadLocalOp) interp.Step {
	t := matrixType(op.Matrix())
	if !isAlike(t, matrixType(op.Res())) {
		return interp.Refuse("cannot make a '%s' of a '%s'", op.Res().Type(), t)
	}
	value, source, indices, result := c.Slot(op.Value()), c.Slot(op.Matrix()), c.Slots(op.Indices()), c.Slot(op.Res())
	return func(f *interp.Frame) {
		m := newMatrix(f, t)
		copy(m.Elements(), ownMatrix(f, source, t).Elements())
		position := localPosition(f, m, indices)
		if position.IsPoison() {
			f.Set(result, position)
			return
		}
		m.Elements()[position.Bits()] = f.Get(value)
		f.Set(result, interp.Object(m))
	}
}

func hasSameShape(a, b *gpu.MMAMatrixType) bool {
	return a.Rows() == b.Rows() && a.Columns() == b.Columns()
}

func isAlike(a, b *gpu.MMAMatrixType) bool { return hasSameShape(a, b) && a.Elem() == b.Elem() }

func elementwise(c *interp.Compiler, op gpu.SubgroupMmaElementwiseOp) interp.Step {
	refusal := interp.Refuse("cannot apply %s to matrices of these types", op.OpType())
	args, t := op.Args(), matrixType(op.Res())
	if len(args) == 0 {
		return refusal
	}
	argType := matrixType(args[0])
	apply, arity := elementFunction(op, argType.Elem(), t.Elem())
	if apply == nil || len(args) != arity || !hasSameShape(argType, t) || !isAlike(argType, matrixType(args[arity-1])) {
		return refusal
	}
	first, second, result := c.Slot(args[0]), c.Slot(args[arity-1]), c.Slot(op.Res())
	return func(f *interp.Frame) {
		f.Set(result, zip(f, ownMatrix(f, first, argType), ownMatrix(f, second, argType), apply))
	}
}

// As in MLIR's lowering to NVVM, maxf and minf give a NaN if either operand is one.
var (
	floatKinds = map[gpu.MMAElementwise]numeric.Kind{
		gpu.MMAElementwiseAddF: numeric.Add, gpu.MMAElementwiseSubF: numeric.Sub, gpu.MMAElementwiseMulF: numeric.Mul,
		gpu.MMAElementwiseMaxF: numeric.Maximum, gpu.MMAElementwiseMinF: numeric.Minimum,
	}
	integerKinds = map[gpu.MMAElementwise]numeric.Kind{
		gpu.MMAElementwiseAddI: numeric.Add, gpu.MMAElementwiseSubI: numeric.Sub, gpu.MMAElementwiseMulI: numeric.Mul,
	}
)

// elementFunction returns what the op does to elements, and how many it takes. A function of one ignores the second.
// It is nil if the operation is not for these types.
func elementFunction(op gpu.SubgroupMmaElementwiseOp, from, to ir.Type) (apply numeric.Binary, arity int) {
	operation := op.OpType()
	_, isFloat := from.(*ir.FloatType)
	kinds := integerKinds
	if isFloat {
		kinds = floatKinds
	}
	kind, isCombination := kinds[operation]
	switch convert := widening(from, to); {
	case isFloat && operation == gpu.MMAElementwiseExtF && convert != nil:
		return func(x, _ interp.Value) interp.Value { return convert(x) }, 1
	case from != to:
	case isCombination:
		return numeric.Combine(kind, to), 2
	case isFloat && operation == gpu.MMAElementwiseDivF:
		return numeric.Binary(numeric.FloatOf(to).Div).PassingPoison(), 2
	case isFloat && operation == gpu.MMAElementwiseNegateF:
		negate := numeric.Unary(numeric.FloatOf(to).Negate).PassingPoison()
		return func(x, _ interp.Value) interp.Value { return negate(x) }, 1
	case isFloat:
	case operation == gpu.MMAElementwiseNegateS:
		subtract := numeric.Combine(numeric.Sub, to)
		return func(x, _ interp.Value) interp.Value { return subtract(interp.Value{}, x) }, 1
	case operation == gpu.MMAElementwiseDivS, operation == gpu.MMAElementwiseDivU:
		return division(op, to).PassingPoison(), 2
	}
	return nil, 0
}

// division divides integers of up to 32 bits.
func division(op gpu.SubgroupMmaElementwiseOp, t ir.Type) numeric.Binary {
	isSigned := op.OpType() == gpu.MMAElementwiseDivS
	return func(a, b interp.Value) interp.Value {
		switch {
		case b.Bits() == 0:
			return interp.Poison(op.Op, "divides by zero")
		case !isSigned:
			return interp.Bits(a.Bits() / b.Bits())
		}
		quotient := a.Int(t) / b.Int(t)
		if v := interp.Int(t, quotient); v.Int(t) == quotient {
			return v
		}
		return interp.Poison(op.Op, "overflows")
	}
}
