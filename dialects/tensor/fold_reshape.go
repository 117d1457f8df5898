package tensor

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// any reshape(x) -> x, if it keeps the shape; any reshape(constant) -> constant
func foldReshape(op *ir.Op, keepsShape bool) ir.Mixed {
	source, t := op.Operand(0), op.Result(0).Type()
	if keepsShape && source.Type() == t {
		return ir.Mixed{Value: source}
	}
	return reshapedConstant(source, t.(ir.ShapedType))
}

func (op ExpandShapeOp) fold() ir.Mixed   { return foldReshape(op.Op, true) }
func (op CollapseShapeOp) fold() ir.Mixed { return foldReshape(op.Op, true) }

// reshape(reshape(x)) -> reshape(x), and the folds of any reshape
func (op ReshapeOp) fold() ir.Mixed {
	if result := foldReshape(op.Op, op.keepsShape()); !result.IsNone() {
		return result
	}
	inner, ok := ir.As[ReshapeOp](op.Source().Def())
	if !ok || !shapes.MayEqual(ir.NumElements(inner.SourceType()), ir.NumElements(op.ResultType())) {
		return ir.Mixed{}
	}
	return foldOperand(op.Op, 0, inner.Source())
}

// keepsShape reports whether the source and the result are known to have the same sizes.
func (op ReshapeOp) keepsShape() bool {
	t, ok := op.SourceType().(*ir.TensorType)
	if !ok || op.ResultType() != op.SourceType() {
		return false
	}
	// One dynamic size follows from the others and the number of elements, unless there are none.
	if dynamic := shapes.CountDynamic(t.Shape()); dynamic == 0 || dynamic == 1 && !slices.Contains(t.Shape(), 0) {
		return true
	}
	for dim := range t.Rank() {
		if size := listedElement(op.Shape(), []int64{int64(dim)}); !isSizeOf(size, op.Source(), dim) {
			return false
		}
	}
	return true
}

func (CollapseShapeOp) patterns() []ir.Pattern {
	return append(regroupPatterns(CollapseShapeOp{}.OpName()), ir.NewPattern("collapse-of-cast", collapseOfCast))
}

func (ExpandShapeOp) patterns() []ir.Pattern {
	return append(regroupPatterns(ExpandShapeOp{}.OpName()), ir.NewPattern("sharpen-expand", sharpenExpand))
}

func regroupPatterns(root string) []ir.Pattern {
	return []ir.Pattern{
		{Name: "reshape-of-scalars", Root: root, Apply: reshapeOfScalars},
		{Name: "reshape-of-reshape", Root: root, Apply: reshapeOfReshape},
	}
}

// reshape(splat(x)) -> splat(x); reshape(from_elements(xs)) -> from_elements(xs)
func reshapeOfScalars(b *ir.Builder, op *ir.Op) bool {
	source, t := op.Operand(0), op.Result(0).Type()
	if ir.NumElements(t) == ir.Dynamic {
		return false
	}
	switch def := source.Def().View().(type) {
	case SplatOp:
		return b.Replace(op, NewSplatOp(b, t, def.Input()).Aggregate())
	case FromElementsOp:
		return b.Replace(op, NewFromElementsOp(b, t, def.Elements()...).Result())
	}
	return false
}

// regroupingOf returns what op does, if it is an expand_shape or a collapse_shape.
func regroupingOf(op *ir.Op) (shapes.Reshape, bool) {
	switch op := op.View().(type) {
	case ExpandShapeOp:
		return shapes.Reshape{Groups: op.Groups(), Expands: true}, true
	case CollapseShapeOp:
		return shapes.Reshape{Groups: op.Groups()}, true
	}
	return shapes.Reshape{}, false
}

