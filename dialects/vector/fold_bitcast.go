package vector

import (
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// bitcast(x) -> x, if the type is the same; bitcast(bitcast(x)) -> bitcast(x); bitcast(constant) -> constant
func (op BitCastOp) fold() ir.Mixed {
	source := op.Source()
	if source.Type() == op.ResultType() {
		return foldTo(source, op.Result())
	}
	if inner, ok := ir.As[BitCastOp](source.Def()); ok && inner.Source() != source {
		if inner.SourceType() == op.ResultType() {
			return foldTo(inner.Source(), op.Result())
		}
		op.SetSource(inner.Source())
		return ir.Mixed{Value: op.Result()}
	}
	if ub.IsPoison(source.Constant()) {
		return ir.Mixed{Attr: source.Constant()}
	}
	if dense := denseValue(source); dense != nil {
		return ir.Mixed{Attr: recast(dense, op.ResultType())}
	}
	return ir.Mixed{}
}

func hasKnownWidth(t ir.Type) bool { return pred.Scalar(t) && t != ir.Index && ir.BitWidth(t) > 0 }

// recast returns the bits of a constant as a t, or nil if the answer would depend on the machine's order of bytes.
func recast(dense *ir.DenseAttr, t *ir.VectorType) ir.Attribute {
	from, to := dense.ShapedType().Elem(), t.Elem()
	if !hasKnownWidth(from) || !hasKnownWidth(to) {
		return nil
	}
	width := ir.BitWidth(to)
	// The lanes are numbers, and as many as the types have, so nothing here fails.
	if dense.Splat() == nil {
		if ir.BitWidth(from) != width || t.Scalable() != nil {
			return nil
		}
		data, _ := dense.Bytes()
		same, _ := ir.DenseOfBytes(t, data)
		return same
	}
	data, _ := ir.NewDense(ir.VectorOf(nil, from), dense.Splat()).Bytes()
	slices.Reverse(data)
	bits := rewidened(new(big.Int).SetBytes(data), ir.BitWidth(from), width)
	if bits == nil {
		return nil
	}
	data = bits.FillBytes(make([]byte, (width+7)/8))
	slices.Reverse(data)
	lane, _ := ir.DenseOfBytes(ir.VectorOf(nil, to), data)
	return ir.NewDense(t, lane.Splat())
}

// rewidened returns the lane that a row of equal lanes has when it is cut to another width, or nil if those differ.
func rewidened(bits *big.Int, from, to int) *big.Int {
	narrow, wide := min(from, to), max(from, to)
	if wide%narrow != 0 {
		return nil
	}
	// To multiply by this is to repeat a narrow lane across a wide one.
	repeater := new(big.Int).Quo(allOnes(wide), allOnes(narrow))
	if from == narrow {
		return bits.Mul(bits, repeater)
	}
	lane, rest := new(big.Int).QuoRem(bits, repeater, new(big.Int))
	if rest.Sign() != 0 {
		return nil
	}
	return lane
}

func allOnes(width int) *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, uint(width)), one)
}
