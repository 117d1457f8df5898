package spirv

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

func (op BitcastOp) verify(v *ir.Verifier) error {
	from, to := op.Operand().Type(), op.Result().Type()
	_, fromPointer := StorageClassOf(from)
	_, toPointer := StorageClassOf(to)
	return firstError(
		beyondMLIR(v, from == to, "a bit cast to the same type"),
		beyondMLIR(v, fromPointer != toPointer, "a bit cast between a pointer and integers"),
		checkBitcast(from, to),
	)
}

func checkBitcast(from, to ir.Type) error {
	_, fromPointer := StorageClassOf(from)
	_, toPointer := StorageClassOf(to)
	switch {
	case fromPointer && toPointer:
		return nil
	case toPointer:
		return checkBitcast(to, from)
	case fromPointer:
		if !holdsInts(to) || !isPlain(to) {
			return fmt.Errorf("casts between a pointer and %v, which is neither an integer nor a vector of them", to)
		}
		return nil
	case isPlain(from) != isPlain(to):
		return errors.New("casts a cooperative matrix only to another")
	}
	if have, want := lanes(from)*laneWidth(from), lanes(to)*laneWidth(to); have != want {
		return fmt.Errorf("casts %d bits to %d", have, want)
	}
	return nil
}

// bitcast(bitcast(x)) -> bitcast(x), or x if it has the result's type
func (op BitcastOp) fold() ir.Mixed {
	source, to := op.Operand(), op.Result().Type()
	if inner, ok := ir.As[BitcastOp](source.Def()); ok && source.Type() != to {
		source = inner.Operand()
	}
	if source.Type() == to {
		return ir.Mixed{Value: source}
	}
	// Only integers stand between a pointer and other types.
	_, fromPointer := StorageClassOf(source.Type())
	_, viaPointer := StorageClassOf(op.Operand().Type())
	_, toPointer := StorageClassOf(to)
	if source == op.Operand() || fromPointer != viaPointer || viaPointer != toPointer {
		return ir.Mixed{}
	}
	op.Op.SetOperand(0, source)
	return ir.Mixed{Value: op.Result()}
}