// an expand_shape or collapse_shape of another -> one of them, a cast, or nothing
func reshapeOfReshape(b *ir.Builder, op *ir.Op) bool {
	inner := op.Operand(0).Def()
	first, ok := regroupingOf(inner)
	if !ok || inner == op {
		return false
	}
	second, _ := regroupingOf(op)
	source, t := inner.Operand(0), typeOf(op.Result(0))
	both, ok := shapes.Compose(first, second, shapeOf(source), t.Shape())
	switch {
	case !ok:
		return b.Decline("the two shapes are not known to line up")
	case t.Rank() == typeOf(source).Rank():
		return replaceWithCast(b, op, source)
	case !both.Expands && both.Groups.Verify(t, typeOf(source)) == nil:
		return b.Replace(op, NewCollapseShapeOp(b, t, source, both.Groups.Attr()).Result())
	case both.Expands && both.Groups.Verify(typeOf(source), t) == nil:
		static, dynamic := ir.SplitMixed(sizesAfter(b, op))
		return b.Replace(op, NewExpandShapeOp(b, t, source, both.Groups.Attr(), dynamic, static).Result())
	}
	return b.Decline("'%s' cannot be regrouped as '%s'", source.Type(), t)
}

// sizesAfter returns the sizes of an expand_shape, or builds those of a collapse_shape of one.
func sizesAfter(b *ir.Builder, op *ir.Op) []ir.Mixed {
	if expand, ok := ir.As[ExpandShapeOp](op); ok {
		return expand.Sizes()
	}
	collapse, _ := ir.As[CollapseShapeOp](op)
	expand, _ := ir.As[ExpandShapeOp](collapse.Src().Def())
	factors, shape := expand.Sizes(), collapse.ResultType().Shape()
	sizes := make([]ir.Mixed, len(shape))
	for dim, group := range collapse.Groups() {
		sizes[dim] = ir.Static(shape[dim])
		if shape[dim] == ir.Dynamic {
			sizes[dim] = ir.Mixed{Value: buildProduct(b, shapes.Pick(factors, group))}
		}
	}
	return sizes
}

func buildProduct(b *ir.Builder, factors []ir.Mixed) *ir.Value {
	constant := int64(1)
	var values []*ir.Value
	for _, factor := range factors {
		if n, ok := factor.Int(); ok {
			constant *= n
		} else {
			values = append(values, factor.Value)
		}
	}
	if constant != 1 || len(values) == 0 {
		values = append(values, arith.NewIndexConstant(b, constant))
	}
	product := values[0]
	for _, v := range values[1:] {
		product = arith.NewMulIOp(b, product, v).Result()
	}
	return product
}

// collapse_shape(cast(x)) -> cast(collapse_shape(x)), if the cast only forgets
func collapseOfCast(b *ir.Builder, op CollapseShapeOp) bool {
	source, groups := Uncast(op.Src()), shapes.Groups(op.Groups())
	if source == op.Src() {
		return false
	}
	shape := groups.Collapse(shapeOf(source))
	if groups.Verify(shapes.WithShape(op.ResultType(), shape), typeOf(source)) != nil {
		return b.Decline("'%s' cannot be collapsed so", source.Type())
	}
	op.SetSrc(source)
	return changedTo(b, op.Op, shape)
}

// expand_shape(cast(x), constants) -> cast(expand_shape(x) with a static output_shape)
//
// A group is static on both sides or on neither. So the types learn a group's constants only if the cast's source has
// their product, or if the group has another size that stays dynamic.
func sharpenExpand(b *ir.Builder, op ExpandShapeOp) bool {
	source, sizes := Uncast(op.Src()), shapes.Constified(op.Sizes(), shapes.IsNotNegative)
	stated, dynamic := ir.SplitMixed(sizes)
	if slices.ContainsFunc(stated, isNegative) {
		return b.Decline("a size is negative")
	}
	from, to := slices.Clone(op.SrcType().Shape()), slices.Clone(op.ResultType().Shape())
	products := shapes.Groups(op.Groups()).Collapse(stated)
	for i, group := range op.Groups() {
		if source != op.Src() && (products[i] == ir.Dynamic || products[i] == shapeOf(source)[i]) {
			from[i] = products[i]
			copy(to[group[0]:], shapes.Pick(stated, group))
		}
	}
	if len(dynamic) == len(op.OutputShape()) && slices.Equal(to, op.ResultType().Shape()) {
		return false
	}
	if !slices.Equal(from, op.SrcType().Shape()) {
		op.SetSrc(castTo(b, shapes.WithShape(op.SrcType(), from), source))
	}
	op.SetStaticOutputShape(stated)
	op.SetOutputShape(dynamic)
	return changedTo(b, op.Op, to)
}
