package vector

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/pred"
)

// An insertion is what an insert or an insert_strided_slice does.
type insertion struct {
	value *ir.Value
	// box selects the lanes of the dest that the value replaces, and sizes has its size in each dimension.
	box   selection
	sizes []extent
}

// insertionOf returns the insertion that makes v. There is none for a poison index, or for a value that does not fit:
// MLIR checks only the rank of what an insert is given.
func insertionOf(v *ir.Value) (insertion, bool) {
	var value, dest *ir.Value
	var start []offset
	switch op := v.Def().View().(type) {
	case InsertOp:
		var ok bool
		position := op.StaticPosition()
		value, dest = op.ValueToStore(), op.Dest()
		start, ok = offsetsAt(op.DestType(), position, op.DynamicPosition())
		if !ok || value.Type() != partType(op.DestType(), len(position)) {
			return insertion{}, false
		}
	case InsertStridedSliceOp:
		value, dest = op.ValueToStore(), op.Dest()
		start, _ = offsetsAt(op.DestType(), shapes.Entries(op.Offsets()), nil)
	default:
		return insertion{}, false
	}
	sizes := padded(extentsOf(value.Type()), len(start))
	return insertion{value, selectBox(dest, start, sizes), sizes}, isCountable(dest)
}

// overlap is how much of a selection an insertion writes.
type overlap int

const (
	someLanes overlap = iota // Or it is not known.
	everyLane
	noLane
)

func (w insertion) writes(s selection) overlap {
	result := everyLane
	for d, room := range extentsOf(w.box.source.Type()) {
		at := w.box.start[d]
		if w.sizes[d] == room || at.value != nil && at == s.start[d] {
			continue
		}
		first, last := s.span(d)
		from, to := w.box.span(d)
		if last < from || first > to {
			return noLane
		}
		if at.value != nil || first < from || last > to {
			result = someLanes
		}
	}
	return result
}

// changesNothing reports whether the dest has the value's lanes already.
func (w insertion) changesNothing() bool {
	written := traceBack(w.value)
	for _, old := range (tracer{maxSteps: 4, maxInserts: 8, exact: true}).trace(w.box) {
		if slices.ContainsFunc(written, old.equal) {
			return true
		}
	}
	return false
}

// maxCopied is the most lanes of a constant that are copied for each of its users, and the most that vectors are
// taken apart into.
const maxCopied = 256

// These bound a constant that is built anew in full, though its source may be a splat and one lane may change.
const (
	maxRebuiltLanes = 1 << 12
	maxRebuiltBits  = 1 << 20
)

func isRebuildable(t *ir.VectorType) bool {
	lanes := ir.NumElements(t)
	return pred.Scalar(t.Elem()) && t.Scalable() == nil &&
		lanes != ir.Dynamic && lanes <= maxRebuiltLanes && lanes*int64(ir.BitWidth(t.Elem())) <= maxRebuiltBits
}

// denseValue returns a constant vector or scalar as a dense attribute, or nil.
func denseValue(v *ir.Value) *ir.DenseAttr {
	if pred.AttrType(v.Constant()) != v.Type() {
		return nil
	}
	switch value := v.Constant().(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return ir.NewDense(ir.VectorOf(nil, v.Type()), value)
	case *ir.DenseAttr:
		return value
	}
	return nil
}

// constant returns the result, if the value and the dest are constants.
func (w insertion) constant(result *ir.Value) ir.Attribute {
	dest, t := denseValue(w.box.source), result.Type().(*ir.VectorType)
	if dest == nil {
		return nil
	}
	value := denseValue(w.value)
	if value == nil {
		return nil
	}
	if dest.Splat() != nil && dest.Splat() == value.Splat() {
		return dest
	}
	isShared := !w.box.source.HasOneUse() && !result.HasOneUse()
	if !w.box.isStatic() || !isRebuildable(t) || isShared && dest.Len() > maxCopied {
		return nil
	}
	// Both have numbers for lanes, and not too many, so nothing here fails.
	data, _ := dest.Bytes()
	part, _ := value.Bytes()
	size := len(part) / value.Len()
	for i, lane := range w.box.lanes() {
		copy(data[int(lane)*size:], part[i*size:(i+1)*size])
	}
	filled, _ := ir.DenseOfBytes(t, data)
	return filled
}

