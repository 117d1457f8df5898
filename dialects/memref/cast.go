package memref

import (
	"errors"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// ViewSource implements ir.ViewLike.
func (op CastOp) ViewSource() *ir.Value { return op.Source() }

// CanCast implements ir.Cast.
func (CastOp) CanCast(from, to []ir.Type) bool {
	a, isA := ir.First(from).(ir.BaseMemRefType)
	b, isB := ir.First(to).(ir.BaseMemRefType)
	if !isA || !isB || a.Space() != b.Space() || !differInSignOnly(a.Elem(), b.Elem()) {
		return false
	}
	x, isRankedX := a.(*ir.MemRefType)
	y, isRankedY := b.(*ir.MemRefType)
	if !isRankedX || !isRankedY {
		return isRankedX || isRankedY || a.Elem() != b.Elem()
	}
	return ir.CompatibleShapes(x, y) && (x.Layout() == y.Layout() || stridesMayEqual(x, y))
}

func differInSignOnly(a, b ir.Type) bool {
	x, isX := a.(*ir.IntegerType)
	y, isY := b.(*ir.IntegerType)
	return a == b || isX && isY && x.Width() == y.Width()
}

func stridesMayEqual(a, b *ir.MemRefType) bool {
	stridesA, offsetA, okA := a.Strides()
	stridesB, offsetB, okB := b.Strides()
	if !okA || !okB || !shapes.MayEqual(offsetA, offsetB) {
		return false
	}
	for i := range stridesA {
		// No step is ever taken along a dimension of size 1.
		if a.Shape()[i] != 1 && b.Shape()[i] != 1 && !shapes.MayEqual(stridesA[i], stridesB[i]) {
			return false
		}
	}
	return true
}

func (op CastOp) verify(v *ir.Verifier) error {
	if v.Strict() && op.SourceType().Elem() != op.DestType().Elem() {
		return errors.New("changes the signedness of its elements, which MLIR does not allow")
	}
	return nil
}

// ViewSource implements ir.ViewLike.
func (op MemorySpaceCastOp) ViewSource() *ir.Value { return op.Source() }

// CanCast implements ir.Cast.
func (MemorySpaceCastOp) CanCast(from, to []ir.Type) bool {
	result, ok := ir.First(to).(ir.BaseMemRefType)
	if !ok {
		return false
	}
	switch t := ir.First(from).(type) {
	case *ir.MemRefType:
		return result == t.WithSpace(result.Space())
	case *ir.UnrankedMemRefType:
		return result == ir.UnrankedMemRefOf(t.Elem(), result.Space())
	}
	return false
}
