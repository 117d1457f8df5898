package semantics

import (
	"slices"

	"github.com/odsgen/odsgen/dialects/gpu"
	"github.com/odsgen/odsgen/dialects/memref"
	"github.com/odsgen/odsgen/internal/storage"
	"github.com/odsgen/odsgen/ir"
	"github.com/odsgen/odsgen/ir/interp"
)

// attributions are the buffers that a kernel declares.
type attributions struct{ workgroup, private []*ir.Value }

// refusal returns the step of a launch that cannot allocate the buffers, or nil.
func (a attributions) refusal() interp.Step {
	for _, buffer := range slices.Concat(a.workgroup, a.private) {
		if t, ok := buffer.Type().(*ir.MemRefType); !ok || slices.Contains(t.Shape(), ir.Dynamic) {
			return interp.Refuse("does not say what sizes its kernel's '%s' has", buffer.Type())
		}
	}
	return nil
}

// appendTo appends the running thread's buffers to a kernel's arguments.
func (a attributions) appendTo(f *interp.Frame, args []interp.Value) []interp.Value {
	allocate := func(buffer *ir.Value, lifetime interp.Lifetime) interp.Value {
		t := buffer.Type().(*ir.MemRefType)
		return interp.Object(storage.Allocate(f, t, t.Shape(), nil, lifetime))
	}
	for _, buffer := range a.workgroup {
		args = append(args, f.Shared(buffer, func() interp.Value { return allocate(buffer, interp.Static) }))
	}
	for _, buffer := range a.private {
		args = append(args, allocate(buffer, interp.Stack))
	}
	return args
}

func dynamicSharedMemory(c *interp.Compiler, op gpu.DynamicSharedMemoryOp) interp.Step {
	result := c.Slot(op.ResultMemref())
	return func(f *interp.Frame) {
		l := threadOf(f).launch
		f.Set(result, f.Shared(l, func() interp.Value {
			return interp.Object(f.Allocate(ir.I8, []int64{l.dynamicSharedBytes}, interp.Static))
		}))
	}
}

// isWorkgroup knows each way to say that a block's threads share a memref. The number is that of NVVM, ROCDL and the
// lowering to SPIR-V. The spirv dialect is too large to link for one attribute.
func isWorkgroup(t ir.Type) bool {
	switch space := t.(ir.BaseMemRefType).Space().(type) {
	case nil:
		return false
	case *gpu.AddressSpaceAttr:
		return space.Value() == gpu.AddressSpaceWorkgroup
	case *ir.IntegerAttr:
		return space.Int() == 3
	default:
		return space.String() == "#spirv.storage_class<Workgroup>"
	}
}

func workgroupAlloc(c *interp.Compiler, op memref.AllocOp) interp.Step {
	return workgroupAllocation(c, op.Memref(), op.DynamicSizes(), op.SymbolOperands(), interp.Heap)
}

func workgroupAlloca(c *interp.Compiler, op memref.AllocaOp) interp.Step {
	return workgroupAllocation(c, op.Memref(), op.DynamicSizes(), op.SymbolOperands(), interp.Stack)
}

// workgroupAllocation gives each block one buffer for the op, however often it is run, since a device lays out that
// memory before the kernel starts. On the host, the memory has the op's usual lifetime.
func workgroupAllocation(
	c *interp.Compiler, v *ir.Value, dynamicSizes, symbols []*ir.Value, usual interp.Lifetime,
) interp.Step {
	if !isWorkgroup(v.Type()) {
		return nil
	}
	t := v.Type().(*ir.MemRefType)
	result, sizeSlots, symbolSlots := c.Slot(v), c.Slots(dynamicSizes), c.Slots(symbols)
	return func(f *interp.Frame) {
		sizes := f.Mixed(t.Shape(), sizeSlots)
		allocate := func(lifetime interp.Lifetime) interp.Value {
			return interp.Object(storage.Allocate(f, t, sizes, f.Indices(symbolSlots), lifetime))
		}
		if !isInKernel(f) {
			f.Set(result, allocate(usual))
			return
		}
		f.Set(result, f.Shared(v, func() interp.Value { return allocate(interp.Static) }))
		if shared := f.MemRef(result); !slices.Equal(shared.Sizes, sizes) {
			f.Fail(interp.Undefined, "has already given its block %s", shared)
		}
	}
}

// workgroupDealloc does nothing in a kernel, since the memory lasts as long as its block.
func workgroupDealloc(c *interp.Compiler, op memref.DeallocOp) interp.Step {
	if !isWorkgroup(op.Memref().Type()) {
		return nil
	}
	freed := c.Slot(op.Memref())
	return func(f *interp.Frame) {
		if !isInKernel(f) {
			f.Free(f.MemRef(freed))
		}
	}
}

// deviceGlobal gives each block its own copy of a global in workgroup memory, and each thread its own of a private one.
func deviceGlobal(c *interp.Compiler, op memref.GetGlobalOp) interp.Step {
	space, _ := op.ResultType().Space().(*gpu.AddressSpaceAttr)
	isPrivate := space != nil && space.Value() == gpu.AddressSpacePrivate
	global, ok := ir.As[memref.GlobalOp](c.Lookup(op.Op, op.NameAttr()))
	if !ok || !isPrivate && !isWorkgroup(op.ResultType()) {
		return nil
	}
	type copyOf struct {
		global *ir.Op
		thread int64
	}
	result := c.Slot(op.Result())
	return func(f *interp.Frame) {
		create := func() interp.Value { return interp.Object(storage.Initialize(f, global)) }
		switch {
		case !isInKernel(f):
			f.Set(result, f.Global(global.Op, create))
		case isPrivate:
			f.Set(result, f.Shared(copyOf{global.Op, threadOf(f).index}, create))
		default:
			f.Set(result, f.Shared(global.Op, create))
		}
	}
}
