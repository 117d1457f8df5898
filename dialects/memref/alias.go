package memref

import "github.com/odsgen/odsgen/ir"

// Redirectable is an op that --fold-memref-alias-ops can move from a view to the memref behind it.
// An op of any dialect takes part by having these methods; no .td names them.
type Redirectable interface {
	ir.View
	// Accessed returns the value that the op reads or writes, or nil if there is none.
	Accessed() *ir.Value
	// Redirect makes the op, or one that replaces it, touch the same elements in the source of the view that defines
	// that value. It follows the rules of a pattern: if it cannot, it builds nothing and returns false.
	Redirect(b *ir.Builder, alias Alias) bool
}

// Alias is a view that an access may be moved across.
type Alias struct {
	// View is a SubViewOp, an ExpandShapeOp or a CollapseShapeOp.
	View ir.View
	// Source is the memref that it views.
	Source *ir.Value
	// Indices builds, with arith ops, the indices in Source of the element that has the given indices in the view.
	// Those must be within the view's bounds.
	Indices func(at []*ir.Value) []*ir.Value
}
