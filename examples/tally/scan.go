package main

import (
	"cmp"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/odsgen/odsgen/ir"
)

// tokens reads a program's words. After a mistake it sees the end of the text, so no method returns an error.
type tokens struct {
	scanner.Scanner
	token rune
	err   error
}

func (t *tokens) start(path, text string) {
	t.Init(strings.NewReader(strings.TrimPrefix(text, "\uFEFF")))
	t.Filename, t.Mode = path, scanner.ScanIdents|scanner.ScanInts|scanner.ScanComments|scanner.SkipComments
	t.Error = func(s *scanner.Scanner, message string) {
		t.failAt(ir.FileLocation(path, s.Pos().Line, s.Pos().Column), "%s", message)
	}
	t.next()
}

func (t *tokens) next() {
	t.token = t.Scan()
	if t.err != nil {
		t.token = scanner.EOF
	}
}

// accept moves past the token if it has this text.
func (t *tokens) accept(text string) bool {
	found := t.token != scanner.EOF && t.TokenText() == text
	if found {
		t.next()
	}
	return found
}

func (t *tokens) expect(text string) {
	if !t.accept(text) {
		t.failAt(t.here(), "expected '%s'", text)
	}
}

func (t *tokens) name() string {
	name := t.TokenText()
	if t.token != scanner.Ident {
		t.failAt(t.here(), "expected a name")
	}
	t.next()
	return name
}

// number = ["-"] digits
func (t *tokens) number(bits int) int64 {
	loc, sign := t.here(), ""
	if t.accept("-") {
		sign = "-"
	}
	n, err := strconv.ParseInt(sign+t.TokenText(), 10, bits)
	if err != nil {
		t.failAt(loc, "expected a whole number of up to %d bits", bits)
	}
	t.next()
	return n
}

func (t *tokens) here() ir.Location {
	return ir.FileLocation(t.Filename, max(t.Line, 1), max(t.Column, 1))
}

// failAt keeps the first mistake.
func (t *tokens) failAt(loc ir.Location, format string, args ...any) {
	t.err = cmp.Or[error](t.err, ir.Errorf(loc, format, args...))
	t.token = scanner.EOF
}
