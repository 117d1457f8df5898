// Package printf reads the formats of C's printf, and writes numbers as its conversions do. The interpreter, the
// lowering to SPIR-V and the launcher all use it, so that a kernel prints the same wherever it runs.
package printf

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/odsgen/odsgen/ir"
)

// Conversion is one that takes an argument, with the text before it.
type Conversion struct {
	// Lead is the text before it, as it is printed, and Spec is the conversion as it is written.
	Lead, Spec string
	Flags      string
	// Each of these is a number, Absent or FromArgument. A number that is too large for an int64 is the greatest.
	Width, Precision int64
	// IsVector is set by the "v4" of a shader's "%v4f".
	IsVector bool
	// Length is such as "hh" or "l".
	Length string
	// Verb is 0 if the format ends without one.
	Verb byte
}

// A width or a precision that is not a number.
const (
	Absent       = -1
	FromArgument = -2
)

// pattern matches a conversion up to its verb.
var pattern = regexp.MustCompile(`^%([-+ #0]*)(\*|\d+)?(\.\*|\.\d*)?(v\d+)?(hh|h|ll|l|j|z|t|L)?`)

// Split returns the conversions of a format, and the text after the last. The format ends at its first zero byte.
func Split(format string) (conversions []Conversion, tail string) {
	format, _, _ = strings.Cut(format, "\x00")
	var lead strings.Builder
	for {
		text, rest, found := strings.Cut(format, "%")
		lead.WriteString(text)
		if !found {
			return conversions, lead.String()
		}
		if strings.HasPrefix(rest, "%") {
			lead.WriteByte('%')
			format = rest[1:]
			continue
		}
		c := firstConversion(format[len(text):])
		c.Lead = lead.String()
		lead.Reset()
		conversions, format = append(conversions, c), format[len(text)+len(c.Spec):]
	}
}

func firstConversion(format string) Conversion {
	parts := pattern.FindStringSubmatch(format)
	c := Conversion{
		Spec: parts[0], Flags: parts[1], Width: amount(parts[2]), Precision: amount(parts[3]),
		IsVector: parts[4] != "", Length: parts[5],
	}
	if rest := format[len(c.Spec):]; rest != "" {
		_, size := utf8.DecodeRuneInString(rest)
		c.Spec, c.Verb = c.Spec+rest[:size], rest[0]
	}
	return c
}

// amount reads a width, or a precision with its point.
func amount(text string) int64 {
	switch text {
	case "":
		return Absent
	case "*", ".*":
		return FromArgument
	}
	n, _ := strconv.ParseInt("0"+strings.TrimPrefix(text, "."), 10, 64) // If it is too large, this gives the greatest.
	return n
}

// Escape returns the format that prints a text.
func Escape(text string) string { return strings.ReplaceAll(text, "%", "%%") }

// WithLength returns the conversion as it is written, but with another length. It must have a verb.
func (c Conversion) WithLength(length string) string {
	return c.Spec[:len(c.Spec)-len(c.Length)-1] + length + string(c.Verb)
}

// TakesInteger reports whether the verb writes an integer in digits.
func (c Conversion) TakesInteger() bool { return strings.IndexByte("diuoxX", c.Verb) >= 0 }

// TakesFloat reports whether the verb writes a float.
func (c Conversion) TakesFloat() bool { return strings.IndexByte("eEfFgGaA", c.Verb) >= 0 }

// IsSigned reports whether the verb reads an integer as signed.
func (c Conversion) IsSigned() bool { return c.Verb == 'd' || c.Verb == 'i' }

// IsFixed reports whether the format itself states the width and the precision, or leaves them out.
func (c Conversion) IsFixed() bool { return c.Width != FromArgument && c.Precision != FromArgument }

// Bits returns the width of the integer that the length names.
func (c Conversion) Bits() int {
	switch c.Length {
	case "hh":
		return 8
	case "h":
		return 16
	case "":
		return 32
	}
	return 64
}

// ExtendsSign reports whether an integer of type t is extended by its sign to the size that the conversion reads.
// One that has no sign of its own is extended as the verb reads it, unless it is a boolean.
func (c Conversion) ExtendsSign(t ir.Type) bool {
	if integer, ok := t.(*ir.IntegerType); ok && integer.Signedness() != ir.Signless {
		return integer.Signedness() == ir.Signed
	}
	return c.IsSigned() && t != ir.I1
}
