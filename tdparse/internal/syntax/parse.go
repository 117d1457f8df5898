// Package syntax parses TableGen with the ANTLR grammar in TableGen.g4, fed by a hand-written scanner.
package syntax

//go:generate ./regenerate.sh

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/tdparse/internal/ast"
)

const maxNesting = 1000

// maxMistakes bounds how often parsing starts again.
const maxMistakes = 20

// Parse returns the statements of file and its includes. One with a syntax error is an ast.Malformed.
func Parse(file *source.File, macros []string, open Opener) (statements []ast.Stmt) {
	s := newScanner(macros, open)
	s.scan(file)
	s.emit(antlr.TokenEOF, file.At(len(file.Text)), "")
	for tokens, mistakes := s.tokens, 0; tokens != nil && mistakes < maxMistakes; mistakes++ {
		input := &stream{tokens: tokens}
		p := NewTableGen(input)
		start, mistake := p.run(input)
		if statements = append(statements, p.statements...); mistake == nil {
			break
		}
		malformed := &ast.Malformed{Mistake: mistake}
		malformed.Names, tokens = skipStatement(tokens[start:], min(input.at, len(tokens)-1)-start)
		statements = append(statements, malformed)
	}
	return statements
}

// run parses up to the first mistake, and returns it with the index at which its statement starts.
func (p *TableGen) run(input *stream) (start int, mistake *source.Diagnostic) {
	p.BuildParseTrees = false
	p.RemoveErrorListeners()
	p.SetErrorHandler(stopAtFirst{antlr.NewDefaultErrorStrategy(), &p.builder})
	p.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	p.input = input
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case *source.Diagnostic:
			start, mistake = p.start, stop
		default:
			panic(stop)
		}
	}()
	p.File()
	return 0, nil
}

// skipStatement passes the statement that tokens start with, which has a mistake at index bad.
// It returns the names that the statement would define, and the tokens from the next one on, if there is one.
// That starts a line with a keyword, and stands outside the braces of any statement that can hold others.
func skipStatement(tokens []*token, bad int) (names []string, rest []*token) {
	holdsNone, depth := tokens[0].kind == TableGenDEF || tokens[0].kind == TableGenCLASS, 0
	for i, t := range tokens {
		defines := slices.Contains([]int{TableGenDEF, TableGenCLASS, TableGenDEFM, TableGenMULTICLASS}, t.kind)
		opens := defines || depth <= 0 && slices.Contains([]int{TableGenDEFVAR, TableGenLET, TableGenFOREACH, TableGenDEFSET}, t.kind)
		if i >= max(bad, 1) && opens && (depth <= 0 || holdsNone) && (t.pos.Offset == 0 || t.pos.File.Text[t.pos.Offset-1] == '\n') {
			return names, tokens[i:]
		}
		switch {
		case t.kind == TableGenLBRACE || t.kind == TableGenRANGE:
			depth++
		case t.kind == TableGenRBRACE:
			depth--
		case (defines || t.kind == TableGenDEFVAR || i == 0) && i+1 < len(tokens) && tokens[i+1].kind == TableGenID:
			names = append(names, tokens[i+1].text)
		}
	}
	return names, nil
}

// builder is the generated parser's base: the state and helpers of the grammar's actions.
type builder struct {
	*antlr.BaseParser
	statements []ast.Stmt
	depth      int
	input      *stream
	// start is the index of the first token of the outermost statement.
	start  int
	arenas arenas
}

func (b *builder) next() *token { return b.GetCurrentToken().(*token) }

func (b *builder) failf(pos source.Pos, format string, args ...any) {
	panic(&source.Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (b *builder) enter() {
	if b.depth++; b.depth > maxNesting {
		b.failf(b.next().pos, "this nests more than %d deep", maxNesting)
	}
}

func (b *builder) leave() {
	if b.depth--; b.depth == 0 {
		b.start = b.input.at
		b.arenas.reset()
	}
}

func (b *builder) rangeEnd(t antlr.Token) *ast.Expr {
	end := leaf(ast.Int, t)
	if end.Pos.File.Text[end.Pos.Offset] != '-' {
		b.failf(end.Pos, "expected ',' or '...' before this number")
	}
	end.Int = -end.Int
	return end
}

func pos(t antlr.Token) source.Pos { return t.(*token).pos }

func name(t antlr.Token) ast.Name { return ast.Name{Text: t.GetText(), Pos: pos(t)} }

func leaf(kind ast.ExprKind, t antlr.Token) *ast.Expr {
	return &ast.Expr{Kind: kind, Pos: pos(t), Text: t.GetText(), Int: t.(*token).value}
}

// paste appends right to the chain that left is or begins. A nil right is a trailing `#`.
func paste(left, right *ast.Expr) *ast.Expr {
	if left.Kind != ast.Paste {
		left = &ast.Expr{Kind: ast.Paste, Pos: left.Start(), Items: []ast.Item{{Value: left}}}
	}
	if right == nil {
		left.Int = 1
	} else {
		left.Items = append(left.Items, ast.Item{Value: right})
	}
	return left
}

// stopAtFirst ends the parse at the first syntax error. ANTLR's own recovery is quadratic,
// and its BailErrorStrategy is not implemented for Go.
type stopAtFirst struct {
	*antlr.DefaultErrorStrategy
	*builder
}

func (stopAtFirst) Sync(antlr.Parser) {}

func (s stopAtFirst) ReportError(antlr.Parser, antlr.RecognitionException) { s.unexpected() }

func (s stopAtFirst) RecoverInline(antlr.Parser) antlr.Token {
	s.unexpected()
	return nil
}

func (b *builder) unexpected() {
	found := b.next()
	if found.kind == TableGenINVALID {
		b.failf(found.pos, "%s", found.text)
	}
	var expected []int
	for _, span := range b.GetExpectedTokens().GetIntervals() {
		for kind := span.Start; kind < span.Stop; kind++ {
			expected = append(expected, kind)
		}
	}
	what, hint := spelling(found.kind), ""
	if found.kind == TableGenID {
		what = "'" + found.text + "'"
		hint = source.Suggest(found.text, func(yield func(string) bool) {
			for word, kind := range keywords {
				if (slices.Contains(expected, kind) || expected[0] == antlr.TokenEOF) && !yield(word) {
					return
				}
			}
		})
	}
	b.failf(found.pos, "expected %s, found %s%s", summarize(expected), what, hint)
}

func summarize(expected []int) string {
	switch {
	case expected[0] == antlr.TokenEOF || slices.Contains(expected, TableGenDEF):
		return "a statement such as 'def' or 'class'"
	case slices.Contains(expected, TableGenQUESTION):
		return "a value"
	case slices.Contains(expected, TableGenDAG):
		return "a type"
	}
	var words []string
	for _, kind := range expected {
		words = append(words, spelling(kind))
	}
	return strings.Join(slices.Compact(words), " or ")
}
