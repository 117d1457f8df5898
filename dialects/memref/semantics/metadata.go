package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// inquiry compiles an op that tells something about its first operand. Of poison, it gives poison.
func inquiry(c *interp.Compiler, op *ir.Op, answer func(*interp.Frame, *interp.MemRef, []interp.Slot)) interp.Step {
	operands, results := c.Slots(op.Operands()), c.Slots(op.Results())
	return func(f *interp.Frame) {
		poison, isPoison := meaning.FirstPoison(f, operands)
		if !isPoison {
			answer(f, f.MemRef(operands[0]), results)
			return
		}
		for _, result := range results {
			f.Set(result, poison)
		}
	}
}

func dim(c *interp.Compiler, op memref.DimOp) interp.Step {
	return meaning.Dim(c, op.Op, func(f *interp.Frame, source interp.Slot) []int64 { return f.MemRef(source).Sizes })
}

func rank(c *interp.Compiler, op memref.RankOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], meaning.Index(int64(len(m.Sizes))))
	})
}

func stridedMetadata(c *interp.Compiler, op memref.ExtractStridedMetadataOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], interp.Object(m.View(0, nil, nil)))
		for i, n := range slices.Concat([]int64{m.Offset}, m.Sizes, m.Strides) {
			f.Set(results[1+i], meaning.Index(n))
		}
	})
}

func alignedPointer(c *interp.Compiler, op memref.ExtractAlignedPointerAsIndexOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], interp.Bits(f.Address(m)))
	})
}
