package ir

import (
	"iter"
	"slices"
	"strings"
)

// A reference to a symbol can stand at any depth in an attribute or a type, and only the printer of a dialect's own
// knows what that holds. So each is printed, with its parts left out, and what remains is searched for @name. That
// treats alike a SymbolRefAttr, a dialect's attribute that writes the name itself, and a body that is kept as text.

// refFinder finds the references in types and attributes, and looks at each of those once.
type refFinder struct {
	parts   map[entity]entityParts
	found   map[entity][]*SymbolRefAttr
	printer Printer
}

// entityParts is what a type or attribute holds directly.
type entityParts struct {
	refs     []*SymbolRefAttr
	children []entity
}

// holdings yields each type and attribute of the op, the types of its blocks' arguments included. Those of its
// operands are left to the ops that define them. A location is no part of the program, so it does not count.
func (op *Op) holdings(yield func(entity)) {
	for _, a := range op.slots {
		if a != nil {
			yield(a)
		}
	}
	for i := range op.results {
		yield(op.results[i].typ)
	}
	if op.rare == nil {
		return
	}
	for _, a := range op.rare.attrs {
		yield(a.Value)
	}
	if op.rare.properties != nil {
		yield(op.rare.properties)
	}
	for _, r := range op.rare.regions {
		for b := r.first; b != nil; b = b.next {
			for _, arg := range b.args {
				yield(arg.typ)
			}
		}
	}
}

// in returns the distinct references in e, at any depth.
func (f *refFinder) in(e entity) []*SymbolRefAttr {
	switch e := e.(type) {
	case nil, *IntegerType, *FloatType, *IndexType, *NoneType, *IntegerAttr, *FloatAttr, *UnitAttr, *DenseArrayAttr,
		*AffineMapAttr, *IntegerSetAttr, *StridedAttr:
		return nil
	case *StringAttr:
		return f.in(e.typ)
	}
	if refs, known := f.found[e]; known {
		return refs
	}
	if f.found == nil {
		f.found, f.parts = map[entity][]*SymbolRefAttr{}, map[entity]entityParts{}
	}
	// A type may hold itself, so the answer for a part is not known until the whole search ends.
	var refs []*SymbolRefAttr
	reached, seen, isListed := []entity{e}, map[entity]bool{e: true}, map[*SymbolRefAttr]bool{}
	for i := 0; i < len(reached); i++ {
		var parts entityParts
		if inside, known := f.found[reached[i]]; known {
			parts.refs = inside
		} else {
			parts = f.partsOf(reached[i])
		}
		for _, ref := range parts.refs {
			if !isListed[ref] {
				isListed[ref] = true
				refs = append(refs, ref)
			}
		}
		for _, child := range parts.children {
			if !seen[child] {
				seen[child] = true
				reached = append(reached, child)
			}
		}
	}
	f.found[e] = refs
	if refs == nil {
		for _, part := range reached {
			f.found[part] = nil
		}
	}
	return refs
}

func (f *refFinder) partsOf(e entity) (parts entityParts) {
	switch e := e.(type) {
	case nil:
		return parts
	case *SymbolRefAttr:
		return entityParts{refs: []*SymbolRefAttr{e}}
	case *DenseAttr, *SparseAttr, *ResourceAttr, *StringAttr: // Their text may be very long.
		return entityParts{children: []entity{e.(TypedAttr).Type()}}
	}
	parts, known := f.parts[e]
	if known {
		return parts
	}
	p := &f.printer
	p.out = p.out[:0]
	p.visit = func(child entity) {
		parts.children = append(parts.children, child)
		p.Print(" _ ")
	}
	p.spell(e)
	if slices.Contains(p.out, '@') {
		for written := range refsInText(string(p.out)) {
			parts.refs = append(parts.refs, written.ref)
		}
	}
	f.parts[e] = parts
	return parts
}

// writtenRef is a reference, and the place where a text has it.
type writtenRef struct {
	ref        *SymbolRefAttr
	start, end int
}

// refsInText yields each @a or @a::@b that is outside the strings of a text.
func refsInText(text string) iter.Seq[writtenRef] {
	return func(yield func(writtenRef) bool) {
		for i := 0; i < len(text); {
			start := i
			var names []string
			for next := i; ; {
				name, end := symbolAt(text, next)
				if end == next {
					break
				}
				names, i = append(names, name), end
				rest, isNested := strings.CutPrefix(strings.TrimLeft(text[end:], blankBytes), "::")
				if !isNested {
					break
				}
				next = len(text) - len(strings.TrimLeft(rest, blankBytes))
			}
			switch {
			case names != nil:
				if !yield(writtenRef{NewSymbolRef(names[0], names[1:]...), start, i}) {
					return
				}
			case text[i] == '"':
				i = max(stringEnd(text, i), i+1)
			default:
				i++
			}
		}
	}
}

const blankBytes = " \t\r\n"

// symbolAt reads the @name at an offset. If there is none, end is that offset.
func symbolAt(text string, at int) (name string, end int) {
	switch {
	case at+1 >= len(text) || text[at] != '@':
	case inClass(text[at+1], classLetter):
		end = span(text, at+1, classWord)
		return strings.Clone(text[at+1 : end]), end
	case text[at+1] == '"':
		end = stringEnd(text, at+1)
		if end > 0 {
			return unquote(text[at+1 : end]), end
		}
	}
	return "", at
}

// stringEnd returns the offset after the string that opens at start, or 0 if that is not a valid string.
func stringEnd(text string, start int) (end int) {
	p := Parser{lexer: lexer{text: text}}
	p.catch(func() { end = p.scanString(start) })
	return end
}
