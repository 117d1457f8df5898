// Package meaning has the parts of steps that the meanings of several dialects share. Their arithmetic is in package
// numeric, and their memory in package storage.
package meaning

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Index returns n as a value of type index.
func Index(n int64) interp.Value { return interp.Bits(uint64(n)) }

// FirstPoison returns the first value in the slots that is all poison.
func FirstPoison(f *interp.Frame, slots []interp.Slot) (interp.Value, bool) {
	for _, s := range slots {
		if v := f.Get(s); v.IsPoison() {
			return v, true
		}
	}
	return interp.Value{}, false
}

// Filled returns a vector or a tensor that has x in each element.
func Filled(f *interp.Frame, sizes []int64, x interp.Value) *interp.Shaped {
	s := f.NewShaped(sizes)
	elements := s.Elements()
	for i := range elements {
		elements[i] = x
	}
	return s
}

// NoEffect compiles an op that does nothing in the interpreter, such as a wait or a hint.
func NoEffect[T ir.View](*interp.Compiler, T) interp.Step { return func(*interp.Frame) {} }

// Window compiles the offsets, sizes and strides of a slice.
func Window(c *interp.Compiler, op ir.Sliced) func(f *interp.Frame) (offsets, sizes, strides []int64) {
	offsets, sizes, strides := c.Slots(op.Offsets()), c.Slots(op.Sizes()), c.Slots(op.Strides())
	staticOffsets, staticSizes, staticStrides := op.StaticOffsets(), op.StaticSizes(), op.StaticStrides()
	return func(f *interp.Frame) ([]int64, []int64, []int64) {
		return f.Mixed(staticOffsets, offsets), f.Mixed(staticSizes, sizes), f.Mixed(staticStrides, strides)
	}
}

// Dim compiles a memref.dim or a tensor.dim. sizesOf reads the sizes of its first operand.
func Dim(c *interp.Compiler, op *ir.Op, sizesOf func(f *interp.Frame, source interp.Slot) []int64) interp.Step {
	source, which, result := c.Slot(op.Operand(0)), c.Slot(op.Operand(1)), c.Slot(op.Result(0))
	statedRank := int64(len(op.Operand(0).Type().(ir.ShapedType).Shape()))
	return func(f *interp.Frame) {
		d := f.Index(which)
		// Poison has no sizes, but its type may still show that the dimension exists.
		if v := f.Get(source); v.IsPoison() && d >= 0 && d < statedRank {
			f.Set(result, v)
			return
		}
		sizes := sizesOf(f, source)
		if d < 0 || d >= int64(len(sizes)) {
			f.Fail(interp.Undefined, "asks for dimension %d of a %s of rank %d", d, op.Info().DialectName(), len(sizes))
		}
		f.Set(result, Index(sizes[d]))
	}
}

// maxRank bounds a rank that a program computes. Each op on such a value works through its dimensions at no charge.
const maxRank = 1024

// LimitRank ends the run if the running op is about to give a value too many dimensions.
func LimitRank(f *interp.Frame, rank int64) {
	if rank > maxRank {
		f.Fail(interp.PastLimit, "goes past the limit of %d dimensions: it makes %d", maxRank, rank)
	}
}
