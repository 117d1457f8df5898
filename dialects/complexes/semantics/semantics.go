package semantics

import (
	"math/big"

	"github.com/odsgen/odsgen/dialects/complexes"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/rounded"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. A constant needs none.
//
// Sums, products and quotients are computed in the type of the parts, as when MLIR lowers them. The other functions are
// computed in f64 or f128, and are then rounded.
func All() []interp.Meaning {
	return numeric.Meanings(complexes.Dialect(), partsOp, arithmeticOp, functionOp)
}

func partsOp(e numeric.Elementwise) interp.Step {
	switch op := e.Op.View().(type) {
	case complexes.CreateOp:
		return e.Binary(interp.Complex)
	case complexes.ReOp:
		return e.Unary(func(z interp.Value) interp.Value {
			re, _ := z.Parts()
			return re
		})
	case complexes.ImOp:
		return e.Unary(func(z interp.Value) interp.Value {
			_, im := z.Parts()
			return im
		})
	case complexes.BitcastOp:
		return bitcast(e, op)
	}
	return nil
}

// bitcast keeps the real part in the low half.
func bitcast(e numeric.Elementwise, op complexes.BitcastOp) interp.Step {
	from, to := op.Operand().Type(), op.Result().Type()
	if from == to {
		operand, result := e.Compiler.Slot(op.Operand()), e.Compiler.Slot(op.Result())
		return func(f *interp.Frame) { f.Set(result, f.Get(operand)) }
	}
	if whole, ok := to.(*ir.ComplexType); ok {
		part := whole.Elem()
		return e.Unary(func(a interp.Value) interp.Value {
			high := new(big.Int).Rsh(a.BigBits(), uint(ir.BitWidth(part)))
			return interp.Complex(interp.BigInt(part, a.BigBits()), interp.BigInt(part, high))
		})
	}
	return e.Unary(func(z interp.Value) interp.Value {
		re, im := z.Parts()
		bits := new(big.Int).Lsh(im.BigBits(), uint(ir.BitWidth(to)/2))
		return interp.BigInt(to, bits.Or(bits, re.BigBits()))
	})
}

func arithmeticOp(e numeric.Elementwise) interp.Step {
	w := workspaceOf(e, partOf(e))
	switch e.Op.View().(type) {
	case complexes.NegOp:
		return w.unary(number.neg)
	case complexes.ConjOp:
		return w.unary(number.conj)
	case complexes.AddOp:
		return w.binary(number.add)
	case complexes.SubOp:
		return w.binary(number.sub)
	case complexes.MulOp:
		return w.binary(number.mul)
	case complexes.DivOp:
		return w.binary(number.div)
	case complexes.EqualOp:
		return e.Binary(func(a, b interp.Value) interp.Value { return interp.Bool(w.in(a).equals(w.in(b))) })
	case complexes.NotEqualOp:
		return e.Binary(func(a, b interp.Value) interp.Value { return interp.Bool(!w.in(a).equals(w.in(b))) })
	}
	return nil
}

func functionOp(e numeric.Elementwise) interp.Step {
	// A formula calls about this many real functions.
	const calls = 4
	work := numeric.FloatOf(ir.F64)
	if partOf(e).IsWide() {
		work = numeric.FloatOf(ir.FloatNamed("f128"))
	}
	e = e.Costing(calls * rounded.Steps(work))
	w := workspaceOf(e, work)
	switch op := e.Op.View().(type) {
	case complexes.AbsOp:
		return e.Unary(func(a interp.Value) interp.Value { return w.narrow(w.in(a).abs().value) })
	case complexes.AngleOp:
		return e.Unary(func(a interp.Value) interp.Value { return w.narrow(w.in(a).angle().value) })
	case complexes.SignOp:
		return w.unary(number.sign)
	case complexes.SqrtOp:
		return w.unary(number.sqrt)
	case complexes.RsqrtOp:
		return w.unary(number.rsqrt)
	case complexes.ExpOp:
		return w.unary(number.exp)
	case complexes.Expm1Op:
		return w.unary(number.expm1)
	case complexes.LogOp:
		return w.unary(number.log)
	case complexes.Log1pOp:
		return w.unary(number.log1p)
	case complexes.SinOp:
		return w.unary(number.sin)
	case complexes.CosOp:
		return w.unary(number.cos)
	case complexes.TanOp:
		return w.unary(number.tan)
	case complexes.TanhOp:
		return w.unary(number.tanh)
	case complexes.PowOp:
		return w.binary(number.pow)
	case complexes.Atan2Op:
		return w.binary(number.atan2)
	case complexes.PowiOp:
		asFloat := numeric.IntegerOf(op.Rhs().Type()).ToFloat(work, numeric.Signed)
		return e.Binary(func(a, n interp.Value) interp.Value { return w.out(w.in(a).wholePower(scalar{work, asFloat(n)})) })
	}
	return nil
}

func partOf(e numeric.Elementwise) *numeric.Float {
	return numeric.FloatOf(e.Op.Operand(0).Type().(*ir.ComplexType).Elem())
}

// workspace takes an op's operands to the type in which it is computed, and its result back.
type workspace struct {
	numeric.Elementwise
	float         *numeric.Float
	widen, narrow numeric.Unary
}

func workspaceOf(e numeric.Elementwise, work *numeric.Float) *workspace {
	part := partOf(e).Type
	return &workspace{
		Elementwise: e, float: work,
		widen:  numeric.Convert(part, work.Type, numeric.Signed),
		narrow: numeric.Convert(work.Type, part, numeric.Signed),
	}
}

func (w *workspace) in(z interp.Value) number {
	re, im := z.Parts()
	return number{scalar{w.float, w.widen(re)}, scalar{w.float, w.widen(im)}}
}

func (w *workspace) out(z number) interp.Value {
	return interp.Complex(w.narrow(z.re.value), w.narrow(z.im.value))
}

func (w *workspace) unary(fn func(z number) number) interp.Step {
	return w.Unary(func(a interp.Value) interp.Value { return w.out(fn(w.in(a))) })
}

func (w *workspace) binary(fn func(z, w number) number) interp.Step {
	return w.Binary(func(a, b interp.Value) interp.Value { return w.out(fn(w.in(a), w.in(b))) })
}
