package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// transferOp is a TransferReadOp or a TransferWriteOp.
type transferOp interface {
	placed
	BaseType() ir.ShapedType
	Mask() *ir.Value
	PermutationMap() *ir.AffineMapAttr
	InBounds() *ir.ArrayAttr
	SetMask(*ir.Value)
	SetPermutationMap(*ir.AffineMapAttr)
	SetInBounds(*ir.ArrayAttr)
	// moved returns the vector that is read or written.
	moved() *ir.Value
}

func (op TransferReadOp) moved() *ir.Value  { return op.Vector() }
func (op TransferWriteOp) moved() *ir.Value { return op.ValueToStore() }

func movedType(op transferOp) *ir.VectorType { return op.moved().Type().(*ir.VectorType) }

// repeated stands in a list of a map's dimensions for the result 0, along which one element is repeated.
const repeated = -1

// dimsOfMap returns the dimension that each result of a map names. It fails unless they are distinct dimensions or
// zeros, and the map has no symbols.
func dimsOfMap(m *ir.AffineMapAttr) (dims []int, ok bool) {
	seen := make([]bool, m.NumDims())
	for _, e := range m.Results() {
		switch {
		case e.Kind() == ir.AffineConstant && e.Value() == 0:
			dims = append(dims, repeated)
		case e.Kind() == ir.AffineDim && !seen[e.Value()]:
			seen[e.Value()] = true
			dims = append(dims, int(e.Value()))
		default:
			return nil, false
		}
	}
	return dims, m.NumSymbols() == 0
}

// mapOfDims is the inverse of dimsOfMap.
func mapOfDims(rank int, dims []int) *ir.AffineMapAttr {
	results := make([]*ir.AffineExpr, len(dims))
	for i, dim := range dims {
		if dim == repeated {
			results[i] = ir.NewAffineLeaf(ir.AffineConstant, 0)
		} else {
			results[i] = ir.NewAffineLeaf(ir.AffineDim, int64(dim))
		}
	}
	return ir.NewAffineMap(rank, 0, results...)
}

// lastDims returns the last n dimensions of a base.
func lastDims(rank, n int) []int {
	dims := make([]int, n)
	for i := range dims {
		dims[i] = rank - n + i
	}
	return dims
}

// baseDims returns the dimension of the base that each dimension of a valid transfer's vector runs along.
func baseDims(op transferOp) []int {
	dims, _ := dimsOfMap(op.PermutationMap())
	return dims
}

// promises returns in_bounds.
func promises(op transferOp) []bool {
	inBounds := make([]bool, len(op.InBounds().Items()))
	for i, item := range op.InBounds().Items() {
		inBounds[i] = !item.(*ir.IntegerAttr).IsZero()
	}
	return inBounds
}

func promisesAttr(inBounds []bool) *ir.ArrayAttr {
	items := make([]ir.Attribute, len(inBounds))
	for i, promised := range inBounds {
		items[i] = ir.NewBool(promised)
	}
	return ir.NewArray(items...)
}

// transferRank returns how many dimensions of a vector run along the base. The others lie within one of its elements.
func transferRank(base ir.ShapedType, t *ir.VectorType) int {
	if elem, ok := base.Elem().(*ir.VectorType); ok {
		return t.Rank() - elem.Rank()
	}
	return t.Rank()
}

// usualMap returns the map that the text leaves out, or nil if the ranks allow none.
func usualMap(base ir.ShapedType, t *ir.VectorType) *ir.AffineMapAttr {
	rank, n := len(base.Shape()), transferRank(base, t)
	if n < 0 || n > rank {
		return nil
	}
	return mapOfDims(rank, lastDims(rank, n))
}

// transferMaskType returns the type of the mask for a vector that runs along dims. It has one lane if there are none.
func transferMaskType(t *ir.VectorType, dims []int) *ir.VectorType {
	var order []int
	for i, dim := range dims {
		if dim != repeated {
			order = append(order, i)
		}
	}
	if len(order) == 0 {
		return ir.VectorOf([]int64{1}, ir.I1)
	}
	slices.SortFunc(order, func(i, j int) int { return dims[i] - dims[j] })
	return pickDims(t, order, ir.I1)
}

// pickDims returns the vector of elem that has some dimensions of t.
func pickDims(t *ir.VectorType, dims []int, elem ir.Type) *ir.VectorType {
	all, picked := extentsOf(t), make([]extent, len(dims))
	for i, dim := range dims {
		picked[i] = all[dim]
	}
	return vectorOfExtents(picked, elem)
}

