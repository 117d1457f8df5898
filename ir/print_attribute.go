package ir

import (
	"math"
	"strconv"
	"strings"
)

// AttrName is "builtin.unit".
func (*UnitAttr) AttrName() string { return "builtin.unit" }

// AttrName is "builtin.integer".
func (*IntegerAttr) AttrName() string { return "builtin.integer" }

// AttrName is "builtin.float".
func (*FloatAttr) AttrName() string { return "builtin.float" }

// AttrName is "builtin.string".
func (*StringAttr) AttrName() string { return "builtin.string" }

// AttrName is "builtin.type".
func (*TypeAttr) AttrName() string { return "builtin.type" }

// AttrName is "builtin.array".
func (*ArrayAttr) AttrName() string { return "builtin.array" }

// AttrName is "builtin.dictionary".
func (*DictAttr) AttrName() string { return "builtin.dictionary" }

// AttrName is "builtin.symbol_ref".
func (*SymbolRefAttr) AttrName() string { return "builtin.symbol_ref" }

// AttrName is "builtin.dense_array".
func (*DenseArrayAttr) AttrName() string { return "builtin.dense_array" }

// AttrName is "builtin.dense".
func (*DenseAttr) AttrName() string { return "builtin.dense" }

// AttrName is "builtin.strided_layout".
func (*StridedAttr) AttrName() string { return "builtin.strided_layout" }

// AttrName is "builtin.affine_map".
func (*AffineMapAttr) AttrName() string { return "builtin.affine_map" }

// AttrName is "builtin.integer_set".
func (*IntegerSetAttr) AttrName() string { return "builtin.integer_set" }

// AttrName is "builtin.location".
func (Location) AttrName() string { return "builtin.location" }

func (a *UnitAttr) String() string       { return AttrText(a) }
func (a *IntegerAttr) String() string    { return AttrText(a) }
func (a *FloatAttr) String() string      { return AttrText(a) }
func (a *StringAttr) String() string     { return AttrText(a) }
func (a *TypeAttr) String() string       { return AttrText(a) }
func (a *ArrayAttr) String() string      { return AttrText(a) }
func (a *DictAttr) String() string       { return AttrText(a) }
func (a *SymbolRefAttr) String() string  { return AttrText(a) }
func (a *DenseArrayAttr) String() string { return AttrText(a) }
func (a *DenseAttr) String() string      { return AttrText(a) }
func (a *StridedAttr) String() string    { return AttrText(a) }
func (a *AffineMapAttr) String() string  { return AttrText(a) }
func (a *IntegerSetAttr) String() string { return AttrText(a) }
func (a *OpaqueAttr) String() string     { return AttrText(a) }
func (l Location) String() string        { return AttrText(l) }

// nestedAttr writes an attribute inside another, where i64 and f64 go without saying.
func (p *Printer) nestedAttr(a Attribute) {
	n, isInteger := a.(*IntegerAttr)
	x, isFloat := a.(*FloatAttr)
	if isInteger && n.typ == Type(I64) || isFloat && x.typ == F64 && !strings.HasPrefix(x.text(), "0x") {
		p.AttrWithoutType(a)
	} else {
		p.Attr(a)
	}
}

// PrintAttr implements Attribute.
func (*UnitAttr) PrintAttr(p *Printer) { p.Print("unit") }

// PrintAttr implements Attribute.
func (a *IntegerAttr) PrintAttr(p *Printer) {
	t, _ := a.typ.(*IntegerType)
	switch unsigned := t != nil && t.sign == Unsigned; {
	case t == I1:
		p.Bool(a.low != 0)
	case unsigned:
		p.out = a.BigUint().Append(p.out, 10)
	case a.wide != "":
		p.out = a.BigInt().Append(p.out, 10)
	default:
		p.Int(a.Int())
	}
}

// PrintAttr implements Attribute.
func (a *FloatAttr) PrintAttr(p *Printer) { p.Print(a.text()) }

// text gives six digits after the point if they read back exactly, and otherwise the bits.
func (a *FloatAttr) text() string {
	if x := a.Float(); !math.IsNaN(x) && !math.IsInf(x, 0) {
		text := strconv.FormatFloat(x, 'e', 6, 64)
		if back, _ := strconv.ParseFloat(text, 64); NewFloat(a.typ, back) == a {
			return text
		}
	}
	return "0x" + strings.ToUpper(a.Bits().Text(16))
}

// PrintAttr implements Attribute.
func (a *StringAttr) PrintAttr(p *Printer) { p.Quoted(a.value) }

// PrintAttr implements Attribute.
func (a *TypeAttr) PrintAttr(p *Printer) { p.Type(a.value) }

