package semantics

import (
	"io"
	"strings"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/cformat"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
	"github.com/odsgen/odsgen/ir/pred"
)

func punctuation(p vector.PrintPunctuation) string {
	switch p {
	case vector.PrintPunctuationNewLine:
		return "\n"
	case vector.PrintPunctuationComma:
		return ", "
	case vector.PrintPunctuationOpen:
		return "( "
	case vector.PrintPunctuationClose:
		return " )"
	}
	return ""
}

// The output of a frame ends the run if it cannot be written, so no error is looked at here.
func printValue(c *interp.Compiler, op vector.PrintOp) interp.Step {
	end := punctuation(op.Punctuation())
	if literal, ok := op.StringLiteral(); ok {
		end, _, _ = strings.Cut(literal, "\x00") // It is a string of C.
	}
	if op.Source() == nil {
		return func(f *interp.Frame) { _, _ = io.WriteString(f.Stdout(), end) }
	}
	source, elem := c.Slot(op.Source()), ir.ElemOrSelf(op.Source().Type())
	if !pred.Scalar(elem) {
		return interp.Refuse("cannot print a '%s'", elem)
	}
	if op.Source().Type() == elem {
		return func(f *interp.Frame) {
			_, _ = f.Stdout().Write(append(cformat.AppendNumber(nil, f.Get(source), elem), end...))
		}
	}
	return func(f *interp.Frame) {
		v := f.Shaped(source)
		sizes := v.Sizes()
		if len(sizes) == 0 {
			sizes = []int64{1}
		}
		_, _ = f.Stdout().Write(append(appendRows(f, nil, sizes, v.Elements(), elem), end...))
	}
}

// maxPending is how much text of a long vector is gathered before it is written.
const maxPending = 1 << 12

func appendRows(f *interp.Frame, text []byte, sizes []int64, lanes []interp.Value, elem ir.Type) []byte {
	if len(text) > maxPending {
		_, _ = f.Stdout().Write(text)
		text = text[:0]
	}
	if len(sizes) == 0 {
		return cformat.AppendNumber(text, lanes[0], elem)
	}
	text = append(text, "( "...)
	length := int64(len(lanes)) / sizes[0]
	for i := range sizes[0] {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = appendRows(f, text, sizes[1:], lanes[i*length:][:length], elem)
	}
	return append(text, " )"...)
}