// ExpectedMaskType returns the type of a mask with a lane for each element of the block.
func (op TransferReadOp) ExpectedMaskType() ir.Type {
	return transferMaskType(op.VectorType(), baseDims(op))
}

// ExpectedMaskType returns the type of a mask with a lane for each element of the block.
func (op TransferWriteOp) ExpectedMaskType() ir.Type {
	return transferMaskType(op.ValueToStoreType(), baseDims(op))
}

// CanSpeculate reports whether the base is a tensor, where a broken promise gives only poison.
func (op TransferReadOp) CanSpeculate() bool { return !isMemRef(op.Base()) }

// CanSpeculate reports whether the base is a tensor, where a broken promise gives only poison.
func (op TransferWriteOp) CanSpeculate() bool { return !isMemRef(op.Base()) }

func (op TransferReadOp) verify(*ir.Verifier) error {
	elem := op.BaseType().Elem()
	if op.Padding().Type() != elem {
		return fmt.Errorf("needs padding of type '%s', not '%s'", elem, op.Padding().Type())
	}
	switch elem.(type) {
	case *ir.ComplexType, ir.BaseMemRefType:
		return fmt.Errorf("cannot read lanes from elements of type '%s'", elem)
	}
	return verifyTransfer(op)
}

func (op TransferWriteOp) verify(*ir.Verifier) error {
	if err := verifyTransfer(op); err != nil {
		return err
	}
	if slices.Contains(baseDims(op), repeated) {
		return errors.New("cannot write several lanes to one element, so its permutation_map may not have a 0")
	}
	return verifyChangedCopy(op.Base(), op.Result())
}

var errMaskOnVectors = errors.New("cannot have a mask, because the elements of its base are vectors")

func verifyTransfer(op transferOp) error {
	base, t := op.BaseType(), movedType(op)
	if err := verifyTransferBase(base); err != nil {
		return err
	}
	if err := verifyIndexCount(base, op.Indices()); err != nil {
		return err
	}
	if err := verifyTransferMap(op.PermutationMap(), base, t); err != nil {
		return err
	}
	dims := baseDims(op)
	_, holdsVectors := base.Elem().(*ir.VectorType)
	switch mask, unit := op.Mask(), rowBits(base.Elem()); {
	case op.Operation().Attr("masked") != nil:
		return errors.New("has the attribute 'masked', which 'in_bounds' has replaced")
	case unit > 0 && rowBits(t)%unit != 0:
		return fmt.Errorf("needs each row of '%s' to have the bits of a whole number of '%s'", t, base.Elem())
	case len(op.InBounds().Items()) != len(dims):
		return fmt.Errorf("needs an entry of in_bounds for each of the %d results of its permutation_map", len(dims))
	case mask != nil && holdsVectors:
		return errMaskOnVectors
	case mask != nil && mask.Type() != transferMaskType(t, dims):
		return fmt.Errorf("needs a mask of type '%s', not '%s'", transferMaskType(t, dims), mask.Type())
	}
	return nil
}

func verifyTransferBase(t ir.Type) error {
	switch t.(type) {
	case *ir.MemRefType, *ir.TensorType:
		return nil
	}
	return fmt.Errorf("needs a ranked memref or tensor as its base, not '%s'", t)
}

func verifyTransferMap(m *ir.AffineMapAttr, base ir.ShapedType, t *ir.VectorType) error {
	rank := transferRank(base, t)
	switch _, ok := dimsOfMap(m); {
	case rank < 0:
		return fmt.Errorf("'%s' has fewer dimensions than one element of '%s'", t, base)
	case m.NumDims() != len(base.Shape()) || len(m.Results()) != rank:
		return fmt.Errorf("needs a permutation_map of %d dimension(s) and %d result(s)", len(base.Shape()), rank)
	case !ok:
		return errors.New("needs a permutation_map with no symbols, whose results are distinct dimensions or 0")
	}
	return nil
}

// rowBits returns the width of a scalar, or of the last dimension of a vector. It is 0 if that is not known.
func rowBits(t ir.Type) int64 {
	switch t := t.(type) {
	case *ir.VectorType:
		if t.Rank() == 0 {
			return rowBits(t.Elem())
		}
		return t.Shape()[t.Rank()-1] * rowBits(t.Elem())
	case *ir.ComplexType:
		return 2 * rowBits(t.Elem())
	}
	return int64(ir.BitWidth(t))
}
