package ir

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokEOF tokenKind = iota
	tokPunctuation
	tokKeyword // A bare identifier.
	tokInteger
	tokFloat
	tokString
	tokValue  // %name
	tokBlock  // ^name
	tokSymbol // @name
	tokHash   // #name
	tokBang   // !name
)

type token struct {
	kind tokenKind
	text string // As written, with its sigil or quotes.
	pos  Pos
}

// Pos is a place in the text being parsed.
type Pos struct {
	offset    int
	line, col uint32
}

const (
	classLetter = 1 << iota
	classDigit
	classHex
	classWord   // May continue a bare identifier.
	classSuffix // May continue a name after a sigil.
)

var charClass = func() (classes [256]uint8) {
	mark := func(chars string, class uint8) {
		for _, c := range chars {
			classes[c] |= class
		}
	}
	mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", classLetter|classWord|classSuffix)
	mark("0123456789", classDigit|classHex|classWord|classSuffix)
	mark("abcdefABCDEF", classHex)
	mark("$.", classWord|classSuffix)
	mark("-", classSuffix)
	return classes
}()

// span returns the end of the run of characters of a class that starts at i.
func span(text string, i int, class uint8) int {
	for i < len(text) && charClass[text[i]]&class != 0 {
		i++
	}
	return i
}

func isKeyword(s string) bool {
	return s != "" && charClass[s[0]]&classLetter != 0 && span(s, 0, classWord) == len(s)
}

type lexer struct {
	text      string
	at        int
	line      uint32
	lineStart int
	tok       token
	inShape   bool // An x is a token by itself, so that 1x1x1x... is not scanned again for each size.
	prevEnd   Pos  // Just after the last token consumed.
}

func (p *Parser) peekByte(i int) byte {
	if i < len(p.text) {
		return p.text[i]
	}
	return 0
}

func (p *Parser) posAt(offset int) Pos { return Pos{offset, p.line, uint32(offset-p.lineStart) + 1} }

// seek goes on lexing from a place inside or after the current token.
func (p *Parser) seek(offset int) {
	if skipped := p.text[p.tok.pos.offset:offset]; strings.Contains(skipped, "\n") {
		p.line += uint32(strings.Count(skipped, "\n"))
		p.lineStart = p.tok.pos.offset + strings.LastIndexByte(skipped, '\n') + 1
	}
	p.at = offset
	p.next()
}

func (p *Parser) skipSpace() {
	for p.at < len(p.text) {
		switch p.text[p.at] {
		case '\n':
			p.line, p.lineStart = p.line+1, p.at+1
		case ' ', '\t', '\r':
		case '/':
			if p.peekByte(p.at+1) != '/' {
				return
			}
			comment, _, _ := strings.Cut(p.text[p.at:], "\n")
			p.at += len(comment) - 1
		default:
			return
		}
		p.at++
	}
}

// next consumes the current token and returns its text.
func (p *Parser) next() string {
	consumed := p.tok.text
	p.prevEnd = p.posAt(p.at)
	p.skipSpace()
	start := p.at
	p.tok.pos = p.posAt(start)
	p.tok.kind, p.at = p.scan(start)
	if p.tok.text = p.text[start:p.at]; p.tok.kind == tokEOF && start == p.lineStart && start > 0 {
		// The end of the text is on its last line, not after it.
		p.tok.pos = Pos{start, p.line - 1, uint32(start - 1 - strings.LastIndexByte(p.text[:start-1], '\n'))}
	}
	return consumed
}

func (p *Parser) scan(start int) (kind tokenKind, end int) {
	if start == len(p.text) {
		return tokEOF, start
	}
	switch c := p.text[start]; c {
	case ':', ',', '(', ')', '}', '[', ']', '<', '>', '=', '+', '*', '?', '|', '/':
		return tokPunctuation, start + 1
	case '-', '{', '.', '#':
		for _, long := range [...]string{"->", "{-#", "...", "#-}"} {
			if strings.HasPrefix(p.text[start:], long) {
				return tokPunctuation, start + len(long)
			}
		}
		if c == '#' {
			return tokHash, p.scanSuffix(start)
		} else if c != '.' {
			return tokPunctuation, start + 1
		}
	case '%':
		return tokValue, p.scanSuffix(start)
	case '^':
		return tokBlock, p.scanSuffix(start)
	case '!':
		return tokBang, p.scanSuffix(start)
	case '"':
		return tokString, p.scanString(start)
	case '@':
		if p.peekByte(start+1) == '"' {
			return tokSymbol, p.scanString(start + 1)
		} else if charClass[p.peekByte(start+1)]&classLetter == 0 {
			p.Errorf("expected a name or a string after '@'")
		}
		return tokSymbol, span(p.text, start+1, classWord)
	default:
		if c == 'x' && p.inShape {
			return tokKeyword, start + 1
		} else if charClass[c]&classLetter != 0 {
			return tokKeyword, span(p.text, start, classWord)
		} else if charClass[c]&classDigit != 0 {
			return p.scanNumber(start)
		}
	}
	r, _ := utf8.DecodeRuneInString(p.text[start:])
	p.Errorf("unexpected character %q", r)
	return tokEOF, start
}

func (p *Parser) scanSuffix(start int) int {
	class := uint8(classSuffix)
	if charClass[p.peekByte(start+1)]&classDigit != 0 {
		class = classDigit
	}
	end := span(p.text, start+1, class)
	if end == start+1 {
		p.Errorf("expected a name after '%c'", p.text[start])
	}
	return end
}

func (p *Parser) scanNumber(start int) (tokenKind, int) {
	if strings.HasPrefix(p.text[start:], "0x") && charClass[p.peekByte(start+2)]&classHex != 0 {
		return tokInteger, span(p.text, start+2, classHex)
	}
	end := span(p.text, start, classDigit)
	if p.peekByte(end) != '.' {
		return tokInteger, end
	}
	end = span(p.text, end+1, classDigit)
	if p.peekByte(end)|0x20 == 'e' {
		digits := end + 1
		if sign := p.peekByte(digits); sign == '+' || sign == '-' {
			digits++
		}
		if last := span(p.text, digits, classDigit); last > digits {
			end = last
		}
	}
	return tokFloat, end
}

func (p *Parser) scanString(start int) int {
	for i := start + 1; i < len(p.text) && p.text[i] != '\n'; i++ {
		switch p.text[i] {
		case '"':
			return i + 1
		case '\\':
			if i++; !strings.ContainsRune(`"\nt`, rune(p.peekByte(i))) && span(p.text, i, classHex) < i+2 {
				p.Errorf(`unknown escape in a string; the escapes are \\, \", \n, \t and two hex digits`)
			}
		}
	}
	p.Errorf("this string is not closed on its line")
	return start
}

// unquote decodes a string token. The result does not keep the input text alive.
func unquote(quoted string) string {
	var out strings.Builder
	for rest := quoted[1 : len(quoted)-1]; ; {
		plain, after, escaped := strings.Cut(rest, `\`)
		if out.WriteString(plain); !escaped {
			return out.String()
		}
		if i := strings.IndexByte(`"\nt`, after[0]); i >= 0 {
			out.WriteByte("\"\\\n\t"[i])
			rest = after[1:]
		} else {
			code, _ := strconv.ParseUint(after[:2], 16, 8) // The lexer saw two hex digits.
			out.WriteByte(byte(code))
			rest = after[2:]
		}
	}
}
