package ir

import (
	"maps"

	"github.com/odsgen/odsgen/internal/source"
)

// affineParser reads expressions over the dimensions and symbols that a map or set has named.
type affineParser struct {
	*Parser
	inputs        map[string]*AffineExpr
	dims, symbols int
}

func (p *Parser) affineInputs() *affineParser {
	a := &affineParser{Parser: p, inputs: map[string]*AffineExpr{}}
	declare := func(kind AffineKind, count *int) {
		if !p.AtKeyword() {
			p.expected("the name of a dimension or symbol")
		} else if a.inputs[p.tok.text] != nil {
			p.Errorf("the name %s is already taken", p.found())
		}
		a.inputs[p.next()] = NewAffineLeaf(kind, int64(*count))
		*count++
	}
	if p.List("(", ")", func() { declare(AffineDim, &a.dims) }); p.At("[") {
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
	left, relation := p.sum(), p.tok.text
	if !p.Accept(">") && !p.Accept("<") && !p.Accept("=") || !p.Accept("=") {
		p.Errorf("expected '>=', '<=' or '==' in this constraint, found %s", p.found())
	}
	right := p.sum()
	if relation == "<" {
		left, right = right, left
	}
	return AffineConstraint{left.plus(right.negated()), relation == "="}
}

func (p *affineParser) bounded(e *AffineExpr) *AffineExpr {
	if e.depth > maxNesting {
		p.Errorf("this expression nests more than %d deep", maxNesting)
	}
	return e
}

func (p *affineParser) sum() *AffineExpr {
	for e := p.product(); ; {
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

var affineFactors = map[string]AffineKind{"*": AffineMul, "mod": AffineMod, "floordiv": AffineFloorDiv, "ceildiv": AffineCeilDiv}

func (p *affineParser) product() *AffineExpr {
	for e := p.operand(); ; {
		kind, more := affineFactors[p.tok.text]
		if !more {
			return e
		}
		pos, operator, right := p.Pos(), p.next(), p.operand()
		if right.hasDims && kind != AffineMul {
			p.ErrorAt(pos, "this is not affine: the right side of '%s' depends on a dimension", operator)
		} else if right.hasDims && e.hasDims {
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
		if p.Accept("9223372036854775808") { // The one constant whose magnitude does not fit.
			return affineConstant(Dynamic)
		}
		return p.operand().negated()
	case p.Accept("("):
		e := p.sum()
		p.Expect(")")
		return e
	case !p.AtKeyword():
		p.Errorf("expected an affine expression, found %s", p.found())
	case p.inputs[p.tok.text] == nil:
		p.Errorf("there is no dimension or symbol %s%s", p.found(), source.Suggest(p.tok.text, maps.Keys(p.inputs)))
	}
	return p.inputs[p.next()]
}
