package vector

import (
	"errors"

	"github.com/odsgen/odsgen/ir"
)

func (op PrintOp) verify(*ir.Verifier) error {
	if op.StringLiteralAttr() != nil && (op.Source() != nil || op.Punctuation() != PrintPunctuationNewLine) {
		return errors.New("cannot print a value or punctuation together with a string")
	}
	return nil
}
