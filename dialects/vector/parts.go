package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/internal/shapes"
	"github.com/odsgen/odsgen/ir"
)

// PoisonIndex stands in a position, or in the mask of a shuffle, for lanes that are poison.
const PoisonIndex = -1

// Extract builds the extract of a position in a vector, and works out its type.
func Extract(b *ir.Builder, source *ir.Value, position ...ir.Mixed) ExtractOp {
	t := source.Type()
	if vector, ok := t.(*ir.VectorType); ok {
		t = partType(vector, len(position))
	}
	static, dynamic := ir.SplitMixed(position)
	return NewExtractOp(b, t, source, dynamic, static)
}

// Insert builds the insert of a value at a position in dest.
func Insert(b *ir.Builder, value, dest *ir.Value, position ...ir.Mixed) InsertOp {
	static, dynamic := ir.SplitMixed(position)
	return NewInsertOp(b, value, dest, dynamic, static)
}

// Position returns the indices, each an attribute or a value.
func (op ExtractOp) Position() []ir.Mixed {
	return ir.JoinMixed(op.StaticPosition(), op.DynamicPosition())
}

// Position returns the indices, each an attribute or a value.
func (op InsertOp) Position() []ir.Mixed {
	return ir.JoinMixed(op.StaticPosition(), op.DynamicPosition())
}

func checkPosition(t *ir.VectorType, static []int64, dynamic []*ir.Value, part ir.Type) error {
	if vector, ok := part.(*ir.VectorType); ok && vector.Rank() == 0 {
		return fmt.Errorf("needs the scalar '%s' for one lane, not '%s'", vector.Elem(), part)
	}
	if len(static) > t.Rank() {
		return fmt.Errorf("has a position of length %d, but '%s' has rank %d", len(static), t, t.Rank())
	}
	values := 0
	for d, i := range static {
		switch size := t.Shape()[d]; {
		case i == ir.Dynamic:
			values++
		case i < PoisonIndex || i >= size:
			return fmt.Errorf("has the index %d in dimension %d, which needs 0 to %d, or -1 for poison", i, d, size-1)
		}
	}
	if values != len(dynamic) {
		return fmt.Errorf("has %d dynamic entries in its position, but %d operands for them", values, len(dynamic))
	}
	return nil
}

func (op ExtractOp) verify(*ir.Verifier) error {
	position, got := op.StaticPosition(), op.Result().Type()
	if err := checkPosition(op.SourceType(), position, op.DynamicPosition(), got); err != nil {
		return err
	}
	if want := partType(op.SourceType(), len(position)); got != want && !wraps(got, want) && !wraps(want, got) {
		return fmt.Errorf("gives '%s' at this position, not '%s'", want, got)
	}
	return nil
}

// wraps reports whether t is vector<1 x scalar>. As in MLIR, an extract may give either for the other.
func wraps(t, scalar ir.Type) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.Elem() == scalar && slices.Equal(vector.Shape(), []int64{1})
}

func (op InsertOp) verify(*ir.Verifier) error {
	position, got := op.StaticPosition(), op.ValueToStore().Type()
	if err := checkPosition(op.DestType(), position, op.DynamicPosition(), got); err != nil {
		return err
	}
	if len(position)+len(extentsOf(got)) != op.DestType().Rank() {
		return fmt.Errorf("needs '%s' at this position, not '%s'", partType(op.DestType(), len(position)), got)
	}
	return nil
}

func listOfEntries(entries []int64) *ir.ArrayAttr {
	items := make([]ir.Attribute, len(entries))
	for i, n := range entries {
		items[i] = ir.NewInt(ir.I64, n)
	}
	return ir.NewArray(items...)
}

func (op ExtractStridedSliceOp) verify(*ir.Verifier) error {
	source, offsets, sizes := op.SourceType(), shapes.Entries(op.Offsets()), shapes.Entries(op.Sizes())
	if len(sizes) != len(offsets) || len(shapes.Entries(op.Strides())) != len(offsets) {
		return errors.New("needs as many sizes and strides as offsets")
	}
	if len(offsets) > source.Rank() {
		return fmt.Errorf("has %d offsets, but '%s' has rank %d", len(offsets), source, source.Rank())
	}
	box := extentsOf(source)
	for d, size := range sizes {
		box[d].n = size
	}
	if err := checkBox(source, offsets, box, shapes.Entries(op.Strides())); err != nil {
		return err
	}
	if want := vectorOfExtents(box, source.Elem()); op.ResultType() != want {
		return fmt.Errorf("gives '%s', not '%s'", want, op.ResultType())
	}
	return nil
}

func (op InsertStridedSliceOp) verify(*ir.Verifier) error {
	value, dest := op.ValueToStoreType(), op.DestType()
	switch {
	case value.Rank() > dest.Rank():
		return fmt.Errorf("cannot put '%s' into '%s', which has a lower rank", value, dest)
	case len(shapes.Entries(op.Offsets())) != dest.Rank():
		return fmt.Errorf("needs an offset for each dimension of '%s'", dest)
	case len(shapes.Entries(op.Strides())) != value.Rank():
		return fmt.Errorf("needs a stride for each dimension of '%s'", value)
	}
	room := extentsOf(dest)[dest.Rank()-value.Rank():]
	for d, size := range extentsOf(value) {
		if size.scales != room[d].scales {
			return fmt.Errorf("cannot put a dimension of %s into one of %s: only one is scalable", size, room[d])
		}
	}
	sizes := padded(extentsOf(value), dest.Rank())
	return checkBox(dest, shapes.Entries(op.Offsets()), sizes, shapes.Entries(op.Strides()))
}

// checkBox checks that a box lies within t, in each dimension that has an offset.
func checkBox(t *ir.VectorType, offsets []int64, box []extent, strides []int64) error {
	for _, stride := range strides {
		if stride != 1 {
			return fmt.Errorf("has the stride %d, but only 1 is allowed", stride)
		}
	}
	room := extentsOf(t)
	for d, offset := range offsets {
		switch size := box[d]; {
		case size.n < 1:
			return fmt.Errorf("has the size %d in dimension %d, but needs at least 1", size.n, d)
		case offset < 0 || offset > room[d].n-size.n:
			return fmt.Errorf("has the offset %d and the size %s in dimension %d, which do not fit in its %s lanes",
				offset, size, d, room[d])
		case !size.isFixed() && size != room[d]:
			return fmt.Errorf("needs all %s lanes of the scalable dimension %d, not %s", room[d], d, size)
		}
	}
	return nil
}

func (op ScalableExtractOp) verify(*ir.Verifier) error { return checkRun(op.Pos(), op.ResultType()) }

func (op ScalableInsertOp) verify(*ir.Verifier) error {
	return checkRun(op.Pos(), op.ValueToStoreType())
}

func checkRun(position int64, run *ir.VectorType) error {
	if length := run.Shape()[0]; uint64(position)%uint64(length) != 0 {
		return fmt.Errorf("has the position %d, which is not a multiple of %d, the length of '%s'", position, length, run)
	}
	return nil
}
