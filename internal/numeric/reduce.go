package numeric

import (
	"math"
	"math/big"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

var atomicKinds = [...]Kind{
	arith.AtomicRMWKindAddf:     Add,
	arith.AtomicRMWKindAddi:     Add,
	arith.AtomicRMWKindAndi:     And,
	arith.AtomicRMWKindMaximumf: Maximum,
	arith.AtomicRMWKindMaxnumf:  MaxNum,
	arith.AtomicRMWKindMaxs:     MaxSigned,
	arith.AtomicRMWKindMaxu:     MaxUnsigned,
	arith.AtomicRMWKindMinimumf: Minimum,
	arith.AtomicRMWKindMinnumf:  MinNum,
	arith.AtomicRMWKindMins:     MinSigned,
	arith.AtomicRMWKindMinu:     MinUnsigned,
	arith.AtomicRMWKindMulf:     Mul,
	arith.AtomicRMWKindMuli:     Mul,
	arith.AtomicRMWKindOri:      Or,
	arith.AtomicRMWKindXori:     Xor,
}

// KindOf returns the Kind that one of arith's stands for. There is none for assign.
func KindOf(kind arith.AtomicRMWKind) (Kind, bool) {
	return atomicKinds[kind], kind != arith.AtomicRMWKindAssign
}

// Neutral returns what combining no elements of t gives. The kind must be one that applies to them. For a sum of floats
// that is +0, as in MLIR's lowerings.
func (k Kind) Neutral(t ir.Type) interp.Value {
	t = ir.ElemOrSelf(t)
	if _, isFloat := t.(*ir.FloatType); isFloat {
		return k.neutralFloat(FloatOf(t))
	}
	sign := new(big.Int).Lsh(big.NewInt(1), uint(max(ir.BitWidth(t)-1, 0)))
	switch k {
	case Mul:
		return interp.Int(t, 1)
	case And, MinUnsigned:
		return interp.Int(t, -1)
	case MaxSigned:
		return interp.BigInt(t, sign)
	case MinSigned:
		return interp.BigInt(t, sign.Sub(sign, big.NewInt(1)))
	}
	return interp.Int(t, 0)
}

func (k Kind) neutralFloat(f *Float) interp.Value {
	sign := 1
	switch k {
	case Add:
		return f.Encode(0)
	case Mul:
		return f.Encode(1)
	case MaxNum, Maximum:
		sign = -1
	}
	if nan := f.Encode(quietNaN); (k == MinNum || k == MaxNum) && math.IsNaN(f.Decode(nan)) {
		return nan
	}
	if infinity := f.Encode(math.Inf(sign)); math.IsInf(f.Decode(infinity), sign) {
		return infinity
	}
	// A type that has no infinity has at most 8 bits, so each encoding can be tried.
	farthest := f.Encode(1)
	for bits := range uint64(1) << f.Type.Width() {
		if x := interp.Bits(bits); float64(sign)*(f.Decode(x)-f.Decode(farthest)) > 0 {
			farthest = x
		}
	}
	return farthest
}
