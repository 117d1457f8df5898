package tospirv

// A converted vector is a scalar, a vector, an array or a struct. This file chooses among them, and builds and takes
// apart any of them alike.

import (
	"slices"

	"github.com/odsgen/odsgen/conversion/tospirv/internal/unroll"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// vectorAsArray converts a vector that the target lacks. Its lanes lie in row-major order, with no room between them.
func (c *typeConverter) vectorAsArray(t *ir.VectorType, elem ir.Type, class spirv.StorageClass) (ir.Type, error) {
	if err := unroll.Check(t); err != nil {
		return nil, err
	}
	var stride uint32
	if hasLayout(class) {
		stride = uint32(bitsOf(elem) / 8)
	}
	return spirv.ArrayOf(elem, uint32(ir.NumElements(t)), stride), nil
}

// asCell makes a struct of an array of lanes in a kernel, where a pointer to an array points at many elements.
func (c *typeConverter) asCell(t ir.Type, err error) (ir.Type, error) {
	if !isArray(t) || !c.target.isKernel() {
		return t, err
	}
	elem, count := membersOf(t)
	return spirv.StructOf("", slices.Repeat([]spirv.Member{{Type: elem}}, count)), nil
}

// isLanes tells such a struct from one that wraps the array of a memref.
func isLanes(t ir.Type) bool { return isStruct(t) && len(t.(*spirv.StructType).Members()) > 1 }

// keepsBools reports whether a mask can lie in a storage class, which it can if no host sees its layout.
func (c *typeConverter) keepsBools(class spirv.StorageClass) bool {
	isInternal := class == spirv.StorageClassPrivate || class == spirv.StorageClassWorkgroup
	return class == spirv.StorageClassFunction || isInternal && c.target.isShader()
}

// membersOf returns the type and the number of the members of a converted vector or array.
// Any other type is its one member.
func membersOf(t ir.Type) (ir.Type, int) {
	switch t := t.(type) {
	case *ir.VectorType:
		return t.Elem(), int(t.Shape()[0])
	case *spirv.ArrayType:
		return t.Elem(), int(t.Count())
	case *spirv.StructType:
		if isLanes(t) {
			return t.Members()[0].Declared(), len(t.Members())
		}
	}
	return t, 1
}

func isArray(t ir.Type) bool {
	_, ok := t.(*spirv.ArrayType)
	return ok
}

func isStruct(t ir.Type) bool {
	_, ok := t.(*spirv.StructType)
	return ok
}

func isVector(t ir.Type) bool {
	_, ok := t.(*ir.VectorType)
	return ok
}

// member returns one lane of a converted vector.
func (l *lowering) member(x *ir.Value, i int) *ir.Value {
	elem, _ := membersOf(x.Type())
	if elem == x.Type() {
		return x
	}
	return l.tentative(l.extract(elem, x, int64(i)))
}

func (l *lowering) members(x *ir.Value) []*ir.Value {
	_, count := membersOf(x.Type())
	members := make([]*ir.Value, count)
	for i := range members {
		members[i] = l.member(x, i)
	}
	return members
}

// compose undoes members.
func (l *lowering) compose(t ir.Type, members ...*ir.Value) *ir.Value {
	if members[0].Type() == t {
		return members[0]
	}
	return spirv.NewCompositeConstructOp(l.Builder, t, members...).Result()
}

func withMember(b *ir.Builder, x *ir.Value, i int, member *ir.Value) *ir.Value {
	return spirv.NewCompositeInsertOp(b, member, x, ir.NewArray(ir.NewInt(ir.I32, int64(i)))).Result()
}

// recompose copies lanes between their form in memory and their form in a value.
func (l *lowering) recompose(x *ir.Value, t ir.Type) *ir.Value {
	if x.Type() == t {
		return x
	}
	return l.compose(t, l.members(x)...)
}

// composeByInserting replaces each CompositeConstruct of a lowered kernel by a CompositeInsert for each member.
// Khronos's translator to LLVM takes one for a constant in its release 15, and crashes, so an OpenCL driver may too.
func composeByInserting(module *ir.Op) {
	for _, op := range slices.Collect(ir.All[spirv.CompositeConstructOp](module)) {
		t, members := op.Result().Type(), op.Operation().Operands()
		if elem, count := membersOf(t); elem == t || count != len(members) {
			continue // It fills a matrix, or joins vectors.
		}
		b := ir.Before(op)
		whole := spirv.NewUndefOp(b, t).Result()
		for i, member := range members {
			whole = withMember(b, whole, i, member)
		}
		b.Replace(op, whole)
	}
}
