package spirv

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// SlotHolds implements ir.SlotAllocation. Not every module can pass a pointer or an opaque handle between blocks, so
// a variable that holds one stays.
func (op VariableOp) SlotHolds(t ir.Type) bool {
	return t == op.Pointer().Type().(*PointerType).Pointee() && isPlainData(t) && hasOnlyHints(op.Op)
}

// InitialValue implements ir.SlotAllocation.
func (op VariableOp) InitialValue(b *ir.Builder, t ir.Type) *ir.Value {
	if initializer := op.Initializer(); initializer != nil {
		return initializer
	}
	return NewUndefOp(b, t).Result()
}

// SlotOperands implements ir.SlotAccess.
func (op LoadOp) SlotOperands() (pointer, stored *ir.Value) {
	if !isPlainAccess(op.Op, op.MemoryAccessAttr()) {
		return nil, nil
	}
	return op.Ptr(), nil
}

// SlotOperands implements ir.SlotAccess.
func (op StoreOp) SlotOperands() (pointer, stored *ir.Value) {
	if !isPlainAccess(op.Op, op.MemoryAccessAttr()) {
		return nil, nil
	}
	return op.Ptr(), op.Value()
}

func isPlainAccess(op *ir.Op, access *MemoryAccessAttr) bool {
	return (access == nil || access.Value()&MemoryAccessVolatile == 0) && hasOnlyHints(op)
}

// hasOnlyHints reports whether no meaning is lost with op's decorations. NonUniform, for one, must reach
// a value's uses.
func hasOnlyHints(op *ir.Op) bool {
	return !slices.ContainsFunc(op.DiscardableAttrs(), func(a ir.NamedAttr) bool {
		decoration, ok := DecorationNamed(a.Name)
		return ok && decoration != DecorationRelaxedPrecision && decoration != DecorationAlignment
	})
}

// isPlainData reports whether t is made of numbers and Booleans alone.
func isPlainData(t ir.Type) bool {
	isSeen := map[ir.Type]bool{}
	for parts := []ir.Type{t}; len(parts) > 0; parts = parts[1:] {
		if isSeen[parts[0]] {
			continue
		}
		isSeen[parts[0]] = true
		switch part := parts[0].(type) {
		case *ArrayType, *MatrixType, *CooperativeMatrixType:
			parts = append(parts, TypeAt(part, 0))
		case *StructType:
			for i := range part.Members() {
				parts = append(parts, MemberType(part, i))
			}
		default:
			if !IsScalar(part) && !IsVector(part) {
				return false
			}
		}
	}
	return true
}
