package ir

import (
	"maps"
	"math"

	"github.com/odsgen/odsgen/internal/source"
)

// affineParser reads expressions over the dimensions and symbols that a map or set has named, or else over
// values.
type affineParser struct {
	*Parser
	inputs        map[string]*AffineExpr
	dims, symbols int
	operands      *AffineOperands // Set if the inputs are values.
}

func (p *Parser) affineInputs() *affineParser {
	a := &affineParser{Parser: p, inputs: map[string]*AffineExpr{}}
	declare := func(kind AffineKind, count *int) {
		if !p.AtKeyword() {
			p.expected("the name of a dimension or symbol")
		}
		if a.inputs[p.tok.text] != nil {
			p.Errorf("the name %s is already taken", p.found())
		}
		a.inputs[p.next()] = NewAffineLeaf(kind, int64(*count))
		*count++
	}
	p.List("(", ")", func() { declare(AffineDim, &a.dims) })
	if p.At("[") {
		p.List("[", "]", func() { declare(AffineSymbol, &a.symbols) })
	}
	return a
}

// AffineMap parses a map with no keyword around it, such as `(i, j) -> (j, i)`.
func (p *Parser) AffineMap() *AffineMapAttr {
	a := p.affineInputs()
	p.Expect("->")
	var results []*AffineExpr
	p.List("(", ")", func() { results = append(results, a.sum()) })
	return NewAffineMap(a.dims, a.symbols, results...)
}

func (p *Parser) integerSet() *IntegerSetAttr {
	a := p.affineInputs()
	p.Expect(":")
	var constraints []AffineConstraint
	p.List("(", ")", func() { constraints = append(constraints, a.constraint()) })
	return NewIntegerSet(a.dims, a.symbols, constraints...)
}

func (p *affineParser) constraint() AffineConstraint {
	left := p.sum()
	// The lexer gives each relation as two tokens, of which the first tells them apart.
	relation := p.tok.text
	started := p.Accept(">") || p.Accept("<") || p.Accept("=")
	if !started || !p.Accept("=") {
		p.Errorf("expected '>=', '<=' or '==' in this constraint, found %s", p.found())
	}
	right := p.sum()
	if relation == "<" {
		left, right = right, left
	}
	return AffineConstraint{Expr: left.plus(right.negated()), Equality: relation == "="}
}

// bounded returns e, unless it nests too deeply. A long chain such as a + b + c + ... is read by a loop, so the
// parser's own count of its depth does not catch it.
func (p *affineParser) bounded(e *AffineExpr) *AffineExpr {
	if e.depth > maxNesting {
		p.Errorf("this expression nests more than %d deep", maxNesting)
	}
	return e
}

// productOperators are the operators that bind as tightly as '*'.
var productOperators = map[string]AffineKind{
	"*":        AffineMul,
	"mod":      AffineMod,
	"floordiv": AffineFloorDiv,
	"ceildiv":  AffineCeilDiv,
}

func (p *affineParser) sum() *AffineExpr {
	e := p.product()
	for {
		switch {
		case p.Accept("+"):
			e = p.bounded(e.plus(p.product()))
		case p.Accept("-"):
			e = p.bounded(e.plus(p.product().negated()))
		default:
			return e
		}
	}
}

func (p *affineParser) product() *AffineExpr {
	e := p.operand()
	for {
		kind, more := productOperators[p.tok.text]
		if !more {
			return e
		}
		pos := p.Pos()
		operator := p.next()
		right := p.operand()
		if right.hasDims && kind != AffineMul {
			p.ErrorAt(pos, "this is not affine: the right side of '%s' depends on a dimension", operator)
		}
		if right.hasDims && e.hasDims {
			p.ErrorAt(pos, "this is not affine: both sides of '*' depend on a dimension")
		}
		e = p.bounded(NewAffineBinary(kind, e, right))
	}
}

func (p *affineParser) operand() *AffineExpr {
	p.enter()
	defer p.leave()
	switch {
	case p.tok.kind == tokInteger:
		return affineConstant(p.Int())
	case p.Accept("-"):
		if p.Accept("9223372036854775808") { // This fits in an int64 only with its sign.
			return affineConstant(math.MinInt64)
		}
		return p.operand().negated()
	case p.Accept("("):
		e := p.sum()
		p.Expect(")")
		return e
	case p.operands != nil:
		return p.value()
	case !p.AtKeyword():
		p.Errorf("expected an affine expression, found %s", p.found())
	case p.inputs[p.tok.text] == nil:
		p.Errorf("there is no dimension or symbol %s%s", p.found(), source.Suggest(p.tok.text, maps.Keys(p.inputs)))
	}
	return p.inputs[p.next()]
}
