package ir

import (
	"errors"
	"fmt"

	"github.com/odsgen/odsgen/internal/english"
)

// SparseAttr is sparse<indices, values>, a constant vector or tensor whose other elements are zero.
type SparseAttr struct {
	isBuiltin
	typ             ShapedType
	indices, values *DenseAttr
}

// NewSparse returns the constant that has each of the values at the place that a row of indices gives.
func NewSparse(t ShapedType, indices, values *DenseAttr) (*SparseAttr, error) {
	if indices.typ.Elem() != Type(I64) || values.typ.Elem() != t.Elem() || len(values.typ.Shape()) != 1 {
		return nil, errors.New("a sparse constant needs indices of type i64, " +
			"and a flat list of values of its element type")
	}
	rows, shape := indices.typ.Shape(), t.Shape()
	isTable := len(rows) == 2 && rows[1] == int64(len(shape))
	isFlat := len(rows) == 1 && len(shape) == 1 // In one dimension, a row may be a bare index.
	if !isTable && !isFlat || rows[0] != int64(values.Len()) {
		return nil, fmt.Errorf("indices of shape %v do not place %s in '%s'", rows, english.Counted(values.Len(), "value"), t)
	}
	checked := indices.Len()
	if indices.splat { // All the rows are the same, so checking one is enough.
		checked = min(checked, len(shape))
	}
	for i := range checked {
		index := int64(littleEndian(indices.bytesAt(i)))
		dim := i % len(shape)
		if index < 0 || index >= shape[dim] {
			return nil, fmt.Errorf("the index %d is outside dimension %d of '%s'", index, dim, t)
		}
	}
	return Intern(SparseAttr{typ: t, indices: indices, values: values}), nil
}

// Type returns the shaped type.
func (a *SparseAttr) Type() Type { return a.typ }

// ShapedType returns the shaped type.
func (a *SparseAttr) ShapedType() ShapedType { return a.typ }

// Indices returns a row of indices for each value.
func (a *SparseAttr) Indices() *DenseAttr { return a.indices }

// Values returns the elements that are given.
func (a *SparseAttr) Values() *DenseAttr { return a.values }
