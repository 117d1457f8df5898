package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

const (
	// maxBlamed is how many differences in one pipeline are shrunk and traced to a rewrite.
	maxBlamed = 10
	// A message shows this many elements of an array, events of a run, and bytes of a text.
	maxShown, maxEvents, maxQuoted = 16, 6, 120
)

// report returns the error for a difference in the function at a path.
func (a *auditor) report(c *change, t *trial, function path, found *difference) *ir.Error {
	a.blamed++
	if a.blamed <= maxBlamed {
		found = t.shrink(found, c.after, c.after.functions.at[function])
	}
	const headline = "the pass '%s' changes what %s does: %s"
	mistake := ir.Errorf(t.function.Loc(), headline, c.pass, nameOf(t.function), found.what)
	var nowhere ir.Location
	note := func(at ir.Location, format string, args ...any) {
		mistake.Notes = append(mistake.Notes, ir.Errorf(at, format, args...))
	}
	for i := range found.before.args {
		note(nowhere, "argument #%d is %s", i, argumentText(found.before.args, i))
	}
	if found.before.way != "" {
		note(nowhere, "it is started %s", found.before.way)
	}
	if found.before.drew {
		note(nowhere, "external functions, unregistered ops and public globals give seeded values")
	}
	note(nowhere, "before the pass, it %s", found.before.outcome)
	note(nowhere, "after the pass, it %s", found.after)
	if !found.after.ended() {
		cause := ir.Errors(found.after.failure)[0]
		note(cause.Loc, "%s", cause.Message)
		mistake.Notes = append(mistake.Notes, cause.Notes...)
	}
	if a.blamed > maxBlamed {
		return mistake
	}
	if culprit, ok := c.blame(t, function, found.before); ok {
		note(culprit.loc, "it first differs after %s", culprit)
	}
	return mistake
}

func argumentText(args []argument, i int) string {
	arg := args[i]
	a := arg.array
	if a == nil {
		return arg.value.Text(arg.typ)
	}
	s := sight{typ: arg.typ, isArray: true, sizes: a.Sizes}
	for n := range min(countOf(a.Sizes), maxShown) {
		position := a.Offset + strided.Dot(strided.Index(n, a.Sizes), a.Strides)
		if position >= 0 {
			s.elements = append(s.elements, a.store.elements[position])
		}
	}
	text := s.String()
	if rowMajor, _ := layoutOf(nil, a.Sizes); a.Offset != 0 || !slices.Equal(a.Strides, rowMajor) {
		text += fmt.Sprintf(", with strides %s and offset %d", english.List(a.Strides), a.Offset)
	}
	first := slices.IndexFunc(args, func(other argument) bool {
		return isMemRef(other.typ) && other.array.store == a.store
	})
	if first >= 0 && first < i {
		text += fmt.Sprintf(", in the memory of argument #%d", first)
	}
	return text
}

// String says what a run does, after the word "it".
func (o *outcome) String() string {
	var deeds []string
	for _, e := range o.events[:min(len(o.events), maxEvents)] {
		deeds = append(deeds, e.String())
	}
	if len(o.events) > maxEvents {
		deeds = append(deeds, "...")
	}
	switch {
	case o.fails(interp.Undefined):
		deeds = append(deeds, "is undefined")
	case o.fails(interp.Aborted):
		deeds = append(deeds, "aborts")
	case o.failure != nil:
		deeds = append(deeds, "goes past a limit")
	default:
		for _, r := range o.memory[:min(len(o.memory), maxEvents)] {
			deeds = append(deeds, fmt.Sprintf("leaves %s in %s", r.final, r.title))
		}
		deeds = append(deeds, strings.TrimSpace("returns "+joined(o.results)))
	}
	return strings.Join(deeds, "; ")
}

func (e event) String() string {
	if e.callee == "" {
		return "prints " + quoted(string(e.text))
	}
	return fmt.Sprintf("calls %s(%s)", e.callee, joined(e.args))
}

func (e event) inThePast() string {
	verb, rest, _ := strings.Cut(e.String(), " ")
	return strings.TrimSuffix(verb, "s") + "ed " + rest
}

func (s sight) String() string {
	if !s.isArray {
		return s.value.Text(s.typ)
	}
	var texts []string
	for _, element := range s.elements[:min(len(s.elements), maxShown)] {
		texts = append(texts, element.Text(s.elem()))
	}
	isWhole := int64(len(texts)) == countOf(s.sizes)
	if !isWhole && texts == nil {
		return "memory that is freed or out of bounds"
	} else if !isWhole {
		texts = append(texts, "...")
	}
	text := "[" + strings.Join(texts, ", ") + "]"
	if len(s.sizes) != 1 || !isWhole {
		text += " of sizes " + english.List(s.sizes)
	}
	return text
}

func (s sight) ownerText() string {
	if s.owner < 0 {
		return "no argument"
	}
	return fmt.Sprintf("argument #%d", s.owner)
}

func joined(sights []sight) string {
	texts := make([]string, len(sights))
	for i, s := range sights {
		texts[i] = s.String()
	}
	return strings.Join(texts, ", ")
}

func quoted(text string) string {
	if len(text) > maxQuoted {
		return fmt.Sprintf("%q...", text[:maxQuoted])
	}
	return fmt.Sprintf("%q", text)
}
