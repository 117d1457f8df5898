package codegen

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// code turns the model's Go into jennifer's.
func code(c ods.Code) *jen.Statement {
	s := &jen.Statement{}
	for path, text := range c.Parts() {
		if path == "" {
			s.Op(text)
		} else {
			s.Qual(path, text)
		}
	}
	return s
}

// line is code for a line of Go text, with args for $0, $1 and so on.
func line(text string, args ...ods.Code) *jen.Statement { return code(ods.Go(text, args...)) }

func num(n int) ods.Code { return ods.Code(strconv.Itoa(n)) }

func ir(name string) *jen.Statement { return jen.Qual(ods.Runtime, name) }

func irOp() *jen.Statement { return jen.Op("*").Add(ir("Op")) }

func join(codes []ods.Code, separator string) (all ods.Code) {
	for i, c := range codes {
		if i > 0 {
			all += ods.Code(separator)
		}
		all += c
	}
	return all
}

func quoteAll(texts []string) (codes []ods.Code) {
	for _, text := range texts {
		codes = append(codes, ods.Quote(text))
	}
	return codes
}

// rows is a composite literal with one item a line.
func rows(s *jen.Statement, items []jen.Code) *jen.Statement {
	return s.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

// short is a function body on one line.
func short(statement jen.Code) *jen.Statement { return jen.Op("{").Add(statement).Op("}") }

func variables(vars []ods.Var) (list []jen.Code) {
	for _, v := range vars {
		list = append(list, jen.Id(v.Name).Add(code(v.Type)))
	}
	return list
}

// signature appends a hook's parameters and results.
func signature(s *jen.Statement, h *ods.Hook) *jen.Statement {
	if s.Params(variables(h.Params)...); len(h.Results) > 0 {
		s.Params(variables(h.Results)...)
	}
	return s
}

// forward is the body that passes a hook's parameters on to callee, after any others.
func forward(h *ods.Hook, callee *jen.Statement, first ...jen.Code) *jen.Statement {
	for _, p := range h.Params {
		first = append(first, jen.Id(p.Name))
	}
	if len(h.Results) == 0 {
		return short(callee.Call(first...))
	}
	return short(jen.Return(callee.Call(first...)))
}

// oneLine makes a user's text fit for one line of a comment.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool { return !unicode.IsGraphic(r) || r == ' ' }), " ")
}

// commenter is a jen.File or a jen.Group.
type commenter interface {
	Comment(text string) *jen.Statement
}

// doc writes a comment. Each line starts with "// ", so no text of a user's can become code or a directive.
func doc(to commenter, paragraphs ...string) {
	var lines []string
	for _, paragraph := range paragraphs {
		if body := commentLines(paragraph); len(body) > 0 {
			lines = append(append(lines, ""), body...)
		}
	}
	for _, text := range lines[min(1, len(lines)):] {
		if strings.HasPrefix(strings.TrimSpace(text), "+build") {
			text = strings.Replace(text, "+build", "+ build", 1)
		}
		to.Comment(strings.TrimRight("// "+text, " "))
	}
}

// dedented returns the text's lines, without their common indentation or any control character.
func dedented(text string) (lines []string) {
	raw := strings.Split(strings.ToValidUTF8(text, "?"), "\n")
	indent := len(text)
	for _, l := range raw[min(1, len(raw)-1):] {
		if trimmed := strings.TrimLeft(l, " \t"); trimmed != "" {
			indent = min(indent, len(l)-len(trimmed))
		}
	}
	for _, l := range raw {
		l = l[min(indent, len(l)-len(strings.TrimLeft(l, " \t"))):]
		l = strings.Map(func(r rune) rune {
			if unicode.IsGraphic(r) {
				return r
			}
			return ' '
		}, l)
		lines = append(lines, strings.TrimRight(l, " "))
	}
	return lines
}

// commentLines turns a fenced block into an indented one, and drops spare blank lines.
func commentLines(text string) (lines []string) {
	fenced := false
	for _, l := range dedented(text) {
		if strings.HasPrefix(strings.TrimSpace(l), "```") {
			fenced, l = !fenced, ""
		} else if fenced {
			l = "  " + l
		}
		lines = append(lines, strings.TrimRight(l, " "))
	}
	lines = slices.CompactFunc(lines, func(a, b string) bool { return a+b == "" })
	if len(lines) > 0 && lines[0] == "" {
		lines = lines[1:]
	}
	if n := len(lines); n > 0 && lines[n-1] == "" {
		lines = lines[:n-1]
	}
	return lines
}

// sentence ends what a comment starts with a definition's summary, if it has one.
func sentence(start, summary string) string {
	if summary = oneLine(summary); summary == "" {
		return start + "."
	}
	return start + ": " + strings.TrimSuffix(summary, ".") + "."
}
