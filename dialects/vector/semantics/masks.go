package semantics

import (
	"math"
	"slices"

	"github.com/odsgen/odsgen/dialects/vector"
	"github.com/odsgen/odsgen/internal/meaning"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func vscale(c *interp.Compiler, op vector.VectorScaleOp) interp.Step {
	result := c.Slot(op.Res())
	return func(f *interp.Frame) { f.Set(result, interp.Bits(interp.VScale)) }
}

func countLanes(c *interp.Compiler, op vector.StepOp) interp.Step {
	return operandOf(c, op.Result()).step(func(_ *interp.Frame, lanes []interp.Value) {
		for i := range lanes {
			lanes[i] = interp.Bits(uint64(i))
		}
	})
}

// turnOn sets the lanes of a new mask whose indices are all below their bounds.
func turnOn(lanes []interp.Value, sizes, bounds []int64) {
	if len(sizes) == 0 {
		sizes = []int64{1}
	}
	box := strided.Whole(sizes)
	box.Sizes = make([]int64, len(sizes))
	for d, size := range sizes {
		box.Sizes[d] = min(max(bounds[d], 0), size)
	}
	for _, lane := range box.Positions() {
		lanes[lane] = interp.Bool(true)
	}
}

func constantMask(c *interp.Compiler, op vector.ConstantMaskOp) interp.Step {
	result, bounds := operandOf(c, op.Result()), slices.Clone(op.MaskDimSizes())
	for d, size := range op.ResultType().Shape() {
		if bounds[d] == size { // That means all the lanes, even of a scalable dimension.
			bounds[d] = math.MaxInt64
		}
	}
	return result.step(func(_ *interp.Frame, lanes []interp.Value) { turnOn(lanes, result.sizes, bounds) })
}

func createMask(c *interp.Compiler, op vector.CreateMaskOp) interp.Step {
	result, bounds := operandOf(c, op.Result()), c.Slots(op.Bounds())
	return result.step(func(f *interp.Frame, lanes []interp.Value) {
		if poison, ok := meaning.FirstPoison(f, bounds); ok {
			fillWith(lanes, poison)
			return
		}
		turnOn(lanes, result.sizes, f.Indices(bounds))
	})
}

// maskAround returns the mask and the passthru value of the vector.mask that holds op. Either may be nil.
func maskAround(c *interp.Compiler, op *ir.Op) (mask, passthru *operand) {
	around, ok := ir.As[vector.MaskOp](op.Parent())
	if !ok {
		return nil, nil
	}
	return operandOf(c, around.Mask()), operandOf(c, around.Passthru())
}

// underMask only runs its body, because each op that it may hold looks for the mask itself.
func underMask(c *interp.Compiler, op vector.MaskOp) interp.Step {
	if op.Masked() == nil && op.Passthru() != nil {
		return chooseLanes(c, op)
	}
	if inner := op.Masked(); inner != nil && inner.Info().DialectName() != op.Op.Info().DialectName() {
		return interp.Refuse("cannot apply its mask to '%s', which is of another dialect", inner.Name())
	}
	body, results := c.Region(op.MaskRegion()), c.Slots(op.Results())
	return func(f *interp.Frame) { f.Move(results, body.Run(f)) }
}

// chooseLanes compiles a vector.mask that holds no op, and has a passthru value.
func chooseLanes(c *interp.Compiler, op vector.MaskOp) interp.Step {
	mask, passthru := operandOf(c, op.Mask()), operandOf(c, op.Passthru())
	yielded := operandOf(c, op.MaskRegion().Entry().Last().Operand(0))
	if disagree(mask.sizes, passthru) {
		return interp.Refuse("has no meaning, because its mask does not have the shape of '%s'", passthru.typ)
	}
	return operandOf(c, op.Op.Result(0)).step(func(f *interp.Frame, lanes []interp.Value) {
		copy(lanes, yielded.lanes(f))
		keepWhereOff(lanes, mask.lanes(f), passthru.lanes(f))
	})
}

// keepWhereOff gives lanes those of otherwise where a mask is off, and poison where it is poison.
func keepWhereOff(lanes, mask, otherwise []interp.Value) {
	for i, on := range mask {
		if on.IsPoison() {
			lanes[i] = on
		} else if on.Bits() == 0 {
			lanes[i] = otherwise[i]
		}
	}
}
