package ir

import (
	"maps"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

const moduleName = "builtin.module"

// opParser is the part of Parser that reads ops.
type opParser struct {
	names
	current        *Syntax   // The op being read.
	spare          []*Syntax // To use again.
	defaultDialect string
	shares         []*share
	shared         bool // The text has been shared out, or is itself a share.
	unregistered   map[string]*OpInfo
	results        []resultName
	named          int // How many results the text names for the op being read.
}

// resultName is `%name` or `%name:count` before the equals sign.
type resultName struct {
	name  string
	count int
	pos   Pos
}

// Parse reads and verifies IR text. Unless the text is one module, its ops are put into a new one.
// file names the text in locations. A byte order mark, if there is one, gives the encoding.
func (c *Context) Parse(file, text string) (*Op, error) {
	return c.parseTop(file, text, true)
}

// ParseOp reads and verifies text that holds exactly one op, and returns that op.
func (c *Context) ParseOp(file, text string) (*Op, error) { return c.parseTop(file, text, false) }

func (c *Context) parseTop(file, text string, wrap bool) (root *Op, err error) {
	err = c.parse(file, text, func(p *Parser) {
		region := &Region{}
		top := region.AddBlock()
		p.topLevel(top)
		if root = top.first; root != nil && root == top.last && (!wrap || root.Name() == moduleName) {
			root.Detach()
		} else {
			root = p.implicitModule(region, wrap)
		}
		if len(p.external.groups) > 0 {
			root.ownParts().external = new(p.external)
		}
	})
	if err == nil {
		err = c.Verify(root)
	}
	if err != nil {
		return nil, err
	}
	return root, nil
}

func (p *Parser) implicitModule(region *Region, wrap bool) *Op {
	info := p.context.Op(moduleName)
	if !wrap {
		p.ErrorAt(Pos{}, "expected exactly one op at the top level")
	} else if info == nil {
		p.ErrorAt(Pos{}, "the builtin dialect is not loaded, so there is no module to hold these ops")
	}
	b := Builder{Loc: p.Loc(Pos{})}
	d := b.Draft(info)
	d.Regions(region)
	return b.Create(d)
}

func (p *Parser) topLevel(top *Block) {
	p.typeAliases, p.attrAliases, p.defaultDialect = map[string]alias[Type]{}, map[string]alias[Attribute]{}, "builtin"
	scope := p.openScope()
	for p.tok.kind != tokEOF {
		switch {
		case p.tok.kind == tokHash:
			defineAlias(p, p.attrAliases, p.Attr)
		case p.tok.kind == tokBang:
			defineAlias(p, p.typeAliases, p.Type)
		case p.Accept("{-#"):
			p.metadata()
		default:
			p.blockOp(top)
		}
	}
	p.checkForwardValues()
	p.resolveLocations(top)
	p.closeScope(scope)
}

func (p *Parser) operation(block *Block) {
	start, first, named := p.Pos(), len(p.results), 0
	if p.tok.kind == tokValue {
		for more := true; more; more = p.Accept(",") {
			named += p.resultName()
		}
		p.Expect("=")
	}
	outer := p.named
	p.named = named
	op := p.opBody()
	p.named = outer
	block.Insert(op, nil)
	if named > 0 && named != len(op.results) {
		p.ErrorAt(start, "'%s' has %s, but %d are named", op.Name(), counted(len(op.results), "result"), named)
	}
	at := 0
	for _, r := range p.results[first:] {
		for i := range r.count {
			p.define(OperandRef{r.name, i, r.pos}, &op.results[at])
			at++
		}
	}
	p.results = p.results[:first]
}

func (p *Parser) resultName() (count int) {
	if p.tok.kind != tokValue {
		p.expected("the name of a result")
	}
	r := resultName{pos: p.Pos(), name: p.next(), count: 1}
	if p.Accept(":") {
		if r.count = int(p.IntOf(32, true)); r.count < 1 {
			p.ErrorAt(r.pos, "a group of results needs at least one")
		}
	}
	p.results = append(p.results, r)
	return r.count
}

// opBody parses an op from its name on.
func (p *Parser) opBody() *Op {
	p.enter()
	pos, outer, outerDialect := p.Pos(), p.current, p.defaultDialect
	var s *Syntax
	switch p.tok.kind {
	case tokString:
		s = p.beginOp(p.genericInfo(pos, p.Quoted()), pos)
		p.genericOp(&s.draft)
	case tokKeyword:
		s = p.beginOp(p.customInfo(), pos)
		info := s.draft.info
		if p.defaultDialect = info.DefaultDialect; info.ParseCustom != nil {
			info.ParseCustom(p, &s.draft)
		} else {
			info.Parse(p, s)
			s.resolve()
		}
	default:
		p.expected("an op")
	}
	op, err := s.draft.create(p.TrailingLoc(p.Loc(pos)))
	if err != nil {
		p.ErrorAt(pos, "%s", Errors(err)[0].Message)
	}
	p.current, p.defaultDialect, p.spare = outer, outerDialect, append(p.spare, s)
	p.leave()
	return op
}

func (p *Parser) beginOp(info *OpInfo, pos Pos) *Syntax {
	if n := len(p.spare); n > 0 {
		p.current, p.spare = p.spare[n-1], p.spare[:n-1]
	} else {
		p.current = &Syntax{p: p}
	}
	p.current.reset(info, pos)
	return p.current
}

// NamedResults returns how many results the text names for the op being read.
func (p *Parser) NamedResults() int { return p.named }

// OpPos returns where the name of the op being read starts.
func (p *Parser) OpPos() Pos { return p.current.pos }

func (p *Parser) customInfo() *OpInfo {
	name := p.tok.text
	info := p.context.ops[name]
	if info == nil && p.defaultDialect != "" {
		info = p.context.ops[p.defaultDialect+"."+name]
	}
	switch {
	case info == nil:
		hint := source.Suggest(name, maps.Keys(p.context.ops))
		if dialect, _, ok := strings.Cut(name, "."); !ok {
			hint = source.Suggest(p.defaultDialect+"."+name, maps.Keys(p.context.ops))
		} else if hint == "" && p.context.Dialect(dialect) == nil {
			hint = "; the dialect '" + dialect + "' is not loaded"
		}
		p.Errorf("unknown op '%s'%s", name, hint)
	case info.Parse == nil && info.ParseCustom == nil:
		p.Errorf("'%s' has no custom syntax; write it in the generic form", info.Name)
	}
	p.next()
	return info
}

func (p *Parser) genericInfo(pos Pos, name string) *OpInfo {
	if info := p.context.ops[name]; info != nil {
		return info
	}
	dialect, _, _ := strings.Cut(name, ".")
	switch {
	case name == "" || strings.Contains(name, "\x00"):
		p.ErrorAt(pos, "an op's name cannot be empty or hold a NUL")
	case p.context.Dialect(dialect) != nil:
		p.ErrorAt(pos, "the dialect '%s' has no op '%s'%s", dialect, name, source.Suggest(name, maps.Keys(p.context.ops)))
	case !p.context.AllowUnregistered:
		p.ErrorAt(pos, "the dialect '%s' is not loaded%s", dialect, p.dialectHint(dialect))
	}
	if p.unregistered == nil {
		p.unregistered = map[string]*OpInfo{}
	}
	if p.unregistered[name] == nil {
		p.unregistered[name] = &OpInfo{OpDef: &OpDef{Name: name, Traits: Unregistered}}
	}
	return p.unregistered[name]
}

// GenericOp parses an op in the generic form, with no result names, and returns it detached.
func (p *Parser) GenericOp() *Op {
	if !p.AtString() {
		p.Errorf("expected an op's name in quotes, found %s", p.found())
	}
	return p.opBody()
}

func (p *Parser) genericOp(d *Draft) {
	p.Expect("(")
	refs := p.Operands()
	if p.Expect(")"); p.At("[") {
		if d.info.Traits&(Terminator|Unregistered) == 0 {
			p.Errorf("'%s' is no terminator, so it cannot have successors", d.info.Name)
		}
		p.next()
		d.Successors(Commas(p, p.Successor)...)
		p.Expect("]")
	}
	p.PropDict()
	if p.Accept("(") {
		d.Regions(Commas(p, func() *Region { return p.Region() })...)
		p.Expect(")")
	}
	p.AttrDict()
	p.Expect(":")
	pos, t := p.Pos(), TypeAs[*FunctionType](p, "a function type")
	if len(refs) != len(t.Inputs()) {
		p.ErrorAt(pos, "this op has %s, but its type has %d", counted(len(refs), "operand"), len(t.Inputs()))
	}
	for i, ref := range refs {
		d.operands = append(d.operands, p.Resolve(ref, t.Inputs()[i]))
	}
	d.types = append(d.types, t.Results()...)
	// Where there is nothing to split, the segment sizes go without saying.
	if len(d.operands) == 0 {
		d.storeSizes(SizedOperands, make([]int, len(d.info.Operands)), len(d.info.Operands))
	}
	if len(d.types) == 0 {
		d.storeSizes(SizedResults, make([]int, len(d.info.Results)), len(d.info.Results))
	}
}

// PropDict parses `<{...}>`, if it comes next, into the declared attributes of the op being read.
func (p *Parser) PropDict() {
	if !p.Accept("<") {
		return
	}
	d, pos, a := &p.current.draft, p.Pos(), p.Attr()
	if p.Expect(">"); d.info.Traits&Unregistered != 0 {
		d.properties = a
		return
	}
	dict, ok := a.(*DictAttr)
	if !ok {
		p.ErrorAt(pos, "the properties of '%s' must be a dictionary", d.info.Name)
	}
	for _, entry := range dict.Entries() {
		d.Attr(entry.Name, entry.Value)
	}
}

// AttrDict parses an attribute dictionary, if one comes next, into the op being read.
func (p *Parser) AttrDict() {
	if !p.At("{") {
		return
	}
	d, pos := &p.current.draft, p.Pos()
	for _, entry := range p.Dict() {
		if i := d.info.slot(entry.Name); i >= 0 && d.slots[i] != nil && d.slots[i] != entry.Value {
			p.ErrorAt(pos, "the attribute '%s' is given twice", entry.Name)
		}
		d.Attr(entry.Name, entry.Value)
	}
}

// KeywordAttrDict is AttrDict for a dictionary that follows the keyword `attributes`.
func (p *Parser) KeywordAttrDict() {
	if p.Accept("attributes") {
		if !p.At("{") {
			p.expected("'{'")
		}
		p.AttrDict()
	}
}

// SetAttr gives the op being read an attribute, declared or not.
func (p *Parser) SetAttr(name string, a Attribute) { p.current.draft.Attr(name, a) }

// Argument is a block argument that an op's syntax declares before the region.
type Argument struct {
	Ref   OperandRef
	Type  Type
	Attrs *DictAttr
	Loc   Location
}

// Argument parses the name of a region's argument. The caller sets the type.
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
	if arg.Type = p.ColonType(); allowAttrs && p.At("{") {
		arg.Attrs = NewDict(p.Dict()...)
	}
	arg.Loc = p.TrailingLoc(arg.Loc)
	return arg
}

// Region parses `{ blocks }`. args are the entry block's arguments, if the op's syntax named them.
func (p *Parser) Region(args ...Argument) *Region {
	r := &Region{}
	if p.Expect("{"); len(args) == 0 && p.Accept("}") {
		return r
	}
	scope := p.openScope()
	if p.tok.kind != tokBlock {
		entry := r.AddBlock()
		for _, arg := range args {
			p.define(arg.Ref, entry.AddArg(arg.Type, arg.Loc))
		}
		p.blockOps(entry)
	} else if len(args) > 0 {
		p.Errorf("this region's arguments are named already, so its entry block cannot have a label")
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
	pos, name := p.Pos(), p.next()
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
	if last := r.last.last; name == "" || last != nil && last.Has(Terminator) {
		return r
	}
	info := p.context.Op(name)
	if info == nil {
		p.ErrorAt(p.OpPos(), "the implicit terminator '%s' is not loaded", name)
	}
	b := Builder{Loc: p.Loc(p.OpPos()), block: r.last}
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
	return r
}
