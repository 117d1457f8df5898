package vector

import (
	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
)

// shuffle(x, y) -> x, y or a constant
func (op ShuffleOp) fold() ir.Mixed {
	if folded := foldSelection(op.Vector(), nil); !folded.IsNone() {
		return folded
	}
	return ir.Mixed{Attr: op.constant()}
}

// constant returns the result, if each row that it picks is constant. A row of poison among others copies one of them.
func (op ShuffleOp) constant() ir.Attribute {
	type row struct {
		of *ir.DenseAttr
		at int64
	}
	var rows []row
	var filler row
	for _, entry := range op.Mask() {
		var picked row
		if v, at := op.rowAt(entry); v != nil && !ub.IsPoison(v.Constant()) {
			picked = row{denseValue(v), at}
			if picked.of == nil || !isCountable(v) {
				return nil
			}
		}
		if filler.of == nil {
			filler = picked
		}
		rows = append(rows, picked)
	}
	if filler.of == nil {
		return ub.NewPoisonAttr()
	}
	if !isRebuildable(op.VectorType()) {
		return nil
	}
	var lanes []ir.Attribute
	width := volume(extentsOf(op.VectorType())[1:]).n
	for _, r := range rows {
		if r.of == nil {
			r = filler
		}
		for i := range width {
			lanes = append(lanes, r.of.At(int(r.at*width+i)))
		}
	}
	return ir.NewDense(op.VectorType(), lanes...)
}

func (ShuffleOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("shuffle-of-one-operand", func(b *ir.Builder, op ShuffleOp) bool {
			return replaceSelection(b, op.Op, atOperand)
		}),
		ir.NewPattern("shuffle-of-one-scalar", shuffleOfOneScalar),
		ir.NewPattern("shuffle-to-interleave", shuffleToInterleave),
	}
}

// repeatedScalar returns the scalar that each lane of v is, or nil.
func repeatedScalar(v *ir.Value) *ir.Value {
	for _, s := range earliestFirst(traceBack(v), atOperand) {
		if !isVectorType(s.source.Type()) {
			return s.source
		}
	}
	return nil
}

// shuffle(broadcast(a), broadcast(a)) -> broadcast(a)
func shuffleOfOneScalar(b *ir.Builder, op ShuffleOp) bool {
	scalar := repeatedScalar(op.V1())
	if scalar == nil || scalar != repeatedScalar(op.V2()) {
		return b.Decline("the operands do not repeat one scalar")
	}
	return b.Replace(op, NewBroadcastOp(b, op.VectorType(), scalar).Vector())
}

// shuffle(x, y) [0, n, 1, n+1, ...] -> interleave(x, y)
func shuffleToInterleave(b *ir.Builder, op ShuffleOp) bool {
	t, mask := op.V1Type(), op.Mask()
	if t != op.V2Type() || t.Rank() > 1 || int64(len(mask)) != 2*ir.NumElements(t) {
		return b.Decline("the types are not those of an interleave")
	}
	for i, entry := range mask {
		if entry != int64(i/2)+int64(i%2)*ir.NumElements(t) {
			return b.Decline("the mask does not take lanes in turn")
		}
	}
	return b.Replace(op, NewInterleaveOp(b, op.VectorType(), op.V1(), op.V2()).Result())
}

// interleave(even(x), odd(x)) -> x; interleave(c, c) -> c, for a splat or poison
func (op InterleaveOp) fold() ir.Mixed {
	halves, ok := ir.As[DeinterleaveOp](op.Lhs().Def())
	if ok && halves.Res1() == op.Lhs() && halves.Res2() == op.Rhs() {
		return foldTo(halves.Source(), op.Result())
	}
	value := op.Lhs().Constant()
	if value != op.Rhs().Constant() {
		return ir.Mixed{}
	}
	if ub.IsPoison(value) {
		return ir.Mixed{Attr: value}
	}
	if dense := denseValue(op.Lhs()); dense != nil && dense.Splat() != nil {
		return ir.Mixed{Attr: ir.NewDense(op.ResultType(), dense.Splat())}
	}
	return ir.Mixed{}
}
