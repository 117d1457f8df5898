package interp

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/ir"
)

// A message shows at most this many elements of a value, and this many bits of an integer.
const (
	maxShown     = 32
	maxShownBits = 4096
)

// Text returns v, which has type t, as a message shows it. A large value is cut short.
func (v Value) Text(t ir.Type) string {
	switch object := v.object.(type) {
	case *poison:
		return "poison"
	case *parts:
		part := t.(*ir.ComplexType).Elem()
		return fmt.Sprintf("(%s, %s)", object.real.Text(part), object.imaginary.Text(part))
	case *Shaped:
		return object.text(ir.ElemOrSelf(t))
	case *MemRef:
		return object.String()
	case *ir.Op:
		name, _ := object.SymbolName()
		return ir.NewSymbolRef(name).String()
	}
	switch t := t.(type) {
	case *ir.FloatType:
		return v.floatText(t)
	case *ir.IntegerType, *ir.IndexType:
		return v.integerText(t)
	}
	if v.object == nil {
		return strconv.FormatUint(v.bits, 10)
	}
	return fmt.Sprint(v.object)
}

func (v Value) integerText(t ir.Type) string {
	n := v.BigInt(t)
	if isUnsigned(t) {
		n = v.BigBits()
	}
	switch {
	case t == ir.I1:
		return strconv.FormatBool(v.bits != 0)
	case n.BitLen() > maxShownBits:
		return fmt.Sprintf("a number of %d bits", n.BitLen())
	}
	return n.String()
}

func isUnsigned(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && integer.Signedness() == ir.Unsigned
}

func (v Value) floatText(t *ir.FloatType) string {
	switch {
	case t.Width() <= 32:
		return strconv.FormatFloat(v.Float(t), 'g', -1, 32)
	case t == ir.F64:
		return strconv.FormatFloat(v.Float(t), 'g', -1, 64)
	}
	if x := ir.NewFloatFromBits(t, v.BigBits()).Big(); x != nil {
		return x.SetPrec(uint(t.Precision())).Text('g', -1)
	}
	return "NaN"
}

func (s *Shaped) text(elem ir.Type) string {
	elements := s.Elements()
	if len(elements) > 0 && len(elements) <= maxShown {
		return nested(s.sizes, elements, elem)
	}
	var texts []string
	for _, element := range elements[:min(len(elements), maxShown)] {
		texts = append(texts, element.Text(elem)+", ")
	}
	return fmt.Sprintf("[%s...] of sizes %s", strings.Join(texts, ""), english.List(s.sizes))
}

func nested(sizes []int64, elements []Value, elem ir.Type) string {
	if len(sizes) == 0 {
		return elements[0].Text(elem)
	}
	rows := make([]string, sizes[0])
	length := len(elements) / len(rows)
	for i := range rows {
		rows[i] = nested(sizes[1:], elements[i*length:][:length], elem)
	}
	return "[" + strings.Join(rows, ", ") + "]"
}
