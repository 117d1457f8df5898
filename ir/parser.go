package ir

import (
	"fmt"
	"math"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// Parser reads IR text. Generated parsers and parse hooks call its methods, none of which returns
// after a mistake: the first one ends the parse, and Context.Parse returns it.
type Parser struct {
	lexer
	context    *Context
	file       *locationData
	depth      int
	distinct   map[int64]*DistinctAttr
	resources  map[string]*Resource
	external   externalResources
	knownTypes map[string]Type // The shaped types read so far, by their text.
	aliasParser
	opaqueParser
	opParser
}

// parseFailure is the panic that ends a parse.
type parseFailure struct {
	err *Error
	// stub names the unwritten hook that is to blame, if the text is not.
	stub string
}

// maxNesting limits how deeply ops, types and attributes may nest, so that no text can exhaust the stack.
const maxNesting = 1000

func newParser(c *Context, file *locationData, text string) *Parser {
	p := &Parser{context: c, file: file, lexer: lexer{text: text, line: 1 + c.linesBefore}}
	p.distinct = map[int64]*DistinctAttr{}
	p.resources = map[string]*Resource{}
	p.values = map[string][]definition{}
	return p
}

// parse calls read with a parser at the first token of the text, all of which read must consume.
func (c *Context) parse(file, text string, read func(p *Parser)) error {
	input, err := source.Decode(file, text)
	if err != nil {
		return err
	}
	p := newParser(c, FileLocation(file, 0, 0).data, input.Text)
	defer p.dropShares()
	return p.run(func() {
		p.next()
		read(p)
		if p.tok.kind != tokEOF {
			p.Errorf("expected the end of the text, found %s", p.found())
		}
	})
}

// run returns the error that ends parse, if one does.
func (p *Parser) run(parse func()) error {
	if failure := p.catch(parse); failure.err != nil {
		return failure.err
	}
	return nil
}

func (p *Parser) catch(parse func()) (failure parseFailure) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case parseFailure:
			failure = stop
		default:
			panic(stop)
		}
	}()
	parse()
	return failure
}

// ParseType reads one type.
func (c *Context) ParseType(text string) (t Type, err error) {
	err = c.readTolerantly(text, func(c *Context) error {
		return c.parse("<type>", text, func(p *Parser) { t = p.Type() })
	})
	return t, err
}

// ParseAttr reads one attribute.
func (c *Context) ParseAttr(text string) (a Attribute, err error) {
	err = c.readTolerantly(text, func(c *Context) error {
		return c.parse("<attribute>", text, func(p *Parser) { a = p.Attr() })
	})
	return a, err
}

// Pos returns where the next token starts.
func (p *Parser) Pos() Pos { return p.tok.pos }

// Loc turns a position into a location.
func (p *Parser) Loc(pos Pos) Location { return Location{data: p.file, line: pos.line, col: pos.col} }

// Errorf ends the parse with an error at the next token.
func (p *Parser) Errorf(format string, args ...any) { p.ErrorAt(p.tok.pos, format, args...) }

// ErrorAt ends the parse with an error at pos.
func (p *Parser) ErrorAt(pos Pos, format string, args ...any) {
	panic(parseFailure{err: Errorf(p.Loc(pos), format, args...)})
}

// stubAt is ErrorAt for text that could be read if the stub were written.
func (p *Parser) stubAt(pos Pos, stub, format string, args ...any) {
	panic(parseFailure{Errorf(p.Loc(pos), format, args...), stub})
}

// Strict reports whether to refuse what MLIR refuses and odsgen would accept.
func (p *Parser) Strict() bool { return p.context.Strict }

// HooksOf returns the hooks of a loaded dialect, or of the extension of it whose hooks are an H.
// Generated parsers call it.
func HooksOf[H Hooks](p *Parser, dialect string) H {
	for _, loaded := range p.context.hooks[dialect] {
		if hooks, ok := loaded.(H); ok {
			return hooks
		}
	}
	p.Errorf("the dialect '%s' is not loaded", dialect)
	panic("unreachable")
}

// Check ends the parse if the type or attribute that started at pos does not verify.
func (p *Parser) Check(pos Pos, verify func(v *Verifier) error) {
	err := verify(newVerifier(p.context))
	if err == nil {
		return
	}
	if p.lastText != nil && p.lastTextEnd > pos.offset { // What it holds may be right, for all that can be told.
		p.stubAt(pos, p.lastText.reason(), "%v", err)
	}
	p.ErrorAt(pos, "%v", err)
}

