package ods

import (
	"cmp"
	"go/parser"
	"strings"

	"github.com/odsgen/odsgen/tdparse"
)

// testKey identifies the translation of a predicate that does not depend on an op.
type testKey struct {
	dialect   *Dialect
	predicate *tdparse.Record
	subject   Subject
}

// substitution is a SubstLeaves. Inner ones apply first.
type substitution struct {
	pattern, replacement string
	outer                *substitution
}

// substitute gives "" once the work has run out.
func (l *loader) substitute(text string, s *substitution) string {
	for ; s != nil; s = s.outer {
		if s.pattern == "" {
			continue
		} else if !l.spend(len(text)/8 + strings.Count(text, s.pattern)*len(s.replacement)) {
			return ""
		}
		text = strings.ReplaceAll(text, s.pattern, s.replacement)
	}
	return text
}

// within returns the substitutions that apply to the children of pred.
func (s *substitution) within(pred record) *substitution {
	if combinerOf(pred) != "SubstLeaves" {
		return s
	}
	return &substitution{pred.textOf("pattern"), pred.textOf("replacement"), s}
}

// nodeWork is what one step through a predicate costs, beside the length of its text.
const nodeWork = 32

func combinerOf(pred record) string {
	if kind := pred.def("kind"); kind.exists() {
		return strings.TrimPrefix(kind.Name, "PredCombiner")
	}
	return ""
}

// cppText returns a predicate as one C++ expression.
func (l *loader) cppText(pred record, s *substitution) string {
	var parts []string
	for _, child := range pred.defs("children") {
		part := l.cppText(child, s.within(pred))
		if parts = append(parts, part); !l.spend(nodeWork + len(part)) {
			return ""
		}
	}
	switch combinerOf(pred) {
	case "":
		return l.substitute(cmp.Or(pred.text("predExpr"), "true"), s)
	case "Or":
		return "(" + cmp.Or(strings.Join(parts, " || "), "false") + ")"
	case "Not":
		return "!(" + strings.Join(parts, "") + ")"
	case "Concat":
		return l.substitute(pred.textOf("prefix"), s) + strings.Join(parts, "") + l.substitute(pred.textOf("suffix"), s)
	}
	return "(" + cmp.Or(strings.Join(parts, " && "), "true") + ")"
}

// predicate translates pred. A part that cannot be translated becomes a hook named after owner.
func (t translator) predicate(pred record, s *substitution, owner string, self term) Code {
	combiner := combinerOf(pred)
	switch combiner {
	case "", "Concat":
		text := t.cppText(pred, s)
		if !t.spend(nodeWork + len(text)) {
			return "false"
		}
		t.owner, t.subject = owner, self
		if x, ok := t.translate(parseCpp(text, pred.at), kindBool); ok {
			return x.code
		}
		if strings.Contains(pred.text("predExpr"), "@go[") && s == nil {
			t.errorf(pred.at, "this Go predicate uses a $name that does not exist here")
		}
		return t.predicateHook(owner+"Holds", text, kindBool, []term{self}).code
	}
	var parts []Code
	for _, child := range pred.defs("children") {
		part := t.predicate(child, s.within(pred), owner, self)
		if parts = append(parts, part); !t.spend(nodeWork + len(part)/8) {
			return "false"
		}
	}
	switch combiner {
	case "Or":
		return combine("||", parts...)
	case "Not":
		return negate(combine("&&", parts...))
	}
	return combine("&&", parts...)
}

func (l *loader) translator(self term) translator {
	return translator{loader: l, vars: map[string]term{"$_self": self}, verifier: "v"}
}

// baseName is what the Go names of a constraint and its hooks are made from.
func (l *loader) baseName(r record) string {
	for r.Anonymous && (r.def("baseType").exists() || r.def("baseAttr").exists()) {
		r = cmp.Or(r.def("baseType"), r.def("baseAttr"))
	}
	if r.Anonymous {
		r = l.subject
	}
	return Unexported(exportedName(r.Name))
}

// constraint returns the test that r states, or nil if everything passes it.
func (l *loader) constraint(r record, subject Subject) *Constraint {
	pred := r.def("predicate")
	if !pred.exists() {
		return nil
	}
	key := testKey{l.dialect, pred.Record, subject}
	test, done := l.tests[key]
	if !done {
		self := term{code: Code(subject.Var()), kind: [...]kind{kindType, kindAttr, kindRegion}[subject]}
		test = l.checkGo(l.translator(self).predicate(pred, nil, l.baseName(r), self), r)
		l.tests[key] = test
	}
	summary := strings.TrimPrefix(r.text("summary"), "variadic of ")
	return l.share(&Constraint{Summary: cmp.Or(summary, strings.Trim(baseAttr(r).label(), "'")), Subject: subject, Test: test}, l.baseName(r))
}

// checkGo reports Go text of a user's that is no expression, which would break the generated file.
func (l *loader) checkGo(code Code, r record) Code {
	if !l.sawGo {
		return code
	}
	if _, err := parser.ParseExpr(strings.ReplaceAll(code.Plain(), "$0", "x")); err != nil {
		l.errorf(r.at, "the Go in %s is no expression: %v", r.label(), err)
		return "true"
	}
	return code
}

// share returns the dialect's one copy of c.
func (l *loader) share(c *Constraint, name string) *Constraint {
	if c.Test == "true" {
		return nil
	}
	d, key := l.dialect, c.Subject.Var()+c.Summary+string(c.Test)
	if d.byKey[key] == nil {
		c.GoName = d.names.free(name + [...]string{"Type", "Attr", "Region", "Check"}[c.Subject] + "Rule")
		d.byKey[key], d.Constraints = c, append(d.Constraints, c)
	}
	return d.byKey[key]
}

// buildable returns the Go for the only type that r allows, or "".
func (l *loader) buildable(r record, allowHooks bool) Code {
	call := r.text("builderCall")
	if call == "" {
		return ""
	}
	t := l.translator(term{})
	t.verifier, t.noHooks = "nil", !allowHooks
	x, ok := t.translate(parseCpp(call, r.at), kindType)
	switch {
	case ok:
		return l.checkGo(x.code, r)
	case allowHooks:
		return t.predicateHook("new"+exportedName(l.baseName(r)), call, kindType, nil).code
	}
	return ""
}
