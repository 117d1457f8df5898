package ods

import (
	"regexp"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

type cppKind uint8

// Each kind lists the fields of cpp that it uses.
const (
	cppIdent  cppKind = iota // text, and template for what stands in <>
	cppNumber                // text, without its suffix
	cppString                // text, with its quotes
	cppCall                  // args: the callee, then the arguments
	cppMember                // args[0].text<template>
	cppIndex                 // args[0][args[1]]
	cppUnary                 // text args[0]
	cppBinary                // args[0] text args[1]
	cppChoice                // args[0] ? args[1] : args[2]
	cppList                  // {args}
	cppLambda                // [](params) { return args[0]; }
	cppGo                    // params: Go text around each of args
)

// cpp is a C++ expression of the small kind that predicates are made of.
type cpp struct {
	kind           cppKind
	text, template string
	args           []*cpp
	params         []string
	source         string
	pos            source.Pos
}

// isEmptyValue reports whether x is {} or T() or T{} or nullptr.
func (x *cpp) isEmptyValue() bool {
	switch x.kind {
	case cppList:
		return len(x.args) == 0
	case cppCall:
		return x.args[0].namesType() && (len(x.args) == 1 || len(x.args) == 2 && x.args[1].kind == cppList && x.args[1].isEmptyValue())
	}
	return x.kind == cppIdent && (x.text == "nullptr" || lastName(x.text) == "nullopt")
}

// namesType tells a constructor or a cast from a function, by the custom that only a class starts with a capital.
func (x *cpp) namesType() bool {
	name := lastName(x.text)
	return x.kind == cppIdent && name != "" && ('A' <= name[0] && name[0] <= 'Z' || integers[name].bits > 0 ||
		slices.Contains([]string{"static_cast", "bool", "float", "double", "string", "optional", "vector"}, name))
}

const maxCppNesting = 2000

type cppParser struct {
	text  string
	at    int
	depth int
	pos   source.Pos
	bad   bool
}

// parseCpp returns nil if text is no expression that it knows. pos is for messages about it.
func parseCpp(text string, pos source.Pos) *cpp {
	p := &cppParser{text: text, pos: pos}
	x := p.expression(0)
	if p.accept(";"); p.bad || p.rest() != "" {
		return nil
	}
	return x
}

func (p *cppParser) rest() string {
	for {
		rest := strings.TrimLeft(p.text[p.at:], " \t\r\n")
		p.at = len(p.text) - len(rest)
		closer := "\n"
		if strings.HasPrefix(rest, "/*") {
			closer = "*/"
		} else if !strings.HasPrefix(rest, "//") {
			return rest
		}
		_, after, _ := strings.Cut(rest, closer)
		p.at = len(p.text) - len(after)
	}
}

func (p *cppParser) accept(token string) bool {
	if p.bad || !strings.HasPrefix(p.rest(), token) {
		return false
	}
	p.at += len(token)
	return true
}

func (p *cppParser) expect(token string) { p.bad = !p.accept(token) }

func (p *cppParser) match(pattern *regexp.Regexp) []string {
	found := pattern.FindStringSubmatch(p.rest())
	if found != nil {
		p.at += len(found[0])
	}
	return found
}

func (p *cppParser) node(start int, kind cppKind, text string, args ...*cpp) *cpp {
	return &cpp{kind: kind, text: text, args: args, source: strings.TrimSpace(p.text[start:p.at]), pos: p.pos}
}

// binaryOperators are in the order in which to try them, each with how tightly it binds.
var binaryOperators = []struct {
	text  string
	level int
}{
	{"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4}, {"&", 5}, {"==", 6}, {"!=", 6}, {"<<", 8}, {">>", 8},
	{"<=", 7}, {">=", 7}, {"<", 7}, {">", 7}, {"+", 9}, {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10},
}

func (p *cppParser) expression(minLevel int) *cpp {
	start := p.at
	x := p.unary()
next:
	for length := 0; !p.bad; length++ {
		p.bad = length > maxCppNesting
		rest := p.rest()
		for _, op := range binaryOperators {
			if !strings.HasPrefix(rest, op.text) {
				continue
			} else if op.level < minLevel {
				break
			}
			p.at += len(op.text)
			right := p.expression(op.level + 1)
			x = p.node(start, cppBinary, op.text, x, right)
			continue next
		}
		break
	}
	if minLevel == 0 && p.accept("?") {
		p.depth++
		defer func() { p.depth-- }()
		yes := p.expression(0)
		p.expect(":")
		no := p.expression(0)
		return p.node(start, cppChoice, "", x, yes, no)
	}
	return x
}

func (p *cppParser) unary() *cpp {
	start := p.at
	if p.depth++; p.depth > maxCppNesting {
		p.bad = true
	}
	defer func() { p.depth-- }()
	for _, op := range []string{"!", "-", "~", "*"} {
		if p.accept(op) {
			operand := p.unary()
			return p.node(start, cppUnary, op, operand)
		}
	}
	for x, length := p.primary(), 0; ; length++ {
		switch p.bad = p.bad || length > maxCppNesting; {
		case p.accept("("):
			args := append([]*cpp{x}, p.list(")")...)
			x = p.node(start, cppCall, "", args...)
		case x.kind == cppIdent && p.accept("{"):
			list := p.list("}")
			x = p.node(start, cppCall, "", x, p.node(start, cppList, "", list...))
		case p.accept("["):
			index := p.expression(0)
			p.expect("]")
			x = p.node(start, cppIndex, "", x, index)
		case p.accept(".") || p.accept("->"):
			p.accept("template ")
			member := p.name()
			x = p.node(start, cppMember, member.text, x)
			x.template = member.template
		default:
			return x
		}
	}
}

func (p *cppParser) list(end string) (items []*cpp) {
	for !p.bad && !p.accept(end) {
		if len(items) > 0 {
			p.expect(",")
		}
		items = append(items, p.expression(0))
	}
	return items
}

var (
	cppNumberToken = regexp.MustCompile(`^(0x[0-9a-fA-F]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)[uUlLf]*`)
	cppStringToken = regexp.MustCompile(`^"(?:[^"\\\x00-\x1f]|\\["\\nt])*"`)
	cppNameToken   = regexp.MustCompile(`^(?:::\s*)?[$\w]+(?:\s*::\s*\w+)*`)
	cppLambdaHead  = regexp.MustCompile(`^\[[^\]]*\]\s*(?:\(([^()]*)\))?\s*(?:->\s*[\w:]+\s*)?\{`)
	cppLocal       = regexp.MustCompile(`^(?:const\s+)?[\w:]+(?:<[\w:, ]*>)?\s*[&*\s]\s*(\w+)\s*=`)
	cppTemplate    = regexp.MustCompile(`^<((?:[\w:, \n*]|<[\w:, \n*<>]*>)*)>\s*([({]|::)`)
)

func (p *cppParser) primary() *cpp {
	start := p.at
	switch {
	case p.bad:
		return &cpp{}
	case p.accept("("):
		return p.enclosed(")")
	case p.accept("@cpp["):
		return p.enclosed("@]")
	case p.accept("@go["):
		return p.goText(start)
	case p.accept("{"):
		items := p.list("}")
		return p.node(start, cppList, "", items...)
	}
	switch first := (p.rest() + " ")[0]; {
	case '0' <= first && first <= '9':
		return p.node(start, cppNumber, p.match(cppNumberToken)[1])
	case first == '"':
		if found := p.match(cppStringToken); found != nil {
			return p.node(start, cppString, found[0])
		}
	case first == '[':
		if found := p.match(cppLambdaHead); found != nil {
			return p.lambda(start, found[1])
		}
	}
	return p.name()
}

func (p *cppParser) enclosed(end string) *cpp {
	x := p.expression(0)
	p.expect(end)
	return x
}

func (p *cppParser) name() *cpp {
	start, found := p.at, p.match(cppNameToken)
	if found == nil {
		p.bad = true
		return &cpp{}
	}
	x := p.node(start, cppIdent, strings.Join(strings.Fields(found[0]), ""))
	if !strings.HasPrefix(p.rest(), "<") {
		return x
	}
	if found = p.match(cppTemplate); found != nil {
		p.at -= len(found[2])
		if x.template = strings.TrimSpace(found[1]); found[2] == "::" {
			x.text += p.name().text
		}
	}
	return x
}

func (p *cppParser) lambda(start int, params string) *cpp {
	body := p.statements(start)
	p.expect("}")
	x := p.node(start, cppLambda, "", body)
	for param := range strings.SplitSeq(params, ",") {
		if words := strings.FieldsFunc(param, func(r rune) bool { return !isWordRune(r) && r != '_' }); len(words) > 0 {
			x.params = append(x.params, words[len(words)-1])
		}
	}
	return x
}

// statements reads local variables and then a return. Each variable becomes the argument of a lambda around the rest.
func (p *cppParser) statements(start int) *cpp {
	if p.accept("return") {
		return p.enclosed(";")
	}
	local := p.match(cppLocal)
	if p.depth++; local == nil || p.depth > maxCppNesting {
		p.bad = true
		return &cpp{}
	}
	value := p.enclosed(";")
	rest := p.statements(start)
	p.depth--
	inner := p.node(start, cppLambda, "", rest)
	inner.params = local[1:]
	return p.node(start, cppCall, "", inner, value)
}

// goText reads what GoExpr wraps: Go, with C++ between @cpp[ and @].
func (p *cppParser) goText(start int) *cpp {
	var texts []string
	var args []*cpp
	for !p.bad {
		rest := p.text[p.at:]
		end, inner := strings.Index(rest, "@]"), strings.Index(rest, "@cpp[")
		if p.bad = end < 0; p.bad {
			break
		} else if inner < 0 || inner > end {
			texts, p.at = append(texts, rest[:end]), p.at+end+len("@]")
			break
		}
		texts, p.at = append(texts, rest[:inner]), p.at+inner
		args = append(args, p.primary())
	}
	x := p.node(start, cppGo, "", args...)
	x.params = texts
	return x
}
