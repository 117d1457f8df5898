package transform

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
	"github.com/odsgen/odsgen/ir/rewrite"
)

func (foldAliasOpsPass) run(op *ir.Op, env *pass.Env) error {
	return env.Rewrite(op, aliasPatterns(env.Context)...)
}

// aliasPatterns borrows the canonicalizations that join two reshapes. Views are joined before the accesses that follow
// them are visited, so each access has few views left to cross.
func aliasPatterns(context *ir.Context) []ir.Pattern {
	joining := slices.DeleteFunc(rewrite.Canonical(context), func(p ir.Pattern) bool {
		return p.Name != "collapse-of-reshape" && p.Name != "expand-of-reshape"
	})
	return append(joining,
		ir.NewPattern("load-of-view", accessOfView[memref.LoadOp]),
		ir.NewPattern("store-to-view", accessOfView[memref.StoreOp]),
		ir.NewPattern("access-of-view", redirectableOfView),
		ir.NewPattern("subview-of-subview", subViewOfSubView))
}

// maxViews bounds the views that one access is moved across. Each adds arithmetic to the access, so without a bound
// a chain of views with an access to each would grow to the square of its size.
const maxViews = 64

// crossed returns the memref that an access to v would be moved to next, or nil.
func crossed(v *ir.Value) *ir.Value {
	switch v.Def().View().(type) {
	case memref.SubViewOp, memref.ExpandShapeOp, memref.CollapseShapeOp, memref.CastOp:
		return v.Def().Operand(0)
	}
	return nil
}

func isBehindTooManyViews(v *ir.Value) bool {
	for range maxViews + 1 {
		v = crossed(v)
		if v == nil {
			return false
		}
	}
	return true
}

// aliasOf returns the view that defines v, if an access may be moved across it.
func aliasOf(b *ir.Builder, v *ir.Value) (memref.Alias, bool) {
	source := crossed(v)
	if source == nil || ir.Is[memref.CastOp](v.Def()) {
		return memref.Alias{}, false
	}
	if isBehindTooManyViews(v) {
		return memref.Alias{}, b.Decline("more than %d views that cannot be joined lie between it and its memory", maxViews)
	}
	c, view := calculator{b}, v.Def().View()
	indices := func(at []*ir.Value) []*ir.Value { return c.values(c.inSource(view, mixed(at))) }
	return memref.Alias{View: view, Source: source, Indices: indices}, true
}

// access(view(x), i) -> access(x, the same element's indices in x)
func accessOfView[T access](b *ir.Builder, op T) bool {
	alias, ok := aliasOf(b, op.Memref())
	if ok {
		calculator{b}.redirect(op, alias.Source, mixed(alias.Indices(op.Indices())))
	}
	return ok
}

// The same for an op of another dialect, which knows which views it can cross.
func redirectableOfView(b *ir.Builder, op memref.Redirectable) bool {
	if op.Accessed() == nil {
		return false
	}
	alias, ok := aliasOf(b, op.Accessed())
	return ok && op.Redirect(b, alias)
}

// inSource returns the indices that an element of a subview or a reshape has in the source.
func (c calculator) inSource(view ir.View, indices []ir.Mixed) []ir.Mixed {
	switch view := view.(type) {
	case memref.ExpandShapeOp:
		sizes, merged := view.Sizes(), zeros(view.SrcType().Rank())
		for i, group := range view.Groups() {
			for _, dim := range group {
				merged[i] = c.add(c.mul(merged[i], sizes[dim]), indices[dim])
			}
		}
		return merged
	case memref.CollapseShapeOp:
		split := zeros(view.SrcType().Rank())
		for i, group := range view.Groups() {
			c.spread(indices[i], view.Src(), group, split)
		}
		return split
	}
	return c.inSubViewSource(view.(memref.SubViewOp), indices)
}

func (c calculator) inSubViewSource(view memref.SubViewOp, indices []ir.Mixed) []ir.Mixed {
	w := memref.WindowOf(view)
	inSource := slices.Clone(w.Offsets)
	for i, dim := range view.KeptDims() {
		inSource[dim] = c.add(w.Offsets[dim], c.mul(indices[i], w.Strides[dim]))
	}
	return inSource
}

// subview(subview(x)) -> subview(x)
func subViewOfSubView(b *ir.Builder, op memref.SubViewOp) bool {
	inner, ok := ir.As[memref.SubViewOp](op.Source().Def())
	if !ok {
		return false
	}
	c := calculator{b}
	w, outer := memref.WindowOf(inner), memref.WindowOf(op)
	innerKept := inner.KeptDims()
	w.Offsets = c.inSubViewSource(inner, outer.Offsets)
	for i, dim := range innerKept {
		w.Sizes[dim] = outer.Sizes[i]
		w.Strides[dim] = c.mul(w.Strides[dim], outer.Strides[i])
	}
	// Code that never runs may be out of bounds, and must still verify.
	if !w.FitsIn(inner.SourceType().Shape()) {
		w.Offsets = mixed(c.values(w.Offsets))
	}
	kept := op.KeptDims()
	for i, dim := range kept {
		kept[i] = innerKept[dim]
	}
	return memref.ReplaceWithCast(b, op.Op, w.SubView(b, inner.Source(), kept).Result())
}
