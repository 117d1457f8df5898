package scf

import (
	"slices"

	"github.com/odsgen/odsgen/internal/opsyntax"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

const terse = ir.HideArgs | ir.HideImplicitTerminator

func (ExecuteRegionOp) parse(p *ir.Parser) (args ExecuteRegionOpArgs) {
	args.Results = opsyntax.ParseArrow(p)
	args.NoInline = p.Accept("no_inline")
	args.Region = p.Region()
	p.AttrDict()
	return args
}

func (op ExecuteRegionOp) print(p *ir.Printer) {
	opsyntax.PrintArrow(p, op.Op)
	if op.NoInline() {
		p.Print(" no_inline")
	}
	p.Print(" ")
	p.Region(op.Region(), ir.HideArgs)
	p.AttrDict(op.Op, "no_inline")
}

func (IfOp) parse(p *ir.Parser) (args IfOpArgs) {
	args.Condition = p.Resolve(p.Operand(), ir.I1)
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
	p.Operand(op.Condition())
	opsyntax.PrintParenArrow(p, op.Op)
	p.Print(" ")
	p.Region(op.ThenRegion(), terse)
	if op.ElseRegion().Entry() != nil {
		p.Print(" else ")
		p.Region(op.ElseRegion(), terse)
	}
	p.AttrDict(op.Op)
}

func parseCases(p *ir.Parser) (cases *ir.DenseArrayAttr, regions []*ir.Region) {
	var values []int64
	for p.Accept("case") {
		values = append(values, p.Int())
		regions = append(regions, p.Region())
	}
	return ir.NewDenseArray(ir.I64, values), regions
}

func printCases(p *ir.Printer, _ *ir.Op, cases *ir.DenseArrayAttr, regions []*ir.Region) {
	for i, n := range cases.Ints() {
		p.Newline()
		p.Print("case ")
		p.Int(n)
		p.Print(" ")
		p.Region(regions[i], ir.HideArgs)
	}
}

func (ForOp) parse(p *ir.Parser) ForOpArgs {
	args := ForOpArgs{UnsignedCmp: p.Accept("unsigned")}
	counter := p.Argument(ir.Index)
	var bounds []ir.OperandRef
	for _, word := range [...]string{"=", "to", "step"} {
		p.Expect(word)
		bounds = append(bounds, p.Operand())
	}
	var carried opsyntax.Bindings
	if p.Accept("iter_args") {
		carried.Parse(p)
		p.Expect("->")
		args.Results = p.ResultTypes()
	}
	if p.Accept(":") {
		counter.Type = p.Type()
	}
	values := p.ResolveEach(bounds, counter.Type)
	args.LowerBound, args.UpperBound, args.Step = values[0], values[1], values[2]
	args.InitArgs = carried.Resolve(p, p.OpPos(), args.Results)
	args.Region = p.Complete(p.Region(slices.Insert(carried.Args, 0, counter)...))
	p.AttrDict()
	return args
}

func (op ForOp) print(p *ir.Printer) {
	if op.UnsignedCmp() {
		p.Print(" unsigned")
	}
	p.Print(" ")
	p.Operand(op.InductionVar())
	for i, word := range [...]string{" = ", " to ", " step "} {
		p.Print(word)
		p.Operand(op.Op.Operand(i))
	}
	opsyntax.PrintBindings(p, " iter_args", op.IterArgs(), op.InitArgs())
	opsyntax.PrintParenArrow(p, op.Op)
	if t := op.InductionVar().Type(); t != ir.Index {
		p.Print("  : ") // MLIR prints two spaces.
		p.Type(t)
	}
	p.Print(" ")
	p.Region(op.Region(), terse)
	p.AttrDict(op.Op, "unsignedCmp")
}

func (WhileOp) parse(p *ir.Parser) WhileOpArgs {
	var carried opsyntax.Bindings
	if p.At("(") {
		carried.Parse(p)
	}
	pos := p.Pos()
	p.Expect(":")
	t := p.FunctionType()
	args := WhileOpArgs{Results: t.Results(), Inits: carried.Resolve(p, pos, t.Inputs())}
	args.Before = p.Region(carried.Args...)
	p.Expect("do")
	args.After = p.Region()
	p.KeywordAttrDict()
	return args
}

func (op WhileOp) print(p *ir.Printer) {
	opsyntax.PrintBindings(p, " ", op.Before().Entry().Args(), op.Inits())
	p.Print(" : ")
	p.FunctionType(op.Op.OperandTypes(), op.Op.ResultTypes())
	p.Print(" ")
	p.Region(op.Before(), ir.HideArgs)
	p.Print(" do ")
	p.Region(op.After(), 0)
	p.KeywordAttrDict(op.Op)
}

func parseCounters(p *ir.Parser) (counters []ir.Argument) {
	p.List("(", ")", func() { counters = append(counters, p.Argument(ir.Index)) })
	return counters
}

// parseBounds parses `word (a, b)`, with an item for each counter.
func parseBounds[T any](p *ir.Parser, word string, counters int, item func() T) (items []T) {
	p.Expect(word)
	pos := p.Pos()
	p.List("(", ")", func() { items = append(items, item()) })
	if len(items) != counters {
		p.ErrorAt(pos, "expected a bound for each of the %d counter(s), found %d", counters, len(items))
	}
	return items
}

func printList[T any](p *ir.Printer, word string, items []T, item func(T)) {
	p.Print(word + " (")
	ir.Each(p, items, item)
	p.Print(")")
}

func (ParallelOp) parse(p *ir.Parser) ParallelOpArgs {
	counters := parseCounters(p)
	bounds := func(word string) []*ir.Value {
		return p.ResolveEach(parseBounds(p, word, len(counters), p.Operand), ir.Index)
	}
	args := ParallelOpArgs{LowerBound: bounds("="), UpperBound: bounds("to"), Step: bounds("step")}
	var inits []ir.OperandRef
	if p.Accept("init") {
		p.List("(", ")", func() { inits = append(inits, p.Operand()) })
	}
	args.Results = opsyntax.ParseArrow(p)
	if len(inits) != len(args.Results) {
		p.ErrorAt(p.OpPos(), "the loop has %d initial value(s), but %d result(s)", len(inits), len(args.Results))
	}
	args.InitVals = p.ResolveAll(inits, args.Results)
	args.Region = p.Complete(p.Region(counters...))
	p.AttrDict()
	return args
}

func (op ParallelOp) print(p *ir.Printer) {
	printList(p, "", op.Body().Args(), p.Operand)
	printList(p, " =", op.LowerBound(), p.Operand)
	printList(p, " to", op.UpperBound(), p.Operand)
	printList(p, " step", op.Step(), p.Operand)
	if len(op.InitVals()) > 0 {
		printList(p, " init", op.InitVals(), p.Operand)
	}
	opsyntax.PrintArrow(p, op.Op)
	p.Print(" ")
	p.Region(op.Region(), ir.HideArgs)
	p.AttrDict(op.Op, "operandSegmentSizes")
}

// parseReductions expects regions only after operands, so that `scf.reduce {name = 1}` has attributes.
func parseReductions(p *ir.Parser, operands []ir.OperandRef) []*ir.Region {
	if len(operands) == 0 || !p.At("{") {
		return nil
	}
	return ir.Commas(p, func() *ir.Region { return p.Region() })
}

func printReductions(p *ir.Printer, _ *ir.Op, _ []*ir.Value, regions []*ir.Region) {
	ir.Each(p, regions, func(r *ir.Region) { p.Region(r, 0) })
}

func (ForallOp) parse(p *ir.Parser) (args ForallOpArgs) {
	counters := parseCounters(p)
	bounds := func(word string) ([]int64, []*ir.Value) {
		return ir.SplitMixed(parseBounds(p, word, len(counters), func() ir.Mixed {
			if p.AtOperand() {
				return ir.Mixed{Value: p.Resolve(p.Operand(), ir.Index)}
			}
			return ir.Static(p.Int())
		}))
	}
	if p.At("in") {
		args.StaticLowerBound = make([]int64, len(counters))
		args.StaticStep = slices.Repeat([]int64{1}, len(counters))
		args.StaticUpperBound, args.DynamicUpperBound = bounds("in")
	} else {
		args.StaticLowerBound, args.DynamicLowerBound = bounds("=")
		args.StaticUpperBound, args.DynamicUpperBound = bounds("to")
		args.StaticStep, args.DynamicStep = bounds("step")
	}
	var shared opsyntax.Bindings
	pos := p.Pos()
	if p.Accept("shared_outs") {
		shared.Parse(p)
		args.Results = opsyntax.ParseArrow(p)
	}
	args.Outputs = shared.Resolve(p, pos, args.Results)
	args.Region = p.Complete(p.Region(append(counters, shared.Args...)...))
	p.AttrDict()
	return args
}

func (op ForallOp) print(p *ir.Printer) {
	bound := func(m ir.Mixed) {
		if m.Value != nil {
			p.Operand(m.Value)
		} else {
			p.AttrWithoutType(m.Attr)
		}
	}
	from, to, step := op.Bounds()
	printList(p, "", op.Body().Args()[:len(step)], p.Operand)
	if shapes.AllAre(from, 0) && shapes.AllAre(step, 1) {
		printList(p, " in", to, bound)
	} else {
		printList(p, " =", from, bound)
		printList(p, " to", to, bound)
		printList(p, " step", step, bound)
	}
	opsyntax.PrintBindings(p, " shared_outs", op.SharedOutputs(), op.Outputs())
	opsyntax.PrintParenArrow(p, op.Op)
	style := ir.HideArgs
	if op.Op.NumResults() == 0 {
		style = terse
	}
	p.Print(" ")
	p.Region(op.Region(), style)
	p.AttrDict(op.Op, "operandSegmentSizes", "staticLowerBound", "staticUpperBound", "staticStep")
}

func (InParallelOp) parse(p *ir.Parser) InParallelOpArgs {
	args := InParallelOpArgs{Region: p.Complete(p.Region())}
	p.AttrDict()
	return args
}

func (op InParallelOp) print(p *ir.Printer) {
	p.Print(" ")
	p.Region(op.Region(), 0)
	p.AttrDict(op.Op)
}
