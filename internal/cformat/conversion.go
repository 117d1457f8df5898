package cformat

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func (c *conversion) has(flag byte) bool { return strings.IndexByte(c.flags, flag) >= 0 }

// text converts one argument.
func (c *conversion) text(v interp.Value, width, precision int) string {
	// Zeros may be put between the prefix and the digits.
	var prefix, digits string
	takesZeros := false
	switch {
	case v.IsPoison():
		return c.padded("", "poison", width, false)
	case c.verb == 'c':
		return c.padded("", string([]byte{byte(v.Int(c.arg.typ))}), width, false)
	case c.isFloat():
		x := Double(v, c.arg.typ.(*ir.FloatType))
		prefix, digits = c.float(x, precision)
		takesZeros = !math.IsNaN(x) && !math.IsInf(x, 0)
	default:
		prefix, digits = c.integer(v, precision)
		takesZeros = precision == absent
	}
	text := c.padded(prefix, digits, width, takesZeros && c.has('0'))
	if c.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (c *conversion) padded(prefix, digits string, width int, withZeros bool) string {
	room := max(width-len(prefix)-len(digits), 0)
	switch {
	case c.has('-'):
		return prefix + digits + strings.Repeat(" ", room)
	case withZeros:
		return prefix + strings.Repeat("0", room) + digits
	}
	return strings.Repeat(" ", room) + prefix + digits
}

func (c *conversion) sign(isNegative bool) string {
	switch {
	case isNegative:
		return "-"
	case c.has('+'):
		return "+"
	case c.has(' '):
		return " "
	}
	return ""
}

// integer cuts an argument to the conversion's size. A narrower one that is signless is extended as the verb reads it.
func (c *conversion) integer(v interp.Value, precision int) (prefix, digits string) {
	isSignedVerb, t := c.verb == 'd' || c.verb == 'i', c.arg.typ
	extendsSign := isSignedVerb && t != ir.I1
	if integer, ok := t.(*ir.IntegerType); ok && integer.Signedness() != ir.Signless {
		extendsSign = integer.Signedness() == ir.Signed
	}
	word, spare := uint64(v.Int(t)), 64-c.bits
	if !extendsSign && v.HasBits() {
		word = v.Bits()
	}
	magnitude, base := word<<spare>>spare, 10
	switch c.verb {
	case 'd', 'i':
		n := int64(word<<spare) >> spare
		prefix, magnitude = c.sign(n < 0), uint64(max(n, -n))
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
		if c.has('#') && magnitude != 0 {
			prefix = "0x"
		}
	}
	if magnitude != 0 || precision != 0 {
		digits = strconv.FormatUint(magnitude, base)
	}
	digits = strings.Repeat("0", max(precision-len(digits), 0)) + digits
	if base == 8 && c.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return prefix, digits
}

func (c *conversion) float(x float64, precision int) (prefix, digits string) {
	prefix, x = c.sign(math.Signbit(x)), math.Abs(x)
	verb := c.verb | ('a' - 'A')
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return prefix, string(AppendFloat(nil, x, verb, 0))
	case verb == 'a':
		// Go pads the exponent to two digits, and C does not.
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', precision, 64), "p")
		return prefix + "0x", c.withPoint(mantissa[2:]) + "p" + exponent[:1] + strings.TrimPrefix(exponent[1:], "0")
	case precision == absent:
		precision = DefaultPrecision
	}
	if verb == 'g' && c.has('#') {
		verb, precision = unstripped(x, cmp.Or(precision, 1))
	}
	mantissa, exponent, hasExponent := strings.Cut(strconv.FormatFloat(x, verb, precision, 64), "e")
	if hasExponent {
		return prefix, c.withPoint(mantissa) + "e" + exponent
	}
	return prefix, c.withPoint(mantissa)
}

// unstripped returns the verb and the precision with which x has that many significant digits, in the style of %g.
func unstripped(x float64, significant int) (verb byte, precision int) {
	_, text, _ := strings.Cut(strconv.FormatFloat(x, 'e', significant-1, 64), "e")
	exponent, _ := strconv.Atoi(text) // It was just written as a number.
	if exponent < -4 || exponent >= significant {
		return 'e', significant - 1
	}
	return 'f', significant - 1 - exponent
}

func (c *conversion) withPoint(mantissa string) string {
	if c.has('#') && !strings.Contains(mantissa, ".") {
		return mantissa + "."
	}
	return mantissa
}
