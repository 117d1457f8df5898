// Package shapes has the arithmetic of sizes, slices and reshapes that memrefs and tensors share.
// A size is a number or ir.Dynamic, or an ir.Mixed where a value can stand for it.
package shapes

import (
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Times multiplies numbers that may be ir.Dynamic. What overflows is dynamic too.
func Times(a, b int64) int64 {
	if a == 0 || b == 0 {
		return 0
	}
	overflows := a*b/b != a
	if a == ir.Dynamic || b == ir.Dynamic || overflows {
		return ir.Dynamic
	}
	return a * b
}

// Plus adds numbers that may be ir.Dynamic. What overflows is dynamic too.
func Plus(a, b int64) int64 {
	overflows := (a+b > a) != (b > 0)
	if a == ir.Dynamic || b == ir.Dynamic || overflows {
		return ir.Dynamic
	}
	return a + b
}

// product is dynamic if any size is, even beside a 0.
func product(sizes []int64) int64 {
	if !IsStatic(sizes) {
		return ir.Dynamic
	}
	n := int64(1)
	for _, size := range sizes {
		n = Times(n, size)
	}
	return n
}

// CountDynamic returns how many entries are ir.Dynamic.
func CountDynamic(list []int64) (n int) {
	for _, x := range list {
		if x == ir.Dynamic {
			n++
		}
	}
	return n
}

// IsStatic reports whether no entry is ir.Dynamic.
func IsStatic(list []int64) bool { return !slices.Contains(list, ir.Dynamic) }

// MayEqual reports whether two sizes can be the same at run time.
func MayEqual(a, b int64) bool { return a == b || a == ir.Dynamic || b == ir.Dynamic }

// AllDims returns the dimensions of a shape of that rank, in order.
func AllDims(rank int) []int {
	dims := make([]int, rank)
	for i := range dims {
		dims[i] = i
	}
	return dims
}

// Pick returns the items at these positions.
func Pick[T any](items []T, positions []int) []T {
	picked := make([]T, len(positions))
	for i, at := range positions {
		picked[i] = items[at]
	}
	return picked
}

// Same reports whether a and b are known to be one number.
func Same(a, b ir.Mixed) bool {
	if a.IsNone() || b.IsNone() {
		return false
	}
	n, ok := a.Int()
	return a == b || ok && b.Is(n)
}

// AllAre reports whether each entry is known to be n.
func AllAre(list []ir.Mixed, n int64) bool {
	return !slices.ContainsFunc(list, func(m ir.Mixed) bool { return !m.Is(n) })
}

// Constified returns list with attributes in place of the constant values that are allowed.
func Constified(list []ir.Mixed, allowed func(int64) bool) []ir.Mixed {
	list = slices.Clone(list)
	for i, m := range list {
		if n, ok := m.Int(); ok && n != ir.Dynamic && allowed(n) {
			list[i] = ir.Static(n)
		}
	}
	return list
}

// IsNotNegative accepts what may be a size or an offset.
func IsNotNegative(n int64) bool { return n >= 0 }

// Entries returns the integers of an array attribute, such as the offsets of a vector's slice.
func Entries(list *ir.ArrayAttr) []int64 {
	entries := make([]int64, len(list.Items()))
	for i, item := range list.Items() {
		entries[i] = item.(*ir.IntegerAttr).Int()
	}
	return entries
}
