package cformat

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Format is a format of printf, which has been checked against the types of its arguments.
type Format struct {
	conversions []conversion
	// tail follows the last conversion.
	tail string
}

// conversion is one that takes an argument, with the text before it.
type conversion struct {
	lead             string
	flags            string
	width, precision amount
	// bits is the width of the integer that the length modifier names.
	bits int
	verb byte
	arg  argument
}

type argument struct {
	index int
	typ   ir.Type
}

// amount is a width or a precision. It is n, unless an argument gives it.
type amount struct {
	n    int64
	from argument
}

// absent is the precision of a conversion that states none.
const absent = -1

var (
	conversionPattern = regexp.MustCompile(`(?s)^%([-+ #0]*)(\*|\d*)(\.\*|\.\d*)?(hh|h|ll|l|j|z|t|L)?(.?)`)
	lengthBits        = map[string]int{"hh": 8, "h": 16, "": 32, "l": 64, "ll": 64, "j": 64, "z": 64, "t": 64, "L": 64}
)

// Parse reads a format, which ends at its first zero byte. An error reads well after "the format".
func Parse(text string, types []ir.Type) (*Format, error) {
	text, _, _ = strings.Cut(text, "\x00")
	p := formatParser{types: types}
	format := new(Format)
	var lead strings.Builder
	for {
		percent := strings.IndexByte(text, '%')
		if percent < 0 {
			format.tail = lead.String() + text
			return format, nil
		}
		lead.WriteString(text[:percent])
		text = text[percent:]
		if strings.HasPrefix(text, "%%") {
			lead.WriteByte('%')
			text = text[2:]
			continue
		}
		parts := conversionPattern.FindStringSubmatch(text)
		text = text[len(parts[0]):]
		c := p.conversion(parts)
		if p.err != nil {
			return nil, fmt.Errorf("has %q, %w", parts[0], p.err)
		}
		c.lead = lead.String()
		lead.Reset()
		format.conversions = append(format.conversions, c)
	}
}

type formatParser struct {
	types []ir.Type
	next  int
	err   error
}

func (p *formatParser) conversion(parts []string) conversion {
	flags, width, precision, length, verb := parts[1], parts[2], parts[3], parts[4], parts[5]
	if verb == "" || !strings.Contains("diuoxXceEfFgGaA", verb) {
		p.err = errors.New("which is not a conversion for a number")
		return conversion{}
	}
	c := conversion{flags: flags, width: p.amount(width), precision: amount{n: absent}}
	if precision != "" {
		c.precision = p.amount(precision[1:])
	}
	c.bits, c.verb = lengthBits[length], verb[0]
	c.arg = p.argument(c.isFloat())
	return c
}

func (c *conversion) isFloat() bool { return strings.IndexByte("eEfFgGaA", c.verb) >= 0 }

func (p *formatParser) amount(text string) amount {
	if text == "*" {
		return amount{from: p.argument(false)}
	}
	n, err := strconv.ParseInt("0"+text, 10, 32)
	if err != nil {
		p.err = errors.New("whose number is too large for an int")
	}
	return amount{n: n}
}

func (p *formatParser) argument(wantsFloat bool) argument {
	if p.next == len(p.types) {
		p.err = errors.New("for which no argument is left")
		return argument{}
	}
	a := argument{p.next, p.types[p.next]}
	p.next++
	if _, isFloat := a.typ.(*ir.FloatType); isFloat != wantsFloat {
		p.err = fmt.Errorf("which does not suit argument #%d, of type '%s'", a.index, a.typ)
	}
	return a
}

// Print writes the arguments to the program's output. One that is poison is written as that word.
func (format *Format) Print(f *interp.Frame, args []interp.Value) {
	var text []byte
	for _, c := range format.conversions {
		width, precision := c.width.value(f, args), max(c.precision.value(f, args), absent)
		if width < 0 {
			c.flags, width = c.flags+"-", -width
		}
		f.Spend(width + precision + 1)
		// The text may be copied a few times as it is padded and joined.
		f.Reserve(int64(len(text))+width+precision+1, 4)
		text = append(text, c.lead...)
		text = append(text, c.text(args[c.arg.index], int(width), int(precision))...)
	}
	_, _ = f.Stdout().Write(append(text, format.tail...)) // It ends the run if it fails.
}

func (a amount) value(f *interp.Frame, args []interp.Value) int64 {
	if a.from.typ == nil {
		return a.n
	}
	f.Require(args[a.from.index], "has a width or a precision")
	return int64(int32(args[a.from.index].Int(a.from.typ)))
}
