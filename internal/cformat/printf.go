package cformat

import (
	"errors"
	"fmt"
	"math"

	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Format is a format of printf, which has been checked against the types of its arguments.
type Format struct {
	conversions []printf.Conversion
	// tail follows the last conversion.
	tail  string
	types []ir.Type
}

// Parse reads a format, which ends at its first zero byte. An error reads well after "the format".
func Parse(text string, types []ir.Type) (*Format, error) {
	conversions, tail := printf.Split(text)
	next := 0
	for _, c := range conversions {
		var err error
		next, err = check(c, types, next)
		if err != nil {
			return nil, fmt.Errorf("has %q, %w", c.Spec, err)
		}
	}
	return &Format{conversions, tail, types}, nil
}

// check compares a conversion with the arguments from first on, and returns the first that it leaves.
func check(c printf.Conversion, types []ir.Type, first int) (next int, err error) {
	switch {
	case c.IsVector || !c.TakesInteger() && !c.TakesFloat() && c.Verb != 'c':
		return 0, errors.New("which is not a conversion for a number")
	case max(c.Width, c.Precision) > math.MaxInt32:
		return 0, errors.New("whose number is too large for an int")
	}
	last := first
	for _, amount := range []int64{c.Width, c.Precision} {
		if amount == printf.FromArgument {
			last++
		}
	}
	if last >= len(types) {
		return 0, errors.New("for which no argument is left")
	}
	for i := first; i <= last; i++ {
		wantsFloat := i == last && c.TakesFloat()
		if _, isFloat := types[i].(*ir.FloatType); isFloat != wantsFloat {
			return 0, fmt.Errorf("which does not suit argument #%d, of type '%s'", i, types[i])
		}
	}
	return last + 1, nil
}

// Print writes the arguments to the program's output. One that is poison is written as that word.
func (format *Format) Print(f *interp.Frame, args []interp.Value) {
	types := format.types
	next := func() (interp.Value, ir.Type) {
		v, t := args[0], types[0]
		args, types = args[1:], types[1:]
		return v, t
	}
	amount := func() int64 {
		v, t := next()
		f.Require(v, "has a width or a precision")
		return int64(int32(v.Int(t)))
	}
	var text []byte
	for _, c := range format.conversions {
		if c.Width == printf.FromArgument {
			c.Width = amount()
			if c.Width < 0 {
				c.Flags, c.Width = c.Flags+"-", -c.Width
			}
		}
		if c.Precision == printf.FromArgument {
			c.Precision = max(amount(), printf.Absent)
		}
		room := max(c.Width, 0) + c.Precision + 1
		f.Spend(room)
		// The text may be copied a few times as it is padded and joined.
		f.Reserve(int64(len(text))+room, 4)
		v, t := next()
		text = append(append(text, c.Lead...), convert(c, v, t)...)
	}
	_, _ = f.Stdout().Write(append(text, format.tail...)) // It ends the run if it fails.
}

func convert(c printf.Conversion, v interp.Value, t ir.Type) string {
	switch {
	case v.IsPoison():
		return c.Pad("poison")
	case c.Verb == 'c':
		return c.Pad(string([]byte{byte(v.Int(t))}))
	case c.TakesFloat():
		return c.Float(double(v, t.(*ir.FloatType)))
	case v.HasBits() && !c.ExtendsSign(t):
		return c.Integer(v.Bits(), c.Bits())
	}
	return c.Integer(uint64(v.Int(t)), c.Bits())
}
