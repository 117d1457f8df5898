package transform

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
)

// route leads from the elements of a view to the same elements of its base.
type route struct {
	base    *ir.Value
	sizes   []ir.Mixed // The view's, if it is a reinterpret_cast.
	indices func(c calculator, at []ir.Mixed) []ir.Mixed
}

// router finds routes. It remembers the aliases of each memref, as a long chain of views may have an access to each.
type router map[*ir.Value][]*ir.Value

// routeOf returns the route of a reinterpret_cast. Any other memref is its own base.
func (known router) routeOf(v *ir.Value) (route, error) {
	view := v
	for memref.Uncast(view) != view {
		view = memref.Uncast(view)
	}
	cast, ok := ir.As[memref.ReinterpretCastOp](view.Def())
	if !ok {
		return route{base: v, indices: func(_ calculator, at []ir.Mixed) []ir.Mixed { return at }}, nil
	}
	w := memref.WindowOf(cast)
	var bases []base
	reason := fmt.Errorf("the base '%s' has no rank", cast.SourceType())
	for _, v := range known.aliases(cast.Source()) {
		if b, err := baseOf(v); err == nil {
			bases = append(bases, b)
		} else if v.Type().(ir.ShapedType).HasRank() {
			reason = err
		}
	}
	for _, b := range bases {
		if r, ok := b.walk(w); ok {
			return r, nil
		}
	}
	for _, b := range bases {
		if reason = b.covers(w); reason == nil {
			return b.divide(w), nil
		}
	}
	return route{}, reason
}

// behind returns the memref whose allocation v views from the same start, or nil.
func behind(v *ir.Value) *ir.Value {
	if parts, ok := ir.As[memref.ExtractStridedMetadataOp](v.Def()); ok {
		return parts.Source()
	}
	return memref.Origin(v)
}

// viewed returns the memref that v is any view of, with the same allocation, elements and memory space, or nil.
func viewed(v *ir.Value) *ir.Value {
	switch v.Def().View().(type) {
	case memref.SubViewOp, memref.ExpandShapeOp, memref.CollapseShapeOp, memref.TransposeOp, memref.AssumeAlignmentOp:
		return v.Def().Operand(0)
	}
	return behind(v)
}

// maxAliases bounds the memrefs that are tried as the base of one view.
const maxAliases = 8

// aliases returns memrefs that may serve as the base for a reinterpret_cast of v, nearest first.
// It passes over the views that only hide a part of what lies behind them. A cast's type may tell more than its source's.
func (known router) aliases(v *ir.Value) []*ir.Value {
	all, ok := known[v]
	if ok {
		return all
	}
	source := viewed(v)
	if source != nil {
		all = known.aliases(source)
	}
	if behind(v) == nil || ir.Is[memref.CastOp](v.Def()) && all[0] == source {
		all = slices.Concat([]*ir.Value{v}, all[max(len(all)+1-maxAliases, 0):])
	}
	known[v] = all
	return all
}

// base is a strided memref whose offset is known.
type base struct {
	value          *ir.Value
	shape, strides []int64
	offset         int64
	dims           []int // Those whose size is not 1, outermost first.
	dense          bool  // There are no gaps between the elements.
}

func baseOf(v *ir.Value) (base, error) {
	t, ok := v.Type().(*ir.MemRefType)
	if !ok {
		return base{}, fmt.Errorf("the base '%s' has no rank", v.Type())
	}
	b := base{value: v, shape: t.Shape(), dense: true}
	if b.strides, b.offset, ok = t.Strides(); !ok || b.offset == ir.Dynamic {
		return base{}, fmt.Errorf("it is not known where the elements of the base '%s' are", t)
	}
	for dim, size := range b.shape {
		if size != 1 {
			b.dims = append(b.dims, dim)
		}
	}
	if t.Layout() != nil {
		slices.SortStableFunc(b.dims, func(x, y int) int { return cmp.Compare(b.strides[y], b.strides[x]) })
		next := int64(1)
		for _, dim := range slices.Backward(b.dims) {
			b.dense = b.dense && next > 0 && b.strides[dim] == next
			next *= max(b.shape[dim], 0)
		}
	}
	return b, nil
}

