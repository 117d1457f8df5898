package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// inquiry compiles an op that tells something about its first operand. Of poison, it gives poison.
func inquiry(c *interp.Compiler, op *ir.Op, answer func(*interp.Frame, *interp.MemRef, []interp.Slot)) interp.Step {
	operands, results := c.Slots(op.Operands()), c.Slots(op.Results())
	return func(f *interp.Frame) {
		poison, isPoison := firstPoison(f, operands)
		if !isPoison {
			answer(f, f.MemRef(operands[0]), results)
			return
		}
		for _, result := range results {
			f.Set(result, poison)
		}
	}
}

func index(n int64) interp.Value { return interp.Bits(uint64(n)) }

func dim(c *interp.Compiler, op memref.DimOp) interp.Step {
	source, which, result := c.Slot(op.Source()), c.Slot(op.Index()), c.Slot(op.Op.Result(0))
	ranked, isRanked := op.Source().Type().(*ir.MemRefType)
	return func(f *interp.Frame) {
		d := f.Index(which)
		// Poison has no sizes, but its type may still show that the dimension exists.
		if v := f.Get(source); v.IsPoison() && isRanked && d >= 0 && d < int64(ranked.Rank()) {
			f.Set(result, v)
			return
		}
		m := f.MemRef(source)
		if d < 0 || d >= int64(len(m.Sizes)) {
			f.Fail(interp.Undefined, "asks for dimension %d of a memref of rank %d", d, len(m.Sizes))
		}
		f.Set(result, index(m.Sizes[d]))
	}
}

func rank(c *interp.Compiler, op memref.RankOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], index(int64(len(m.Sizes))))
	})
}

func stridedMetadata(c *interp.Compiler, op memref.ExtractStridedMetadataOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], interp.Object(m.View(0, nil, nil)))
		for i, n := range slices.Concat([]int64{m.Offset}, m.Sizes, m.Strides) {
			f.Set(results[1+i], index(n))
		}
	})
}

func alignedPointer(c *interp.Compiler, op memref.ExtractAlignedPointerAsIndexOp) interp.Step {
	return inquiry(c, op.Op, func(f *interp.Frame, m *interp.MemRef, results []interp.Slot) {
		f.Set(results[0], interp.Bits(f.Address(m)))
	})
}
