package ir

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/odsgen/odsgen/internal/source"
)

const maxIntegerWidth = 1<<24 - 1

// integerWidth splits a keyword such as si32.
func integerWidth(word string) (digits string, sign Signedness, ok bool) {
	for sign, prefix := range signPrefixes {
		if digits, ok := strings.CutPrefix(word, prefix); ok && digits != "" && span(digits, 0, classDigit) == len(digits) {
			return digits, Signedness(sign), true
		}
	}
	return "", 0, false
}

// AtType reports whether a type comes next.
func (p *Parser) AtType() bool {
	switch p.tok.text {
	case "(", "index", "none", "memref", "tensor", "vector", "complex", "tuple":
		return true
	}
	_, _, isInteger := integerWidth(p.tok.text)
	return p.tok.kind == tokBang || isInteger || FloatNamed(p.tok.text) != nil
}

// Type parses a type.
func (p *Parser) Type() Type {
	p.enter()
	t := p.anyType()
	p.leave()
	return t
}

func (p *Parser) anyType() Type {
	var t Type
	switch p.tok.text {
	case "i32":
		t = I32
	case "i1":
		t = I1
	case "i64":
		t = I64
	case "f32":
		t = F32
	case "index":
		t = Index
	case "none":
		t = None
	case "(":
		return p.FunctionType()
	case "memref":
		return p.remembered((*Parser).memRefType)
	case "tensor":
		return p.remembered((*Parser).tensorType)
	case "vector":
		return p.remembered((*Parser).vectorType)
	case "complex":
		return p.complexType()
	case "tuple":
		var types []Type
		p.next()
		p.List("<", ">", func() { types = append(types, p.Type()) })
		return TupleOf(types...)
	default:
		if p.tok.kind == tokBang {
			return p.dialectType()
		}
		t = p.scalarType()
	}
	p.next()
	return t
}

// maxRemembered is the length of the longest type whose text is kept, by the parser and the printer.
const maxRemembered = 256

// remembered parses a shaped type, or skips it if the same text has been parsed before.
func (p *Parser) remembered(parse func(*Parser) Type) Type {
	start, end := p.tok.pos.offset, p.at
	for open, limit := 0, min(len(p.text), start+maxRemembered); end < limit; {
		c := p.text[end]
		if end++; c == '<' {
			open++
		} else if c == '>' && p.text[end-2] != '-' {
			if open--; open == 0 {
				break
			}
		}
	}
	if t := p.knownTypes[p.text[start:end]]; t != nil {
		p.seek(end)
		return t
	}
	expanded := p.expanded
	t := parse(p)
	if p.knownTypes == nil {
		p.knownTypes = map[string]Type{}
	}
	if p.prevEnd.offset == end && p.expanded == expanded {
		p.knownTypes[p.text[start:end]] = t
	}
	return t
}

func (p *Parser) scalarType() Type {
	if t := FloatNamed(p.tok.text); t != nil {
		return t
	}
	digits, sign, ok := integerWidth(p.tok.text)
	if !ok {
		p.expected("a type")
	}
	width, err := strconv.Atoi(digits)
	if err != nil || width > maxIntegerWidth {
		p.Errorf("an integer type has at most %d bits", maxIntegerWidth)
	}
	return IntegerOf(width, sign)
}

// TypeAs parses a type that must be a T; what names T in the error.
func TypeAs[T Type](p *Parser, what string) T {
	pos, parsed := p.Pos(), p.Type()
	t, ok := parsed.(T)
	if !ok {
		p.ErrorAt(pos, "expected %s, found '%s'", what, parsed)
	}
	return t
}

// Types parses one type or more, with commas between them.
func (p *Parser) Types() []Type { return Commas(p, p.Type) }

// ColonType parses `: type`.
func (p *Parser) ColonType() Type {
	p.Expect(":")
	return p.Type()
}

// ParenTypes parses `(types)`.
func (p *Parser) ParenTypes() (types []Type) {
	p.List("(", ")", func() { types = append(types, p.Type()) })
	return types
}

// ResultTypes parses what follows an arrow: one type, or any number in parentheses.
func (p *Parser) ResultTypes() []Type {
	if p.At("(") {
		return p.ParenTypes()
	}
	return []Type{p.Type()}
}

// FunctionType parses `(inputs) -> results`.
func (p *Parser) FunctionType() *FunctionType {
	if p.tok.kind == tokBang {
		return TypeAs[*FunctionType](p, "a function type")
	}
	inputs := p.ParenTypes()
	p.Expect("->")
	return FunctionOf(inputs, p.ResultTypes())
}

