package complexes

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

func (op BitcastOp) verify(*ir.Verifier) error {
	return checkBitcast(op.Operand().Type(), op.Result().Type())
}

func checkBitcast(from, to ir.Type) error {
	if from == to {
		return nil
	}
	whole, isComplex := from.(*ir.ComplexType)
	flat := to
	if !isComplex {
		whole, isComplex = to.(*ir.ComplexType)
		flat = from
	}
	if !isComplex || !isIntegerOrFloat(flat) {
		return errors.New("needs a complex type on one side, and an integer or a float on the other")
	}
	if bits := 2 * ir.BitWidth(whole.Elem()); bits != ir.BitWidth(flat) {
		return fmt.Errorf("cannot keep the bits: %s has %d, and %s has %d", whole, bits, flat, ir.BitWidth(flat))
	}
	return nil
}

func isIntegerOrFloat(t ir.Type) bool {
	switch t.(type) {
	case *ir.IntegerType, *ir.FloatType:
		return true
	}
	return false
}

// bitcast(x) -> x, if the types are the same
func (op BitcastOp) fold() ir.Mixed {
	if op.Operand().Type() != op.Result().Type() {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: op.Operand()}
}
