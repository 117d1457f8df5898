package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// placed is an access that starts at some indices of its base.
type placed interface {
	ir.View
	Base() *ir.Value
	Indices() []*ir.Value
	SetBase(*ir.Value)
	SetIndices([]*ir.Value)
}

func verifyIndexCount(base ir.ShapedType, indices []*ir.Value) error {
	if !base.HasRank() {
		return fmt.Errorf("needs a base of known rank, not '%s'", base)
	}
	if len(indices) != len(base.Shape()) {
		return fmt.Errorf("needs one index for each dimension of '%s', but has %d", base, len(indices))
	}
	return nil
}

// hasUnitStride reports whether neighbours along the last dimension are known to be neighbours in memory.
func hasUnitStride(t *ir.MemRefType) bool {
	strides, _, ok := t.Strides()
	return ok && (len(strides) == 0 || strides[len(strides)-1] == 1)
}

// verifyLoadable says why a plain load or store cannot move a vector of type t, if it cannot.
func verifyLoadable(base *ir.MemRefType, t *ir.VectorType) error {
	switch {
	case volume(extentsOf(t)) != oneLane && !hasUnitStride(base):
		return fmt.Errorf("needs a last stride of 1 to move several lanes, which '%s' may not have", base)
	case base.Elem() == t:
		return nil
	case base.Elem() != t.Elem():
		return fmt.Errorf("cannot move a '%s' to or from '%s'", t, base)
	}
	return verifyRankFits(base, t)
}

func verifyRankFits(base *ir.MemRefType, t *ir.VectorType) error {
	if t.Rank() > base.Rank() {
		return fmt.Errorf("'%s' has more dimensions than '%s'", t, base)
	}
	return nil
}

func verifyPlainAccess(v *ir.Verifier, base *ir.MemRefType, indices []*ir.Value, t *ir.VectorType) error {
	if err := verifyLoadable(base, t); err != nil {
		return err
	}
	// MLIR compares the ranks even where the vector is one element of the memref.
	if err := verifyRankFits(base, t); err != nil && v.Strict() {
		return err
	}
	return verifyIndexCount(base, indices)
}

func (op LoadOp) verify(v *ir.Verifier) error {
	return verifyPlainAccess(v, op.BaseType(), op.Indices(), op.ResultType())
}

func (op StoreOp) verify(v *ir.Verifier) error {
	return verifyPlainAccess(v, op.BaseType(), op.Indices(), op.ValueToStoreType())
}

// verifyLanewise checks an access that moves a vector of type t, and has a lane of each of the others for each lane.
func verifyLanewise(base ir.ShapedType, indices []*ir.Value, t *ir.VectorType, others ...*ir.VectorType) error {
	if base.Elem() != t.Elem() {
		return fmt.Errorf("cannot move a '%s' to or from '%s'", t, base)
	}
	for _, other := range others {
		if !slices.Equal(other.Shape(), t.Shape()) {
			return fmt.Errorf("needs '%s' to have the shape of '%s'", other, t)
		}
	}
	return verifyIndexCount(base, indices)
}

func (op MaskedLoadOp) verify(*ir.Verifier) error {
	return verifyLanewise(op.BaseType(), op.Indices(), op.ResultType(), op.MaskType())
}

func (op MaskedStoreOp) verify(*ir.Verifier) error {
	return verifyLanewise(op.BaseType(), op.Indices(), op.ValueToStoreType(), op.MaskType())
}

func (op ExpandLoadOp) verify(*ir.Verifier) error {
	return verifyLanewise(op.BaseType(), op.Indices(), op.ResultType(), op.MaskType())
}

func (op CompressStoreOp) verify(*ir.Verifier) error {
	return verifyLanewise(op.BaseType(), op.Indices(), op.ValueToStoreType(), op.MaskType())
}

func (op GatherOp) verify(*ir.Verifier) error {
	return verifyLanewise(op.BaseType(), op.Offsets(), op.ResultType(), op.IndicesType(), op.MaskType())
}

func (op ScatterOp) verify(*ir.Verifier) error {
	if err := verifyChangedCopy(op.Base(), op.Result()); err != nil {
		return err
	}
	return verifyLanewise(op.BaseType(), op.Offsets(), op.ValueToStoreType(), op.IndicesType(), op.MaskType())
}

// verifyChangedCopy checks the optional result of an op that writes to base.
func verifyChangedCopy(base, result *ir.Value) error {
	switch {
	case isMemRef(base) && result != nil:
		return errors.New("has no result when it writes to a memref")
	case !isMemRef(base) && (result == nil || result.Type() != base.Type()):
		return fmt.Errorf("needs a result of type '%s'", base.Type())
	}
	return nil
}

func isMemRef(v *ir.Value) bool {
	_, ok := v.Type().(ir.BaseMemRefType)
	return ok
}

func effectOn(base *ir.Value, kind ir.EffectKind) []ir.Effect {
	if !isMemRef(base) {
		return nil
	}
	return []ir.Effect{{Kind: kind, Value: base}}
}

// MemoryEffects returns a read of the base, if that is a memref.
func (op GatherOp) MemoryEffects() []ir.Effect { return effectOn(op.Base(), ir.Reads) }

// MemoryEffects returns a write to the base, if that is a memref.
func (op ScatterOp) MemoryEffects() []ir.Effect { return effectOn(op.Base(), ir.Writes) }

// MemoryEffects returns a read of the base, if that is a memref.
func (op TransferReadOp) MemoryEffects() []ir.Effect { return effectOn(op.Base(), ir.Reads) }

// MemoryEffects returns a write to the base, if that is a memref.
func (op TransferWriteOp) MemoryEffects() []ir.Effect { return effectOn(op.Base(), ir.Writes) }

// ViewSource returns the memref that is viewed.
func (op TypeCastOp) ViewSource() *ir.Value { return op.Memref() }

func (op TypeCastOp) verify(*ir.Verifier) error {
	from, to := op.MemrefType(), op.ResultType()
	fromShape, fromScalar := scalarsOf(from)
	toShape, toScalar := scalarsOf(to)
	switch {
	case !isRowMajor(from):
		return fmt.Errorf("needs a contiguous memref with no offset, not '%s'", from)
	case !isRowMajor(to):
		return fmt.Errorf("gives a contiguous memref with no offset, not '%s'", to)
	case from.Space() != to.Space():
		return errors.New("cannot change the memory space")
	case fromScalar != toScalar || !slices.Equal(fromShape, toShape):
		return fmt.Errorf("needs '%s' and '%s' to hold the same scalars in the same shape", from, to)
	}
	return nil
}

// scalarsOf returns the shape and the type of the scalars in a memref, whose elements may be vectors.
func scalarsOf(t *ir.MemRefType) (shape []int64, scalar ir.Type) {
	if elem, ok := t.Elem().(*ir.VectorType); ok {
		return slices.Concat(t.Shape(), elem.Shape()), elem.Elem()
	}
	return t.Shape(), t.Elem()
}

func isRowMajor(t *ir.MemRefType) bool {
	strides, offset, ok := t.Strides()
	return ok && offset == 0 && slices.Equal(strides, ir.RowMajorStrides(t.Shape()))
}

// ExpectedMaskType returns the type of a mask with a lane for each lane of the result.
func (op GatherOp) ExpectedMaskType() ir.Type { return op.IndicesType().WithElem(ir.I1) }