// Dimensions parses sizes that each end in x, such as `4x?x`.
func (p *Parser) Dimensions() (shape []int64) {
	for p.tok.kind == tokInteger || p.At("?") {
		shape = append(shape, p.Dimension())
		p.ExpectX()
	}
	return shape
}

// Dimension parses one size, or `?`.
func (p *Parser) Dimension() int64 {
	p.inShape = true
	defer func() { p.inShape = false }()
	switch {
	case p.Accept("?"):
		return Dynamic
	case strings.HasPrefix(p.tok.text, "0x"): // As in 0xf32, which looks like a hexadecimal number.
		p.seek(p.tok.pos.offset + 1)
		return 0
	case p.tok.kind != tokInteger:
		p.Errorf("expected a size, found %s", p.found())
	}
	return p.Int()
}

// AtX reports whether the x between sizes comes next.
func (p *Parser) AtX() bool { return p.tok.kind == tokKeyword && p.tok.text[0] == 'x' }

// ExpectX consumes the x between sizes, which may be the start of a longer word.
func (p *Parser) ExpectX() {
	if !p.AtX() {
		p.expected("'x' after a size")
	}
	p.seek(p.tok.pos.offset + 1)
}

// elemType parses the element type of a container, which accepts some builtin types and all others.
func (p *Parser) elemType(container string, accepted ...string) Type {
	pos, elem := p.Pos(), p.Type()
	name, isBuiltin := strings.CutPrefix(elem.TypeName(), "builtin.")
	if isBuiltin && BitWidth(elem) == 0 && name != "integer" && !slices.Contains(accepted, name) {
		p.ErrorAt(pos, "a %s cannot hold elements of type '%s'", container, elem)
	} else if _, isOpaque := elem.(*OpaqueType); isOpaque && container != "tensor" && p.Strict() {
		p.ErrorAt(pos, "in MLIR a %s cannot hold '%s', whose dialect is not loaded", container, elem)
	}
	return elem
}

func (p *Parser) shape() (shape []int64, isRanked bool) {
	p.next()
	if p.Expect("<"); p.Accept("*") {
		p.ExpectX()
		return nil, false
	}
	return p.Dimensions(), true
}

func (p *Parser) memRefType() Type {
	pos := p.Pos()
	shape, isRanked := p.shape()
	elem := p.elemType("memref", "complex", "vector", "memref", "unranked_memref")
	var layout Layout
	var space Attribute
	for p.Accept(",") {
		a := p.Attr()
		asLayout, isLayout := a.(Layout)
		switch {
		case space != nil:
			p.Errorf("the memory space must come last in a memref type")
		case !isLayout:
			space = a
		case !isRanked:
			p.Errorf("an unranked memref cannot have a layout")
		default:
			layout = asLayout
		}
	}
	p.Expect(">")
	switch space.(type) {
	case *IntegerAttr, *StringAttr, *DictAttr:
	case *OpaqueAttr:
		if p.Strict() {
			p.ErrorAt(pos, "in MLIR %s cannot be a memory space, because its dialect is not loaded", space)
		}
	case builtin:
		p.ErrorAt(pos, "%s cannot be a memory space", space)
	}
	if !isRanked {
		return UnrankedMemRefOf(elem, space)
	}
	if rank := layoutRank(layout, len(shape)); rank != len(shape) {
		p.ErrorAt(pos, "this memref has rank %d, but its layout is for rank %d", len(shape), rank)
	}
	return MemRefOf(shape, elem).WithLayout(layout).WithSpace(space)
}

func layoutRank(layout Layout, otherwise int) int {
	switch layout := layout.(type) {
	case *StridedAttr:
		return len(layout.strides.Items())
	case *AffineMapAttr:
		return layout.dims
	}
	return otherwise
}

func (p *Parser) tensorType() Type {
	shape, isRanked := p.shape()
	elem := p.elemType("tensor", "complex", "vector")
	if !isRanked {
		p.Expect(">")
		return UnrankedTensorOf(elem)
	}
	var encoding Attribute
	if p.Accept(",") {
		encoding = p.Attr()
	}
	p.Expect(">")
	return TensorOf(shape, elem).WithEncoding(encoding)
}

func (p *Parser) vectorType() Type {
	pos := p.Pos()
	p.next()
	p.Expect("<")
	var shape []int64
	var scalable []bool
	for p.tok.kind == tokInteger || p.At("[") {
		bracketed := p.Accept("[")
		shape, scalable = append(shape, p.Dimension()), append(scalable, bracketed)
		if bracketed {
			p.Expect("]")
		}
		p.ExpectX()
	}
	elem := p.elemType("vector")
	if p.Expect(">"); slices.ContainsFunc(shape, func(n int64) bool { return n <= 0 }) {
		p.ErrorAt(pos, "each size of a vector must be a positive constant")
	}
	return VectorOf(shape, elem, scalable...)
}