// isWhole reports whether the base is taken to be all of its allocation, and so to hold any valid view.
func (b base) isWhole() bool {
	for v := b.value; b.dense && b.offset == 0; v = v.Def().Operand(0) {
		switch v.Def().View().(type) {
		case memref.SubViewOp, memref.ReinterpretCastOp, memref.ExtractStridedMetadataOp:
			return false
		case memref.CastOp, memref.MemorySpaceCastOp, memref.ReshapeOp, memref.ExpandShapeOp, memref.CollapseShapeOp,
			memref.TransposeOp, memref.AssumeAlignmentOp:
		default:
			return true
		}
	}
	return false
}

// split returns the steps along each dimension that cover a constant distance.
func (b base) split(distance int64) (steps []int64, ok bool) {
	steps = make([]int64, len(b.shape))
	for _, dim := range b.dims {
		if stride := b.strides[dim]; stride > 0 {
			steps[dim], distance = distance/stride, distance%stride
		}
	}
	return steps, distance == 0 && slices.Min(append(slices.Clone(steps), 0)) == 0
}

// walk returns a route with no division, if each of the view's strides is a fixed step in the
// base's indices and no index runs past the end of its dimension.
func (b base) walk(w memref.Window) (route, bool) {
	offset, isConstant := w.Offsets[0].Int()
	start, ok := b.split(offset - b.offset)
	if !isConstant || !ok {
		return route{}, false
	}
	// weights[dim][i] is how far a step along the view's dimension i moves the base's index dim.
	weights := make([][]ir.Mixed, len(b.shape))
	for dim := range weights {
		weights[dim] = zeros(len(w.Sizes))
	}
	for i, size := range w.Sizes {
		if size.Is(1) {
			continue
		}
		stride, isConstant := w.Strides[i].Int()
		steps, ok := b.split(stride)
		if !isConstant || !ok {
			return route{}, false
		}
		for dim, n := range steps {
			weights[dim][i] = ir.Static(n)
		}
	}
	for i, dim := range b.dims {
		_, last, known := reach(ir.Static(start[dim]), w.Sizes, weights[dim])
		if known && b.shape[dim] != ir.Dynamic {
			if last >= b.shape[dim] {
				return route{}, false
			}
		} else if (!known || last > 0) && (i > 0 || !b.isWhole()) {
			return route{}, false
		}
	}
	return route{b.value, w.Sizes, func(c calculator, at []ir.Mixed) []ir.Mixed {
		indices := make([]ir.Mixed, len(start))
		for dim, n := range start {
			indices[dim] = c.dot(ir.Static(n), at, weights[dim])
		}
		return indices
	}}, true
}

// reach returns the lowest and highest position of a window, if they are constant.
func reach(offset ir.Mixed, sizes, strides []ir.Mixed) (first, last int64, known bool) {
	start, known := offset.Int()
	low, high := big.NewInt(start), big.NewInt(start)
	for i := range sizes {
		size, stride, ok := constants(sizes[i], strides[i])
		known = known && (ok || sizes[i].Is(1) || strides[i].Is(0))
		if span := new(big.Int).Mul(big.NewInt(max(size, 1)-1), big.NewInt(stride)); stride < 0 {
			low.Add(low, span)
		} else {
			high.Add(high, span)
		}
	}
	return low.Int64(), high.Int64(), known && low.IsInt64() && high.IsInt64()
}

// covers says why the base may lack an element of the view, if it may.
func (b base) covers(w memref.Window) error {
	t := b.value.Type()
	first, last, known := reach(w.Offsets[0], w.Sizes, w.Strides)
	count := ir.NumElements(t)
	switch {
	case !b.dense:
		return fmt.Errorf("the base '%s' may have gaps where the view has elements", t)
	case known && (first < b.offset || count != ir.Dynamic && last-b.offset >= count):
		return fmt.Errorf("the view reaches outside the base '%s'", t)
	case (!known || count == ir.Dynamic) && !b.isWhole():
		return fmt.Errorf("the view may reach outside the base '%s', which is only a part of its allocation", t)
	}
	return nil
}

// divide returns the route that works out each element's position, and divides that by the base's sizes.
func (b base) divide(w memref.Window) route {
	return route{b.value, w.Sizes, func(c calculator, at []ir.Mixed) []ir.Mixed {
		indices := zeros(len(b.shape))
		if len(b.dims) > 0 {
			c.spread(c.dot(c.add(w.Offsets[0], ir.Static(-b.offset)), at, w.Strides), b.value, b.dims, indices)
		}
		return indices
	}}
}