// PrintAttr implements Attribute.
func (a *ArrayAttr) PrintAttr(p *Printer) {
	p.Print("[")
	Each(p, a.Items(), p.nestedAttr)
	p.Print("]")
}

// PrintAttr implements Attribute.
func (a *DictAttr) PrintAttr(p *Printer) { p.Dict(a.Entries()) }

// PrintAttr implements Attribute.
func (a *SymbolRefAttr) PrintAttr(p *Printer) {
	p.Symbol(a.root)
	for _, name := range a.Nested() {
		p.Print("::")
		p.Symbol(name)
	}
}

// PrintAttr implements Attribute.
func (a *OpaqueAttr) PrintAttr(p *Printer) {
	p.dialectSymbol("#", a.dialect+".", func() { p.Print(a.body) })
}

// PrintAttr implements Attribute.
func (a *DenseArrayAttr) PrintAttr(p *Printer) {
	p.Print("array<")
	if p.Type(a.elem); len(a.Ints()) > 0 {
		p.Print(": ")
		a.printMembers(p)
	}
	p.Print(">")
}

func (a *DenseArrayAttr) printMembers(p *Printer) {
	Each(p, a.Ints(), func(n int64) {
		if t, isFloat := a.elem.(*FloatType); isFloat {
			NewFloat(t, math.Float64frombits(uint64(n))).PrintAttr(p)
		} else {
			NewInt(a.elem, n).PrintAttr(p)
		}
	})
}

// PrintAttr implements Attribute.
func (a *StridedAttr) PrintAttr(p *Printer) {
	p.Print("strided<[")
	Each(p, a.strides.Items(), p.Dimension)
	if p.Print("]"); a.offset != 0 {
		p.Print(", offset: ")
		p.Dimension(a.offset)
	}
	p.Print(">")
}

// PrintAttr implements Attribute.
func (a *DenseAttr) PrintAttr(p *Printer) {
	p.Print("dense<")
	if a.splat {
		p.AttrWithoutType(a.At(0))
	} else if a.Len() > 0 {
		a.printRows(p, a.typ.Shape(), 0)
	}
	p.Print(">")
}

// printRows writes the elements from first on as nested lists, and returns the index after the last.
func (a *DenseAttr) printRows(p *Printer, shape []int64, first int) int {
	if len(shape) == 0 {
		p.AttrWithoutType(a.At(first))
		return first + 1
	}
	p.Print("[")
	for i := range shape[0] {
		p.Print(", "[:min(i, 1)*2])
		first = a.printRows(p, shape[1:], first)
	}
	p.Print("]")
	return first
}

// PrintAttr implements Attribute.
func (a *AffineMapAttr) PrintAttr(p *Printer) {
	p.Print("affine_map<")
	p.affineInputs(a.dims, a.symbols)
	p.Print(" -> (")
	Each(p, a.Results(), p.affineExpr)
	p.Print(")>")
}

// PrintAttr implements Attribute.
func (a *IntegerSetAttr) PrintAttr(p *Printer) {
	p.Print("affine_set<")
	p.affineInputs(a.dims, a.symbols)
	p.Print(" : (")
	for i, e := range a.constraints.Items() {
		p.Print(", "[:min(i, 1)*2])
		if p.affineExpr(e); a.equalities.Items()[i] {
			p.Print(" == 0")
		} else {
			p.Print(" >= 0")
		}
	}
	p.Print(")>")
}

func (p *Printer) affineInputs(dims, symbols int) {
	list := func(open string, kind AffineKind, n int, end string) {
		p.Print(open)
		for i := range n {
			p.Print(", "[:min(i, 1)*2])
			p.affineExpr(NewAffineLeaf(kind, int64(i)))
		}
		p.Print(end)
	}
	if list("(", AffineDim, dims, ")"); symbols > 0 {
		list("[", AffineSymbol, symbols, "]")
	}
}

func (p *Printer) affineExpr(e *AffineExpr) {
	if e.left == nil {
		p.Print([...]string{AffineDim: "d", AffineSymbol: "s"}[e.kind])
		p.Int(e.value)
		return
	}
	p.Print("(")
	p.affineExpr(e.left)
	p.Print([...]string{" + ", " * ", " mod ", " floordiv ", " ceildiv "}[e.kind])
	p.affineExpr(e.right)
	p.Print(")")
}

// PrintAttr implements Attribute.
func (l Location) PrintAttr(p *Printer) {
	file, line, col, ok := l.Position()
	if p.Print("loc("); ok {
		p.Quoted(file)
		p.Print(":" + strconv.Itoa(line) + ":" + strconv.Itoa(col) + ")")
	} else {
		p.Print("unknown)")
	}
}
