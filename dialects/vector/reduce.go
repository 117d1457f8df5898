package vector

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// verifyCombines says why kind cannot combine scalars of type t, if it cannot.
func verifyCombines(kind CombiningKind, t ir.Type) error {
	_, isFloat := t.(*ir.FloatType)
	_, isInteger := t.(*ir.IntegerType)
	ok := isInteger || t == ir.Index
	switch kind {
	case CombiningKindADD, CombiningKindMUL:
		ok = ok || isFloat
	case CombiningKindMINNUMF, CombiningKindMAXNUMF, CombiningKindMINIMUMF, CombiningKindMAXIMUMF:
		ok = isFloat
	}
	if !ok {
		return fmt.Errorf("cannot apply %s to '%s'", kind, t)
	}
	return nil
}

func (op ReductionOp) verify(*ir.Verifier) error {
	if op.VectorType().Rank() > 1 {
		return fmt.Errorf("needs a vector of rank 0 or 1; vector.multi_reduction can reduce '%s'", op.VectorType())
	}
	return verifyCombines(op.Kind(), op.Dest().Type())
}

// keptDims returns the dimensions of t that are not among reduced.
func keptDims(t *ir.VectorType, reduced ...int64) (kept []int) {
	for dim := range t.Rank() {
		if !slices.Contains(reduced, int64(dim)) {
			kept = append(kept, dim)
		}
	}
	return kept
}

func (op MultiDimReductionOp) verify(*ir.Verifier) error {
	source := op.SourceType()
	kept := keptDims(source, op.ReductionDims()...)
	if len(kept)+len(op.ReductionDims()) != source.Rank() {
		return fmt.Errorf("needs to reduce distinct dimensions of '%s'", source)
	}
	wanted := source.Elem()
	if len(kept) > 0 {
		wanted = pickDims(source, kept, source.Elem())
	}
	if op.Dest().Type() != wanted {
		return fmt.Errorf("reduces '%s' to '%s', not to '%s'", source, wanted, op.Dest().Type())
	}
	return nil
}

func (op ScanOp) verify(*ir.Verifier) error {
	source := op.SourceType()
	if dim := op.ReductionDim(); dim < 0 || dim >= int64(source.Rank()) {
		return fmt.Errorf("'%s' has no dimension %d", source, dim)
	}
	wanted := pickDims(source, keptDims(source, op.ReductionDim()), source.Elem())
	if !slices.Equal(op.InitialValueType().Shape(), wanted.Shape()) || op.InitialValueType().Elem() != source.Elem() {
		return fmt.Errorf("needs an initial value of type '%s', not '%s'", wanted, op.InitialValueType())
	}
	return verifyCombines(op.Kind(), source.Elem())
}

// ExpectedMaskType returns the type of a mask with a lane for each lane of the source.
func (op ReductionOp) ExpectedMaskType() ir.Type { return op.VectorType().WithElem(ir.I1) }

// ExpectedMaskType returns the type of a mask with a lane for each lane of the source.
func (op MultiDimReductionOp) ExpectedMaskType() ir.Type { return op.SourceType().WithElem(ir.I1) }
