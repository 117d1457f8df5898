package memref

import (
	"errors"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// ViewSource implements ir.ViewLike.
func (op ExtractStridedMetadataOp) ViewSource() *ir.Value { return op.Source() }

func (op ExtractStridedMetadataOp) inferResultTypes() ([]ir.Type, error) {
	t, ok := op.Source().Type().(*ir.MemRefType)
	if !ok {
		return nil, errors.New("needs a ranked memref")
	}
	types := slices.Repeat([]ir.Type{ir.Index}, 2+2*t.Rank())
	types[0] = ir.MemRefOf(nil, t.Elem()).WithSpace(t.Space())
	return types, nil
}

// ViewSource implements ir.ViewLike.
func (op AssumeAlignmentOp) ViewSource() *ir.Value { return op.Memref() }

func (op DistinctObjectsOp) inferResultTypes() ([]ir.Type, error) { return op.Op.OperandTypes(), nil }

func (op DistinctObjectsOp) verify(*ir.Verifier) error {
	if op.Op.NumOperands() == 0 {
		return errors.New("needs at least one operand")
	}
	return nil
}
