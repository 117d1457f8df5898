package affine

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/ir"
)

// Accessed implements memref.Redirectable.
func (op LoadOp) Accessed() *ir.Value { return op.Memref() }

// Accessed implements memref.Redirectable.
func (op StoreOp) Accessed() *ir.Value { return op.Memref() }

// Accessed implements memref.Redirectable.
func (op PrefetchOp) Accessed() *ir.Value { return op.Memref() }

// Accessed implements memref.Redirectable.
func (op VectorLoadOp) Accessed() *ir.Value { return op.Memref() }

// Accessed implements memref.Redirectable.
func (op VectorStoreOp) Accessed() *ir.Value { return op.Memref() }

// Redirect implements memref.Redirectable.
func (op LoadOp) Redirect(b *ir.Builder, alias memref.Alias) bool { return redirect(b, op, alias) }

// Redirect implements memref.Redirectable.
func (op StoreOp) Redirect(b *ir.Builder, alias memref.Alias) bool { return redirect(b, op, alias) }

// Redirect implements memref.Redirectable.
func (op PrefetchOp) Redirect(b *ir.Builder, alias memref.Alias) bool { return redirect(b, op, alias) }

// Redirect implements memref.Redirectable.
func (op VectorLoadOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return keepsVectors(b, alias, op.ResultType().Rank()) && redirect(b, op, alias)
}

// Redirect implements memref.Redirectable.
func (op VectorStoreOp) Redirect(b *ir.Builder, alias memref.Alias) bool {
	return keepsVectors(b, alias, op.ValueType().Rank()) && redirect(b, op, alias)
}

// keepsVectors reports whether neighbours along the last few dimensions of a view are so in its source too.
func keepsVectors(b *ir.Builder, alias memref.Alias, rank int) bool {
	sourceRank := alias.Source.Type().(*ir.MemRefType).Rank()
	var keeps bool
	switch view := alias.View.(type) {
	case memref.SubViewOp:
		kept, strides := view.KeptDims(), memref.WindowOf(view).Strides
		keeps = rank <= len(kept) && kept[len(kept)-rank] == sourceRank-rank &&
			!slices.ContainsFunc(strides[sourceRank-rank:], func(stride ir.Mixed) bool { return !stride.Is(1) })
	case memref.ExpandShapeOp: // The outermost dimension of the vector may be the last of a group.
		keeps = rank <= sourceRank && areSingle(view.Groups(), rank-1)
	case memref.CollapseShapeOp:
		keeps = areSingle(view.Groups(), rank)
	}
	return keeps || b.Decline("the vector's elements are not neighbours in the view's source")
}

// areSingle reports whether each of the last n groups has one dimension.
func areSingle(groups memref.Groups, n int) bool {
	return n <= len(groups) && !slices.ContainsFunc(groups[len(groups)-n:], func(g []int) bool { return len(g) > 1 })
}

// access(view(x)[i]) -> access(x[the same element]), if its subscripts are affine
func redirect(b *ir.Builder, op access, alias memref.Alias) bool {
	block := op.Operation().Block()
	r := redirection{roles: rolesIn(block), source: alias.Source}
	at := r.inSource(alias.View, r.adopt(simplified(block, op.Subscripts())))
	isUnfit := func(e *ir.AffineExpr) bool { return !affinemath.IsSmall(e) || !affinemath.IsWellFormed(e) }
	if r.isOpaque || slices.ContainsFunc(at, isUnfit) {
		return b.Decline("the subscripts in the view's source would not be affine, or would be too long")
	}
	f := r.formula(at...)
	for _, m := range r.measures {
		f.Symbols[m.symbol] = memref.NewDimOp(b, alias.Source, arith.NewIndexConstant(b, int64(m.dim))).Result()
	}
	op.SetMemref(alias.Source)
	setSubscripts(b, op, simplified(block, f))
	return true
}

// redirection writes the subscripts of an element in the source of a view. It builds nothing.
type redirection struct {
	inputs
	roles  *roles
	source *ir.Value
	// isOpaque is set once a value is needed that is not known to be a dimension.
	isOpaque bool
	measures []measure
}

// measure is a symbol, still without a value, for the size of one of the source's dimensions.
type measure struct{ symbol, dim int }

func (r *redirection) number(m ir.Mixed) *ir.AffineExpr {
	if m.Value == nil || r.roles.of(m.Value) == symbol {
		return r.term(m, ir.AffineSymbol)
	}
	r.isOpaque = r.isOpaque || r.roles.of(m.Value) != dimension
	return r.term(m, ir.AffineDim)
}

func (r *redirection) size(dim int) *ir.AffineExpr {
	if size := memref.SizeOf(r.source, dim); !size.IsNone() {
		return r.number(size)
	}
	r.isOpaque = r.isOpaque || !isAtTopOfScope(r.source)
	r.measures = append(r.measures, measure{len(r.symbols), dim})
	r.symbols = append(r.symbols, nil)
	return ir.NewAffineLeaf(ir.AffineSymbol, int64(len(r.symbols)-1))
}

func (r *redirection) inSource(view ir.View, at []*ir.AffineExpr) []*ir.AffineExpr {
	indices := slices.Repeat([]*ir.AffineExpr{affinemath.Constant(0)}, r.source.Type().(*ir.MemRefType).Rank())
	switch view := view.(type) {
	case memref.SubViewOp:
		w := memref.WindowOf(view)
		for dim, offset := range w.Offsets {
			indices[dim] = r.number(offset)
		}
		for i, dim := range view.KeptDims() {
			indices[dim] = affinemath.Add(affinemath.Mul(at[i], r.number(w.Strides[dim])), indices[dim])
		}
	case memref.ExpandShapeOp:
		sizes := view.Sizes()
		for i, group := range view.Groups() {
			indices[i] = at[group[0]]
			for _, dim := range group[1:] {
				indices[i] = affinemath.Add(affinemath.Mul(indices[i], r.number(sizes[dim])), at[dim])
			}
		}
	case memref.CollapseShapeOp:
		for i, group := range view.Groups() {
			sizes := make([]*ir.AffineExpr, len(group))
			for j, dim := range group[1:] {
				sizes[j+1] = r.size(dim)
			}
			copy(indices[group[0]:], digits(at[i], sizes))
		}
	}
	return indices
}
