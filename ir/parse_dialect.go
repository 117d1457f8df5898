package ir

import (
	"iter"
	"maps"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// dialectSymbol is the start of a dialect's type or attribute.
type dialectSymbol struct {
	pos      Pos
	dialect  string
	mnemonic string
	wrapped  bool // Written as !dialect<mnemonic ...>.
}

// bodyFollows reports whether a `<` touches the current token.
func (p *Parser) bodyFollows() bool { return p.peekByte(p.at) == '<' }

// atAlias reports whether the current `!name` or `#name` is an alias, and not the start of a dialect's own syntax.
func (p *Parser) atAlias() bool { return !strings.Contains(p.tok.text, ".") && !p.bodyFollows() }

// dialectSymbol reads up to the body. If the dialect is not loaded it returns nil, and reads nothing.
func (p *Parser) dialectSymbol() (*Dialect, dialectSymbol) {
	s := dialectSymbol{pos: p.Pos()}
	var dotted bool
	s.dialect, s.mnemonic, dotted = strings.Cut(p.tok.text[1:], ".")
	if s.dialect == "" {
		p.Errorf("expected the name of a dialect before the '.'")
	}
	d := p.context.Dialect(s.dialect)
	if d == nil {
		if !p.context.AllowUnregistered {
			p.Errorf("the dialect '%s' is not loaded%s", s.dialect, p.dialectHint(s.dialect))
		}
		return nil, s
	}
	if p.context.acceptsStrangers(d) && !p.atDefinedSymbol(d, s) {
		return nil, s
	}
	p.next()
	if !dotted {
		s.mnemonic = p.wrappedMnemonic(s.dialect)
		s.wrapped = true
	}
	return d, s
}

// atDefinedSymbol reports whether d has a parser for the type or attribute that starts at the current token.
func (p *Parser) atDefinedSymbol(d *Dialect, s dialectSymbol) bool {
	mnemonic := s.mnemonic
	if mnemonic == "" && p.bodyFollows() {
		body := strings.TrimSpace(p.text[p.at+1:])
		mnemonic = body[:max(strings.IndexAny(body, " \t\r\n<>"), 0)]
	}
	if p.tok.text[0] == '!' {
		return d.Types[mnemonic] != nil || d.ParseType != nil
	}
	return d.Attrs[mnemonic] != nil || d.ParseAttr != nil
}

// wrappedMnemonic reads `<` and the mnemonic, which only a dialect that parses its own can do without. Such a dialect
// may also use characters that make no token, so those count as a stub.
func (p *Parser) wrappedMnemonic(dialect string) (mnemonic string) {
	failure := p.catch(func() {
		p.Expect("<")
		if p.AtKeyword() {
			mnemonic = strings.Clone(p.next())
		}
	})
	if failure.err == nil {
		return mnemonic
	}
	if dialect != "builtin" {
		failure.stub = "the parser of the dialect '" + dialect + "'"
	}
	panic(failure)
}

func (p *Parser) dialectHint(name string) string {
	if hint := source.Suggest(name, maps.Keys(p.context.dialects)); hint != "" {
		return hint
	}
	return "; --allow-unregistered-dialect accepts it unchecked"
}

// refuseUnknown ends the parse at a mnemonic that the dialect has no parser for. Its definitions may well leave the
// type or attribute to C++, so that is treated as a stub, unless it looks like a slip of the pen.
func (p *Parser) refuseUnknown(s dialectSymbol, what string, known iter.Seq[string]) {
	const message = "the dialect '%s' has no %s '%s'%s"
	if hint := source.Suggest(s.mnemonic, known); hint != "" || s.dialect == "builtin" {
		p.ErrorAt(s.pos, message, s.dialect, what, s.mnemonic, hint)
	}
	stub := "the " + what + " '" + s.dialect + "." + s.mnemonic + "'"
	p.stubAt(s.pos, stub, message, s.dialect, what, s.mnemonic, "")
}

// unloadedText consumes the type or attribute of a dialect that is not loaded. Unless stubs are allowed, it keeps the
// text exactly as it is, as MLIR does.
func (p *Parser) unloadedText(s dialectSymbol) opaque {
	if p.context.AllowStubs {
		return p.symbolText("")
	}
	start, end := p.at, p.at
	if p.bodyFollows() {
		end = p.balanced(start)
	}
	dotted := strings.Contains(p.tok.text, ".")
	p.seek(end)
	if dotted {
		start -= len(s.mnemonic)
	} else {
		start, end = start+1, end-1
	}
	return opaque{dialect: strings.Clone(s.dialect), body: strings.Clone(p.text[start:end])}
}

// balanced returns the offset after the bracket that closes the one at start.
func (p *Parser) balanced(start int) int {
	var open openBrackets
	for i := start; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case c == '"':
			i = p.scanString(i) - 1
		case c == '-' && p.peekByte(i+1) == '>': // An arrow closes nothing.
			i++
		case open.closesLast(p, c):
			return i + 1
		}
	}
	p.Errorf("the '<' here is never closed")
	return start
}

