package ir

import (
	"runtime"
	"slices"
	"strings"
)

// opPrinter is the part of Printer that writes ops.
type opPrinter struct {
	*namer
	defaultDialect string
	// giveUp is set by a custom printer that cannot write its op.
	giveUp bool
	// spare is the tables of the last isolated op, to use again.
	spare   *namer
	serial  bool
	splices []splice
}

func (p *Printer) root(op *Op) {
	p.namer, p.defaultDialect = newNamer(op, p.options.Generic), "builtin"
	p.serial, p.spellings = runtime.GOMAXPROCS(0) == 1, newSpellings()
	p.op(op)
	p.Print("\n")
}

// UseGenericForm drops what the op's custom printer wrote, and prints the op in the generic form.
// It is the body of a stub for a print hook.
func (p *Printer) UseGenericForm() { p.giveUp = true }

func (p *Printer) op(op *Op) {
	outer := p.namer
	p.resultNames(op)
	p.noteLoc(op.loc, true)
	p.enterNames(op)
	if info := op.info; p.options.Generic || info.Print == nil && info.PrintCustom == nil || !p.customOp(op) {
		p.GenericOp(op)
	}
	p.leaveNames(outer)
	p.opLoc(op.loc)
}

func (p *Printer) customOp(op *Op) bool {
	start, name, print := len(p.out), op.Name(), op.info.Print
	if dialect, rest, _ := strings.Cut(name, "."); dialect == p.defaultDialect && !strings.Contains(rest, ".") {
		name = rest
	}
	if op.info.PrintCustom != nil {
		print = op.info.PrintCustom
	}
	outer, mentions, splices := p.giveUp, len(p.mentions), len(p.splices)
	p.giveUp = false
	p.Print(name)
	print(p, op)
	printed := !p.giveUp
	if p.giveUp = outer; !printed {
		p.out, p.mentions, p.splices = p.out[:start], p.mentions[:mentions], p.splices[:splices]
	}
	return printed
}

// GenericOp writes an op in the generic form, without the names of its results.
func (p *Printer) GenericOp(op *Op) {
	p.Quoted(op.Name())
	p.Print("(")
	p.uses(op.operands)
	if p.Print(")"); len(op.Successors()) > 0 {
		p.Print("[")
		Each(p, op.Successors(), p.Successor)
		p.Print("]")
	}
	start := len(p.mentions)
	if properties := op.parts().properties; properties != nil {
		p.Print(" <")
		p.Attr(properties)
		p.Print(">")
	}
	declared := op.appendDeclared(nil)
	slices.SortFunc(declared, byName)
	p.optionalDict(" <", declared, ">")
	mentioned := p.forget(start)
	if len(op.Regions()) > 0 {
		p.Print(" (")
		Each(p, op.Regions(), func(r *Region) { p.Region(r, ShowEmptyBlock) })
		p.Print(")")
	}
	start = len(p.mentions)
	p.optionalDict(" ", op.DiscardableAttrs(), "")
	mentioned = p.forget(start) || mentioned
	p.Print(" : ")
	if p.FunctionType(op.OperandTypes(), op.ResultTypes()); mentioned { // MLIR numbers the aliases in attributes last.
		for _, a := range slices.SortedFunc(slices.Values(op.Attrs()), byName) {
			p.mentions = append(p.mentions, mention{entity: a.Value})
		}
	}
}

func (p *Printer) resultNames(op *Op) {
	for i := 0; i < len(op.results); {
		name := p.nameOf(&op.results[i])
		if i > 0 {
			p.Print(", ")
		}
		if p.valueName(name); name.size > 1 {
			p.Print(":")
			p.Int(int64(name.size))
		}
		if i += max(int(name.size), 1); i >= len(op.results) {
			p.Print(" = ")
		}
	}
}

func (p *Printer) valueName(name valueName) {
	if p.Print("%"); name.text != "" {
		p.Print(name.text)
	}
	if name.number >= 0 {
		p.Int(int64(name.number))
	}
}

// Operand writes a value's name.
func (p *Printer) Operand(v *Value) {
	name := p.nameOf(v)
	if p.valueName(name); name.size > 1 {
		p.Print("#")
		p.Int(int64(name.member))
	}
}

// Operands writes values' names with commas between them.
func (p *Printer) Operands(values []*Value) { Each(p, values, p.Operand) }

func (p *Printer) uses(uses []Use) {
	for i := range uses {
		if i > 0 {
			p.Print(", ")
		}
		p.Operand(uses[i].value)
	}
}

