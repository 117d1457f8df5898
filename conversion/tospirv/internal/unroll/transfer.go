package unroll

// A transfer moves a block of elements, which has the dimensions of the base that the vector runs along, in the base's
// order. That is also the shape of the mask. So each element is accessed once, in the order of the addresses, and
// permuting and repeating are moves between the block and the vector.

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
)

type transferOp interface {
	Base() *ir.Value
	BaseType() ir.ShapedType
	Indices() []*ir.Value
	Mask() *ir.Value
	PermutationMap() *ir.AffineMapAttr
	InBounds() *ir.ArrayAttr
}

// axis is a dimension of the block.
type axis struct {
	ofBase, ofVector int
	// limit is the size of the base, unless the op promises to stay within it.
	limit ir.Option[lane]
}

// block returns the places of a transfer of t, and for each lane of t the number of the block's lane that it is.
func (u *unroller) block(op transferOp, t *ir.VectorType, outer []lane) (places []place, order []int, err error) {
	elem, results := op.BaseType().Elem(), op.PermutationMap().Results()
	if elemOf(elem) != t.Elem() || !slices.Equal(shapeOf(elem), t.Shape()[len(results):]) {
		return nil, nil, fmt.Errorf("%s is not made of elements of %s", t, op.BaseType())
	}
	var axes []axis
	var shape []int64
	for dim := range op.Indices() {
		if d := slices.Index(results, ir.NewAffineLeaf(ir.AffineDim, int64(dim))); d >= 0 {
			a := axis{ofBase: dim, ofVector: d}
			if op.InBounds().Items()[d].(*ir.IntegerAttr).IsZero() {
				a.limit = ir.Some(u.sizeOf(op, dim))
			}
			axes, shape = append(axes, a), append(shape, t.Shape()[d])
		}
	}

	start, mask := u.lanesOfAll(op.Indices()), u.lanes(op.Mask())
	for n, index := range strided.Indices(shape) {
		p := place{at: slices.Clone(start), isOn: on}
		for i, a := range axes {
			p.at[a.ofBase] = u.plus(start[a.ofBase], indexLane(index[i]))
			if a.limit.Present { // Compared without a sign, a negative index is outside too.
				p.isOn = u.both(p.isOn, u.compare(arith.CmpIPredicateUlt, p.at[a.ofBase], a.limit.Value))
			}
		}
		p.isOn = u.both(p.isOn, u.both(laneOfMask(outer, n), laneOfMask(mask, n)))
		places = append(places, p)
	}

	inBlock := ir.RowMajorStrides(slices.Concat(shape, shapeOf(elem)))
	strides := slices.Concat(make([]int64, len(results)), inBlock[len(axes):])
	for i, a := range axes {
		strides[a.ofVector] = inBlock[i]
	}
	for _, index := range strided.Indices(t.Shape()) {
		order = append(order, dot(index, strides))
	}
	return places, order, nil
}

func (u *unroller) sizeOf(op transferOp, dim int) lane {
	if size := op.BaseType().Shape()[dim]; size != ir.Dynamic {
		return indexLane(size)
	}
	return laneOf(memref.NewDimOp(u.Builder, op.Base(), u.scalar(indexLane(int64(dim)))).Result())
}

func (u *unroller) transferRead(op vector.TransferReadOp, outer masking) ([]lane, error) {
	places, order, err := u.block(op, op.VectorType(), outer.on)
	if err != nil {
		return nil, err
	}
	padding := u.lanes(op.Padding())
	lanes := lanesAt(u.read(op.Base(), places, slices.Repeat(padding, len(places))), order)
	if outer.passthru == nil {
		return lanes, nil
	}
	mask := make([]lane, len(order))
	for i, n := range order {
		mask[i] = outer.on[n/len(padding)]
	}
	return u.choose(rowOf(op.VectorType()), mask, lanes, outer.passthru), nil
}

func (u *unroller) transferWrite(op vector.TransferWriteOp, outer []lane) ([][]lane, error) {
	places, order, err := u.block(op, op.ValueToStoreType(), outer)
	if err != nil {
		return nil, err
	}
	block := make([]lane, len(order))
	for i, l := range u.lanes(op.ValueToStore()) {
		block[order[i]] = l
	}
	return u.write(op.Base(), places, block), nil
}
