package semantics

import (
	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/internal/storage"
	"github.com/odsgen/odsgen/ir/interp"
)

// The host and the device have one memory.

func alloc(c *interp.Compiler, op gpu.AllocOp) interp.Step {
	return storage.Allocation(c, op.Memref(), op.DynamicSizes(), op.SymbolOperands(), interp.Heap)
}

func dealloc(c *interp.Compiler, op gpu.DeallocOp) interp.Step {
	freed := c.Slot(op.Memref())
	return func(f *interp.Frame) { f.Free(f.MemRef(freed)) }
}

func memcpy(c *interp.Compiler, op gpu.MemcpyOp) interp.Step {
	source, target := c.Slot(op.Src()), c.Slot(op.Dst())
	return func(f *interp.Frame) { storage.Copy(f, f.MemRef(source), f.MemRef(target)) }
}

func memset(c *interp.Compiler, op gpu.MemsetOp) interp.Step {
	target, value := c.Slot(op.Dst()), c.Slot(op.Value())
	return func(f *interp.Frame) {
		m := f.MemRef(target)
		for position := range f.Positions(m) {
			f.Store(m, position, f.Get(value))
		}
	}
}
