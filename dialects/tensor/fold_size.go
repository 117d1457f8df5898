package tensor

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// SizeOf returns the size of a dimension of the ranked tensor v, if its type or the ops that made it tell.
func SizeOf(v *ir.Value, dim int) ir.Mixed {
	var t trace
	for rank := len(shapeOf(v)); v != nil; v = t.back(v) {
		if len(shapeOf(v)) != rank {
			continue
		}
		if size := ownSize(v, dim); !size.IsNone() {
			return size
		}
	}
	return ir.Mixed{}
}

func ownSize(v *ir.Value, dim int) ir.Mixed {
	shape := shapeOf(v)
	if shape[dim] != ir.Dynamic {
		return ir.Static(shape[dim])
	}
	switch op := v.Def().View().(type) {
	case EmptyOp, GenerateOp:
		return ir.JoinMixed(shape, v.Def().Operands())[dim]
	case SplatOp:
		return ir.JoinMixed(shape, op.DynamicSizes())[dim]
	case ExpandShapeOp:
		return op.Sizes()[dim]
	case ExtractSliceOp:
		return WindowOf(op).Sizes[op.KeptDims()[dim]]
	}
	return ir.Mixed{}
}

// isSizeOf reports whether size is known to be that of a dimension of the ranked tensor v.
func isSizeOf(size ir.Mixed, v *ir.Value, dim int) bool {
	if shapes.Same(size, SizeOf(v, dim)) {
		return true
	}
	asked, ok := ir.As[DimOp](size.Value.Def())
	isDim := ok && ir.Mixed{Value: asked.Index()}.Is(int64(dim))
	return isDim && originOf(asked.Source()) == originOf(v)
}

// maxTrace keeps the cost of asking for a size constant, however long a chain of insertions is, and ends a cycle.
const maxTrace = 64

// trace follows a tensor back through the ops that keep its shape. It counts its steps.
type trace struct{ steps int }

// originOf returns the earliest value that is known to have the shape of v.
func originOf(v *ir.Value) *ir.Value {
	var t trace
	origin := v
	for earlier := t.back(v); earlier != nil; earlier = t.back(earlier) {
		origin = earlier
	}
	if t.steps > maxTrace {
		return v
	}
	return origin
}

// back returns the value that v has its shape from, or nil.
func (t *trace) back(v *ir.Value) *ir.Value {
	t.steps++
	if t.steps > maxTrace {
		return nil
	}
	owner, i := v.Def(), v.Index()
	isArg := owner == nil
	if isArg {
		owner = v.Block().Parent()
	}
	switch op := owner.View().(type) {
	case CastOp, BitcastOp:
		return owner.Operand(0)
	case InsertOp, InsertSliceOp, ScatterOp:
		return owner.Operand(1)
	case scf.ForallOp:
		if isArg {
			i -= len(op.StaticStep())
		}
		return op.Outputs()[i]
	case scf.ForOp:
		if isArg {
			i--
		}
		if t.keepsShape(op, i) {
			return op.InitArgs()[i]
		}
	}
	return nil
}

// keepsShape reports whether each iteration of a loop yields, as its value i, a tensor of the shape that it was given.
func (t *trace) keepsShape(loop scf.ForOp, i int) bool {
	v := loop.Body().Last().Operand(i)
	for v != nil && v != loop.IterArgs()[i] {
		v = t.back(v)
	}
	return v != nil
}

// constantIndex returns the dimension asked for, if it is a constant within the source's rank.
func (op DimOp) constantIndex() (int, bool) {
	dim, ok := op.Index().Int()
	return int(dim), ok && dim >= 0 && dim < int64(len(shapeOf(op.Source())))
}

// dim(x, constant) -> the size that x was made with; dim(x, i) -> dim(the value that x has its shape from, i)
func (op DimOp) fold() ir.Mixed {
	if dim, ok := op.constantIndex(); ok {
		if size := SizeOf(op.Source(), dim); !size.IsNone() {
			return size
		}
	}
	origin := originOf(op.Source())
	if t, ok := origin.Type().(*ir.TensorType); ok && t.Rank() == 0 {
		return ir.Mixed{} // A dim of it would not verify.
	}
	_, isRanked := op.Source().Type().(*ir.TensorType)
	if _, isUnranked := origin.Type().(*ir.UnrankedTensorType); isUnranked && isRanked {
		return ir.Mixed{} // The dim may have been speculated, and the origin may then lack that dimension.
	}
	return foldOperand(op.Op, 0, origin)
}

// dim(reshape(x, shape), i) -> extract(shape, i)
func (op DimOp) canonicalize(b *ir.Builder) bool {
	reshape, ok := ir.As[ReshapeOp](op.Source().Def())
	if !ok {
		return false
	}
	index := op.Index()
	// A size of a tensor from the top of an affine scope is a symbol anywhere. An element is one only up there.
	if scope := reshape.Op.Parent(); scope != nil && scope.Has(ir.AffineScope) && scope != op.Op.Parent() {
		dim, ok := op.constantIndex()
		if !ok {
			return b.Decline("the index may be unknown or out of bounds at the reshape")
		}
		b.SetAfter(reshape)
		index = arith.NewIndexConstant(b, int64(dim))
	}
	size := NewExtractOp(b, reshape.Shape(), index).Result()
	if size.Type() != ir.Index {
		size = arith.NewIndexCastOp(b, ir.Index, size).Out()
	}
	return b.Replace(op, size)
}

// rank(x) -> constant, if x is ranked or has its shape from a tensor that is
func (op RankOp) fold() ir.Mixed {
	for _, v := range []*ir.Value{op.Tensor(), originOf(op.Tensor())} {
		if t, ok := v.Type().(*ir.TensorType); ok {
			return ir.Static(int64(t.Rank()))
		}
	}
	return ir.Mixed{}
}
