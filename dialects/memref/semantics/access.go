package semantics

import (
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/dma"
	"github.com/odsgen/odsgen/internal/storage"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func load(c *interp.Compiler, op memref.LoadOp) interp.Step {
	return c.Load(op.Result(), op.Memref(), c.Slots(op.Indices()))
}

func store(c *interp.Compiler, op memref.StoreOp) interp.Step {
	return c.Store(op.Value(), op.Memref(), c.Slots(op.Indices()))
}

func copyElements(c *interp.Compiler, op memref.CopyOp) interp.Step {
	source, target := c.Slot(op.Source()), c.Slot(op.Target())
	return func(f *interp.Frame) { storage.Copy(f, f.MemRef(source), f.MemRef(target)) }
}

// dmaStart ends its transfer at once.
func dmaStart(c *interp.Compiler, op memref.DmaStartOp) interp.Step {
	rest := op.Operands()
	nextPlace := func() func(f *interp.Frame) dma.Place {
		t := rest[0].Type().(*ir.MemRefType)
		place := c.Slots(rest[:1+t.Rank()])
		rest = rest[1+t.Rank():]
		return func(f *interp.Frame) dma.Place {
			return dma.Place{Type: t, MemRef: f.MemRef(place[0]), Indices: f.Indices(place[1:])}
		}
	}
	from := nextPlace()
	to := nextPlace()
	count := c.Slot(rest[0])
	rest = rest[1:]
	nextPlace() // The tag.
	stride := c.Slots(rest)
	return func(f *interp.Frame) { dma.Transfer(f, from(f), to(f), f.Index(count), f.Indices(stride)) }
}
