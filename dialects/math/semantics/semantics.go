package semantics

import (
	"github.com/odsgen/odsgen/dialects/math"
	"github.com/odsgen/odsgen/internal/numeric"
	"github.com/odsgen/odsgen/internal/rounded"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops. Each function is correctly rounded, as its fold is, except rsqrt,
// which is a square root and then a division.
func All() []interp.Meaning { return numeric.Meanings(math.Dialect(), integerOp, functionOp, floatOp) }

func functionOp(e numeric.Elementwise) interp.Step {
	if _, ok := ir.As[math.SincosOp](e.Op); ok {
		return numeric.Both(apply(e, rounded.Sin), apply(e.Second(), rounded.Cos))
	}
	if fn := functions[e.Op.Name()]; fn != nil {
		return apply(e, fn)
	}
	return nil
}

func apply(e numeric.Elementwise, fn *rounded.Function) interp.Step {
	f := numeric.FloatOf(e.Op.Operand(0).Type())
	e = e.Costing(rounded.Steps(f))
	if e.Op.NumOperands() == 2 {
		return e.Binary(func(a, b interp.Value) interp.Value { return fn.Of2(f, a, b) })
	}
	return e.Unary(func(a interp.Value) interp.Value { return fn.Of(f, a) })
}

var functions = map[string]*rounded.Function{
	math.ExpOp{}.OpName():   rounded.Exp,
	math.Exp2Op{}.OpName():  rounded.Exp2,
	math.ExpM1Op{}.OpName(): rounded.Expm1,
	math.LogOp{}.OpName():   rounded.Log,
	math.Log2Op{}.OpName():  rounded.Log2,
	math.Log10Op{}.OpName(): rounded.Log10,
	math.Log1pOp{}.OpName(): rounded.Log1p,
	math.CbrtOp{}.OpName():  rounded.Cbrt,
	math.PowFOp{}.OpName():  rounded.Pow,
	math.SinOp{}.OpName():   rounded.Sin,
	math.CosOp{}.OpName():   rounded.Cos,
	math.TanOp{}.OpName():   rounded.Tan,
	math.AsinOp{}.OpName():  rounded.Asin,
	math.AcosOp{}.OpName():  rounded.Acos,
	math.AtanOp{}.OpName():  rounded.Atan,
	math.Atan2Op{}.OpName(): rounded.Atan2,
	math.SinhOp{}.OpName():  rounded.Sinh,
	math.CoshOp{}.OpName():  rounded.Cosh,
	math.TanhOp{}.OpName():  rounded.Tanh,
	math.AsinhOp{}.OpName(): rounded.Asinh,
	math.AcoshOp{}.OpName(): rounded.Acosh,
	math.AtanhOp{}.OpName(): rounded.Atanh,
	math.ErfOp{}.OpName():   rounded.Erf,
	math.ErfcOp{}.OpName():  rounded.Erfc,
}
