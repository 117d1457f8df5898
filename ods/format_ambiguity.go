package ods

import (
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// A parser decides from one token whether something optional is there. A format is ambiguous where
// that token can also start what follows. Sets of tokens hold literals, sigils, and these classes.
const (
	anyType = "a type"
	anyAttr = "an attribute"
	// someAttr is read like anyAttr, but has a constraint, so it is not taken to start with any literal.
	someAttr   = "a constrained attribute"
	anyNumber  = "a number"
	anyKeyword = "a keyword"
)

var (
	typeStart = regexp.MustCompile(`^(\(|index|none|memref|tensor|vector|complex|tuple|[su]?i\d+|b?f(16|32|64)|a type)$`)
	attrStart = regexp.MustCompile(`^([-\[{@"]|true|false|unit|array|dense|sparse|strided|loc|affine_map|affine_set|a number)$`)
	atLiteral = regexp.MustCompile(`p\.At\("([^"]+)"\)`)
)

// covers reports whether a parser that looks for class would take token.
func covers(class, token string) bool {
	switch class {
	case anyType:
		return typeStart.MatchString(token) || token == anyAttr
	case anyAttr, someAttr:
		return typeStart.MatchString(token) || attrStart.MatchString(token) || token == anyAttr || token == someAttr
	case anyKeyword:
		return token == anyKeyword || identifierLength(token) == len(token)
	}
	return class == token || (token == anyType || token == anyAttr) && covers(token, class)
}

// startsOf reads the tokens off the Go that tests for an attribute or parameter.
func startsOf(at Code, enum *Enum) (tokens []string) {
	for method, class := range map[string]string{"AtAttr": anyAttr, "AtType": anyType, "AtNumber": anyNumber, "AtString": `"`, "AtEnum": `"`, "AtSymbol": "@"} {
		if strings.Contains(string(at), "p."+method+"(") {
			tokens = append(tokens, class)
		}
	}
	slices.Sort(tokens)
	for _, found := range atLiteral.FindAllStringSubmatch(string(at), -1) {
		tokens = append(tokens, found[1])
	}
	if enum != nil && strings.Contains(string(at), "p.AtEnum(") {
		for _, c := range enum.Cases {
			tokens = append(tokens, c.Text)
		}
	}
	return tokens
}

// starts returns the tokens that can begin e, and whether e can be empty.
func starts(e *Element) (tokens []string, empty bool) {
	switch e.Kind {
	case Literal:
		return []string{e.Text}, false
	case Operands, Types, Successors, Regions:
		token := map[ElementKind]string{Operands: "%", Types: anyType, Successors: "^", Regions: "{"}[e.Kind]
		if e.arity() == VariadicOfVariadic {
			token = "("
		}
		return []string{token}, e.arity() != Single && !e.isAnchor
	case Attribute:
		if e.Silent {
			return nil, true
		}
		if tokens = startsOf(e.Attr.At, e.Attr.enum); e.Attr.Constraint != nil && slices.Contains(tokens, anyAttr) {
			tokens[slices.Index(tokens, anyAttr)] = someAttr
		}
		return tokens, e.MayBeMissing && e.Attr.Default == ""
	case Parameter:
		return startsOf(e.Param.At, e.Param.enum), e.MayBeMissing
	case AttrDict, KeywordAttrDict, PropDict:
		return []string{map[ElementKind]string{AttrDict: "{", KeywordAttrDict: "attributes", PropDict: "<"}[e.Kind]}, true
	case FunctionalType:
		return []string{"("}, false
	case Struct:
		return []string{anyKeyword}, false
	case Parameters:
		return firstOf(e.Args, nil), false
	case Group:
		other := firstOf(e.Else, []string{""})
		return slices.Concat(firstOf(e.Then, nil), other), slices.Contains(other, "")
	case Clauses:
		for _, clause := range e.Args {
			tokens = append(tokens, clause.Then[0].Text)
		}
		return tokens, true
	}
	return nil, e.Kind == Whitespace
}

func (e *Element) arity() Arity {
	if e.Value != nil {
		return e.Value.Arity
	} else if e.Member != nil {
		return e.Member.Arity
	}
	return Variadic
}

// firstOf returns the tokens that can come first in elements, when follow comes after them.
func firstOf(elements []*Element, follow []string) (tokens []string) {
	for _, e := range elements {
		first, empty := starts(e)
		if tokens = append(tokens, first...); !empty {
			return tokens
		}
	}
	return append(tokens, follow...)
}

// findAmbiguities warns of each place where printed text would be misread. op is nil for a type or attribute.
func (l *loader) findAmbiguities(elements []*Element, op *Op) {
	var follow []string
	if op != nil && !op.has("Terminator") {
		follow = []string{"%"} // The results of the op on the next line.
	}
	before := len(l.diagnostics)
	if l.checkSequence(elements, follow); op != nil && slices.Contains(op.TraitNames, "AmbiguousFormat") {
		l.diagnostics = slices.Concat(l.diagnostics[:before], slices.DeleteFunc(l.diagnostics[before:], func(d *source.Diagnostic) bool { return d.Severity != source.Error }))
	}
}

func (l *loader) checkSequence(elements []*Element, follow []string) {
	for i, e := range elements {
		next := firstOf(elements[i+1:], follow)
		if !l.spend(nodeWork * len(next)) {
			return
		}
		switch e.Kind {
		case Parameters, Struct:
			l.checkParameters(e, next)
		case Group:
			opener, _ := starts(e.Then[e.Leader()])
			l.checkAbsence(e, opener, firstOf(e.Else, next))
			l.checkSequence(e.Then, next)
			l.checkSequence(e.Else, next)
		case Clauses:
			keywords, _ := starts(e)
			for _, clause := range e.Args {
				l.checkAbsence(clause, firstOf(clause.Then, nil), next)
				l.checkSequence(clause.Then, slices.Concat(keywords, next))
			}
		default:
			if first, empty := starts(e); empty && e.Kind != PropDict {
				l.checkAbsence(e, first, next)
			}
			l.checkPresence(e, next)
		}
	}
}

// checkParameters checks `params` or a struct, whose items have commas between them.
func (l *loader) checkParameters(list *Element, next []string) {
	for i, e := range list.Args {
		isLast, mayBeAbsent := i == len(list.Args)-1, e.Param.Default != ""
		switch {
		case mayBeAbsent && slices.Contains(next, ","):
			l.warnf(list.pos, "this cannot always be read back: when '%s' is absent, the `,` that follows would be read as its start", e.Param.Name)
		case isLast:
			l.checkPresence(e, next)
		case list.Kind == Parameters:
			if l.checkPresence(e, []string{","}); mayBeAbsent {
				l.warnf(list.pos, "this cannot always be read back: when '%s' is absent, '%s' would be read in its place", e.Param.Name, list.Args[i+1].Param.Name)
			}
		}
	}
}

func (l *loader) checkAbsence(e *Element, first, next []string) {
	for _, token := range next {
		if token == "" || !slices.ContainsFunc(first, func(class string) bool { return covers(class, token) }) {
			continue
		}
		l.warnf(e.pos, "this cannot always be read back: when %s is absent, the `%s` that follows would be read as its start", describe(e), sample(token))
		if !strings.Contains(token, " ") && e.Kind != KeywordAttrDict {
			e.IfAbsent = []string{token}
		}
		return
	}
}

func (l *loader) checkPresence(e *Element, next []string) {
	first, _ := starts(e)
	isList := e.Kind == Parameter && e.Param.Elem != "" || slices.Contains([]ElementKind{Operands, Types, Successors, Regions}, e.Kind) && e.arity() >= Variadic
	switch {
	case isList && slices.Contains(next, ",") && len(first) > 0:
		l.warnf(e.pos, "this cannot be read back: in `%[2]s, %[2]s, ...` the ',' that follows %[1]s would be read as part of its list", describe(e), sample(first[0]))
		e.IfPresent = []string{","}
	case slices.Contains(next, ":") && mayTakeType(e):
		l.warnf(e.pos, "this cannot always be read back: in `\"text\" : i32` the ':' that follows %s would be read as the start of its own type", describe(e))
		e.IfPresent = []string{":"}
	case bitsOf(e) != nil && slices.Contains(next, strings.TrimSpace(bitsOf(e).Separator)):
		l.warnf(e.pos, "this cannot be read back: the `%s` that follows %s would be read as the start of its next bit", strings.TrimSpace(bitsOf(e).Separator), describe(e))
	}
}

// mayTakeType reports whether e can be an attribute that is printed with no type, but read with one.
func mayTakeType(e *Element) bool {
	if e.Kind == Parameter {
		return e.Param.Type == Go("ir.Attribute") || e.Param.Type == Go("*ir.StringAttr")
	}
	return e.Kind == Attribute && !e.Silent && e.Attr.untyped && e.Attr.Storage == Go("ir.Attribute") && e.Attr.Constraint == nil
}

// bitsOf returns the bit enum that e writes bare, or nil.
func bitsOf(e *Element) *Enum {
	if e.Kind == Parameter && e.Param.enum != nil && e.Param.enum.Separator != "" {
		return e.Param.enum
	}
	return nil
}

func describe(e *Element) string {
	switch {
	case e.Kind == Group && e.Anchor != nil && e.Anchor.Text != "" && e.Anchor.Kind != Custom && e.Anchor.Kind != Literal:
		return "the optional group of '" + e.Anchor.Text + "'"
	case e.Kind == Group:
		return "this optional group"
	case e.Kind == AttrDict || e.Kind == KeywordAttrDict:
		return "attr-dict"
	case e.Kind == Types && e.Value != nil:
		return "the type of '" + e.Value.label() + "'"
	case e.Text != "":
		return "'" + e.Text + "'"
	}
	return "this"
}

// sample returns text that starts with the token.
func sample(token string) string {
	if text, ok := map[string]string{
		"%": "%a", "^": "^bb1", "@": "@name", `"`: `"text"`, "{": "{ ... }", anyType: "i32", anyAttr: "[1]", someAttr: "1", anyNumber: "1", anyKeyword: "name",
	}[token]; ok {
		return text
	}
	return token
}