func (p *Printer) parenthesized(lists [][]*Value, print func([]*Value)) {
	Each(p, lists, func(values []*Value) {
		p.Print("(")
		print(values)
		p.Print(")")
	})
}

// OperandsIn writes the operands of declared group g.
func (p *Printer) OperandsIn(op *Op, g int) {
	if op.info.Operands[g].Arity == VariadicOfVariadic {
		p.parenthesized(op.OperandListsIn(g), p.Operands)
	} else {
		p.uses(op.operandGroup(g))
	}
}

// OperandTypesIn writes the types of declared operand group g.
func (p *Printer) OperandTypesIn(op *Op, g int) {
	switch op.info.Operands[g].Arity {
	case Single:
		p.Type(op.OperandIn(g).typ)
	case VariadicOfVariadic:
		p.parenthesized(op.OperandListsIn(g), func(values []*Value) { p.Types(TypesOf(values)) })
	default:
		Each(p, op.operandGroup(g), func(use Use) { p.Type(use.value.typ) })
	}
}

// ResultTypesIn writes the types of declared result group g.
func (p *Printer) ResultTypesIn(op *Op, g int) {
	results := op.resultGroup(g)
	for i := range results {
		if i > 0 {
			p.Print(", ")
		}
		p.Type(results[i].typ)
	}
}

// Successor writes a block's name.
func (p *Printer) Successor(b *Block) {
	p.Print("^bb")
	p.Int(int64(p.blockNumber(b)))
}

// Argument writes `%name: type` for a block argument, and then its attributes, which may be nil.
func (p *Printer) Argument(arg *Value, attrs *DictAttr) {
	p.Operand(arg)
	p.Print(": ")
	p.Type(arg.typ)
	start := len(p.mentions)
	p.optionalDict(" ", attrs.Entries(), "")
	p.forget(start) // MLIR gives no alias for what only these attributes hold.
	p.ArgumentLoc(arg)
}

// RegionStyle is a set of choices for Printer.Region. The zero style shows all that matters.
type RegionStyle uint8

// The choices.
const (
	// HideArgs leaves out the entry block's label, because the op's syntax has named its arguments.
	HideArgs RegionStyle = 1 << iota
	// HideTerminator leaves out the entry block's terminator.
	HideTerminator
	// HideImplicitTerminator leaves it out if it has no operands, results or attributes.
	HideImplicitTerminator
	// ShowEmptyBlock gives an empty entry block a label, so that it reads back as a block.
	ShowEmptyBlock
)

// Region writes `{ blocks }`.
func (p *Printer) Region(r *Region, style RegionStyle) {
	outer := p.defaultDialect
	if p.defaultDialect = ""; r.op != nil {
		p.defaultDialect = r.op.info.DefaultDialect
	}
	p.Print("{")
	for b := r.first; b != nil; b, style = b.next, 0 {
		if b.prev != nil || len(b.args) > 0 && style&HideArgs == 0 || b.first == nil && style&ShowEmptyBlock != 0 {
			p.blockLabel(b)
		}
		p.indent++
		for op := p.isolatedRun(b.first); op != nil && (op.next != nil || !style.hides(op)); op = p.isolatedRun(op.next) {
			p.Newline()
			p.op(op)
		}
		p.indent--
	}
	p.Newline()
	p.Print("}")
	p.defaultDialect = outer
}

func (style RegionStyle) hides(last *Op) bool {
	bare := style&HideImplicitTerminator != 0 && len(last.operands)+len(last.results)+len(last.Attrs()) == 0
	return last.Has(Terminator) && (bare || style&HideTerminator != 0)
}

func (p *Printer) blockLabel(b *Block) {
	p.Newline()
	if p.Successor(b); len(b.args) > 0 {
		p.Print("(")
		Each(p, b.args, func(arg *Value) { p.Argument(arg, nil) })
		p.Print(")")
	}
	p.Print(":")
	var sources []*Block
	for _, branch := range b.branches {
		sources = append(sources, branch.block)
	}
	slices.SortFunc(sources, func(a, b *Block) int { return p.blockNumber(a) - p.blockNumber(b) })
	switch {
	case len(sources) == 0 && b.prev != nil:
		p.Print("  // no predecessors")
	case len(sources) == 1:
		p.Print("  // pred: ")
	case len(sources) > 1:
		p.Print("  // " + counted(len(sources), "pred") + ": ")
	}
	Each(p, sources, p.Successor)
}
