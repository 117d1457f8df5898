package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/odsgen/odsgen/internal/source"
)

// scanner turns a file and all that it includes into tokens.
type scanner struct {
	open   Opener
	macros map[string]bool
	tokens []*token
	slab   []token
	depth  int // Of includes.
	// included is the weight of what has been included, in bytes.
	included int
	joined   strings.Builder
	failed   bool
}

// cursor is the scanner's place in one file.
type cursor struct {
	*scanner
	file       *source.File
	text       string
	at         int
	conditions []condition
}

func (s *scanner) scan(file *source.File) {
	c := cursor{scanner: s, file: file, text: file.Text}
	for c.skipSpace(); c.at < len(c.text) && !s.failed; c.skipSpace() {
		if c.scanToken(); len(s.tokens) > maxTokens {
			c.fail(c.at, "there are more than the limit of %d tokens", maxTokens)
		}
	}
	c.closeConditions()
}

func (s *scanner) emit(kind int, pos source.Pos, text string) *token {
	if len(s.slab) == 0 {
		s.slab = make([]token, 512)
	}
	t := &s.slab[0]
	s.slab = s.slab[1:]
	t.kind, t.pos, t.text = kind, pos, text
	if !s.failed {
		s.tokens = append(s.tokens, t)
	}
	return t
}

// fail ends the token stream with an INVALID token, which the parser reports when it gets there.
func (c *cursor) fail(offset int, format string, args ...any) {
	c.emit(TableGenINVALID, c.file.At(offset), fmt.Sprintf(format, args...))
	c.failed, c.at = true, len(c.text)
}

func (c *cursor) last() *token {
	if len(c.tokens) == 0 {
		return &token{}
	}
	return c.tokens[len(c.tokens)-1]
}

func (c *cursor) rest() string { return c.text[c.at:] }

func (c *cursor) peek(k int) byte {
	if c.at+k < len(c.text) {
		return c.text[c.at+k]
	}
	return 0
}

