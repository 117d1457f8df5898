package tospirv

// Vulkan has no atomics on integers of 8 or 16 bits. A shader that cannot store those singly keeps them in words, on
// which it has. One that can, perhaps only because the module also has a vector of bytes, declares as words just the
// allocations that atomics change.

import (
	"github.com/odsgen/odsgen/dialects/arith"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/ir"
)

// holdNarrowAtomicsInWords rewrites a shader's module that is not lowered yet.
func holdNarrowAtomicsInWords(module *ir.Op, types *typeConverter) {
	var changed []*ir.Value
	for op := range module.Walk() {
		switch view := op.View().(type) {
		case memref.GenericAtomicRMWOp:
			changed = append(changed, view.Memref())
		case memref.AtomicRMWOp:
			changed = append(changed, view.Memref())
		}
	}
	for _, v := range changed {
		root := allocationOf(v)
		t, isRanked := root.Type().(*ir.MemRefType)
		if !isRanked || !isIn(t, spirv.StorageClassStorageBuffer) && !isIn(t, spirv.StorageClassWorkgroup) {
			continue
		}
		cell, err := types.cell(t.Elem(), t.Space().(*spirv.StorageClassAttr).Value())
		if _, isInteger := cell.(*ir.IntegerType); err != nil || !isInteger || bitsOf(cell) >= 32 {
			continue
		}
		words := ir.Dynamic
		if count, _ := types.extent(t); count > 0 { // A layout that has no extent is refused later.
			words = (count*bitsOf(cell) + 31) / 32
		}
		declareAs(module, root, ir.MemRefOf([]int64{words}, ir.I32).WithSpace(t.Space()))
	}
}

// bitcast words -> the memref of narrow integers that they hold, of which only its type tells more
func (l *lowering) viewAsNarrow(op arith.BitcastOp) error {
	words, err := l.viewOf(op.In())
	if err != nil {
		return err
	}
	return l.define(op, view{origin: words.origin, skew: ir.Static(0)})
}
