package ir

import (
	"maps"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

// A few lines of aliases, or of very wide integers, can stand for more than any machine holds.
// What they stand for may come to expansionFloor bytes, and expansionRatio times the text besides.
const (
	expansionFloor = 64 << 20
	expansionRatio = 32
)

// aliasParser is the part of Parser that keeps the aliases, and count of what they stand for.
type aliasParser struct {
	typeAliases map[string]alias[Type]
	attrAliases map[string]alias[Attribute]
	later       map[string]*laterAlias
	expanded    int // Bytes that the text so far stands for, beyond its own.
	deepest     int
}

// alias is a named type or attribute, with its size and depth when written out in full.
type alias[T any] struct {
	value       T
	size, depth int
}

func (p *Parser) allowance() int { return expansionFloor + expansionRatio*len(p.text) }

func (p *Parser) spend(pos Pos, bytes int) {
	if p.expanded += bytes; p.expanded > p.allowance() {
		p.ErrorAt(pos, "aliases and wide integers expand this text by more than %d MiB and %d times its size", expansionFloor>>20, expansionRatio)
	}
}

func defineAlias[T any](p *Parser, aliases map[string]alias[T], parse func() T) {
	if _, defined := aliases[p.tok.text]; defined {
		p.Errorf("the alias %s is already defined", p.found())
	} else if strings.Contains(p.tok.text, ".") {
		p.Errorf("an alias cannot have a '.' in its name, which would make it a dialect's")
	}
	name := p.next()
	p.Expect("=")
	start, outside := p.Pos(), p.expanded
	p.expanded, p.deepest = 0, 0
	value := parse()
	aliases[name] = alias[T]{value, p.prevEnd.offset - start.offset + p.expanded, p.deepest}
	p.expanded = outside
}

func lookUpAlias[T any](p *Parser, aliases map[string]alias[T]) T {
	a, ok := aliases[p.tok.text]
	if !ok {
		p.Errorf("the alias %s is not defined%s", p.found(), source.Suggest(p.tok.text, maps.Keys(aliases)))
	}
	if p.deepest = max(p.deepest, p.depth+a.depth-1); p.deepest > maxNesting {
		p.Errorf("written out, this nests more than %d deep", maxNesting)
	}
	p.spend(p.Pos(), a.size)
	p.next()
	return a.value
}
