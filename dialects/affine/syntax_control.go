package affine

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/internal/opsyntax"
	"github.com/odsgen/odsgen/ir"
)

const terse = ir.HideArgs | ir.HideImplicitTerminator

// parseIndexOrAttr parses a number with no type after it, or any other attribute, such as an alias for a number.
func parseIndexOrAttr(p *ir.Parser) ir.Attribute {
	if p.AtNumber() {
		return ir.NewInt(ir.Index, p.Int())
	}
	return p.Attr()
}

// parseBound parses a number, a symbol or an applied map. A map with several results needs the word before it.
func parseBound(p *ir.Parser, word string) (*ir.AffineMapAttr, []*ir.Value) {
	hasWord := p.Accept(word)
	if p.AtOperand() {
		symbol := p.Resolve(p.Operand(), ir.Index)
		return ir.NewAffineMap(0, 1, ir.NewAffineLeaf(ir.AffineSymbol, 0)), []*ir.Value{symbol}
	}
	pos := p.Pos()
	switch bound := parseIndexOrAttr(p).(type) {
	case *ir.IntegerAttr:
		return ir.NewAffineMap(0, 0, affinemath.Constant(bound.Int())), nil
	case *ir.AffineMapAttr:
		operands := p.ResolveEach(parseInputsOf(p, bound), ir.Index)
		if len(bound.Results()) > 1 && !hasWord {
			p.ErrorAt(pos, "this bound has several results, so it needs '%s' before it", word)
		}
		return bound, operands
	}
	p.ErrorAt(p.OpPos(), "a loop's bound must be an integer, a value or an affine map")
	return nil, nil
}

func printBound(p *ir.Printer, word string, m *ir.AffineMapAttr, operands []*ir.Value) {
	switch first := m.Results()[0]; {
	case len(m.Results()) > 1:
		p.Print(word + " ")
		printAppliedMap(p, nil, m, operands)
	case first.Kind() == ir.AffineConstant && len(operands) == 0:
		p.Int(first.Value())
	case first.Kind() == ir.AffineSymbol && len(operands) == 1:
		p.Operand(operands[0])
	default:
		printAppliedMap(p, nil, m, operands)
	}
}

func (ForOp) parse(p *ir.Parser) ForOpArgs {
	args := ForOpArgs{Step: 1}
	counter := p.Argument(ir.Index)
	p.Expect("=")
	args.LowerBoundMap, args.LowerBoundOperands = parseBound(p, "max")
	p.Expect("to")
	args.UpperBoundMap, args.UpperBoundOperands = parseBound(p, "min")
	if p.Accept("step") {
		pos := p.Pos()
		step, ok := parseIndexOrAttr(p).(*ir.IntegerAttr)
		if !ok || step.Int() < 0 {
			p.ErrorAt(pos, "a loop's step must be an integer, and cannot be negative")
		}
		args.Step = step.Int()
	}
	var carried opsyntax.Bindings
	if p.Accept("iter_args") {
		carried.Parse(p)
		p.Expect("->")
		args.Results = p.ResultTypes()
	}
	args.Inits = carried.Resolve(p, p.OpPos(), args.Results)
	args.Region = p.Complete(p.Region(slices.Insert(carried.Args, 0, counter)...))
	p.AttrDict()
	return args
}

func (op ForOp) print(p *ir.Printer) {
	if op.Step() < 0 {
		p.UseGenericForm()
	}
	p.Print(" ")
	p.Operand(op.InductionVar())
	p.ArgumentLoc(op.InductionVar())
	p.Print(" = ")
	printBound(p, "max", op.LowerBoundMap(), op.LowerBoundOperands())
	p.Print(" to ")
	printBound(p, "min", op.UpperBoundMap(), op.UpperBoundOperands())
	if op.Step() != 1 {
		p.Print(" step ")
		p.Int(op.Step())
	}
	opsyntax.PrintBindings(p, " iter_args", op.IterArgs(), op.Inits())
	opsyntax.PrintParenArrow(p, op.Op)
	p.Print(" ")
	p.Region(op.Region(), terse)
	p.AttrDict(op.Op, "lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes")
}

func (IfOp) parse(p *ir.Parser) (args IfOpArgs) {
	args.Condition = ir.AttrAs[*ir.IntegerSetAttr](p, nil, "an integer set")
	args.Operands = p.ResolveEach(parseInputsOf(p, args.Condition), ir.Index)
	args.Results = opsyntax.ParseArrow(p)
	args.ThenRegion = p.Complete(p.Region())
	if p.Accept("else") {
		args.ElseRegion = p.Complete(p.Region())
	}
	p.AttrDict()
	return args
}

