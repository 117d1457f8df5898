package transform

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

// Ops are visited from the top down. So the source of a view is already a reinterpret_cast, whose operands tell
// its layout, and a chain of views costs one step for each.
func (expandStridedMetadataPass) run(op *ir.Op, env *pass.Env) error {
	return env.Rewrite(op,
		ir.NewPattern("expand-subview", expandSubView),
		ir.NewPattern("expand-expand-shape", expandExpandShape),
		ir.NewPattern("expand-collapse-shape", expandCollapseShape),
		ir.NewPattern("answer-metadata", answerMetadata),
		ir.NewPattern("pointer-of-view", pointerOfView))
}

// expandView replaces a view by a reinterpret_cast. derive gives the view's layout, from that of its source.
func expandView(b *ir.Builder, op *ir.Op, derive func(c calculator, source layout) layout) bool {
	source, view := op.Operand(0), op.Result(0)
	if !isStrided(source) || !isStrided(view) || source == view {
		return b.Decline("its layout has no strides")
	}
	if isNegative(stated(view).offset) {
		return b.Decline("its type has a negative offset")
	}
	c := calculator{b}
	return b.Replace(op, c.reinterpret(view.Type(), stated(view).or(derive(c, c.layoutOf(source)))))
}

// subview(x) -> reinterpret_cast(x), at x's offset plus each offset times x's stride
func expandSubView(b *ir.Builder, op memref.SubViewOp) bool {
	return expandView(b, op.Op, func(c calculator, source layout) layout {
		w := memref.WindowOf(op)
		l := layout{memory: source.memory, offset: c.dot(source.offset, w.Offsets, source.strides)}
		for _, d := range op.KeptDims() {
			l.sizes = append(l.sizes, w.Sizes[d])
			l.strides = append(l.strides, c.mul(source.strides[d], w.Strides[d]))
		}
		return l
	})
}

// expand_shape(x) -> reinterpret_cast(x), where each group is contiguous and ends in the stride of its dimension of x
func expandExpandShape(b *ir.Builder, op memref.ExpandShapeOp) bool {
	return expandView(b, op.Op, func(c calculator, source layout) layout {
		l := layout{source.memory, source.offset, op.Sizes(), make([]ir.Mixed, len(op.Sizes()))}
		if len(op.Groups()) == 0 {
			c.fillStrides(l.strides, l.sizes, ir.Static(1))
		}
		for d, group := range op.Groups() {
			start, end := group[0], group[0]+len(group)
			c.fillStrides(l.strides[start:end], l.sizes[start:end], source.strides[d])
		}
		return l
	})
}

// collapse_shape(x) -> reinterpret_cast(x), with the product of each group's sizes
func expandCollapseShape(b *ir.Builder, op memref.CollapseShapeOp) bool {
	return expandView(b, op.Op, func(c calculator, source layout) layout {
		l := layout{memory: source.memory, offset: source.offset}
		for _, group := range op.Groups() {
			size := ir.Static(1)
			for _, d := range group {
				size = c.mul(size, source.sizes[d])
			}
			l.sizes = append(l.sizes, size)
			l.strides = append(l.strides, c.groupStride(source, group))
		}
		return l
	})
}

// groupStride returns the stride of the last dimension of a group whose size is not 1. The stride of a dimension
// with one element may be anything, so where sizes are dynamic the choice is made at run time.
func (c calculator) groupStride(l layout, group []int) (stride ir.Mixed) {
	for _, d := range group {
		_, isStatic := l.sizes[d].Int()
		switch {
		case l.sizes[d].Is(1):
		case isStatic || stride.IsNone():
			stride = l.strides[d]
		default:
			one := c.value(ir.Static(1))
			isUnit := arith.NewCmpIOp(c.Builder, arith.CmpIPredicateEq, l.sizes[d].Value, one).Result()
			stride = ir.Mixed{Value: arith.NewSelectOp(c.Builder, isUnit, c.value(stride), c.value(l.strides[d])).Result()}
		}
	}
	if stride.IsNone() {
		return l.strides[group[len(group)-1]]
	}
	return stride
}

// extract_strided_metadata(x) -> what the op that made x tells; or else the numbers that x's type states
func answerMetadata(b *ir.Builder, op memref.ExtractStridedMetadataOp) bool {
	c, base := calculator{b}, op.BaseBuffer()
	l, ok := c.layoutFromOrigin(op.Source())
	if !ok {
		changed := c.answerNumbers(op, stated(op.Source()))
		return askBehindCast(b, op) || changed
	}
	c.answerNumbers(op, l)
	if base.IsUsed() {
		b.ReplaceUses(base, c.reinterpret(base.Type(), layout{memory: l.memory, offset: ir.Static(0)}))
	}
	return b.Erase(op)
}

// answerNumbers gives the users of op's results the numbers that l has, and reports whether there were any.
func (c calculator) answerNumbers(op memref.ExtractStridedMetadataOp, l layout) (changed bool) {
	for i, m := range l.numbers() {
		if result := op.Op.Result(i + 1); !m.IsNone() && result.IsUsed() {
			c.ReplaceUses(result, c.value(m))
			changed = true
		}
	}
	return changed
}

// extract_strided_metadata(cast(x)) -> extract_strided_metadata(x), and likewise for others that keep the layout
func askBehindCast(b *ir.Builder, op memref.ExtractStridedMetadataOp) bool {
	cast := op.Source().Def()
	switch cast.View().(type) {
	case memref.CastOp, memref.MemorySpaceCastOp, memref.AssumeAlignmentOp:
	default:
		return false
	}
	source := cast.Operand(0)
	if !isStrided(source) || ir.ElemOrSelf(source.Type()) != op.SourceType().Elem() || source == op.Source() {
		return false
	}
	results := memref.NewExtractStridedMetadataOp(b, source).Op.Results()
	if t := op.BaseBuffer().Type(); results[0].Type() != t {
		results[0] = memref.NewMemorySpaceCastOp(b, t, results[0]).Dest()
	}
	return b.Replace(op, results...)
}

// extract_aligned_pointer_as_index(view(x)) -> extract_aligned_pointer_as_index(x)
func pointerOfView(b *ir.Builder, op memref.ExtractAlignedPointerAsIndexOp) bool {
	view := op.Source().Def()
	switch view.View().(type) {
	case memref.ReinterpretCastOp, memref.CastOp, memref.TransposeOp, memref.ExtractStridedMetadataOp:
		if view.Operand(0) != op.Source() {
			op.SetSource(view.Operand(0))
			b.Changed(op)
			return true
		}
	}
	return false
}
