package numeric

import (
	"math/big"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// wordWidth is the width of the widest number that an [interp.Value] holds as bits.
const wordWidth = 64

// Reading says what number the bits of an integer stand for.
type Reading bool

// The two readings.
const (
	Unsigned Reading = false
	Signed   Reading = true
)

// Integer reads and makes the values of one integer type, or of index.
type Integer struct {
	Type  ir.Type
	Width int
	// mask has the bits that a value takes of a word, and spare counts the others.
	mask  uint64
	spare uint
}

// IntegerOf returns the Integer of t, or of its elements.
func IntegerOf(t ir.Type) *Integer {
	t = ir.ElemOrSelf(t)
	width := ir.BitWidth(t)
	return &Integer{Type: t, Width: width, mask: 1<<width - 1, spare: uint(max(wordWidth-width, 0))}
}

// IsWide reports whether the type has more than 64 bits.
func (n *Integer) IsWide() bool { return n.Width > wordWidth }

// Wrap returns the low bits of a word. The type must not be wide.
func (n *Integer) Wrap(word uint64) interp.Value { return interp.Bits(word & n.mask) }

// Int returns the signed value of v. The type must not be wide.
func (n *Integer) Int(v interp.Value) int64 { return int64(v.Bits()<<n.spare) >> n.spare }

// Big returns the value of v, which must not be changed.
func (n *Integer) Big(v interp.Value, reading Reading) *big.Int {
	if reading == Signed {
		return v.BigInt(n.Type)
	}
	return v.BigBits()
}

// FromBig returns the low bits of x.
func (n *Integer) FromBig(x *big.Int) interp.Value { return interp.BigInt(n.Type, x) }

// Holds reports whether x is in the type's range.
func (n *Integer) Holds(x *big.Int, reading Reading) bool {
	switch {
	case reading == Unsigned || x.Sign() == 0:
		return x.Sign() >= 0 && x.BitLen() <= n.Width
	case x.Sign() < 0:
		return new(big.Int).Not(x).BitLen() < n.Width
	}
	return x.BitLen() < n.Width
}

// IsZero reports whether v is 0.
func (n *Integer) IsZero(v interp.Value) bool {
	if n.IsWide() {
		return v.BigBits().Sign() == 0
	}
	return v.Bits() == 0
}

// IsMinusOne reports whether each bit of v is set.
func (n *Integer) IsMinusOne(v interp.Value) bool {
	if n.IsWide() {
		return n.Big(v, Signed).Cmp(big.NewInt(-1)) == 0
	}
	return v.Bits() == n.mask
}

func (n *Integer) isLeast(v interp.Value) bool {
	if n.IsWide() {
		return int(v.BigBits().TrailingZeroBits()) == n.Width-1
	}
	return v.Bits() == 1<<(n.Width-1)
}

// Bit reports whether bit i of v is set.
func (n *Integer) Bit(v interp.Value, i int) bool {
	if n.IsWide() {
		return v.BigBits().Bit(i) == 1
	}
	return v.Bits()>>uint(i)&1 == 1
}

// IsNegative reports whether the top bit of v is set.
func (n *Integer) IsNegative(v interp.Value) bool { return n.Bit(v, n.Width-1) }

// Compare compares a with b.
func (n *Integer) Compare(a, b interp.Value, reading Reading) Order {
	switch {
	case n.IsWide():
		return OrderOf(n.Big(a, reading).Cmp(n.Big(b, reading)), 0)
	case reading == Signed:
		return OrderOf(n.Int(a), n.Int(b))
	}
	return OrderOf(a.Bits(), b.Bits())
}

// pick returns the function that chooses the Less or the Greater of two integers.
func (n *Integer) pick(wanted Order, reading Reading) Binary {
	return func(a, b interp.Value) interp.Value {
		if n.Compare(a, b, reading) == wanted {
			return a
		}
		return b
	}
}

// wrapping returns an operation that wraps around: onWords, or onBig if the type is wide.
func (n *Integer) wrapping(onBig func(z, x, y *big.Int) *big.Int, onWords Binary) Binary {
	if !n.IsWide() {
		return onWords
	}
	return func(a, b interp.Value) interp.Value {
		return n.FromBig(onBig(new(big.Int), a.BigBits(), b.BigBits()))
	}
}
