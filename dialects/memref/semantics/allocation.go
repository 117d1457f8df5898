package semantics

import (
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/storage"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

func alloc(c *interp.Compiler, op memref.AllocOp) interp.Step {
	return storage.Allocation(c, op.Memref(), op.DynamicSizes(), op.SymbolOperands(), interp.Heap)
}

func alloca(c *interp.Compiler, op memref.AllocaOp) interp.Step {
	return storage.Allocation(c, op.Memref(), op.DynamicSizes(), op.SymbolOperands(), interp.Stack)
}

func allocaScope(c *interp.Compiler, op memref.AllocaScopeOp) interp.Step {
	body, results := c.Region(op.BodyRegion()), c.Slots(op.Op.Results())
	return func(f *interp.Frame) { f.Move(results, body.Run(f)) }
}

func realloc(c *interp.Compiler, op memref.ReallocOp) interp.Step {
	source, size, result := c.Slot(op.Source()), c.Slots(ir.Maybe(op.DynamicResultSize())), c.Slot(op.Result())
	return func(f *interp.Frame) {
		from := f.MemRef(source)
		to := f.Allocate(from.Elem(), f.Mixed(op.ResultType().Shape(), size), interp.Heap)
		for i := range min(from.Sizes[0], to.Sizes[0]) {
			f.Spend(1)
			f.Store(to, i, f.Load(from, i))
		}
		f.Free(from)
		f.Set(result, interp.Object(to))
	}
}

func dealloc(c *interp.Compiler, op memref.DeallocOp) interp.Step {
	freed := c.Slot(op.Memref())
	return func(f *interp.Frame) { f.Free(f.MemRef(freed)) }
}

func getGlobal(c *interp.Compiler, op memref.GetGlobalOp) interp.Step {
	global, ok := ir.As[memref.GlobalOp](c.Lookup(op.Op, op.NameAttr()))
	if !ok || global.InitialValue() == nil {
		return interp.Refuse("names %s, which is not defined in this module", op.NameAttr())
	}
	result := c.Slot(op.Result())
	return func(f *interp.Frame) {
		f.Set(result, f.Global(global.Op, func() interp.Value { return interp.Object(storage.Initialize(f, global)) }))
	}
}
