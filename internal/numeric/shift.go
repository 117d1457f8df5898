package numeric

import (
	"math/big"

	"github.com/odsgen/odsgen/ir/interp"
)

// ShiftLeft returns a << by. The amount must be less than the width.
func (n *Integer) ShiftLeft(a interp.Value, by uint) interp.Value {
	if n.IsWide() {
		return n.FromBig(new(big.Int).Lsh(a.BigBits(), by))
	}
	return n.Wrap(a.Bits() << by)
}

// ShiftRight returns a >> by, filled with zeros or with the sign.
func (n *Integer) ShiftRight(a interp.Value, by uint, reading Reading) interp.Value {
	switch {
	case n.IsWide():
		return n.FromBig(new(big.Int).Rsh(n.Big(a, reading), by))
	case reading == Signed:
		return n.Wrap(uint64(n.Int(a) >> by))
	}
	return interp.Bits(a.Bits() >> by)
}

// Shift returns the step of an op that shifts its first operand by its second. From the width on, that gives poison.
func (e Elementwise) Shift(shift func(a interp.Value, by uint) interp.Value) interp.Step {
	n := IntegerOf(e.result.Type())
	width, tooFar := uint64(n.Width), e.Poison("shifts by the width or more")
	return e.Binary(func(a, b interp.Value) interp.Value {
		by := b.Bits()
		if n.IsWide() {
			by = width
			if b.BigBits().IsUint64() {
				by = b.BigBits().Uint64()
			}
		}
		if by >= width {
			return tooFar
		}
		return shift(a, uint(by))
	})
}
