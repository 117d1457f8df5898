package memref

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/ub"
	"github.com/odsgen/odsgen/ir"
)

// SlotHolds implements ir.SlotAllocation, for a memref of one element.
func (op AllocaOp) SlotHolds(t ir.Type) bool {
	isLonger := func(size int64) bool { return size != 1 }
	return t == op.MemrefType().Elem() && !slices.ContainsFunc(op.MemrefType().Shape(), isLonger)
}

// InitialValue implements ir.SlotAllocation.
func (AllocaOp) InitialValue(b *ir.Builder, t ir.Type) *ir.Value {
	return ub.PoisonOpArgs{Result: t}.Build(b).Result()
}

// SlotOperands implements ir.SlotAccess. A slot has one element, so the indices can only be 0.
func (op LoadOp) SlotOperands() (pointer, stored *ir.Value) { return op.Memref(), nil }

// SlotOperands implements ir.SlotAccess.
func (op StoreOp) SlotOperands() (pointer, stored *ir.Value) { return op.Memref(), op.Value() }
