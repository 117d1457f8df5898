package builtin

import (
	"errors"
	"fmt"
	"strings"

	"github.com/odsgen/odsgen/ir"
)

func (op ModuleOp) verify(*ir.Verifier) error {
	for _, a := range op.Op.DiscardableAttrs() {
		if !strings.Contains(a.Name, ".") {
			return fmt.Errorf("has the attribute '%s', whose name does not start with a dialect's", a.Name)
		}
	}
	return nil
}

func (op UnrealizedConversionCastOp) verify(*ir.Verifier) error {
	if op.Op.NumResults() == 0 {
		return errors.New("needs at least one result")
	}
	return nil
}
