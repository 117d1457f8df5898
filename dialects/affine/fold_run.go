package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// run is some neighbouring results of a delinearize_index that a linearize_index takes in order, with the same sizes.
type run struct {
	split            DelinearizeIndexOp
	splitSizes       []ir.Mixed
	at, from, length int // It starts at operand at, which is result from.
}

// i, j, k = delinearize(x into (A, B, C)); linearize([y, j, k] by (D, B, C)) ->
// i, jk = delinearize(x into (A, B * C)); linearize([y, jk] by (D, B * C))
func linearizeOfDelinearize(b *ir.Builder, op LinearizeIndexOp) bool {
	indices, sizes := op.MultiIndex(), op.Sizes()
	for at := 0; at+1 < len(indices); at++ {
		split, ok := ir.As[DelinearizeIndexOp](indices[at].Def())
		if !ok || indices[at+1].Def() != split.Op {
			continue
		}
		r := run{split: split, splitSizes: split.Sizes(), at: at, from: indices[at].Index(), length: 1}
		for at+r.length < len(indices) && r.from+r.length < len(r.splitSizes) &&
			indices[at+r.length] == split.Op.Result(r.from+r.length) && sizes[at+r.length] == r.splitSizes[r.from+r.length] {
			r.length++
		}
		// One product serves both ops if the first sizes agree too. Otherwise the delinearize_index must do without its
		// own, which it can if that is its first; this is worth it where no product is needed, or to keep digits disjoint.
		isWorthIt := sizes[at] == r.splitSizes[r.from] || r.from == 0 && (at == 0 || op.Disjoint())
		if r.length > 1 && isWorthIt && r.join(b, op) {
			return true
		}
	}
	return false
}

// join makes the run one digit in both ops.
func (r run) join(b *ir.Builder, op LinearizeIndexOp) bool {
	indices, sizes := op.MultiIndex(), op.Sizes()
	inRun, isShared := sizes[r.at:r.at+r.length], sizes[r.at] == r.splitSizes[r.from]
	defer b.Save()()
	var size ir.Mixed
	if r.at > 0 || r.from > 0 { // Otherwise neither op needs it.
		product, ok := productOf(op.Op.Block(), inRun)
		if !ok {
			return b.Decline("the product of the sizes is not affine, or not positive")
		}
		if isShared {
			b.SetBefore(r.split)
		}
		size = applied(b, product)
	}
	splitSize := size
	if !isShared {
		splitSize = ir.Mixed{}
	}
	b.SetBefore(r.split)
	end := r.from + r.length
	coarse := delinearized(b, r.split.LinearIndex(), slices.Replace(slices.Clone(r.splitSizes), r.from, end, splitSize))
	op.setDigits(b,
		slices.Replace(indices, r.at, r.at+r.length, coarse[r.from]), slices.Replace(sizes, r.at, r.at+r.length, size))
	if len(coarse) > 1 {
		fine := delinearized(b, coarse[r.from], r.splitSizes[r.from:end])
		b.Replace(r.split, slices.Concat(coarse[:r.from], fine, coarse[r.from+1:])...)
	}
	return true
}

// productOf returns a formula for the product of sizes, which is valid wherever they are all defined.
func productOf(block *ir.Block, sizes []ir.Mixed) (Formula, bool) {
	var in inputs
	product, r := affinemath.Constant(1), rolesIn(block)
	for _, size := range sizes {
		kind := ir.AffineSymbol
		if size.Value != nil && (r.of(size.Value) == dimension || r.of(size.Value) == unknown) {
			kind = ir.AffineDim
		}
		product = affinemath.Mul(product, in.term(size, kind))
	}
	n, isNumber := affinemath.Number(product)
	return in.formula(product), affinemath.IsSmall(product) && affinemath.IsWellFormed(product) && (!isNumber || n > 0)
}
