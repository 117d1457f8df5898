package runner

import (
	"strings"

	"github.com/odsgen/odsgen/internal/cformat"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

const (
	rankedTitle   = "Memref "
	unrankedTitle = "Unranked Memref "
)

func printShape(name string, elem ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, v interp.Value) {
		write(f.Stdout(), []byte(unrankedTitle+layoutText(f, arrayOf(f, v, elem))+"\n"))
	})
}

func printArray(name, title string, elem ir.Type) interp.Meaning {
	return interp.Bind(name, func(f *interp.Frame, v interp.Value) {
		m := arrayOf(f, v, elem)
		p := arrayPrinter{frame: f, array: m, text: []byte(title + layoutText(f, m) + " data = \n")}
		if len(m.Sizes) == 0 {
			p.array = m.View(m.Offset, []int64{1}, []int64{1})
		}
		p.slice(0, m.Offset)
		write(f.Stdout(), append(p.text, '\n'))
	})
}

// arrayPrinter prints a memref as nested lists, with a line for each row.
type arrayPrinter struct {
	frame *interp.Frame
	array *interp.MemRef
	// text has not been written yet.
	text []byte
}

// chunkSize is how much text is gathered before it is written.
const chunkSize = 4096

// slice prints what starts at a position, and has the dimensions from d on.
func (p *arrayPrinter) slice(d int, position int64) {
	m := p.array
	if d == len(m.Sizes) {
		p.text = appendElement(p.text, p.frame.Load(m, position), m.Elem())
		return
	}
	lineBreak := "\n"
	if d == len(m.Sizes)-1 {
		lineBreak = ""
	}
	p.text = append(p.text, '[')
	for i := range m.Sizes[d] {
		if i > 0 {
			p.text = append(p.text, ", "+lineBreak+strings.Repeat(" ", d+1)...)
		}
		p.slice(d+1, position+i*m.Strides[d])
		if len(p.text) >= chunkSize {
			write(p.frame.Stdout(), p.text)
			p.text = p.text[:0]
		}
	}
	p.text = append(p.text, ']')
}

// appendElement appends a value as C++'s streams show it, to which an i8 is a character.
func appendElement(text []byte, v interp.Value, t ir.Type) []byte {
	if v.IsPoison() {
		return cformat.AppendNumber(text, v, t)
	}
	switch t := t.(type) {
	case *ir.ComplexType:
		re, im := v.Parts()
		text = appendElement(append(text, '('), re, t.Elem())
		text = appendElement(append(text, ','), im, t.Elem())
		return append(text, ')')
	case *ir.VectorType:
		return appendLanes(text, v.Object().(*interp.Shaped).Elements(), t.Shape(), t.Elem())
	}
	if t == ir.I8 {
		return append(text, byte(v.Bits()))
	}
	return cformat.AppendNumber(text, v, t)
}

func appendLanes(text []byte, lanes []interp.Value, sizes []int64, elem ir.Type) []byte {
	if len(sizes) == 0 {
		return appendElement(text, lanes[0], elem)
	}
	text = append(text, '(')
	n, length := int(sizes[0]), len(lanes)/int(sizes[0])
	for i := range n {
		// The last row is indented half as far as the others.
		switch padding := strings.Repeat(" ", len(sizes)-1); i {
		case 0:
		case n - 1:
			text = append(text, ", "+padding...)
		default:
			text = append(text, ", "+padding+padding...)
		}
		text = appendLanes(text, lanes[i*length:][:length], sizes[1:], elem)
	}
	return append(text, ')')
}
