package numeric

import (
	"math/big"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Functions of one, two and three elements.
type (
	Unary   func(a interp.Value) interp.Value
	Binary  func(a, b interp.Value) interp.Value
	Ternary func(a, b, c interp.Value) interp.Value
)

// PassingPoison returns fn, but for an operand that is poison, which becomes the result.
func (fn Unary) PassingPoison() Unary {
	return func(a interp.Value) interp.Value {
		if a.IsPoison() {
			return a
		}
		return fn(a)
	}
}

// PassingPoison returns fn, but for an operand that is poison, which becomes the result.
func (fn Binary) PassingPoison() Binary {
	return func(a, b interp.Value) interp.Value {
		switch {
		case a.IsPoison():
			return a
		case b.IsPoison():
			return b
		}
		return fn(a, b)
	}
}

// PassingPoison returns fn, but for an operand that is poison, which becomes the result.
func (fn Ternary) PassingPoison() Ternary {
	return func(a, b, c interp.Value) interp.Value {
		switch {
		case a.IsPoison():
			return a
		case b.IsPoison():
			return b
		case c.IsPoison():
			return c
		}
		return fn(a, b, c)
	}
}

// Kind is a way to combine two numbers of one type.
type Kind uint8

// The first three kinds are for integers and floats, those up to Xor for integers, and the rest for floats.
// Of a number and a NaN, MinNum and MaxNum give the number, and Minimum and Maximum the NaN.
const (
	Add Kind = iota
	Sub
	Mul
	MinSigned
	MaxSigned
	MinUnsigned
	MaxUnsigned
	And
	Or
	Xor
	MinNum
	MaxNum
	Minimum
	Maximum
	Div
	Rem
)

// Combine returns the function that combines two elements of t, and passes poison on. Integers wrap around.
// It returns nil if the kind is not for such elements.
func Combine(kind Kind, t ir.Type) Binary {
	if fn := kind.On(t); fn != nil {
		return fn.PassingPoison()
	}
	return nil
}

// On is [Combine] for operands that are not poison.
func (k Kind) On(t ir.Type) Binary {
	switch ir.ElemOrSelf(t).(type) {
	case *ir.IntegerType, *ir.IndexType:
		return k.onIntegers(IntegerOf(t))
	case *ir.FloatType:
		return k.onFloats(FloatOf(t))
	}
	return nil
}

func (k Kind) onIntegers(n *Integer) Binary {
	switch k {
	case Add:
		return n.wrapping((*big.Int).Add, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() + b.Bits()) })
	case Sub:
		return n.wrapping((*big.Int).Sub, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() - b.Bits()) })
	case Mul:
		return n.wrapping((*big.Int).Mul, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() * b.Bits()) })
	case And:
		return n.wrapping((*big.Int).And, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() & b.Bits()) })
	case Or:
		return n.wrapping((*big.Int).Or, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() | b.Bits()) })
	case Xor:
		return n.wrapping((*big.Int).Xor, func(a, b interp.Value) interp.Value { return n.Wrap(a.Bits() ^ b.Bits()) })
	case MinSigned, MinUnsigned:
		return n.pick(Less, k == MinSigned)
	case MaxSigned, MaxUnsigned:
		return n.pick(Greater, k == MaxSigned)
	}
	return nil
}

func (k Kind) onFloats(f *Float) Binary {
	switch k {
	case Add:
		return f.Add
	case Sub:
		return f.Sub
	case Mul:
		return f.Mul
	case Div:
		return f.Div
	case Rem:
		return f.Rem
	case MinNum, Minimum:
		return f.pick(Less, k == Minimum)
	case MaxNum, Maximum:
		return f.pick(Greater, k == Maximum)
	}
	return nil
}

// FMA returns the function a*b + c on elements of t, which passes poison on. Floats are rounded once, and integers wrap
// around. It returns nil if the elements are not numbers.
func FMA(t ir.Type) Ternary {
	if _, isFloat := ir.ElemOrSelf(t).(*ir.FloatType); isFloat {
		return Ternary(FloatOf(t).FMA).PassingPoison()
	}
	add, mul := Add.On(t), Mul.On(t)
	if add == nil {
		return nil
	}
	return Ternary(func(a, b, c interp.Value) interp.Value { return add(mul(a, b), c) }).PassingPoison()
}
