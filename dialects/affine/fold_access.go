package affine

import (
	"sync/atomic"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

// foldCasts makes the operands of op from position first on look through casts, and reports whether one changed.
func foldCasts(op *ir.Op, first int) (changed bool) {
	return uses.MapOperands(op, first, memref.Uncast)
}

// load(cast(x)) -> load(x), and likewise for the other accesses. A memref that is stored keeps its type.
func (op LoadOp) fold() ir.Mixed {
	if foldCasts(op.Op, 0) {
		return ir.Mixed{Value: op.Result()}
	}
	return ir.Mixed{}
}

func (op StoreOp) fold() ([]ir.Mixed, bool)    { return nil, foldCasts(op.Op, 1) }
func (op PrefetchOp) fold() ([]ir.Mixed, bool) { return nil, foldCasts(op.Op, 0) }
func (op DmaStartOp) fold() ([]ir.Mixed, bool) { return nil, foldCasts(op.Op, 0) }
func (op DmaWaitOp) fold() ([]ir.Mixed, bool)  { return nil, foldCasts(op.Op, 0) }

func setSubscripts(b *ir.Builder, op access, f Formula) {
	op.SetMap(f.Map())
	op.SetIndices(f.Operands())
	b.Changed(op)
}

// load(x[apply(i)]) -> load(x[i]), with the simplest map, and likewise for the other accesses.
func simplifyAccess(b *ir.Builder, op access) bool {
	old := op.Subscripts()
	f := simplified(op.Operation().Block(), old)
	if f.equals(old) {
		return false
	}
	setSubscripts(b, op, f)
	return true
}

func (op LoadOp) canonicalize(b *ir.Builder) bool        { return simplifyAccess(b, op) }
func (op StoreOp) canonicalize(b *ir.Builder) bool       { return simplifyAccess(b, op) }
func (op VectorLoadOp) canonicalize(b *ir.Builder) bool  { return simplifyAccess(b, op) }
func (op VectorStoreOp) canonicalize(b *ir.Builder) bool { return simplifyAccess(b, op) }
func (op PrefetchOp) canonicalize(b *ir.Builder) bool    { return simplifyAccess(b, op) }

func (LoadOp) patterns() []ir.Pattern {
	return []ir.Pattern{ir.NewPattern("load-of-constant-global", new(globals).loadOfConstant)}
}

// globals finds what a get_global names. It keeps an index, since to search the module for each load would take
// quadratic time, and makes a new one when the old one's answer no longer holds.
type globals struct{ index atomic.Pointer[ir.Symbols] }

func (g *globals) lookup(get memref.GetGlobalOp) *ir.Op {
	name := get.NameAttr()
	table := uses.SymbolTableAt(get.Op)
	if index := g.index.Load(); index != nil {
		if found := index.Lookup(table, name); found != nil && found.Parent() == table {
			if current, _ := found.SymbolName(); current == name.Root() {
				return found
			}
		}
	}
	index := &ir.Symbols{}
	g.index.Store(index)
	return index.Lookup(table, name)
}

// load(get_global(a constant)) -> its element, if the subscripts are constant or all the elements are equal
func (g *globals) loadOfConstant(b *ir.Builder, op LoadOp) bool {
	get, ok := ir.As[memref.GetGlobalOp](op.Memref().Def())
	if !ok {
		return false
	}
	global, ok := ir.As[memref.GlobalOp](g.lookup(get))
	if !ok || !global.Constant() {
		return b.Decline("the global is not constant")
	}
	elements, ok := global.InitialValue().(*ir.DenseAttr)
	if !ok {
		return b.Decline("the global's elements are not given as a dense attribute")
	}
	element := elements.Splat()
	if position, ok := positionOf(op); element == nil && ok {
		element = elements.At(position)
	}
	if element == nil {
		return b.Decline("the subscripts are not constants within the bounds")
	}
	constant := arith.Materialize(b, element, op.Result().Type())
	return constant != nil && b.Replace(op, constant.Result(0))
}

// positionOf returns the place in row-major order of the element that op reads.
func positionOf(op LoadOp) (position int, ok bool) {
	t := op.MemrefType()
	for i, e := range op.Map().Results() {
		index, ok := affinemath.Number(e)
		if !ok || index < 0 || index >= t.Shape()[i] {
			return 0, false
		}
		position = position*int(t.Shape()[i]) + int(index)
	}
	return position, t.Layout() == nil
}
