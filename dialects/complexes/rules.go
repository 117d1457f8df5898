package complexes

// The Go that the rules in defs/complex/Rules.td call.

import (
	"math/big"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

const (
	// ignoreSpecials lets a rewrite take a product by zero to be a zero of either sign. With an infinity, it is a NaN.
	ignoreSpecials = arith.FastMathFlagsNnan | arith.FastMathFlagsNsz
	approximately  = ignoreSpecials | arith.FastMathFlagsReassoc
)

func allows(given *arith.FastMathFlagsAttr, needed arith.FastMathFlags) bool {
	return given.Value()&needed == needed
}

// addsNothing reports whether z + c is z. Without nsz, both zeros must be negative, since -0 + 0 is 0.
func addsNothing(c *ir.Value, flags *arith.FastMathFlagsAttr) bool { return isZero(c, true, flags) }

// subtractsNothing reports whether z - c is z.
func subtractsNothing(c *ir.Value, flags *arith.FastMathFlagsAttr) bool {
	return isZero(c, false, flags)
}

func isZero(c *ir.Value, negative bool, flags *arith.FastMathFlagsAttr) bool {
	re, im, ok := constantParts(c)
	if !ok || !equals(re, 0) || !equals(im, 0) {
		return false
	}
	return allows(flags, arith.FastMathFlagsNsz) || re.Big().Signbit() == negative && im.Big().Signbit() == negative
}

// isNeutralFactor reports whether z * c and z / c are z. Each multiplies a part of z by the imaginary part of c.
func isNeutralFactor(c *ir.Value, flags *arith.FastMathFlagsAttr) bool {
	re, im, ok := constantParts(c)
	return ok && equals(re, 1) && equals(im, 0) && allows(flags, ignoreSpecials)
}

func equals(a *ir.FloatAttr, x float64) bool {
	value := a.Big() // It is nil for a NaN.
	return value != nil && value.Cmp(big.NewFloat(x)) == 0
}
