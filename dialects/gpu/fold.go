package gpu

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// memset(cast(x), v) -> memset(x, v)
func (op MemsetOp) fold() ([]ir.Mixed, bool) {
	dst := memref.Uncast(op.Dst())
	changed := dst != op.Dst()
	op.SetDst(dst)
	return nil, changed
}

// memcpy(cast(x), cast(y)) -> memcpy(x, y)
func (op MemcpyOp) fold() ([]ir.Mixed, bool) {
	dst, src := memref.Uncast(op.Dst()), memref.Uncast(op.Src())
	if dst == op.Dst() && src == op.Src() || !ir.CompatibleShapes(dst.Type(), src.Type()) {
		return nil, false
	}
	op.SetDst(dst)
	op.SetSrc(src)
	return nil, true
}

// memcpy to a new allocation that is only freed afterwards -> nothing
func (op MemcpyOp) canonicalize(b *ir.Builder) bool {
	dst := op.Dst()
	if dst.Def() == nil || !only(dst.Def(), ir.Allocates, dst) {
		return false
	}
	for use := range dst.Uses() {
		if use.Op() != op.Op && !only(use.Op(), ir.Frees, dst) {
			return b.Decline("%s may read the copy", use.Op().Name())
		}
	}
	dependencies := op.AsyncDependencies()
	if len(dependencies) == op.Op.NumResults() && !slices.Contains(dependencies, op.AsyncToken()) {
		return b.Replace(op, dependencies...)
	}
	return b.Decline("the op also orders other work")
}

// only reports whether op does one thing to memory: this, to v.
func only(op *ir.Op, kind ir.EffectKind, v *ir.Value) bool {
	effects, _ := op.Effects()
	return slices.Equal(effects, []ir.Effect{{Kind: kind, Value: v}})
}

func (AllocOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("dim-of-gpu-alloc", dimOfAlloc)}
}

// memref.dim(alloc(n), constant) -> n
func dimOfAlloc(b *ir.Builder, op memref.DimOp) bool {
	alloc, isAlloc := ir.As[AllocOp](op.Source().Def())
	dim, isConstant := op.ConstantIndex()
	if !isAlloc || !isConstant {
		return false
	}
	size := ir.JoinMixed(alloc.MemrefType().Shape(), alloc.DynamicSizes())[dim].Value
	if size == nil {
		return false // The size is static, so the dim's own fold knows it.
	}
	return b.Replace(op, size)
}

// wait[..., wait async []] -> wait[...]; wait async [t] -> t; a wait for nothing, or whose token is unused -> nothing
func (op WaitOp) canonicalize(b *ir.Builder) bool {
	token := op.AsyncToken()
	pending := slices.DeleteFunc(op.AsyncDependencies(), isReady)
	switch {
	case token == nil && len(pending) == 0, token != nil && !token.IsUsed():
		return b.Erase(op)
	case len(pending) < len(op.AsyncDependencies()):
		op.SetAsyncDependencies(pending)
		b.Changed(op)
		return true
	case token != nil && len(pending) == 1 && pending[0] != token:
		return b.Replace(op, pending[0])
	}
	return false
}

// isReady reports whether a token stands for no work at all.
func isReady(token *ir.Value) bool {
	return ir.Is[WaitOp](token.Def()) && token.Def().NumOperands() == 0
}

// barrier; barrier -> barrier
func (op BarrierOp) canonicalize(b *ir.Builder) bool {
	if !ir.Is[BarrierOp](op.Op.Next()) {
		return false
	}
	return b.Erase(op)
}

// launch { id along an axis of size 1 } -> launch { 0 }
func (op LaunchOp) canonicalize(b *ir.Builder) bool {
	var zero *ir.Value
	for _, level := range []LaunchLevel{op.Blocks(), op.Threads()} {
		for axis, id := range level.Ids {
			if size, _ := level.Sizes[axis].Int(); size != 1 || !id.IsUsed() {
				continue
			}
			if zero == nil {
				b.SetStart(op.Body().Entry())
				zero = arith.NewIndexConstant(b, 0)
			}
			b.ReplaceUses(id, zero)
		}
	}
	return zero != nil
}
