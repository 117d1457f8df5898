package vector

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// A dimGroup is the dimensions of two shapes that hold the same lanes, innermost first and without those of one lane.
type dimGroup struct{ from, to []int }

// dimGroups parts two shapes of the same volume as finely as it can: 2x3x4 and 6x2x2 become {2x3, 6} and {4, 2x2}.
func dimGroups(from, to []extent) (groups []dimGroup) {
	var open dimGroup
	i, j := len(from)-1, len(to)-1
	inFrom, inTo := oneLane, oneLane
	for i >= 0 || j >= 0 {
		isBehind := inFrom.n < inTo.n || inFrom.n == inTo.n && inFrom.scales <= inTo.scales
		if j < 0 || i >= 0 && isBehind {
			if from[i] != oneLane {
				open.from = append(open.from, i)
			}
			inFrom = inFrom.times(from[i])
			i--
		} else {
			if to[j] != oneLane {
				open.to = append(open.to, j)
			}
			inTo = inTo.times(to[j])
			j--
		}
		if inFrom == inTo && open.from != nil {
			groups = append(groups, open)
			open = dimGroup{}
		}
	}
	return groups
}

// regrouped turns a selection in the shape from into one of v, which has the same lanes in another shape.
//
// A dimension that both shapes have is only renumbered. Each other group is made one long dimension, which is then cut
// into those of v. That fails if the selected lanes run over the end of a row in a way that no digits can say.
func (s selection) regrouped(from []extent, v *ir.Value) (selection, bool) {
	to := extentsOf(v.Type())
	groups := dimGroups(from, to)
	flat, ok := s.flattened(from, to, groups)
	if !ok {
		return s, false
	}
	cut := selection{source: v, start: make([]offset, len(to))}
	for _, d := range flat.digits {
		pieces := []digit{d}
		if d.dim != nowhere {
			pieces = cutDigit(d, groups[d.dim].to, to)
		}
		if pieces == nil {
			return s, false
		}
		cut.digits = append(cut.digits, pieces...)
	}
	for g, group := range groups {
		at, outermost := flat.start[g], len(group.to)-1
		for _, dim := range group.to[:outermost] {
			cut.start[dim].n = at.n % to[dim].n
			at.n /= to[dim].n
			if _, last := cut.span(dim); last >= to[dim].n {
				return s, false
			}
		}
		cut.start[group.to[outermost]] = at
	}
	return cut, true
}

// flattened returns the selection in a shape that has one dimension for each group.
func (s selection) flattened(from, to []extent, groups []dimGroup) (selection, bool) {
	if volume(from) != volume(to) {
		return s, false
	}
	flat := selection{start: make([]offset, len(groups)), digits: slices.Clone(s.digits)}
	for g, group := range groups {
		isKept := len(group.from) == 1 && len(group.to) == 1
		if !isFixedInside(from, group.from) || !isFixedInside(to, group.to) {
			return s, false
		}
		stride := int64(1)
		for _, dim := range group.from {
			if !isKept && s.start[dim].value != nil {
				return s, false
			}
			flat.start[g] = offset{flat.start[g].n + s.start[dim].n*stride, s.start[dim].value}
			for i, d := range s.digits {
				if d.dim == dim {
					flat.digits[i] = digit{d.size, g, d.stride * stride}
				}
			}
			stride *= from[dim].n
		}
	}
	flat.digits = merged(flat.digits)
	return flat, true
}

// isFixedInside reports whether only the outermost of some dims may be scalable, so that their strides are known.
func isFixedInside(extents []extent, dims []int) bool {
	return !slices.ContainsFunc(dims[:len(dims)-1], func(d int) bool { return !extents[d].isFixed() })
}

// cutDigit returns the digits along dims, which are innermost first, that make the steps of d along their product.
func cutDigit(d digit, dims []int, extents []extent) (pieces []digit) {
	for _, dim := range dims[:len(dims)-1] {
		row := extents[dim].n
		switch {
		case d.stride%row == 0:
			d.stride /= row
		case (d.size.n-1)*d.stride < row:
			return slices.Insert(pieces, 0, digit{d.size, dim, d.stride})
		case row%d.stride == 0 && d.size.n%(row/d.stride) == 0:
			perRow := row / d.stride
			pieces = slices.Insert(pieces, 0, digit{extent{n: perRow}, dim, d.stride})
			d.size.n /= perRow
			d.stride = 1
		default:
			return nil
		}
	}
	return slices.Insert(pieces, 0, digit{d.size, dims[len(dims)-1], d.stride})
}