func (op IfOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Attr(op.Condition())
	printInputs(p, op.Condition(), op.Operands())
	opsyntax.PrintArrow(p, op.Op)
	p.Print(" ")
	p.Region(op.ThenRegion(), terse)
	if op.ElseRegion().Entry() != nil {
		p.Print(" else ")
		p.Region(op.ElseRegion(), terse)
	}
	p.AttrDict(op.Op, "condition")
}

// parseBounds parses `(a, word(b, c))`, and returns the formula of all the expressions with the size of each group.
func parseBounds(p *ir.Parser, word string) (Formula, *ir.DenseAttr) {
	var parts []Formula
	p.List("(", ")", func() {
		var m *ir.AffineMapAttr
		var refs []ir.OperandRef
		if p.Accept(word) {
			m, refs = parseExprs(p, "(", ")")
		} else {
			var operands ir.AffineOperands
			bound := p.AffineExpr(&operands)
			m, refs = mapOver(operands, bound)
		}
		parts = append(parts, FormulaOf(m, p.ResolveEach(refs, ir.Index)...))
	})
	return joined(parts)
}

func printBounds(p *ir.Printer, word string, bounds []Formula) {
	p.Print("(")
	ir.Each(p, bounds, func(f Formula) {
		if len(f.Results) == 1 {
			printExprs(p, "", f, "")
		} else {
			printExprs(p, word+"(", f, ")")
		}
	})
	p.Print(")")
}

func parseSteps(p *ir.Parser, counters int) *ir.ArrayAttr {
	if !p.Accept("step") {
		return ir.NewArray(slices.Repeat([]ir.Attribute{ir.NewInt(ir.I64, 1)}, counters)...)
	}
	m, _ := parseExprs(p, "(", ")")
	var steps []ir.Attribute
	for _, e := range m.Results() {
		step, ok := affinemath.Number(e)
		if !ok {
			p.ErrorAt(p.OpPos(), "each step of a parallel loop must be a constant")
		}
		steps = append(steps, ir.NewInt(ir.I64, step))
	}
	return ir.NewArray(steps...)
}

func parseReduction(p *ir.Parser) ir.Attribute {
	pos := p.Pos()
	name := p.Quoted()
	for kind := arith.AtomicRMWKindAddf; kind <= arith.AtomicRMWKindXori; kind++ {
		if kind.String() == name {
			return ir.NewInt(ir.I64, int64(kind))
		}
	}
	p.ErrorAt(pos, "there is no reduction %q", name)
	return nil
}

func (ParallelOp) parse(p *ir.Parser) (args ParallelOpArgs) {
	var counters []ir.Argument
	p.List("(", ")", func() { counters = append(counters, p.Argument(ir.Index)) })
	p.Expect("=")
	lower, lowerGroups := parseBounds(p, "max")
	p.Expect("to")
	upper, upperGroups := parseBounds(p, "min")
	args.LowerBoundsMap, args.LowerBoundsGroups = lower.Map(), lowerGroups
	args.UpperBoundsMap, args.UpperBoundsGroups = upper.Map(), upperGroups
	args.MapOperands = slices.Concat(lower.Operands(), upper.Operands())
	args.Steps = parseSteps(p, len(counters))
	var reductions []ir.Attribute
	if p.Accept("reduce") {
		p.Expect("(")
		reductions = ir.Commas(p, func() ir.Attribute { return parseReduction(p) })
		p.Expect(")")
	}
	args.Reductions = ir.NewArray(reductions...)
	args.Results = opsyntax.ParseArrow(p)
	args.Region = p.Complete(p.Region(counters...))
	p.AttrDict()
	return args
}

func (op ParallelOp) print(p *ir.Printer) {
	from, to, steps := op.Bounds()
	p.Print(" (")
	p.Operands(op.Body().Args())
	p.Print(") = ")
	printBounds(p, "max", from)
	p.Print(" to ")
	printBounds(p, "min", to)
	if slices.ContainsFunc(steps, func(step int64) bool { return step != 1 }) {
		p.Print(" step (")
		ir.Each(p, steps, p.Int)
		p.Print(")")
	}
	if op.Op.NumResults() > 0 {
		p.Print(" reduce (")
		ir.Each(p, op.ReductionKinds(), func(kind arith.AtomicRMWKind) { p.Quoted(kind.String()) })
		p.Print(")")
	}
	opsyntax.PrintParenArrow(p, op.Op)
	p.Print(" ")
	p.Region(op.Region(), terse)
	p.AttrDict(op.Op, "reductions", "lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups", "steps")
}

// ReductionKinds returns how the yielded values are combined into each result.
func (op ParallelOp) ReductionKinds() []arith.AtomicRMWKind {
	var kinds []arith.AtomicRMWKind
	for _, item := range op.Reductions().Items() {
		kinds = append(kinds, arith.AtomicRMWKind(item.(*ir.IntegerAttr).Int()))
	}
	return kinds
}
