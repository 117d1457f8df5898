package unroll

import (
	"strings"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/printf"
	"github.com/odsgen/odsgen/ir"
)

var punctuation = map[vector.PrintPunctuation]string{
	vector.PrintPunctuationNewLine: "\n", vector.PrintPunctuationComma: ", ",
	vector.PrintPunctuationOpen: "( ", vector.PrintPunctuationClose: " )",
}

// print v -> printf "( %g, %g )\n", the lanes of v
func (u *unroller) print(op vector.PrintOp) {
	format := punctuation[op.Punctuation()]
	if literal, ok := op.StringLiteral(); ok {
		format = printf.Escape(literal)
	}
	if op.Source() != nil {
		format = formatOf(op.Source().Type()) + format
	}
	if format != "" {
		gpu.NewPrintfOp(u.Builder, format, u.scalars(u.lanes(op.Source()))...)
	}
}

func formatOf(t ir.Type) string {
	if v, ok := t.(*ir.VectorType); ok {
		format, shape := formatOf(v.Elem()), boxOf(v)
		for d := len(shape) - 1; d >= 0; d-- {
			format = "( " + strings.Repeat(format+", ", int(shape[d])-1) + format + " )"
		}
		return format
	}
	switch integer, isInteger := t.(*ir.IntegerType); {
	case isFloat(t):
		return "%g"
	case isInteger && integer.Signedness() != ir.Unsigned:
		return "%ld"
	}
	return "%lu"
}
