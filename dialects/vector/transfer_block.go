package vector

// A transfer touches a block of its base: from its indices, as many elements along each dimension as the vector has
// lanes along it, and one along any other. The rewrites on tensors compare the blocks of two transfers.

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// maxWritesCrossed bounds the search back along a chain of writes, so that a long chain takes linear time.
const maxWritesCrossed = 64

// blockOf returns the sizes of the block. They are not known if the lanes are other than the base's own scalars, as
// when bytes are read as words.
func blockOf(op transferOp) (sizes []extent, known bool) {
	elem, lanes, dims := op.BaseType().Elem(), extentsOf(movedType(op)), baseDims(op)
	if movedType(op).Elem() != ir.ElemOrSelf(elem) || !slices.Equal(lanes[len(dims):], extentsOf(elem)) {
		return nil, false
	}
	sizes = padded(nil, len(op.Indices()))
	for i, dim := range dims {
		if dim != repeated {
			sizes[dim] = lanes[i]
		}
	}
	return sizes, true
}

// areApart reports whether two transfers on one tensor are known to share no element.
func areApart(x, y transferOp) bool {
	xSizes, xKnown := blockOf(x)
	ySizes, yKnown := blockOf(y)
	if !xKnown || !yKnown {
		return false
	}
	for dim := range xSizes {
		i, iKnown := portableIndex(x.Indices()[dim])
		j, jKnown := portableIndex(y.Indices()[dim])
		if iKnown && jKnown && (xSizes[dim].fitsIn(j-i) || ySizes[dim].fitsIn(i-j)) {
			return true
		}
	}
	return false
}

// fitsIn reports whether e is at most n for every vscale.
func (e extent) fitsIn(n int64) bool { return e.isFixed() && e.n <= n }

// pairLanes reports whether each lane of x stands for the same element as that lane of y.
func pairLanes(x, y transferOp) bool {
	return movedType(x) == movedType(y) && x.PermutationMap() == y.PermutationMap() &&
		slices.Equal(x.Indices(), y.Indices())
}

// maskCovers reports whether every lane that is on in inner is known to be on in outer.
func maskCovers(outer, inner transferOp) bool {
	return outer.Mask() == nil || outer.Mask() == inner.Mask()
}

// staysInside reports whether the op promises that no lane lies outside its base.
func staysInside(op transferOp) bool {
	inBounds := promises(op)
	for i, dim := range baseDims(op) {
		if dim != repeated && !inBounds[i] {
			return false
		}
	}
	return true
}

// coversBase reports whether the op touches every element of its base, and nothing outside it.
func coversBase(op transferOp) bool {
	sizes, known := blockOf(op)
	for dim, size := range sizes {
		start, isConstant := op.Indices()[dim].Int()
		if !isConstant || start != 0 || size != (extent{n: op.BaseType().Shape()[dim]}) {
			return false
		}
	}
	return known && op.Mask() == nil
}

// lastWrite returns the latest write to the tensor that a read may see. Any later ones are apart from the read.
func lastWrite(read TransferReadOp) (TransferWriteOp, bool) {
	base := read.Base()
	for range maxWritesCrossed {
		write, ok := ir.As[TransferWriteOp](base.Def())
		if !ok || !areApart(write, read) {
			return write, ok
		}
		base = write.Base()
	}
	return TransferWriteOp{}, false
}
