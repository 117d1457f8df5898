package shapes

import (
	"iter"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Reshape is what an expand_shape or a collapse_shape does.
type Reshape struct {
	Groups  Groups
	Expands bool
}

// Compose returns the one reshape that does what first and then second do, which is to make one shape of another.
// It works from the groups of the two where it can, and else from the shapes.
func Compose(first, second Reshape, from, to []int64) (Reshape, bool) {
	switch {
	case first.Expands && second.Expands:
		return Reshape{first.Groups.through(second.Groups), true}, true
	case first.Expands:
		return collapseOfExpand(first.Groups, second.Groups, from, to)
	case !second.Expands:
		return Reshape{second.Groups.through(first.Groups), false}, true
	}
	if g, ok := groupsAcross(from, to, first.Groups, second.Groups); ok {
		return Reshape{g, false}, true
	}
	g, ok := groupsAcross(to, from, second.Groups, first.Groups)
	return Reshape{g, true}, ok
}

func collapseOfExpand(split, merged Groups, from, to []int64) (Reshape, bool) {
	if g, ok := split.within(merged); ok {
		return Reshape{g, false}, true
	}
	if g, ok := groupsBetween(from, to); ok {
		return Reshape{g, false}, true
	}
	g, ok := merged.within(split)
	if !ok {
		g, ok = groupsBetween(to, from)
	}
	return Reshape{g, true}, ok
}

// through returns the groups that merge by fine, and then by g.
func (g Groups) through(fine Groups) Groups {
	both := make(Groups, len(g))
	for i, group := range g {
		both[i] = slices.Concat(Pick(fine, group)...)
	}
	return both
}

// within returns which groups of g make up each of coarse, if none of g straddles two. Both group the same dimensions.
func (g Groups) within(coarse Groups) (Groups, bool) {
	result, next := make(Groups, len(coarse)), 0
	for i, group := range coarse {
		missing := len(group)
		for ; missing > 0 && next < len(g); next++ {
			result[i] = append(result[i], next)
			missing -= len(g[next])
		}
		if missing != 0 {
			return nil, false
		}
	}
	return result, true
}

// groupsBetween returns the groups that make coarse of fine, two shapes with equally many elements.
//
// Each static size of coarse takes dimensions of fine until their product reaches it: those before the dynamic size
// from the front, and those after it from the back. The dynamic size, or else the last, gets what is left. So
// 6x?x4 takes [2, 3], [?, 5] and [4] of 2x3x?x5x4. One dynamic size follows from the others, but with two, equal types
// can stand for different shapes.
func groupsBetween(fine, coarse []int64) (Groups, bool) {
	if CountDynamic(coarse) > 1 || slices.Contains(coarse, 0) || len(coarse) > len(fine) {
		return nil, false
	}
	if len(coarse) == 0 {
		return Groups{}, true
	}
	open := slices.Index(coarse, ir.Dynamic)
	if open < 0 {
		open = len(coarse) - 1
	}
	groups, rest := make(Groups, len(coarse)), AllDims(len(fine))
	for i := range open {
		n := countFactors(slices.All(rest), fine, coarse[i])
		groups[i], rest = rest[:n], rest[n:]
	}
	for i := len(coarse) - 1; i > open; i-- {
		n := len(rest) - countFactors(slices.Backward(rest), fine, coarse[i])
		rest, groups[i] = rest[:n], rest[n:]
	}
	groups[open] = rest
	return groups, !groups.hasEmpty() && slices.Equal(groups.Collapse(fine), coarse)
}

// countFactors returns how many of the dimensions it takes until their product reaches size, or is dynamic.
func countFactors(dims iter.Seq2[int, int], shape []int64, size int64) (n int) {
	product := int64(1)
	for _, dim := range dims {
		n++
		product = Times(product, shape[dim])
		if product == ir.Dynamic || product >= size {
			break
		}
	}
	return n
}

// groupsAcross is groupsBetween for two shapes that collapse to the same one, by the groups given.
func groupsAcross(fine, coarse []int64, fineGroups, coarseGroups Groups) (all Groups, ok bool) {
	if groups, ok := groupsBetween(fine, coarse); ok || len(fineGroups) == 0 {
		return groups, ok
	}
	for i, dims := range fineGroups {
		groups, ok := groupsBetween(Pick(fine, dims), Pick(coarse, coarseGroups[i]))
		if !ok {
			return nil, false
		}
		for _, group := range groups {
			all = append(all, Pick(dims, group))
		}
	}
	return all, true
}
