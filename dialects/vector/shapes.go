package vector

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

func (op BroadcastOp) verify(*ir.Verifier) error {
	source, result := op.Source().Type(), op.VectorType()
	if source != result.Elem() && !isVectorType(source) {
		return fmt.Errorf("needs a scalar or a vector, not '%s'", source)
	}
	from := extentsOf(source)
	if len(from) > result.Rank() {
		return fmt.Errorf("cannot lower the rank, from %d to %d", len(from), result.Rank())
	}
	for d, to := range extentsOf(result)[result.Rank()-len(from):] {
		if from[d] != to && from[d] != oneLane {
			return fmt.Errorf("cannot stretch dimension %d of its source from %s to %s", d, from[d], to)
		}
	}
	return nil
}

func (op ShapeCastOp) verify(*ir.Verifier) error {
	source, result := op.SourceType(), op.ResultType()
	if from, to := bigProduct(source.Shape()), bigProduct(result.Shape()); from.Cmp(to) != 0 {
		return fmt.Errorf("cannot change the number of lanes, from %s to %s", from, to)
	}
	if from, to := volume(extentsOf(source)).scales, volume(extentsOf(result)).scales; from != to {
		return fmt.Errorf("cannot change the number of scalable dimensions, from %d to %d", from, to)
	}
	return nil
}

func bigProduct(factors []int64) *big.Int {
	product := big.NewInt(1)
	for _, n := range factors {
		product.Mul(product, big.NewInt(n))
	}
	return product
}

func (op BitCastOp) verify(*ir.Verifier) error {
	source, result := rowsOf(op.SourceType()), rowsOf(op.ResultType())
	last := len(source) - 1
	for d := range last {
		if source[d].n != result[d].n {
			return fmt.Errorf("cannot change dimension %d from %s to %s: only the last may change", d, source[d], result[d])
		}
	}
	from, to := op.SourceType().Elem(), op.ResultType().Elem()
	if !pred.Scalar(from) || !pred.Scalar(to) {
		return nil // Only its dialect knows the width of another type.
	}
	fromBits := bigProduct([]int64{source[last].n, int64(ir.BitWidth(from))})
	toBits := bigProduct([]int64{result[last].n, int64(ir.BitWidth(to))})
	if fromBits.Cmp(toBits) != 0 {
		return fmt.Errorf("cannot change the number of bits in a row, from %s to %s", fromBits, toBits)
	}
	return nil
}

func (op TransposeOp) verify(*ir.Verifier) error {
	source, order := op.VectorType(), op.Permutation()
	if len(order) != source.Rank() || !pred.Permutation(order) {
		return fmt.Errorf("needs a permutation that names each dimension of '%s' once", source)
	}
	if want := op.transposedType(); !slices.Equal(want.Shape(), op.ResultType().Shape()) {
		return fmt.Errorf("gives '%s', not '%s'", want, op.ResultType())
	}
	return nil
}

func (op TransposeOp) transposedType() *ir.VectorType {
	from := extentsOf(op.VectorType())
	to := make([]extent, len(from))
	for i, d := range op.Permutation() {
		to[i] = from[d]
	}
	return vectorOfExtents(to, op.VectorType().Elem())
}

func (op ShuffleOp) inferResultTypes() ([]ir.Type, error) {
	v1, ok := op.V1().Type().(*ir.VectorType)
	if !ok {
		return nil, fmt.Errorf("needs vectors, not '%s'", op.V1().Type())
	}
	if len(op.Mask()) == 0 {
		return nil, errors.New("needs at least one index in its mask")
	}
	rows := rowsOf(v1)
	rows[0] = extent{n: int64(len(op.Mask()))}
	return []ir.Type{vectorOfExtents(rows, v1.Elem())}, nil
}

func (op ShuffleOp) verify(*ir.Verifier) error {
	v1, v2 := rowsOf(op.V1Type()), rowsOf(op.V2Type())
	if op.V1Type().Rank() != op.V2Type().Rank() || !slices.Equal(v1[1:], v2[1:]) {
		return fmt.Errorf("has operands '%s' and '%s', which may differ only in their first size", op.V1Type(), op.V2Type())
	}
	for _, row := range op.Mask() {
		if row < PoisonIndex || row-v1[0].n >= v2[0].n {
			return fmt.Errorf("has %d in its mask, which needs 0 to %d, or -1 for poison", row, v1[0].n+v2[0].n-1)
		}
	}
	return nil
}

func (op InterleaveOp) verify(*ir.Verifier) error { return checkHalves(op.ResultType(), op.LhsType()) }

func (op DeinterleaveOp) verify(*ir.Verifier) error {
	if op.Res1Type().Rank() != op.SourceType().Rank() {
		return errors.New("needs results of the same rank as its source")
	}
	return checkHalves(op.SourceType(), op.Res1Type())
}

func checkHalves(whole, half *ir.VectorType) error {
	extents := extentsOf(whole)
	last := &extents[len(extents)-1]
	if last.n%2 != 0 {
		return fmt.Errorf("needs an even number of lanes in the last dimension of '%s'", whole)
	}
	last.n /= 2
	if half.Elem() != whole.Elem() || !slices.Equal(extents, rowsOf(half)) {
		return fmt.Errorf("has halves of type '%s', but half of '%s' is '%s'", half, whole,
			vectorOfExtents(extents, whole.Elem()))
	}
	return nil
}
