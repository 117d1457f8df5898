package interp

import (
	"math/bits"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

func truncate(n uint64, width int) uint64 { return n << (64 - width) >> (64 - width) }

func signExtend(n uint64, width int) int64 { return int64(n) << (64 - width) >> (64 - width) }

func elementWidth(t ir.Type) int { return ir.BitWidth(ir.ElemOrSelf(t)) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// operands holds the first and last operand of an op, as unsigned (a, b) and as signed (s, t).
type operands struct {
	a, b  uint64
	s, t  int64
	width int

	firstIsPoison bool
}

// integer runs the current op, which is arithmetic, on one element of each operand.
func (m *machine) integer(values []Value) []Value {
	op := m.op
	for _, t := range append(op.OperandTypes(), op.ResultTypes()...) {
		if _, isFloat := ir.ElemOrSelf(t).(*ir.FloatType); isFloat || elementWidth(t) == 0 || elementWidth(t) > 64 {
			m.unsupported()
		}
	}
	if len(values) == 0 {
		m.unsupported()
	}
	x, y := values[0], values[len(values)-1]
	width := elementWidth(op.Operand(0).Type())
	in := operands{x.Bits, y.Bits, signExtend(x.Bits, width), signExtend(y.Bits, width), width, x.Poison}
	raw := m.compute(op, in)
	poison := x.Poison || y.Poison || in.givePoison(op)
	results := make([]Value, op.NumResults())
	for i := range results {
		results[i].Poison = poison
		if !poison {
			results[i].Bits = truncate(raw[i], elementWidth(op.Result(i).Type()))
		}
	}
	return results
}

// compute returns the op's results, not yet cut to their widths.
func (m *machine) compute(op *ir.Op, in operands) [2]uint64 {
	a, b, s, t := in.a, in.b, in.s, in.t
	var r uint64
	switch op := op.View().(type) {
	case arith.AddIOp:
		r = a + b
	case arith.SubIOp:
		r = a - b
	case arith.MulIOp:
		r = a * b
	case arith.AndIOp:
		r = a & b
	case arith.OrIOp:
		r = a | b
	case arith.XOrIOp:
		r = a ^ b
	case arith.ShLIOp:
		r = a << b
	case arith.ShRUIOp:
		r = a >> b
	case arith.ShRSIOp:
		r = uint64(s >> b)
	case arith.MaxUIOp:
		r = max(a, b)
	case arith.MinUIOp:
		r = min(a, b)
	case arith.MaxSIOp:
		r = uint64(max(s, t))
	case arith.MinSIOp:
		r = uint64(min(s, t))
	case arith.ExtUIOp, arith.TruncIOp, arith.IndexCastUIOp:
		r = a
	case arith.ExtSIOp, arith.IndexCastOp:
		r = uint64(s)
	case arith.CmpIOp:
		r = bit([...]bool{a == b, a != b, s < t, s <= t, s > t, s >= t, a < b, a <= b, a > b, a >= b}[op.Predicate()])
	case arith.AddUIExtendedOp:
		return [2]uint64{a + b, bit(truncate(a+b, in.width) < a)}
	case arith.MulUIExtendedOp:
		return [2]uint64{a * b, in.unsignedHigh()}
	case arith.MulSIExtendedOp:
		return [2]uint64{a * b, in.signedHigh()}
	case arith.DivUIOp, arith.CeilDivUIOp, arith.RemUIOp:
		r = m.divideUnsigned(in)
	case arith.DivSIOp, arith.CeilDivSIOp, arith.FloorDivSIOp, arith.RemSIOp:
		r = uint64(m.divideSigned(in))
	default:
		m.unsupported()
	}
	return [2]uint64{r}
}

func (m *machine) divideUnsigned(in operands) uint64 {
	m.undefinedIf(in.b == 0, "divides by zero or poison")
	switch m.op.View().(type) {
	case arith.RemUIOp:
		return in.a % in.b
	case arith.CeilDivUIOp:
		return in.a/in.b + bit(in.a%in.b != 0)
	}
	return in.a / in.b
}

func (m *machine) divideSigned(in operands) int64 {
	s, t := in.s, in.t
	m.undefinedIf(t == 0, "divides by zero or poison")
	m.undefinedIf(t == -1 && (in.a == 1<<(in.width-1) || in.firstIsPoison), "overflows")
	switch m.op.View().(type) {
	case arith.RemSIOp:
		return s % t
	case arith.CeilDivSIOp:
		return s/t + int64(bit(s%t != 0 && (s < 0) == (t < 0)))
	case arith.FloorDivSIOp:
		return s/t - int64(bit(s%t != 0 && (s < 0) != (t < 0)))
	}
	return s / t
}

func (in operands) unsignedHigh() uint64 {
	high, _ := bits.Mul64(in.a<<(64-in.width), in.b)
	return high
}

func (in operands) signedHigh() uint64 {
	return in.unsignedHigh() - bit(in.s < 0)*in.b - bit(in.t < 0)*in.a
}

// givePoison reports whether the op shifts too far, or breaks a promise that its flags make.
func (in operands) givePoison(op *ir.Op) bool {
	switch op.View().(type) {
	case arith.ShLIOp, arith.ShRUIOp, arith.ShRSIOp:
		if in.b >= uint64(in.width) {
			return true
		}
	}
	flagged, ok := op.View().(interface {
		OverflowFlags() arith.IntegerOverflowFlags
	})
	if !ok {
		return false
	}
	signedWrap, unsignedWrap := in.wraps(op)
	flags := flagged.OverflowFlags()
	nsw, nuw := flags&arith.IntegerOverflowFlagsNsw != 0, flags&arith.IntegerOverflowFlagsNuw != 0
	return signedWrap && nsw || unsignedWrap && nuw
}

func (in operands) wraps(op *ir.Op) (signed, unsigned bool) {
	a, b, s, t, width := in.a, in.b, in.s, in.t, elementWidth(op.Result(0).Type())
	switch op.View().(type) {
	case arith.AddIOp:
		return (signExtend(a+b, width) < s) != (t < 0), truncate(a+b, width) < a
	case arith.SubIOp:
		return (signExtend(a-b, width) > s) != (t < 0), a < b
	case arith.MulIOp:
		return signExtend(in.signedHigh(), width) != signExtend(a*b, width)>>63, in.unsignedHigh() != 0
	case arith.ShLIOp:
		return signExtend(a<<b, width)>>b != s, truncate(a<<b, width)>>b != a
	}
	return signExtend(a, width) != s, truncate(a, width) != a // A trunci.
}
