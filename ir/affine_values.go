package ir

// AffineOperands is the values that some affine expressions of an op's text have named so far.
// The zero AffineOperands has none.
type AffineOperands struct {
	// Dims and Symbols list the values in the order in which they were first named.
	Dims, Symbols []OperandRef

	leaves map[forwardKey]*AffineExpr
}

// AffineExpr parses an expression whose inputs are values, such as `%i * 4 + symbol(%n)`, and adds the new ones to
// operands. The first mention of a value decides whether it is a dimension or a symbol.
func (p *Parser) AffineExpr(operands *AffineOperands) *AffineExpr {
	return (&affineParser{Parser: p, operands: operands}).sum()
}

// value parses `%a` or `symbol(%a)`.
func (p *affineParser) value() *AffineExpr {
	kind, list := AffineDim, &p.operands.Dims
	if p.Accept("symbol") {
		kind, list = AffineSymbol, &p.operands.Symbols
		p.Expect("(")
	}
	ref := p.Operand()
	if kind == AffineSymbol {
		p.Expect(")")
	}
	key := forwardKey{ref.name, ref.number}
	if p.operands.leaves == nil {
		p.operands.leaves = map[forwardKey]*AffineExpr{}
	}
	if p.operands.leaves[key] == nil {
		p.operands.leaves[key] = NewAffineLeaf(kind, int64(len(*list)))
		*list = append(*list, ref)
	}
	return p.operands.leaves[key]
}

// AffineExpr writes an expression with values in the places of its dimensions and symbols.
func (p *Printer) AffineExpr(e *AffineExpr, dims, symbols []*Value) {
	affinePrinter{p, dims, symbols}.expr(e)
}
