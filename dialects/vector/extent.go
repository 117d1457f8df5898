package vector

import (
	"math"
	"slices"
	"strconv"

	"github.com/odsgen/odsgen/ir"
)

// An extent is a number of lanes: n, multiplied by vscale as many times as scales says.
type extent struct {
	n      int64
	scales int
}

var oneLane = extent{n: 1}

// times stops at the largest number, since a product that wrapped could pass for one lane.
func (e extent) times(other extent) extent {
	if e.n > math.MaxInt64/max(other.n, 1) {
		return extent{math.MaxInt64, e.scales + other.scales}
	}
	return extent{e.n * other.n, e.scales + other.scales}
}

// over returns e / other, if that is a whole number for every vscale.
func (e extent) over(other extent) (extent, bool) {
	return extent{e.n / other.n, e.scales - other.scales}, e.n%other.n == 0 && e.scales >= other.scales
}

func (e extent) isFixed() bool { return e.scales == 0 }

// String spells a dimension as a type does.
func (e extent) String() string {
	if e.isFixed() {
		return strconv.FormatInt(e.n, 10)
	}
	return "[" + strconv.FormatInt(e.n, 10) + "]"
}

// extentsOf returns the dimensions of a vector. Any other type has none.
func extentsOf(t ir.Type) []extent {
	vector, ok := t.(*ir.VectorType)
	if !ok {
		return nil
	}
	extents := make([]extent, vector.Rank())
	for d, n := range vector.Shape() {
		extents[d].n = n
	}
	for d, scalable := range vector.Scalable() {
		if scalable {
			extents[d].scales = 1
		}
	}
	return extents
}

func vectorOfExtents(extents []extent, elem ir.Type) *ir.VectorType {
	shape, scalable := make([]int64, len(extents)), make([]bool, len(extents))
	for d, e := range extents {
		shape[d], scalable[d] = e.n, !e.isFixed()
	}
	return ir.VectorOf(shape, elem, scalable...)
}

func volume(extents []extent) extent {
	all := oneLane
	for _, e := range extents {
		all = all.times(e)
	}
	return all
}

// padded returns the extents with dimensions of one lane in front, up to a rank.
func padded(extents []extent, rank int) []extent {
	return append(slices.Repeat([]extent{oneLane}, rank-len(extents)), extents...)
}

// rowsOf returns the dimensions of a vector, and one of one lane for rank 0, as shuffles and masks count them.
func rowsOf(t *ir.VectorType) []extent { return padded(extentsOf(t), max(t.Rank(), 1)) }

// partType returns the type of what lies at a position with that many indices.
func partType(t *ir.VectorType, indices int) ir.Type {
	if indices >= t.Rank() {
		return t.Elem()
	}
	return vectorOfExtents(extentsOf(t)[indices:], t.Elem())
}

func isVectorType(t ir.Type) bool {
	_, ok := t.(*ir.VectorType)
	return ok
}
