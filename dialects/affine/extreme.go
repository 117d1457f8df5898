package affine

import (
	"slices"

	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// extreme says which result of a formula counts.
type extreme bool

const (
	least    extreme = false
	greatest extreme = true
)

// maxCandidates bounds the results of a minimum or maximum that are compared with each other, and that merging makes.
const maxCandidates = 32

// pruned drops each result that another makes needless: min(x, x + 1) -> min(x)
func (f Formula) pruned(which extreme, facts affinemath.Facts) Formula {
	beats := func(x, y *ir.AffineExpr) bool {
		if which == least {
			x, y = y, x
		}
		return x == y || affinemath.RangeOfDifference(x, y, facts).Least >= 0
	}
	var kept []*ir.AffineExpr
	for i, e := range f.Results {
		if len(kept) > maxCandidates {
			return f.with(append(kept, f.Results[i:]...)...)
		}
		if !slices.ContainsFunc(kept, func(other *ir.AffineExpr) bool { return beats(other, e) }) {
			kept = append(slices.DeleteFunc(kept, func(other *ir.AffineExpr) bool { return beats(e, other) }), e)
		}
	}
	return f.with(kept...)
}

// simplifiedExtreme is simplified, for a formula of which only the least or the greatest result counts.
func simplifiedExtreme(block *ir.Block, f Formula, which extreme) Formula {
	f = simplified(block, f)
	if len(f.Results) == 1 {
		return f
	}
	return f.pruned(which, f.facts()).trimmed()
}
