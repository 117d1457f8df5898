package printf

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// DefaultPrecision is that of a conversion of a float that states none.
const DefaultPrecision = 6

// Integer returns the text of the low bits of a word. Like the other methods that write, it needs a conversion that
// [Conversion.IsFixed], and allocates as much as the width and the precision ask for.
func (c Conversion) Integer(word uint64, bits int) string {
	prefix, digits := c.integer(word, bits)
	return c.inItsCase(c.padded(prefix, digits, c.has('0') && c.Precision == Absent))
}

// Float returns the text of x.
func (c Conversion) Float(x float64) string {
	prefix, digits := c.float(x)
	return c.inItsCase(c.padded(prefix, digits, c.has('0') && !math.IsNaN(x) && !math.IsInf(x, 0)))
}

// Pad returns a text with the spaces that bring it to the width.
func (c Conversion) Pad(text string) string { return c.padded("", text, false) }

func (c Conversion) has(flag byte) bool { return strings.IndexByte(c.Flags, flag) >= 0 }

func (c Conversion) inItsCase(text string) string {
	if c.Verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

// padded puts zeros between the prefix and the digits, or else spaces beside them.
func (c Conversion) padded(prefix, digits string, withZeros bool) string {
	room := max(int(c.Width)-len(prefix)-len(digits), 0)
	switch {
	case c.has('-'):
		return prefix + digits + strings.Repeat(" ", room)
	case withZeros:
		return prefix + strings.Repeat("0", room) + digits
	}
	return strings.Repeat(" ", room) + prefix + digits
}

func (c Conversion) sign(isNegative bool) string {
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

func (c Conversion) integer(word uint64, bits int) (prefix, digits string) {
	spare, precision := 64-bits, int(c.Precision)
	magnitude, base := word<<spare>>spare, 10
	switch c.Verb {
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

func (c Conversion) float(x float64) (prefix, digits string) {
	prefix, x = c.sign(math.Signbit(x)), math.Abs(x)
	verb, precision := c.Verb|('a'-'A'), int(c.Precision)
	switch {
	case math.IsNaN(x):
		return prefix, "nan"
	case math.IsInf(x, 0):
		return prefix, "inf"
	case verb == 'a':
		// Go pads the exponent to two digits, and C does not.
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', precision, 64), "p")
		return prefix + "0x", c.withPoint(mantissa[2:]) + "p" + exponent[:1] + strings.TrimPrefix(exponent[1:], "0")
	case precision == Absent:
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

func (c Conversion) withPoint(mantissa string) string {
	if c.has('#') && !strings.Contains(mantissa, ".") {
		return mantissa + "."
	}
	return mantissa
}

// Plain returns the conversion that has only a verb, such as %g.
func Plain(verb byte) Conversion { return Conversion{Width: Absent, Precision: Absent, Verb: verb} }
