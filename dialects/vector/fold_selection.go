package vector

import (
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// In the path that traceBack gives for an op's result, these entries are the first to select from one of its operands,
// and from something that lies behind the operand.
const (
	atOperand     = 1
	behindOperand = 2
)

// earliestFirst returns the entries of a path from one on, in reverse, and without one for poison.
func earliestFirst(path []selection, from int) []selection {
	entries := slices.Clone(path[min(from, len(path)):])
	slices.Reverse(entries)
	return slices.DeleteFunc(entries, func(s selection) bool { return s.source == nil })
}

// foldTo is the fold of an op's result to another value. In a cycle of a graph region that may be the result itself,
// which would claim a change in place for ever.
func foldTo(v, result *ir.Value) ir.Mixed {
	if v == result {
		return ir.Mixed{}
	}
	return ir.Mixed{Value: v}
}

// replaceWith replaces an op that has one result with a value that exists already, unless a cycle makes them the same.
func replaceWith(b *ir.Builder, op ir.OpLike, v *ir.Value) bool {
	return v != op.Operation().Result(0) && b.Replace(op, v)
}

// op(...) -> a constant or an earlier value that has the same lanes; op(moves(x)) -> op(x)
//
// redirect, if not nil, changes the op so that it gives the selected lanes, or reports that it cannot.
func foldSelection(result *ir.Value, redirect func(selection) bool) ir.Mixed {
	path, t := traceBack(result), result.Type()
	if len(path) <= atOperand {
		return ir.Mixed{}
	}
	if value := path[len(path)-1].constant(t); value != nil {
		return ir.Mixed{Attr: value}
	}
	for _, s := range earliestFirst(path, atOperand) {
		if s.isValue(t) {
			return ir.Mixed{Value: s.source}
		}
	}
	if redirect != nil && slices.ContainsFunc(earliestFirst(path, behindOperand), redirect) {
		return ir.Mixed{Value: result}
	}
	return ir.Mixed{}
}

// op(moves(x)) -> a mask, from_elements, or a broadcast, extract or shape_cast of x
//
// It never builds a transpose or a slice, which cost more than the op might.
func replaceSelection(b *ir.Builder, op *ir.Op, from int) bool {
	path, t := traceBack(op.Result(0)), op.Result(0).Type()
	for _, s := range earliestFirst(path, atOperand) {
		if mask := s.buildMask(b, t); mask != nil {
			return b.Replace(op, mask)
		}
		if !ir.Is[FromElementsOp](s.source.Def()) || s.isOneLane() || s.count().n > int64(s.source.Def().NumOperands()) {
			continue
		}
		if elements := s.elements(); elements != nil {
			return b.Replace(op, NewFromElementsOp(b, t, elements...).Dest())
		}
	}
	for _, s := range earliestFirst(path, from) {
		if v := s.build(b, t); v != nil {
			return b.Replace(op, v)
		}
	}
	return b.Decline("no single op gives these lanes from an earlier value")
}

// positioned is an extract or an insert.
type positioned interface {
	Position() []ir.Mixed
	SetStaticPosition([]int64)
	SetDynamicPosition([]*ir.Value)
}

func setPosition(op positioned, position []ir.Mixed) {
	static, dynamic := ir.SplitMixed(position)
	op.SetStaticPosition(static)
	op.SetDynamicPosition(dynamic)
}

// absorbIndices puts attributes in place of the constant values in a position in t, and reports whether it had any.
// An index that would make the op invalid stays a value.
func absorbIndices(op positioned, t *ir.VectorType) (changed bool) {
	position := op.Position()
	for d, index := range position {
		if index.Value == nil {
			continue
		}
		if n, ok := portableIndex(index.Value); ok && n >= PoisonIndex && n < t.Shape()[d] {
			position[d] = ir.Static(n)
			changed = true
		}
	}
	if changed {
		setPosition(op, position)
	}
	return changed
}

func (op ExtractOp) fold() ir.Mixed {
	changed := len(op.DynamicPosition()) > 0 && absorbIndices(op, op.SourceType())
	folded := foldSelection(op.Result(), func(s selection) bool {
		position, ok := s.asExtract(op.Result().Type())
		if ok {
			op.SetSource(s.source)
			setPosition(op, position)
		}
		return ok
	})
	if changed && folded.IsNone() {
		return ir.Mixed{Value: op.Result()}
	}
	return folded
}

func (op ExtractStridedSliceOp) fold() ir.Mixed {
	return foldSelection(op.Result(), func(s selection) bool {
		offsets, ok := s.asSlice(op.ResultType())
		if !ok {
			return false
		}
		sizes, room := op.ResultType().Shape(), pred.Shape(s.source.Type())
		listed := len(sizes)
		for listed > len(op.Offsets().Items()) && sizes[listed-1] == room[listed-1] {
			listed--
		}
		op.SetSource(s.source)
		op.SetOffsets(listOfEntries(offsets[:listed]))
		op.SetSizes(listOfEntries(sizes[:listed]))
		op.SetStrides(listOfEntries(slices.Repeat([]int64{1}, listed)))
		return true
	})
}

func (op BroadcastOp) fold() ir.Mixed {
	return foldSelection(op.Vector(), func(s selection) bool {
		ok := s.isBroadcast(op.VectorType())
		if ok {
			op.SetSource(s.source)
		}
		return ok
	})
}

func (op ShapeCastOp) fold() ir.Mixed {
	return foldSelection(op.Result(), func(s selection) bool {
		ok := s.isShapeCast(op.ResultType())
		if ok {
			op.SetSource(s.source)
		}
		return ok
	})
}

func (op TransposeOp) fold() ir.Mixed {
	return foldSelection(op.Result(), func(s selection) bool {
		order, ok := s.asTranspose(op.ResultType())
		if ok {
			op.SetVector(s.source)
			op.SetPermutation(order)
		}
		return ok
	})
}

func (op ExtractOp) canonicalize(b *ir.Builder) bool {
	return replaceSelection(b, op.Op, behindOperand)
}

func (ExtractStridedSliceOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("slice-of-moves", func(b *ir.Builder, op ExtractStridedSliceOp) bool {
			return replaceSelection(b, op.Op, behindOperand)
		}),
		ir.NewPattern("slice-of-broadcast", sliceOfBroadcast),
	}
}

