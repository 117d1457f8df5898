package spirv

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

func pointeeIn(_ *ir.Verifier, t ir.Type) ir.Type {
	if pointer, ok := t.(*PointerType); ok {
		return pointer.Pointee()
	}
	return nil
}

func pointsInto(_ *ir.Verifier, t ir.Type, name string) bool {
	class, ok := StorageClassOf(t)
	return ok && class.String() == name
}

// mayPointTo holds for every untyped pointer.
func mayPointTo(v *ir.Verifier, pointer, pointee ir.Type) bool {
	held := pointeeIn(v, pointer)
	return held == nil || held == pointee
}

func haveSamePointee(v *ir.Verifier, a, b ir.Type) bool {
	return pointeeIn(v, b) == nil || mayPointTo(v, a, pointeeIn(v, b))
}

func pointsToAsMany(v *ir.Verifier, pointer, value ir.Type) bool {
	return haveSameShape(v, pointeeIn(v, pointer), value)
}

func pointsToComponent(v *ir.Verifier, pointer, value ir.Type) bool {
	return mayPointTo(v, pointer, scalarOf(value))
}

func haveSameStorage(_ *ir.Verifier, a, b ir.Type) bool {
	left, _ := StorageClassOf(a)
	right, _ := StorageClassOf(b)
	return left == right
}

func areComparable(v *ir.Verifier, a, b ir.Type) bool {
	return haveSameStorage(v, a, b) && haveSamePointee(v, a, b)
}

func namesRuntimeArray(v *ir.Verifier, op *ir.Op) bool {
	block := pointeeIn(v, op.Operand(0).Type())
	if block == nil {
		block = pred.HeldType(op.Attr("structure"))
	}
	members, _ := NumComponents(block)
	_, unsized := TypeAt(block, members-1).(*RuntimeArrayType)
	return unsized && pred.Int(op.Attr("array_member")) == int64(members-1)
}

func (op CopyMemorySizedOp) verify(*ir.Verifier) error { return verifyCopyAccesses(op.Op) }

func (op KHRUntypedGroupAsyncCopyOp) verify(*ir.Verifier) error { return verifyCopyAccesses(op.Op) }

func verifyCopyAccesses(op *ir.Op) error {
	return firstError(
		verifyAccessMask(op, "", pred.As[*MemoryAccessAttr](op.Attr("memory_access"))),
		verifyAccessMask(op, "source_", pred.As[*MemoryAccessAttr](op.Attr("source_memory_access"))),
	)
}
