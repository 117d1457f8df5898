package numeric

import (
	"math"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Of the fastmath flags, nnan and ninf make an op give poison if an operand or its result is NaN, or infinite. The
// others only allow more results, and the interpreter gives the one that needs no flag.

// ruledOut returns those of the two flags that an op has.
func ruledOut(op *ir.Op) arith.FastMathFlags {
	if flags, ok := op.Attr("fastmath").(*arith.FastMathFlagsAttr); ok {
		return flags.Value() & (arith.FastMathFlagsNnan | arith.FastMathFlagsNinf)
	}
	return arith.FastMathFlagsNone
}

// screened returns fn, but for what the op's flags rule out. fn must pass poison on.
func (e Elementwise) screened(fn Ternary) Ternary {
	if e.ruledOut == arith.FastMathFlagsNone {
		return fn
	}
	var in [3]screen
	for i, v := range e.Op.Operands() {
		in[i] = e.screenOf(v.Type())
	}
	out := e.screenOf(e.result.Type())
	return func(a, b, c interp.Value) interp.Value {
		return out.pass(fn(in[0].pass(a), in[1].pass(b), in[2].pass(c)))
	}
}

// Screened returns combine, a function of two numbers of type t, but for what the op's flags rule out.
func Screened(op *ir.Op, t ir.Type, combine Binary) Binary {
	if ruledOut(op) == arith.FastMathFlagsNone || combine == nil {
		return combine
	}
	s := Elementwise{Op: op, ruledOut: ruledOut(op)}.screenOf(t)
	return func(a, b interp.Value) interp.Value { return s.pass(combine(s.pass(a), s.pass(b))) }
}

// screen turns the floats that are ruled out into poison. The zero screen lets everything through.
type screen struct {
	float     *Float
	isComplex bool
	ruledOut  arith.FastMathFlags
	nan, inf  interp.Value
}

func (e Elementwise) screenOf(of ir.Type) screen {
	t := numberIn(of)
	if !isFloat(t) {
		return screen{}
	}
	return screen{
		float: FloatOf(t), isComplex: t != ir.ElemOrSelf(of), ruledOut: e.ruledOut,
		nan: e.Poison("is marked nnan, but meets a NaN"), inf: e.Poison("is marked ninf, but meets an infinity"),
	}
}

func (s *screen) pass(v interp.Value) interp.Value {
	switch {
	case s.float == nil || v.IsPoison():
		return v
	case s.isComplex:
		re, im := v.Parts()
		return interp.Complex(s.passFloat(re), s.passFloat(im))
	}
	return s.passFloat(v)
}

func (s *screen) passFloat(v interp.Value) interp.Value {
	switch x := s.float.Sketch(v); {
	case math.IsNaN(x) && s.ruledOut&arith.FastMathFlagsNnan != 0:
		return s.nan
	case math.IsInf(x, 0) && s.ruledOut&arith.FastMathFlagsNinf != 0:
		return s.inf
	}
	return v
}
