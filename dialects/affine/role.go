package affine

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/rewrite"
)

// Whether a value is a dimension or a symbol depends on how it is computed, all the way back to the top of the affine
// scope. A chain of n ops may have an access to each link, so to follow it afresh for each access would take n² steps.
// The verifier therefore remembers the role of each value. A rewrite cannot, since the IR changes under it. It follows
// only a few values, and does without an answer that lies farther away.

// role is the part that a value may play in an affine map. Each role allows all that the ones before it do.
type role uint8

const (
	unknown role = iota // The search gave up.
	opaque
	dimension
	symbol
)

// roles finds the roles of values, for the ops of one scope.
type roles struct {
	scope *ir.Region // It is nil for ops that are in none.
	known map[*ir.Value]role
	// isHasty is set for a rewrite, which follows at most maxFollowed values for one answer.
	isHasty bool
}

const maxFollowed = 64

// scopeOf returns the region of the nearest affine scope that holds the block, or nil.
func scopeOf(block *ir.Block) *ir.Region {
	for block != nil && block.Parent() != nil {
		if block.Parent().Has(ir.AffineScope) {
			return block.Region()
		}
		block = block.Parent().Block()
	}
	return nil
}

// rolesIn returns the roles as a rewrite in the block sees them.
func rolesIn(block *ir.Block) *roles { return &roles{scope: scopeOf(block), isHasty: true} }

// rolesByScope is what the verifier remembers.
type rolesByScope map[*ir.Region]*roles

func verifiedRoles(v *ir.Verifier, op *ir.Op) *roles {
	all, scope := ir.Remembered[rolesByScope](v), scopeOf(op.Block())
	if *all == nil {
		*all = rolesByScope{}
	}
	if (*all)[scope] == nil {
		(*all)[scope] = &roles{scope: scope}
	}
	return (*all)[scope]
}

// derivation says how a value's role follows from those of others: it is the least of theirs and of limit.
type derivation struct {
	limit role
	from  []*ir.Value
	// keepsDims is set if dimensions give a dimension. Otherwise only symbols give a role at all.
	keepsDims bool
}

func (d *derivation) meet(r role) {
	if r == dimension && !d.keepsDims {
		r = opaque
	}
	d.limit = min(d.limit, r)
}

// of returns the role of v. It searches depth first, with a stack of its own since a chain may be very long.
func (r *roles) of(v *ir.Value) role {
	first := r.derive(v)
	if len(first.from) == 0 {
		return first.limit
	}
	if found, ok := r.known[v]; ok {
		return found
	}
	if r.known == nil {
		r.known = map[*ir.Value]role{}
	}
	values, stack := []*ir.Value{v}, []derivation{first}
	r.known[v] = opaque // This ends a cycle, which unreachable code may have.
	for followed := 0; ; {
		top := &stack[len(stack)-1]
		if len(top.from) == 0 || top.limit <= opaque {
			r.known[values[len(values)-1]] = top.limit
			if len(stack) == 1 {
				return top.limit
			}
			stack[len(stack)-2].meet(top.limit)
			values, stack = values[:len(values)-1], stack[:len(stack)-1]
			continue
		}
		next := top.from[0]
		top.from = top.from[1:]
		followed++
		switch found, ok := r.known[next]; {
		case ok:
			top.meet(found)
		case r.isHasty && followed > maxFollowed:
			top.meet(unknown)
		default:
			r.known[next] = opaque
			values, stack = append(values, next), append(stack, r.derive(next))
		}
	}
}

// derive looks only at the op that defines v, which may not have been verified yet.
func (r *roles) derive(v *ir.Value) derivation {
	op := v.Def()
	switch {
	case v.Type() != ir.Index:
		return derivation{limit: opaque}
	case r.isOutside(v):
		return derivation{limit: symbol}
	case op == nil && isCounter(v):
		return derivation{limit: dimension}
	case op == nil:
		return derivation{limit: opaque}
	case op.Has(ir.ConstantLike):
		return derivation{limit: symbol}
	}
	switch op.View().(type) {
	case ApplyOp, LinearizeIndexOp, DelinearizeIndexOp:
		return derivation{limit: symbol, from: op.Operands(), keepsDims: true}
	case arith.RemSIOp, arith.RemUIOp, arith.FloorDivSIOp: // MLIR takes these to be pure, whatever their divisor.
		return derivation{limit: symbol, from: op.Operands()}
	}
	switch name := op.Name(); {
	case (name == "memref.dim" || name == "tensor.dim") && op.NumOperands() == 2:
		return deriveSize(op.Operand(0), op.Operand(1))
	case r.isHasty && len(op.Regions()) > 0:
		// MLIR's rule looks at the operands alone, though a region may use a counter. No rewrite should build on that.
		return derivation{limit: unknown}
	case rewrite.Effects(op) != 0 || !rewrite.CanSpeculate(op):
		return derivation{limit: opaque}
	}
	return derivation{limit: symbol, from: op.Operands()}
}

// isOutside reports whether v is defined directly in the scope, or around it.
func (r *roles) isOutside(v *ir.Value) bool {
	if v.Block() == nil {
		return false
	}
	home := v.Block().Region()
	for region := r.scope; region != nil; {
		if region == home {
			return true
		}
		op := region.Parent()
		if op == nil || op.Has(ir.IsolatedFromAbove) || op.Block() == nil {
			break
		}
		region = op.Block().Region()
	}
	return false
}

// isCounter reports whether a block argument counts the iterations of an affine loop.
func isCounter(arg *ir.Value) bool {
	if arg.Block() == nil {
		return false
	}
	loop := arg.Block().Parent()
	return ir.Is[ParallelOp](loop) || ir.Is[ForOp](loop) && arg.Index() == 0
}

func isAtTopOfScope(v *ir.Value) bool {
	return v.Block() != nil && v.Block().Parent() != nil && v.Block().Parent().Has(ir.AffineScope)
}

// deriveSize gives the role of the size of a shaped value along a dimension.
func deriveSize(shaped, dim *ir.Value) derivation {
	if isAtTopOfScope(shaped) {
		return derivation{limit: symbol}
	}
	for range maxFollowed {
		if !ir.Is[memref.CastOp](shaped.Def()) || shaped.Def().NumOperands() != 1 {
			break
		}
		shaped = shaped.Def().Operand(0)
	}
	t, isRanked := shaped.Type().(*ir.MemRefType)
	i, isConstant := dim.Int()
	sizes, isMadeHere := dynamicSizes(shaped.Def())
	if !isRanked || !isConstant || !isMadeHere || i < 0 || i >= int64(t.Rank()) {
		return derivation{limit: opaque}
	}
	switch size := ir.JoinMixed(t.Shape(), sizes)[i]; {
	case size.Value != nil:
		return derivation{limit: symbol, from: []*ir.Value{size.Value}}
	case size.Is(ir.Dynamic): // The op lacks an operand, as its own verifier will say.
		return derivation{limit: opaque}
	}
	return derivation{limit: symbol}
}

func dynamicSizes(op *ir.Op) (sizes []*ir.Value, ok bool) {
	switch op := op.View().(type) {
	case memref.AllocOp:
		return op.DynamicSizes(), true
	case memref.ViewOp:
		return op.Sizes(), true
	case memref.SubViewOp:
		return op.Sizes(), true
	}
	return nil, false
}