// insert(x, d) -> x, d or a constant; insert(x, insert(y, d)) -> insert(x, d), if x covers y
func foldInsertion(result *ir.Value, setDest func(*ir.Value)) ir.Mixed {
	w, ok := insertionOf(result)
	if !ok {
		return ir.Mixed{}
	}
	if folded := foldSelection(result, nil); !folded.IsNone() {
		return folded
	}
	if w.changesNothing() {
		return foldTo(w.box.source, result)
	}
	if value := w.constant(result); value != nil {
		return ir.Mixed{Attr: value}
	}
	earlier, ok := insertionOf(w.box.source)
	if ok && earlier.box.source != w.box.source && w.writes(earlier.box) == everyLane {
		setDest(earlier.box.source)
		return ir.Mixed{Value: result}
	}
	return ir.Mixed{}
}

func (op InsertOp) fold() ir.Mixed {
	changed := len(op.DynamicPosition()) > 0 && absorbIndices(op, op.DestType())
	if slices.Contains(op.StaticPosition(), PoisonIndex) {
		return ir.Mixed{Attr: ub.NewPoisonAttr()}
	}
	folded := foldInsertion(op.Result(), op.SetDest)
	if changed && folded.IsNone() {
		return ir.Mixed{Value: op.Result()}
	}
	return folded
}

func (op InsertStridedSliceOp) fold() ir.Mixed { return foldInsertion(op.Result(), op.SetDest) }

func (op InsertStridedSliceOp) canonicalize(b *ir.Builder) bool {
	return replaceSelection(b, op.Op, atOperand)
}

func (InsertOp) patterns() []ir.Pattern {
	return []ir.Pattern{
		ir.NewPattern("insert-of-every-lane", func(b *ir.Builder, op InsertOp) bool {
			return replaceSelection(b, op.Op, atOperand)
		}),
		ir.NewPattern("inserts-to-from-elements", insertsToFromElements),
	}
}

// insert(b, insert(a, d)) -> from_elements(a, b), if no lane of d is left
func insertsToFromElements(b *ir.Builder, op InsertOp) bool {
	if op.isContinued() {
		return b.Decline("another insert follows")
	}
	chain := fillingChain(op)
	if chain == nil {
		return b.Decline("the inserts are not known to write every lane")
	}
	elements := make([]*ir.Value, ir.NumElements(op.ResultType()))
	for _, w := range slices.Backward(chain) {
		scalars := []*ir.Value{w.value}
		if isVectorType(w.value.Type()) {
			scalars = toElements(b, w.value)
		}
		for i, lane := range w.box.lanes() {
			elements[lane] = scalars[i]
		}
	}
	return b.Replace(op, NewFromElementsOp(b, op.ResultType(), elements...).Dest())
}

// isContinued reports whether the result is the dest of another insert.
func (op InsertOp) isContinued() bool {
	for use := range op.Result().Uses() {
		if next, ok := ir.As[InsertOp](use.Op()); ok && next.Dest() == op.Result() {
			return true
		}
	}
	return false
}

// fillingChain returns the inserts that end in op, last first, if they write every lane and only op has other users.
func fillingChain(op InsertOp) (chain []insertion) {
	t := op.ResultType()
	if t.Scalable() != nil {
		return nil
	}
	lanes, written := ir.NumElements(t), map[int64]bool{}
	for v := op.Result(); int64(len(written)) != lanes; {
		w, ok := insertionOf(v)
		if !ok || !ir.Is[InsertOp](v.Def()) || !w.box.isStatic() || isVectorType(w.value.Type()) && lanes > maxCopied {
			return nil
		}
		if len(chain) > 0 && (!v.HasOneUse() || v == op.Result()) {
			return nil
		}
		for _, lane := range w.box.lanes() {
			written[lane] = true
		}
		chain = append(chain, w)
		v = w.box.source
	}
	return chain
}
