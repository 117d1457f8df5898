package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// uncastBase makes an access use the source of the cast that gives its base, and reports whether it did. The cast
// stays if it alone tells that the lanes, of type t, are next to each other.
func uncastBase(op placed, t *ir.VectorType) bool {
	source := memref.Uncast(op.Base())
	if source == op.Base() {
		return false
	}
	isLoadable := func(base *ir.Value) bool { return verifyLoadable(base.Type().(*ir.MemRefType), t) == nil }
	if isLoadable(op.Base()) && !isLoadable(source) {
		return false
	}
	op.SetBase(source)
	return true
}

// load(cast(x)) -> load(x), and likewise for the other accesses.
func (op LoadOp) fold() ir.Mixed                  { return uses.InPlace(op.Op, uncastBase(op, op.ResultType())) }
func (op MaskedLoadOp) fold() ir.Mixed            { return uses.InPlace(op.Op, uncastBase(op, op.ResultType())) }
func (op StoreOp) fold() ([]ir.Mixed, bool)       { return nil, uncastBase(op, op.ValueToStoreType()) }
func (op MaskedStoreOp) fold() ([]ir.Mixed, bool) { return nil, uncastBase(op, op.ValueToStoreType()) }

// accessUnderMask is a masked load or store, or one that expands or compresses.
type accessUnderMask interface {
	placed
	BaseType() *ir.MemRefType
	Mask() *ir.Value
	AlignmentAttr() *ir.IntegerAttr
}

// maskedload(no lane, passthru) -> passthru; maskedload(every lane) -> load. Likewise expandload.
func loadUnderKnownMask(b *ir.Builder, op accessUnderMask, passthru *ir.Value) bool {
	t := passthru.Type().(*ir.VectorType)
	switch maskOf(op.Mask()) {
	case maskAllFalse:
		return replaceWith(b, op, passthru)
	case maskAllTrue:
		if err := verifyLoadable(op.BaseType(), t); err != nil {
			return b.Decline("a plain load %v", err)
		}
		load := LoadOpArgs{Result: t, Base: op.Base(), Indices: op.Indices(), Alignment: op.AlignmentAttr()}
		return b.Replace(op, load.Build(b).Result())
	}
	return false
}

// maskedstore(no lane) -> nothing; maskedstore(every lane) -> store. Likewise compressstore.
func storeUnderKnownMask(b *ir.Builder, op accessUnderMask, value *ir.Value) bool {
	switch maskOf(op.Mask()) {
	case maskAllFalse:
		return b.Erase(op)
	case maskAllTrue:
		if err := verifyLoadable(op.BaseType(), value.Type().(*ir.VectorType)); err != nil {
			return b.Decline("a plain store %v", err)
		}
		StoreOpArgs{ValueToStore: value, Base: op.Base(), Indices: op.Indices(), Alignment: op.AlignmentAttr()}.Build(b)
		return b.Erase(op)
	}
	return false
}

func (op MaskedLoadOp) canonicalize(b *ir.Builder) bool {
	return loadUnderKnownMask(b, op, op.PassThru())
}
func (op ExpandLoadOp) canonicalize(b *ir.Builder) bool {
	return loadUnderKnownMask(b, op, op.PassThru())
}

func (op MaskedStoreOp) canonicalize(b *ir.Builder) bool {
	return storeUnderKnownMask(b, op, op.ValueToStore())
}

func (op CompressStoreOp) canonicalize(b *ir.Builder) bool {
	return storeUnderKnownMask(b, op, op.ValueToStore())
}

// countsFromZero reports whether v is known to be [0, 1, 2, ...].
func countsFromZero(v *ir.Value) bool {
	dense, ok := v.Constant().(*ir.DenseAttr)
	if t := v.Type().(*ir.VectorType); !ok || t.Rank() != 1 || t.Scalable() != nil {
		return ir.Is[StepOp](v.Def())
	}
	for i := range dense.Len() {
		if n := dense.At(i).(*ir.IntegerAttr).BigInt(); !n.IsInt64() || n.Int64() != int64(i) {
			return false
		}
	}
	return true
}

// hasGaps reports whether a memref of these lanes may leave bits unused between them, which a vector does not. There
// LLVM gives an access to a whole vector other bits than one to each of its lanes.
func hasGaps(lanes *ir.Value) bool {
	width := ir.BitWidth(ir.ElemOrSelf(lanes.Type()))
	return !slices.Contains([]int{8, 16, 32, 64, 128}, width)
}

// gather(no lane, passthru) -> passthru; gather(memref, [0, 1, 2, ...]) -> maskedload
func (op GatherOp) canonicalize(b *ir.Builder) bool {
	if maskOf(op.Mask()) == maskAllFalse {
		return replaceWith(b, op, op.PassThru())
	}
	if !isMemRef(op.Base()) || !countsFromZero(op.Indices()) || hasGaps(op.PassThru()) {
		return false
	}
	load := MaskedLoadOpArgs{Base: op.Base(), Indices: op.Offsets(), Mask: op.Mask(), PassThru: op.PassThru()}
	return b.Replace(op, load.Build(b).Result())
}

// scatter(base, no lane) -> base; scatter(memref, [0, 1, 2, ...]) -> maskedstore
func (op ScatterOp) canonicalize(b *ir.Builder) bool {
	isIdle := maskOf(op.Mask()) == maskAllFalse
	switch {
	case !isMemRef(op.Base()):
		return isIdle && replaceWith(b, op, op.Base())
	case isIdle:
		return b.Erase(op)
	case countsFromZero(op.Indices()) && !hasGaps(op.ValueToStore()):
		NewMaskedStoreOp(b, op.Base(), op.Offsets(), op.Mask(), op.ValueToStore())
		return b.Erase(op)
	}
	return false
}
