package transform

import (
	"cmp"
	"errors"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pass"
)

func (elideReinterpretCastPass) run(root *ir.Op, env *pass.Env) error {
	routes := newRouter(root)
	for _, op := range slices.Collect(root.Walk()) {
		var reason error
		isRedirected := false
		c := calculator{ir.Before(op)}
		switch view := op.View().(type) {
		case memref.CopyOp:
			reason = c.elideCopy(view, routes)
		case memref.LoadOp, memref.StoreOp:
			through := view.(access).Memref()
			reason = c.elideAccess(view.(access), routes)
			isRedirected = op.IsErased() || view.(access).Memref() != through
		}
		if reason != nil && env.Declined != nil {
			env.Declined(op, env.PassName(), reason.Error())
		}
		if err := c.Err(); err != nil {
			return err
		}
		if env.Applied != nil && (op.IsErased() || isRedirected) {
			env.Applied(op, env.PassName())
		}
	}
	return nil
}

// access(reinterpret_cast(x), i) -> access(x, the same element's indices in x)
func (c calculator) elideAccess(op access, routes router) (reason error) {
	view := op.Memref()
	r, reason := routes.routeOf(view)
	if reason == nil && r.base != view {
		c.redirect(op, r.base, r.indices(c, mixed(op.Indices())))
		c.eraseUnused(view)
	}
	return reason
}

// copy(x, y) -> for each index i: store(load(x, i), y, i), with x and y replaced by their bases
func (c calculator) elideCopy(op memref.CopyOp, routes router) (reason error) {
	source, target := op.Source(), op.Target()
	from, errFrom := routes.routeOf(source)
	to, errTo := routes.routeOf(target)
	switch {
	case errFrom != nil || errTo != nil:
		return cmp.Or(errFrom, errTo)
	case from.base == source && to.base == target:
		return nil
	case !op.SourceType().HasRank() || !op.TargetType().HasRank():
		return errors.New("one end of the copy has no rank")
	}
	c.forEach(copiedSizes(op, from, to), nil, func(at []ir.Mixed) {
		element := memref.NewLoadOp(c.Builder, from.base, c.values(from.indices(c, at))...).Result()
		memref.NewStoreOp(c.Builder, element, to.base, c.values(to.indices(c, at))...)
	})
	c.Erase(op)
	c.eraseUnused(source)
	c.eraseUnused(target)
	return nil
}

// copiedSizes returns each size of a copy from the end that tells most. At least one end is a reinterpret_cast.
func copiedSizes(op memref.CopyOp, from, to route) []ir.Mixed {
	sizes := make([]ir.Mixed, len(op.SourceType().Shape()))
	for dim := range sizes {
		switch static := max(op.SourceType().Shape()[dim], op.TargetType().Shape()[dim]); {
		case static != ir.Dynamic:
			sizes[dim] = ir.Static(static)
		case from.sizes == nil || to.sizes != nil && to.sizes[dim].Is(1):
			sizes[dim] = to.sizes[dim]
		default:
			sizes[dim] = from.sizes[dim]
		}
	}
	return sizes
}

// forEach builds a loop for each size that is not 1, and body inside them. outer is the indices so far.
func (c calculator) forEach(sizes, outer []ir.Mixed, body func(at []ir.Mixed)) {
	switch {
	case len(sizes) == 0:
		body(outer)
	case sizes[0].Is(1):
		c.forEach(sizes[1:], append(outer, ir.Static(0)), body)
	default:
		from := c.value(ir.Static(0))
		to := c.value(sizes[0])
		step := c.value(ir.Static(1))
		scf.For(c.Builder, from, to, step, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
			c.forEach(sizes[1:], append(outer, ir.Mixed{Value: i}), body)
			return nil
		})
	}
}

// eraseUnused erases the view v if it is unused, and then the views that only it used.
func (c calculator) eraseUnused(v *ir.Value) {
	for v.Def() != nil && !v.Def().IsErased() && !v.Def().IsUsed() {
		source := viewed(v)
		if source == nil {
			return
		}
		c.Erase(v.Def())
		v = source
	}
}
