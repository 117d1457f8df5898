package tospirv

// SPIR-V indexes a vector with a value, and an array only in memory. An index that is out of range gives poison in the
// source and undefined behaviour in SPIR-V, so it is brought into range.

import (
	"github.com/odsgen/odsgen/conversion"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// placeIn returns the number, in row-major order, of the member of a vector or a tensor at some converted indices.
func (l *lowering) placeIn(whole *ir.Value, indices []ir.Mixed) ir.Mixed {
	t := whole.Type().(ir.ShapedType)
	at, last := ir.Static(0), ir.NumElements(t)-1
	if last == 0 {
		return at
	}
	strides := ir.RowMajorStrides(t.Shape())
	for d, index := range indices {
		at = l.plus(at, l.times(index, ir.Static(strides[d])))
	}
	if n, isConstant := at.Int(); isConstant {
		return ir.Static(max(0, min(n, last)))
	}
	if isPowerOfTwo(int(last + 1)) {
		return ir.Mixed{Value: l.apply(spirv.BitwiseAndOp{}, at.Value, l.indexValue(ir.Static(last)))}
	}
	return ir.Mixed{Value: minUnsigned.compute(l, at.Value, l.indexValue(ir.Static(last)))}
}

// memberAt returns the member of a converted value that placeIn has found.
func (l *lowering) memberAt(op *ir.Op, x *ir.Value, at ir.Mixed) *ir.Value {
	switch n, isConstant := at.Int(); {
	case isConstant:
		return l.member(x, int(n))
	case isVector(x.Type()):
		return spirv.NewVectorExtractDynamicOp(l.Builder, x, at.Value).Result()
	}
	return l.read(l.cellPointer(l.sharedCopy(op, x), at))
}

// withMemberAt is memberAt for replacing the member.
func (l *lowering) withMemberAt(op *ir.Op, x *ir.Value, at ir.Mixed, member *ir.Value) *ir.Value {
	switch n, isConstant := at.Int(); {
	case x.Type() == member.Type():
		return member
	case isConstant:
		return withMember(l.Builder, x, int(n), member)
	case isVector(x.Type()):
		return spirv.NewVectorInsertDynamicOp(l.Builder, x, member, at.Value).Result()
	}
	variable := l.copyOf(op, x)
	l.write(l.cellPointer(variable, at), member)
	return l.read(variable)
}

// copyOf returns a new variable that holds x. Only there can a member of an array or a matrix be picked by a value.
func (l *lowering) copyOf(op *ir.Op, x *ir.Value) *ir.Value {
	variable := l.variable(op, spirv.PointerTo(x.Type(), spirv.StorageClassFunction))
	l.write(variable, x)
	return variable
}

// arrayCopies holds, for each array, a variable that is only read.
type arrayCopies map[*ir.Value]*ir.Value

// sharedCopy stores an array where it is defined, so that a loop which indexes it does not copy it on each trip.
func (l *lowering) sharedCopy(op *ir.Op, array *ir.Value) *ir.Value {
	copies := conversion.State[arrayCopies](l.Rewriter)
	if variable := (*copies)[array]; variable != nil && !isTakenBack(variable) {
		return variable
	}
	if *copies == nil {
		*copies = arrayCopies{}
	}
	defer l.Save()()
	next := array.Block().First()
	if array.Def() != nil {
		next = array.Def().Next()
	}
	for ir.Is[spirv.VariableOp](next) {
		next = next.Next()
	}
	if next != nil {
		l.SetBefore(next)
	}
	(*copies)[array] = l.copyOf(op, array)
	return (*copies)[array]
}
