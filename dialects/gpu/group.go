package gpu

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

func verifyOperation(operation AllReduceOperation, t ir.Type) error {
	_, isFloat := ir.ElemOrSelf(t).(*ir.FloatType)
	fits := !isFloat
	switch operation {
	case AllReduceOperationAdd, AllReduceOperationMul:
		fits = true
	case AllReduceOperationMinNumF, AllReduceOperationMaxNumF, AllReduceOperationMinimumF, AllReduceOperationMaximumF:
		fits = isFloat
	}
	if !fits {
		return fmt.Errorf("cannot combine values of type '%s' with %s", t, operation)
	}
	return nil
}

func (op AllReduceOp) verifyRegions(*ir.Verifier) error {
	t, entry := op.Result().Type(), op.Body().Entry()
	operation, isNamed := op.OpAttribute()
	if isNamed == (entry != nil) {
		return errors.New("needs either the name of an operation or a body, and not both")
	}
	if isNamed {
		return verifyOperation(operation, t)
	}
	if !slices.Equal(ir.TypesOf(entry.Args()), []ir.Type{t, t}) {
		return fmt.Errorf("needs a body that takes two arguments of type '%s'", t)
	}
	yields := false
	for block := range op.Body().Blocks() {
		if !ir.Is[YieldOp](block.Last()) {
			continue
		}
		yields = true
		if given := block.Last().OperandTypes(); !slices.Equal(given, []ir.Type{t}) {
			return fmt.Errorf("needs its body to yield one '%s', but it yields %v", t, given)
		}
	}
	if !yields {
		return errors.New("needs a 'gpu.yield' in its body")
	}
	return nil
}

func isPowerOfTwo(n int64) bool { return bits.OnesCount32(uint32(n)) == 1 }

func (op SubgroupReduceOp) verify(*ir.Verifier) error {
	size, isClustered := op.ClusterSize()
	switch stride := op.ClusterStride(); {
	case isClustered && !isPowerOfTwo(size):
		return fmt.Errorf("has the cluster size %d, which is not a power of two", size)
	case !isClustered && stride != 1:
		return errors.New("has a cluster stride, but no cluster size")
	case !isPowerOfTwo(stride):
		return fmt.Errorf("has the cluster stride %d, which is not a power of two", stride)
	}
	return verifyOperation(op.OpAttribute(), op.Result().Type())
}

func (op RotateOp) verify(*ir.Verifier) error {
	if offset, width := uint32(op.Offset()), uint32(op.Width()); offset >= width {
		return fmt.Errorf("has the offset %d, which is not less than its width, %d", offset, width)
	}
	return nil
}

func (op SubgroupBroadcastOp) verify(*ir.Verifier) error {
	if (op.BroadcastType() == BroadcastTypeSpecificLane) != (op.Lane() != nil) {
		return errors.New("takes a lane with specific_lane, and only then")
	}
	return nil
}
