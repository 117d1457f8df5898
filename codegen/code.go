package codegen

import (
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/odsgen/odsgen/ods"
)

// code turns the model's Go into jennifer's, which adds no space inside it.
func code(c ods.Code) *jen.Statement {
	var parts []jen.Code
	for path, text := range c.Parts() {
		if path == "" {
			parts = append(parts, jen.Id(text))
		} else {
			parts = append(parts, jen.Qual(path, text))
		}
	}
	return jen.Custom(jen.Options{}, parts...)
}

// line is code for a line of Go text, with args for $0, $1 and so on.
func line(text string, args ...ods.Code) *jen.Statement { return code(ods.Go(text, args...)) }

func num(n int) ods.Code { return ods.Code(strconv.Itoa(n)) }

func ir(name string) *jen.Statement { return jen.Qual(ods.Runtime, name) }

func join(codes []ods.Code, separator string) ods.Code {
	var all strings.Builder
	for i, c := range codes {
		if i > 0 {
			all.WriteString(separator)
		}
		all.WriteString(string(c))
	}
	return ods.Code(all.String())
}

func quoteAll(texts []string) []ods.Code { return mapped(texts, ods.Quote) }

// rows is a composite literal with one item a line.
func rows(s *jen.Statement, items []jen.Code) *jen.Statement {
	return s.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

// short is a function body on one line.
func short(statement jen.Code) *jen.Statement { return jen.Op("{").Add(statement).Op("}") }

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