// slice(broadcast(x)) -> broadcast(slice(x))
func sliceOfBroadcast(b *ir.Builder, op ExtractStridedSliceOp) bool {
	broadcast, ok := ir.As[BroadcastOp](op.Source().Def())
	if !ok || !op.Source().HasOneUse() || len(extentsOf(broadcast.Source().Type())) == 0 {
		return b.Decline("the source is not a broadcast of a vector that has no other user")
	}
	sizes, offsets := extentsOf(op.ResultType()), make([]int64, op.ResultType().Rank())
	copy(offsets, shapes.Entries(op.Offsets()))
	from := extentsOf(broadcast.Source().Type())
	added := len(sizes) - len(from)
	sizes, offsets = sizes[added:], offsets[added:]
	for d, size := range from {
		if size == oneLane {
			sizes[d], offsets[d] = oneLane, 0
		}
	}
	t, strides := vectorOfExtents(sizes, op.ResultType().Elem()), slices.Repeat([]int64{1}, len(sizes))
	slice := NewExtractStridedSliceOp(b, t, broadcast.Source(),
		listOfEntries(offsets), listOfEntries(t.Shape()), listOfEntries(strides))
	return b.Replace(op, NewBroadcastOp(b, op.ResultType(), slice.Result()).Vector())
}

func (op BroadcastOp) canonicalize(b *ir.Builder) bool {
	return replaceSelection(b, op.Op, behindOperand)
}

func (op ShapeCastOp) canonicalize(b *ir.Builder) bool {
	return replaceSelection(b, op.Op, behindOperand)
}

func (op TransposeOp) canonicalize(b *ir.Builder) bool {
	return replaceSelection(b, op.Op, behindOperand)
}
