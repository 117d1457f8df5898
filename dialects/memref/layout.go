package memref

import (
	"fmt"

	"github.com/odsgen/odsgen/ir"
)

// stridedLike returns a strided memref of the same memory as t.
func stridedLike(t ir.BaseMemRefType, shape, strides []int64, offset int64) *ir.MemRefType {
	return ir.MemRefOf(shape, t.Elem()).WithLayout(ir.NewStrided(strides, offset)).WithSpace(t.Space())
}

// equivalent reports whether two strided types differ at most in how their layout is written.
func equivalent(a, b *ir.MemRefType) bool {
	stridesA, offsetA, _ := a.Strides()
	stridesB, offsetB, _ := b.Strides()
	return stridedLike(a, a.Shape(), stridesA, offsetA) == stridedLike(b, b.Shape(), stridesB, offsetB)
}

func verifySameMemory(source, result ir.BaseMemRefType) error {
	if source.Space() != result.Space() || source.Elem() != result.Elem() {
		return fmt.Errorf("must keep the element type and memory space of '%s', but gives '%s'", source, result)
	}
	return nil
}

func verifyRowMajor(types ...ir.BaseMemRefType) error {
	for _, t := range types {
		if m, ok := t.(*ir.MemRefType); ok && !isRowMajor(m) {
			return fmt.Errorf("works only with the default layout, which '%s' does not have", t)
		}
	}
	return nil
}

// isRowMajor reports whether t's layout is the identity map, which strided<[1]> is too.
func isRowMajor(t *ir.MemRefType) bool {
	return t.Layout() == nil || t.Layout() == ir.NewStrided([]int64{1}, 0)
}
