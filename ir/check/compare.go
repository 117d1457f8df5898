package check

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// differ says how a run after the pass fails to refine one before it, or returns "". version is that of the later run,
// or nil if both are of the same.
func (t *trial) differ(before, after *outcome, version *version) string {
	if !before.ended() { // It was cut short, so all that is known is how it begins.
		n := max(min(len(before.events), len(after.events))-1, 0)
		return t.eventsDiffer(before.events[:n], after.events[:n])
	}
	switch {
	case after.fails(interp.Undefined):
		return "it is now undefined"
	case !after.ended():
		return "it no longer ends within the limits"
	case before.failure == nil && after.failure != nil:
		return "it now aborts"
	case before.failure != nil && after.failure == nil:
		return "it no longer aborts"
	}
	if what := t.eventsDiffer(before.events, after.events); what != "" || before.failure != nil {
		return what
	}
	if len(before.results) > len(after.results) {
		return "it returns fewer results"
	}
	for i, result := range before.results {
		if what := t.sightsDiffer(result, after.results[i], fmt.Sprintf("result #%d", i)); what != "" {
			return what
		}
	}
	return t.memoryDiffers(before.memory, after.memory, version)
}

func (t *trial) eventsDiffer(before, after []event) string {
	for i := range max(len(before), len(after)) {
		switch {
		case i == len(after):
			return "it no longer " + before[i].String()
		case i == len(before):
			return "it now also " + after[i].String()
		}
		a, b := before[i], after[i]
		if a.callee != b.callee || len(a.args) != len(b.args) {
			return fmt.Sprintf("it now %s where it %s", b, a.inThePast())
		}
		if what := t.textsDiffer(string(a.text), string(b.text)); what != "" {
			return what
		}
		for n, arg := range a.args {
			if what := t.sightsDiffer(arg, b.args[n], fmt.Sprintf("operand #%d of %s", n, a.callee)); what != "" {
				return what
			}
		}
	}
	return ""
}

// memoryDiffers compares what two runs leave. A global that only one of them uses must end as it began, unless the
// pass has erased it or made it.
func (t *trial) memoryDiffers(before, after []*region, version *version) string {
	named := func(regions []*region, title string) *region {
		at := slices.IndexFunc(regions, func(r *region) bool { return r.title == title })
		if at < 0 {
			return nil
		}
		return regions[at]
	}
	for _, r := range before {
		var what string
		if other := named(after, r.title); other != nil {
			what = t.sightsDiffer(r.final, other.final, "the memory of "+r.title)
		} else if r.global != nil && version != nil && version.has(t.before, r.global) {
			what = t.sightsDiffer(r.final.cut(len(r.initial.elements)), r.initial, "the memory of "+r.title)
		}
		if what != "" {
			return what
		}
	}
	for _, r := range after {
		if r.global != nil && version != nil && named(before, r.title) == nil && t.before.has(version, r.global) {
			if what := t.sightsDiffer(r.initial, r.final, "the memory of "+r.title); what != "" {
				return what
			}
		}
	}
	return ""
}

// has reports whether v has a symbol of another version too.
func (v *version) has(other *version, symbol *ir.Op) bool {
	p, isInside := other.paths[symbol]
	return !isInside || v.symbols[p] != nil
}

func (s sight) cut(n int) sight {
	s.elements = s.elements[:min(n, len(s.elements))]
	return s
}

// sightsDiffer compares two values, which a message calls by this title.
func (t *trial) sightsDiffer(a, b sight, title string) string {
	switch {
	case !a.isArray && (a.value.IsPoison() || !b.isArray && t.refines(a.typ, a.value, b.value)):
		return ""
	case a.isArray && a.view == nil && b.value.IsPoison() && t.allRefine(a, b.value):
		return ""
	case !a.isArray || !b.isArray:
		return fmt.Sprintf("%s is %s, and was %s", title, b, a)
	case !slices.Equal(a.sizes, b.sizes):
		return fmt.Sprintf("%s has the sizes %s, and had %s", title, english.List(b.sizes), english.List(a.sizes))
	case a.view != nil && b.view != nil && len(a.elements) > 0 && a.owner != b.owner:
		return fmt.Sprintf("%s views %s, and viewed %s", title, b.ownerText(), a.ownerText())
	case len(b.elements) < len(a.elements):
		return fmt.Sprintf("%s is now freed or out of bounds", title)
	}
	elem := a.elem()
	for i, element := range a.elements {
		if !t.refines(elem, element, b.elements[i]) {
			return fmt.Sprintf("%s has %s at %s, and had %s",
				title, b.elements[i].Text(elem), english.List(strided.Index(int64(i), a.sizes)), element.Text(elem))
		}
	}
	if a.view != nil && b.view != nil && a.owner >= 0 && len(a.elements) > 0 && !lieAlike(a.view, b.view) {
		return fmt.Sprintf("%s is %s, and was %s", title, b.view, a.view)
	}
	return ""
}

