package shapes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Groups is a reassociation: for each dimension of the collapsed type, those of the expanded one.
type Groups [][]int

// GroupsOf reads a reassociation attribute.
func GroupsOf(a *ir.ArrayAttr) Groups {
	groups := make(Groups, len(a.Items()))
	for i, group := range a.Items() {
		for _, dim := range group.(*ir.ArrayAttr).Items() {
			groups[i] = append(groups[i], int(dim.(*ir.IntegerAttr).Int()))
		}
	}
	return groups
}

// Attr returns the groups as an op's reassociation attribute.
func (g Groups) Attr() *ir.ArrayAttr {
	groups := make([]ir.Attribute, len(g))
	for i, group := range g {
		dims := make([]ir.Attribute, len(group))
		for j, dim := range group {
			dims[j] = ir.NewInt(ir.I64, int64(dim))
		}
		groups[i] = ir.NewArray(dims...)
	}
	return ir.NewArray(groups...)
}

// Collapse returns the product of each group's sizes.
func (g Groups) Collapse(shape []int64) []int64 {
	sizes := make([]int64, len(g))
	for i, group := range g {
		sizes[i] = product(Pick(shape, group))
	}
	return sizes
}

func (g Groups) hasEmpty() bool {
	return slices.ContainsFunc(g, func(group []int) bool { return len(group) == 0 })
}

// Verify returns an error unless the groups make one shape of the other.
func (g Groups) Verify(collapsed, expanded ir.ShapedType) error {
	if len(g) != len(collapsed.Shape()) {
		return fmt.Errorf("needs a group for each dimension of '%s', but has %d", collapsed, len(g))
	}
	if len(g) == 0 {
		if slices.ContainsFunc(expanded.Shape(), func(size int64) bool { return !MayEqual(size, 1) }) {
			return fmt.Errorf("can pair rank 0 only with sizes of 1, not with '%s'", expanded)
		}
		return nil
	}
	if g.hasEmpty() {
		return errors.New("has an empty group")
	}
	if !slices.Equal(slices.Concat(g...), AllDims(len(expanded.Shape()))) {
		return fmt.Errorf("needs groups that list each dimension of '%s' once and in order", expanded)
	}
	if shape := g.Collapse(expanded.Shape()); !slices.Equal(shape, collapsed.Shape()) {
		return fmt.Errorf("has groups that make '%s' of '%s', not '%s'", WithShape(collapsed, shape), expanded, collapsed)
	}
	return nil
}

// WithShape returns a ranked memref or tensor like t, with other sizes.
func WithShape(t ir.ShapedType, shape []int64) ir.ShapedType {
	if m, ok := t.(*ir.MemRefType); ok {
		return ir.MemRefOf(shape, m.Elem()).WithLayout(m.Layout()).WithSpace(m.Space())
	}
	return ir.TensorOf(shape, t.Elem()).WithEncoding(t.(*ir.TensorType).Encoding())
}

// Products returns each group's size, which shape states unless it is dynamic. It fails where that takes arithmetic.
func (g Groups) Products(sizes []ir.Mixed, shape []int64) ([]ir.Mixed, bool) {
	products := make([]ir.Mixed, len(g))
	for i, group := range g {
		factors := slices.DeleteFunc(Pick(sizes, group), func(m ir.Mixed) bool { return m.Attr != nil && m.Is(1) })
		switch {
		case shape[i] != ir.Dynamic:
			products[i] = ir.Static(shape[i])
		case len(factors) == 1:
			products[i] = factors[0]
		default:
			return nil, false
		}
	}
	return products, true
}
