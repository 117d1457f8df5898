package ir

import (
	"slices"

	"github.com/odsgen/odsgen/internal/english"
)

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
	defaultDialect := ""
	if r.op != nil {
		defaultDialect = r.op.info.DefaultDialect
	}
	p.region(r, style, defaultDialect)
}

// region takes the dialect whose ops drop their prefix. Parsers know of one only in an op's custom form.
func (p *Printer) region(r *Region, style RegionStyle, defaultDialect string) {
	outer := p.defaultDialect
	p.defaultDialect = defaultDialect
	// To print what a custom form is about to drop would double the time with each level.
	isDropped := p.lookahead > 0 || p.giveUp && style&ShowEmptyBlock == 0
	if r.op != nil && style&ShowEmptyBlock == 0 {
		style |= p.emptyBlockStyle(r)
	}
	p.Print("{")
	for b := r.first; b != nil && !isDropped; b = b.next {
		p.block(b, style)
		style = 0 // It applies to the entry block alone.
	}
	p.Newline()
	p.Print("}")
	p.defaultDialect = outer
}

// emptyBlockStyle keeps a region of one empty block apart from a region of none. Both would be `{}`, which the parser
// of a SingleBlock op reads as the first, and any other as the second.
func (p *Printer) emptyBlockStyle(r *Region) RegionStyle {
	if !r.op.Has(SingleBlock) {
		return ShowEmptyBlock
	}
	if r.first == nil && r.op.info.PrintCustom == nil {
		p.UseGenericForm()
	}
	return 0
}

func (p *Printer) block(b *Block, style RegionStyle) {
	if style.showsLabel(b) {
		p.blockLabel(b)
	}
	p.indent++
	for op := b.first; op != nil; op = op.next {
		op = p.isolatedRun(op)
		if op == b.last && style.hides(op) {
			break
		}
		p.Newline()
		p.op(op)
	}
	p.indent--
}

func (style RegionStyle) showsLabel(b *Block) bool {
	isEntry := b.prev == nil
	showsArgs := len(b.args) > 0 && style&HideArgs == 0
	showsEmpty := b.first == nil && len(b.args) == 0 && style&ShowEmptyBlock != 0
	return !isEntry || showsArgs || showsEmpty
}

// hides reports whether the style leaves out a block's last op.
func (style RegionStyle) hides(last *Op) bool {
	switch {
	case !last.Has(Terminator):
		return false
	case style&HideTerminator != 0:
		return true
	case style&HideImplicitTerminator != 0:
		return len(last.operands) == 0 && len(last.results) == 0 && len(last.Attrs()) == 0
	}
	return false
}

func (p *Printer) blockLabel(b *Block) {
	p.Newline()
	p.Successor(b)
	if len(b.args) > 0 {
		p.Print("(")
		Each(p, b.args, func(arg *Value) { p.Argument(arg, nil) })
		p.Print(")")
	}
	p.Print(":")
	p.predecessors(b)
}

// predecessors writes the comment that lists the blocks that branch to b.
func (p *Printer) predecessors(b *Block) {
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
		p.Print("  // " + english.Counted(len(sources), "pred") + ": ")
	}
	Each(p, sources, p.Successor)
}
