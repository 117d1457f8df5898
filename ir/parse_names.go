package ir

import (
	"maps"
	"strconv"

	"github.com/odsgen/odsgen/internal/source"
)

// OperandRef is a mention of a value whose type is not known yet. Parser.Resolve makes it a value.
type OperandRef struct {
	name   string
	number int // The N of %name#N.
	pos    Pos
}

// Pos returns where the operand is written.
func (r OperandRef) Pos() Pos { return r.pos }

// names is the values and blocks that the text has named so far.
type names struct {
	values  map[string][]definition
	defined []string // The keys of values to forget as each region ends, innermost last.
	forward map[forwardKey]definition
	labels  map[string]label
	slab    []definition // Room for values; what a region took is free again when it ends.
}

type definition struct {
	value *Value
	pos   Pos
}

// forwardKey names a value that is used before it is defined.
type forwardKey struct {
	name   string
	number int
}

type label struct {
	block *Block
	pos   Pos // Of its first mention.
}

// scope is what a region's names hide.
type scope struct {
	defined int
	labels  map[string]label
	slab    []definition
}

const slabSize = 256

func (p *Parser) openScope() scope {
	if len(p.slab) < slabSize/2 {
		p.slab = make([]definition, slabSize)
	}
	outer := scope{len(p.defined), p.labels, p.slab}
	p.labels = nil
	return outer
}

func (p *Parser) closeScope(outer scope) {
	var missing string
	for name, l := range p.labels {
		if l.block.region == nil && (missing == "" || l.pos.offset < p.labels[missing].pos.offset) {
			missing = name
		}
	}
	if missing != "" {
		p.ErrorAt(p.labels[missing].pos, "this region has no block '%s'%s", missing, source.Suggest(missing, maps.Keys(p.labels)))
	}
	for _, name := range p.defined[outer.defined:] {
		delete(p.values, name)
	}
	p.defined, p.labels, p.slab = p.defined[:outer.defined], outer.labels, outer.slab
}

func (p *Parser) label(name string, pos Pos) label {
	l, ok := p.labels[name]
	if !ok {
		if p.labels == nil {
			p.labels = map[string]label{}
		}
		l = label{&Block{}, pos}
		p.labels[name] = l
	}
	return l
}

// AtSuccessor reports whether a block's name comes next.
func (p *Parser) AtSuccessor() bool { return p.tok.kind == tokBlock }

// Successor parses a block's name.
func (p *Parser) Successor() *Block {
	if !p.AtSuccessor() {
		p.expected("a block such as ^bb1")
	}
	pos := p.Pos()
	return p.label(p.next(), pos).block
}

// AtOperand reports whether a value's name comes next.
func (p *Parser) AtOperand() bool { return p.tok.kind == tokValue }

// Operand parses a value's name.
func (p *Parser) Operand() OperandRef {
	if !p.AtOperand() {
		p.expected("a value such as %0")
	}
	ref := OperandRef{pos: p.Pos(), name: p.next()}
	if p.tok.kind == tokHash && charClass[p.tok.text[1]]&classDigit != 0 {
		var err error
		if ref.number, err = strconv.Atoi(p.tok.text[1:]); err != nil {
			p.Errorf("this result number is out of range")
		}
		p.next()
	}
	return ref
}

// Operands parses any number of values' names, with commas between them.
func (p *Parser) Operands() []OperandRef { return p.appendOperands(nil) }

func (p *Parser) appendOperands(refs []OperandRef) []OperandRef {
	for more := p.AtOperand(); more; more = p.Accept(",") {
		refs = append(refs, p.Operand())
	}
	return refs
}

// Resolve returns the value that ref names, which must have type t.
func (p *Parser) Resolve(ref OperandRef, t Type) *Value {
	var def definition
	if group := p.values[ref.name]; ref.number < len(group) {
		def = group[ref.number]
	} else if len(group) > 0 {
		p.ErrorAt(ref.pos, "'%s' names only %s", ref.name, counted(len(group), "value"))
	} else if def = p.forward[forwardKey{ref.name, ref.number}]; def.value == nil {
		if p.forward == nil {
			p.forward = map[forwardKey]definition{}
		}
		def = definition{&Value{typ: t}, ref.pos}
		p.forward[forwardKey{ref.name, ref.number}] = def
	}
	if def.value.typ != t {
		p.failWithNote(ref.pos, def.pos, "'"+ref.name+"' is used as '"+t.String()+"', but has type '"+def.value.typ.String()+"'")
	}
	return def.value
}

// ResolveAll resolves each of refs with the type at its position.
func (p *Parser) ResolveAll(refs []OperandRef, types []Type) []*Value {
	p.matchCounts(refs, len(types))
	values := make([]*Value, len(refs))
	for i, ref := range refs {
		values[i] = p.Resolve(ref, types[i])
	}
	return values
}

// ResolveEach resolves all of refs with one type.
func (p *Parser) ResolveEach(refs []OperandRef, t Type) []*Value {
	values := make([]*Value, len(refs))
	for i, ref := range refs {
		values[i] = p.Resolve(ref, t)
	}
	return values
}

func (p *Parser) matchCounts(refs []OperandRef, types int) {
	if pos := p.OpPos(); len(refs) != types {
		if len(refs) > 0 {
			pos = refs[0].pos
		}
		p.ErrorAt(pos, "found %s but %s", counted(len(refs), "operand"), counted(types, "type"))
	}
}

func (p *Parser) failWithNote(pos, earlier Pos, message string) {
	panic(parseFailure{Errorf(p.Loc(pos), "%s", message).Notef(p.Loc(earlier), "it first appears here")})
}

// define gives a name to v. The values of a group are defined in order.
func (p *Parser) define(ref OperandRef, v *Value) {
	group := p.values[ref.name]
	if ref.number < len(group) {
		p.failWithNote(ref.pos, group[0].pos, "'"+ref.name+"' is already defined")
	} else if ref.number == 0 {
		if len(p.slab) == 0 {
			p.slab = make([]definition, slabSize)
		}
		group, p.slab, p.defined = p.slab[:0:1], p.slab[1:], append(p.defined, ref.name)
	}
	p.values[ref.name] = append(group, definition{v, ref.pos})
	if len(p.forward) == 0 {
		return
	}
	key := forwardKey{ref.name, ref.number}
	if early, ok := p.forward[key]; ok {
		if early.value.typ != v.typ {
			p.failWithNote(ref.pos, early.pos, "'"+ref.name+"' has type '"+v.typ.String()+"', but was used as '"+early.value.typ.String()+"'")
		}
		early.value.ReplaceUses(v)
		delete(p.forward, key)
	}
}

func (p *Parser) checkForwardValues() {
	var first forwardKey
	for key, def := range p.forward {
		if first.name == "" || def.pos.offset < p.forward[first].pos.offset {
			first = key
		}
	}
	if first.name != "" {
		p.ErrorAt(p.forward[first].pos, "'%s' is not defined here", first.name)
	}
}