func isLetter(b byte) bool { return b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isHex(b byte) bool    { return isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'f' }
func isWord(b byte) bool   { return isLetter(b) || isDigit(b) }

func (c *cursor) take(want func(byte) bool) string {
	start := c.at
	for c.at < len(c.text) && want(c.text[c.at]) {
		c.at++
	}
	return c.text[start:c.at]
}

func (c *cursor) skipLine() {
	if n := strings.IndexByte(c.rest(), '\n'); n >= 0 {
		c.at += n
	} else {
		c.at = len(c.text)
	}
}

// skipSpace passes white space, comments, directives and the text that they switch off.
func (c *cursor) skipSpace() {
	lineStart := c.at == 0
	for c.at < len(c.text) {
		switch b := c.text[c.at]; {
		case b == '\n' || b == '\r':
			c.at++
			lineStart = true
		case b == ' ' || b == '\t':
			c.at++
		case b == '/' && c.peek(1) == '/':
			c.skipLine()
		case b == '/' && c.peek(1) == '*':
			c.skipComment()
		case b == '#' && lineStart && c.directive():
		case !c.active():
			c.skipLine()
		default:
			return
		}
	}
}

func (c *cursor) skipComment() {
	start, depth := c.at, 0
	for c.at < len(c.text) {
		switch {
		case strings.HasPrefix(c.rest(), "/*"):
			c.at += 2
			depth++
		case strings.HasPrefix(c.rest(), "*/"):
			c.at += 2
			if depth--; depth == 0 {
				return
			}
		default:
			c.at++
		}
	}
	c.fail(start, "this comment is never closed with '*/'")
}

func (c *cursor) scanToken() {
	start, b := c.at, c.text[c.at]
	pos := c.file.At(start)
	switch {
	case isLetter(b) || isDigit(b) && c.digitsStartName():
		c.scanWord()
	case isDigit(b) || (b == '-' || b == '+') && isDigit(c.peek(1)):
		c.scanNumber()
	case b == '"':
		c.emitString(pos, c.scanString())
	case b == '[' && c.peek(1) == '{':
		code, _, closed := strings.Cut(c.text[start+2:], "}]")
		if !closed {
			c.fail(start, "this code block is never closed with '}]'")
			return
		}
		c.at += len(code) + 4
		c.emit(TableGenCODE, pos, code)
	case b == '$' && isLetter(c.peek(1)):
		c.at++
		c.emit(TableGenVARNAME, pos, c.take(isWord))
	case b == '!' && isLetter(c.peek(1)):
		c.at++
		c.emit(TableGenBANG, pos, c.take(isLetter))
	case strings.HasPrefix(c.rest(), "..."):
		c.at += 3
		c.emit(TableGenELLIPSIS, pos, "...")
	case punctuation[b] != 0:
		c.at++
		c.scanPunctuation(punctuation[b], pos)
	case b == 0:
		c.fail(start, "unexpected NUL byte: this is not a text file")
	default:
		r, _ := utf8.DecodeRuneInString(c.rest())
		c.fail(start, "unexpected character %q", r)
	}
}

// emitString joins strings that follow each other.
func (c *cursor) emitString(pos source.Pos, text string) {
	last := c.last()
	if last.kind != TableGenSTRING {
		c.joined.Reset()
		c.emit(TableGenSTRING, pos, text)
		return
	} else if c.joined.Len() == 0 {
		c.joined.WriteString(last.text)
	}
	c.joined.WriteString(text)
	last.text = c.joined.String()
}

// scanPunctuation settles what one token of lookahead could not, which keeps the grammar LL(1).
func (c *cursor) scanPunctuation(kind int, pos source.Pos) {
	last := c.last()
	switch {
	case last.kind == TableGenPASTE && (kind == TableGenCOLON || kind == TableGenSEMI || kind == TableGenLBRACE):
		last.kind = TableGenLAST_PASTE
	case kind == TableGenLBRACKET && endsValue(last.kind):
		kind = TableGenINDEX
	case kind == TableGenLBRACE && endsValue(last.kind):
		kind = TableGenRANGE
	case last.kind == TableGenCOMMA && (kind == TableGenRBRACKET || kind == TableGenRBRACE):
		last.kind, last.pos, last.value = kind, pos, 1
		return
	}
	c.emit(kind, pos, "")
}

// digitsStartName reports whether the digits at the cursor begin a name, as in 2DShape.
func (c *cursor) digitsStartName() bool {
	n := 1
	for isDigit(c.peek(n)) {
		n++
	}
	mark, next := c.peek(n), c.peek(n+1)
	radix := mark == 'x' && isHex(next) || mark == 'b' && (next == '0' || next == '1')
	return isLetter(mark) && !radix
}

func (c *cursor) scanWord() {
	start := c.at
	word := c.take(isWord)
	kind, isKeyword := keywords[word]
	switch {
	case word == "include":
		c.include()
	case !isKeyword:
		c.emit(TableGenID, c.file.At(start), word)
	case kind == TableGenTRUE:
		c.emit(kind, c.file.At(start), word).value = 1
	default:
		c.emit(kind, c.file.At(start), word)
	}
}

func (c *cursor) scanNumber() {
	start, kind, base, isPart := c.at, TableGenINT, 10, isDigit
	switch {
	case strings.HasPrefix(c.rest(), "0x"):
		c.at, base, isPart = c.at+2, 16, isHex
	case strings.HasPrefix(c.rest(), "0b"):
		c.at, kind, base, isPart = c.at+2, TableGenBINARY, 2, func(b byte) bool { return b == '0' || b == '1' }
	case !isDigit(c.peek(0)):
		c.at++
	}
	digits := c.take(isPart)
	value, err := strconv.ParseUint(digits, base, 64)
	if negative := c.text[start] == '-'; err != nil || negative && value > 1<<63 {
		c.fail(start, "this number does not fit in 64 bits")
		return
	} else if negative {
		value = -value
	}
	c.emit(kind, c.file.At(start), digits).value = int64(value)
}

func (c *cursor) scanString() string {
	start := c.at
	var unescaped strings.Builder
	for c.at++; ; c.at += 2 {
		text := c.take(func(b byte) bool { return b != '"' && b != '\\' && b != '\n' })
		switch c.peek(0) {
		case '"':
			c.at++
			return unescaped.String() + text
		case '\\':
			escape := strings.IndexByte(`\'"tn`, c.peek(1))
			if escape < 0 {
				c.fail(c.at, `unknown escape in a string; the escapes are \\, \', \", \t and \n`)
				return ""
			}
			unescaped.WriteString(text)
			unescaped.WriteByte("\\'\"\t\n"[escape])
		default:
			c.fail(start, "this string is not closed on its line; text of several lines goes in [{ }]")
			return ""
		}
	}
}
