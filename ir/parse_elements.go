package ir

import (
	"encoding/hex"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/internal/english"
)

// literal is the elements of a constant. Their type comes after them, so they are read twice:
// once for their shape, and again for their values.
type literal struct {
	start  lexer
	shape  []int64 // Nil for a lone element.
	tokens int     // A complex number counts twice.
	isHex  bool    // A lone string, which for numbers holds their bytes.
}

func (p *Parser) literal() literal {
	l := literal{start: p.lexer, isHex: p.AtString()}
	l.shape = p.literalShape(&l)
	slices.Reverse(l.shape)
	return l
}

// literalShape returns the sizes, innermost first.
func (p *Parser) literalShape(l *literal) []int64 {
	if !p.At("[") {
		if p.Accept("(") {
			p.skipElement(l)
			p.Expect(",")
			p.skipElement(l)
			p.Expect(")")
		} else {
			p.skipElement(l)
		}
		return nil
	}
	p.enter()
	var count int64
	var inner []int64
	p.List("[", "]", func() {
		shape := p.literalShape(l)
		if count > 0 && !slices.Equal(shape, inner) {
			p.Errorf("the members of this list differ in shape")
		}
		count++
		inner = shape
	})
	p.leave()
	return append(inner, count)
}

func (p *Parser) skipElement(l *literal) {
	l.tokens++
	switch {
	case p.AtNumber():
		p.number()
	case p.AtString(), p.At("true"), p.At("false"):
		p.next()
	default:
		p.Errorf("expected a number, a boolean or a string, found %s", p.found())
	}
}

func (p *Parser) elementsType(pos Pos, known Type) ShapedType {
	if known == nil {
		known = p.ColonType()
	}
	if NumElements(known) == Dynamic {
		p.ErrorAt(pos, "these elements need a vector or tensor type of static shape, not '%s'", known)
	}
	return known.(ShapedType)
}

func (p *Parser) dense(t Type) *DenseAttr {
	pos := p.Pos()
	p.next()
	var l literal
	p.Expect("<")
	if !p.At(">") {
		l = p.literal()
	}
	p.Expect(">")
	return p.elements(pos, l, p.elementsType(pos, t))
}

// elements reads the literal again, as values of type t.
func (p *Parser) elements(pos Pos, l literal, t ShapedType) *DenseAttr {
	part, parts := partsOf(t.Elem())
	size := elementSize(part)
	count := NumElements(t)
	if l.shape == nil && l.tokens > 0 {
		count = 1
	}
	switch {
	case l.isHex && size > 0:
		return p.hexElements(pos, l.start.tok, t)
	case l.shape != nil && !slices.Equal(l.shape, t.Shape()):
		p.ErrorAt(pos, "these elements have shape %v, but their type is '%s'", l.shape, t)
	case l.tokens%parts != 0 || int64(l.tokens/parts) != count:
		p.ErrorAt(pos, "type '%s' cannot be filled from %s", t, english.Counted(l.tokens, "value"))
	}
	p.spend(pos, l.tokens*max(size-16, 0))
	end := p.lexer
	p.lexer = l.start
	data := newElements(l.tokens * size)
	var texts []string
	for range l.tokens {
		for p.tok.kind == tokPunctuation && !p.At("-") {
			p.next()
		}
		if size == 0 {
			texts = append(texts, p.Quoted())
		} else {
			data = p.appendElement(data, part)
		}
	}
	p.lexer = end
	return denseOf(t, data, texts)
}

// appendElement parses an integer or a float, and appends its bytes.
func (p *Parser) appendElement(data []byte, t Type) []byte {
	if p.At("true") || p.At("false") {
		if BitWidth(t) != 1 {
			p.Errorf("%s cannot have type '%s'", p.found(), t)
		}
		return append(data, byte(p.IntOf(1, false)))
	}
	n := p.number()
	if bits, ok := n.plainBits(t); ok {
		return appendBits(data, bits, elementSize(t))
	}
	return appendElement(data, p.numberAttr(n, t))
}

func (p *Parser) hexBytes(tok token) []byte {
	digits, isHex := strings.CutPrefix(tok.text, `"0x`)
	data, err := hex.DecodeString(strings.TrimSuffix(digits, `"`))
	if !isHex || err != nil {
		p.ErrorAt(tok.pos, `expected bytes in hexadecimal, such as "0x00FF"`)
	}
	return data
}

// unpackBooleans gives a byte to each of count booleans that are stored eight to a byte.
// One byte whose bits are all the same stands for any number of them.
func unpackBooleans(packed []byte, count int64) (data []byte, fits bool) {
	if len(packed) == 1 && (packed[0] == 0 || packed[0] == 0xFF) {
		return packed, true
	}
	if int64(len(packed)) != (count+7)/8 {
		return packed, false
	}
	data = make([]byte, count)
	for i := range data {
		data[i] = packed[i/8] >> (i % 8)
	}
	return data, true
}

// areWholeBooleans reports whether data has a byte for each of count booleans, or one for all, as MLIR writes them
// after version 22. For more than one boolean that is never the size of the packed form, but for a lone byte 1:
// up to eight booleans read that as packed.
func areWholeBooleans(data []byte, count int64) bool {
	isOther := func(b byte) bool { return b > 1 && b != 0xFF }
	return (len(data) == 1 || int64(len(data)) == count) && !slices.ContainsFunc(data, isOther)
}

func (p *Parser) hexElements(pos Pos, tok token, t ShapedType) *DenseAttr {
	data := p.hexBytes(tok)
	var fits bool
	if BitWidth(t.Elem()) == 1 {
		data, fits = unpackBooleans(data, NumElements(t))
		fits = fits || !p.Strict() && areWholeBooleans(data, NumElements(t))
	} else {
		size := elementSize(t.Elem())
		isSplat := len(data) == size
		fits = isSplat || len(data)%size == 0 && int64(len(data)/size) == NumElements(t)
	}
	if !fits {
		p.ErrorAt(pos, "type '%s' cannot be filled from %s", t, english.Counted(len(data), "byte"))
	}
	clearPadding(data, t.Elem())
	return denseOf(t, data, nil)
}

func (p *Parser) sparse(known Type) *SparseAttr {
	pos := p.Pos()
	p.next()
	var indices, values literal
	p.Expect("<")
	if !p.At(">") {
		indices = p.literal()
		indices.isHex = false
		p.Expect(",")
		values = p.literal()
	}
	p.Expect(">")
	t := p.elementsType(pos, known)
	indexShape, valueShape := indices.shape, values.shape
	if indexShape == nil {
		indexShape = []int64{int64(min(indices.tokens, 1)), int64(len(t.Shape()))}
	}
	if valueShape == nil {
		valueShape = indexShape[:1]
	}
	denseIndices := p.elements(pos, indices, TensorOf(indexShape, I64))
	denseValues := p.elements(pos, values, TensorOf(valueShape, t.Elem()))
	a, err := NewSparse(t, denseIndices, denseValues)
	if err != nil {
		p.ErrorAt(pos, "%v", err)
	}
	return a
}
