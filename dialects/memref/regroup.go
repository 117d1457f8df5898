package memref

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// Groups is a reassociation: for each dimension of the collapsed type, those of the expanded one.
type Groups [][]int

// Attr returns the groups as an op's reassociation attribute.
func (g Groups) Attr() *ir.ArrayAttr { return shapes.Groups(g).Attr() }

// verifyGroups is stricter than a tensor's check: a memref of rank 0 pairs only with sizes that are known to be 1.
func verifyGroups(g shapes.Groups, collapsed, expanded *ir.MemRefType) error {
	if len(g) == 0 && collapsed.Rank() == 0 && !shapes.IsStatic(expanded.Shape()) {
		return fmt.Errorf("can pair rank 0 only with sizes of 1, not with '%s'", expanded)
	}
	return g.Verify(collapsed, expanded)
}

// expandedType returns the type of source with its dimensions split into shape.
func expandedType(g shapes.Groups, source *ir.MemRefType, shape []int64) *ir.MemRefType {
	if isRowMajor(source) {
		return ir.MemRefOf(shape, source.Elem()).WithSpace(source.Space())
	}
	sourceStrides, offset, _ := source.Strides()
	strides := slices.Repeat([]int64{1}, len(shape))
	for i, group := range g {
		stride := sourceStrides[i]
		for _, dim := range slices.Backward(group) {
			strides[dim] = stride
			stride = shapes.Times(stride, shape[dim])
		}
	}
	return stridedLike(source, shape, strides, offset)
}

// collapsedType returns the type of source with each group merged, or nil if a group is known to have gaps.
func collapsedType(g shapes.Groups, source *ir.MemRefType) *ir.MemRefType {
	shape := source.Shape()
	if isRowMajor(source) {
		return ir.MemRefOf(g.Collapse(shape), source.Elem()).WithSpace(source.Space())
	}
	sourceStrides, offset, _ := source.Strides()
	strides := make([]int64, len(g))
	for i, group := range g {
		// The stride of a dimension of size 1 means nothing, and a dynamic size may be 1.
		last := len(group) - 1
		for last > 0 && shape[group[last]] == 1 {
			last--
		}
		strides[i] = sourceStrides[group[last]]
		if last > 0 && shape[group[last]] == ir.Dynamic {
			strides[i] = ir.Dynamic
		}
		stride := strides[i]
		for _, dim := range slices.Backward(group[1:]) {
			stride = shapes.Times(stride, shape[dim])
			if shape[dim-1] != 1 && !shapes.MayEqual(stride, sourceStrides[dim-1]) {
				return nil
			}
		}
	}
	return stridedLike(source, g.Collapse(shape), strides, offset)
}

// ViewSource implements ir.ViewLike.
func (op ExpandShapeOp) ViewSource() *ir.Value { return op.Src() }

// Groups returns the reassociation.
func (op ExpandShapeOp) Groups() Groups { return Groups(op.groups()) }

func (op ExpandShapeOp) groups() shapes.Groups { return shapes.GroupsOf(op.Reassociation()) }

// Sizes returns the size of each dimension of the result.
func (op ExpandShapeOp) Sizes() []ir.Mixed {
	return ir.JoinMixed(op.StaticOutputShape(), op.OutputShape())
}

func (op ExpandShapeOp) verify(*ir.Verifier) error {
	groups, result, sizes := op.groups(), op.ResultType(), op.StaticOutputShape()
	if err := verifyGroups(groups, op.SrcType(), result); err != nil {
		return err
	}
	if wanted := expandedType(groups, op.SrcType(), result.Shape()); wanted != result {
		return fmt.Errorf("must give '%s', but gives '%s'", wanted, result)
	}
	if shapes.CountDynamic(sizes) != len(op.OutputShape()) {
		return fmt.Errorf("needs %d dynamic sizes, but has %d", shapes.CountDynamic(sizes), len(op.OutputShape()))
	}
	keeps := func(promised, given int64) bool { return promised == ir.Dynamic || promised == given }
	if !slices.EqualFunc(result.Shape(), sizes, keeps) {
		return fmt.Errorf("has an output_shape that is not the shape of '%s'", result)
	}
	return nil
}

// ViewSource implements ir.ViewLike.
func (op CollapseShapeOp) ViewSource() *ir.Value { return op.Src() }

// Groups returns the reassociation.
func (op CollapseShapeOp) Groups() Groups { return Groups(op.groups()) }

func (op CollapseShapeOp) groups() shapes.Groups { return shapes.GroupsOf(op.Reassociation()) }

func (op CollapseShapeOp) verify(*ir.Verifier) error {
	groups := op.groups()
	if err := verifyGroups(groups, op.ResultType(), op.SrcType()); err != nil {
		return err
	}
	wanted := collapsedType(groups, op.SrcType())
	if wanted == nil {
		return fmt.Errorf("merges dimensions of '%s' that have gaps between them", op.SrcType())
	}
	if wanted != op.ResultType() {
		return fmt.Errorf("must give '%s', but gives '%s'", wanted, op.ResultType())
	}
	return nil
}
