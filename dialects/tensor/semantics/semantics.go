package semantics

import (
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/dialects/tensor"
	"github.com/odsgen/odsgen/internal/english"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// All returns the meanings of the dialect's ops.
func All() []interp.Meaning {
	return []interp.Meaning{
		interp.Compile(empty),
		interp.Compile(splat),
		interp.Compile(fromElements),
		interp.Compile(generate),
		interp.Compile(pad),
		interp.Compile(concat),

		interp.Compile(extract),
		interp.Compile(insert),
		interp.Compile(gather),
		interp.Compile(scatter),
		interp.Compile(extractSlice),
		interp.Compile(insertSlice),
		interp.Compile(parallelInsertSlice),

		interp.Compile(dim),
		interp.Compile(rank),
		interp.Compile(func(c *interp.Compiler, op tensor.CastOp) interp.Step { return cast(c, op.Op) }),
		interp.Compile(func(c *interp.Compiler, op tensor.BitcastOp) interp.Step { return cast(c, op.Op) }),
		interp.Compile(reshape),
		interp.Compile(expandShape),
		interp.Compile(collapseShape),
	}
}

// pure compiles an op that may be run where its result is not used. So it gives poison where it goes wrong, and where
// one of the operands that its sizes depend on is all poison. Such a result has no sizes, even if its type states them,
// since a rewrite of its users may rely on sizes that only hold if it goes right.
func pure(
	c *interp.Compiler, op *ir.Op, needs []*ir.Value, run func(*interp.Frame) (*interp.Shaped, error),
) interp.Step {
	needed, result, t := c.Slots(needs), c.Slot(op.Result(0)), op.Result(0).Type()
	return func(f *interp.Frame) {
		if poison, ok := meaning.FirstPoison(f, needed); ok {
			f.Set(result, poison)
			return
		}
		s, err := run(f)
		if err == nil {
			err = checkSizes(t, s.Sizes())
		}
		if err != nil {
			f.Set(result, interp.Poison(op, err.Error()))
			return
		}
		f.Set(result, interp.Object(s))
	}
}

// checkSizes returns an error unless a tensor of type t may have these sizes.
func checkSizes(t ir.Type, sizes []int64) error {
	if strided.HasNegative(sizes) {
		return fmt.Errorf("has the negative size %d", slices.Min(sizes))
	}
	if ranked, ok := t.(*ir.TensorType); ok && !strided.AllowsAll(ranked.Shape(), sizes) {
		return fmt.Errorf("gives a tensor of sizes %s, which is not a '%s'", english.List(sizes), t)
	}
	return nil
}

// undefinedIf ends the run if there is an error.
func undefinedIf(f *interp.Frame, err error) {
	if err != nil {
		f.Fail(interp.Undefined, "%v", err)
	}
}
