package vector

import (
	"math"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// A selection says where each lane of a value comes from. Most rewrites in this package are three steps on it: start
// with all of an op's result, follow those lanes back through the ops that only move them (selection_trace.go), and
// see whether a constant, a value or a single op gives them from there (selection_spell.go).
//
// Number the selected lanes in row-major order, and write each number in a mixed radix. Each digit moves along one
// dimension of the source, by its stride, or nowhere. So the transpose of a vector<2x3xf32> has a digit of size 3 along
// dimension 1, and then one of size 2 along dimension 0. The shape of the value that holds the lanes plays no part.
// The cost does not depend on the number of lanes, which may be scalable.
type selection struct {
	// source is a vector or a scalar, or nil if the lanes are poison.
	source *ir.Value
	// start is the position of the first lane. No digit moves along a dimension that starts at a dynamic offset.
	start []offset
	// digits has the most significant first.
	digits []digit
}

// An offset is the index n, or else a value, with n at 0.
type offset struct {
	n     int64
	value *ir.Value
}

type digit struct {
	size   extent
	dim    int
	stride int64
}

// nowhere is the dim of a digit that repeats lanes. Its stride is 0.
const nowhere = -1

// selectAll selects each lane of v, in order.
func selectAll(v *ir.Value) selection {
	extents := extentsOf(v.Type())
	return selectBox(v, make([]offset, len(extents)), extents)
}

func selectBox(v *ir.Value, start []offset, sizes []extent) selection {
	s := selection{source: v, start: start}
	for d, size := range sizes {
		if size != oneLane {
			s.digits = append(s.digits, digit{size, d, 1})
		}
	}
	return s
}

// offsetsAt returns the start of what lies at a position in t. It returns false if an index is poison.
func offsetsAt(t *ir.VectorType, static []int64, dynamic []*ir.Value) ([]offset, bool) {
	start := make([]offset, t.Rank())
	for d, i := range static {
		if i == ir.Dynamic {
			start[d].value = dynamic[0]
			dynamic = dynamic[1:]
		} else {
			start[d].n = i
		}
	}
	return start, !slices.Contains(static, PoisonIndex)
}

func (s selection) clone() selection {
	return selection{s.source, slices.Clone(s.start), slices.Clone(s.digits)}
}

func (s selection) equal(other selection) bool {
	return s.source == other.source && slices.Equal(s.start, other.start) && slices.Equal(s.digits, other.digits)
}

// isAll reports whether s selects each lane of its source, in order.
func (s selection) isAll() bool { return s.equal(selectAll(s.source)) }

func (s selection) isStatic() bool {
	return !slices.ContainsFunc(s.start, func(o offset) bool { return o.value != nil })
}

// isOneLane reports whether all that s selects is one lane, however often.
func (s selection) isOneLane() bool {
	return !slices.ContainsFunc(s.digits, func(d digit) bool { return d.dim != nowhere })
}

func (s selection) count() extent {
	all := oneLane
	for _, d := range s.digits {
		all = all.times(d.size)
	}
	return all
}

// span returns the least and the greatest index that s may select in a dimension.
func (s selection) span(dim int) (first, last int64) {
	if s.start[dim].value != nil {
		return 0, math.MaxInt64
	}
	first = s.start[dim].n
	last = first
	for _, d := range s.digits {
		if d.dim != dim {
			continue
		}
		if !d.size.isFixed() {
			return first, math.MaxInt64
		}
		last += (d.size.n - 1) * d.stride
	}
	return first, last
}

// merged joins neighbouring digits that one can stand for, so that equal selections have equal digits.
func merged(digits []digit) (joined []digit) {
	for _, inner := range digits {
		if inner.stride == 0 {
			inner.dim = nowhere
		}
		if n := len(joined); n > 0 && joined[n-1].continues(inner) {
			inner.size = inner.size.times(joined[n-1].size)
			joined = joined[:n-1]
		}
		joined = append(joined, inner)
	}
	return joined
}

// continues reports whether a step of d begins where the steps of the next digit end.
func (d digit) continues(inner digit) bool {
	return d.dim == inner.dim && (d.dim == nowhere || inner.size.isFixed() && d.stride == inner.stride*inner.size.n)
}

// maxListed is the most lanes that a rewrite lists one by one. A few characters can name a vector of any size.
const maxListed = 1 << 16

// lanes returns the row-major number in the source of each selected lane, or nil if they are unknown or too many.
func (s selection) lanes() []int64 {
	extents, count := extentsOf(s.source.Type()), s.count()
	if !s.isStatic() || !volume(extents).isFixed() || !count.isFixed() || count.n > maxListed {
		return nil
	}
	var first int64
	for d, o := range s.start {
		first = first*extents[d].n + o.n
	}
	digits := slices.Clone(s.digits)
	for i, d := range digits {
		digits[i].stride *= volume(extents[d.dim+1:]).n
	}
	return reached(first, digits)
}

// reached returns first plus each sum of steps that fixed digits can make, in order.
func reached(first int64, digits []digit) []int64 {
	sums := []int64{first}
	for _, d := range slices.Backward(digits) {
		inner := sums
		for step := int64(1); step < d.size.n; step++ {
			for _, sum := range inner {
				sums = append(sums, sum+step*d.stride)
			}
		}
	}
	return sums
}

// isCountable reports whether arithmetic on the lanes of a value cannot overflow.
func isCountable(v *ir.Value) bool {
	return !isVectorType(v.Type()) || ir.NumElements(v.Type()) != ir.Dynamic
}