func (t *trial) allRefine(s sight, by interp.Value) bool {
	elem := s.elem()
	return !slices.ContainsFunc(s.elements, func(element interp.Value) bool { return !t.refines(elem, element, by) })
}

// lieAlike reports whether two views of the same sizes have their elements at the same positions.
func lieAlike(a, b *interp.MemRef) bool {
	for i, size := range a.Sizes {
		if size > 1 && a.Strides[i] != b.Strides[i] {
			return false
		}
	}
	return a.Offset == b.Offset
}

// refines reports whether b may stand for a. Both are of a type that an array may hold.
func (t *trial) refines(of ir.Type, a, b interp.Value) bool {
	if a.IsPoison() || a.HasBits() && b.HasBits() && a.Bits() == b.Bits() {
		return true
	}
	if vector, ok := a.Object().(*interp.Shaped); ok {
		elem := ir.ElemOrSelf(of)
		other, isShaped := b.Object().(*interp.Shaped)
		if !isShaped {
			return t.allRefine(sight{typ: of, elements: vector.Elements()}, b)
		}
		return slices.EqualFunc(vector.Elements(), other.Elements(), func(x, y interp.Value) bool {
			return t.refines(elem, x, y)
		})
	}
	if b.IsPoison() {
		return false
	}
	switch of := of.(type) {
	case *ir.IntegerType, *ir.IndexType:
		return a.BigBits().Cmp(b.BigBits()) == 0
	case *ir.FloatType:
		return a.BigBits().Cmp(b.BigBits()) == 0 || t.floatsAgree(a.Float(of), b.Float(of), of.Precision())
	case *ir.ComplexType:
		re, im := a.Parts()
		otherRe, otherIm := b.Parts()
		return t.refines(of.Elem(), re, otherRe) && t.refines(of.Elem(), im, otherIm)
	}
	return objectsAgree(a, b)
}

// objectsAgree compares values of types that are not numbers.
func objectsAgree(a, b interp.Value) bool {
	switch object := a.Object().(type) {
	case *ir.Op:
		other, ok := b.Object().(*ir.Op)
		return ok && nameOf(object) == nameOf(other)
	case *interp.MemRef:
		other, ok := b.Object().(*interp.MemRef)
		return ok && slices.Equal(object.Sizes, other.Sizes)
	}
	// A NaN in an object is not equal to itself, but prints the same.
	return a.Bits() == b.Bits() && (reflect.DeepEqual(a, b) || fmt.Sprint(a.Object()) == fmt.Sprint(b.Object()))
}

// floatsAgree compares floats whose bits differ. In an inexact function, they must agree in a third of their digits.
// A sum that cancels keeps the error of its terms, so nothing is asked of the digits that those would lose.
func (t *trial) floatsAgree(a, b float64, precision int) bool {
	if t.survey.precision == 0 {
		return math.IsNaN(a) && math.IsNaN(b) || t.survey.zerosAreAlike && a == 0 && b == 0
	}
	if math.IsNaN(a) || math.IsInf(a, 0) {
		return true
	}
	precision = min(precision, t.survey.precision)
	tolerance := math.Ldexp(max(math.Abs(a), 1), -precision/3)
	for _, constant := range t.survey.floats {
		tolerance = max(tolerance, math.Ldexp(math.Abs(constant), 3-precision))
	}
	return math.Abs(a-b) <= tolerance
}

// word matches the parts of printed text: a number or a name, or else one character.
var word = regexp.MustCompile(`(?s)-?[\w.]+(?:[-+]\d+)?|.`)

// textsDiffer compares printed texts word by word, since they may show poison, NaNs, inexact floats and addresses.
func (t *trial) textsDiffer(before, after string) string {
	if before == after {
		return ""
	}
	these, those := strings.SplitAfter(before, "\n"), strings.SplitAfter(after, "\n")
	for i := range max(len(these), len(those)) {
		a, b := ir.First(these[min(i, len(these)):]), ir.First(those[min(i, len(those)):])
		if a != b && !slices.EqualFunc(wordsOf(a), wordsOf(b), t.wordsAgree) {
			return fmt.Sprintf("it prints %s where it printed %s", quoted(b), quoted(a))
		}
	}
	return ""
}

// address matches where a printed memref says that its memory lies.
var address = regexp.MustCompile(`@ = 0x[0-9a-f]+`)

func wordsOf(line string) []string {
	return word.FindAllString(address.ReplaceAllString(line, "@"), -1)
}

func (t *trial) wordsAgree(a, b string) bool {
	if a == b || a == "poison" || strings.TrimPrefix(a, "-") == "nan" && strings.TrimPrefix(b, "-") == "nan" {
		return true
	}
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return errX == nil && errY == nil && t.floatsAgree(x, y, ir.F32.Precision())
}
