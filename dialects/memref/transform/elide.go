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

const elideName = "memref-elide-reinterpret-cast"

// ElideReinterpretCast is --memref-elide-reinterpret-cast. A copy, load or store through a
// reinterpret_cast becomes loads and stores on the cast's base, and the cast goes once it is unused.
// Where the base's elements cannot name the view's, the op stays and Env.Declined hears why.
func ElideReinterpretCast() pass.Pass {
	return pass.Pass{
		Name:    elideName,
		Summary: "turns copies, loads and stores through a reinterpret_cast into loads and stores on its base",
		Run: func(root *ir.Op, env *pass.Env) error {
			routes := router{}
			for _, op := range slices.Collect(root.Walk()) {
				if op.IsErased() || !ir.Is[memref.CopyOp](op) && !ir.Is[memref.LoadOp](op) && !ir.Is[memref.StoreOp](op) {
					continue
				}
				c := calculator{ir.Before(op)}
				if reason := c.elide(op, routes); reason != nil && env.Declined != nil {
					env.Declined(op, elideName, reason.Error())
				} else if err := c.Err(); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// elide rewrites op if it uses a reinterpret_cast, or says why it cannot.
func (c calculator) elide(op *ir.Op, routes router) error {
	if copying, ok := ir.As[memref.CopyOp](op); ok {
		return c.elideCopy(copying, routes)
	}
	access := op.View().(access)
	view := access.Memref()
	r, err := routes.routeOf(view)
	if err == nil && r.base != view {
		c.redirect(access, r.base, r.indices(c, mixed(access.Indices())))
		c.eraseUnused(view)
	}
	return err
}

// copy(x, y) -> for each index i: store(load(x, i), y, i), with x and y replaced by their bases
func (c calculator) elideCopy(op memref.CopyOp, routes router) error {
	source, target := op.Source(), op.Target()
	from, errFrom := routes.routeOf(source)
	to, errTo := routes.routeOf(target)
	if err := cmp.Or(errFrom, errTo); err != nil || from.base == source && to.base == target {
		return err
	} else if !op.SourceType().HasRank() || !op.TargetType().HasRank() {
		return errors.New("one end of the copy has no rank")
	}
	sizes := slices.Clone(from.sizes)
	if sizes == nil {
		sizes = slices.Clone(to.sizes)
	}
	for dim := range sizes {
		if n := max(op.SourceType().Shape()[dim], op.TargetType().Shape()[dim]); n != ir.Dynamic {
			sizes[dim] = ir.Static(n)
		} else if to.sizes != nil && to.sizes[dim].Is(1) {
			sizes[dim] = to.sizes[dim]
		}
	}
	c.forEach(sizes, nil, func(at []ir.Mixed) {
		element := memref.NewLoadOp(c.Builder, from.base, c.values(from.indices(c, at))...).Result()
		memref.NewStoreOp(c.Builder, element, to.base, c.values(to.indices(c, at))...)
	})
	c.Erase(op)
	c.eraseUnused(source)
	c.eraseUnused(target)
	return nil
}

// forEach builds a loop for each size that is not 1, and body inside them. outer is the indices so far.
func (c calculator) forEach(sizes, outer []ir.Mixed, body func(at []ir.Mixed)) {
	switch {
	case len(sizes) == 0:
		body(outer)
	case sizes[0].Is(1):
		c.forEach(sizes[1:], append(outer, ir.Static(0)), body)
	default:
		scf.For(c.Builder, c.value(ir.Static(0)), c.value(sizes[0]), c.value(ir.Static(1)), nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
			c.forEach(sizes[1:], append(outer, ir.Mixed{Value: i}), body)
			return nil
		})
	}
}

// eraseUnused erases the view v if it is unused, and then the views that only it used.
func (c calculator) eraseUnused(v *ir.Value) {
	for v != nil && v.Def() != nil && !v.Def().IsErased() && !v.Def().IsUsed() {
		source := viewed(v)
		if source != nil {
			c.Erase(v.Def())
		}
		v = source
	}
}
