package spirv

import (
	"github.com/odsgen/odsgen/internal/divisor"
	"github.com/odsgen/odsgen/ir"
)

// CanSpeculate implements ir.Speculatable.
func (op UDivOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Operand2()) }

// CanSpeculate implements ir.Speculatable.
func (op SDivOp) CanSpeculate() bool { return divisor.SafeSigned(op.Operand2()) }

// CanSpeculate implements ir.Speculatable.
func (op UModOp) CanSpeculate() bool { return divisor.SafeUnsigned(op.Operand2()) }

// CanSpeculate implements ir.Speculatable.
func (op SModOp) CanSpeculate() bool { return divisor.SafeSigned(op.Operand2()) }

// CanSpeculate implements ir.Speculatable.
func (op SRemOp) CanSpeculate() bool { return divisor.SafeSigned(op.Operand2()) }

// CanSpeculate implements ir.Speculatable.
func (op VectorExtractDynamicOp) CanSpeculate() bool {
	return isInBounds(op.Vector().Type(), op.Index())
}

// CanSpeculate implements ir.Speculatable.
func (op VectorInsertDynamicOp) CanSpeculate() bool {
	return isInBounds(op.Vector().Type(), op.Index())
}

// CanSpeculate implements ir.Speculatable. To point out of bounds is undefined, even if nothing is accessed.
func (op AccessChainOp) CanSpeculate() bool {
	return isInBounds(op.BasePtr().Type().(*PointerType).Pointee(), op.Indices()...)
}

// isInBounds reports whether the indices are constants that lead to a part of t.
func isInBounds(t ir.Type, indices ...*ir.Value) bool {
	for _, index := range indices {
		i, isConstant := index.Int()
		n, isSized := NumComponents(t)
		if !isConstant || !isSized || i < 0 || i >= int64(n) {
			return false
		}
		t = TypeAt(t, int(i))
	}
	return true
}
