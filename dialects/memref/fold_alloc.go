package memref

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

func (AllocOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("unread-alloc", func(b *ir.Builder, op AllocOp) bool { return eraseUnread(b, op.Op) }),
		ir.NewPattern("alloc-of-constant-size", func(b *ir.Builder, op AllocOp) bool {
			return fixSizes(b, op.Op, 0, op.DynamicSizes())
		}),
	}
}

func (AllocaOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("unread-alloca", func(b *ir.Builder, op AllocaOp) bool { return eraseUnread(b, op.Op) }),
		ir.NewPattern("alloca-of-constant-size", func(b *ir.Builder, op AllocaOp) bool {
			return fixSizes(b, op.Op, 0, op.DynamicSizes())
		}),
	}
}

// a realloc that is only stored to and freed -> a dealloc of its source, or nothing if it is never freed
func (op ReallocOp) canonicalize(b *ir.Builder) bool {
	source, freed := op.Source(), false
	for use := range op.Result().Uses() {
		freed = freed || ir.Is[DeallocOp](use.Op())
	}
	if !eraseUnread(b, op.Op) {
		return false
	}
	if freed {
		NewDeallocOp(b, source)
	}
	return true
}

// an allocation that is only stored to and freed -> nothing
func eraseUnread(b *ir.Builder, op *ir.Op) bool {
	var users []*ir.Op
	for use := range op.Result(0).Uses() {
		user := use.Op()
		storesInto := ir.Is[StoreOp](user) && use.Index() > 0 // Operand 0 is the value stored.
		if !storesInto && !ir.Is[DeallocOp](user) {
			return b.Decline("%s may read the memory", user.Name())
		}
		users = append(users, user)
	}
	for _, user := range users {
		b.Erase(user)
	}
	return b.Erase(op)
}

// op(constant) : memref<?xT> -> cast(op() : memref<NxT>). sizes is the op's operand group of that number.
func fixSizes(b *ir.Builder, op *ir.Op, group int, sizes []*ir.Value) bool {
	t := op.Result(0).Type().(*ir.MemRefType)
	shape, rest := ir.SplitMixed(shapes.Constified(ir.JoinMixed(t.Shape(), sizes), shapes.IsNotNegative))
	if len(rest) == len(sizes) {
		return false
	}
	fixed := shapes.WithShape(t, shape)
	return replaceIfCastable(b, op, fixed, func() *ir.Value {
		clone := op.Clone(nil)
		clone.SetOperandsIn(group, rest...)
		clone.Result(0).SetType(fixed)
		return b.Insert(clone).Result(0)
	})
}

// endsRegion reports whether nothing but a way out follows op in its region.
func endsRegion(op *ir.Op) bool {
	region, next := op.Block().Region(), op.Next()
	if region.Entry() != region.Last() || next == nil {
		return false
	}
	return next.Has(ir.Terminator) && len(next.Successors()) == 0
}

// if { alloca_scope { alloca } } -> alloca; if { alloca_scope {} }, if the scope around ends next
func (op AllocaScopeOp) hoistAllocas(b *ir.Builder) (changed bool) {
	outer := op.Op
	for endsRegion(outer) && letsAllocasOut(outer.Parent()) {
		outer = outer.Parent()
	}
	if outer == op.Op || !endsRegion(outer) || !outer.Parent().Has(ir.AutomaticAllocationScope) {
		return false
	}
	// A size that was only ever used under a condition may be too large, or negative, without it.
	b.SetBefore(outer)
	for inner := range op.BodyRegion().Entry().Ops() {
		if ir.Is[AllocaOp](inner) && inner.NumOperands() == 0 {
			b.Insert(inner)
			changed = true
		}
	}
	if changed {
		b.Changed(op)
	}
	return changed
}

// letsAllocasOut reports whether an alloca may move from op's region to before op.
// An op of which nothing is known may run its region on several threads at once.
func letsAllocasOut(op *ir.Op) bool {
	return op.Has(ir.RecursiveEffects) && !op.Has(ir.AutomaticAllocationScope|ir.IsolatedFromAbove)
}

// alloca_scope { body } -> body, if it puts nothing on the stack or the scope around it ends next
func (op AllocaScopeOp) canonicalize(b *ir.Builder) bool {
	endsScope := op.Op.Parent().Has(ir.AutomaticAllocationScope) && endsRegion(op.Op)
	if !endsScope && mayUseStack(op.Op) {
		return op.hoistAllocas(b) || b.Decline("the body may allocate on the stack")
	}
	body := op.BodyRegion().Entry()
	exit := body.Last()
	b.Inline(body)
	results := exit.Operands()
	b.Erase(exit)
	return b.Replace(op, results...)
}

// mayUseStack reports whether an op inside op may allocate stack memory that no scope inside op frees.
func mayUseStack(op *ir.Op) bool {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if mayAllocateOnStack(inner) || !inner.Has(ir.AutomaticAllocationScope) && mayUseStack(inner) {
					return true
				}
			}
		}
	}
	return false
}

// mayAllocateOnStack asks about op itself, and not about the ops that it holds.
func mayAllocateOnStack(op *ir.Op) bool {
	if ir.Is[AllocOp](op) || ir.Is[ReallocOp](op) {
		return false
	}
	effects, known := op.Effects()
	return !known || slices.ContainsFunc(effects, func(e ir.Effect) bool { return e.Kind&ir.Allocates != 0 })
}
