// Package storage makes and copies the interpreter's memrefs, for the meanings of memref, affine and gpu.
package storage

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/affinemath"
	"github.com/odsgen/odsgen/internal/strided"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Allocation compiles an op that allocates the memref v, given its dynamic sizes and its symbols.
func Allocation(c *interp.Compiler, v *ir.Value, sizes, symbols []*ir.Value, lifetime interp.Lifetime) interp.Step {
	t := v.Type().(*ir.MemRefType)
	result, sizeSlots, symbolSlots := c.Slot(v), c.Slots(sizes), c.Slots(symbols)
	return func(f *interp.Frame) {
		m := Allocate(f, t, f.Mixed(t.Shape(), sizeSlots), f.Indices(symbolSlots), lifetime)
		f.Set(result, interp.Object(m))
	}
}

// Allocate returns new memory that has t's layout. If that is not strided, no op can tell it from a row-major one.
func Allocate(f *interp.Frame, t *ir.MemRefType, sizes, symbols []int64, lifetime interp.Lifetime) *interp.MemRef {
	strides, offset, isStrided := layoutOf(t, sizes, symbols)
	if !isStrided || strided.HasNegative(sizes) {
		return f.Allocate(t.Elem(), sizes, lifetime)
	}
	first, end := (&interp.MemRef{Offset: offset, Sizes: sizes, Strides: strides}).Span()
	if first < 0 {
		f.Fail(interp.Undefined, "has a layout that reaches below the start of its allocation")
	}
	return f.Allocate(t.Elem(), []int64{end}, lifetime).View(offset, sizes, strides)
}

// layoutOf returns the strides and the offset that t's layout has for these symbols, unless it is the default.
func layoutOf(t *ir.MemRefType, sizes, symbols []int64) (strides []int64, offset int64, ok bool) {
	switch layout := t.Layout().(type) {
	case *ir.StridedAttr:
		strides, offset, _ = t.Strides()
		numbers := append([]int64{offset}, strides...)
		for i, n := range numbers {
			if n == ir.Dynamic && len(symbols) > 0 {
				numbers[i], symbols = symbols[0], symbols[1:]
			}
		}
		strides, offset, ok = numbers[1:], numbers[0], true
	case *ir.AffineMapAttr:
		known := func(leaf affinemath.Expr) affinemath.Expr {
			if leaf.Kind() == ir.AffineSymbol && leaf.Value() < int64(len(symbols)) {
				return affinemath.Constant(symbols[leaf.Value()])
			}
			return leaf
		}
		var results []*ir.AffineExpr
		for _, result := range layout.Results() {
			results = append(results, affinemath.Substitute(result, known))
		}
		strides, offset, ok = ir.NewAffineMap(len(sizes), len(symbols), results...).StridesFor(sizes)
	}
	return strides, offset, ok && offset != ir.Dynamic && !slices.Contains(strides, ir.Dynamic)
}

// Initialize returns the memory of a global.
func Initialize(f *interp.Frame, global memref.GlobalOp) *interp.MemRef {
	t := global.Type()
	m := Allocate(f, t, t.Shape(), nil, interp.Static)
	if initial, ok := global.InitialValue().(ir.ElementsAttr); ok {
		next := initialElements(f, initial)
		for position := range f.Positions(m) {
			f.Store(m, position, next())
		}
	}
	if global.Constant() {
		m.Freeze()
	}
	return m
}

// initialElements returns a function that gives each element in turn. A dense constant is not first made a tensor,
// which takes several times the memory.
func initialElements(f *interp.Frame, initial ir.ElementsAttr) (next func() interp.Value) {
	i := -1
	if dense, ok := initial.(*ir.DenseAttr); ok {
		if splat := dense.Splat(); splat != nil {
			element := f.Constant(splat, initial.ShapedType().Elem())
			return func() interp.Value { return element }
		}
		return func() interp.Value {
			i++
			return f.Constant(dense.At(i), initial.ShapedType().Elem())
		}
	}
	elements := f.Constant(initial, initial.Type()).Object().(*interp.Shaped).Elements()
	return func() interp.Value {
		i++
		return elements[i]
	}
}
