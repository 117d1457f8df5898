package ir

import (
	"maps"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/source"
)

// opParser is the part of Parser that reads ops.
type opParser struct {
	names
	current        *Syntax   // The op being read.
	spare          []*Syntax // Left by finished ops, to be used again.
	defaultDialect string    // The dialect whose prefix may be left out of an op's name.
	shares         []*share
	shared         bool // The text has been shared out, or this parser is itself reading a share.
	unregistered   map[string]*OpInfo
	// results is a stack of the result names of the ops being read. They are defined only once their op is complete.
	results []resultName
	named   int // How many results the text names for the op being read.
}

// resultName is `%name` or `%name:count` before the equals sign.
type resultName struct {
	name  string
	count int
	pos   Pos
}

// operation parses an op with the names of its results, and appends it to block.
func (p *Parser) operation(block *Block) {
	start := p.Pos()
	firstName := len(p.results)
	named := 0
	if p.tok.kind == tokValue {
		named = p.resultName()
		for p.Accept(",") {
			named += p.resultName()
		}
		p.Expect("=")
	}
	outerNamed := p.named
	p.named = named
	op := p.opBody()
	p.named = outerNamed

	block.Insert(op, nil)
	if named > 0 && named != len(op.results) {
		p.ErrorAt(start, "'%s' has %s, but %d are named", op.Name(), english.Counted(len(op.results), "result"), named)
	}
	at := 0
	for _, r := range p.results[firstName:] {
		for i := range r.count {
			p.define(OperandRef{r.name, i, r.pos}, &op.results[at])
			at++
		}
	}
	p.results = p.results[:firstName]
}

// resultName parses `%name` or `%name:count`, and pushes it on p.results.
func (p *Parser) resultName() (count int) {
	if p.tok.kind != tokValue {
		p.expected("the name of a result")
	}
	r := resultName{pos: p.Pos(), name: p.next(), count: 1}
	if p.Accept(":") {
		r.count = int(p.IntOf(32, true))
		if r.count < 1 {
			p.ErrorAt(r.pos, "a group of results needs at least one")
		}
	}
	p.results = append(p.results, r)
	return r.count
}

// opBody parses an op from its name on.
func (p *Parser) opBody() *Op {
	p.enter()
	pos := p.Pos()
	outer, outerDialect := p.current, p.defaultDialect
	var s *Syntax
	switch p.tok.kind {
	case tokString:
		s = p.beginOp(p.OpName(), pos)
		p.genericOp(&s.draft)
	case tokKeyword:
		s = p.beginOp(p.customInfo(), pos)
		info := s.draft.info
		p.defaultDialect = info.DefaultDialect
		if info.ParseCustom != nil {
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
	p.current, p.defaultDialect = outer, outerDialect
	p.spare = append(p.spare, s)
	p.leave()
	return op
}

func (p *Parser) beginOp(info *OpInfo, pos Pos) *Syntax {
	if n := len(p.spare); n > 0 {
		p.current = p.spare[n-1]
		p.spare = p.spare[:n-1]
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

// Context returns the context in which the text is read. With it a parse hook can look an op up by name.
func (p *Parser) Context() *Context { return p.context }

// OpName consumes the name of an op, bare or in quotes, and returns its definition, for [Builder.Draft].
func (p *Parser) OpName() *OpInfo {
	if p.AtString() {
		pos := p.Pos()
		return p.genericInfo(pos, p.Quoted())
	}
	if p.tok.kind != tokKeyword {
		p.expected("the name of an op")
	}
	name := p.tok.text
	info := p.context.ops[name]
	if info == nil && p.defaultDialect != "" {
		info = p.context.ops[p.defaultDialect+"."+name]
	}
	if info == nil {
		p.Errorf("unknown op '%s'%s", name, p.opHint(name))
	}
	p.next()
	return info
}

// customInfo consumes the bare name of an op in its custom form, and returns the op's definition.
func (p *Parser) customInfo() *OpInfo {
	pos := p.Pos()
	info := p.OpName()
	if info.Parse == nil && info.ParseCustom == nil {
		p.ErrorAt(pos, "'%s' has no custom syntax; write it in the generic form", info.Name)
	}
	return info
}

// opHint returns what to add to the error for an unknown op.
func (p *Parser) opHint(name string) string {
	dialect, _, hasPrefix := strings.Cut(name, ".")
	if !hasPrefix {
		return source.Suggest(p.defaultDialect+"."+name, maps.Keys(p.context.ops))
	}
	hint := source.Suggest(name, maps.Keys(p.context.ops))
	if hint == "" && p.context.Dialect(dialect) == nil {
		return "; the dialect '" + dialect + "' is not loaded"
	}
	return hint
}

// genericInfo returns the definition for the quoted name of an op. For an unregistered op, it makes one up.
func (p *Parser) genericInfo(pos Pos, name string) *OpInfo {
	if info := p.context.ops[name]; info != nil {
		return info
	}
	dialect, _, _ := strings.Cut(name, ".")
	switch {
	case name == "" || strings.Contains(name, "\x00"):
		p.ErrorAt(pos, "an op's name cannot be empty or hold a NUL")
	case p.context.AllowStubs && p.context.AllowUnregistered && dialect != "builtin":
		// A dialect that is being ported, as some of the library's are, may not have all its ops yet.
	case p.context.acceptsStrangers(p.context.Dialect(dialect)):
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
	p.Expect(")")
	if p.At("[") {
		if d.info.Traits&(Terminator|Unregistered) == 0 {
			p.Errorf("'%s' is not a terminator, so it cannot have successors", d.info.Name)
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
	pos := p.Pos()
	t := TypeAs[*FunctionType](p, "a function type")
	if len(refs) != len(t.Inputs()) {
		p.ErrorAt(pos, "this op has %s, but its type has %d", english.Counted(len(refs), "operand"), len(t.Inputs()))
	}
	for i, ref := range refs {
		d.operands = append(d.operands, p.Resolve(ref, t.Inputs()[i]))
	}
	d.types = append(d.types, t.Results()...)
	// If there is nothing to split, the text may leave out the segment sizes: they can only be zeros.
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
	d := &p.current.draft
	pos := p.Pos()
	a := p.Attr()
	p.Expect(">")
	if d.info.Traits&Unregistered != 0 {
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
	d := &p.current.draft
	pos := p.Pos()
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