// NotImplemented is the body of a stub for a parse hook.
//
//go:noinline
func (p *Parser) NotImplemented(hook string) {
	p.stubAt(p.Pos(), hook, "cannot read this: %s is not implemented", hook)
}

// Assume runs parse, which reads the usual syntax in place of an unwritten hook. A mistake names the hook, since
// the real syntax may be another.
func (p *Parser) Assume(hook string, parse func()) {
	if failure := p.catch(parse); failure.err != nil {
		failure.err.Message += "; " + hook + " is not implemented, so only the usual syntax is read"
		panic(failure)
	}
}

// found describes the next token, for an error message.
func (p *Parser) found() string {
	if p.tok.kind == tokEOF {
		return "the end of the text"
	}
	return fmt.Sprintf("'%.40s'", p.tok.text)
}

// expected reports a missing token. What is missing at the end of a line is blamed on that line.
func (p *Parser) expected(what string) {
	pos := p.tok.pos
	if pos.line != p.prevEnd.line && p.prevEnd.offset > 0 {
		pos = p.prevEnd
	}
	p.ErrorAt(pos, "expected %s, found %s", what, p.found())
}

// enter counts one more level of nesting, until leave is called.
func (p *Parser) enter() {
	p.depth++
	if p.depth > maxNesting {
		p.Errorf("this nests more than %d deep", maxNesting)
	}
	p.deepest = max(p.deepest, p.depth)
}

func (p *Parser) leave() { p.depth-- }

// At reports whether the keyword or punctuation comes next.
func (p *Parser) At(text string) bool { return p.tok.text == text }

// Accept consumes the keyword or punctuation if it comes next.
func (p *Parser) Accept(text string) bool {
	if p.tok.text != text {
		return false
	}
	p.next()
	return true
}

// Expect consumes the keyword or punctuation, which must come next.
func (p *Parser) Expect(text string) {
	if p.Accept(text) {
		return
	}
	if isKeyword(text) { // The wrong word is more likely than a missing one, so point at what is there.
		p.Errorf("expected '%s', found %s", text, p.found())
	}
	p.expected("'" + text + "'")
}

// List parses open, any number of items with commas between them, and end.
func (p *Parser) List(open, end string, item func()) {
	p.Expect(open)
	if p.Accept(end) {
		return
	}
	item()
	for p.Accept(",") {
		item()
	}
	if !p.Accept(end) {
		p.expected("',' or '" + end + "'")
	}
}

// Commas parses one item or more, with commas between them.
func Commas[T any](p *Parser, item func() T) []T {
	items := []T{item()}
	for p.Accept(",") {
		items = append(items, item())
	}
	return items
}

// Comma consumes the comma before an item, unless *first is set, and clears *first.
func (p *Parser) Comma(first *bool) {
	if !*first {
		p.Expect(",")
	}
	*first = false
}

// AtKeyword reports whether a bare identifier comes next.
func (p *Parser) AtKeyword() bool { return p.tok.kind == tokKeyword }

// Keyword parses a bare identifier.
func (p *Parser) Keyword() string {
	if !p.AtKeyword() {
		p.Errorf("expected a keyword, found %s", p.found())
	}
	return strings.Clone(p.next())
}

// AtString reports whether a string comes next.
func (p *Parser) AtString() bool { return p.tok.kind == tokString }

// Quoted parses a string.
func (p *Parser) Quoted() string {
	if !p.AtString() {
		p.Errorf("expected a string, found %s", p.found())
	}
	return unquote(p.next())
}

// KeywordOrString parses a bare identifier or a string.
func (p *Parser) KeywordOrString() string {
	if p.AtString() {
		return p.Quoted()
	}
	return p.Keyword()
}

// AtSymbol reports whether an @name comes next.
func (p *Parser) AtSymbol() bool { return p.tok.kind == tokSymbol }

// Symbol parses @name and returns the name.
func (p *Parser) Symbol() string {
	if !p.AtSymbol() {
		p.Errorf("expected a symbol such as @name, found %s", p.found())
	}
	name := p.next()[1:]
	if name[0] == '"' {
		return unquote(name)
	}
	return strings.Clone(name)
}

// Float parses a floating-point number.
func (p *Parser) Float() float64 { return math.Float64frombits(p.floatAttr(p.number(), F64).low) }
