package storage

import (
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// Place is one end of a transfer.
type Place struct {
	Type    *ir.MemRefType
	MemRef  *interp.MemRef
	Indices []int64
}

// Transfer does a DMA of count elements that follow each other in memory. stride is empty, or a distance and a length:
// then runs of that length start that far apart in the slower memory, whose space has the lower number.
func Transfer(f *interp.Frame, from, to Place, count int64, stride []int64) {
	if count == 0 {
		return
	}
	source, target := f.Position(from.MemRef, from.Indices), f.Position(to.MemRef, to.Indices)
	spread := func(i int64) (inSource, inTarget int64) { return i, i }
	if len(stride) > 0 {
		distance, length := stride[0], stride[1]
		fromSpace, toSpace := space(f, from.Type), space(f, to.Type)
		switch {
		case length <= 0:
			f.Fail(interp.Undefined, "moves %d elements at each step", length)
		case fromSpace < toSpace:
			spread = func(i int64) (int64, int64) { return i/length*distance + i%length, i }
		case fromSpace > toSpace:
			spread = func(i int64) (int64, int64) { return i, i/length*distance + i%length }
		default:
			f.Fail(interp.Unsupported, "has a stride, but neither of its memories is the slower")
		}
	}
	if count < 0 {
		f.Fail(interp.Undefined, "moves %d elements", count)
	}
	for i := range count {
		f.Spend(1)
		inSource, inTarget := spread(i)
		f.Store(to.MemRef, target+inTarget, f.Load(from.MemRef, source+inSource))
	}
}

func space(f *interp.Frame, t *ir.MemRefType) int64 {
	switch space := t.Space().(type) {
	case nil:
	case *ir.IntegerAttr:
		return space.Int()
	default:
		f.Fail(interp.Unsupported, "has a stride, but the memory space %s has no number", space)
	}
	return 0
}
