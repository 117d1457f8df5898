package memref

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/internal/uses"
	"github.com/odsgen/odsgen/ir"
)

func materializeConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Op {
	if n, ok := value.(*ir.IntegerAttr); ok && n.Type() == t {
		return arith.NewConstantOp(b, n).Op
	}
	return nil
}

// Uncast returns the source of the memref.cast that defines v, if that is ranked and has the same
// element type. Otherwise it returns v.
func Uncast(v *ir.Value) *ir.Value {
	cast, ok := ir.As[CastOp](v.Def())
	if ok && cast.SourceType().HasRank() && cast.SourceType().Elem() == cast.DestType().Elem() {
		return cast.Source()
	}
	return v
}

// foldCasts makes the operands of op from position first on look through Uncast, and reports
// whether one changed. It suits an op whose validity depends only on rank and element type.
func foldCasts(op *ir.Op, first int) (changed bool) {
	return uses.MapOperands(op, first, Uncast)
}

// sharper returns the source of the cast that defines v, if that cast only forgets. Otherwise it returns nil.
func sharper(v *ir.Value) *ir.Value {
	source := Uncast(v)
	to, ok := v.Type().(*ir.MemRefType)
	if source == v || !ok {
		return nil
	}
	before := factsOf(source.Type().(*ir.MemRefType))
	addsNothing := func(before, after int64) bool { return before != ir.Dynamic || after == ir.Dynamic }
	if before == nil || !slices.EqualFunc(before, factsOf(to), addsNothing) {
		return nil
	}
	return source
}

// factsOf returns the sizes, strides and offset that a type states, or nil if it is not strided.
func factsOf(t *ir.MemRefType) []int64 {
	strides, offset, ok := t.Strides()
	if !ok {
		return nil
	}
	return slices.Concat(t.Shape(), strides, []int64{offset})
}

func canCast(from, to ir.Type) bool {
	return from == to || CastOp{}.CanCast([]ir.Type{from}, []ir.Type{to})
}

// ReplaceWithCast replaces op by v, cast to the type of op's result if it has another. It returns true.
func ReplaceWithCast(b *ir.Builder, op *ir.Op, v *ir.Value) bool {
	if t := op.Result(0).Type(); v.Type() != t {
		v = NewCastOp(b, t, v).Dest()
	}
	return b.Replace(op, v)
}

// replaceIfCastable replaces op by the value that build gives, of type t, unless no cast leads back to op's type.
func replaceIfCastable(b *ir.Builder, op *ir.Op, t ir.Type, build func() *ir.Value) bool {
	if !canCast(t, op.Result(0).Type()) {
		return b.Decline("'%s' cannot be cast to '%s'", t, op.Result(0).Type())
	}
	return ReplaceWithCast(b, op, build())
}

// cast(cast(x)) -> x, or cast(x)
func (op CastOp) fold() ir.Mixed {
	inner, ok := ir.As[CastOp](op.Source().Def())
	if !ok || !canCast(inner.SourceType(), op.DestType()) {
		return ir.Mixed{}
	}
	if inner.SourceType() == op.DestType() {
		return ir.Mixed{Value: inner.Source()}
	}
	op.SetSource(inner.Source())
	return uses.InPlace(op.Op, true)
}

// memory_space_cast(memory_space_cast(x)) -> memory_space_cast(x)
func (op MemorySpaceCastOp) fold() ir.Mixed {
	inner, ok := ir.As[MemorySpaceCastOp](op.Source().Def())
	if ok {
		op.SetSource(inner.Source())
	}
	return uses.InPlace(op.Op, ok)
}

// load(cast(x)) -> load(x), and likewise for the other accesses.
func (op LoadOp) fold() ir.Mixed               { return uses.InPlace(op.Op, foldCasts(op.Op, 0)) }
func (op AtomicRMWOp) fold() ir.Mixed          { return uses.InPlace(op.Op, foldCasts(op.Op, 0)) }
func (op PrefetchOp) fold() ([]ir.Mixed, bool) { return nil, foldCasts(op.Op, 0) }
func (op DeallocOp) fold() ([]ir.Mixed, bool)  { return nil, foldCasts(op.Op, 0) }
func (op DmaStartOp) fold() ([]ir.Mixed, bool) { return nil, foldCasts(op.Op, 0) }
func (op DmaWaitOp) fold() ([]ir.Mixed, bool)  { return nil, foldCasts(op.Op, 0) }

// store(v, cast(x)) -> store(v, x). A memref that is stored keeps its type.
func (op StoreOp) fold() ([]ir.Mixed, bool) { return nil, foldCasts(op.Op, 1) }

// copy(cast(x), cast(y)) -> copy(x, y)
func (op CopyOp) fold() (_ []ir.Mixed, changed bool) {
	for i := range 2 {
		end, other := op.Op.Operand(i), op.Op.Operand(1-i)
		source := sharper(end)
		if source == nil && slices.Equal(shapeOf(Uncast(end)), shapeOf(end)) {
			source = Uncast(end)
		}
		if source != nil && source != end && ir.CompatibleShapes(source.Type(), other.Type()) {
			op.Op.SetOperand(i, source)
			changed = true
		}
	}
	return nil, changed
}

func shapeOf(v *ir.Value) []int64 { return v.Type().(ir.ShapedType).Shape() }

// copy(x, x) -> nothing; a copy of no elements -> nothing
func (op CopyOp) canonicalize(b *ir.Builder) bool {
	isEmpty := slices.Contains(shapeOf(op.Source()), 0) || slices.Contains(shapeOf(op.Target()), 0)
	if !isEmpty && op.Source() != op.Target() {
		return false
	}
	return b.Erase(op)
}
