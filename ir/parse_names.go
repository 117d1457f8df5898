package ir

import (
	"maps"
	"strconv"

	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/source"
)

// The text may use a value or a block before it defines it:
//
//	  cf.br ^second
//	^first:
//	  return %x : i32
//	^second:
//	  %x = arith.constant 1 : i32
//	  cf.br ^first
//
// A block is made at its first mention, and joins its region when its label is read. One that has no region when the
// region ends was never defined.
//
// A value cannot be made early, because a result lives inside its op. So an early use gets a placeholder with the type
// that the use states, and is listed in forward. When the definition arrives, it must have that type, and it takes over
// the placeholder's uses. Whatever is still listed at the end of the text was never defined. Whether a definition
// dominates its uses is a question for the verifier.
//
// A value's name is visible in its region and in those nested inside, where it may not be defined again. So one map
// holds all the visible values, and a region deletes its own names as it ends. Labels belong to one region alone.

// OperandRef is a mention of a value whose type is not known yet. Parser.Resolve makes it a value.
type OperandRef struct {
	name   string
	number int // The N of %name#N.
	pos    Pos
}

// Pos returns where the operand is written.
func (r OperandRef) Pos() Pos { return r.pos }

// names is the part of Parser that knows the values and blocks that the text has named so far.
type names struct {
	values  map[string][]definition // A name such as %a:2 stands for several values.
	defined []string                // The keys of values in order of definition, so the innermost region's are last.
	forward map[forwardKey]definition
	labels  map[string]label
	// slab is spare room from which the one-item lists in values are cut, to save an allocation for each.
	// What a region has taken is free again when the region ends.
	slab []definition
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

// scope is the state of names when a region starts, which is restored when it ends.
type scope struct {
	defined int // The length of names.defined.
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
	p.checkLabels()
	for _, name := range p.defined[outer.defined:] {
		delete(p.values, name)
	}
	p.defined = p.defined[:outer.defined]
	p.labels = outer.labels
	p.slab = outer.slab
}

// checkLabels reports the first block that the region mentions but does not define.
func (p *Parser) checkLabels() {
	var missing string
	var pos Pos
	for name, l := range p.labels {
		if l.block.region == nil && (missing == "" || l.pos.offset < pos.offset) {
			missing, pos = name, l.pos
		}
	}
	if missing != "" {
		p.ErrorAt(pos, "this region has no block '%s'%s", missing, source.Suggest(missing, maps.Keys(p.labels)))
	}
}

// label returns the block of that name, which it makes if this is the first mention.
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
	if p.tok.kind == tokHash && inClass(p.tok.text[1], classDigit) {
		number, err := strconv.Atoi(p.tok.text[1:])
		if err != nil {
			p.Errorf("this result number is out of range")
		}
		ref.number = number
		p.next()
	}
	return ref
}

// Operands parses any number of values' names, with commas between them.
func (p *Parser) Operands() []OperandRef {
	if !p.AtOperand() {
		return nil
	}
	return Commas(p, p.Operand)
}

// Resolve returns the value that ref names, which must have type t.
func (p *Parser) Resolve(ref OperandRef, t Type) *Value {
	var def definition
	switch group := p.values[ref.name]; {
	case ref.number < len(group):
		def = group[ref.number]
	case len(group) > 0:
		p.ErrorAt(ref.pos, "'%s' names only %s", ref.name, english.Counted(len(group), "value"))
	default:
		def = p.placeholder(ref, t)
	}
	if def.value.typ != t {
		p.failWithNote(ref.pos, def.pos, "'%s' is used as '%s', but has type '%s'", ref.name, t, def.value.typ)
	}
	return def.value
}

// placeholder returns what stands for a value that is not defined yet. Its first use decides its type.
func (p *Parser) placeholder(ref OperandRef, t Type) definition {
	key := forwardKey{ref.name, ref.number}
	if def, ok := p.forward[key]; ok {
		return def
	}
	if p.forward == nil {
		p.forward = map[forwardKey]definition{}
	}
	def := definition{&Value{typ: t}, ref.pos}
	p.forward[key] = def
	return def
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

// matchCounts ends the parse unless there is one type for each operand.
func (p *Parser) matchCounts(refs []OperandRef, types int) {
	if len(refs) == types {
		return
	}
	pos := p.OpPos()
	if len(refs) > 0 {
		pos = refs[0].pos
	}
	p.ErrorAt(pos, "found %s but %s", english.Counted(len(refs), "operand"), english.Counted(types, "type"))
}

// failWithNote ends the parse with an error about a name, and a note at the name's first appearance.
func (p *Parser) failWithNote(pos, earlier Pos, format string, args ...any) {
	panic(parseFailure{err: Errorf(p.Loc(pos), format, args...).Notef(p.Loc(earlier), "it first appears here")})
}

// define gives a name to v. The values of a group are defined in order.
func (p *Parser) define(ref OperandRef, v *Value) {
	group := p.values[ref.name]
	if ref.number < len(group) {
		p.failWithNote(ref.pos, group[0].pos, "'%s' is already defined", ref.name)
	}
	if ref.number == 0 {
		group = p.emptyGroup()
		p.defined = append(p.defined, ref.name)
	}
	p.values[ref.name] = append(group, definition{v, ref.pos})
	if len(p.forward) > 0 {
		p.replacePlaceholder(ref, v)
	}
}

// checkUnused refuses, as MLIR does, an argument that an op names for its region if the name was used earlier.
// Unless the context is strict, that is left to the verifier, which blames the use.
func (p *Parser) checkUnused(ref OperandRef) {
	if early, ok := p.forward[forwardKey{ref.name, 0}]; ok && p.Strict() {
		p.failWithNote(ref.pos, early.pos, "'%s' is used before the region that defines it", ref.name)
	}
}

// emptyGroup returns an empty list that has room for one definition.
func (p *Parser) emptyGroup() []definition {
	if len(p.slab) == 0 {
		p.slab = make([]definition, slabSize)
	}
	group := p.slab[:0:1]
	p.slab = p.slab[1:]
	return group
}

// replacePlaceholder hands v the uses that came before its definition, if there were any.
func (p *Parser) replacePlaceholder(ref OperandRef, v *Value) {
	key := forwardKey{ref.name, ref.number}
	early, ok := p.forward[key]
	if !ok {
		return
	}
	if early.value.typ != v.typ {
		p.failWithNote(ref.pos, early.pos, "'%s' has type '%s', but was used as '%s'", ref.name, v.typ, early.value.typ)
	}
	early.value.ReplaceUses(v)
	delete(p.forward, key)
}

// checkForwardValues reports the first value that the text uses but does not define.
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
