package vector

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/ir"
)

func (op CreateMaskOp) verify(*ir.Verifier) error {
	if want := len(rowsOf(op.ResultType())); len(op.Bounds()) != want {
		return fmt.Errorf("needs %d operand(s) for '%s', not %d", want, op.ResultType(), len(op.Bounds()))
	}
	return nil
}

func (op ConstantMaskOp) verify(*ir.Verifier) error {
	room, sizes := rowsOf(op.ResultType()), op.MaskDimSizes()
	if len(sizes) != len(room) {
		return fmt.Errorf("needs %d size(s) for '%s', not %d", len(room), op.ResultType(), len(sizes))
	}
	for d, size := range sizes {
		if size < 0 || size > room[d].n {
			return fmt.Errorf("has the size %d in dimension %d, which needs 0 to %d", size, d, room[d].n)
		}
		if !room[d].isFixed() && size != 0 && size != room[d].n {
			return fmt.Errorf("has the size %d in the scalable dimension %d, which needs 0 or %d", size, d, room[d].n)
		}
	}
	if slices.Contains(sizes, 0) && slices.Max(sizes) != 0 {
		return errors.New("needs 0 for every size if one is 0, since no lane is true then")
	}
	return nil
}

// A bound says how many lanes are true, from the start of one dimension of a mask.
type bound struct {
	// operand is that of a create_mask, and nil for a constant_mask.
	operand *ir.Value
	// lanes is the number, if it is known. It is allLanes if it reaches the end of the dimension.
	lanes int64
}

const (
	unknownLanes = -1
	allLanes     = math.MaxInt64
)

// boundsOf returns a bound for each of the rowsOf a mask, or nil if it is not made by a create_mask or a constant_mask.
func boundsOf(mask *ir.Value) (bounds []bound) {
	switch op := mask.Def().View().(type) {
	case ConstantMaskOp:
		room := rowsOf(op.ResultType())
		for d, size := range op.MaskDimSizes() {
			bounds = append(bounds, bound{lanes: lanesWithin(size, extent{n: room[d].n})})
		}
	case CreateMaskOp:
		room := rowsOf(op.ResultType())
		for d, operand := range op.Bounds() {
			bounds = append(bounds, bound{operand, lanesBelow(operand, room[d])})
		}
	}
	return bounds
}

func lanesWithin(n int64, room extent) int64 {
	if room.isFixed() && n >= room.n {
		return allLanes
	}
	return max(n, 0)
}

// lanesBelow returns how many of a dimension's indices are less than v.
func lanesBelow(v *ir.Value, room extent) int64 {
	if n, ok := portableIndex(v); ok {
		return lanesWithin(n, room)
	}
	if vscaleFactor(v) >= room.n {
		return allLanes
	}
	return unknownLanes
}

// portableIndex returns the value of a constant index, if it is the same with 32 bits as with 64.
func portableIndex(v *ir.Value) (int64, bool) {
	n, ok := v.Int()
	return n, ok && n == int64(int32(n))
}

// vscaleFactor returns k if v is k * vscale, and otherwise 0. So it does if k is so large that the product might wrap.
func vscaleFactor(v *ir.Value) int64 {
	if ir.Is[VectorScaleOp](v.Def()) {
		return 1
	}
	product, ok := ir.As[arith.MulIOp](v.Def())
	if !ok {
		return 0
	}
	scale, factor := product.Lhs(), product.Rhs()
	if !ir.Is[VectorScaleOp](scale.Def()) {
		scale, factor = factor, scale
	}
	if k, ok := factor.Int(); ok && k <= math.MaxUint16 && ir.Is[VectorScaleOp](scale.Def()) {
		return k
	}
	return 0
}

// maskKind is what is known of all the lanes of a mask.
type maskKind int

const (
	maskUnknown maskKind = iota
	maskAllTrue
	maskAllFalse
)

// maskOf tells whether a mask is known to be true in every lane, or in none.
func maskOf(mask *ir.Value) maskKind {
	if dense, ok := mask.Constant().(*ir.DenseAttr); ok {
		switch lane, ok := dense.Splat().(*ir.IntegerAttr); {
		case !ok:
			return maskUnknown
		case lane.IsZero():
			return maskAllFalse
		}
		return maskAllTrue
	}
	if bounds := boundsOf(mask); bounds != nil {
		return kindOfBounds(bounds)
	}
	return maskUnknown
}

func kindOfBounds(bounds []bound) maskKind {
	kind := maskAllTrue
	for _, b := range bounds {
		if b.lanes == 0 {
			return maskAllFalse
		}
		if b.lanes != allLanes {
			kind = maskUnknown
		}
	}
	return kind
}
