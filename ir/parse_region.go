package ir

// Argument is a block argument that an op's syntax declares before the region.
type Argument struct {
	Ref   OperandRef
	Type  Type
	Attrs *DictAttr
	Loc   Location
}

// Argument parses the name of a region's argument, and gives it the type t. If t is nil, the caller sets it later.
func (p *Parser) Argument(t Type) Argument {
	ref := p.Operand()
	if ref.number != 0 {
		p.ErrorAt(ref.pos, "the name of an argument cannot have a '#'")
	}
	return Argument{Ref: ref, Type: t, Loc: p.TrailingLoc(p.Loc(ref.pos))}
}

// TypedArgument parses `%name: type`, and then a dictionary if attributes are allowed.
func (p *Parser) TypedArgument(allowAttrs bool) Argument {
	arg := p.Argument(nil)
	arg.Type = p.ColonType()
	if allowAttrs && p.At("{") {
		arg.Attrs = NewDict(p.Dict()...)
	}
	arg.Loc = p.TrailingLoc(arg.Loc)
	return arg
}

// Region parses `{ blocks }`. args are the entry block's arguments, if the op's syntax named them.
func (p *Parser) Region(args ...Argument) *Region {
	r := &Region{}
	p.Expect("{")
	if len(args) == 0 && p.Accept("}") {
		return r
	}
	scope := p.openScope()
	if p.tok.kind != tokBlock {
		entry := r.AddBlock()
		for _, arg := range args {
			p.checkUnused(arg.Ref)
			p.define(arg.Ref, entry.AddArg(arg.Type, arg.Loc))
		}
		p.blockOps(entry)
	} else if len(args) > 0 {
		p.Errorf("this region's arguments are already named, so its entry block cannot have a label")
	}
	for !p.Accept("}") {
		p.labelledBlock(r)
	}
	p.closeScope(scope)
	return r
}

func (p *Parser) blockOps(b *Block) {
	for p.tok.kind != tokBlock && !p.At("}") {
		p.blockOp(b)
	}
}

func (p *Parser) labelledBlock(r *Region) {
	pos := p.Pos()
	name := p.next()
	label := p.label(name, pos)
	if label.block.region != nil {
		p.ErrorAt(pos, "the block '%s' is already defined", name)
	}
	r.Insert(label.block, nil)
	if p.At("(") {
		p.List("(", ")", func() {
			arg := p.TypedArgument(false)
			p.define(arg.Ref, label.block.AddArg(arg.Type, arg.Loc))
		})
	}
	p.Expect(":")
	p.blockOps(label.block)
}

// Complete gives a region of the op being read the block and the implicit terminator that its text may leave out.
func (p *Parser) Complete(r *Region) *Region {
	if r == nil {
		r = &Region{}
	}
	if r.first == nil {
		r.AddBlock()
	}
	name := p.current.draft.info.ImplicitTerminator
	last := r.last.last
	terminated := last != nil && last.Has(Terminator)
	if name != "" && !terminated {
		p.appendTerminator(r.last, name)
	}
	return r
}

// appendTerminator ends the block with the op of that name, which gets no operands and only empty regions.
func (p *Parser) appendTerminator(block *Block, name string) {
	info := p.context.Op(name)
	if info == nil {
		p.ErrorAt(p.OpPos(), "the implicit terminator '%s' is not loaded", name)
	}
	b := Builder{Loc: p.Loc(p.OpPos()), block: block}
	d := b.Draft(info)
	for range info.Operands {
		d.Operands(nil)
	}
	for _, region := range info.Regions {
		if region.Arity == Single {
			d.Regions(NewRegion(NewBlock()))
		}
	}
	b.Create(d)
}