func (p *Parser) complexType() Type {
	p.next()
	p.Expect("<")
	pos, elem := p.Pos(), p.Type()
	p.Expect(">")
	switch elem.(type) {
	case *IntegerType, *FloatType:
	default:
		p.ErrorAt(pos, "the parts of a complex number must be integers or floats, not '%s'", elem)
	}
	return ComplexOf(elem)
}

// dialectSymbol is the start of a dialect's type or attribute.
type dialectSymbol struct {
	pos      Pos
	dialect  string
	mnemonic string
	wrapped  bool // Written as !dialect<mnemonic ...>.
}

// bodyFollows reports whether a `<` touches the current token.
func (p *Parser) bodyFollows() bool { return p.peekByte(p.at) == '<' }

func (p *Parser) atAlias() bool { return !strings.Contains(p.tok.text, ".") && !p.bodyFollows() }

// dialectSymbol reads up to the body. If the dialect is not loaded it returns nil, and reads nothing.
func (p *Parser) dialectSymbol() (*Dialect, dialectSymbol) {
	s := dialectSymbol{pos: p.Pos()}
	var dotted bool
	s.dialect, s.mnemonic, dotted = strings.Cut(p.tok.text[1:], ".")
	d := p.context.Dialect(s.dialect)
	switch {
	case d == nil && !p.context.AllowUnregistered:
		p.Errorf("the dialect '%s' is not loaded%s", s.dialect, p.dialectHint(s.dialect))
	case d == nil:
		return nil, s
	}
	if p.next(); !dotted {
		p.Expect("<")
		s.mnemonic, s.wrapped = p.Keyword(), true
	}
	return d, s
}

func (p *Parser) dialectHint(name string) string {
	if hint := source.Suggest(name, maps.Keys(p.context.dialects)); hint != "" {
		return hint
	}
	return "; --allow-unregistered-dialect accepts it unchecked"
}

func parserFor[F any](p *Parser, s dialectSymbol, what string, parsers map[string]F) F {
	parse, ok := parsers[s.mnemonic]
	if !ok {
		p.ErrorAt(s.pos, "the dialect '%s' has no %s '%s'%s", s.dialect, what, s.mnemonic, source.Suggest(s.mnemonic, maps.Keys(parsers)))
	}
	return parse
}

// opaqueBody consumes the type or attribute of an unknown dialect, and returns the text after the dialect's name.
func (p *Parser) opaqueBody(s dialectSymbol) string {
	start, end := p.at, p.at
	if p.bodyFollows() {
		end = p.balanced(start)
	}
	dotted := strings.Contains(p.tok.text, ".")
	if p.seek(end); dotted {
		return strings.Clone(p.text[start-len(s.mnemonic) : end])
	}
	return strings.Clone(p.text[start+1 : end-1])
}

// balanced returns the offset after the bracket that closes the one at start.
func (p *Parser) balanced(start int) int {
	var open []byte
	for i := start; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case c == '"':
			i = p.scanString(i) - 1
		case c == '-' && p.peekByte(i+1) == '>':
			i++
		case strings.IndexByte("<[({", c) >= 0:
			open = append(open, ">])}"[strings.IndexByte("<[({", c)])
		case strings.IndexByte(">])}", c) < 0:
		case c != open[len(open)-1]:
			p.Errorf("the brackets here do not match: expected '%c', found '%c'", open[len(open)-1], c)
		case len(open) == 1:
			return i + 1
		default:
			open = open[:len(open)-1]
		}
	}
	p.Errorf("the '<' here is never closed")
	return start
}

func (p *Parser) dialectType() Type {
	if p.atAlias() {
		return lookUpAlias(p, p.typeAliases)
	}
	d, s := p.dialectSymbol()
	if d == nil {
		return OpaqueTypeOf(strings.Clone(s.dialect), p.opaqueBody(s))
	}
	t := parserFor(p, s, "type", d.Types)(p)
	if s.wrapped {
		p.Expect(">")
	}
	return t
}

// StrippedType parses a type of a known kind, which may be written without its dialect and mnemonic.
func StrippedType[T Type](p *Parser, name string, body func(*Parser) T) T {
	if p.tok.kind == tokBang {
		return TypeAs[T](p, "a !"+name)
	}
	p.enter()
	defer p.leave()
	return body(p)
}
