package memref

import (
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func (CollapseShapeOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("collapse-of-reshape", collapseOfReshape),
		ir.NewPattern("collapse-of-cast", collapseOfCast),
	}
}

func (ExpandShapeOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("expand-of-reshape", expandOfReshape),
		ir.NewPattern("expand-of-cast", expandOfCast),
	}
}

// collapseTo replaces op by a collapse of source.
func collapseTo(b *ir.Builder, op *ir.Op, source *ir.Value, g shapes.Groups) bool {
	from := source.Type().(*ir.MemRefType)
	if len(g) == from.Rank() {
		return replaceIfCastable(b, op, from, func() *ir.Value { return source })
	}
	t := collapsedType(g, from)
	if t == nil || verifyGroups(g, t, from) != nil {
		return b.Decline("'%s' cannot be collapsed so", from)
	}
	return replaceIfCastable(b, op, t, func() *ir.Value { return NewCollapseShapeOp(b, t, source, g.Attr()).Result() })
}

// expandTo replaces op by an expansion of source to shape. sizes gives the output_shape.
func expandTo(b *ir.Builder, op *ir.Op, source *ir.Value, g shapes.Groups, shape []int64, sizes []ir.Mixed) bool {
	from := source.Type().(*ir.MemRefType)
	if len(shape) == from.Rank() {
		return replaceIfCastable(b, op, from, func() *ir.Value { return source })
	}
	t := expandedType(g, from, shape)
	if verifyGroups(g, from, t) != nil {
		return b.Decline("'%s' cannot be expanded to '%s'", from, t)
	}
	return replaceIfCastable(b, op, t, func() *ir.Value {
		static, dynamic := ir.SplitMixed(shapes.Constified(sizes, shapes.IsNotNegative))
		return NewExpandShapeOp(b, t, source, g.Attr(), dynamic, static).Result()
	})
}

// reshapeOf returns what op does, if it is an expand_shape or a collapse_shape.
func reshapeOf(op *ir.Op) (shapes.Reshape, bool) {
	switch op := op.View().(type) {
	case ExpandShapeOp:
		return shapes.Reshape{Groups: op.groups(), Expands: true}, true
	case CollapseShapeOp:
		return shapes.Reshape{Groups: op.groups()}, true
	}
	return shapes.Reshape{}, false
}

// a reshape of a reshape of x -> one reshape of x. sizes gives the sizes of op's result, if they are known.
func joinReshapes(b *ir.Builder, op *ir.Op, sizes func() ([]ir.Mixed, bool)) bool {
	inner := op.Operand(0).Def()
	first, ok := reshapeOf(inner)
	if !ok {
		return false
	}
	second, _ := reshapeOf(op)
	source, shape := inner.Operand(0), shapeOf(op.Result(0))
	both, ok := shapes.Compose(first, second, shapeOf(source), shape)
	if ok && !both.Expands {
		return collapseTo(b, op, source, both.Groups)
	}
	if outputShape, known := sizes(); ok && known {
		return expandTo(b, op, source, both.Groups, shape, outputShape)
	}
	return b.Decline("the two shapes are not known to line up")
}

// collapse_shape(x) -> x, if it merges nothing; collapse_shape(a reshape of x) -> one reshape of x
func collapseOfReshape(b *ir.Builder, op CollapseShapeOp) bool {
	groups := op.groups()
	if len(groups) == op.SrcType().Rank() {
		return collapseTo(b, op.Op, op.Src(), groups)
	}
	return joinReshapes(b, op.Op, func() ([]ir.Mixed, bool) {
		inner, ok := ir.As[ExpandShapeOp](op.Src().Def())
		if !ok {
			return nil, false
		}
		return groups.Products(inner.Sizes(), op.ResultType().Shape())
	})
}

// expand_shape(x) -> x, if it splits nothing; expand_shape(a reshape of x) -> one reshape of x
func expandOfReshape(b *ir.Builder, op ExpandShapeOp) bool {
	groups, shape := op.groups(), op.ResultType().Shape()
	if len(groups) == len(shape) {
		return expandTo(b, op.Op, op.Src(), groups, shape, op.Sizes())
	}
	return joinReshapes(b, op.Op, func() ([]ir.Mixed, bool) { return op.Sizes(), true })
}

// collapse_shape(cast(x)) -> cast(collapse_shape(x)), if the cast only forgets
func collapseOfCast(b *ir.Builder, op CollapseShapeOp) bool {
	source := sharper(op.Src())
	return source != nil && collapseTo(b, op.Op, source, op.groups())
}

// expand_shape(cast(x)) -> cast(expand_shape(x)), if the cast only forgets what the output_shape states too
func expandOfCast(b *ir.Builder, op ExpandShapeOp) bool {
	source := sharper(op.Src())
	if source == nil {
		return false
	}
	sizes := shapes.Constified(op.Sizes(), shapes.IsNotNegative)
	for i, group := range op.groups() {
		if shapeOf(source)[i] == ir.Dynamic { // A dynamic size must stay so in some part.
			copy(sizes[group[0]:], shapes.Pick(op.Sizes(), group))
		}
	}
	shape, _ := ir.SplitMixed(sizes)
	return expandTo(b, op.Op, source, op.groups(), shape, sizes)
}
