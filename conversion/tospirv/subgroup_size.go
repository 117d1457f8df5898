package tospirv

// A kernel that shuffles among 32 lanes compiles for any device, and gives wrong numbers on one whose subgroups have 8.
// SPIR-V keeps no trace of a shuffle's width, so the compiler notes how many lanes each kernel counts on.

import (
	"math"
	"math/bits"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/spirvargs"
	"github.com/odsgen/odsgen/ir"
)

// subgroupSizes gives the lanes that each kernel of a module needs, by its name. The functions that have collective
// ops must have been inlined. A kernel that asks for the size of its subgroup is trusted to suit any.
func subgroupSizes(module *ir.Op) map[string]int64 {
	sizes := map[string]int64{}
	for kernel := range ir.All[gpu.GPUFuncOp](module) {
		if !kernel.IsKernel() || contains(kernel.Op, func(op *ir.Op) bool { return ir.Is[gpu.SubgroupSizeOp](op) }) {
			continue
		}
		block := entryABI(kernel.Op).WorkgroupSize().Ints()
		var lanes int64
		for op := range kernel.Op.Walk() {
			lanes = max(lanes, lanesSpanned(op, block))
		}
		sizes[kernel.SymName()] = min(lanes, threadsOf(block))
	}
	return sizes
}

// threadsOf counts up to the greatest i32, which is also what it gives for a workgroup of any size.
func threadsOf(block []int64) int64 {
	if len(block) == 0 {
		return math.MaxInt32
	}
	threads := int64(1)
	for _, size := range block {
		threads = min(threads*size, math.MaxInt32)
	}
	return threads
}

// lanesSpanned returns how many lanes op needs in a subgroup, or 0 if that is known only at run time.
func lanesSpanned(op *ir.Op, block []int64) int64 {
	switch op := op.View().(type) {
	case gpu.ShuffleOp:
		width, _ := valueInBlock(op.Width(), block)
		offset, isKnown := valueInBlock(op.Offset(), block)
		if op.Mode() == gpu.ShuffleModeXor && isKnown && offset >= 0 && isPowerOfTwo(int(width)) {
			return min(width, 1<<bits.Len32(uint32(offset))) // Partners lie in one run of this many lanes.
		}
		return width
	case gpu.RotateOp:
		return op.Width()
	case gpu.SubgroupReduceOp:
		size, _ := op.ClusterSize()
		return min(size, math.MaxInt32) * min(op.ClusterStride(), math.MaxInt32)
	case gpu.SubgroupBroadcastOp:
		if op.Lane() == nil {
			return 0
		}
		if lane, isKnown := valueInBlock(op.Lane(), block); isKnown {
			return lane + 1
		}
	}
	return 0
}

// valueInBlock evaluates a constant or a size of the workgroup, through any casts between integers.
func valueInBlock(v *ir.Value, block []int64) (int64, bool) {
	for ir.Is[ir.Cast](v.Def()) && v.Def().NumOperands() == 1 && !isFloat(v.Type()) {
		v = v.Def().Operand(0)
	}
	if size, ok := ir.As[gpu.BlockDimOp](v.Def()); ok && int(size.Dimension()) < len(block) {
		return block[size.Dimension()], true
	}
	return v.Int()
}

func noteSubgroupSize(function spirv.FuncOp, lanes int64) {
	if lanes > 1 {
		function.Op.SetAttr(spirvargs.SubgroupSizeName, ir.NewInt(ir.I32, lanes))
	}
}
