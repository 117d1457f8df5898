package ir

import (
	"errors"
	"fmt"
)

// SparseAttr is sparse<indices, values>, a constant vector or tensor whose other elements are zero.
type SparseAttr struct {
	isBuiltin
	typ             ShapedType
	indices, values *DenseAttr
}

// NewSparse returns the constant that has each of the values at the place that a row of indices gives.
func NewSparse(t ShapedType, indices, values *DenseAttr) (*SparseAttr, error) {
	rows, shape := indices.typ.Shape(), t.Shape()
	switch {
	case indices.typ.Elem() != Type(I64) || values.typ.Elem() != t.Elem() || len(values.typ.Shape()) != 1:
		return nil, errors.New("a sparse constant needs indices of type i64, and a flat list of values of its element type")
	case (len(rows) != 2 || rows[1] != int64(len(shape))) && (len(rows) != 1 || len(shape) != 1), rows[0] != int64(values.Len()):
		return nil, fmt.Errorf("indices of shape %v do not place %s in '%s'", rows, counted(values.Len(), "value"), t)
	}
	checked := indices.Len()
	if indices.splat {
		checked = min(checked, len(shape))
	}
	for i := range checked {
		if index, dim := int64(littleEndian(indices.bytesAt(i))), i%len(shape); index < 0 || index >= shape[dim] {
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
