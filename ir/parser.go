package ir

import (
	"encoding/hex"
	"fmt"
	"math/big"
	"strconv"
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
	knownTypes map[string]Type // By their text.
	aliasParser
	opParser
}

// parseFailure is the panic that ends a parse.
type parseFailure struct{ err *Error }

const maxNesting = 1000

func newParser(c *Context, file *locationData, text string) *Parser {
	p := &Parser{context: c, file: file, lexer: lexer{text: text, line: 1 + c.linesBefore}}
	p.distinct, p.resources, p.values = map[int64]*DistinctAttr{}, map[string]*Resource{}, map[string][]definition{}
	return p
}

func (c *Context) parse(file, text string, f func(p *Parser)) error {
	input, err := source.Decode(file, text)
	if err != nil {
		return err
	}
	p := newParser(c, FileLocation(file, 0, 0).data, input.Text)
	defer p.dropShares()
	return p.run(func() {
		p.next()
		if f(p); p.tok.kind != tokEOF {
			p.Errorf("expected the end of the text, found %s", p.found())
		}
	})
}

// run returns the error that ends parse, if one does.
func (p *Parser) run(parse func()) (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case parseFailure:
			err = stop.err
		default:
			panic(stop)
		}
	}()
	parse()
	return nil
}

// ParseType reads one type.
func (c *Context) ParseType(text string) (t Type, err error) {
	err = c.parse("<type>", text, func(p *Parser) { t = p.Type() })
	return t, err
}

// ParseAttr reads one attribute.
func (c *Context) ParseAttr(text string) (a Attribute, err error) {
	err = c.parse("<attribute>", text, func(p *Parser) { a = p.Attr() })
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
	panic(parseFailure{Errorf(p.Loc(pos), format, args...)})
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
	if err := verify(&Verifier{Symbols: &Symbols{}, context: p.context}); err != nil {
		p.ErrorAt(pos, "%v", err)
	}
}

// NotImplemented is the body of a stub for a parse hook.
//
//go:noinline
func (p *Parser) NotImplemented(hook string) {
	p.Errorf("cannot read this: %s is not implemented", hook)
}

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

func (p *Parser) enter() {
	if p.depth++; p.depth > maxNesting {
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
	switch {
	case p.Accept(text):
	case isKeyword(text):
		p.Errorf("expected '%s', found %s", text, p.found())
	default:
		p.expected("'" + text + "'")
	}
}

// List parses open, any number of items with commas between them, and end.
func (p *Parser) List(open, end string, item func()) {
	if p.Expect(open); p.Accept(end) {
		return
	}
	for item(); p.Accept(","); {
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

// AtNumber reports whether a number comes next.
func (p *Parser) AtNumber() bool {
	return p.tok.kind == tokInteger || p.tok.kind == tokFloat || p.At("-")
}

// Bool parses true or false.
func (p *Parser) Bool() bool { return p.IntOf(1, false) != 0 }

// Int parses an integer.
func (p *Parser) Int() int64 { return p.IntOf(64, true) }

// IntOf parses an integer that fits in so many bits. true and false count as 1 and 0.
func (p *Parser) IntOf(bits int, signed bool) int64 {
	if p.At("true") || p.At("false") {
		if p.next() == "true" {
			return 1
		}
		return 0
	}
	pos, negative := p.Pos(), p.Accept("-")
	if p.tok.kind != tokInteger {
		p.Errorf("expected an integer, found %s", p.found())
	}
	digits, base := splitBase(p.next())
	n, err := strconv.ParseUint(digits, base, bits)
	if half := uint64(1) << (bits - 1); err != nil || negative && n > half || !negative && signed && n >= half {
		p.ErrorAt(pos, "this integer does not fit in %d bits", bits)
	}
	if negative {
		n = -n
	}
	return int64(n)
}

// unsigned parses an integer with no sign; what names it in the error.
func (p *Parser) unsigned(bits int, what string) int64 {
	if p.tok.kind != tokInteger {
		p.expected(what)
	}
	return p.IntOf(bits, false)
}

func splitBase(literal string) (digits string, base int) {
	if digits, isHex := strings.CutPrefix(literal, "0x"); isHex {
		return digits, 16
	}
	return literal, 10
}

// maxDigits bounds a decimal number, whose cost grows faster than its length.
const maxDigits = 100_000

func (p *Parser) checkDigits() {
	if len(p.tok.text) > maxDigits && !strings.HasPrefix(p.tok.text, "0x") {
		p.Errorf("this number has more than %d digits; write it in hexadecimal", maxDigits)
	}
}

// magnitude returns the value of an integer token.
func magnitude(literal string) *big.Int {
	digits, base := splitBase(literal)
	if base == 10 {
		n, _ := new(big.Int).SetString(digits, base)
		return n
	}
	data, _ := hex.DecodeString("0"[:len(digits)%2] + digits) // The lexer saw hex digits.
	return new(big.Int).SetBytes(data)
}

// BigInt parses an integer of any size.
func (p *Parser) BigInt() *big.Int {
	negative := p.Accept("-")
	if p.tok.kind != tokInteger {
		p.Errorf("expected an integer, found %s", p.found())
	}
	p.checkDigits()
	n := magnitude(p.next())
	if negative {
		n.Neg(n)
	}
	return n
}

// Float parses a floating-point number.
func (p *Parser) Float() float64 { return p.floatAttr(p.number(), F64).Float() }
