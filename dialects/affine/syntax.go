package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/internal/opsyntax"
	"github.com/odsgen/odsgen/ir"
)

// parseInputs parses `(dims)[symbols]`, of which the second list may be absent.
func parseInputs(p *ir.Parser) (refs []ir.OperandRef, dims int) {
	operand := func() { refs = append(refs, p.Operand()) }
	p.List("(", ")", operand)
	dims = len(refs)
	if p.At("[") {
		p.List("[", "]", operand)
	}
	return refs, dims
}

// parseInputsOf parses an operand for each input of a map or a set.
func parseInputsOf(p *ir.Parser, s shape) []ir.OperandRef {
	refs, dims := parseInputs(p)
	if dims != s.NumDims() || len(refs) != numInputs(s) {
		p.ErrorAt(p.OpPos(), "expected %d dimension(s) in '(...)' and %d symbol(s) in '[...]', found %d and %d",
			s.NumDims(), s.NumSymbols(), dims, len(refs)-dims)
	}
	return refs
}

func printInputs(p *ir.Printer, s shape, operands []*ir.Value) {
	p.Print("(")
	p.Operands(operands[:s.NumDims()])
	p.Print(")")
	if s.NumSymbols() > 0 {
		p.Print("[")
		p.Operands(operands[s.NumDims():])
		p.Print("]")
	}
}

func parseMap(p *ir.Parser) *ir.AffineMapAttr {
	return ir.AttrAs[*ir.AffineMapAttr](p, nil, "an affine map")
}

func parseAppliedMap(p *ir.Parser) (*ir.AffineMapAttr, []ir.OperandRef) {
	m := parseMap(p)
	return m, parseInputsOf(p, m)
}

func printAppliedMap(p *ir.Printer, _ *ir.Op, m *ir.AffineMapAttr, operands []*ir.Value) {
	p.Attr(m)
	printInputs(p, m, operands)
}

// parseCandidates is parseAppliedMap for min and max, whose operands MLIR takes from either list.
func parseCandidates(p *ir.Parser) (*ir.AffineMapAttr, []ir.OperandRef) {
	m := parseMap(p)
	refs, _ := parseInputs(p)
	return m, refs
}

func printCandidates(p *ir.Printer, op *ir.Op, m *ir.AffineMapAttr, operands []*ir.Value) {
	printAppliedMap(p, op, m, operands)
}

// parseExprs parses a list of expressions over values, between two brackets.
func parseExprs(p *ir.Parser, open, end string) (*ir.AffineMapAttr, []ir.OperandRef) {
	var operands ir.AffineOperands
	var results []*ir.AffineExpr
	p.List(open, end, func() { results = append(results, p.AffineExpr(&operands)) })
	return mapOver(operands, results...)
}

func mapOver(operands ir.AffineOperands, results ...*ir.AffineExpr) (*ir.AffineMapAttr, []ir.OperandRef) {
	m := ir.NewAffineMap(len(operands.Dims), len(operands.Symbols), results...)
	return m, append(operands.Dims, operands.Symbols...)
}

func printExprs(p *ir.Printer, open string, f Formula, end string) {
	// In text a value is a dimension or a symbol, so `%a * symbol(%a)` would read as a product of dimensions.
	if slices.ContainsFunc(f.Results, affinemath.IsSemiAffine) && overlap(f.Dims, f.Symbols) {
		p.UseGenericForm()
	}
	p.Print(open)
	ir.Each(p, f.Results, func(e *ir.AffineExpr) { p.AffineExpr(e, f.Dims, f.Symbols) })
	p.Print(end)
}

func overlap(a, b []*ir.Value) bool {
	inA := make(map[*ir.Value]bool, len(a))
	for _, v := range a {
		inA[v] = true
	}
	return slices.ContainsFunc(b, func(v *ir.Value) bool { return inA[v] })
}

func parseSubscripts(p *ir.Parser) (*ir.AffineMapAttr, []ir.OperandRef) {
	return parseExprs(p, "[", "]")
}

func printSubscripts(p *ir.Printer, _ *ir.Op, m *ir.AffineMapAttr, indices []*ir.Value) {
	printExprs(p, "[", FormulaOf(m, indices...), "]")
}

func parseBasis(p *ir.Parser) (dynamic []ir.OperandRef, static *ir.DenseArrayAttr) {
	var sizes []int64
	p.List("(", ")", func() {
		if p.AtOperand() {
			dynamic = append(dynamic, p.Operand())
			sizes = append(sizes, ir.Dynamic)
		} else {
			sizes = append(sizes, p.Int())
		}
	})
	return dynamic, ir.NewDenseArray(ir.I64, sizes)
}

func printBasis(p *ir.Printer, _ *ir.Op, dynamic []*ir.Value, static *ir.DenseArrayAttr) {
	p.Print("(")
	ir.Each(p, ir.JoinMixed(static.Ints(), dynamic), func(size ir.Mixed) {
		if size.Value != nil {
			p.Operand(size.Value)
		} else {
			p.AttrWithoutType(size.Attr)
		}
	})
	p.Print(")")
}

func parseIntent(p *ir.Parser) *ir.IntegerAttr { return opsyntax.ParseEither(p, "write", "read") }
func parseCache(p *ir.Parser) *ir.IntegerAttr  { return opsyntax.ParseEither(p, "data", "instr") }

func printIntent(p *ir.Printer, _ *ir.Op, isWrite *ir.IntegerAttr) {
	opsyntax.PrintEither(p, isWrite, "write", "read")
}

func printCache(p *ir.Printer, _ *ir.Op, isData *ir.IntegerAttr) {
	opsyntax.PrintEither(p, isData, "data", "instr")
}
