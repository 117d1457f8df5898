package memref

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// SizeOf returns the size of a dimension of the ranked memref v, if its type or the op that defines it tells.
func SizeOf(v *ir.Value, dim int) ir.Mixed {
	shape := shapeOf(v)
	if shape[dim] != ir.Dynamic {
		return ir.Static(shape[dim])
	}
	switch op := v.Def().View().(type) {
	case AllocOp:
		return ir.JoinMixed(shape, op.DynamicSizes())[dim]
	case AllocaOp:
		return ir.JoinMixed(shape, op.DynamicSizes())[dim]
	case ViewOp:
		return ir.JoinMixed(shape, op.Sizes())[dim]
	case ReinterpretCastOp:
		return WindowOf(op).Sizes[dim]
	case SubViewOp:
		return WindowOf(op).Sizes[op.KeptDims()[dim]]
	}
	return ir.Mixed{}
}

// ConstantIndex returns the dimension asked for, if it is a constant within the source's rank.
func (op DimOp) ConstantIndex() (int, bool) {
	dim, ok := op.Index().Int()
	return int(dim), ok && dim >= 0 && dim < int64(len(shapeOf(op.Source())))
}

// dim(x, constant) -> the size that x was made with; dim(cast(x), i) -> dim(x, i)
func (op DimOp) fold() ir.Mixed {
	if dim, ok := op.ConstantIndex(); ok {
		if size := SizeOf(op.Source(), dim); !size.IsNone() {
			return size
		}
	}
	if len(shapeOf(Uncast(op.Source()))) == 0 {
		return ir.Mixed{} // A dim of a memref of rank 0 would not verify.
	}
	return uses.InPlace(op.Op, foldCasts(op.Op, 0))
}

// dim(reshape(x, shape), i) -> load(shape, i)
func (op DimOp) canonicalize(b *ir.Builder) bool {
	reshape, ok := ir.As[ReshapeOp](op.Source().Def())
	if !ok {
		return false
	}
	// The shape may be overwritten later, so it is read where the reshape reads it.
	b.SetAfter(reshape)
	index := op.Index()
	if dim, ok := op.ConstantIndex(); ok {
		index = arith.NewIndexConstant(b, int64(dim))
	} else if !op.canMoveUpTo(reshape.Op) {
		return b.Decline("the index may be unknown or out of bounds at the reshape")
	}
	size := NewLoadOp(b, reshape.Shape(), index).Result()
	if size.Type() != ir.Index {
		size = arith.NewIndexCastOp(b, ir.Index, size).Out()
	}
	return b.Replace(op, size)
}

// canMoveUpTo reports whether the index is known just after an earlier op, and each run goes on from there to op.
// A check between the two, such as a cf.assert, may be all that keeps the index within bounds.
func (op DimOp) canMoveUpTo(earlier *ir.Op) bool {
	const maxDistance = 64
	between := op.Op.Prev()
	for range maxDistance {
		if between == earlier || between == nil || between == op.Index().Def() || mayNotReturn(between) {
			break
		}
		between = between.Prev()
	}
	return between == earlier
}

// mayNotReturn reports whether op holds other ops, or may have an effect on anything but a value that it names.
func mayNotReturn(op *ir.Op) bool {
	effects, known := op.Effects()
	isUnnamed := func(e ir.Effect) bool { return e.Value == nil }
	return !known || len(op.Regions()) > 0 || slices.ContainsFunc(effects, isUnnamed)
}

// rank(x) -> constant, if x is ranked
func (op RankOp) fold() ir.Mixed {
	if t, ok := Uncast(op.Memref()).Type().(*ir.MemRefType); ok {
		return ir.Static(int64(t.Rank()))
	}
	return ir.Mixed{}
}

// assume_alignment(assume_alignment(x, m), n) -> assume_alignment(x, m), if m >= n
func (op AssumeAlignmentOp) fold() ir.Mixed {
	if inner, ok := ir.As[AssumeAlignmentOp](op.Memref().Def()); ok && inner.Alignment() >= op.Alignment() {
		return ir.Mixed{Value: inner.Result()}
	}
	return ir.Mixed{}
}

// numbers returns the offset, sizes and strides. Each is a constant if the source's type states it.
func (op ExtractStridedMetadataOp) numbers() []ir.Mixed {
	strides, offset, _ := op.SourceType().Strides()
	var numbers []ir.Mixed
	for i, n := range slices.Concat([]int64{offset}, op.SourceType().Shape(), strides) {
		if n == ir.Dynamic {
			numbers = append(numbers, ir.Mixed{Value: op.Op.Result(i + 1)})
		} else {
			numbers = append(numbers, ir.Static(n))
		}
	}
	return numbers
}

// a result that the source's type states -> constant; extract_strided_metadata(cast(x)) -> extract_strided_metadata(x)
func (op ExtractStridedMetadataOp) canonicalize(b *ir.Builder) (changed bool) {
	for i, m := range op.numbers() {
		result := op.Op.Result(i + 1)
		if n, ok := m.Int(); ok && result.IsUsed() {
			b.ReplaceUses(result, arith.NewIndexConstant(b, n))
			changed = true
		}
	}
	if _, _, strided := Uncast(op.Source()).Type().(*ir.MemRefType).Strides(); strided {
		changed = foldCasts(op.Op, 0) || changed
	}
	if changed {
		b.Changed(op)
	}
	return changed
}
