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
	// lookahead counts the ops that are being printed only to learn their form.
	lookahead int
	// spare is the emptied namer of the last isolated op, to be used again.
	spare *namer
	// serial is set if this printer must not start other goroutines.
	serial  bool
	splices []splice
	// verifier is made when it is first needed.
	verifier *Verifier
}

func (p *Printer) root(op *Op) {
	p.namer = newNamer(op, p.options.Generic)
	p.defaultDialect = "builtin"
	p.serial = runtime.GOMAXPROCS(0) == 1
	p.spellings = newSpellings()
	p.op(op)
	p.Print("\n")
}

// UseGenericForm drops what the op's custom printer wrote, and prints the op in the generic form.
// It is the body of a stub for a print hook.
func (p *Printer) UseGenericForm() { p.giveUp = true }

// NeedInference uses the generic form unless the op's hook gives its result types, as a stub does not.
// Generated printers that leave those types out call it.
func (p *Printer) NeedInference(op *Op) {
	inferred, err := op.info.InferResults(op)
	if err != nil || !slices.Equal(inferred, op.ResultTypes()) {
		p.UseGenericForm()
	}
}

func (p *Printer) op(op *Op) {
	p.resultNames(op)
	p.InlineOp(op)
}

// InlineOp writes an op where the printer stands, without the names of its results. It is for a custom form that shows
// the one op of a region without starting a line.
func (p *Printer) InlineOp(op *Op) {
	outer := p.namer
	p.noteLoc(op.loc, true)
	p.enterNames(op)
	if p.options.Generic || !p.customOp(op) {
		p.GenericOp(op)
	}
	p.leaveNames(outer)
	p.opLoc(op.loc)
}

// customOp writes the op in its custom form. If it has none, or its printer gives up, customOp leaves the output as
// it was and reports false.
func (p *Printer) customOp(op *Op) bool {
	print := op.info.PrintCustom
	if print == nil {
		print = op.info.Print
	}
	if print == nil || p.partlyUnread(op) {
		return false
	}
	start := p.here()
	outerGaveUp := p.giveUp
	p.giveUp = false
	p.Print(p.shortName(op))
	print(p, op)
	gaveUp := p.giveUp
	p.giveUp = outerGaveUp
	if gaveUp {
		p.backTo(start)
	}
	return !gaveUp
}

// place is how much a printer has written.
type place struct{ out, mentions, splices int }

func (p *Printer) here() place { return place{len(p.out), len(p.mentions), len(p.splices)} }

// backTo drops all that was written after a place.
func (p *Printer) backTo(start place) {
	p.out = p.out[:start.out]
	p.mentions = p.mentions[:start.mentions]
	p.splices = p.splices[:start.splices]
}

// shortName returns the op's name without the prefix of the default dialect, unless the rest has a dot of its own.
func (p *Printer) shortName(op *Op) string {
	dialect, rest, _ := strings.Cut(op.Name(), ".")
	if dialect == p.defaultDialect && !strings.Contains(rest, ".") {
		return rest
	}
	return op.Name()
}

// GenericOp writes an op in the generic form, without the names of its results.
func (p *Printer) GenericOp(op *Op) {
	p.Quoted(op.Name())
	p.Print("(")
	p.uses(op.operands)
	p.Print(")")
	if len(op.Successors()) > 0 {
		p.Print("[")
		Each(p, op.Successors(), p.Successor)
		p.Print("]")
	}
	// MLIR numbers the aliases in an op's attributes after those in its regions and types. So the mentions that the
	// attributes make here are dropped, and made again at the end.
	start := len(p.mentions)
	p.genericProperties(op)
	inProperties := p.forget(start)
	if len(op.Regions()) > 0 {
		p.Print(" (")
		Each(p, op.Regions(), func(r *Region) { p.region(r, ShowEmptyBlock, "") })
		p.Print(")")
	}
	start = len(p.mentions)
	p.optionalDict(" ", op.DiscardableAttrs(), "")
	inDiscardable := p.forget(start)
	p.Print(" : ")
	p.FunctionType(op.OperandTypes(), op.ResultTypes())
	if inProperties || inDiscardable {
		for _, a := range slices.SortedFunc(slices.Values(op.Attrs()), byName) {
			p.mentions = append(p.mentions, mention{entity: a.Value})
		}
	}
}

// genericProperties writes `<{...}>`: the properties of an unregistered op, or the declared attributes of any other.
func (p *Printer) genericProperties(op *Op) {
	if properties := op.parts().properties; properties != nil {
		p.Print(" <")
		p.Attr(properties)
		p.Print(">")
	}
	declared := op.appendDeclared(nil)
	slices.SortFunc(declared, byName)
	p.optionalDict(" <", declared, ">")
}

// resultNames writes what comes before the op's name, such as `%a, %b:2 = `.
func (p *Printer) resultNames(op *Op) {
	for i := 0; i < len(op.results); {
		name := p.nameOf(&op.results[i])
		if i > 0 {
			p.Print(", ")
		}
		p.valueName(name)
		if name.size > 1 {
			p.Print(":")
			p.Int(int64(name.size))
		}
		i += max(int(name.size), 1)
	}
	if len(op.results) > 0 {
		p.Print(" = ")
	}
}

func (p *Printer) valueName(name valueName) {
	p.Print("%")
	if name.text != "" {
		p.Print(name.text)
	}
	if name.number >= 0 {
		p.Int(int64(name.number))
	}
}

// Operand writes a value's name.
func (p *Printer) Operand(v *Value) {
	name := p.nameOf(v)
	p.valueName(name)
	if name.size > 1 {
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