// openBrackets has what each open bracket is waiting for, innermost last.
type openBrackets []byte

var closingBracket = [...]byte{'<': '>', '[': ']', '(': ')', '{': '}'}

// closesLast takes the next character, and reports whether it closes the only bracket that was open.
func (open *openBrackets) closesLast(p *Parser, c byte) bool {
	switch c {
	case '<', '[', '(', '{':
		*open = append(*open, closingBracket[c])
	case '>', ']', ')', '}':
		last := len(*open) - 1
		if want := (*open)[last]; c != want {
			p.Errorf("the brackets here do not match: expected '%c', found '%c'", want, c)
		}
		*open = (*open)[:last]
		return last == 0
	}
	return false
}

func (p *Parser) dialectType() Type {
	switch {
	case p.atAlias():
		return noted(p, lookUpAlias(p, p.typeAliases))
	case p.context.AllowStubs:
		return orText(p, p.spelledType, func(stub string) Type { return p.symbolText(stub).asType() })
	}
	return p.spelledType()
}

// spelledType parses a dialect's type that is not an alias.
func (p *Parser) spelledType() (t Type) {
	d, s := p.dialectSymbol()
	if d == nil {
		return p.unloadedText(s).asType()
	}
	switch parse := d.Types[s.mnemonic]; {
	case parse != nil:
		t = parse(p)
	case d.ParseType != nil:
		t = d.ParseType(p, s.mnemonic)
	}
	if t == nil {
		p.refuseUnknown(s, "type", maps.Keys(d.Types))
	}
	if s.wrapped {
		p.Expect(">")
	}
	return t
}

func (p *Parser) dialectAttr(t Type) Attribute {
	switch {
	case p.atAlias():
		return noted(p, lookUpAlias(p, p.attrAliases))
	case p.context.AllowStubs:
		return orText(p, func() Attribute { return p.spelledAttr(t) }, func(stub string) Attribute {
			text := p.symbolText(stub)
			return text.asAttr(p.trailingType(t, None))
		})
	}
	return p.spelledAttr(t)
}

// spelledAttr is spelledType for an attribute. t is as for AttrOfType.
func (p *Parser) spelledAttr(t Type) (a Attribute) {
	d, s := p.dialectSymbol()
	if d == nil {
		text := p.unloadedText(s)
		return text.asAttr(p.trailingType(t, None))
	}
	switch parse := d.Attrs[s.mnemonic]; {
	case parse != nil:
		a = parse(p, t)
	case d.ParseAttr != nil:
		a = d.ParseAttr(p, s.mnemonic, t)
	}
	if a == nil {
		p.refuseUnknown(s, "attribute", maps.Keys(d.Attrs))
	}
	if s.wrapped {
		p.Expect(">")
	}
	if typed, ok := a.(TypedAttr); ok && t == nil && p.Accept(":") {
		return p.withType(typed)
	}
	return a
}

// withType parses the type that follows a dialect's attribute.
func (p *Parser) withType(a TypedAttr) Attribute {
	pos := p.Pos()
	given := p.Type()
	if self, ok := a.(SelfTyped); ok {
		return self.WithType(given)
	}
	switch own := a.Type(); {
	case own == given:
	case own != Type(None):
		p.ErrorAt(pos, "this attribute has type '%s', not '%s'", own, given)
	case p.context.AllowStubs: // That is what a stub answers, and the type would be lost.
		p.NotImplemented("the method Type of #" + a.AttrName())
	}
	return a
}

// StrippedType parses a type of a known kind, which may be written without its dialect and mnemonic.
func StrippedType[T Type](p *Parser, name string, body func(*Parser) T) T {
	if p.tok.kind == tokBang {
		return TypeAs[T](p, "a !"+name)
	}
	p.enter()
	defer p.leave()
	return printable(p, body(p))
}
