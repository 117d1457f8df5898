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
	operands, _ := dma.Split(op.Operands()) // The op has been verified.
	from, to := dmaPlace(c, operands.Source), dmaPlace(c, operands.Target)
	count, stride := c.Slot(operands.Count), c.Slots(operands.Stride)
	return func(f *interp.Frame) { storage.Transfer(f, from(f), to(f), f.Index(count), f.Indices(stride)) }
}

// dmaPlace compiles a memref and its indices.
func dmaPlace(c *interp.Compiler, place []*ir.Value) func(f *interp.Frame) storage.Place {
	t, source, indices := place[0].Type().(*ir.MemRefType), c.Slot(place[0]), c.Slots(place[1:])
	return func(f *interp.Frame) storage.Place {
		return storage.Place{Type: t, MemRef: f.MemRef(source), Indices: f.Indices(indices)}
	}
}
