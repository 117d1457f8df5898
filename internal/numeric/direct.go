package numeric

import (
	"math"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Most of a scalar program's time goes to sums, products and comparisons. So each of those has a step of its own here,
// which makes no call: what it uses is inlined. Go does not inline within a closure whose maker was itself
// inlined, so the makers are marked go:noinline.

// wires is the slots of an op that has two scalar operands.
type wires struct{ lhs, rhs, result interp.Slot }

func (e Elementwise) wires() wires { return wires{e.slot(0), e.slot(1), e.Compiler.Slot(e.result)} }

func (w wires) read(f *interp.Frame) (a, b uint64, ok bool) {
	x, y := f.Get(w.lhs), f.Get(w.rhs)
	return x.Bits(), y.Bits(), x.HasBits() && y.HasBits()
}

// passPoison is the step of an op whose read failed.
//
//go:noinline
func (w wires) passPoison(f *interp.Frame) { f.Set(w.result, poisonAmong(f.Get(w.lhs), f.Get(w.rhs))) }

func single(bits uint64) float32 { return math.Float32frombits(uint32(bits)) }

func double(bits uint64) float64 { return math.Float64frombits(bits) }

func ofSingle(x float32) interp.Value { return interp.Bits(uint64(math.Float32bits(x))) }

func ofDouble(x float64) interp.Value { return interp.Bits(math.Float64bits(x)) }

// Combine returns the step of an op that combines its two operands.
func (e Elementwise) Combine(kind Kind) interp.Step {
	t := e.result.Type()
	isDirect := e.isPlain() && kind <= Mul
	switch {
	case isDirect && t == ir.F32:
		return e.wires().onSingles(kind)
	case isDirect && t == ir.F64:
		return e.wires().onDoubles(kind)
	case isDirect && isInteger(t):
		return e.wires().onWords(kind, IntegerOf(t).mask)
	case kind == Mul:
		e = e.Costing(e.ProductCost())
	}
	return e.Binary(kind.On(t))
}

//go:noinline
func (w wires) onWords(kind Kind, mask uint64) interp.Step {
	switch kind {
	case Add:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, interp.Bits((a+b)&mask))
			} else {
				w.passPoison(f)
			}
		}
	case Sub:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, interp.Bits((a-b)&mask))
			} else {
				w.passPoison(f)
			}
		}
	}
	return func(f *interp.Frame) {
		if a, b, ok := w.read(f); ok {
			f.Set(w.result, interp.Bits((a*b)&mask))
		} else {
			w.passPoison(f)
		}
	}
}

//go:noinline
func (w wires) onSingles(kind Kind) interp.Step {
	switch kind {
	case Add:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, ofSingle(single(a)+single(b)))
			} else {
				w.passPoison(f)
			}
		}
	case Sub:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, ofSingle(single(a)-single(b)))
			} else {
				w.passPoison(f)
			}
		}
	}
	return func(f *interp.Frame) {
		if a, b, ok := w.read(f); ok {
			f.Set(w.result, ofSingle(single(a)*single(b)))
		} else {
			w.passPoison(f)
		}
	}
}

//go:noinline
func (w wires) onDoubles(kind Kind) interp.Step {
	switch kind {
	case Add:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, ofDouble(double(a)+double(b)))
			} else {
				w.passPoison(f)
			}
		}
	case Sub:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, ofDouble(double(a)-double(b)))
			} else {
				w.passPoison(f)
			}
		}
	}
	return func(f *interp.Frame) {
		if a, b, ok := w.read(f); ok {
			f.Set(w.result, ofDouble(double(a)*double(b)))
		} else {
			w.passPoison(f)
		}
	}
}

// integerTests lists the comparisons of arith and index, by the value of their predicate.
var integerTests = [...]struct {
	reading Reading
	accepts Order
}{
	{Unsigned, Equal}, {Unsigned, Less | Greater},
	{Signed, Less}, {Signed, Less | Equal}, {Signed, Greater}, {Signed, Greater | Equal},
	{Unsigned, Less}, {Unsigned, Less | Equal}, {Unsigned, Greater}, {Unsigned, Greater | Equal},
}

// CompareIntegers returns the step of a comparison, given the value of its predicate.
func (e Elementwise) CompareIntegers(predicate int) interp.Step {
	n := IntegerOf(e.Op.Operand(0).Type())
	reading, accepts := integerTests[predicate].reading, integerTests[predicate].accepts
	if !e.isPlain() {
		return e.Binary(func(a, b interp.Value) interp.Value { return interp.Bool(n.Compare(a, b, reading)&accepts != 0) })
	}
	// With their signs flipped, signed integers are in the order of unsigned ones.
	w, flip := e.wires(), uint64(0)
	if reading == Signed {
		flip = n.mask &^ (n.mask >> 1)
	}
	return func(f *interp.Frame) {
		if a, b, ok := w.read(f); ok {
			f.Set(w.result, interp.Bool(OrderOf(a^flip, b^flip)&accepts != 0))
		} else {
			w.passPoison(f)
		}
	}
}

// CompareFloats returns the step of an op that tells whether two floats compare in one of these ways.
func (e Elementwise) CompareFloats(accepts Order) interp.Step {
	w, t := e.wires(), e.Op.Operand(0).Type()
	switch {
	case e.isPlain() && t == ir.F32:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, interp.Bool(OrderOf(single(a), single(b))&accepts != 0))
			} else {
				w.passPoison(f)
			}
		}
	case e.isPlain() && t == ir.F64:
		return func(f *interp.Frame) {
			if a, b, ok := w.read(f); ok {
				f.Set(w.result, interp.Bool(OrderOf(double(a), double(b))&accepts != 0))
			} else {
				w.passPoison(f)
			}
		}
	}
	float := FloatOf(t)
	return e.Binary(func(a, b interp.Value) interp.Value { return interp.Bool(float.Compare(a, b)&accepts != 0) })
}
