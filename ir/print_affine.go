package ir

import "math"

// PrintAttr implements Attribute.
func (a *AffineMapAttr) PrintAttr(p *Printer) {
	p.Print("affine_map<")
	p.AffineMap(a)
	p.Print(">")
}

// AffineMap writes a map with no keyword around it, such as `(d0, d1) -> (d1, d0)`.
func (p *Printer) AffineMap(a *AffineMapAttr) {
	p.affineInputs(a.dims, a.symbols)
	p.Print(" -> (")
	Each(p, a.Results(), affinePrinter{Printer: p}.expr)
	p.Print(")")
}

// PrintAttr implements Attribute.
func (a *IntegerSetAttr) PrintAttr(p *Printer) {
	p.Print("affine_set<")
	p.affineInputs(a.dims, a.symbols)
	p.Print(" : (")
	Each(p, a.Constraints(), func(c AffineConstraint) {
		affinePrinter{Printer: p}.expr(c.Expr)
		if c.Equality {
			p.Print(" == 0")
		} else {
			p.Print(" >= 0")
		}
	})
	p.Print(")>")
}

func (p *Printer) affineInputs(dims, symbols int) {
	p.Print("(")
	p.affineNames("d", dims)
	p.Print(")")
	if symbols > 0 {
		p.Print("[")
		p.affineNames("s", symbols)
		p.Print("]")
	}
}

// affineNames writes a list such as `d0, d1, d2`.
func (p *Printer) affineNames(letter string, count int) {
	first := true
	for i := range count {
		p.Comma(&first)
		p.Print(letter)
		p.Int(int64(i))
	}
}

// affineSpellings gives the text between an operator's operands, or before a leaf's number.
var affineSpellings = [...]string{
	AffineMul:      " * ",
	AffineMod:      " mod ",
	AffineFloorDiv: " floordiv ",
	AffineCeilDiv:  " ceildiv ",
	AffineConstant: "",
	AffineDim:      "d",
	AffineSymbol:   "s",
}

// String returns the text form.
func (e *AffineExpr) String() string {
	return render(func(p *Printer) { affinePrinter{Printer: p}.expr(e) })
}

// affinePrinter writes expressions. If it has values, they stand for the inputs.
type affinePrinter struct {
	*Printer
	dims, symbols []*Value
}

func (p affinePrinter) expr(e *AffineExpr) {
	switch {
	case e.kind == AffineDim && p.dims != nil:
		p.Operand(p.dims[e.value])
	case e.kind == AffineSymbol && p.symbols != nil:
		p.Print("symbol(")
		p.Operand(p.symbols[e.value])
		p.Print(")")
	case e.left == nil:
		p.Print(affineSpellings[e.kind])
		p.Int(e.value)
	case e.kind == AffineAdd:
		p.expr(e.left)
		p.term(e.right)
	case e.kind == AffineMul && e.right.is(-1):
		p.Print("-")
		p.operand(e.left)
	default:
		p.operand(e.left)
		p.Print(affineSpellings[e.kind])
		p.operand(e.right)
	}
}

// term writes the right side of a sum, as a subtraction if it is negative.
// The least int64 is the exception, because it cannot be negated.
func (p affinePrinter) term(e *AffineExpr) {
	switch term, scale := e.scaled(); {
	case scale == -1 && term.kind == AffineAdd:
		p.Print(" - ")
		p.operand(term)
	case scale == -1:
		p.Print(" - ")
		p.expr(term)
	case scale < 0 && scale != math.MinInt64:
		p.Print(" - ")
		p.operand(term)
		p.Print(" * ")
		p.Int(-scale)
	case e.isConstant() && e.value < 0 && e.value != math.MinInt64:
		p.Print(" - ")
		p.Int(-e.value)
	default:
		p.Print(" + ")
		p.expr(e)
	}
}

// operand writes e in parentheses, unless it is a leaf.
func (p affinePrinter) operand(e *AffineExpr) {
	if e.left == nil {
		p.expr(e)
		return
	}
	p.Print("(")
	p.expr(e)
	p.Print(")")
}
