package ods

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/generator/goname"
	"github.com/odsgen/odsgen/internal/generator/handwritten"
	"github.com/odsgen/odsgen/internal/generator/tree"
	"github.com/odsgen/odsgen/internal/source"
)

// This file reports the unknown names in the Go text of definitions, which the compiler would otherwise find in
// generated code. A name is noted when its text is translated, kept if it is still there when the constraint is
// complete, and reported when the dialect is, because a bare name may be one that is generated later.

// goNames is the state of that check.
type goNames struct {
	// checked has the unknown names of each text in which nothing is selected from an input.
	checked     map[string][]goname.Unknown
	noted, kept []doubtfulName
}

type doubtfulName struct {
	goname.Unknown
	dialect *Dialect
	subject record
	// near is the position of the predicate, or of whatever else has the text.
	near source.Pos
}

var selectsFromInput = regexp.MustCompile(`\$\w+\)*\s*\.`)

// noteUnknownNames checks Go text. valueOf gives what an input stands for.
func (t translator) noteUnknownNames(text string, near source.Pos, valueOf func(input string) term) {
	if t.dialect == nil || !t.dialect.generated || t.firstEdition {
		return
	}
	unknown, isChecked := t.goNames.checked[text]
	if !isChecked {
		unknown = goname.Check(text, func(input string) string { return t.runtimeTypeOf(valueOf(input)) })
		if !selectsFromInput.MatchString(text) {
			t.goNames.checked[text] = unknown
		}
	}
	for _, u := range unknown {
		// The code of a rule stands among variables and packages of its own, but none of those can be called.
		mayBeRules := t.loader.subject.isA("Pattern") && !strings.Contains(text, u.Name+"(")
		mayBeLocal := mayBeRules || slices.Contains(generatedLocals, u.Name) || u.Name == "each"
		if u.Owner != "" || !mayBeLocal {
			t.goNames.noted = append(t.goNames.noted, doubtfulName{u, t.dialect, t.loader.subject, near})
		}
	}
}

// runtimeTypeOf returns the type of package ir that the Go for x is sure to have, or "".
func (t translator) runtimeTypeOf(x term) string {
	switch {
	case x.code == nil:
	case x.code == t.verifier:
		return "ir.Verifier"
	case x.kind == kindOp || x.kind == kindValue || x.kind == kindRegion:
		return strings.TrimPrefix(kinds[x.kind].goType, "*")
	case t.loader.subject.isA("Pattern"):
	case x.code.Is(OfType.term().code), x.code.Is(OfAttr.term().code):
		return kinds[x.kind].goType
	}
	return ""
}

// keepUnknownNames forgets the names that logic has folded away, since the compiler never sees them.
func (l *loader) keepUnknownNames(code *tree.Node) {
	if l.goNames.noted == nil {
		return
	}
	text := tree.Marked(code)
	for _, name := range l.goNames.noted {
		if strings.Contains(text, name.Name) && !slices.Contains(l.goNames.kept, name) && l.spend(len(l.goNames.kept)) {
			l.goNames.kept = append(l.goNames.kept, name)
		}
	}
	l.goNames.noted = nil
}

func (l *loader) reportUnknownNames() {
	for _, name := range l.goNames.kept {
		l.within(name.dialect, name.subject, func() {
			suggestion := name.Suggest(maps.Keys(name.dialect.names))
			switch {
			case strings.Contains(name.Owner, "."):
				l.errorf(l.placeOfName(name), "%s has no method or field '%s'%s", name.Owner, name.Name, suggestion)
			case name.Owner != "":
				l.errorf(l.placeOfName(name), "package %s has no '%s'%s", name.Owner, name.Name, suggestion)
			// Generated code may happen to import a package, so only a near miss is sure to be a mistake.
			case name.IsSelected && (suggestion == "" || l.isPackageOfDialect(name.Name)), l.isDeclared(name.Name):
			case name.subject.isA("Pattern"): // Its author may be about to write the function.
				l.warnf(l.placeOfName(name), "this rule will not compile until %s has the function '%s'%s",
					filepath.ToSlash(l.dialect.folder()), name.Name, suggestion)
			default:
				l.errorf(l.placeOfName(name), "there is no '%s' for this Go to use%s", name.Name, suggestion)
			}
		})
	}
}

func (l *loader) isPackageOfDialect(name string) bool {
	return slices.ContainsFunc(l.dialect.Requires, func(d *Dialect) bool { return d.Folder == name })
}

// isDeclared reports whether either package of the dialect has the name.
func (l *loader) isDeclared(name string) bool {
	declares := func(p handwritten.Package) bool {
		_, isFunction := p.Funcs[handwritten.Name{Name: name}]
		return isFunction || p.Types[name] || p.Values[name]
	}
	if l.dialect.names.has(name) || declares(l.handWritten()) {
		return true
	}
	beside, _ := handwritten.Read(filepath.Join(l.Root, "generated", filepath.Base(l.dialect.folder())))
	return declares(beside)
}

// placeOfName searches for where a name is written, because !subst, which all Go text goes through, loses positions.
func (l *loader) placeOfName(name doubtfulName) source.Pos {
	before := `[^\w$.]`
	if name.Owner != "" {
		before = `\.`
	}
	written := regexp.MustCompile(before + `(` + regexp.QuoteMeta(name.Name) + `)\b`)
	starts := []source.Pos{name.near, {File: name.near.File}}
	for _, r := range slices.Concat(l.evaluations...) {
		if !slices.ContainsFunc(starts, func(old source.Pos) bool { return old.File == r.Pos.File }) {
			starts = append(starts, source.Pos{File: r.Pos.File})
		}
	}
	for _, start := range starts {
		if start.File == nil || l.reader.IsBuiltin(start.File) {
			continue
		}
		for _, span := range written.FindAllStringSubmatchIndex(start.File.Text[start.Offset:], -1) {
			found := start.Add(span[2])
			text := found.File.Text[:found.Offset]
			if !strings.HasPrefix(strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:]), "//") {
				return found
			}
		}
	}
	return name.near
}
