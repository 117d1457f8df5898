package vector

// How --fold-memref-alias-ops moves an access from a view to its source. The alias gives the indices of the first
// lane. What is left to show is that each further lane is where the new access expects it: that a step along the view's
// dimension is one step along a single dimension of the source, for as many steps as the vector has lanes.

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/scf"
	"github.com/odsgen/odsgen/ir"
)

// sourceDim returns the dimension of the source along which lie some lanes that run along dim of the view, from start.
func sourceDim(alias memref.Alias, dim int, start *ir.Value, lanes extent) (_ int, ok bool) {
	switch view := alias.View.(type) {
	case memref.SubViewOp:
		along := view.KeptDims()[dim]
		return along, lanes == oneLane || memref.WindowOf(view).Strides[along].Is(1)
	case memref.ExpandShapeOp:
		along := slices.IndexFunc(view.Groups(), func(group []int) bool { return slices.Contains(group, dim) })
		return along, along >= 0 && dim == fastest(view.Groups()[along], view.ResultType())
	case memref.CollapseShapeOp:
		group, source := view.Groups()[dim], view.SrcType()
		along := fastest(group, source)
		isOneRow := !slices.ContainsFunc(group, func(d int) bool { return d < along && source.Shape()[d] != 1 })
		return along, isOneRow || staysInRow(start, lanes, source.Shape()[along])
	}
	return 0, false
}

// fastest returns the last dimension of a group whose size is not 1, or else the last.
func fastest(group []int, t *ir.MemRefType) int {
	for _, dim := range slices.Backward(group) {
		if t.Shape()[dim] != 1 {
			return dim
		}
	}
	return group[len(group)-1]
}

// staysInRow reports whether some lanes from start are known to lie in one row, where the rows have that length.
func staysInRow(start *ir.Value, lanes extent, row int64) bool {
	if lanes == oneLane {
		return true
	}
	if !lanes.isFixed() || row <= 0 {
		return false
	}
	if n, ok := portableIndex(start); ok {
		return n >= 0 && lanes.fitsIn(row-n%row)
	}
	return row%lanes.n == 0 && isMultipleOf(start, lanes.n)
}

// isMultipleOf knows the two usual ways to step through a memref by whole vectors: i * n, and a loop with the step n.
func isMultipleOf(v *ir.Value, n int64) bool {
	divides := func(v *ir.Value) bool {
		k, ok := portableIndex(v)
		return ok && k%n == 0
	}
	if product, ok := ir.As[arith.MulIOp](v.Def()); ok {
		// A product that wraps keeps only its factors of two.
		return n&(n-1) == 0 && (divides(product.Lhs()) || divides(product.Rhs()))
	}
	if loop, ok := ir.As[scf.ForOp](v.Block().Parent()); ok && v.Def() == nil && v.Index() == 0 {
		return divides(loop.LowerBound()) && divides(loop.Step())
	}
	return false
}

// mayDivideByZero reports whether finding an index in the source divides by a size that may be 0. An access with
// every lane off is valid on an empty memref, and must not come to do that.
func mayDivideByZero(alias memref.Alias) bool {
	view, ok := alias.View.(memref.CollapseShapeOp)
	if !ok {
		return false
	}
	for _, group := range view.Groups() {
		if slices.ContainsFunc(group[1:], func(dim int) bool { return view.SrcType().Shape()[dim] <= 0 }) {
			return true
		}
	}
	return false
}

func moveToSource(b *ir.Builder, op placed, alias memref.Alias) bool {
	op.SetIndices(alias.Indices(op.Indices()))
	op.SetBase(alias.Source)
	b.Changed(op)
	return true
}

// redirectRows moves an access whose vector, of type t, runs along the last dimensions of its base.
func redirectRows(b *ir.Builder, op placed, t *ir.VectorType, alias memref.Alias) bool {
	source, indices, lanes := alias.Source.Type().(*ir.MemRefType), op.Indices(), extentsOf(t)
	if err := verifyLoadable(source, t); err != nil {
		return b.Decline("an access to the source %v", err)
	}
	if source.Elem() == t {
		return moveToSource(b, op, alias)
	}
	for i, n := range lanes {
		if n == oneLane {
			continue
		}
		dim := len(indices) - len(lanes) + i
		if dim < 0 {
			return b.Decline("the vector has more dimensions than the view")
		}
		if along, ok := sourceDim(alias, dim, indices[dim], n); !ok || along != source.Rank()-len(lanes)+i {
			return b.Decline("the lanes are not known to run along the last dimensions of the source")
		}
	}
	return moveToSource(b, op, alias)
}

func redirectMaskedRows(b *ir.Builder, op placed, t *ir.VectorType, alias memref.Alias) bool {
	return !mayDivideByZero(alias) && redirectRows(b, op, t, alias)
}

func redirectTransfer(b *ir.Builder, op transferOp, alias memref.Alias) bool {
	sizes, known := blockOf(op)
	if !known || !staysInside(op) {
		return b.Decline("the transfer may reach past the edge of the view, which the source does not have")
	}
	if (op.Mask() != nil || ir.Is[MaskOp](op.Operation().Parent())) && mayDivideByZero(alias) {
		return false
	}
	// The source's dimensions come in the order of the view's, so a mask keeps its shape.
	dims := baseDims(op)
	for i, dim := range dims {
		if dim == repeated {
			continue
		}
		along, ok := sourceDim(alias, dim, op.Indices()[dim], sizes[dim])
		if !ok {
			return b.Decline("the lanes are not known to run along one dimension of the source")
		}
		dims[i] = along
	}
	op.SetPermutationMap(mapOfDims(alias.Source.Type().(*ir.MemRefType).Rank(), dims))
	return moveToSource(b, op, alias)
}
