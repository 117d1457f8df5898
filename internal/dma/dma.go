// Package dma names the operands of a memref.dma_start, for its verifier, its meaning and its lowering.
package dma

import (
	"errors"
	"fmt"
	"slices"

	"github.com/odsgen/odsgen/ir"
)

// Operands are those of a transfer. Each place is a memref and its indices.
type Operands struct {
	Source, Target, Tag []*ir.Value
	Count               *ir.Value
	Stride              []*ir.Value
}

// Split takes apart the operands, which only the ranks of the memrefs tell apart.
func Split(rest []*ir.Value) (t Operands, err error) {
	t.Source, rest, err = cutPlace(rest, "source")
	if err != nil {
		return t, err
	}
	t.Target, rest, err = cutPlace(rest, "destination")
	if err != nil {
		return t, err
	}
	if len(rest) == 0 || !areIndices(rest[:1]) {
		return t, errors.New("needs the number of elements, as an index, after its destination")
	}
	t.Count = rest[0]
	t.Tag, t.Stride, err = cutPlace(rest[1:], "tag")
	if err != nil {
		return t, err
	}
	if len(t.Stride) != 0 && len(t.Stride) != 2 || !areIndices(t.Stride) {
		return t, errors.New("takes nothing after its tag, or two indices: a stride and the elements for each step")
	}
	return t, nil
}

// cutPlace splits a memref and its indices off the front of values.
func cutPlace(values []*ir.Value, role string) (place, rest []*ir.Value, err error) {
	m, ok := ir.First(ir.TypesOf(values)).(*ir.MemRefType)
	if !ok || len(values) <= m.Rank() || !areIndices(values[1:m.Rank()+1]) {
		return nil, nil, fmt.Errorf("needs a ranked memref as its %s, then an index for each dimension", role)
	}
	return values[:m.Rank()+1], values[m.Rank()+1:], nil
}

func areIndices(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return v.Type() != ir.Index })
}
